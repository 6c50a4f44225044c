"""One choice played out by the real rules, up to its player's next, in a keep with no rivals."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from app.engine import Game, Rng
from app.engine.game import Progress
from app.games.black_keep.events.facts import Cause
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep, Kind
from app.games.black_keep.guards import PHASES, UNAWARE, Guard
from app.games.black_keep.play.cards import resolve_cards
from app.games.black_keep.play.lookout import Lookout
from app.games.black_keep.state import Match, Play, State, Thief, next_first
from app.games.black_keep.terms import Status

Risk = Literal["safe", "heard", "seen", "caught"]
RISKS: tuple[Risk, ...] = ("safe", "heard", "seen", "caught")
DIE = range(1, 7)


class Mishap(NamedTuple):
    """The worst that befalls the thief."""

    risk: Risk
    guard: int
    post: tuple[Kind, int]
    """The guard's kind and tile."""
    at_once: bool
    """Before the guards move."""
    route: tuple[Hex, ...]
    facing: int
    after_noise: bool


class Outcome(NamedTuple):
    mishap: Mishap | None
    odds: int
    """On how many faces of a die it comes to that."""
    baited: frozenset[int]
    """The guards who go after the thief's decoy."""
    watched: set[Hex]
    """Every hex that a guard stood on or looked at, whatever the die."""


def as_known(game: Match, seat: int) -> State:
    """The state with a seat's own secrets and no others. No rehearsal is given more than this."""
    state = game.state
    thieves = [
        thief if number == seat else Thief("", thief.tile, [], caught=thief.caught)
        for number, thief in enumerate(state.thieves)
    ]
    return State(
        thieves, state.watch, [], 0, state.first, state.layout, turn=state.turn, phase=state.phase
    )


class Stage:
    """Rehearses one seat's choices."""

    def __init__(self, real: Match, known: State, keep: Keep, seat: int) -> None:
        self.keep, self.seat, self.known = keep, seat, known
        self.game: Match = Game(real.rules, real.setup, _UNUSED, known, [], Progress([]))
        self._next_first = next_first(self.game)

    def rehearse(self, play: Play) -> Outcome:
        """Every die of one rehearsal shows the same face, so six of them cover each guard."""
        scouts = [self._act(play, DIE[0])]
        if scouts[0].rolled:
            scouts += (self._act(play, die) for die in DIE[1:])
        mishaps = [scout.mishap for scout in scouts if scout.mishap]
        worst = max(mishaps, key=lambda mishap: RISKS.index(mishap.risk), default=None)
        faces = sum(mishap.risk == worst.risk for mishap in mishaps) if worst else len(scouts)
        baited = frozenset().union(*(scout.baited for scout in scouts))
        watched = set().union(*(scout.watched for scout in scouts))
        return Outcome(worst, faces * len(DIE) // len(scouts), baited, watched)

    def _act(self, play: Play, die: int) -> "Scout":
        state = replace(self.known)
        game: Match = Game(self.game.rules, self.game.setup, _UNUSED, state, [], self.game.progress)
        state.thieves = [replace(thief) for thief in state.thieves]
        state.watch, state.lasting, state.discards = state.watch.copy(), [], []
        me = state.thieves[self.seat]
        me.trail, me.spent, me.guard_cards = me.trail[-1:], me.spent[:], me.guard_cards[:]
        me.track = me.feats = None
        scout = Scout(game, self.keep, self.seat, die)
        if play.card:
            resolve_cards(scout, {self.seat: play})
        else:
            assert play.aim is not None
            me.trail = [play.aim]
        if state.phase == PHASES:
            if state.turn == self.game.options.dawn:
                return scout
            scout.first = self._next_first
        if state.phase in (0, PHASES):
            scout.start_turn()
        scout.move_guards()
        return scout


_UNUSED = Rng("A rehearsal leaves nothing to chance.")


class Scout(Lookout):
    """Guards with a loaded die, who tell nobody and note what befalls one thief."""

    def __init__(self, game: Match, keep: Keep, seat: int, die: int) -> None:
        super().__init__(game, keep)
        self._me = self.inside[seat]
        self.inside = {seat: self._me}
        self.die, self.rolled = die, False
        self.mishap: Mishap | None = None
        self.baited: set[int] = set()
        self.watched: set[Hex] = set()
        self._hearers: set[int] = set()

    def roll(self, guard: Guard) -> int:
        self.rolled = True
        return self.die

    def shields_by_chance(self, tile: int) -> list[Hex]:
        self.rolled, shields = True, self.keep.shields(tile)
        return shields[self.die - 1 :] + shields[: self.die - 1]

    def notice_thieves(self, guard: Guard) -> None:
        sight, here = self.sight(guard), self._me.trail[-1]
        self.watched.add(guard.hex)
        self.watched.update(sight)
        if here == guard.hex or here in sight:
            super().notice_thieves(guard)

    def notice_light(self, guard: Guard) -> None:
        if self._me.carrying:
            super().notice_light(guard)

    def hear(self, guard: Guard, causes: list[Cause]) -> None:
        if guard.status in UNAWARE and causes is self.noises:
            self._note("heard", guard)
            self._hearers.add(self.number(guard))
        super().hear(guard, causes)

    def report_target(self, guard: Guard, owner: int) -> None:
        marker = self.watch.markers[owner]
        if marker and marker.why == "decoy" and owner in self.inside:
            self.baited.add(self.number(guard))

    def report_sighting(self, guard: Guard, seat: int, before: Status, *, is_news: bool) -> None:
        self._note("seen", guard)

    def report_catch(self, guard: Guard, seat: int) -> None:
        self._note("caught", guard)

    def _note(self, risk: Risk, guard: Guard) -> None:
        if self.mishap and RISKS.index(self.mishap.risk) >= RISKS.index(risk):
            return
        number = self.number(guard)
        self.mishap = Mishap(
            risk,
            number,
            (guard.kind, guard.tile),
            at_once=self.during == "players_move",
            route=self.walked(guard),
            facing=guard.facing,
            after_noise=number in self._hearers,
        )
