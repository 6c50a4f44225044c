"""A round: roll, raise the bid in turn, and lift the cups when somebody calls it a lie."""

from collections.abc import Iterable

from app.engine import Choice, Number, Prompt, Result, SeatQuestion, Step, named, say
from liars_dice.events import BidMade, CupsLifted, DieLost, RoundBegan
from liars_dice.state import FACES, Bid, Match


def next_with_dice(game: Match, first: int) -> int:
    return next(seat for seat in game.clockwise(first) if game.state.cups[seat])


class Roll(Step[Match]):
    starter: int

    def run(self, game: Match) -> None:
        state = game.state
        state.round, state.bid = state.round + 1, None
        state.cups = [sorted(game.rng.choice(FACES) for _ in cup) for cup in state.cups]
        game.new_round(RoundBegan(state.round))
        game.push(Turn(next_with_dice(game, self.starter)))


class Turn(SeatQuestion[Match]):
    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        bid, most = game.state.bid, sum(map(len, game.state.cups))
        heading = say("Raise the bid, or call it a lie") if bid else say("Open the bidding")
        for face in FACES:
            least = bid.count + (face <= bid.face) if bid else 1
            if least <= most:
                yield Prompt(
                    "bid",
                    say("Bid on {face}s", face=face),
                    [Number("count", least, most, say("How many, under all the cups"))],
                    subject=str(face),
                    heading=heading,
                    ref=f"face:{face}",
                )
        if bid:
            yield Prompt("call", say("Liar!"), heading=heading)

    def resolve(self, game: Match, choice: Choice) -> None:
        match choice.kind:
            case "bid":
                bid = game.state.bid = Bid(self.seat, choice.number("count"), int(choice.subject))
                game.announce(BidMade(bid.seat, bid.count, bid.face))
                game.push(Turn(next_with_dice(game, self.seat + 1)))
            case "call":
                lift_cups(game, self.seat)
            case _:
                choice.unexpected()


def lift_cups(game: Match, caller: int) -> None:
    cups, bid = game.state.cups, game.state.bid
    assert bid
    found = sum(cup.count(bid.face) for cup in cups)
    game.announce(CupsLifted(caller, bid.seat, bid.face, found, cups), moment=True, dwell=4000)
    loser = caller if found >= bid.count else bid.seat
    cups[loser].pop()
    game.announce(DieLost(loser))
    left = [seat for seat in game.seats if cups[seat]]
    if len(left) > 1:
        game.push(Roll(loser))
    else:
        headline = say("{winner} wins.", winner=named(*left))
        game.finish(Result.of(left, "last_with_dice", headline, say("Nobody else has dice left.")))
