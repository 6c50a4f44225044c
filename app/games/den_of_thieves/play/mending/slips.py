"""Taking back a journey or a wound. Both turn cards up, so the engine's undo cannot."""

from collections.abc import Iterable

from app.engine import Anytime, Choice, Prompt, say
from app.games.den_of_thieves.events.rulings import Rewound
from app.games.den_of_thieves.play import checkpoints
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.play.turn.map_phase import MapPhase, after_scene
from app.games.den_of_thieves.play.turn.scene_phase import ScenePhase
from app.games.den_of_thieves.state import Checkpoint, Story

LABELS = {
    "travel": say("Go back and choose another way"),
    "harm": say("Take back the harm"),
    "curse": say("Take back the curse"),
}


def rewind(game: Story, checkpoint: Checkpoint, seat: int) -> None:
    checkpoints.restore(game, checkpoint)
    while game.step:
        game.replace_step()
    if checkpoint.what == "travel":
        game.push(MapPhase(checkpoint.seat))
    else:
        game.push(ScenePhase(), *after_scene())
    announce(game, Rewound(seat, checkpoint.since, checkpoint.what))


def _mark(checkpoint: Checkpoint) -> str:
    return f"slip/{checkpoint.seat}/{checkpoint.what}"


class UndoSlip(Anytime[Story]):
    """Each kind of slip can be taken back once a turn, until somebody acts on it."""

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        slip = game.state.checkpoint
        if not slip or slip.seat != seat or slip.what not in LABELS:
            return
        if _mark(slip) not in slip.before.this_turn:
            hint = say("The unseen cards are shuffled again. You can do this once a turn.")
            label, subject = LABELS[slip.what], str(slip.since)
            yield Prompt("undo_slip", label, subject=subject, hint=hint, ref="do:undo_slip:")

    def resolve(self, game: Story, choice: Choice) -> None:
        slip = game.state.checkpoint
        assert slip
        game.state.this_turn.append(_mark(slip))
        rewind(game, slip, choice.seat)
