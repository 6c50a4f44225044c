"""Exchanges: one Trade with each partner, which happen together or not at all."""

from collections import Counter
from collections.abc import Iterable

from app.engine import Choice, Number, Option, Pick, Prompt, Question, Words, named, say
from app.engine.prompts import Answer, Field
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
from app.games.no_honor.play.forms import Bargaining, SentBack, started
from app.games.no_honor.play.supply import hand_limit_with, pay
from app.games.no_honor.state import Match, Side, Trade

TERMS_HINT = say("Tap whatever changes hands, yours and theirs. Schemes go face down.")


def begin_exchange(game: Match, seat: int, partners: list[int]) -> None:
    game.state.trades = [Trade(Side(seat), Side(partner)) for partner in partners]
    game.push(Terms(0))


def _spare_cards(game: Match, seat: int, trade: Trade) -> list[Option]:
    """The cards of a hand that no other Trade has claimed."""
    others = (other for other in game.state.trades if other is not trade and other.binds(seat))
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


def _cards_for(game: Match, trade: Trade, side: Side) -> list[str]:
    """As many cards as a side asks of a hand: those that it last offered, and then the first."""
    spare = [option.value for option in _spare_cards(game, side.seat, trade)]
    offered = {f"hand:{place}" for place in trade.places.get(side.seat, ())}
    return sorted(spare, key=lambda ref: ref not in offered)[: side.schemes]


def _as_answer(game: Match, trade: Trade, author: int) -> Answer:
    """The terms on the table, as one of the two parties would write them."""

    def on_show(side: Side) -> list[str]:
        wanted, refs = Counter(side.treasures), [f"member:{member}" for member in side.members]
        for place, key in enumerate(game.state.players[side.seat].treasures):
            if wanted[key]:
                wanted[key] -= 1
                refs.append(f"treasure:{side.seat}:{place}")
        return refs

    mine, theirs = trade.sides_for(author)
    return {
        "give": on_show(mine) + _cards_for(game, trade, mine),
        "take": on_show(theirs),
        "give_coins": mine.coins,
        "take_coins": theirs.coins,
        "take_schemes": theirs.schemes,
    }


def _form(game: Match, trade: Trade, author: int, kind: str, label: Words) -> Prompt:
    fields = _terms_fields(game, trade, author, trade.sides_for(author)[1].seat)
    return Prompt(kind, label, started(fields, _as_answer(game, trade, author)), hint=TERMS_HINT)


def _of_kind(refs: list[str], kind: str) -> list[str]:
    return [ref.rpartition(":")[2] for ref in refs if ref.startswith(f"{kind}:")]


def _rewritten(game: Match, trade: Trade, choice: Choice) -> Trade:
    def side(seat: int, way: str, schemes: int) -> Side:
        refs, held = choice.answer.get(way, []), game.state.players[seat].treasures
        treasures = [held[int(place)] for place in _of_kind(refs, "treasure")]
        coins = choice.answer.get(f"{way}_coins", 0)
        return Side(seat, coins, _of_kind(refs, "member"), treasures, schemes)

    places = [int(place) for place in _of_kind(choice.answer.get("give", []), "hand")]
    offered, other = side(choice.seat, "give", len(places)), trade.sides_for(choice.seat)[1].seat
    asked = side(other, "take", choice.answer.get("take_schemes", 0))
    return Trade(offered, asked, places=trade.places | {choice.seat: places})


def _flows(trades: list[Trade]) -> list[tuple[Side, int]]:
    """Each side, with the seat that receives it."""
    return [flow for t in trades for flow in ((t.offered, t.asked.seat), (t.asked, t.offered.seat))]


def _obstacle(game: Match, trades: list[Trade]) -> Obstacle | None:
    """Why these Trades cannot happen. It reads public facts alone, so it gives nothing away."""
    if any(t.offered == Side(t.offered.seat) and t.asked == Side(t.asked.seat) for t in trades):
        return Obstacle("empty")
    for seat in sorted({side.seat for side, _ in _flows(trades)}):
        player = game.state.players[seat]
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
        if seat == game.state.turn.seat and len(trades) < len(game.state.trades):
            continue  # The Trades that are still to be written may bring them within their limits.
        crew = [member for member in player.crew if member.id not in members]
        crew += [crews.find(game, member)[1] for side in got for member in side.members]
        if len(crew) > CREW_LIMIT:
            return Obstacle("crew_limit", seat)
        treasures.update(key for side in got for key in side.treasures)
        hand = len(player.hand) - schemes + sum(side.schemes for side in got)
        if hand > hand_limit_with(game, crew, list(treasures.elements())):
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


class Terms(Bargaining, Question[Match]):
    """The player whose turn it is writes one partner's Trade."""

    index: int

    def whom(self, game: Match) -> int:
        return game.state.turn.seat

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        trade = game.state.trades[self.index]
        label = say("Make {partner} an offer", partner=named(trade.asked.seat))
        yield self.as_it_was_left(seat, _form(game, trade, seat, "offer", label))

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        if seat == game.state.turn.seat:
            yield Prompt("withdraw", say("Never mind"), instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        state = game.state
        if choice.kind == "withdraw":
            game.replace_step()
            game.keep_clock()
            state.trades = []
            return
        trade = _rewritten(game, state.trades[self.index], choice)
        if obstacle := _obstacle(game, [*state.trades[: self.index], trade]):
            _send_back(game, self, choice, obstacle)
            return
        state.trades[self.index] = trade
        if self.index + 1 < len(state.trades):
            game.push(Terms(self.index + 1))
            return
        state.turn.count_offer(choice.seat)
        for trade in state.trades:
            game.announce(_offer(trade))
        game.push(Haggling())


def _send_back(game: Match, step: Bargaining, choice: Choice, obstacle: Obstacle) -> None:
    game.tell([choice.seat], OfferSentBack(choice.seat, obstacle))
    if step.send_back(game, choice, SentBack(choice.answer, obstacle)):
        game.replace_step()
        _collapse(game, obstacle)


def _collapse(game: Match, obstacle: Obstacle) -> None:
    game.state.trades = []
    game.announce(ExchangeCollapsed(game.state.turn.seat, obstacle))


def open_trade(game: Match) -> int | None:
    """Which Trade is being written or answered."""
    if isinstance(game.step, Terms):
        return game.step.index
    return next((n for n, trade in enumerate(game.state.trades) if not trade.agreed), None)


class Haggling(Bargaining, Question[Match]):
    """Each Trade in turn is accepted, refused or countered. Its author may think again."""

    def _trade(self, game: Match) -> Trade:
        return next(trade for trade in game.state.trades if not trade.agreed)

    def whom(self, game: Match) -> int | None:
        settled = all(trade.agreed for trade in game.state.trades)
        return None if settled else self._trade(game).asked.seat

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        trade = self._trade(game)
        offer, count = _offer(trade), trade.asked.schemes
        spare = _spare_cards(game, seat, trade)
        cards = Pick("give", spare, count, count, say("Schemes to hand over"))
        fields = started([cards], {"give": [f"hand:{n}" for n in trade.places.get(seat, ())]})
        hint = say("You get {offered} for {asked}.", offer.sides(game.pack))
        heading = say("Answer {author}'s offer", author=named(offer.seat))
        yield Prompt("accept", say("Accept"), fields if count else [], heading=heading, hint=hint)
        if game.state.turn.may_offer(seat):
            counter = _form(game, trade, seat, "counter_offer", say("Make a counter-offer"))
            yield self.as_it_was_left(seat, counter)
        yield Prompt("decline", say("Refuse"))

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        trade, turn = self._trade(game), game.state.turn
        if seat == trade.offered.seat and turn.may_offer(seat):
            revise = _form(game, trade, seat, "revise", say("Change the offer"))
            yield self.as_it_was_left(seat, revise)
        if seat in (trade.offered.seat, turn.seat) and seat != trade.asked.seat:
            yield Prompt(
                "withdraw", say("Withdraw the offer"), hint=say("The Exchange is then off.")
            )

    def resolve(self, game: Match, choice: Choice) -> None:
        trade = self._trade(game)
        match choice.kind:
            case "accept":
                places = _of_kind(choice.answer.get("give", []), "hand")
                trade.agreed, trade.places[choice.seat] = True, list(map(int, places))
                game.push(Haggling())
            case "counter_offer":
                self._rewrite(game, trade, choice)
            case "revise":
                game.keep_clock()
                self._rewrite(game, trade, choice)
            case "decline":
                _collapse(game, Obstacle("refused", choice.seat))
            case "withdraw":
                game.replace_step()
                game.keep_clock()
                game.state.turn.count_offer(choice.seat)
                _collapse(game, Obstacle("withdrawn", choice.seat))
            case _:
                choice.unexpected()

    def _rewrite(self, game: Match, trade: Trade, choice: Choice) -> None:
        state, new = game.state, _rewritten(game, trade, choice)
        trades = [new if other is trade else other for other in state.trades]
        if obstacle := _obstacle(game, trades):
            _send_back(game, self, choice, obstacle)
            return
        if not choice.awaited:
            game.replace_step()
            game.restart_clock()
        state.trades = trades
        state.turn.count_offer(choice.seat)
        game.announce(_offer(new))
        game.push(Haggling())

    def run(self, game: Match) -> None:
        # Coins may have been given away since the offer was made.
        if obstacle := _obstacle(game, game.state.trades):
            _collapse(game, obstacle)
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
                game.tell([side.seat, taker], SchemesHanded(side.seat, taker, cards))
    goods = [_goods(side, taker) for side, taker in _flows(state.trades)]
    game.announce(Exchanged(sorted({one.seat for one in goods}), goods))
    state.trades = []
    state.turn.spend_action()
