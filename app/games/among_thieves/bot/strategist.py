"""The hard bot. It works out who is tempted, and searches every way in which the discs can fall.

When a heist may end the game and the choice is close, it plays that heist out under the real
rules, in many deals of the cards that it has not seen.
"""

from collections.abc import Callable, Collection
from functools import cache
from itertools import combinations
from math import prod
from statistics import fmean

from app.engine import Choice, Event, Options, Reply, Rng, Setup
from app.engine.playout import Playout
from app.engine.search import Search
from app.games.among_thieves.bot import haggler
from app.games.among_thieves.bot.chances import Standings, chances, logistic
from app.games.among_thieves.bot.haggler import Bidding
from app.games.among_thieves.bot.outlook import Outlook, temptation
from app.games.among_thieves.bot.sampler import Guesswork
from app.games.among_thieves.bot.schemer import Schemer, going_rate
from app.games.among_thieves.bot.thief import Plan
from app.games.among_thieves.pack.model import AmongThievesPack
from app.games.among_thieves.play.planning import ChooseTeam
from app.games.among_thieves.state import State
from app.games.among_thieves.view import DeckView, SeatView

READS_MINDS = 0.8
"""How far it goes by what a seat has to gain, and not by that seat's record."""
UNLIKELY = 0.01
CLOSE = 0.1
"""Two chances are close if they differ by less than this share of their sum."""
TEMPER_COUNTS = 0.2
"""It leans as a normal bot does, but less."""
USUAL_GRUDGE = 0.25
"""What it takes a Heistmaster's `Leaning.grudge` to be, since it does not know their temper."""


class Strategist(Schemer):
    def __init__(
        self, seat: int, setup: Setup[AmongThievesPack, Options], rng: Rng, sampler: Guesswork
    ) -> None:
        super().__init__(seat, setup, rng)
        self._sampler = sampler
        self.ledger = sampler.ledger

    def observe(self, event: Event) -> None:
        self._sampler.observe(event)

    def plan(self, view: SeatView) -> Plan:
        outlook, heistmaster = self.outlook(view), view.public.heist.heistmaster
        if heistmaster == self.seat:
            # A price that is no higher than the offers would only cost it the choice of team.
            bids = haggler.bids(view, haggling) if (haggling := view.public.haggling) else {}
            price = round(going_rate(outlook))
            price *= price > max(bids.values(), default=0)
            is_pair = outlook.usual_size == outlook.team_size == 2
            tries_each = is_pair and not outlook.terms.heistmaster_home
            welcome = self._partners(view, outlook) if tries_each else self.welcome(outlook)
            return Plan(price=price, welcome=welcome, swears=True)
        if not view.public.haggling:
            return Plan(swears=True)
        keenness = (1.4 - 0.1 * outlook.usual_size) * self.faith_in(heistmaster)
        worth = keenness * self._worth_of_a_place(view, outlook)
        limit = round(max(0, min(worth, outlook.takings)))
        if outlook.usual_size > 2:
            return Plan(Bidding(limit, opening=round(0.45 * limit)), swears=True)
        # All are after one place, and the highest offer alone does not get it.
        limit = round(1.3 * limit)
        favor = self.favor(outlook, heistmaster, USUAL_GRUDGE, whims=[0] * self.players)
        opening = round(0.6 * min(limit, going_rate(outlook)))
        return Plan(Bidding(limit, opening, favor=favor), swears=True)

    def _partners(self, view: SeatView, outlook: Outlook) -> list[float]:
        """Its chance of winning with each rival as its only partner, turned into ISK of a bribe."""
        deck, bribe = max(view.public.decks, key=lambda d: d.isk), max(1, going_rate(outlook))
        free = outlook.paying(self.seat, deck.isk)
        worths, gains = [0.0] * self.players, []
        for rival in (seat for seat in range(self.players) if seat != self.seat):
            paid = free.paying(rival, -bribe).paying(self.seat, bribe)
            unpaid, worths[rival] = (
                max(self._foresee(one, deck.key, (self.seat, rival))[0]) for one in (free, paid)
            )
            gains.append(worths[rival] - unpaid)
        return [bribe * worth / max(fmean(gains), 1e-6) for worth in worths]

    def _worth_of_a_place(self, view: SeatView, outlook: Outlook) -> float:
        """The bribe at which it would as soon stay at home, and see a rival go."""
        heistmaster, now = view.public.heist.heistmaster, outlook.now()
        rivals = [seat for seat in range(self.players) if seat not in (self.seat, heistmaster)]
        rivals.sort(key=lambda seat: now[seat] - self.ledger.trust(seat))
        likely = [heistmaster] * (not outlook.terms.heistmaster_home) + rivals
        if len(likely) < outlook.team_size:
            return 0  # The team cannot be made without it.
        without, deck = likely[: outlook.team_size], max(view.public.decks, key=lambda d: d.isk)
        team, bribe = [*without[:-1], self.seat], max(1, outlook.takings / 2)
        free = outlook.paying(heistmaster, deck.isk)
        paid = free.paying(self.seat, -bribe).paying(heistmaster, bribe)
        at_home = max(self._foresee(free, deck.key, without)[0])
        going, paying = (max(self._foresee(one, deck.key, team)[0]) for one in (free, paid))
        return bribe * (going - at_home) / max(going - paying, 1e-6)

    def target(self, view: SeatView) -> str:
        outlook, team = self.outlook(view), view.public.heist.team

        def appeal(deck: DeckView) -> float:
            return max(self._foresee(outlook.paying(self.seat, deck.isk), deck.key, team)[0])

        return max(view.public.decks, key=appeal).key

    def betrays(self, view: SeatView) -> bool:
        outlook, heist = self.outlook(view), view.public.heist
        assert heist.corporation
        (sharing, betraying), odds = self._foresee(outlook, heist.corporation, heist.team)
        edge = (betraying - sharing) / (betraying + sharing)
        nerve = 0.03 * (outlook.usual_size - 2)  # In a large team, the next chance may never come.
        betrays = edge + nerve + TEMPER_COUNTS * self.lean(view) > 0
        if abs(edge) > CLOSE or outlook.chance_of_ending(heist.corporation) < 0.5:
            return betrays
        discs = ["dishonorable", "honorable"][:: 1 if betrays else -1]
        search = LastHeist(self, self._sampler, view, odds)
        best = search.best([Reply(view.awaited[0], disc=disc) for disc in discs])
        return "dishonorable" in best.answer["disc"]

    def _foresee(
        self, outlook: Outlook, target: str, team: Collection[int]
    ) -> tuple[tuple[float, float], dict[int, float]]:
        """Its chance of winning if it shares and if it betrays, and each mate's of betraying."""
        after: Callable[[tuple[int, ...]], list[float]]
        after = cache(lambda traitors: outlook.after(target, team, traitors))
        odds = {}
        for mate in (seat for seat in team if seat != self.seat):
            urge = temptation(after(())[mate], after((mate,))[mate], outlook.usual_size)
            record = 1 - self.ledger.trust(mate)
            odds[mate] = READS_MINDS * logistic(urge / 0.05) + (1 - READS_MINDS) * record
        own = (self.seat,) if self.seat in team else ()
        sharing = betraying = weighed = 0.0
        for traitors in (some for n in range(len(odds) + 1) for some in combinations(odds, n)):
            likely = prod(odds[mate] if mate in traitors else 1 - odds[mate] for mate in odds)
            if likely > UNLIKELY / len(odds):
                sharing += likely * after(traitors)[self.seat]
                betraying += likely * after(traitors + own)[self.seat]
                weighed += likely
        return (sharing / weighed, betraying / weighed), odds


class LastHeist(Search[SeatView, State, AmongThievesPack, Options]):
    """The discs of a heist that may be the last, with its real cards, events and ending."""

    playouts = 200
    horizon = (ChooseTeam,)

    def __init__(
        self, bot: Strategist, sampler: Guesswork, view: SeatView, odds: dict[int, float]
    ) -> None:
        super().__init__(bot, sampler, view)
        self._odds, self._outlook = odds, bot.outlook(view)

    def policy(self, game: Playout[State, AmongThievesPack, Options], seat: int) -> Choice:
        disc = "dishonorable" if game.rng.chance(self._odds[seat]) else "honorable"
        return Choice(seat, "choose_disc", "", {"disc": [disc]})

    def worth(self, game: Playout[State, AmongThievesPack, Options]) -> float:
        if game.result:
            return super().worth(game)
        players, cards = game.state.players, game.pack.card
        standings = Standings(
            [player.isk for player in players],
            [player.honor + sum(cards[key].honor for key in player.stash) for player in players],
            [len(player.stash) for player in players],
        )
        piles = [
            pile.after(0, pile.size - len(game.state.decks[key].cards))[1]
            for key, pile in self._outlook.piles.items()
        ]
        return chances(standings, piles, self._outlook.usual_size)[self.bot.seat]
