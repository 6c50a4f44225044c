"""A turn: the discard, three actions and firing."""

from collections.abc import Iterable, Iterator

from app.engine import Choice, Option, Pick, Prompt, Question, Step, Words, say, say_n, seat_options
from app.engine.prompts import Field
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.events.turn import (
    DidLegwork,
    DrewAtRest,
    Headhunted,
    Recruited,
    Rested,
    RoundBegan,
    TurnBegan,
)
from app.games.no_honor.pack.nouns import schemes
from app.games.no_honor.play import crews
from app.games.no_honor.play.endgame import score
from app.games.no_honor.play.heists.planning import begin_heist, heist_prompts
from app.games.no_honor.play.schemes.playing import Lull, launch, logistics_prompts, play_of
from app.games.no_honor.play.supply import (
    deal_to_pool,
    discard,
    draw_schemes,
    hand_limit,
    pay,
    pay_incomes,
    perk,
    refill_pool,
)
from app.games.no_honor.play.turn.exchange import begin_exchange
from app.games.no_honor.state import MOST_DRAFTS, Match, Member, Turn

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
            game.new_round(RoundBegan(number))
        state.turn, state.roll = Turn(seat, number), None
        state.discards += state.played
        state.played = []
        for member in state.members():
            member.uses = 0
        game.announce(TurnBegan(seat, number))
        game.push(DiscardDown(), TurnIncome(), Action(), NextTurn())


def _hand_pick(game: Match, seat: int, least: int, most: int) -> Pick:
    hand, names = game.state.players[seat].hand, game.pack.names
    options = [Option(str(place), names[key], f"hand:{place}") for place, key in enumerate(hand)]
    return Pick("cards", options, least, most)


def _crew_pick(game: Match, seat: int, label: Words) -> Pick:
    crew = game.state.players[seat].crew
    return Pick("fire", [crews.option(game, member) for member in crew], label=label)


class DiscardDown(Question[Match]):
    def _excess(self, game: Match) -> int:
        seat = game.state.turn.seat
        return len(game.state.players[seat].hand) - hand_limit(game, seat)

    def whom(self, game: Match) -> int | None:
        return game.state.turn.seat if self._excess(game) > 0 else None

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        excess = self._excess(game)
        label = say("Discard {schemes}", schemes=schemes(excess))
        hint = say("You are over your hand limit.")
        yield Prompt("discard", label, [_hand_pick(game, seat, excess, excess)], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        discard(game, choice.seat, map(int, choice.many("cards")), Cause("hand_limit"))


class TurnIncome(Step[Match]):
    def run(self, game: Match) -> None:
        pay_incomes(game, "turn", [game.state.turn.seat])


def _price(game: Match, member: Member, discount: int) -> int:
    return max(0, game.pack.character[member.card].cost - discount)


class Action(Lull):
    """Stays until the actions are spent. An open Logistics action is ended by its player, even
    with no such card left, or the pause would show what they hold."""

    def whom(self, game: Match) -> int | None:
        turn = game.state.turn
        return turn.seat if turn.actions or turn.logistics else None

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        heading = say("Finish Logistics")
        if left := game.state.turn.actions:
            heading = say_n(
                "Your turn: {count} action left", "Your turn: {count} actions left", count=left
            )
            yield from self._actions(game, seat)
        plays = list(logistics_prompts(game, seat))
        yield from plays
        yield Prompt("end_turn", say("End turn"), heading=heading, forced=not (left or plays))

    def _actions(self, game: Match, seat: int) -> Iterator[Prompt]:
        turn = game.state.turn
        if not turn.heisted and turn.drafts < MOST_DRAFTS:
            yield from heist_prompts(game, seat)
        yield from self._recruits(game, seat)
        hint = say("Draw Schemes until you hold {limit}.", limit=hand_limit(game, seat))
        yield Prompt("legwork", say("Legwork"), hint=hint)
        hint = say("Ready your crew. Then draw two Schemes, or discard some.")
        yield Prompt("rest", say("Rest"), hint=hint)
        hint = say("The whole pool goes under the deck, and five new faces turn up.")
        yield Prompt("headhunt", say("Headhunt"), hint=hint)
        if turn.drafts < MOST_DRAFTS and turn.may_offer(seat):
            others = game.others(seat)
            partners = Pick("with", seat_options(others), 1, len(others), say("With"))
            hint = say("Trade Characters, Schemes, Treasures and Coins. A refusal costs no action.")
            yield Prompt("exchange", say("Exchange"), [partners], hint=hint, ref="exchange")

    def _recruits(self, game: Match, seat: int) -> Iterator[Prompt]:
        pack, discount = game.pack, perk(game, seat, "discount")
        fields: list[Field] = []
        if not crews.has_room(game, seat):
            fields.append(_crew_pick(game, seat, say("Your crew is full. Who leaves")))
        for member in crews.for_hire(game):
            if (price := _price(game, member, discount)) <= game.state.players[seat].coins:
                name, hint = pack.names[member.card], pack.texts[member.card]
                label = say("Recruit the {character} for {price}", character=name, price=price)
                yield Prompt(
                    "recruit", label, fields, member.id, hint=hint, ref=f"member:{member.id}"
                )

    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        if seat == game.state.turn.seat and game.state.players[seat].crew:
            hint = say("It costs no action, and you get nothing back.")
            yield Prompt("fire", say("Fire"), [_crew_pick(game, seat, say("Who goes"))], hint=hint)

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
                _count_draft(game)
                begin_heist(game, seat, choice.subject)
            case "exchange":
                _count_draft(game)
                begin_exchange(game, seat, choice.seats("with"))
            case "play":
                turn.actions -= not turn.logistics
                turn.logistics = True
                launch(game, play_of(game, choice))
            case "recruit" | "legwork" | "headhunt" | "rest":
                turn.spend_action()
                CHORES[choice.kind](game, choice)
            case _:
                choice.unexpected()


def _count_draft(game: Match) -> None:
    """A plan or an Exchange can be dropped for nothing, so only a turn's first brings more time."""
    if game.state.turn.drafts:
        game.keep_clock()
    game.state.turn.drafts += 1


def _recruit(game: Match, choice: Choice) -> None:
    seat, (member, source) = choice.seat, crews.take_for_hire(game, choice.subject)
    paid = pay(game, seat, _price(game, member, perk(game, seat, "discount")))
    game.announce(Recruited(seat, member.id, member.card, source, paid))
    if "fire" in choice.answer:
        to_pool = bool(game.pack.character[member.card].cost)
        crews.fire(game, seat, choice.one("fire"), to_pool=to_pool)
    crews.enlist(game, seat, member)
    refill_pool(game)
    if paid:
        pay_incomes(game, "recruit", game.others(seat))


def _legwork(game: Match, choice: Choice) -> None:
    seat = choice.seat
    wanted = hand_limit(game, seat) - len(game.state.players[seat].hand)
    game.announce(DidLegwork(seat, draw_schemes(game, seat, wanted, Cause("legwork"))))


def _headhunt(game: Match, choice: Choice) -> None:
    state = game.state
    old, state.pool = state.pool, []
    modifiers = {member.id: list(member.modifiers) for member in old if member.modifiers}
    for member in game.rng.shuffled(old):
        crews.dismiss(game, member)
    game.announce(Headhunted(choice.seat, [m.card for m in old], deal_to_pool(game), modifiers))


def _rest(game: Match, choice: Choice) -> None:
    tired = [member for member in game.state.players[choice.seat].crew if member.exhausted]
    for member in tired:
        member.refresh()
    game.announce(Rested(choice.seat, [member.id for member in tired]))
    game.push(Resting())


CHORES = {"recruit": _recruit, "legwork": _legwork, "headhunt": _headhunt, "rest": _rest}


class Resting(Question[Match]):
    pace = 0.4

    def whom(self, game: Match) -> int:
        return game.state.turn.seat

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        heading = say("Draw or discard while you rest")
        yield Prompt("rest_draw", say("Draw two"), heading=heading, instant=True)
        if held := len(game.state.players[seat].hand):
            yield Prompt("rest_discard", say("Discard some"), [_hand_pick(game, seat, 1, held)])
        yield Prompt("rest_only", say("Neither"), instant=True)

    def resolve(self, game: Match, choice: Choice) -> None:
        seat, cause = choice.seat, Cause("rest")
        if choice.kind == "rest_draw":
            game.announce(DrewAtRest(seat, draw_schemes(game, seat, REST_DRAW, cause)))
        elif choice.kind == "rest_discard":
            discard(game, seat, map(int, choice.many("cards")), cause)
