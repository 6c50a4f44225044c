"""Offers for a place on the team, and the Heistmaster's asking price.

A deal is a bribe and the promise of a place, in one move. It binds no more than they do.
"""

from collections.abc import Iterable

from app.engine import Anytime, Choice, Number, Prompt, named, place_of, say
from app.games.among_thieves.events import Deal, OfferMade, PriceAsked, PriceWithdrawn
from app.games.among_thieves.play.bargaining import pay, promise_place, withdraw_offer
from app.games.among_thieves.state import Heist, Match

HIGHEST_PRICE = 99


class Offering(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist, isk = game.state.heist, game.state.players[seat].isk
        if isk and _seeks_a_place(heist, seat):
            yield Prompt(
                "offer",
                say("Change your offer") if seat in heist.offers else say("Make an offer"),
                [Number("amount", 1, isk, label=say("ISK for a place"))],
                subject=str(heist.number),
                hint=say(
                    "You pay only if {heistmaster} takes it, and may still be left at home.",
                    heistmaster=named(heist.heistmaster),
                ),
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        heist, seat, amount = game.state.heist, choice.seat, choice.number("amount")
        heist.offers[seat] = amount
        _reconsider(heist, seat)
        game.announce(OfferMade(seat, heist.heistmaster, amount))
        game.confine(seat, heist.heistmaster)


class Declining(Anytime[Match]):
    """The view shows who has no offer to make. The log is spared it."""

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = game.state.heist
        if seat in heist.offers:
            yield Prompt("no_offer", say("Withdraw"), subject=str(heist.number), instant=True)
        elif _is_undecided(heist, seat):
            yield Prompt("no_offer", say("No offer"), subject=str(heist.number), instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        withdraw_offer(game, choice.seat)
        game.state.heist.no_offer.append(choice.seat)
        game.confine(choice.seat, game.state.heist.heistmaster)


class TakingOffer(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = game.state.heist
        if seat != heist.heistmaster:
            return
        for bidder, amount in sorted(heist.offers.items()):
            yield Prompt(
                "take_offer",
                say("Take {amount} from {bidder}", amount=amount, bidder=named(bidder)),
                subject=f"{heist.number}.{bidder}.{amount}",
                hint=say("It promises them a place, but you can still leave them at home."),
                ref=place_of(bidder),
                instant=True,
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        _, bidder, amount = map(int, choice.subject.split("."))
        _sell_place(game, bidder, amount, "offer")


class AskingPrice(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = game.state.heist
        if seat != heist.heistmaster or not heist.bargaining:
            return
        yield Prompt(
            "ask_price",
            say("Change the price") if heist.price else say("Name a price"),
            [Number("amount", 1, HIGHEST_PRICE, label=say("ISK for a place"))],
            subject=str(heist.number),
            hint=say("Whoever pays it is promised a place. It stands until the team is full."),
        )

    def resolve(self, game: Match, choice: Choice) -> None:
        price = game.state.heist.price = choice.number("amount")
        game.announce(PriceAsked(choice.seat, price))


class WithdrawingPrice(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist = game.state.heist
        if seat == heist.heistmaster and heist.price:
            yield Prompt("no_price", say("Withdraw"), subject=str(heist.number), instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        game.state.heist.price = None
        game.announce(PriceWithdrawn(choice.seat))


class PayingPrice(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        heist, isk = game.state.heist, game.state.players[seat].isk
        if heist.price and heist.price <= isk and _seeks_a_place(heist, seat):
            terms = {"heistmaster": named(heist.heistmaster)}
            yield Prompt(
                "pay_price",
                say("Pay {heistmaster} {price}", terms, price=heist.price),
                subject=f"{heist.number}.{heist.price}",
                hint=say(
                    "{heistmaster} promises you a place, but need not keep the promise.", terms
                ),
                ref=place_of(heist.heistmaster),
                instant=True,
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        assert game.state.heist.price
        _sell_place(game, choice.seat, game.state.heist.price, "price")


HAGGLING = Offering(), Declining(), PayingPrice(), TakingOffer(), AskingPrice(), WithdrawingPrice()


def undecided(heist: Heist, seats: Iterable[int]) -> list[int]:
    """Those who have not offered, paid or declined, even with an empty purse: that is a secret."""
    return [seat for seat in seats if _is_undecided(heist, seat)]


def close_haggling(heist: Heist) -> None:
    heist.offers, heist.no_offer, heist.price = {}, [], None


def _seeks_a_place(heist: Heist, seat: int) -> bool:
    return heist.bargaining and seat != heist.heistmaster and seat not in heist.promised_places


def _is_undecided(heist: Heist, seat: int) -> bool:
    return (
        _seeks_a_place(heist, seat)
        and seat not in heist.offers
        and seat not in heist.no_offer
        and not any((b.payer, b.payee) == (seat, heist.heistmaster) for b in heist.bribes)
    )


def _reconsider(heist: Heist, seat: int) -> None:
    if seat in heist.no_offer:
        heist.no_offer.remove(seat)


def _sell_place(game: Match, buyer: int, amount: int, deal: Deal) -> None:
    heist = game.state.heist
    heist.offers.pop(buyer, None)
    _reconsider(heist, buyer)
    pay(game, buyer, heist.heistmaster, amount, deal)
    promise_place(game, buyer)
