"""The Resource Phase's market: direction cards are the Gold Coins that buy Guard cards."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import UNSET, UnsetType

from app.engine import (
    Choice,
    Option,
    Pick,
    Prompt,
    SeatQuestion,
    Step,
    Words,
    say,
    say_n,
    sentences,
)
from app.games.black_keep.events.resources import Bought, BoughtFaceDown, Drew
from app.games.black_keep.pack.thief_cards import COINS, THIEF_CARDS
from app.games.black_keep.state import MOST_GUARD_CARDS, Match, at_large, burden, draw_cards

MARKET = 5
BLIND_COST = 2

_COIN_OPTIONS = {key: Option(key, THIEF_CARDS[key].name, f"card:{key}") for key in COINS}


def open_market(game: Match) -> None:
    game.state.market = draw_cards(game, MARKET)
    game.push(*(Buy(seat) for seat in at_large(game)), CloseMarket())


class Buy(SeatQuestion[Match]):
    """One purchase. Whoever can afford nothing is passed over: coins and card counts are public."""

    pace = 0.5

    def whom(self, game: Match) -> int | None:
        return self.seat if self._wares(game) else None

    def _coins(self, game: Match) -> list[str]:
        return [key for key in COINS if key not in game.state.thieves[self.seat].spent]

    def _wares(self, game: Match) -> dict[str | None, int]:
        """The price of each card within the seat's means. None is the top of the deck."""
        state, coins = game.state, len(self._coins(game))
        if len(state.thieves[self.seat].guard_cards) >= MOST_GUARD_CARDS:
            return {}
        prices: dict[str | None, int] = {key: game.pack.card[key].cost for key in state.market}
        if state.deck or state.discards:
            prices[None] = BLIND_COST
        return {key: cost for key, cost in prices.items() if cost <= coins}

    def _caution(self, game: Match, key: str | None) -> Words | UnsetType:
        penalty = burden(game, game.state.thieves[self.seat], leaving=True)
        if key and game.pack.card[key].arrow and penalty and penalty.forbids("arrow"):
            return say("Your Treasure forbids this card, so you will not be able to use it.")
        return UNSET

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        coins = [_COIN_OPTIONS[key] for key in self._coins(game)]
        for key, cost in self._wares(game).items():
            text = game.pack.card[key].text if key else say("Only you will see what it is.")
            yield Prompt(
                "buy" if key else "buy_blind",
                _label(game.pack.title[key] if key else None, cost),
                [Pick("coins", coins, cost, cost, say("Pay with:"))],
                subject=key or "",
                heading=say("Buy a Guard card?"),
                hint=_hint(text),
                ref=f"market:{key}" if key else "deck",
                caution=self._caution(game, key),
            )
        yield Prompt("done", say("Done buying"), instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        match choice.kind:
            case "done":
                return
            case "buy":
                card = choice.subject
                game.state.market.remove(card)
                game.announce(Bought(self.seat, choice.many("coins"), card))
            case "buy_blind":
                (card,) = draw_cards(game)
                game.announce(BoughtFaceDown(self.seat, choice.many("coins")))
                game.tell([self.seat], Drew(self.seat, card))
            case _:
                choice.unexpected()
        thief = game.state.thieves[self.seat]
        thief.spent += choice.many("coins")
        thief.guard_cards.append(card)
        game.push(self)
        game.confine(self.seat)


@lru_cache(maxsize=256)
def _label(card: Words | None, cost: int) -> Words:
    if card is None:
        return say_n(
            "Buy the top card for {count} coin", "Buy the top card for {count} coins", count=cost
        )
    return say_n(
        "Buy {card} for {count} coin", "Buy {card} for {count} coins", card=card, count=cost
    )


@lru_cache(maxsize=256)
def _hint(text: Words) -> Words:
    return sentences([text, say("Coins stay spent until you Rest.")])


class CloseMarket(Step[Match]):
    def run(self, game: Match) -> None:
        game.passed_over += game.state.market
        game.state.discards += game.state.market
        game.state.market = []
