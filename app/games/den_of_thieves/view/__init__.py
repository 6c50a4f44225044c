"""Everybody sees the same table. Nobody, the dealer included, sees the deck or a face-down card."""

from app.games.den_of_thieves.view.table import Private, Public, SeatView, private, public

__all__ = ["Private", "Public", "SeatView", "private", "public"]
