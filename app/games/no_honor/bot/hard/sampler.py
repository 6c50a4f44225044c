"""Whole games that fit one seat's view, and all that it has heard."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec import convert
from msgspec.structs import asdict

from app.engine import Event, Pick, Playout, Rng, Ruleset, Sampler, Setup
from app.games.no_honor.bot.hard.memory import Memory
from app.games.no_honor.bot.hard.pending import pending_steps
from app.games.no_honor.bot.hard.unseen import Unseen
from app.games.no_honor.events.schemes import Play
from app.games.no_honor.pack.cards import Card
from app.games.no_honor.pack.model import NoHonorPack, deck_of
from app.games.no_honor.play.setup import UNUSED_OBJECTIVES, every_member
from app.games.no_honor.state import (
    MOST_OFFERS,
    Ally,
    Attempt,
    Deeds,
    Glimpse,
    Heist,
    HouseRules,
    Job,
    Member,
    Outcome,
    Player,
    Post,
    Roll,
    State,
    Trade,
    Turn,
)
from app.games.no_honor.view import Boss, PlayView, SeatView
from app.games.no_honor.view.heist import HeistView

T = TypeVar("T")

Imagined = Playout[State, NoHonorPack, HouseRules]


class Guesswork(Sampler[SeatView, State, NoHonorPack, HouseRules]):
    """It lays the table out as the view has it, and deals every unseen card afresh."""

    def __init__(
        self,
        rules: Ruleset[State, NoHonorPack, HouseRules],
        seat: int,
        setup: Setup[NoHonorPack, HouseRules],
    ) -> None:
        super().__init__(rules, seat, setup)
        self.memory = Memory(self.pack, seat, setup.players)

    def observe(self, event: Event) -> None:
        self.memory.observe(event)

    def sample(self, view: SeatView, rng: Rng) -> Imagined:
        table, unseen = view.public, Unseen(self.pack, self.seat, view, self.memory)
        (hands, schemes), (agendas, spare_agendas) = unseen.hands(rng), unseen.agendas(rng)
        players = list(map(player_of, table.bosses, hands, agendas))
        if glimpse := view.private.glimpse:
            players[self.seat].glimpse = _as(Glimpse, glimpse)
        objectives, spare_objectives = self._objectives(view, rng)
        guarding = [key for job in table.jobs for key in job.defenses]
        gone = [table.jailor, *guarding, *self.memory.old_defenses]
        won = [key for boss in table.bosses for key in boss.treasures]
        state = State(
            players,
            first=self.memory.starter if table.jobs else table.turn.seat,
            turn=self._turn(view),
            characters=[],
            novices=_as(list[Member], table.novices),
            schemes=rng.shuffled(schemes),
            defenses=rng.shuffled(_without(self.pack.defense, gone)),
            objectives=objectives,
            treasures=rng.shuffled(_without(self.pack.treasure, won)),
            set_aside=spare_agendas + spare_objectives,
            jobs=_as(list[Job], table.jobs),
            robbed=list(table.robbed),
            pool=_as(list[Member], table.pool),
            jail=_as(list[Member], table.jail),
            graveyard=_as(list[Member], table.graveyard),
            discards=table.discards.split(),  # The view does not set this turn's apart.
            old_defenses=list(self.memory.old_defenses),
            honor=table.honor,
            chain=list(map(self._play, table.chain)),
            queue=list(map(self._play, table.declared)),
            roll=_as(Roll, table.roll) if table.roll else None,
            heist=_heist(table.heist) if table.heist else None,
            outcome=self._outcome(view),
            trades=self._trades(view, rng),
        )
        in_sight = {member.id for member in state.members()}
        state.characters = rng.shuffled(m for m in every_member(self.pack) if m.id not in in_sight)
        return self.playout(state, pending_steps(state, view, self.memory), rng)

    def _objectives(self, view: SeatView, rng: Rng) -> tuple[list[str], list[str]]:
        """The deck, and those that are out of the game."""
        seen = [*view.public.robbed, *(job.card for job in view.public.jobs)]
        unseen, deck, spare = rng.shuffled(_without(self.pack.objective, seen)), [], []
        for stage, unused in reversed(UNUSED_OBJECTIVES.items()):
            stack = [key for key in unseen if self.pack.objective[key].stage == stage]
            spare += stack[:unused]
            deck += stack[unused:]
        return deck, spare

    def _turn(self, view: SeatView) -> Turn:
        """The view adds the offers up, and only the prompts tell whether this seat has any left."""
        shown = view.public.turn
        may_offer = view.prompt("exchange") or view.prompt("counter_offer")
        own = MOST_OFFERS if shown.offers >= MOST_OFFERS and not may_offer else 0
        offers = {self.seat: own, (self.seat + 1) % self.setup.players: shown.offers - own}
        return convert(asdict(shown) | {"offers": offers}, Turn)

    def _play(self, shown: PlayView) -> Play:
        facts = shown.seat, shown.use, shown.card, shown.member, shown.target
        plays = reversed(self.memory.plays)
        return next(p for p in plays if (p.seat, p.use, p.card, p.member, p.value) == facts)

    def _outcome(self, view: SeatView) -> Outcome | None:
        if not ((shown := view.public.outcome) and (settlement := self.memory.settlement)):
            return None
        before = {one.seat: one.stash - one.total for one in shown.ledger if one.stash is not None}
        stashes = [before.get(seat, boss.coins) for seat, boss in enumerate(view.public.bosses)]
        notes = self.memory.notes[: len(shown.notes)]
        return Outcome(shown.number, settlement, [*notes], _as(list[Attempt], shown.posts), stashes)

    def _trades(self, view: SeatView, rng: Rng) -> list[Trade]:
        trades = _as(list[Trade], view.public.offers)
        spare = [rng.shuffled(range(boss.cards)) for boss in view.public.bosses]
        spare[self.seat] = _places(reversed(view.private.giving))
        for trade in trades:
            for side in trade.offered, trade.asked:
                if trade.binds(side.seat):
                    trade.places[side.seat] = [spare[side.seat].pop() for _ in range(side.schemes)]
        if (accept := view.prompt("accept")) and accept.fields:
            # The form opens with the cards that this seat last offered.
            (cards,), trade = accept.fields, next(one for one in trades if not one.agreed)
            assert isinstance(cards, Pick)
            trade.places[self.seat] = _places(cards.start or ())
        return trades


def _as(kind: type[T], shown: Any) -> T:
    """A part of the state, from the part of a view that has the same fields."""
    return convert(shown, kind, from_attributes=True)


def _without(cards: Mapping[str, Card], gone: Iterable[str]) -> Iterable[str]:
    return (Counter(deck_of(cards)) - Counter(gone)).elements()


def _places(refs: Iterable[str]) -> list[int]:
    return [int(ref.removeprefix("hand:")) for ref in refs]


def player_of(boss: Boss, hand: list[str], agendas: list[str]) -> Player:
    crew, deeds = _as(list[Member], boss.crew), _as(Deeds, boss.deeds)
    return Player(boss.coins, agendas, crew, hand, list(boss.treasures), deeds)


def _heist(shown: HeistView) -> Heist:
    posts, allies = _as(list[Post], shown.posts), {a.seat: _as(Ally, a) for a in shown.allies}
    return Heist(shown.leader, shown.job, posts, shown.phase, list(shown.party), allies)
