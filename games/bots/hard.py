"""The hard bot."""

from games.bots.normal import take_turn

__all__ = ["take_turn"]
