"""What a thief is offered in a Players Movement Phase. Any card may be played, even in vain."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from app.engine import Choice, Option, Pick, Prompt, Words, say, sentences
from app.games.black_keep.geometry.hexes import STEPS, Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.guards import REACH, Guard
from app.games.black_keep.moves import Path, forbids, paths
from app.games.black_keep.pack.model import GuardCard
from app.games.black_keep.pack.thief_cards import THIEF_CARDS, ThiefCard
from app.games.black_keep.play.targets import guard_option, hex_options
from app.games.black_keep.state import MOST_GUARD_CARDS, Match, Play, Thief, burden, keep_of
from app.games.black_keep.terms import FUTILITIES, Futility

_SPENT = say("The card is still spent.")
_WASTED = {why: sentences([reason, _SPENT]) for why, reason in FUTILITIES.items()}
NOWHERE = sentences([say("It leads nowhere from here, and nobody else will know."), _SPENT])
NO_POCKET = sentences([say("No guard is next to you and looking away."), _SPENT])
HAND_FULL = sentences([say("You can hold no more Guard cards."), _SPENT])
NONE_SPENT = say("You have no cards to take back, and your marker would show your hex.")


class Offer(NamedTuple):
    card: str
    aims: Collection[int]
    fault: Words | None
    """Why the card would do nothing, whatever its aim."""


def offers(game: Match, keep: Keep, seat: int) -> Iterator[Offer]:
    thief = game.state.thieves[seat]
    for key in thief.hand:
        ends = paths_for(game, keep, thief, card := THIEF_CARDS[key])
        yield Offer(key, ends, None if ends else _fault(game, keep, thief, card))
    for key in dict.fromkeys(thief.guard_cards):
        why = futility_of(game, keep, seat, key)
        aims = () if why == "forbidden" else game.pack.card[key].effect.targets(game, keep, seat)
        yield Offer(key, aims, _WASTED[why] if why else None)


def card_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    keep, guards = keep_of(game), game.state.watch.guards
    for key, aims, fault in offers(game, keep, seat):
        card = THIEF_CARDS.get(key) or game.pack.card[key]
        if isinstance(card, GuardCard) and card.effect.aim == "guard":
            options = [guard_option(keep, number, guards[number]) for number in aims]
        else:
            options = hex_options(keep, aims)
        yield _prompt(key, game.pack.title[key], card.text, options, fault)


def play_of(choice: Choice) -> Play:
    return Play(choice.subject, int(choice.one("aim")) if choice.answer else None)


def paths_for(game: Match, keep: Keep, thief: Thief, card: ThiefCard) -> dict[Hex, Path]:
    if not card.moves or forbids(burden(game, thief, leaving=True), card):
        return {}
    guards = game.state.watch.guards if card.action == "run" else ()
    return paths(
        keep,
        card,
        thief.hex,
        unlocked=thief.unlocked,
        way_out=thief.exit if thief.carrying else None,
        guarded=[guard.hex for guard in guards if guard.status != "distracted"],
    )


def pockets_in_reach(game: Match, keep: Keep, thief: Thief) -> list[Guard]:
    """The guards next to a thief who cannot see them."""
    watch = game.state.watch
    return [
        guard
        for guard in watch.guards
        if thief.hex - guard.hex in STEPS
        and (
            thief.hex in watch.dark
            or thief.hex not in keep.sight(guard.hex, guard.facing, REACH[guard.status])
        )
    ]


def futility_of(game: Match, keep: Keep, seat: int, guard_card: str) -> Futility | None:
    """Why a Guard card would do nothing, whatever its aim."""
    card, penalty = game.pack.card[guard_card], burden(game, game.state.thieves[seat])
    if card.arrow and penalty and penalty.forbids("arrow"):
        return "forbidden"
    return card.effect.futility(game, keep, seat)


def _fault(game: Match, keep: Keep, thief: Thief, card: ThiefCard) -> Words | None:
    """Why a Thief card that takes its thief nowhere would do nothing else either."""
    if forbids(burden(game, thief, leaving=card.moves), card):
        return _WASTED["forbidden"]
    if card.action == "pick_pocket":
        if len(thief.guard_cards) >= MOST_GUARD_CARDS:
            return HAND_FULL
        return None if pockets_in_reach(game, keep, thief) else NO_POCKET
    if card.action == "rest" and not thief.spent:
        return NONE_SPENT
    return NOWHERE if card.moves else None


def _prompt(
    key: str, name: Words, text: Words, options: list[Option], fault: Words | None
) -> Prompt:
    ask = say("Move to:") if key in THIEF_CARDS else say("Aim at:")
    return Prompt(
        "play_card",
        _label(name, fault is not None),
        [Pick("aim", options, label=ask)] if options else [],
        subject=key,
        heading=say("Play a card"),
        hint=fault or text,
        ref=f"card:{key}",
    )


@lru_cache(maxsize=256)
def _label(card: Words, in_vain: bool) -> Words:
    return say("Play {card} and stay put", card=card) if in_vain else say("Play {card}", card=card)
