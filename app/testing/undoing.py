"""A move that may be taken back has shown nothing, and taking it back leaves nothing behind."""

from collections.abc import Mapping

from msgspec.structs import replace

from app.engine.game import AnyGame
from app.engine.undo import Slip, impression, showed_something, was_quiet
from app.history.frames import Frame
from app.testing.play import RandomPlay, who


def check_undo_hides(play: RandomPlay, before: bytes, twins: Mapping[int | None, AnyGame]) -> None:
    """`twins` are other worlds, each like this one to its eyes, after the same move."""
    game, move = play.game, play.latest
    here = game.progress.undoable_by, was_quiet(game)
    for eyes, twin in twins.items():
        there = twin.progress.undoable_by, was_quiet(twin)
        if not move or here == there == (None, False):
            continue
        kind = move.prompt.kind
        if impression(twin, eyes) == impression(game, eyes):
            tells = f"whether '{kind}' can be undone tells {who(eyes)} a secret"
            assert here == there, f"{tells}: call game.forbid_undo() where the rules look at it"
        elif was_quiet(game):
            slip = Slip(move.seat, move.prompt.id, move.answer)
            shows = f"'{kind}' can be undone, though it shows {who(eyes)} a secret"
            assert showed_something(lambda: play.copy(before), slip, play.seed), shows
            return


def check_undo_restores(
    play: RandomPlay, before: bytes, frame: Frame, copy: AnyGame, used: set[str]
) -> None:
    """Undo the latest move in a copy. `frame` was shown before it, and `used` has every id yet."""
    if (seat := copy.progress.undoable_by) is None:
        return
    earlier = play.copy(before)
    offers = [earlier.prompts(each) for each in earlier.seats]
    copy.undo(seat, earlier)
    undone = Frame.of(copy)
    assert undone.parts[0] == frame.parts[0], "an undo leaves the public view changed"
    for each, prompts in enumerate(offers):
        private = undone.view(each)["private"]
        assert private == frame.view(each)["private"], "an undo leaves a private view changed"
        again = copy.prompts(each)
        assert used.isdisjoint(prompt.id for prompt in again), "an undo uses a prompt's id again"
        terms, now = ([replace(prompt, id="") for prompt in some] for some in (prompts, again))
        assert now == terms, "an undo leaves other prompts"
