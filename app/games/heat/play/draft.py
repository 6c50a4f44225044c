"""The draft: everybody passes a card to a neighbour, and draws one."""

from collections.abc import Iterable
from functools import lru_cache

from app.engine import Choice, Option, Pick, Prompt, SealedRound, Words, named, printed, say
from app.games.heat.events import CardsPassed, Exchanged
from app.games.heat.state import PASSES, Exchange, Match, passing_step


class PassCard(SealedRound[Match]):
    apart = True

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        cards = [game.pack.card[key] for key in game.state.players[seat].hand]
        options = [
            _option(place, card.name, card.name_and_text) for place, card in enumerate(cards)
        ]
        yield Prompt(
            "pass_card",
            say("Pass a card to {taker}", taker=named(_neighbour(game, seat, 1))),
            [Pick("card", options)],
            hint=say(
                "Give away the one you want least. "
                "You get one from {giver}, and one from the deck.",
                giver=named(_neighbour(game, seat, -1)),
            ),
        )

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        state = game.state
        passed = [state.players[s].hand.pop(int(choices[s].one("card"))) for s in game.seats]
        takers = [_neighbour(game, seat, 1) for seat in game.seats]
        state.passes += 1
        game.announce(CardsPassed(state.passes, PASSES, takers))
        for seat, player in enumerate(state.players):
            giver, drawn = takers.index(seat), state.deck.pop()
            player.exchange = Exchange(passed[seat], passed[giver], drawn)
            player.hand += [passed[giver], drawn]
            player.last_record = []
            mine = Exchanged(seat, passed[seat], takers[seat], passed[giver], giver, drawn)
            game.tell([seat], mine)


@lru_cache(maxsize=1024)
def _option(place: int, name: str, text: Words) -> Option:
    return Option(str(place), printed(name), f"hand:{place}", text)


def _neighbour(game: Match, seat: int, direction: int) -> int:
    return (seat + direction * passing_step(game.state.heist)) % len(game.seats)
