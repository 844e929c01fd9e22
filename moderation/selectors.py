"""What staff may read."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Account
from common.problems import NotFound
from games.chat.models import Message
from games.play import store
from games.play.models import Seat
from games.play.selectors import no_such_game
from games.play.sitting import Sitting
from moderation.guards import no_such_player, require_outsider, require_right
from moderation.models import AuditEntry, Report, ReportKind
from moderation.rights import Right


def reports_for(moderator: Account) -> QuerySet[Report]:
    """Leaves out those about the moderator or a game of theirs and, for all but an admin, about staff."""
    require_right(moderator, Right.VIEW_REPORTS)
    has_seat = Exists(Seat.objects.filter(game=OuterRef("game"), account=moderator))
    reports = Report.objects.exclude(player=moderator).exclude(Q(kind=ReportKind.GAME) & has_seat)
    if not moderator.is_superuser:
        reports = reports.exclude(player__is_staff=True)
    return reports.select_related("reporter", "player")


def get_report(*, moderator: Account, report_id: UUID) -> Report:
    report = reports_for(moderator).filter(id=report_id).first()
    if report is None:
        raise NotFound("There is no such report.")
    return report


def get_player(*, moderator: Account, player_id: UUID) -> Account:
    require_right(moderator, Right.VIEW_PLAYERS)
    player = Account.objects.filter(id=player_id).first()
    if player is None:
        raise no_such_player()
    return player


def get_game(*, moderator: Account, game_id: UUID) -> Sitting:
    """Any game, private or not. Show it through the presenters, with no viewer."""
    _require_game_access(moderator, game_id)
    sitting = store.read(game_id)
    if sitting is None:
        raise no_such_game()
    return sitting


def chat_of(*, moderator: Account, game_id: UUID) -> QuerySet[Message]:
    """With the messages that were removed."""
    _require_game_access(moderator, game_id)
    return Message.objects.filter(game=game_id).select_related("author")


def audit_log(moderator: Account) -> QuerySet[AuditEntry]:
    require_right(moderator, Right.VIEW_AUDIT_LOG)
    return AuditEntry.objects.select_related("moderator", "player")


def _require_game_access(moderator: Account, game_id: UUID) -> None:
    require_right(moderator, Right.VIEW_GAMES)
    require_outsider(moderator, game_id)
