"""The registry: our five games, and those that other installed packages add."""

import logging
import re
from importlib.metadata import EntryPoint, entry_points

from app.engine import Ruleset
from app.engine.ruleset import AnyRuleset
from app.games.among_thieves.rules import AmongThieves
from app.games.black_keep.rules import BlackKeep
from app.games.den_of_thieves.rules import DenOfThieves
from app.games.heat.rules import Heat
from app.games.no_honor.rules import NoHonor

ENTRY_POINTS = "thieves_table.games"

HOUSE_GAMES: list[AnyRuleset] = [AmongThieves(), Heat(), BlackKeep(), NoHonor(), DenOfThieves()]

GAMES = {rules.about.id: rules for rules in HOUSE_GAMES}


def _load(entry: EntryPoint) -> AnyRuleset:
    found = entry.load()
    rules = found() if isinstance(found, type) else found
    if not isinstance(rules, Ruleset):
        raise TypeError("It must name a subclass of Ruleset.")
    game = rules.about.id
    if not re.fullmatch("[a-z0-9-]{1,40}", game):
        raise ValueError(f"The id '{game}' may have only small letters, digits and hyphens.")
    if game in GAMES:
        raise ValueError(f"Another game already has the id '{game}'.")
    if not 1 <= rules.about.min_players <= rules.about.max_players <= 8:
        raise ValueError("A table seats 1 to 8 players.")
    if rules.house_pack.game != game:
        raise ValueError(f'Its house pack must say game = "{game}".')
    return rules


def _plug_in() -> None:
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            rules = _load(entry)
        except Exception as error:  # One broken package must not close every table.
            logging.getLogger(__name__).warning(
                "The game %s is left out. %s: %s", entry.value, type(error).__name__, error
            )
        else:
            GAMES[rules.about.id] = rules


_plug_in()
