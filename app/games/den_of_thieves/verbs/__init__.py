"""The verbs of a card's scripts. Importing this package defines them all, which packs need."""

from app.games.den_of_thieves.verbs import on_the_map, on_thieves, searches, tables

__all__ = ["on_the_map", "on_thieves", "searches", "tables"]
