"""The only part of a room that runs a game's rules: it deals, restores and applies moves."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from app.cluster.node import Node
from app.engine import say
from app.engine.errors import AnswerError, InvalidAnswerError, RevealedError, StalePromptError
from app.engine.game import AnyGame, Game
from app.engine.saving import restore
from app.engine.undo import Slip, showed_something
from app.history.frames import Frame
from app.history.moves import Input, Move, Receipt, read_input
from app.rooms.faults import FaultError, report, reported
from app.rooms.packs import Packs
from app.store import moves as stored_moves
from app.tables import holders, hosting, rest, undo
from app.tables.errors import RefusalError, conflict
from app.tables.record import Table
from app.tables.slow import absence, orders
from app.tables.standing import Standing


class Ruling(NamedTuple):
    """A move that the rules allow, ready to be committed."""

    game: AnyGame
    move: Move
    row: dict[str, Any]
    draft: Table | None
    """The table after the move, if the move changes it."""


class Referee:
    """Holds the game as of the last committed move, or restores it from that move's row."""

    def __init__(self, node: Node, packs: Packs) -> None:
        self._node = node
        self._packs = packs
        self._game: AnyGame | None = None
        self._frame: Frame | None = None
        """As today's code builds it, which the stored one need not be."""
        self.locked_out = False
        """The game could not be restored, so players may not see the prompts that would count."""
        self._verdict: tuple[int, bool] | None = None
        """The latest move that was tried for an undo, and whether it showed something."""

    async def deal(self, draft: Table) -> Ruling:
        assert draft.seed is not None
        time = await self._node.trusted_time()
        with reported(draft.game, "deal"):
            game = Game.deal(draft.ruleset, await self._packs.fix_for_play(draft), draft.seed)
            move = Move.just_made(game, Frame.of(game), None, time)
            self._end_if_over(game, draft)
            return Ruling(game, move, move.row(Input("deal"), game), draft)

    async def apply(
        self, table: Table, last: Move | None, given: Input, receipt: Receipt | None = None
    ) -> Ruling:
        """Make a move. The game is given up until `keep`, since the commit may yet fail."""
        table.require_installed()
        if table.status != "playing" or not last:
            raise conflict(StalePromptError.code, say("No game is being played at this table now."))
        time = await self._node.trusted_time()
        earlier = await self._restore(table, last.seq - 1) if given.by == "undo" else None
        frame = self._frame if self._game else None
        game, self._game = self._game or await self._restore(table, last.seq), None
        try:
            free = given.apply(game, earlier)
            move = Move.just_made(game, Frame.of(game, frame), last, time)
            if receipt:
                move.guest_id, move.action_id, move.free = *receipt, free
            row = move.row(given, game)
        except AnswerError as error:
            self._game, self._frame = game, frame
            status = 422 if isinstance(error, InvalidAnswerError) else 409
            raise RefusalError(status, error.code, error.words) from None
        except Exception as error:
            raise report(table.game, "rules", error) from None
        if table.slow:
            return Ruling(game, move, row, self._after_slow_move(table, game, given, last, move))
        sleepers = rest.sleepers_after(table, last.standing, time, move.guest_id)
        # A game from before holders were kept may have a stand-in that they do not list yet.
        unlisted = given.stand_in and holders.changed_seats(table)
        if not (game.result or unlisted or undo.open_vote(table)) and sleepers == table.sleepers:
            return Ruling(game, move, row, None)
        draft = table.copy()
        draft.sleepers = sleepers
        undo.close_vote(draft)
        self._end_if_over(game, draft)
        return Ruling(game, move, row, draft)

    def _after_slow_move(
        self, table: Table, game: AnyGame, given: Input, last: Move, move: Move
    ) -> Table | None:
        draft = table.copy()
        if given.by == "timeout":
            absence.note_missed_window(draft, last.standing)
        elif given.seat is not None and given.stand_in == "clock":
            absence.note_missed_move(draft, given.seat)
        elif given.seat is not None and move.guest_id:
            absence.note_own_move(draft, given.seat, last.standing)
        absence.end_late_turn(draft, move.standing)
        orders.lapse(draft, move.standing)
        undo.close_vote(draft)
        self._end_if_over(game, draft)
        return None if draft == table else draft

    async def require_undoable(self, table: Table, last: Move | None, guest_id: str) -> Move:
        """The latest move, if it is the guest's own and showed nobody anything."""
        seat = table.require_seat(guest_id)
        table.require_installed()
        row = last and await stored_moves.at(self._node.db, table.id, last.seq, "input")
        given = read_input(row["input"]) if row else None
        if not (last and given and given.prompt) or (last.guest_id, given.seat) != (guest_id, seat):
            table.require_playing()
            message = say(
                "You can take back only your own move, and only until somebody moves again."
            )
            raise conflict("nothing_to_undo", message)
        slip = Slip(seat, given.prompt, given.answer)
        if last.standing.undoable_by != seat or await self._showed_something(table, last.seq, slip):
            raise conflict(RevealedError.code, RevealedError().words)
        return last

    async def _showed_something(self, table: Table, seq: int, slip: Slip) -> bool:
        assert table.seed is not None
        if not self._verdict or self._verdict[0] != seq:
            with reported(table.game, "rules"):
                setup, saved = await self._packs.setup(table), await self._stored(table, seq - 1)
                earlier = partial(restore, table.ruleset, setup, table.seed, saved)
                trial = partial(showed_something, earlier, slip, table.seed)
                self._verdict = seq, await self._node.think(trial)
        return self._verdict[1]

    async def _stored(self, table: Table, seq: int) -> bytes:
        return await stored_moves.state_at(self._node.db, table.id, seq)

    def keep(self, game: AnyGame, move: Move) -> None:
        self._game, self._frame, self.locked_out = None if game.result else game, move.frame, False

    def _end_if_over(self, game: AnyGame, draft: Table) -> None:
        if game.result:
            hosting.finish(draft, game.result, self._node.clock.now())

    async def republish(self, table: Table, moves: Sequence[Move]) -> Sequence[Move]:
        """Stored moves, up to the latest, with the frames and standings that today's rules give.

        Versions are not consulted, because an author may change a view without raising any.
        If the game is over or cannot be restored, the stored views are only upgraded.
        """
        self._game = None
        if table.installed and not table.over:
            with suppress(FaultError):
                game, latest = await self._reopen(table, moves[-1])
                earlier = moves[:-1]
                if latest is not moves[-1]:
                    earlier = [(await self._reopen(table, move))[1] for move in earlier]
                self.keep(game, latest)
                return [*earlier, latest]
            self.locked_out = True
        return [upgraded(table, move) for move in moves]

    async def _reopen(self, table: Table, move: Move) -> tuple[AnyGame, Move]:
        game = await self._restore(table, move.seq)
        with reported(table.game, "restore"):
            frame, standing = Frame.of(game), Standing.of(game, None, move.standing.began)
        same = frame.parts == move.frame.parts and standing == move.standing
        return game, move if same else replace(move, frame=frame, standing=standing)

    async def _restore(self, table: Table, seq: int) -> AnyGame:
        assert table.seed is not None
        saved = await self._stored(table, seq)
        try:
            with reported(table.game, "restore"):
                setup = await self._packs.setup(table)
                game = restore(table.ruleset, setup, table.seed, saved)
                if not game.result and not game.waiting:
                    raise RuntimeError("The restored game waits for nobody.")
        except FaultError:
            self.locked_out = True
            raise
        return game


def upgraded(table: Table, move: Move) -> Move:
    """A stored move with its views in today's shape, as far as they can be. No rules run."""
    with suppress(FaultError), reported(table.game, "upgrade"):
        return move.upgraded(table)
    return move
