"""Nothing that a seat is sent may depend on what it may not know.

Before each move, the game is copied for each pair of eyes, and all that they may not know is dealt
again. The two worlds must look the same. Then the same move is made in both, and they must sound
the same, up to an event by which the rules reveal something. So must a snapshot's log and the log's
pages, in a world where the others were never told anything in private. A move that the two
worlds show differently must not be open to an undo.
"""

from collections import deque
from collections.abc import Iterator
from itertools import product, zip_longest
from typing import Any

from msgspec.json import decode

from app.engine import Event, SealedRound, Setup
from app.engine.errors import AnswerError
from app.engine.events import Told, heard_by
from app.engine.events.happenings import tag_of
from app.engine.game import AnyGame
from app.engine.ruleset import AnyRuleset
from app.engine.saving import save
from app.history import log
from app.history.diff import diff
from app.history.frames import Frame, view_json
from app.testing.play import RandomPlay, hidden_of, make, who
from app.testing.undoing import check_undo_hides

Eyes = int | None
History = list[tuple[int, list[Told]]]
"""Moves by number, with their events. The newest comes first."""

MOVES_COMPARED = 6
PAGE_SIZE = 3
"""Small, so that those few moves fill several pages."""


def check_secrecy(
    rules: AnyRuleset, setup: Setup[Any, Any], *seeds: str, by: type[RandomPlay] = RandomPlay
) -> None:
    """Play a game for each seed. Give enough of them for every secret to be held."""
    hidden, tally = hidden_of(rules), _Tally()
    for seed in seeds:
        _check_game(by(rules, setup, seed), tally)
    assert tally.redeals, "redeal never changes the game"
    untouched = sorted(tally.held - tally.varied - set(hidden.no_secret))
    assert not untouched, f"redeal never changes a rival's {' or '.join(untouched)}"


class _Tally:
    """Shows that the worlds really differ, since two equal ones would pass any comparison."""

    def __init__(self) -> None:
        self.redeals = 0
        self.held: set[str] = set()
        """The fields of the private view that have had something in them."""
        self.varied: set[str] = set()

    def compare(self, one: Frame, other: Frame, seats: range) -> None:
        for seat in seats:
            private, twin = (decode(frame.parts[seat + 1])["private"] for frame in (one, other))
            self.held.update(name for name, value in private.items() if value)
            self.varied.update(name for name in private if private[name] != twin.get(name))


def _check_game(play: RandomPlay, tally: _Tally) -> None:
    twins: dict[Eyes, AnyGame] = {}
    latest: deque[tuple[int, list[Told]]] = deque(maxlen=MOVES_COMPARED)
    saved = b""
    for game in play:
        if game.told:
            latest.appendleft((game.progress.seq, game.told))
        twins = {eyes: twin for eyes, twin in twins.items() if _follows(play, twin)}
        for eyes, twin in twins.items():
            if _check_move(play, eyes, twin) and game.told:
                _check_logs(len(game.seats), eyes, list(latest), twin.told)
        check_undo_hides(play, saved, twins)
        if game.result:
            return
        saved = save(game)
        twins = dict(_redeal(play, saved, tally))
        if isinstance(game.step, SealedRound) and len(game.waiting) > 1:
            _check_sealed(play, play.rng.choice(game.waiting), tally)
        if game.window:
            _check_passes(play)


def _redeal(play: RandomPlay, saved: bytes, tally: _Tally) -> Iterator[tuple[Eyes, AnyGame]]:
    game = play.game
    frame = Frame.of(game)
    for eyes in play.eyes:
        twin = play.copy(saved)
        hidden_of(game.rules).redeal(twin, eyes, play.rng)
        here, there = frame.view_json(eyes), view_json(twin, eyes)
        assert here == there, f"{who(eyes)} sees a secret, at {_first_difference(here, there)}"
        tally.redeals += save(twin) != saved
        if eyes is None:
            tally.compare(frame, Frame.of(twin), game.seats)
        yield eyes, twin


def _follows(play: RandomPlay, twin: AnyGame) -> bool:
    """Make the latest move in the other world too, if it can be made there."""
    try:
        make(play.latest, twin)
    except AnswerError:
        return False  # The mover lacks the card or the money in the other world.
    except Exception as error:
        error.add_note(
            "This move was made after `Hidden.redeal`, which keeps sealed answers as they are. "
            "If one names a card, it must name its place in the hand, or the card must stay there."
        )
        raise
    return True


def _check_move(play: RandomPlay, eyes: Eyes, twin: AnyGame) -> bool:
    """Say whether the latest move sounded just the same in the other world."""
    reveals = {kind.tag() for kind in hidden_of(twin.rules).reveals}

    def may_differ(event: Event | None) -> bool:
        return event is not None and (tag_of(event) in reveals or "private" in event)

    here, there = heard_by(eyes, play.game.told), heard_by(eyes, twin.told)
    for one, other in zip_longest(here, there):
        if one != other:
            heard = f"{who(eyes)} hears a secret: {one} in one world, and {other} in another"
            assert may_differ(one) or may_differ(other), heard
            return False
    return True


def _check_logs(players: int, eyes: Eyes, history: History, twins_move: list[Told]) -> None:
    (seq, _), *earlier = history
    moves = [(seq, twins_move), *earlier]
    other = [(at, [item for item in told if heard_by(eyes, [item])]) for at, told in moves]
    if other != history:
        same = list(_pages(players, eyes, history)) == list(_pages(players, eyes, other))
        assert same, f"the log of {who(eyes)} counts other seats' secrets"


def _pages(players: int, eyes: Eyes, history: History) -> Iterator[log.Page]:
    """What a snapshot holds, and then each page before that."""
    recent = log.RecentLog(players, PAGE_SIZE)
    for seq, told in reversed(history):
        recent.add(seq, told)
    yield (page := recent.page(eyes))
    while page.next:
        yield (page := log.page(history, eyes, page.next, PAGE_SIZE))


def shown(game: AnyGame, eyes: Eyes) -> tuple[bytes, list[Event]]:
    """A seat's view, and what it heard of the latest move."""
    return view_json(game, eyes), heard_by(eyes, game.told)


def _check_sealed(play: RandomPlay, chooser: int, tally: _Tally) -> None:
    prompts = [prompt for prompt in play.game.prompts(chooser) if prompt.awaited]
    assert all(prompt.secret for prompt in prompts), "a sealed prompt is not marked secret"
    tried = [play.rng.choice(prompts) for _ in range(4)]
    first, *rest = (play.after(chooser, prompt, prompt.at_random(play.rng)) for prompt in tried)
    for game, eyes in product(rest, play.eyes):
        assert eyes == chooser or shown(game, eyes) == shown(first, eyes), "a sealed answer shows"
    tally.compare(Frame.of(first), Frame.of(rest[0]), play.game.seats)


def _check_passes(play: RandomPlay) -> None:
    passes = [(seat, prompt) for seat, prompt in play.offers() if prompt.kind == "pass"]
    if len(passes) < 2:
        return
    before = Frame.of(play.game)
    for passer, prompt in passes:
        game = play.after(passer, prompt, {})
        after = Frame.of(game)
        for eyes in set(play.eyes) - {passer}:
            assert after.view_json(eyes) == before.view_json(eyes), "a pass shows"
            assert not heard_by(eyes, game.told), "a pass shows"


def _first_difference(one: bytes, other: bytes) -> str:
    changes = decode(diff(one, other, shortest=False))
    return str(changes[0]["path"]) if changes else "the order of some keys"
