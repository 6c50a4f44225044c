"""What a thief is offered in a Players Movement Phase. Any card may be played, even in vain."""

from collections.abc import Iterator
from functools import lru_cache

from app.engine import Choice, Option, Pick, Prompt, Words, say, sentences
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep
from app.games.black_keep.pack.thief_cards import THIEF_CARDS, ThiefCard
from app.games.black_keep.play.moves import Path, forbids, paths
from app.games.black_keep.play.targets import hex_options
from app.games.black_keep.state import Match, Play, Thief, burden, keep_of

_SPENT = say("The card is still spent.")
FORBIDDEN = sentences([say("Your Treasure forbids it."), _SPENT])
NOWHERE = sentences([say("It leads nowhere from here, and nobody else will know."), _SPENT])
NO_TARGET = sentences([say("It has no target now."), _SPENT])


def card_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    thief, keep = game.state.thieves[seat], keep_of(game)
    for key in thief.hand:
        card = THIEF_CARDS[key]
        options = hex_options(keep, paths_for(game, keep, thief, card))
        fault = NOWHERE if card.moves and not options else None
        if forbids(burden(game, thief, leaving=card.moves), card):
            fault = FORBIDDEN
        yield _prompt(key, card.name, card.text, options, fault)
    for key in dict.fromkeys(thief.guard_cards):
        held = game.pack.card[key]
        options = held.effect.targets(game, seat)
        fault = NO_TARGET if held.effect.aim and not options else None
        if is_forbidden(game, thief, key):
            options, fault = [], FORBIDDEN
        yield _prompt(key, game.pack.title[key], held.text, options, fault)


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


def is_forbidden(game: Match, thief: Thief, guard_card: str) -> bool:
    penalty = burden(game, thief)
    return game.pack.card[guard_card].arrow and penalty is not None and penalty.forbids("arrow")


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
