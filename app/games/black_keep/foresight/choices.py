"""The outcome of each of a seat's choices, from as few rehearsals as will cover them all.

A seat can have 500 choices. Most disturb the guards in the same few ways, and differ only in a hex
that no guard then looks at.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import cached_property

from app.games.black_keep.foresight.rehearsal import DIE, Outcome, Stage
from app.games.black_keep.geometry.hexes import Hex, distance
from app.games.black_keep.geometry.keep import VAULT_TILE
from app.games.black_keep.guards import HUNTING, PHASES, UNAWARE, Forecast
from app.games.black_keep.moves import Path
from app.games.black_keep.pack.effects import Looks, Reactions
from app.games.black_keep.pack.thief_cards import EARSHOT, THIEF_CARDS, ThiefCard
from app.games.black_keep.state import Play

ESCAPE = Outcome(None, len(DIE), frozenset(), set())
QUIET = None
"""The disturbance of a choice that leaves the guards to themselves."""


class Choices:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._keep, self._pack = stage, stage.keep, stage.game.pack
        self._watch, self._me = stage.known.watch, stage.known.thieves[stage.seat]
        self._tried: dict[Hashable, Outcome] = {}
        self._unnoticed: dict[Hashable, Outcome] = {}
        """By disturbance, an outcome in which no guard looked at the spot."""

    def slip_in(self, door: Hex) -> Outcome:
        return self._outcome(Play("", door), QUIET, door)

    def thief_card(self, key: str, path: Path) -> Outcome:
        card, end = THIEF_CARDS[key], path[-1] if path else self._me.hex
        if end not in self._keep.tile_of:
            return ESCAPE
        play, disturbance = Play(key, end if path else None), self._disturbance(card, path, end)
        posture = key if card.action in ("hide", "rest") else None
        return self._outcome(play, disturbance, end, posture)

    def _disturbance(self, card: ThiefCard, path: Path, end: Hex) -> Hashable:
        watch, tile_of, parts = self._watch, self._keep.tile_of, list[Hashable]()
        if card.action == "run":
            unaware = (pair for pair in enumerate(watch.guards) if pair[1].status in UNAWARE)
            parts += (number for number, guard in unaware if distance(guard.hex, end) <= EARSHOT)
        if card.action == "rest" and watch.markers[self._stage.seat]:
            parts.append("the marker leaves its hex")
        if VAULT_TILE in map(tile_of.get, path) and not watch.vault_is_guarded:
            parts.append(("a new guard", end in self._keep.shields(VAULT_TILE) and end))
        if self._me.carrying:
            penalty = self._pack.treasure[self._me.treasure].penalty
            if penalty.trigger in ("guard's move", "cards resolved"):
                parts.append((card.moves, end))
            elif card.moves and (penalty.noisy or card.action == "run"):
                parts.append((card.action == "run", tile_of[end]))
        return tuple(parts) or QUIET

    def guard_card(
        self, key: str, aims: Collection[int], reactions: Reactions | None
    ) -> list[tuple[list[int], Outcome]]:
        """The card's aims, in groups that come to the same."""
        effect, here = self._pack.card[key].effect, self._me.hex
        if not aims:
            idle = not self._me.carrying and not effect.prolongs_chase
            return [([], self._outcome(Play(key), QUIET if idle else key, here))]
        if effect.places_marker:
            return [([aim], self._outcome(Play(key, aim), key, aim)) for aim in aims]
        kinds = self._on_guards(aims) if reactions is None else self._on_hexes(aims, reactions)
        groups: defaultdict[Hashable, list[int]] = defaultdict(list)
        for aim, kind in zip(aims, kinds, strict=True):
            groups[(key, kind) if kind else QUIET].append(aim)
        return [
            (alike, self._outcome(Play(key, alike[0]), disturbance, here))
            for disturbance, alike in groups.items()
        ]

    def _on_guards(self, numbers: Collection[int]) -> Iterator[tuple[Hashable, ...]]:
        # A Distracted guard rolls a die in the Resource Phase, and could then face any way.
        rolls = self._stage.known.phase == PHASES
        for number in numbers:
            yield (number,) if rolls or number in self._concerned else ()

    def _on_hexes(
        self, aims: Collection[Hex], reactions: Reactions
    ) -> Iterator[tuple[Hashable, ...]]:
        every_look = {looks for reacting in reactions.values() for looks in reacting.values()}
        telling = {looks for looks in every_look if self._covers(looks)}
        for aim in aims:
            kind: tuple[Hashable, ...] = (aim,) if aim in self._stakes else ()
            for number, looks in reactions[aim].items() if aim in reactions else ():
                if looks in telling or number in self._concerned:
                    kind += (number, looks in telling and looks)
            yield kind

    @cached_property
    def _stakes(self) -> set[Hex]:
        """Only the sight of the thief or of a marker can change what a guard does."""
        return {self._me.hex, *(marker.hex for marker in self._watch.markers if marker)}

    @cached_property
    def _concerned(self) -> set[int]:
        """The guards who might come to see one of those on their rounds, if they were Alert."""
        known, guards, tile_of = self._stage.known, self._watch.guards, self._keep.tile_of
        forecast = Forecast(self._keep, self._watch, known.phase, known.first)
        forecast.advance()
        return {
            number
            for number, (now, then) in enumerate(zip(guards, forecast.watch.guards, strict=True))
            if now.status in ("distracted", *HUNTING)
            or then.status in HUNTING
            or (self._me.carrying and tile_of[then.hex] == tile_of[self._me.hex])
            or self._covers(frozenset({(now.hex, now.facing), (then.hex, then.facing)}))
        }

    def _covers(self, looks: Looks) -> bool:
        stakes = self._stakes
        return any(
            origin in stakes or not stakes.isdisjoint(self._keep.sight(origin, facing, "arc"))
            for origin, facing in looks
        )

    def _outcome(
        self, play: Play, disturbance: Hashable, spot: Hex, posture: Hashable = None
    ) -> Outcome:
        """Plays with an equal `disturbance` differ only at the `spot` of a thief or a decoy."""
        usual = self._unnoticed.get(disturbance)
        if usual and spot not in usual.watched:
            return usual
        if not (outcome := self._tried.get(key := (disturbance, spot, posture))):
            outcome = self._tried[key] = self._stage.rehearse(play)
            if spot not in outcome.watched:
                self._unnoticed[disturbance] = outcome
        return outcome
