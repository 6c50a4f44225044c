"""A bot knows what its seat knows, and no more.

At some of a game's moves, all that an awaited seat may not know is dealt again. A bot of each level
is given the seat's events and the same chance in both worlds, and must do and say the same in both.
The games that a `Sampler` imagines there must look just as the real one does.
"""

from collections.abc import Iterator
from typing import Any

from msgspec.json import decode, encode
from msgspec.structs import replace

from app.engine import LEVELS, Budget, Event, Rng, Setup, View
from app.engine.events import Told, heard_by
from app.engine.game import AnyGame
from app.engine.ruleset import AnyRuleset
from app.engine.simulation import Player, new_player
from app.testing.play import BotPlay, RandomPlay, hidden_of

LITTLE_EFFORT = Budget(effort=0.1)
SAMPLES = 3


def check_bots(
    rules: AnyRuleset,
    setup: Setup[Any, Any],
    seed: str,
    *,
    by: type[RandomPlay] = BotPlay,
    share: float = 0.1,
) -> None:
    """Play one game. Check the first decision of each kind, and that `share` of the others."""
    play = by(rules, setup, seed)
    for seat, heard in _decisions(play, share):
        game, twin = play.game, play.copy()
        hidden_of(rules).redeal(twin, seat, play.rng)
        for level in LEVELS:
            chance = f"{seed}/{game.progress.seq}"
            here, there = (_move(world, level, seat, heard, chance) for world in (game, twin))
            assert here == there, (
                f"the {level} bot of seat {seat} knows a secret, or has chance of its own: "
                f"{here} in one world, and {there} in another"
            )
        _check_samples(game, seat, heard, play.rng)


def _decisions(play: RandomPlay, share: float) -> Iterator[tuple[int, list[Event]]]:
    told: list[Told] = []
    met: set[frozenset[str]] = set()
    for game in play:
        told += game.told
        if not game.waiting:
            continue
        seat = play.rng.choice(game.waiting)
        kinds = frozenset(prompt.kind for prompt in game.prompts(seat) if prompt.awaited)
        if kinds and (kinds not in met or play.rng.chance(share)):
            met.add(kinds)
            yield seat, decode(encode(heard_by(seat, told)))


def _move(game: AnyGame, player: Player, seat: int, heard: list[Event], seed: str) -> object:
    bot = new_player(game.rules, game.setup, player, seat, seed)
    bot.budget = LITTLE_EFFORT
    for event in heard:
        bot.observe(event)
    reply = bot.move(game.view(seat))
    assert reply, f"the {player} bot of seat {seat} is awaited, and has no move"
    return reply.prompt.id, reply.prompt.check(reply.answer), reply.line


def _check_samples(game: AnyGame, seat: int, heard: list[Event], rng: Rng) -> None:
    if not (sampler := game.rules.sampler(seat, game.setup)):
        return
    for event in heard:
        sampler.observe(event)
    hidden, view = hidden_of(game.rules), game.view(seat)
    for _ in range(SAMPLES):
        sample = sampler.sample(view, rng)
        assert _shown(sample.view(seat)) == _shown(view), f"a sample looks wrong to seat {seat}"
        assert hidden.census(sample) == hidden.census(game), "a sample makes or loses something"


def _shown(view: View[Any, Any]) -> object:
    """A sample has no past moves to number its prompts by, and waits for rivals' sealed choices."""
    prompts = [replace(prompt, id="") for prompt in view.prompts]
    return decode(encode((view.public, view.private, prompts)))
