"""Automatic play, from a player's view alone: bots and standing orders. See docs/bots.md."""

from games.bots.levels import Level, choose_move
from games.bots.orders import Orders, follow_orders

__all__ = ["Level", "Orders", "choose_move", "follow_orders"]
