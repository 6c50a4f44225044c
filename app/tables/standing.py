"""Where play stands after a move. It is stored with the move."""

from typing import Self

from msgspec import Struct
from msgspec.json import Decoder

from app.engine.game import AnyGame


class ChanceToReact(Struct):
    """A window, or another step that can be passed. Who is undecided is a secret."""

    passing: str
    """The kind of the prompt that lets it go by."""
    undecided: list[int]
    concerned: list[int]
    unable: list[int]
    """Those who can do nothing else, as everybody can see."""

    @classmethod
    def of(cls, game: AnyGame) -> Self | None:
        if not (step := game.step) or not step.passing:
            return None
        passed = game.window.passed if game.window else ()
        seats = [seat for seat in game.waiting if seat not in passed]
        concerned = [seat for seat in seats if step.concerns(game, seat)]
        unable = [seat for seat in seats if not step.might_react(game, seat)]
        return cls(step.passing, seats, concerned, unable)


class Standing(Struct):
    """What clocks, bots, listings and charts need to know without running any rules."""

    waiting: list[int]
    since: int
    began: int
    """When the present wait began, in service time."""
    window: float | None
    """The seconds that a timed window allows, if one is open."""
    pace: float
    fortunes: list[int]
    rules_version: int = 1
    state_version: int = 1
    """These two are the game's versions under which the move was made."""
    patience: float = 0.0
    invited: list[int] = []
    undoable_by: int | None = None
    """The seat that made the move, unless it plainly showed something."""
    chance: ChanceToReact | None = None

    @classmethod
    def of(cls, game: AnyGame, before: "Standing | None", time: int) -> Self:
        since, step, window = game.progress.since, game.step, game.window
        began = before.began if before and before.since == since else time
        unchanged = game.reach and not game.reach.public
        return cls(
            waiting=game.waiting,
            since=since,
            began=began,
            window=window.limit if window else None,
            pace=step.pace if step else 1.0,
            fortunes=before.fortunes if before and unchanged else game.rules.fortunes(game),
            rules_version=game.rules.rules_version,
            state_version=game.rules.state_version,
            patience=step.patience if step else 0.0,
            invited=step.invited(game) if step else [],
            undoable_by=game.progress.undoable_by,
            chance=ChanceToReact.of(game),
        )


read_standing = Decoder(Standing).decode
