"""A turn: the discard, three actions and firing."""

from collections.abc import Iterable, Iterator

from app.engine import Choice, Decision, Option, Pick, Prompt, Step, named, plural, seat_options
from app.games.no_honor import crews
from app.games.no_honor.ending import score
from app.games.no_honor.exchange import begin_exchange
from app.games.no_honor.planning import begin_heist, heist_prompts
from app.games.no_honor.plays import Lull, launch, logistics_prompts, play_of
from app.games.no_honor.state import CREW_LIMIT, MOST_DRAFTS, MOST_OFFERS, Match, Member, Turn
from app.games.no_honor.supply import discard, draw, hand_limit, pay, pay_incomes, perk, refill_pool

REST_DRAW = 2


class NextTurn(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        seat = (state.turn.seat + 1) % len(game.seats) if state.turn.round else state.first
        number = state.turn.round + (seat == state.first)
        if game.options.round_limit and number > game.options.rounds:
            score(game, capped=True)
            return
        if seat == state.first:
            game.new_round(f"Round {number}")
        state.turn, state.roll = Turn(seat, number), None
        state.discards += state.played
        state.played = []
        for pile in (state.pool, state.novices, state.characters, state.jail, state.graveyard):
            _renew(pile)
        for player in state.players:
            _renew(player.crew)
        game.announce("turn", f"It is {named(seat)}'s turn.")
        game.push(DiscardDown(), TurnIncome(), Action(), NextTurn())


def _renew(members: list[Member]) -> None:
    for member in members:
        member.uses = 0


def _hand_pick(game: Match, seat: int, least: int, most: int) -> Pick:
    hand, names = game.state.players[seat].hand, game.pack.names
    options = [Option(str(place), names[key], f"hand:{place}") for place, key in enumerate(hand)]
    return Pick("cards", options, least, most)


def _crew_pick(game: Match, seat: int, label: str) -> Pick:
    crew = game.state.players[seat].crew
    return Pick("fire", [crews.option(game, member) for member in crew], label=label)


class DiscardDown(Decision[Match]):
    def _excess(self, game: Match) -> int:
        seat = game.state.turn.seat
        return len(game.state.players[seat].hand) - hand_limit(game, seat)

    def waiting(self, game: Match) -> list[int]:
        return [game.state.turn.seat] if self._excess(game) > 0 else []

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        excess = self._excess(game)
        label, hint = f"Discard {plural(excess, 'Scheme')}", "You are over your hand limit."
        yield Prompt("discard", label, [_hand_pick(game, seat, excess, excess)], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        discard(game, choice.seat, map(int, choice.many("cards")))


class TurnIncome(Step[Match]):
    def run(self, game: Match) -> None:
        pay_incomes(game, "turn", [game.state.turn.seat])


def for_hire(game: Match) -> list[Member]:
    """The pool, and the top card of each kind in the cost 0 stack."""
    return [*game.state.pool, *{novice.card: novice for novice in game.state.novices}.values()]


def take_for_hire(game: Match, member_id: str) -> Member:
    state = game.state
    in_pool = any(member.id == member_id for member in state.pool)
    return crews.take_from(state.pool if in_pool else state.novices, member_id)


def _price(game: Match, member: Member, discount: int) -> int:
    return max(0, game.pack.character[member.card].cost - discount)


class Action(Lull):
    """Stays until the actions are spent. An open Logistics action is ended by its player, even
    with no such card left, or the pause would show what they hold."""

    def waiting(self, game: Match) -> list[int]:
        turn = game.state.turn
        return [turn.seat] if turn.actions or turn.logistics else []

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        turn = game.state.turn
        if turn.actions:
            yield from self._actions(game, seat)
        yield from logistics_prompts(game, seat)
        heading = f"{plural(turn.actions, 'action')} left" if turn.actions else "Finish Logistics"
        yield Prompt("end_turn", "End turn", heading=heading)

    def _actions(self, game: Match, seat: int) -> Iterator[Prompt]:
        turn, player, pack = game.state.turn, game.state.players[seat], game.pack
        if not turn.heisted and turn.drafts < MOST_DRAFTS:
            yield from heist_prompts(game, seat)
        full = len(player.crew) >= CREW_LIMIT
        leaver = _crew_pick(game, seat, "Your crew is full. Who leaves") if full else None
        discount = perk(game, seat, "discount")
        for member in for_hire(game):
            if (price := _price(game, member, discount)) <= player.coins:
                label = f"Recruit the {pack.names[member.card]} for {price}"
                hint, ref = pack.texts[member.card], f"member:{member.id}"
                yield Prompt("recruit", label, [leaver] if leaver else [], member.id, "", hint, ref)
        limit = hand_limit(game, seat)
        yield Prompt("legwork", "Legwork", hint=f"Draw Schemes until you hold {limit}.")
        yield Prompt(
            "rest", "Rest", hint="Ready your crew. Then draw two Schemes, or discard some."
        )
        hint = "The whole pool goes under the deck, and five new faces turn up."
        yield Prompt("headhunt", "Headhunt", hint=hint)
        if turn.drafts < MOST_DRAFTS and turn.offers < MOST_OFFERS:
            others = game.others(seat)
            partners = Pick("with", seat_options(others), 1, len(others), "With")
            hint = "Trade Characters, Schemes, Treasures and Coins. A refusal costs no action."
            yield Prompt("exchange", "Exchange", [partners], hint=hint, ref="exchange")

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        if seat == game.state.turn.seat and game.state.players[seat].crew:
            hint = "It costs no action, and you get nothing back."
            yield Prompt("fire", "Fire", [_crew_pick(game, seat, "Who goes")], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        turn, seat = game.state.turn, choice.seat
        if choice.kind == "fire":
            crews.fire(game, seat, choice.one("fire"))
            return
        if choice.kind == "end_turn":
            return
        game.push(Action())
        match choice.kind:
            case "heist":
                turn.drafts += 1
                begin_heist(game, seat, choice.subject)
            case "exchange":
                turn.drafts += 1
                begin_exchange(game, seat, choice.seats("with"))
            case "play":
                turn.actions -= not turn.logistics
                turn.logistics = True
                launch(game, play_of(game, choice))
            case _:
                turn.actions -= 1
                turn.logistics = False
                CHORES[choice.kind](game, choice)


def _recruit(game: Match, choice: Choice) -> None:
    seat, member = choice.seat, take_for_hire(game, choice.subject)
    card = game.pack.character[member.card]
    paid = pay(game, seat, _price(game, member, perk(game, seat, "discount")))
    game.announce("recruit", f"{named(seat)} recruits the {card.name} for {plural(paid, 'Coin')}.")
    if "fire" in choice.answer:
        crews.fire(game, seat, choice.one("fire"), to_pool=bool(card.cost))
    crews.enlist(game, seat, member)
    refill_pool(game)
    if paid:
        pay_incomes(game, "recruit", game.others(seat))


def _legwork(game: Match, choice: Choice) -> None:
    seat = choice.seat
    drawn = draw(game, seat, hand_limit(game, seat) - len(game.state.players[seat].hand))
    game.announce("legwork", f"{named(seat)} does the Legwork and draws {plural(drawn, 'Scheme')}.")


def _headhunt(game: Match, choice: Choice) -> None:
    state = game.state
    for member in game.rng.shuffled(state.pool):
        crews.dismiss(game, member)
    state.pool = []
    refill_pool(game)
    game.announce("headhunt", f"{named(choice.seat)} goes Headhunting, and the pool changes.")


def _rest(game: Match, choice: Choice) -> None:
    for member in game.state.players[choice.seat].crew:
        member.exhausted = False
    game.announce("rest", f"{named(choice.seat)}'s crew rests.")
    game.push(Resting())


CHORES = {"recruit": _recruit, "legwork": _legwork, "headhunt": _headhunt, "rest": _rest}


class Resting(Decision[Match]):
    pace = 0.4

    def waiting(self, game: Match) -> list[int]:
        return [game.state.turn.seat]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        heading = "Draw or discard while you rest"
        yield Prompt("rest_draw", "Draw two", heading=heading, instant=True)
        if held := len(game.state.players[seat].hand):
            yield Prompt("rest_discard", "Discard some", [_hand_pick(game, seat, 1, held)])
        yield Prompt("rest_only", "Neither", instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        if choice.kind == "rest_draw":
            drawn = plural(draw(game, choice.seat, REST_DRAW), "Scheme")
            game.announce("rest_draw", f"{named(choice.seat)} draws {drawn}.")
        elif choice.kind == "rest_discard":
            discard(game, choice.seat, map(int, choice.many("cards")))
