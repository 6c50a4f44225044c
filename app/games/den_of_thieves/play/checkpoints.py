"""A copy of the story from just before something that the table may want back."""

from typing import Literal

from msgspec import msgpack
from msgspec.structs import replace

from app.games.den_of_thieves.state import Checkpoint, State, Story

_DECODER = msgpack.Decoder(State)


def keep(game: Story, seat: int, what: Literal["travel", "harm", "curse", "claim"]) -> None:
    """Call it before anything has changed. A move is open to query only once it has come off."""
    state = game.state
    state.checkpoint = None
    before = _DECODER.decode(msgpack.encode(replace(state, said=[])))
    since, said = game.progress.seq, len(state.said)
    state.checkpoint = Checkpoint(what, seat, since, before, said, open=what != "claim")


def drop(game: Story) -> None:
    game.state.checkpoint = None


def of_move(game: Story) -> Checkpoint | None:
    """The checkpoint before the latest move, if it has one."""
    checkpoint = game.state.checkpoint
    return checkpoint if checkpoint and checkpoint.what == "claim" else None


def restore(game: Story, checkpoint: Checkpoint) -> None:
    """The unseen cards are shuffled afresh, so that nobody gains by what was turned up."""
    state, before = game.state, checkpoint.before
    before.slots, before.said = state.slots, state.said[: checkpoint.said]
    before.betrayals = state.betrayals
    before.this_turn = sorted({*before.this_turn, *state.this_turn})
    before.deck = game.rng.shuffled(sorted([*before.deck, *before.face_down.values()]))
    before.face_down = {space: before.deck.pop() for space in before.face_down}
    for name in State.__struct_fields__:
        setattr(state, name, getattr(before, name))
