"""Where guards meet thieves: sightings, catches, near misses and the pull of Treasures."""

from collections.abc import Callable, Sequence
from typing import Concatenate, Literal, NamedTuple, ParamSpec

from app.engine import Happening
from app.games.black_keep.events.facts import Cause, GuardFacts
from app.games.black_keep.events.guards import (
    Baited,
    Caught,
    NearMiss,
    Overlooked,
    PassedBy,
    PressedOn,
    Spotted,
    VaultGuardAppeared,
)
from app.games.black_keep.geometry.hexes import STEPS, Hex
from app.games.black_keep.geometry.keep import VAULT_TILE, Kind
from app.games.black_keep.guards import Guard, Marker, Rounds
from app.games.black_keep.pack.effects import Trigger
from app.games.black_keep.state import Match, Thief, at_large, burden, keep_of

Facts = ParamSpec("Facts")


class Lookout(Rounds):
    """The guards of a real game, for the length of one step."""

    def __init__(self, game: Match) -> None:
        super().__init__(keep_of(game), game.state.watch, game.state.first)
        self.game = game
        self.inside = {seat: game.state.thieves[seat] for seat in at_large(game)}
        self.noises: list[Cause] = []
        """The noises that the thieves make in this phase, as far as the table can tell."""
        self._during: Literal["guards_move", "players_move"] = "players_move"
        self._left_behind: dict[int, tuple[Hex, ...]] = {}
        """The hexes that each guard has stepped off, by the guard's number."""

    def roll(self, guard: Guard) -> int:
        return self.game.rng.between(1, 6)

    def move_guards(self) -> None:
        self._during = "guards_move"
        super().move_guards()

    def step(self, guard: Guard) -> None:
        self._left_behind[self._number(guard)] = self._walked(guard)
        super().step(guard)

    # Telling the table

    def facts_of(self, guard: Guard) -> GuardFacts:
        number, side = self._number(guard), self.game.state.layout[guard.tile].side
        return GuardFacts(number, guard.kind, side, guard.status, guard.hex, self._walked(guard))

    def _number(self, guard: Guard) -> int:
        # By identity, since two guards can be equal.
        return next(n for n, other in enumerate(self.watch.guards) if other is guard)

    def _walked(self, guard: Guard) -> tuple[Hex, ...]:
        return *self._left_behind.get(self._number(guard), ()), guard.hex

    def report(
        self,
        event: Callable[Concatenate[GuardFacts, Facts], Happening],
        guard: Guard,
        /,
        *facts: Facts.args,
        **named: Facts.kwargs,
    ) -> None:
        self.game.announce(event(self.facts_of(guard), *facts, **named))

    def report_bait(self, guard: Guard, owner: int) -> None:
        marker = self.watch.markers[owner]
        assert marker
        assert guard.target is not None
        cause = Cause(owner, self._card_behind(marker, owner), marker.hex)
        self.report(Baited, guard, guard.target, marker.why, cause)

    def _card_behind(self, marker: Marker, owner: int) -> str | None:
        if marker.why == "decoy":
            cards = [one.card for one in self.game.state.lasting if one.seat == owner]
            decoys = [card for card in cards if self.game.pack.card[card].effect.places_marker]
            return decoys[-1] if decoys else None
        treasure = self.game.state.thieves[owner].treasure
        return {"resting": "rest", "exposed": treasure, "seen": None}[marker.why]

    def report_diligence(self, guard: Guard) -> None:
        assert guard.target is not None
        cards = self.game.pack.card
        played = [one for one in self.game.state.lasting if cards[one.card].effect.prolongs_chase]
        # The oldest are used up first, and stay on the table until the phase ends.
        used = played[: max(0, len(played) - self.watch.diligent)]
        cause = Cause(used[-1].seat, used[-1].card) if used else None
        self.report(PressedOn, guard, guard.target, cause)

    # New guards

    def post(self, kind: Kind, tile: int, mover: int) -> Guard:
        """Put a new guard on a tile."""
        start = self.keep.routes[tile][kind][0]
        if kind == "wandering":
            # A shuffle draws as much from the seed wherever the thieves are. Rerolls would not.
            taken = {thief.hex for thief in self.inside.values() if thief.trail}
            shields = self.game.rng.shuffled(self.keep.shields(tile))
            start = next(shield for shield in shields if shield not in taken)
        guard = Guard(kind, tile, start, mover=mover)
        self.resume(guard)
        self.watch.guards.append(guard)
        return guard

    def post_vault_guard(self, seat: int) -> None:
        if not self.watch.vault_is_guarded:
            guard = self.post("wandering", VAULT_TILE, seat)
            self.game.announce(VaultGuardAppeared(self.facts_of(guard), seat), moment=True)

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
        for seat in self.inside:
            self.apply_penalty("guard's move", seat, [guard])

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

    def note_near_misses(self) -> None:
        """At most one a turn for each thief, who alone knows of it until the game is over."""
        for seat, thief in self.inside.items():
            marker = self.watch.markers[seat]
            known = marker and marker.why in ("seen", "exposed")
            if known or thief.near_miss == self.game.state.turn:
                continue
            if miss := self._near_miss(seat, thief):
                thief.near_miss = self.game.state.turn
                self.game.tell([seat], miss, moment=miss.moment(self.game.pack))

    def _near_miss(self, seat: int, thief: Thief) -> NearMiss | None:
        for guard in self.watch.guards:
            if thief.hex in self.sight(guard):
                return Overlooked(self.facts_of(guard), seat, thief.hex)
            if thief.hex - guard.hex in STEPS:
                return PassedBy(self.facts_of(guard), seat, thief.hex)
        return None

    def _spot(self, guard: Guard, seat: int) -> None:
        here, marker = self.inside[seat].hex, self.watch.markers[seat]
        before, guard.status = guard.status, "pursuing"
        if not (known := marker in (Marker(here, "seen"), Marker(here, "exposed"))):
            self.watch.markers[seat] = Marker(here, "seen")
        if before != "pursuing" or not known:
            place, facts = self.keep.references[here], self.facts_of(guard)
            spotted = Spotted(seat, here, place, facts, before, self._during, guard.facing)
            self.game.announce(spotted, moment=before != "pursuing")

    def _catch(self, guard: Guard, seat: int) -> None:
        thief = self.inside.pop(seat)
        caught = Caught(
            seat=seat,
            hex=thief.hex,
            place=self.keep.references[thief.hex],
            guard=self.facts_of(guard),
            before=guard.status,
            during=self._during,
            chase=guard.chase,
            discarded=len(thief.guard_cards),
        )
        self.game.announce(caught, moment=True)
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
