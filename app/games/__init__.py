"""The registry: the only place outside a game's own package that names it."""

from app.engine.ruleset import AnyRuleset
from app.games.among_thieves.rules import AmongThieves
from app.games.black_keep.rules import BlackKeep
from app.games.den_of_thieves.rules import DenOfThieves
from app.games.heat.rules import Heat
from app.games.no_honor.rules import NoHonor

_RULESETS: list[AnyRuleset] = [
    AmongThieves(),
    Heat(),
    BlackKeep(),
    NoHonor(),
    DenOfThieves(),
]

GAMES = {rules.about.id: rules for rules in _RULESETS}
