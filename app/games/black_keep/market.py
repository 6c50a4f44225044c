"""The Resource Phase's market: direction cards are the Gold Coins that buy Guard cards."""

from collections.abc import Iterator

from app.engine import Choice, Decision, Option, Pick, Prompt, Step, named, plural
from app.engine.events import listed
from app.games.black_keep.state import MOST_GUARD_CARDS, Match, at_large, draw
from app.games.black_keep.thief_cards import COINS, THIEF_CARDS

MARKET = 5
BLIND_COST = 2


def open_market(game: Match) -> None:
    game.state.market = [card for _ in range(MARKET) if (card := draw(game))]
    game.push(*(Buy(seat) for seat in at_large(game)), CloseMarket())


class Buy(Decision[Match]):
    """Whoever can afford nothing is passed over: coins and card counts are public."""

    pace = 0.5
    seat: int

    def waiting(self, game: Match) -> list[int]:
        return [self.seat] if self._wares(game) else []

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

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        coins = [Option(key, THIEF_CARDS[key].name, f"card:{key}") for key in self._coins(game)]
        for key, cost in self._wares(game).items():
            card = game.pack.card[key] if key else None
            text = card.effect.describe() if card else "Only you will see what it is."
            yield Prompt(
                "buy" if card else "buy_blind",
                f"Buy {card.name if card else 'the top card'} for {plural(cost, 'coin')}",
                [Pick("coins", coins, cost, cost, "Pay with:")],
                subject=key or "",
                heading="Buy a Guard card?",
                hint=f"{text} Coins stay spent until you Rest.",
                ref=f"market:{key}" if card else "deck",
            )
        yield Prompt("done", "Done buying", instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        if choice.kind == "done":
            return
        thief, coins = game.state.thieves[self.seat], choice.many("coins")
        paid = listed(THIEF_CARDS[coin].name for coin in coins)
        card = choice.subject or draw(game)
        assert card
        name = game.pack.name_of(card)
        what = name if choice.kind == "buy" else "a face-down card"
        game.announce("bought", f"{named(self.seat)} buys {what} with {paid}.", seat=self.seat)
        if choice.kind == "buy":
            game.state.market.remove(card)
        else:
            game.tell([self.seat], "drawn", f"Your new card is {name}.", card=card)
        thief.spent += coins
        thief.guard_cards.append(card)
        game.push(self)


class CloseMarket(Step[Match]):
    def run(self, game: Match) -> None:
        game.passed_over += game.state.market
        game.state.discards += game.state.market
        game.state.market = []
