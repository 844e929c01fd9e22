"""Games and their events for one viewer. The cards come only through the engine's allowlist."""

from collections.abc import Iterable, Sequence
from typing import Any, cast
from uuid import UUID

from accounts.players import PlayerBody, present_player
from games.bots import Orders
from games.engine import PlayerView, SeatStatus, describe_event, player_view, seed_hash, visible_event
from games.play.bodies import GameBody, OrdersBody, RoundBody, SeatBody, YouBody
from games.play.events import SERVICE_EVENTS, describe_service_event
from games.play.models import Entry, GameStatus
from games.play.schemas import EventBody
from games.play.seating import Occupant, encode_orders, present_bot
from games.play.sitting import Event, Sitting


def present_game(sitting: Sitting, viewer_id: UUID | None) -> GameBody:
    game = sitting.game
    view = player_view(sitting.state, sitting.seat_of(viewer_id) if viewer_id else None)
    return {
        "id": game.id,
        "name": game.name,
        "status": game.status,
        "version": game.version,
        "visibility": "public" if game.is_public else "private",
        "rated": game.is_rated,
        "paused": sitting.is_paused,
        "round": view.round,
        "dealer": view.dealer,
        "rules": view.rules.to_json(),
        "clock": game.clock.to_json(),
        "seed_hash": seed_hash(sitting.state.seed),
        "seats": [_seat(sitting, view, seat) for seat in range(len(view.seats))],
        "top_card": view.top_card,
        "color": view.color,
        "direction": view.direction,
        "pending_draw": view.pending_draw,
        "catchable": view.catchable,
        "draw_pile": view.draw_pile,
        "discard_pile": view.discard_pile,
        "turn": None if view.turn is None else {"seat": view.turn, "deadline": game.deadline},
        "you": _you(sitting, view),
        "last_round": _last_round(view, game.forfeit),
        "winners": view.winners if game.status == GameStatus.FINISHED else (),
        "created_at": game.created_at,
        "changed_at": game.changed_at,
        "ended_at": game.ended_at,
    }


def present_events(sitting: Sitting, entries: Iterable[Entry], viewer_id: UUID | None) -> list[EventBody]:
    seat = sitting.seat_of(viewer_id) if viewer_id else None
    names = player_names(sitting)
    return [present_event(entry, event, seat, names) for entry in entries for event in entry.events]


def present_event(entry: Entry, event: Event, seat: int | None, names: Sequence[str]) -> EventBody:
    shown: dict[str, Any]
    if spec := SERVICE_EVENTS.get(event["type"]):
        shown = {name: event[name] for name in ("type", *spec.public)}
        text = describe_service_event(shown, names)
    else:
        shown = visible_event(event, seat)
        text = describe_event(shown, names)
    return {"version": entry.version, "at": entry.at, **shown, "text": text}


def present_orders(orders: Orders) -> OrdersBody:
    return cast(OrdersBody, encode_orders(orders))


def present_occupant(sitting: Sitting, occupant: Occupant) -> PlayerBody:
    return present_bot(occupant.bot) if occupant.bot else present_player(sitting.accounts[occupant.id])


def player_names(sitting: Sitting) -> list[str]:
    """Usernames, since two players may share a display name."""
    return [present_occupant(sitting, occupant)["username"] for occupant in sitting.occupants]


def _seat(sitting: Sitting, view: PlayerView, seat: int) -> SeatBody:
    occupant, status = sitting.occupants[seat], view.seats[seat]
    on_holiday = occupant.on_holiday and status is SeatStatus.PLAYING and sitting.is_active
    return {
        "seat": seat,
        "player": present_occupant(sitting, occupant),
        "color": occupant.color,
        "bot_level": occupant.bot.level if occupant.bot else None,
        "cards": view.card_counts[seat],
        "score": view.scores[seat],
        "strikes": occupant.strikes,
        "status": SeatStatus.STAND_IN if on_holiday else status,
        "on_holiday": on_holiday,
        "place": view.places[seat] if sitting.game.status == GameStatus.FINISHED else None,
    }


def _you(sitting: Sitting, view: PlayerView) -> YouBody | None:
    if view.seat is None:
        return None
    occupant = sitting.occupants[view.seat]
    return {
        "seat": view.seat,
        "hand": view.hand,
        "drawn_card": view.drawn_card,
        "legal_moves": [move.to_json() for move in view.legal_moves],
        "orders": present_orders(occupant.orders),
        "last_move_version": occupant.last_move_version,
    }


def _last_round(view: PlayerView, forfeit: str) -> RoundBody | None:
    result = view.last_round
    if result is None:
        return None
    return {
        "round": result.round,
        "winner": result.winner,
        "loser": result.loser,
        "blocked": result.blocked,
        "hands": result.hands,
        "points": result.points,
        "scored": result.scored,
        "forfeit": {"seat": result.loser, "text": forfeit} if forfeit and result.loser is not None else None,
    }
