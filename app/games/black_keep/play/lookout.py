"""Where guards meet thieves: sightings, catches and the pull of Treasures."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Unpack

from app.engine import Happening
from app.engine.game import Emphasis
from app.games.black_keep.events.facts import Cause, GuardFacts
from app.games.black_keep.events.guards import TurnedToLight, VaultGuardAppeared
from app.games.black_keep.geometry.hexes import STEPS, Hex
from app.games.black_keep.geometry.keep import VAULT_TILE, Keep, Kind
from app.games.black_keep.guards import Guard, Marker, Rounds
from app.games.black_keep.pack.effects import Trigger
from app.games.black_keep.state import Match, Thief, at_large, burden
from app.games.black_keep.terms import Status


class Lookout(Rounds):
    """The guards among the thieves. `Crier` plays this for real, and `Scout` rehearses it."""

    def __init__(self, game: Match, keep: Keep) -> None:
        super().__init__(keep, game.state.watch, game.state.first)
        self.game = game
        self.inside = {seat: game.state.thieves[seat] for seat in at_large(game)}
        self.noises: list[Cause] = []
        """The noises that the thieves make in this phase, as far as the table can tell."""
        self.moved: set[int] = set()
        """The seats whose cards have just taken them to another hex."""
        self.during: Literal["guards_move", "players_move"] = "players_move"

    # What those two do in their own ways

    def announce(self, happening: Happening, **emphasis: Unpack[Emphasis]) -> None:
        """Tell the table."""

    def tell(self, seat: int, happening: Happening, **emphasis: Unpack[Emphasis]) -> None:
        """Tell one thief."""

    def shields_by_chance(self, tile: int) -> list[Hex]:
        raise NotImplementedError

    def report_sighting(self, guard: Guard, seat: int, before: Status, *, is_news: bool) -> None:
        raise NotImplementedError

    def report_catch(self, guard: Guard, seat: int) -> None:
        raise NotImplementedError

    # The phases

    def start_turn(self) -> None:
        for thief in self.game.state.thieves:
            thief.unburdened = False
        self.expose()
        super().start_turn()

    def move_guards(self) -> None:
        self.during = "guards_move"
        super().move_guards()

    def facts_of(self, guard: Guard) -> GuardFacts:
        number, side = self.number(guard), self.game.state.layout[guard.tile].side
        return GuardFacts(number, guard.kind, side, guard.status, guard.hex, self.walked(guard))

    # New guards

    def post(self, kind: Kind, tile: int, mover: int) -> Guard:
        """Put a new guard on a tile."""
        start = self.keep.routes[tile][kind][0]
        if kind == "wandering":
            taken = {thief.hex for thief in self.inside.values() if thief.trail}
            start = next(shield for shield in self.shields_by_chance(tile) if shield not in taken)
        guard = Guard(kind, tile, start, mover=mover)
        self.resume(guard)
        self.watch.guards.append(guard)
        return guard

    def post_vault_guard(self, seat: int) -> None:
        if not self.watch.vault_is_guarded:
            guard = self.post("wandering", VAULT_TILE, seat)
            self.announce(VaultGuardAppeared(self.facts_of(guard), seat), moment=True)

    # Treasures

    def apply_penalty(self, trigger: Trigger, seat: int, guards: Sequence[Guard] = ()) -> bool:
        """Apply a thief's penalty if this is what triggers it, and say whether it was."""
        thief = self.inside[seat]
        penalty = burden(self.game, thief)
        if not penalty or penalty.trigger != trigger:
            return False
        penalty.apply(self.game, Burdened(self, seat, thief, guards))
        return True

    def notice_light(self, guard: Guard) -> None:
        facing = guard.facing
        lit = [seat for seat in self.inside if self.apply_penalty("guard's move", seat, [guard])]
        if guard.facing != facing:
            self.report(TurnedToLight, guard, [Cause(s, self.inside[s].treasure) for s in lit])

    def expose(self) -> None:
        """Keep the markers of exposed thieves on them, and let go of those no longer exposed."""
        markers = self.watch.markers
        for seat in self.inside:
            marker = markers[seat]
            still_exposed = self.apply_penalty("cards resolved", seat)
            if marker and marker.why == "exposed" and not still_exposed:
                markers[seat] = Marker(marker.hex, "seen")

    # Thieves

    def sees(self, guard: Guard, thief: Thief) -> bool:
        if thief.hex not in self.sight(guard) or thief.hex in self.watch.dark:
            return False
        return not thief.hiding or thief.hex - guard.hex in STEPS

    def notice_thieves(self, guard: Guard) -> None:
        status = guard.status
        for seat, thief in list(self.inside.items()):
            if thief.hex == guard.hex and status != "distracted":
                self._catch(guard, seat)
            elif self.sees(guard, thief):
                self._spot(guard, seat)
        if guard.status != status:
            self.notice_thieves(guard)  # A pursuer looks wider, and may see somebody else.

    def _spot(self, guard: Guard, seat: int) -> None:
        here, marker = self.inside[seat].hex, self.watch.markers[seat]
        before, guard.status = guard.status, "pursuing"
        if not (known := marker in (Marker(here, "seen"), Marker(here, "exposed"))):
            self.watch.markers[seat] = Marker(here, "seen")
        self.report_sighting(guard, seat, before, is_news=before != "pursuing" or not known)

    def _catch(self, guard: Guard, seat: int) -> None:
        self.report_catch(guard, seat)
        thief = self.inside.pop(seat)
        self.game.state.discards += thief.guard_cards
        thief.caught, thief.hiding, thief.guard_cards = True, False, []
        self.watch.markers[seat] = None


class Burdened(NamedTuple):
    """A thief whose Treasure's penalty is applied."""

    lookout: Lookout
    seat: int
    thief: Thief
    guards: Sequence[Guard]
    """Those whom it may affect."""
