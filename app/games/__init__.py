"""The registry: the only place outside a game's own package that names it."""

from app.engine.ruleset import AnyRuleset
from app.games.among_thieves.rules import AmongThieves

_RULESETS: list[AnyRuleset] = [
    AmongThieves(),
]

GAMES = {rules.about.id: rules for rules in _RULESETS}
