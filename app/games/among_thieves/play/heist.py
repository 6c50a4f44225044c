"""The heist itself: the discs, the payout's cards, their events, and the reward."""

from collections.abc import Iterable
from functools import cache
from typing import cast

from app.engine import Choice, Option, Pick, Prompt, SealedRound, Step, draw, say
from app.games.among_thieves.events import (
    CardStashed,
    CardsTurnedUp,
    DiscsRevealed,
    EventResolved,
    Fined,
    PayoutSum,
    Rewarded,
)
from app.games.among_thieves.outcomes import HonorMove, Payment
from app.games.among_thieves.play.bargaining import judge_promises_of_honor
from app.games.among_thieves.play.decks import target, turn_up
from app.games.among_thieves.state import Disc, Match, move_honor


class ChooseDiscs(SealedRound[Match]):
    apart = True
    pace = 1.5

    def seats(self, game: Match) -> list[int]:
        heist = game.state.heist
        return [seat for seat in game.clockwise(heist.heistmaster) if seat in heist.team]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        terms = game.state.heist.terms
        yield Prompt(
            "choose_disc",
            say("Share the loot, or betray the team"),
            [_discs(terms.multiplier, terms.honor_stake)],
            hint=say("Only honorable players turn up cards, so if all betray, there is no loot."),
        )

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        heist = game.state.heist
        heist.honorable = [seat for seat in choices if disc_of(choices[seat]) == "honorable"]
        heist.dishonorable = [seat for seat in choices if seat not in heist.honorable]
        revealed = DiscsRevealed(heist.honorable, heist.dishonorable, target(game), _stashers(game))
        game.announce(revealed, moment=bool(heist.dishonorable), dwell=4000)
        if heist.honorable:  # If all are dishonorable, nobody is betrayed.
            for seat in heist.dishonorable:
                game.state.players[seat].betrayals += 1
                game.count_betrayal(seat)
        judge_promises_of_honor(game)


@cache
def _discs(multiplier: int, honor_stake: int) -> Pick:
    terms = {"times": multiplier, "honor": honor_stake}
    share = say("If all share, all get the payout. If betrayed, you gain {honor} honor.", terms)
    betray = say("Take {times}× the payout and stash a card. Lose {honor} honor.", terms)
    options = [
        Option("honorable", say("Share (honorable)"), "disc:honorable", share),
        Option("dishonorable", say("Betray (dishonorable)"), "disc:dishonorable", betray),
    ]
    return Pick("disc", options)


def disc_of(choice: Choice) -> Disc:
    return cast(Disc, choice.one("disc"))


def _stashers(game: Match) -> list[int]:
    """The dishonorable draw first, while the deck lasts."""
    return game.state.heist.dishonorable[: len(game.state.decks[target(game)].cards)]


class DeterminePayout(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        for seat in _stashers(game):
            key = state.decks[target(game)].cards.pop()
            state.players[seat].stash.append(key)
            game.count_use(key, seat)
            game.tell([seat], CardStashed(seat, key))
        if turned := turn_up(game, state.heist.honorable):
            game.announce(CardsTurnedUp(state.heist.cards, turned))


class ResolveEvents(Step[Match]):
    def run(self, game: Match) -> None:
        # An event may add a card to the list, and that card's icon draws an event in its turn.
        for key in game.state.heist.cards:
            if game.pack.card[key].event:
                self._resolve_one(game, drawn_by=key)

    def _resolve_one(self, game: Match, drawn_by: str) -> None:
        state = game.state
        (key,) = draw(game.rng, state.events, state.spent_events)
        state.heist.events.append(key)
        state.spent_events.append(key)
        game.count_use(key)
        purses = [player.isk for player in state.players]
        outcomes = [effect.apply(game, key) for effect in game.pack.event[key].effects]
        payments = [payment for outcome in outcomes for payment in outcome.payments]
        isk = [sum(paid.amount for paid in payments if paid.seat == seat) for seat in game.seats]
        hit = sorted({seat for outcome in outcomes for seat in outcome.seats})
        state.heist.hits.append(hit)
        game.announce(EventResolved(key, isk, outcomes, drawn_by, hit))
        _tell_fines(game, key, payments, purses)


def _tell_fines(game: Match, card: str, payments: list[Payment], purses_before: list[int]) -> None:
    for seat, player in enumerate(game.state.players):
        amounts = [payment.amount for payment in payments if payment.seat == seat]
        if due := -sum(amount for amount in amounts if amount < 0):
            unpaid = player.isk - purses_before[seat] - sum(amounts)
            game.tell([seat], Fined(seat, card, due, due - unpaid))


class Reward(Step[Match]):
    def run(self, game: Match) -> None:
        heist, payout = game.state.heist, _add_up(game)
        heist.adjustment += payout.loyalty_bonus
        heist.payout, heist.reward = payout.cards + payout.bonus, payout.total
        paid = heist.dishonorable or heist.honorable
        for seat in paid:
            game.state.players[seat].isk += heist.reward
        moves = _settle_honor(game) if heist.dishonorable else []
        shown = payout if heist.honorable else None
        game.announce(Rewarded(paid, heist.reward, shown, moves, heist.terms.events))


def _add_up(game: Match) -> PayoutSum:
    heist = game.state.heist
    cards = sum(game.pack.card[key].isk for key in heist.cards)
    loyalty_bonus = 0 if heist.dishonorable else heist.terms.loyalty_bonus
    multiplier = heist.terms.multiplier if heist.dishonorable else 1
    bonus = max(-cards, heist.adjustment + loyalty_bonus)
    return PayoutSum(cards, bonus, loyalty_bonus, multiplier, (cards + bonus) * multiplier)


def _settle_honor(game: Match) -> list[HonorMove]:
    heist = game.state.heist
    stake = heist.terms.honor_stake
    return [move_honor(game, s, stake if s in heist.honorable else -stake) for s in heist.team]
