"""Bribes and promises. The ISK moves at once; nothing binds anybody."""

from collections.abc import Iterable

from app.engine import Anytime, Choice, Number, Pick, Prompt, named, say, seat_options
from app.games.among_thieves.events import (
    Bribed,
    Deal,
    HonorPromised,
    OfferWithdrawn,
    PlacePromised,
    PromiseBroken,
    PromiseKept,
)
from app.games.among_thieves.state import Bribe, Match, spare_places


class Bribing(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist, isk = game.state.heist, game.state.players[seat].isk
        if isk and heist.bargaining:
            yield Prompt(
                "bribe",
                say("Pay a bribe"),
                [
                    Pick("to", seat_options(game.others(seat)), label=say("Who gets it")),
                    Number("amount", 1, isk, label=say("ISK")),
                ],
                subject=str(heist.number),
                hint=say(
                    "{heistmaster} picks the team. Bribes are seen, not binding.",
                    heistmaster=named(heist.heistmaster),
                ),
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        # Whether the purse still covers an offer is a secret, so every bribe withdraws it.
        withdraw_offer(game, choice.seat)
        pay(game, choice.seat, payee := int(choice.one("to")), choice.number("amount"))
        game.confine(choice.seat, payee, game.state.heist.heistmaster)


def pay(game: Match, payer: int, payee: int, amount: int, deal: Deal | None = None) -> None:
    game.state.players[payer].isk -= amount
    game.state.players[payee].isk += amount
    bribes = game.state.heist.bribes
    # One running total a pair keeps the view small, however long they haggle.
    earlier = next((b for b in bribes if (b.payer, b.payee) == (payer, payee)), None)
    if earlier:
        earlier.amount += amount
    else:
        bribes.append(Bribe(payer, payee, amount))
    game.announce(Bribed(payer, payee, amount, deal), moment=True)


def withdraw_offer(game: Match, seat: int) -> None:
    if game.state.heist.offers.pop(seat, None):
        game.announce(OfferWithdrawn(seat))


class PromisingHonor(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = game.state.heist
        if seat not in heist.sworn and (seat in heist.team or not heist.team):
            hint = say("“I will be honorable” goes on record. The reveal shows whether you lied.")
            yield Prompt("promise", say("Promise honor"), subject=str(heist.number), hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        game.state.heist.sworn.append(choice.seat)
        game.announce(HonorPromised(choice.seat))
        game.confine(choice.seat)


class PromisingPlace(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = game.state.heist
        if seat != heist.heistmaster or heist.team:
            return
        if hopefuls := [other for other in game.others(seat) if other not in heist.promised_places]:
            yield Prompt(
                "promise_place",
                say("Promise a place"),
                [Pick("to", seat_options(hopefuls), label=say("To whom"))],
                subject=str(heist.number),
                hint=say("It goes on record, but you can still leave them at home."),
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        hopeful = int(choice.one("to"))
        promise_place(game, hopeful)
        game.announce(PlacePromised(choice.seat, hopeful))


def promise_place(game: Match, hopeful: int) -> None:
    """An asking price ends with the last spare place, so that it cannot oversell the team."""
    heist = game.state.heist
    if hopeful not in heist.promised_places:
        heist.promised_places.append(hopeful)
    if heist.price and len(heist.promised_places) >= spare_places(len(game.seats), heist.terms):
        heist.price = None
    else:
        game.confine(heist.heistmaster, hopeful)


def judge_promises_of_places(game: Match) -> None:
    heist = game.state.heist
    for hopeful in heist.promised_places:
        if hopeful in heist.team:
            game.announce(PromiseKept(heist.heistmaster, "place", hopeful))
        else:
            game.announce(PromiseBroken(heist.heistmaster, "place", hopeful), moment=True)


def judge_promises_of_honor(game: Match) -> None:
    heist = game.state.heist
    for seat in game.clockwise(heist.heistmaster):
        if seat in heist.team and seat in heist.sworn:
            verdict = PromiseKept if seat in heist.honorable else PromiseBroken
            game.announce(verdict(seat, "honor"), moment=True)
