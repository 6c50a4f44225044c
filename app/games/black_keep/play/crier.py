"""The guards of a real game: they roll real dice, and the table is told what they do."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, Unpack

from app.engine import Happening
from app.engine.game import Emphasis
from app.games.black_keep.events.captures import Caught, Manner
from app.games.black_keep.events.facts import Cause, GuardFacts, ThiefLocated
from app.games.black_keep.events.guards import (
    Baited,
    GuardMove,
    GuardsMoved,
    NearMiss,
    Overlooked,
    PassedBy,
    PressedOn,
    Spotted,
)
from app.games.black_keep.events.resources import Cleared, LiftedMarker
from app.games.black_keep.geometry.hexes import STEPS, Hex
from app.games.black_keep.guards import Guard, Marker
from app.games.black_keep.play import leads
from app.games.black_keep.play.lookout import Lookout
from app.games.black_keep.state import Match, Thief, keep_of
from app.games.black_keep.terms import Status
from app.games.black_keep.tracks import Track

Facts = ParamSpec("Facts")

LAST_STEPS = 6
"""How much of a caught thief's trail is told."""


class Crier(Lookout):
    """Lasts for one step."""

    def __init__(self, game: Match) -> None:
        super().__init__(game, keep_of(game))
        self._held: list[tuple[Happening, Emphasis]] | None = None
        """What came of the guards' move, to be told after the move itself."""

    def roll(self, guard: Guard) -> int:
        return self.game.rng.between(1, 6)

    def shields_by_chance(self, tile: int) -> list[Hex]:
        # A shuffle draws as much from the seed wherever the thieves are. Rerolls would not.
        return self.game.rng.shuffled(self.keep.shields(tile))

    def announce(self, happening: Happening, **emphasis: Unpack[Emphasis]) -> None:
        leads.note_lead(self.game, happening)
        if isinstance(happening, ThiefLocated):
            self.game.state.thieves[happening.seat].track = Track(happening.hex)
        if self._held is None:
            self.game.announce(happening, **emphasis)
        else:
            self._held.append((happening, emphasis))

    def tell(self, seat: int, happening: Happening, **emphasis: Unpack[Emphasis]) -> None:
        self.game.tell([seat], happening, **emphasis)

    # The phases

    def start_turn(self) -> None:
        watch, before = self.watch, self.watch.copy()
        super().start_turn()
        markers = [
            LiftedMarker(seat, marker.hex, marker.why)
            for seat, marker in enumerate(before.markers)
            if marker and not watch.markers[seat]
        ]
        calmed = [
            number
            for number, (then, now) in enumerate(zip(before.guards, watch.guards, strict=True))
            if then.status != now.status == now.default
        ]
        if markers or calmed:
            self.announce(Cleared(markers, calmed))

    def move_guards(self) -> None:
        state = self.game.state
        leads.forget_leads(self.game)
        held = self._held = []
        super().move_guards()
        self._held = None
        moves = [
            GuardMove(number, self.walked(guard), guard.facing, guard.status)
            for number, guard in enumerate(self.watch.guards)
        ]
        self.announce(GuardsMoved(state.turn, state.phase, moves))
        for happening, emphasis in held:
            self.game.announce(happening, **emphasis)

    def step(self, guard: Guard) -> None:
        super().step(guard)
        leads.note_step(self.game, self.number(guard), guard.hex)

    # What guards do

    def report(
        self,
        event: Callable[Concatenate[GuardFacts, Facts], Happening],
        guard: Guard,
        /,
        *facts: Facts.args,
        **named: Facts.kwargs,
    ) -> None:
        self.announce(event(self.facts_of(guard), *facts, **named))

    def report_target(self, guard: Guard, owner: int) -> None:
        number, cause = self.number(guard), self._cause_of_marker(owner)
        known = self.game.state.leads.get(number, [])
        if not any(lead.hex == cause.hex and len(lead.walk) == 1 for lead in known):
            leads.add_lead(self.game, number, "marker", [cause])

    def report_bait(self, guard: Guard, owner: int) -> None:
        marker = self.watch.markers[owner]
        assert marker
        assert guard.target is not None
        self.report(Baited, guard, guard.target, marker.why, self._cause_of_marker(owner))

    def _cause_of_marker(self, owner: int) -> Cause:
        marker = self.watch.markers[owner]
        assert marker
        return Cause(owner, self._card_behind(marker, owner), marker.hex)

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

    # What befalls thieves

    def report_sighting(self, guard: Guard, seat: int, before: Status, *, is_news: bool) -> None:
        if is_news:
            here, facts = self.inside[seat].hex, self.facts_of(guard)
            place = self.keep.references[here]
            spotted = Spotted(seat, here, place, facts, before, self.during, guard.facing)
            self.announce(spotted, moment=before != "pursuing")

    def report_catch(self, guard: Guard, seat: int) -> None:
        game, thief, facts = self.game, self.inside[seat], self.facts_of(guard)
        how: Manner = "blundered" if seat in self.moved else "woke"
        if len(facts.walked) > 1:
            how = "ran_down" if guard.status == "pursuing" else "walked_in"
        caught = Caught(
            seat=seat,
            hex=thief.hex,
            place=self.keep.references[thief.hex],
            guard=facts,
            before=guard.status,
            during=self.during,
            chase=guard.chase,
            discarded=len(thief.guard_cards),
            how=how,
            card=thief.played,
            trail=thief.trail[-LAST_STEPS:],
            chain=leads.chain_of(game, self.keep, facts, seat, how),
        )
        self.announce(caught, moment=True)
        for informer in leads.informers(game.pack, caught):
            if feats := game.state.thieves[informer].feats:
                feats.rivals_caught += 1

    def note_near_misses(self) -> None:
        """At most one a turn for each thief, who alone knows of it until the game is over."""
        for seat, thief in self.inside.items():
            marker = self.watch.markers[seat]
            known = marker and marker.why in ("seen", "exposed")
            if known or thief.near_miss == self.game.state.turn:
                continue
            if miss := self._near_miss(seat, thief):
                thief.near_miss = self.game.state.turn
                if thief.feats:
                    thief.feats.near_misses += 1
                self.tell(seat, miss, moment=miss.words(self.game.pack))

    def _near_miss(self, seat: int, thief: Thief) -> NearMiss | None:
        for guard in self.watch.guards:
            if thief.hex in self.sight(guard):
                return Overlooked(self.facts_of(guard), seat, thief.hex)
            if thief.hex - guard.hex in STEPS:
                return PassedBy(self.facts_of(guard), seat, thief.hex)
        return None
