"""Exchanges: one Trade with each partner, which happen together or not at all."""

from collections import Counter
from collections.abc import Iterable

from app.engine import (
    Choice,
    Number,
    Option,
    Pick,
    Prompt,
    Question,
    named,
    say,
)
from app.engine.prompts import Field
from app.games.no_honor.events.exchange import (
    ExchangeCollapsed,
    Exchanged,
    Goods,
    Obstacle,
    Offered,
    OfferSentBack,
    SchemesHanded,
)
from app.games.no_honor.pack.model import CREW_LIMIT, card_of
from app.games.no_honor.play import crews
from app.games.no_honor.play.supply import hand_limit, hand_limit_with, pay
from app.games.no_honor.state import (
    MOST_OFFERS,
    Match,
    Side,
    Trade,
)

TERMS_HINT = say("Tap whatever changes hands, yours and theirs. Schemes go face down.")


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


def _on_show(game: Match, seat: int) -> list[Option]:
    player, names = game.state.players[seat], game.pack.names
    things = [(f"member:{member.id}", member.card) for member in player.crew]
    things += [(f"treasure:{seat}:{n}", key) for n, key in enumerate(player.treasures)]
    return [Option(ref, names[key], ref) for ref, key in things]


def _terms_fields(game: Match, trade: Trade, author: int, other: int) -> list[Field]:
    players = game.state.players
    give, take = _on_show(game, author) + _spare_cards(game, author, trade), _on_show(game, other)
    fields: list[Field] = [
        Pick("give", give, 0, len(give)),
        Pick("take", take, 0, len(take)),
        Number("give_coins", 0, players[author].coins, say("Coins you give")),
        Number("take_coins", 0, players[other].coins, say("Coins you get")),
        Number("take_schemes", 0, len(players[other].hand), say("Schemes you get")),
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


def _obstacle(game: Match, trades: list[Trade]) -> Obstacle | None:
    """Why these Trades cannot happen. It reads public facts alone, so it gives nothing away."""
    if any(t.offered == Side(t.offered.seat) and t.asked == Side(t.asked.seat) for t in trades):
        return Obstacle("empty")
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
            return Obstacle("overdrawn", seat)
        crew = [member for member in player.crew if member.id not in members]
        crew += [crews.find(game, member)[1] for side in got for member in side.members]
        if len(crew) > CREW_LIMIT:
            return Obstacle("crew_limit", seat)
        treasures.update(key for side in got for key in side.treasures)
        hand = len(player.hand) - schemes + sum(side.schemes for side in got)
        # A Rest can leave a hand over its limit already. An Exchange must not make that worse.
        excess = max(0, len(player.hand) - hand_limit(game, seat))
        if hand - hand_limit_with(game, crew, list(treasures.elements())) > excess:
            return Obstacle("hand_limit", seat)
    return None


def _goods(side: Side, taker: int) -> Goods:
    characters = [card_of(member) for member in side.members]
    return Goods(
        side.seat, taker, side.coins, side.members, characters, side.treasures, side.schemes
    )


def _offer(trade: Trade) -> Offered:
    author, other = trade.offered.seat, trade.asked.seat
    return Offered(author, other, _goods(trade.offered, other), _goods(trade.asked, author))


class Terms(Question[Match]):
    """The player whose turn it is writes one partner's Trade."""

    index: int
    obstacle: Obstacle | None = None
    """What was wrong with their last try."""

    def whom(self, game: Match) -> int:
        return game.state.turn.seat

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        trade = game.state.trades[self.index]
        label = say("Make {partner} an offer", partner=named(trade.asked.seat))
        hint = self.obstacle.objection() if self.obstacle else TERMS_HINT
        fields = _terms_fields(game, trade, seat, trade.asked.seat)
        yield Prompt("offer", label, fields, hint=hint)

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        if seat == game.state.turn.seat:
            yield Prompt("withdraw", say("Never mind"), instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        state = game.state
        if choice.kind == "withdraw":
            game.replace_step()
            state.trades = []
            return
        trade = _trade_of(game, choice, state.trades[self.index].asked.seat)
        if obstacle := _obstacle(game, [*state.trades[: self.index], trade]):
            state.turn.offers += 1
            if state.turn.offers < MOST_OFFERS:
                game.push(Terms(self.index, obstacle))
            else:
                _collapse(game, obstacle)
            return
        state.trades[self.index] = trade
        if self.index + 1 < len(state.trades):
            game.push(Terms(self.index + 1))
            return
        state.turn.offers += 1
        for trade in state.trades:
            game.announce(_offer(trade))
        game.push(Haggling())


def _collapse(game: Match, obstacle: Obstacle) -> None:
    game.state.trades = []
    game.announce(ExchangeCollapsed(game.state.turn.seat, obstacle))


class Haggling(Question[Match]):
    """Each Trade in turn is accepted, refused or countered."""

    def _open_trade(self, game: Match) -> Trade | None:
        return next((trade for trade in game.state.trades if not trade.agreed), None)

    def whom(self, game: Match) -> int | None:
        trade = self._open_trade(game)
        return trade.asked.seat if trade else None

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        trade = self._open_trade(game)
        assert trade
        offer, count = _offer(trade), trade.asked.schemes
        spare = _spare_cards(game, seat, trade)
        cards = Pick("give", spare, count, count, say("Schemes to hand over"))
        hint = say("You get {offered} for {asked}.", offer.sides(game.pack))
        heading = say("Answer {author}'s offer", author=named(offer.seat))
        yield Prompt("accept", say("Accept"), [cards] if count else [], heading=heading, hint=hint)
        if game.state.turn.offers < MOST_OFFERS:
            fields = _terms_fields(game, trade, seat, offer.seat)
            yield Prompt("counter_offer", say("Make a counter-offer"), fields, hint=TERMS_HINT)
        yield Prompt("decline", say("Refuse"))

    def resolve(self, game: Match, choice: Choice) -> None:
        trade = self._open_trade(game)
        assert trade
        match choice.kind:
            case "accept":
                places = _of_kind(choice.answer.get("give", []), "hand")
                trade.agreed, trade.places[choice.seat] = True, list(map(int, places))
                game.push(Haggling())
            case "counter_offer":
                _counter(game, trade, _trade_of(game, choice, trade.offered.seat))
                game.push(Haggling())
            case "decline":
                _collapse(game, Obstacle("refused", choice.seat))
            case _:
                choice.unexpected()

    def run(self, game: Match) -> None:
        # Coins may have been given away since the offer was made.
        if obstacle := _obstacle(game, game.state.trades):
            _collapse(game, obstacle)
        else:
            _hand_over(game)


def _counter(game: Match, trade: Trade, counter: Trade) -> None:
    state, seat = game.state, counter.offered.seat
    state.turn.offers += 1
    trades = [counter if other is trade else other for other in state.trades]
    if obstacle := _obstacle(game, trades):
        game.tell([seat], OfferSentBack(seat, obstacle))
    else:
        state.trades = trades
        game.announce(_offer(counter))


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
                game.tell([side.seat, taker], SchemesHanded(side.seat, taker, cards))
    goods = [_goods(side, taker) for side, taker in _flows(state.trades)]
    game.announce(Exchanged(sorted({one.seat for one in goods}), goods))
    state.trades = []
    state.turn.spend_action()
