"""One view as the bot reads it: how the race stands, and its best way on."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from msgspec import convert

from app.engine import Bot
from app.games.black_keep.bot.beam import CARRYING, EMPTY_HANDED, SLOWED, Kit, Route
from app.games.black_keep.bot.danger import Moment, Outlook, vault_ambushes
from app.games.black_keep.bot.memory import Memory
from app.games.black_keep.bot.plays import STAY, bits_of
from app.games.black_keep.bot.routes import Routes
from app.games.black_keep.bot.tempers import LEANINGS
from app.games.black_keep.bot.weapons import Weapon, is_weapon
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.guards import PHASES, Watch
from app.games.black_keep.pack.effects import Effect, Use
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import KeepOptions, Placement, Play, keep_from
from app.games.black_keep.tracks import Errand
from app.games.black_keep.verbs.guard_cards import LiftPenalty, OnGuards, PickLocks, SilenceRun
from app.games.black_keep.view import Rival, SeatView

HORIZON = 6
WIDTH = 14
NARROW = 4
"""The routes that a search keeps at each phase, and the fewest that will do."""
DARING = 0.08
"""The caution of a bot that is losing the race, and so has little else to lose."""
RACE_IS_ON = 14
"""The steps that a leading rival has left when the bot starts to dare."""
NECK_AND_NECK = 2
"""The steps between two thieves whose race is close."""
FAR_BEHIND = 3
"""In steps."""
PATIENT_TURNS = 8


class Runner(NamedTuple):
    seat: int
    to_go: int
    likeliest: Hex
    odds: dict[Hex, float]


def errand_of(thief: Rival) -> Errand:
    assert thief.entry is not None
    assert thief.exit is not None
    return Errand(thief.entry, thief.exit, thief.carrying)


class Planner:
    horizon = HORIZON

    def __init__(
        self, bot: Bot[SeatView, KeepPack, KeepOptions], view: SeatView, memory: Memory
    ) -> None:
        self.seat, self.pack, self.memory = bot.seat, bot.pack, memory
        self.leaning, self._time_gone = LEANINGS[bot.temper], bot.budget.start()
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
        for seat, track in self.memory.tracks.items():
            if not (rival := self.public.thieves[seat]).caught:
                odds = track.odds(self.keep, errand := errand_of(rival), in_sight)
                likeliest = max(odds, key=odds.__getitem__)
                rivals.append(
                    Runner(seat, errand.steps_left(self.keep, likeliest), likeliest, odds)
                )
        return rivals

    @cached_property
    def leader(self) -> Runner | None:
        """The rival who seems nearest to winning, unless the bot is nearer."""
        ahead = (rival for rival in self.rivals if rival.to_go <= self.to_go)
        return min(ahead, key=lambda rival: rival.to_go, default=None)

    @cached_property
    def lead(self) -> int:
        """The steps by which the bot is ahead of every rival."""
        return min((rival.to_go - self.to_go for rival in self.rivals), default=0)

    def weapons_of(self, rivals: Iterable[Runner]) -> list[Weapon]:
        """What they are known to hold that could rouse a guard."""
        cards = dict.fromkeys(card for rival in rivals for card in self.memory.held[rival.seat])
        return [effect for card in cards if is_weapon(effect := self.pack.card[card].effect)]

    @cached_property
    def stalkers(self) -> list[Runner]:
        """The rivals who are so far behind that an ambush is their best hope."""
        return [rival for rival in self.rivals if rival.to_go - self.to_go >= FAR_BEHIND]

    @cached_property
    def threats(self) -> list[Weapon]:
        return self.weapons_of(self.stalkers)

    @property
    def quarry(self) -> Runner | None:
        """Whom to ambush: a rival that it has a grudge against, the leader, or an armed stalker."""
        foes = [rival for rival in self.rivals if self.ill_will(rival) > 1]
        armed = [rival for rival in self.stalkers if self.weapons_of([rival])]
        return next(filter(None, [*foes, self.leader, *armed]), None)

    def ill_will(self, rival: Runner) -> float:
        wronged = rival.seat == self.memory.grudge(self.private.trail)
        return self.leaning.spite if wronged else self.leaning.malice

    @property
    def out_of_time(self) -> bool:
        return self._time_gone() >= 1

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
        return self.pack.card[play.card].effect if play and play.card else None

    def outlook(self, play: Play | None = None) -> Outlook:
        """The guards when the cards are next resolved, after a Guard card if one is given."""
        outlook = Outlook(self.keep, self.watch, self.public.phase, self.public.first)
        if not self.public.phase:
            outlook.advance()
        if play and isinstance(effect := self.effect_of(play), OnGuards):
            effect.influence(outlook, Use(self.seat, play.card, play.aim or 0))
        return outlook

    def moments(self, play: Play | None = None, count: int = HORIZON) -> list[Moment]:
        return self.outlook(play).moments(count)

    @cached_property
    def undisturbed(self) -> list[Moment]:
        return self.moments()

    def route(self, start: Hex, first: Play | None = None) -> Route:
        """The best way on from a hex with Thief cards, after a Guard card if one is given."""
        stirs = isinstance(self.effect_of(first), OnGuards)
        return self._search(start, first, self.moments(first) if stirs else self.undisturbed, WIDTH)

    @cached_property
    def plain(self) -> Route:
        return self.route(self.here)

    @cached_property
    def needed(self) -> list[str]:
        """The cards that it means to play before its next Rest."""
        planned = [play.card for play in self.plain.plays] + ["rest"]
        return planned[: planned.index("rest")]

    def after(self, play: Play) -> Route:
        if play not in self._after:
            self._after[play] = self.route(self.here, play)
        return self._after[play]

    @property
    def after_a_pause(self) -> Route:
        """The best way on after a Guard card that does nothing."""
        return self.after(STAY)

    @cached_property
    def unopposed(self) -> Route:
        """The way that the bot would take if there were no guards."""
        nobody = Outlook(self.keep, Watch([], []), self.public.phase or 1, self.public.first)
        return self._search(self.here, None, nobody.moments(HORIZON), NARROW)

    @property
    def spent(self) -> int:
        return bits_of(self.me.spent)

    @property
    def load(self) -> int:
        return SLOWED if self.me.slowed else CARRYING if self.me.carrying else EMPTY_HANDED

    def kit(self, start: Hex, first: Play | None) -> Kit:
        me, effect = self.me, self.effect_of(first)
        assert me.exit is not None
        lifted = me.unburdened or isinstance(effect, LiftPenalty)
        return Kit(
            me.exit,
            self.pack.treasure[self.private.treasure].penalty,
            lifted_for=PHASES + 1 - (self.public.phase or 1) if lifted else 0,
            unlocked=self.keep.tile_of[start]
            if isinstance(effect, PickLocks)
            else self.private.unlocked,
            silent_at=1 if isinstance(effect, SilenceRun) else 0 if me.silent else None,
        )

    def _search(self, start: Hex, first: Play | None, moments: list[Moment], width: int) -> Route:
        kit, spent = self.kit(start, first), self.spent
        routes = Routes(
            self.keep,
            kit,
            self.horizon,
            width,
            self.leaning.pocket,
            moments,
            self.caution,
            self.ambushes,
            self.threats,
        )
        return routes.best((start, self.load, 0), spent, stay_first=first is not None)
