"""Plans that a bot announces as it lays a card face down. Only a loyal bot's are always true."""

from collections import Counter

from app.engine import Temper, Words, named, printed, say
from app.engine.bots import AnyBot
from app.games.heat.pack.model import Card
from app.games.heat.pack.readings import KINDS
from app.games.heat.view import Public

PLANS_A_STAGE = 0.5
"""How many a table of bots announces. Whether one speaks never rests on its card."""
LIES: dict[Temper, float] = {"loyal": 0.0, "greedy": 0.6, "vengeful": 0.3}


def announcement(bot: AnyBot, public: Public, card: Card, target: int | None) -> Words | None:
    """A lie is the plan of any card that is not face up, so it says nothing of the real one."""
    rng = bot.rng
    if not bot.temper or not rng.chance(PLANS_A_STAGE / bot.players):
        return None
    if rng.chance(LIES[bot.temper]):
        shown = [*public.discards, *(play.card for t in public.thieves for play in t.record)]
        face_down = Counter(bot.pack.deck(bot.players)) - Counter(shown)
        card = bot.pack.card[rng.choice([*face_down.elements()])]
        target = rng.choice([seat for seat in range(bot.players) if seat != bot.seat])
    return rng.choice(_lines(card, target))


def _lines(card: Card, target: int | None) -> list[Words]:
    if any(effect.when in ("alone", "shared") for effect in card.effects):
        name = printed(card.name)
        return [
            say("I am playing {card}. Keep clear, or we both lose.", card=name),
            say("{card} is mine this Stage. Find your own.", card=name),
        ]
    if card.needs_target and target is not None:
        return [
            say("This one is aimed at you, {mark}.", mark=named(target)),
            say("Fair warning, {mark}: you are my mark.", mark=named(target)),
        ]
    kind = KINDS[card.kind]
    return [
        say("I am playing a {kind} card. Believe it or not.", kind=kind),
        say("No secrets here: that is a {kind} card.", kind=kind),
        say("A {kind} card from me. Plan around it.", kind=kind),
    ]
