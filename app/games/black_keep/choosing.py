"""What a thief is offered in a Players Movement Phase. Any card may be played, even in vain."""

from collections.abc import Iterator
from functools import lru_cache

from app.engine import Choice, Option, Pick, Prompt
from app.games.black_keep.effects import Forbid, SetStatus
from app.games.black_keep.hexes import Hex
from app.games.black_keep.keep import Keep
from app.games.black_keep.lookout import title_of
from app.games.black_keep.moves import Path, forbids, paths
from app.games.black_keep.state import Match, Play, Thief, burden, keep_of
from app.games.black_keep.thief_cards import THIEF_CARDS, ThiefCard

FORBIDDEN = "Your Treasure forbids it."
NIGHT = "Away into the night"


def card_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    thief, keep = game.state.thieves[seat], keep_of(game)
    for key in thief.hand:
        card = THIEF_CARDS[key]
        options = [hex_option(keep, place) for place in paths_for(game, keep, thief, card)]
        fault = ""
        if forbids(burden(game, thief, leaving=card.moves), card):
            fault = FORBIDDEN
        elif card.moves and not options:
            fault = "It leads nowhere from here, and nobody else will know."
        yield _prompt(key, card.name, card.text, options, fault)
    for key in dict.fromkeys(thief.guard_cards):
        held = game.pack.card[key]
        options = aims_for(game, keep, thief, key)
        fault = "" if options or not held.effect.aim else "It has no target now."
        if is_forbidden(game, thief, key):
            options, fault = [], FORBIDDEN
        yield _prompt(key, held.name, held.effect.describe(), options, fault)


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
    return (
        game.pack.card[guard_card].arrow
        and isinstance(penalty, Forbid)
        and "arrow" in penalty.cards
    )


def aims_for(game: Match, keep: Keep, thief: Thief, guard_card: str) -> list[Option]:
    effect = game.pack.card[guard_card].effect
    if isinstance(effect, SetStatus):
        return [
            Option(str(number), title_of(keep, guard), f"guard:{number}")
            for number, guard in enumerate(game.state.watch.guards)
            if guard.status in effect.of
        ]
    if effect.aim == "hex in sight":
        return [hex_option(keep, place) for place in keep.thief_sight(thief.hex)]
    return _every_hex(keep) if effect.aim else []


def hex_option(keep: Keep, place: Hex) -> Option:
    return Option(str(place), keep.names.get(place, NIGHT), f"hex:{place}")


@lru_cache(maxsize=16)
def _every_hex(keep: Keep) -> list[Option]:
    return [hex_option(keep, place) for place in keep.tile_of]


def _prompt(key: str, name: str, text: str, options: list[Option], fault: str) -> Prompt:
    return Prompt(
        "play_card",
        f"Play {name} and stay put" if fault else f"Play {name}",
        [Pick("aim", options, label="Move to:" if key in THIEF_CARDS else "Aim at:")]
        if options
        else [],
        subject=key,
        heading="Play a card",
        hint=f"{fault} The card is still spent." if fault else text,
        ref=f"card:{key}",
    )
