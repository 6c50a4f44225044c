"""A bot that plans a route round the guards, and sets them on a rival who is getting ahead."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import convert

from app.engine import Bot, Event, Prompt, Reply, Rng, Setup
from app.games.black_keep.bot.danger import Outlook, vault_ambushes
from app.games.black_keep.bot.routes import CARRYING, EMPTY_HANDED, HORIZON, SLOWED, Route, Search
from app.games.black_keep.geometry.hexes import VAULT_HEX, Hex, distance
from app.games.black_keep.guards import Watch
from app.games.black_keep.pack.effects import Effect, Use
from app.games.black_keep.pack.model import KeepPack
from app.games.black_keep.state import KeepOptions, Placement, Play, keep_from
from app.games.black_keep.tracks import Errand, Track
from app.games.black_keep.verbs.guard_cards import (
    Decoy,
    Douse,
    LiftPenalty,
    MakeNoise,
    OnGuards,
    PickLocks,
    ProlongChase,
    SendGuard,
    SetStatus,
    SilenceRun,
)
from app.games.black_keep.view import Rival, SeatView

CARDS_WANTED = 3
WORTH = {
    "send_guard": 5,
    "make_noise": 3,
    "douse": 3,
    "set_status": 2,
    "lift_penalty": 2,
    "decoy": 1,
    "silence_run": 1,
}
KEEP_A_CARD = 0.5
"""The phases that a Guard card must save to be worth playing."""
AMBUSH = 12.0
"""The phases that the bot would give to have a winning rival spotted for certain."""
DARING = 0.08
"""The caution of a bot that is losing the race, and so has little else to lose."""
RACE_IS_ON = 14
"""The steps that a leading rival has left when the bot starts to dare."""
PATIENT_TURNS = 8


def errand_of(thief: Rival) -> Errand:
    assert thief.entry is not None
    assert thief.exit is not None
    return Errand(thief.entry, thief.exit, thief.carrying)


class Leader(NamedTuple):
    to_go: int
    likeliest: Hex
    odds: dict[Hex, float]


class Burglar(Bot[SeatView, KeepPack, KeepOptions]):
    def __init__(self, seat: int, setup: Setup[KeepPack, KeepOptions], rng: Rng) -> None:
        super().__init__(seat, setup, rng)
        self.tracks = {other: Track() for other in range(self.players) if other != seat}

    def observe(self, event: Event) -> None:
        """Reads only facts that these events have always had, so old games are followed too."""
        match event:
            case {"kind": "reveal", "cards": cards}:
                self.tracks = {
                    seat: track.after(cards[seat]) for seat, track in self.tracks.items()
                }
            case {"kind": "rest" | "treasure" | "exposed" | "spotted", "seat": seat, "hex": place}:
                if seat in self.tracks:
                    self.tracks[seat] = Track(place)

    def choose(self, view: SeatView) -> Reply:
        first = view.awaited[0]
        match first.kind:
            case "lay_vault" | "lay_tile":
                return Reply(first, **first.at_random(self.rng))
            case "choose_ways":
                return _Planner(self, view).choose_ways()
            case "slip_in":
                return _Planner(self, view).slip_in(first)
            case "buy" | "buy_blind":
                return _Planner(self, view).shop()
            case "play_card":
                return _Planner(self, view).play()
            case _:
                raise RuntimeError(f"The bot has no plan for a prompt of kind '{first.kind}'.")


class _Planner:
    """Works out one decision from one view."""

    def __init__(self, bot: Burglar, view: SeatView) -> None:
        self.bot, self.view, self.public = bot, view, view.public
        self.me = view.public.thieves[bot.seat]
        layout = convert(view.public.layout, list[Placement], from_attributes=True)
        self.keep = keep_from(bot, bot.pack, layout)
        self.watch = convert(view.public.watch, Watch, from_attributes=True)

    @property
    def here(self) -> Hex:
        return self.view.private.trail[-1]

    @cached_property
    def leader(self) -> Leader | None:
        """The rival who seems nearest to winning, unless the bot is nearer."""
        if not self.public.turn:
            return None
        in_sight = {place for gaze in self.public.gazes for place in gaze.sees}
        rivals = []
        for seat, track in self.bot.tracks.items():
            if not (rival := self.public.thieves[seat]).caught:
                odds = track.odds(self.keep, errand := errand_of(rival), in_sight)
                likeliest = max(odds, key=odds.__getitem__)
                rivals.append(Leader(errand.steps_left(self.keep, likeliest), likeliest, odds))
        mine = errand_of(self.me).steps_left(self.keep, self.here)
        ahead = (rival for rival in rivals if rival.to_go <= mine)
        return min(ahead, key=lambda rival: rival.to_go, default=None)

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
        return self.bot.pack.card[play.card].effect if play else None

    def outlook(self, play: Play | None = None) -> Outlook:
        """The guards' coming moves, after playing a Guard card if one is given."""
        outlook = Outlook(self.keep, self.watch, self.public.phase, self.public.first)
        if not self.public.phase:
            outlook.advance()
        if play and isinstance(effect := self.effect_of(play), OnGuards):
            effect.influence(outlook, Use(self.bot.seat, play.card, play.aim or 0))
        return outlook

    def route(self, start: Hex, play: Play | None = None) -> Route:
        """The best way on from a hex, after playing a Guard card if one is given."""
        me, private, effect = self.me, self.view.private, self.effect_of(play)
        assert me.exit is not None
        search = Search(
            self.keep,
            self.outlook(play).moments(HORIZON),
            me.exit,
            self.bot.pack.treasure[private.treasure].penalty,
            unburdened=me.unburdened or isinstance(effect, LiftPenalty),
            unlocked=self.keep.tile_of[start]
            if isinstance(effect, PickLocks)
            else private.unlocked,
            silent_at=1 if isinstance(effect, SilenceRun) else 0 if me.silent else None,
            caution=self.caution,
            ambushes=self.ambushes,
        )
        load = SLOWED if me.slowed else CARRYING if me.carrying else EMPTY_HANDED
        return search.best(start, me.spent, load, stay_first=effect is not None)

    def choose_ways(self) -> Reply:
        steps, outside = self.keep.thief_steps(VAULT_HEX), self.keep.outside

        def length(way: tuple[Prompt, str]) -> float:
            tiles = int(way[0].subject), int(way[1])
            walk = sum(min(steps[door] for door in outside[tile]) for tile in tiles)
            return walk + 3 * self.bot.rng.fraction()

        ways = [(prompt, out) for prompt in self.view.awaited for out in prompt.values("exit")]
        prompt, way_out = min(ways, key=length)
        return Reply(prompt, exit=way_out)

    def slip_in(self, prompt: Prompt) -> Reply:
        doors = self.bot.rng.shuffled(prompt.values("aim"))
        return Reply(prompt, aim=min(doors, key=lambda door: self.route(int(door)).score))

    def shop(self) -> Reply:
        """Buy only with coins that the route has no use for before its next Rest."""
        *wares, done = self.view.awaited
        cards, held = self.bot.pack.card, self.view.private.guard_cards
        worth = {
            prompt.subject: WORTH.get(cards[prompt.subject].effect.verb, 0)
            for prompt in wares
            if prompt.kind == "buy" and prompt.subject not in held
        }
        if len(held) >= CARDS_WANTED or not any(worth.values()):
            return Reply(done)
        planned = [play.card for play in self.route(self.here).plays] + ["rest"]
        needed = planned[: planned.index("rest")]
        spare = [coin for coin in wares[0].values("coins") if coin not in needed]
        for prompt in sorted(wares, key=lambda ware: -worth.get(ware.subject, 0)):
            if worth.get(prompt.subject) and (cost := cards[prompt.subject].cost) <= len(spare):
                return Reply(prompt, coins=spare[:cost])
        return Reply(done)

    def play(self) -> Reply:
        prompts = {prompt.subject: prompt for prompt in self.view.awaited}
        plain = self.route(self.here)
        score, choice = plain.score, plain.plays[0]
        for key in dict.fromkeys(self.view.private.guard_cards):
            effect = self.bot.pack.card[key].effect
            for aim, gain in self._uses(prompts[key], effect, plain):
                tried = self.route(self.here, Play(key, aim)).score + KEEP_A_CARD - gain
                if tried < score:
                    score, choice = tried, Play(key, aim)
        prompt = prompts[choice.card]
        if prompt.fields and str(choice.aim) in prompt.values("aim"):
            return Reply(prompt, aim=str(choice.aim))
        return Reply(prompt, **prompt.at_random(self.bot.rng))

    def _uses(
        self, prompt: Prompt, effect: Effect, plain: Route
    ) -> Iterator[tuple[int | None, float]]:
        """The few aims that are worth a search, each with what it would cost the rivals."""
        if isinstance(effect, ProlongChase):
            markers = [self.watch.markers[seat] for seat in self.bot.tracks]
            if any(marker and marker.why == "seen" for marker in markers):
                yield None, AMBUSH / 6
        elif not effect.aim and (
            self.me.carrying if isinstance(effect, LiftPenalty) else plain.risk
        ):
            yield None, 0.0
        if not prompt.fields:
            return
        aims, guards = [int(aim) for aim in prompt.values("aim")], self.watch.guards
        if isinstance(effect, SetStatus) and effect.to != "alert":
            nearest = min(aims, key=lambda number: distance(guards[number].hex, self.here))
            if distance(guards[nearest].hex, self.here) <= 4:
                yield nearest, 0.0
        elif isinstance(effect, Douse) and plain.risk:
            yield self.here, 0.0
        elif isinstance(effect, Decoy) and plain.risk:
            yield max(aims, key=lambda place: distance(place, self.here)), 0.0
        elif isinstance(effect, SetStatus | MakeNoise | SendGuard):
            yield from self._ambush(prompt.subject, effect, aims)

    def _ambush(self, card: str, effect: Effect, aims: list[int]) -> Iterator[tuple[int, float]]:
        if not self.leader:
            return
        (to_go, likeliest, odds), guards = self.leader, self.watch.guards
        aim = likeliest
        if effect.aim == "guard":
            aim = min(aims, key=lambda number: distance(guards[number].hex, likeliest))

        def exposure(outlook: Outlook) -> float:
            moments = outlook.moments(2)
            return sum(p for at, p in odds.items() if any(at in m.watchers for m in moments))

        if (gain := exposure(self.outlook(Play(card, aim))) - exposure(self.outlook())) > 0:
            yield aim, gain * AMBUSH / max(1, to_go / 6)
