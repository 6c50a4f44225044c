"""Exchanges: one Trade with each partner, which happen together or not at all."""

from collections import Counter
from collections.abc import Iterable

from app.engine import (
    Choice,
    Decision,
    Number,
    Option,
    Pick,
    Prompt,
    named,
    plural,
)
from app.engine.events import listed
from app.engine.prompts import Field
from app.games.no_honor import crews
from app.games.no_honor.plays import card_of
from app.games.no_honor.state import CREW_LIMIT, MOST_OFFERS, Match, Side, Trade
from app.games.no_honor.supply import card_names, hand_limit, hand_limit_with, pay


def begin_exchange(game: Match, seat: int, partners: list[int]) -> None:
    game.state.trades = [Trade(Side(seat), Side(partner)) for partner in partners]
    game.push(Terms(0))


def _spare_cards(game: Match, seat: int, trade: Trade) -> list[Option]:
    """The cards of a hand that no other Trade has claimed."""
    others = (other for other in game.state.trades if other is not trade)
    claimed = {place for other in others for place in other.places.get(seat, ())}
    return [
        Option(f"hand:{place}", game.pack.names[key], f"hand:{place}")
        for place, key in enumerate(game.state.players[seat].hand)
        if place not in claimed
    ]


def _goods(game: Match, seat: int) -> list[Option]:
    player, names = game.state.players[seat], game.pack.names
    things = [(f"member:{member.id}", member.card) for member in player.crew]
    things += [(f"treasure:{seat}:{n}", key) for n, key in enumerate(player.treasures)]
    return [Option(ref, names[key], ref) for ref, key in things]


def _terms_fields(game: Match, trade: Trade, author: int, other: int) -> list[Field]:
    players = game.state.players
    give, take = _goods(game, author) + _spare_cards(game, author, trade), _goods(game, other)
    fields: list[Field] = [
        Pick("give", give, 0, len(give)),
        Pick("take", take, 0, len(take)),
        Number("give_coins", 0, players[author].coins, "Coins you give"),
        Number("take_coins", 0, players[other].coins, "Coins you get"),
        Number("take_schemes", 0, len(players[other].hand), "Schemes you get"),
    ]
    return [field for field in fields if field.max]


def _of_kind(refs: list[str], kind: str) -> list[str]:
    return [ref.rpartition(":")[2] for ref in refs if ref.startswith(f"{kind}:")]


def _trade_of(game: Match, choice: Choice, other: int) -> Trade:
    def side(seat: int, way: str, schemes: int) -> Side:
        refs, held = choice.answer.get(way, []), game.state.players[seat].treasures
        treasures = [held[int(place)] for place in _of_kind(refs, "treasure")]
        coins = choice.answer.get(f"{way}_coins", 0)
        return Side(seat, coins, _of_kind(refs, "member"), treasures, schemes)

    places = [int(place) for place in _of_kind(choice.answer.get("give", []), "hand")]
    asked = side(other, "take", choice.answer.get("take_schemes", 0))
    return Trade(side(choice.seat, "give", len(places)), asked, places={choice.seat: places})


def _flows(trades: list[Trade]) -> list[tuple[Side, int]]:
    """Each side, with the seat that receives it."""
    return [flow for t in trades for flow in ((t.offered, t.asked.seat), (t.asked, t.offered.seat))]


def _fault(game: Match, trades: list[Trade]) -> str | None:
    """Why these Trades cannot happen. It reads public facts alone, so it gives nothing away."""
    if any(t.offered == Side(t.offered.seat) and t.asked == Side(t.asked.seat) for t in trades):
        return "nothing would change hands"
    for seat, player in enumerate(game.state.players):
        out = [side for side, _ in _flows(trades) if side.seat == seat]
        got = [side for side, taker in _flows(trades) if taker == seat]
        members = [member for side in out for member in side.members]
        schemes = sum(side.schemes for side in out)
        treasures = Counter(player.treasures)
        treasures.subtract(key for side in out for key in side.treasures)
        if (
            sum(side.coins for side in out) > player.coins
            or schemes > len(player.hand)
            or len(set(members)) < len(members)
            or min(treasures.values(), default=0) < 0
        ):
            return f"{named(seat)} would give more than they have"
        crew = [member for member in player.crew if member.id not in members]
        crew += [crews.find(game, member)[1] for side in got for member in side.members]
        if len(crew) > CREW_LIMIT:
            return f"{named(seat)} would have more than {CREW_LIMIT} Characters"
        treasures.update(key for side in got for key in side.treasures)
        hand = len(player.hand) - schemes + sum(side.schemes for side in got)
        # A Rest can leave a hand over its limit already. An Exchange must not make that worse.
        excess = max(0, len(player.hand) - hand_limit(game, seat))
        if hand - hand_limit_with(game, crew, list(treasures.elements())) > excess:
            return f"{named(seat)} would be over the hand limit"
    return None


def _describe(game: Match, side: Side) -> str:
    things = [f"the {game.pack.names[card_of(key)]}" for key in (*side.members, *side.treasures)]
    counts = ((side.schemes, "Scheme"), (side.coins, "Coin"))
    return listed([*things, *(plural(n, noun) for n, noun in counts if n)]) or "nothing"


def _announce(game: Match, trade: Trade) -> None:
    offered, asked = trade.offered, trade.asked
    text = f"{named(offered.seat)} offers {named(asked.seat)} {_describe(game, offered)}"
    game.announce("offer", f"{text} for {_describe(game, asked)}.")


TERMS_HINT = "Tap whatever changes hands, yours and theirs. Schemes go face down."


class Terms(Decision[Match]):
    """The player whose turn it is writes one partner's Trade."""

    index: int
    fault: str = ""

    def waiting(self, game: Match) -> list[int]:
        return [game.state.turn.seat]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        trade = game.state.trades[self.index]
        label = f"Make {named(trade.asked.seat)} an offer"
        hint = f"That cannot be: {self.fault}." if self.fault else TERMS_HINT
        fields = _terms_fields(game, trade, seat, trade.asked.seat)
        yield Prompt("offer", label, fields, hint=hint)

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        if seat == game.state.turn.seat:
            yield Prompt("withdraw", "Never mind", instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        state = game.state
        if choice.kind == "withdraw":
            game.steps.pop()
            state.trades = []
            return
        trade = _trade_of(game, choice, state.trades[self.index].asked.seat)
        if fault := _fault(game, [*state.trades[: self.index], trade]):
            state.turn.offers += 1
            if state.turn.offers < MOST_OFFERS:
                game.push(Terms(self.index, fault))
            else:
                _collapse(game, fault)
            return
        state.trades[self.index] = trade
        if self.index + 1 < len(state.trades):
            game.push(Terms(self.index + 1))
            return
        state.turn.offers += 1
        for trade in state.trades:
            _announce(game, trade)
        game.push(Haggling())


def _collapse(game: Match, why: str) -> None:
    game.state.trades = []
    game.announce("no_deal", f"The Exchange is off: {why}.")


class Haggling(Decision[Match]):
    """Each Trade in turn is accepted, refused or countered."""

    def _open_trade(self, game: Match) -> Trade | None:
        return next((trade for trade in game.state.trades if not trade.agreed), None)

    def waiting(self, game: Match) -> list[int]:
        trade = self._open_trade(game)
        return [trade.asked.seat] if trade else []

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        trade = self._open_trade(game)
        assert trade
        author, count = trade.offered.seat, trade.asked.schemes
        cards = Pick("give", _spare_cards(game, seat, trade), count, count, "Schemes to hand over")
        hint = f"You get {_describe(game, trade.offered)} for {_describe(game, trade.asked)}."
        heading = f"Answer {named(author)}'s offer"
        yield Prompt("accept", "Accept", [cards] if count else [], heading=heading, hint=hint)
        if game.state.turn.offers < MOST_OFFERS:
            fields = _terms_fields(game, trade, seat, author)
            yield Prompt("counter_offer", "Make a counter-offer", fields, hint=TERMS_HINT)
        yield Prompt("decline", "Refuse")

    def resolve(self, game: Match, choice: Choice) -> None:
        state, trade = game.state, self._open_trade(game)
        assert trade
        if choice.kind == "decline":
            _collapse(game, f"{named(choice.seat)} refuses")
            return
        if choice.kind == "accept":
            places = _of_kind(choice.answer.get("give", []), "hand")
            trade.agreed, trade.places[choice.seat] = True, list(map(int, places))
        else:
            state.turn.offers += 1
            counter = _trade_of(game, choice, trade.offered.seat)
            trades = [counter if other is trade else other for other in state.trades]
            if fault := _fault(game, trades):
                game.tell([choice.seat], "bad_offer", f"That cannot be: {fault}.")
            else:
                state.trades = trades
                _announce(game, counter)
        game.push(Haggling())

    def run(self, game: Match) -> None:
        # Coins may have been given away since the offer was made.
        if fault := _fault(game, game.state.trades):
            _collapse(game, fault)
        else:
            _hand_over(game)


def _hand_over(game: Match) -> None:
    state = game.state
    players, hands = state.players, [list(player.hand) for player in state.players]
    for trade in state.trades:
        for side, taker in _flows([trade]):
            giver = players[side.seat]
            pay(game, side.seat, side.coins, taker)
            players[taker].crew += [crews.take_from(giver.crew, one) for one in side.members]
            for key in side.treasures:
                giver.treasures.remove(key)
                players[taker].treasures.append(key)
            cards = [hands[side.seat][place] for place in trade.places[side.seat]]
            for key in cards:
                giver.hand.remove(key)
                players[taker].hand.append(key)
            if cards:
                text = f"{named(side.seat)} hands {named(taker)} {card_names(game, cards)}."
                game.tell([side.seat, taker], "traded_schemes", text)
    parties = sorted({side.seat for side, _ in _flows(state.trades)})
    game.announce("exchange", f"{named(*parties)} shake on it.")
    state.trades = []
    state.turn.actions -= 1
    state.turn.logistics = False
