"""Finding invitations, tickets and recent opponents."""

from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Account, AccountKind, Block
from common.problems import NotFound
from games.lobbies.models import Lobby, LobbyStatus, Member
from games.lobbies.selectors import has_status
from games.matchmaking.models import Invitation, InvitationStatus, Ticket, TicketStatus

GAMES_WITH_RECENT_OPPONENTS = 100


def no_such_invitation() -> NotFound:
    return NotFound("There is no such invitation.")


def with_lobbies() -> QuerySet[Invitation]:
    invitations = Invitation.objects.select_related("inviter", "invitee", "lobby__host")
    return invitations.prefetch_related("lobby__members")


def get_invitation(*, invitation_id: UUID | str, **party: Any) -> Invitation:
    invitation = with_lobbies().filter(id=invitation_id, **party).first()
    if invitation is None:
        raise no_such_invitation()
    return invitation


def open_invitations() -> QuerySet[Invitation]:
    """Those that can still be accepted. A block that came later hides one as well."""
    invitee, lobby = OuterRef("invitee"), OuterRef("lobby")
    blocks_by_invitee = Q(blocked=OuterRef("inviter")) | Q(blocked__memberships__lobby=lobby)
    blocks_of_invitee = Q(blocker=OuterRef("inviter")) | Q(blocker__memberships__lobby=lobby)
    return with_lobbies().filter(
        Exists(Lobby.objects.filter(has_status(LobbyStatus.OPEN), id=lobby).exclude(kicked=invitee)),
        ~Exists(Member.objects.filter(lobby=lobby, account=invitee)),
        ~Exists(Block.objects.filter(blocks_by_invitee, blocker=invitee)),
        ~Exists(Block.objects.filter(blocks_of_invitee, blocked=invitee)),
        status=InvitationStatus.PENDING,
        is_delivered=True,
    )


def get_ticket(*, ticket_id: UUID | str, account: Account) -> Ticket:
    ticket = account.tickets.filter(id=ticket_id).first()
    if ticket is None:
        raise NotFound("There is no such ticket.")
    return ticket


def waiting_tickets() -> QuerySet[Ticket]:
    return Ticket.objects.filter(status=TicketStatus.WAITING, expires_at__gt=timezone.now())


def recent_opponents(account: Account) -> QuerySet[Account]:
    """Someone who has blocked the player stays on the list, since their going would give it away."""
    games = account.seats.order_by("-created_at").values("game")[:GAMES_WITH_RECENT_OPPONENTS]
    people = Account.objects.filter(seats__game__in=games, banned_at=None).exclude(id=account.id)
    people = people.exclude(kind=AccountKind.DELETED).exclude(id__in=account.blocks.values("blocked"))
    return people.annotate(games_together=Count("seats"), last_played_at=Max("seats__created_at"))
