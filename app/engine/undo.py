"""Whether a move showed anybody anything, found by trying it where the secrets lie otherwise.

`Game.answer` has already ruled out the plain cases, cheaply. This trial needs no word from the
rules about any move: a card off a pile, a peek or a public fact that rests on a secret all come out
differently in some other world. Those worlds rest on what a seat knows, so the verdict does too.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.json import encode

from app.engine.errors import AnswerError
from app.engine.events import heard_by
from app.engine.game import AnyGame
from app.engine.prompts import Answer, Pick, Prompt
from app.engine.rng import Rng

WORLDS_FOR_THE_MOVER = 24
"""More than for the rest, since it is the mover who could profit by a peek."""
WORLDS_FOR_THE_REST = 8


class Slip(NamedTuple):
    """The move that a seat would like to take back."""

    seat: int
    prompt: str
    answer: Answer


def showed_something(earlier: Callable[[], AnyGame], slip: Slip, seed: str) -> bool:
    """`earlier` gives a new copy of the game as it stood before the move."""
    game = earlier()
    prompt = next((one for one in game.prompts(slip.seat) if one.id == slip.prompt), None)
    if not prompt or not _is_made(slip, game) or not was_quiet(game):
        return True
    hidden, rng = game.rules.hidden, Rng(f"{seed}/undo {game.progress.seq}")
    assert hidden
    for eyes in None, *game.seats:
        worlds = WORLDS_FOR_THE_MOVER if eyes == slip.seat else WORLDS_FOR_THE_REST
        seen, unable = impression(game, eyes), 0
        for _ in range(worlds):
            hidden.redeal(twin := earlier(), eyes, rng)
            if _is_made(slip, twin):
                if impression(twin, eyes) != seen or not was_quiet(twin):
                    return True
            elif not prompt.secret:
                alike = [one for one in twin.prompts(slip.seat) if one.kind == prompt.kind]
                if alike and not any(_names_the_same(one, slip) for one in alike):
                    return True
                unable += not alike
        # That one could pay is no news. A move that few hands allow gives the hand away.
        if unable > worlds / 2:
            return True
    return False


def was_quiet(game: AnyGame) -> bool:
    """The latest move plainly showed its player nothing, and told nobody anything in private."""
    return game.progress.undoable_by is not None and all(told.to is None for told in game.told)


def impression(game: AnyGame, eyes: int | None) -> bytes:
    """All that a seat, or a spectator, sees after the latest move and heard of it."""
    view = (game.rules.public(game), game.waiting) if eyes is None else game.view(eyes)
    return encode((view, heard_by(eyes, game.told)))


def _is_made(slip: Slip, game: AnyGame) -> bool:
    try:
        game.answer(*slip)
    except AnswerError:
        return False
    return True


def _names_the_same(prompt: Prompt, slip: Slip) -> bool:
    """The prompt offers the very things that were chosen, if not the amounts."""
    picks = (field for field in prompt.fields if isinstance(field, Pick))
    return prompt.id == slip.prompt and not any(p.fault(slip.answer.get(p.name)) for p in picks)
