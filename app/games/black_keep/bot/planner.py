"""One view as the bot reads it: how the race stands, and its best way on."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from msgspec import convert

from app.engine import Bot
from app.games.black_keep.bot.danger import Moment, Outlook, vault_ambushes
from app.games.black_keep.bot.routes import CARRYING, EMPTY_HANDED, HORIZON, SLOWED, Route, Search
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.guards import Watch
from app.games.black_keep.pack.effects import Effect, Use
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import KeepOptions, Placement, Play, keep_from
from app.games.black_keep.tracks import Errand, Track
from app.games.black_keep.verbs.guard_cards import LiftPenalty, OnGuards, PickLocks, SilenceRun
from app.games.black_keep.view import Rival, SeatView

DARING = 0.08
"""The caution of a bot that is losing the race, and so has little else to lose."""
RACE_IS_ON = 14
"""The steps that a leading rival has left when the bot starts to dare."""
NECK_AND_NECK = 2
"""The steps between two thieves whose race is close."""
PATIENT_TURNS = 8


class Runner(NamedTuple):
    to_go: int
    likeliest: Hex
    odds: dict[Hex, float]


def errand_of(thief: Rival) -> Errand:
    assert thief.entry is not None
    assert thief.exit is not None
    return Errand(thief.entry, thief.exit, thief.carrying)


class Planner:
    def __init__(
        self, bot: Bot[SeatView, KeepPack, KeepOptions], view: SeatView, tracks: dict[int, Track]
    ) -> None:
        self.seat, self.pack, self.tracks = bot.seat, bot.pack, tracks
        self.public, self.private = view.public, view.private
        self.me = view.public.thieves[bot.seat]
        layout = convert(view.public.layout, list[Placement], from_attributes=True)
        self.keep = keep_from(bot, bot.pack, layout)
        self.watch = convert(view.public.watch, Watch, from_attributes=True)
        self._after: dict[Play, Route] = {}

    @property
    def here(self) -> Hex:
        return self.private.trail[-1]

    @cached_property
    def to_go(self) -> int:
        return errand_of(self.me).steps_left(self.keep, self.here)

    @cached_property
    def rivals(self) -> list[Runner]:
        if not self.public.turn:
            return []
        in_sight = {place for gaze in self.public.gazes for place in gaze.sees}
        rivals = []
        for seat, track in self.tracks.items():
            if not (rival := self.public.thieves[seat]).caught:
                odds = track.odds(self.keep, errand := errand_of(rival), in_sight)
                likeliest = max(odds, key=odds.__getitem__)
                rivals.append(Runner(errand.steps_left(self.keep, likeliest), likeliest, odds))
        return rivals

    @cached_property
    def leader(self) -> Runner | None:
        """The rival who seems nearest to winning, unless the bot is nearer."""
        ahead = (rival for rival in self.rivals if rival.to_go <= self.to_go)
        return min(ahead, key=lambda rival: rival.to_go, default=None)

    @property
    def has_time(self) -> bool:
        """No rival is so nearly level with the bot that a phase could decide between them."""
        return all(abs(rival.to_go - self.to_go) > NECK_AND_NECK for rival in self.rivals)

    @cached_property
    def caution(self) -> float:
        """How much a sighting counts. It falls with time, or a watched way would stop the bot."""
        if self.leader and self.leader.to_go <= RACE_IS_ON:
            return DARING
        return 0.6 ** max(0, self.public.turn - PATIENT_TURNS)

    @cached_property
    def ambushes(self) -> Counter[Hex]:
        return Counter() if self.watch.vault_is_guarded else vault_ambushes(self.keep)

    def effect_of(self, play: Play | None) -> Effect | None:
        return self.pack.card[play.card].effect if play else None

    def moments(self, play: Play | None = None, count: int = HORIZON) -> list[Moment]:
        """The guards' coming moves, after playing a Guard card if one is given."""
        outlook = Outlook(self.keep, self.watch, self.public.phase, self.public.first)
        if not self.public.phase:
            outlook.advance()
        if play and isinstance(effect := self.effect_of(play), OnGuards):
            effect.influence(outlook, Use(self.seat, play.card, play.aim or 0))
        return outlook.moments(count)

    @cached_property
    def undisturbed(self) -> list[Moment]:
        return self.moments()

    def route(self, start: Hex) -> Route:
        """The best way on from a hex, with Thief cards alone."""
        return self._search(start, self.undisturbed, None, stay_first=False)

    def after(self, play: Play) -> Route:
        """The best way on after a Guard card."""
        if play not in self._after:
            effect = self.effect_of(play)
            moments = self.moments(play) if isinstance(effect, OnGuards) else self.undisturbed
            self._after[play] = self._search(self.here, moments, effect, stay_first=True)
        return self._after[play]

    @cached_property
    def plain(self) -> Route:
        return self.route(self.here)

    @cached_property
    def after_a_pause(self) -> Route:
        """The best way on after a Guard card that does nothing."""
        return self._search(self.here, self.undisturbed, None, stay_first=True)

    @cached_property
    def unopposed(self) -> Route:
        """The way that the bot would take if there were no guards."""
        nobody = Outlook(self.keep, Watch([], []), self.public.phase or 1, self.public.first)
        return self._search(self.here, nobody.moments(HORIZON), None, stay_first=False)

    def _search(
        self, start: Hex, moments: list[Moment], effect: Effect | None, *, stay_first: bool
    ) -> Route:
        me, private, picks = self.me, self.private, isinstance(effect, PickLocks)
        assert me.exit is not None
        search = Search(
            self.keep,
            moments,
            me.exit,
            self.pack.treasure[private.treasure].penalty,
            unburdened=me.unburdened or isinstance(effect, LiftPenalty),
            unlocked=self.keep.tile_of[start] if picks else private.unlocked,
            silent_at=1 if isinstance(effect, SilenceRun) else 0 if me.silent else None,
            caution=self.caution,
            ambushes=self.ambushes,
        )
        load = SLOWED if me.slowed else CARRYING if me.carrying else EMPTY_HANDED
        return search.best(start, me.spent, load, stay_first=stay_first)
