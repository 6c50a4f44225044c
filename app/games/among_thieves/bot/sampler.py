"""Whole games that fit one seat's view, and all that it has heard."""

from collections import Counter

from msgspec import convert, to_builtins

from app.engine import Event, Options, Rng, Ruleset, Setup
from app.engine.playout import Playout
from app.engine.search import Sampler
from app.games.among_thieves.bot.ledger import Ledger
from app.games.among_thieves.pack.model import AmongThievesPack
from app.games.among_thieves.play.turn import steps_of_a_turn
from app.games.among_thieves.state import Deck, Heist, Player, State
from app.games.among_thieves.view import DeckView, HeistView, SeatView


class Guesswork(Sampler[SeatView, State, AmongThievesPack, Options]):
    """Purses can be counted exactly. What is left to chance is where the unseen cards lie."""

    def __init__(
        self,
        rules: Ruleset[State, AmongThievesPack, Options],
        seat: int,
        setup: Setup[AmongThievesPack, Options],
    ) -> None:
        super().__init__(rules, seat, setup)
        self.ledger = Ledger(setup.players)
        self._cards = {key: self.pack.deck(key, setup.players) for key in self.pack.corporation}

    def observe(self, event: Event) -> None:
        self.ledger.observe(event)

    def sample(self, view: SeatView, rng: Rng) -> Playout[State, AmongThievesPack, Options]:
        public, own = view.public, view.private
        players = [Player(*pair) for pair in zip(self.ledger.isk, public.honor, strict=True)]
        players[self.seat].isk, players[self.seat].stash = own.isk, list(own.stash)
        discards = list(self.ledger.turned_up)
        seen = {*discards, *own.stash}
        decks = {deck.key: self._deck(deck, seen, players, discards, rng) for deck in public.decks}
        heist = _heist(public.heist)
        if haggling := public.haggling:
            heist.offers = {offer.seat: offer.amount for offer in haggling.offers}
            heist.no_offer, heist.price = list(haggling.no_offer), haggling.price
        events, spent = self._events()
        state = State(
            players,
            decks,
            rng.shuffled(events),
            first_heistmaster=0,
            heist=heist,
            next_heistmaster=(heist.heistmaster + 1) % len(players),
            last_heist=_heist(public.last_heist) if public.last_heist else None,
            discards=discards,
            spent_events=spent,
        )
        done = bool(heist.team) + bool(heist.corporation)
        return self.playout(state, steps_of_a_turn()[done:], rng)

    def _deck(
        self, deck: DeckView, seen: set[str], players: list[Player], discards: list[str], rng: Rng
    ) -> Deck:
        """Deal a corporation's unseen cards. The top ones went into stashes, in a known order."""
        unseen = rng.shuffled(key for key in self._cards[deck.key] if key not in seen)
        unseen.sort(key=lambda key: -self.pack.card[key].tier)
        gone = unseen[deck.size :]
        for seat, corporation in self.ledger.stashed:
            if gone and seat != self.seat and corporation == deck.key:
                players[seat].stash.append(gone.pop())
        discards += gone  # The first release's events leave some cards unaccounted for.
        return Deck(unseen[: deck.size], deck.isk)

    def _events(self) -> tuple[list[str], list[str]]:
        """The event cards that are still to come, and those spent since the last shuffle."""
        every, drawn = self.pack.event_deck(self.setup.players), self.ledger.events
        spent = drawn[(len(drawn) - 1) // len(every) * len(every) :] if drawn else []
        return list((Counter(every) - Counter(spent)).elements()), spent


def _heist(shown: HeistView) -> Heist:
    return convert(to_builtins(shown), Heist)
