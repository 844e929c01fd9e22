import pytest

from moderation.models import AuditEntry, AuditLogIsFinal
from tests.moderation.helpers import act, id_of, new_moderator, report, sanction
from tests.support.api import new_player, ok
from tests.support.games import start_game


@pytest.mark.parametrize(
    "alter",
    [
        lambda entry: entry.save(),
        lambda entry: entry.delete(),
        lambda entry: AuditEntry.objects.update(reason=""),
        lambda entry: AuditEntry.objects.all().delete(),
        lambda entry: AuditEntry._base_manager.update(reason=""),
        lambda entry: AuditEntry.objects.bulk_update([entry], ["reason"]),
        lambda entry: AuditEntry.objects.update_or_create(id=entry.id, defaults={"reason": ""}),
        lambda entry: AuditEntry.objects.bulk_create(
            [entry], update_conflicts=True, update_fields=["reason"], unique_fields=["id"]
        ),
    ],
)
def test_an_entry_cannot_be_altered(alter, mod, ben):
    ok(sanction(mod, ben, "warn"))
    with pytest.raises(AuditLogIsFinal):
        alter(AuditEntry.objects.get())


def test_names_in_a_reason_are_kept_out(mod, table):
    player = new_player("Grumpy", display_name="Mr. G (really)", email="g@example.com")
    entry = ok(sanction(mod, player, "rename", reason="grumpy, or Mr. G (really),\nat g@example.com"))
    assert entry["reason"] == "[name], or [name], at [name]"
    entry = ok(act(mod, f"{table.path}/annul", reason="Ana fed ben a banana, says morgan."))
    assert entry["reason"] == "[name] fed [name] a banana, says [name]."


def test_the_log_is_listed_newest_first_and_by_player(mod, ana, ben, django_assert_num_queries):
    made = [ok(sanction(mod, player, "warn")) for player in (ana, ben, ana)]
    with django_assert_num_queries(4):
        assert ok(mod.get("/moderation/audit-log"))["results"] == made[::-1]
    assert ok(mod.get(f"/moderation/audit-log?player_id={id_of(ben)}"))["results"] == [made[1]]


def log_of(moderator):
    return ok(moderator.get("/moderation/audit-log"))["results"]


def test_the_log_hides_the_settling_of_a_report_that_is_hidden(mod, boss, ana, ben):
    colleague = new_moderator()
    reports = [
        report(ana, player_id=id_of(ben)),
        report(ana, game_id=start_game(ana, mod).id),
        report(mod, player_id=id_of(ben)),
        report(ana, player_id=id_of(mod)),
    ]
    made = [ok(act(boss, f"/reports/{filed['id']}/settle", outcome="upheld")) for filed in reports]
    assert [log_of(staff)[::-1] for staff in (mod, colleague, boss)] == [made[:1], made[:3], made]


def test_the_log_hides_a_look_at_the_hands_from_a_player_until_the_game_ends(mod, boss, ana):
    table = start_game(ana, mod)
    look = ok(act(boss, f"{table.path}/hands"))["audit_entry"]
    assert (log_of(mod), log_of(boss)) == ([], [look])
    table.move(0, "resign")
    assert log_of(mod) == [look]
