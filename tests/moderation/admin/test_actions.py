import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import Account
from games.forfeits.models import Forfeit
from moderation.models import AuditEntry, Report
from tests.moderation.admin.helpers import FORFEITS, GAMES, PLAYERS, REPORTS, browser, html, page_of, submit
from tests.moderation.helpers import id_of, report, say, told
from tests.support.api import new_player, ok
from tests.support.games import start_game


def logged():
    return list(AuditEntry.objects.order_by("at").values_list("action", flat=True))


@pytest.mark.parametrize(
    ("action", "lifted"),
    [("warn", "warning"), ("mute", "mute"), ("rename", "rename"), ("suspend", "suspension"), ("ban", "ban")],
)
def test_each_sanction_is_given_and_lifted_on_the_players_page(mod, ben, action, lifted):
    client, page = browser(mod), page_of(PLAYERS, id_of(ben))
    assert submit(client, page, action, duration=3600).url == page
    assert "Lift a sanction" in html(client.get(page))
    assert submit(client, page, "lift", sanction=lifted).url == page
    assert logged() == [action, f"lift_{lifted}"]
    assert len(told(ben)) == 2
    assert not LogEntry.objects.exists()


def test_a_refusal_is_shown_with_what_was_typed(mod, ana, ben):
    client, page = browser(mod), page_of(PLAYERS, id_of(ben))
    text = html(submit(client, page, "rename", reason="A long story.", username="ana"), 409)
    assert "This username is taken" in text
    assert "A long story." in text
    assert "This field is required" in html(submit(client, page, "ban", reason=" "), 400)
    html(submit(client, page, "explode"), 400)
    assert logged() == []


def test_each_action_on_a_game_is_on_its_page(table, mod, ben):
    client, page = browser(mod), page_of(GAMES, table.id)
    assert submit(client, page, "extend", duration=3600).url == page
    assert submit(client, page, "remove-message", message_id=say(ben, table, "go away")).url == page
    assert submit(client, page, "remove-player", player_id=id_of(ben)).url == page
    assert submit(client, page, "annul").url == page
    assert logged() == ["extend_deadline", "remove_message", "remove_player", "annul_game"]
    assert "Annul the game" not in html(client.get(page))


def test_a_report_is_settled_with_its_consequences_and_leads_to_the_next(table, mod, ana, ben, cleo):
    first = report(ana, message_id=say(ben, table, "go away"))
    second = report(cleo, game_id=table.id)
    client, page = browser(mod), page_of(REPORTS, first["id"])
    assert "go away" in html(client.get(page))
    answer = submit(
        client, page, "settle", outcome="upheld", remove_message="on", sanction="mute", duration=3600
    )
    assert answer.url == page_of(REPORTS, second["id"])
    assert logged() == ["uphold_report", "remove_message", "mute"]
    assert submit(client, answer.url, "settle", outcome="dismissed").url == REPORTS
    assert "Report upheld" in html(client.get(page))
    assert "already been settled" in html(submit(client, page, "settle", outcome="dismissed"), 409)


def test_a_report_stays_open_if_its_sanction_is_refused(mod, ana, ben):
    start_game(mod, ben)
    client, page = browser(mod), page_of(REPORTS, report(ana, player_id=id_of(ben))["id"])
    assert "playing against" in html(submit(client, page, "settle", outcome="upheld", sanction="ban"), 403)
    assert "no action" in html(submit(client, page, "settle", outcome="dismissed", sanction="warn"), 400)
    assert (Report.objects.get().status, logged(), told(ana, "report_settled")) == ("open", [], [])


def test_an_admin_appoints_a_moderator_and_dismissal_ends_their_session_for_good(boss):
    player = new_player(password="a hash")
    admin, page = browser(boss), page_of(PLAYERS, id_of(player))
    assert submit(admin, page, "appoint").url == page
    ok(player.get("/moderation/reports"))
    session = browser(player)
    html(session.get(REPORTS))
    assert submit(admin, page, "dismiss").url == page
    assert player.get("/moderation/reports").status_code == 403
    assert submit(admin, page, "appoint").url == page
    assert session.get(REPORTS).status_code == 302


def test_a_moderator_changes_nobodys_rights(mod, boss):
    client, friend = browser(mod), new_player(password="a hash")
    for target, action in ((friend, "appoint"), (mod, "appoint"), (boss, "dismiss")):
        html(submit(client, page_of(PLAYERS, id_of(target)), action), 403)
    html(client.post(page_of(PLAYERS, id_of(mod)), {"is_superuser": "on", "_save": "1"}), 400)
    assert set(Account.objects.filter(is_staff=True)) == {mod.account, boss.account}
    assert Account.objects.get(is_superuser=True) == boss.account


def test_an_admin_cannot_dismiss_themselves(boss):
    html(submit(browser(boss), page_of(PLAYERS, id_of(boss)), "dismiss"), 403)


def test_admins_edit_forfeits_and_moderators_do_not(boss, mod):
    forfeit = Forfeit.objects.create(text="Hum a tune.")
    page, edit = page_of(FORFEITS, forfeit.id), {"text": "Hum two tunes.", "is_enabled": "on"}
    assert browser(mod).post(page, edit).status_code == 403
    assert browser(boss).post(page, edit).url == FORFEITS
    assert Forfeit.objects.get(id=forfeit.id).text == "Hum two tunes."


@pytest.mark.parametrize("reason", ["ana and cleo saw it.", "ana " * 125])
def test_what_follows_from_a_report_does_not_name_the_reporter(table, mod, ana, ben, reason):
    page = page_of(REPORTS, report(ana, message_id=say(ben, table, "go away"))["id"])
    submit(browser(mod), page, "settle", reason, outcome="upheld", remove_message="on", sanction="warn")
    texts = [*told(ben), *AuditEntry.objects.values_list("reason", flat=True)]
    assert len(texts) == 5
    assert all("[name]" in text and "ana" not in text and "cleo" not in text for text in texts)


@pytest.mark.parametrize("path", ["/admin/r/1/1/", "/admin/autocomplete/"])
def test_djangos_unused_routes_are_not_found(boss, path):
    assert browser(boss).get(path).status_code == 404
