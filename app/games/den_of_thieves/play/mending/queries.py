"""Under the house, the table itself judges a claim that somebody doubts."""

from collections.abc import Iterable

from app.engine import Anytime, Choice, Decision, Option, Pick, Prompt, Words, say
from app.games.den_of_thieves.events.rulings import ClaimStood, Queried, claim_words
from app.games.den_of_thieves.play import checkpoints
from app.games.den_of_thieves.play.calls import ThiefQuestion
from app.games.den_of_thieves.play.mending.slips import rewind
from app.games.den_of_thieves.play.moves.claims import struck_mark
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Checkpoint, Story


class QueryClaim(Anytime[Story]):
    """A move that came off on somebody's word is open to query until the next one."""

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        move = checkpoints.of_move(game)
        if not move or not move.open or f"query/{seat}" in move.before.this_turn:
            return
        options = [
            Option(str(number), claim_words(game.pack, claim), hint=thief.title)
            for number, (one, claim) in enumerate(move.claims)
            if (thief := game.state.thieves[one]).seat != seat
        ]
        if options:
            hint = say("If it is struck out, the move is made again without it.")
            label, fields = say("Query a claim"), Pick("claim", options)
            yield Prompt("query", label, [fields], str(move.since), hint=hint, ref="do:query:")

    def resolve(self, game: Story, choice: Choice) -> None:
        move = _queried_move(game)
        move.open = False
        game.state.this_turn.append(f"query/{choice.seat}")
        thief, claim = move.claims[int(choice.one("claim"))]
        announce(game, Queried(game.state.thieves[thief].character, claim, choice.seat))
        game.push(Defend(thief, claim, choice.seat))


def _queried_move(game: Story) -> Checkpoint:
    move = checkpoints.of_move(game)
    assert move
    return move


def _strike(game: Story, thief: int, claim: str) -> None:
    game.state.this_turn.append(struck_mark(thief, claim))
    rewind(game, _queried_move(game), game.state.thieves[thief].seat)


def _doubt(game: Story, claim: str) -> Words:
    return say("Is it true of the story? {claim:cap}", claim=claim_words(game.pack, claim))


class Defend(ThiefQuestion):
    claim: str
    doubter: int

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading, hint = say("Your claim is queried"), _doubt(game, self.claim)
        yield Prompt("stand_by_it", say("Stand by it"), heading=heading, hint=hint)
        yield Prompt("withdraw", say("Withdraw it"), hint=say("The move is taken back."))

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "withdraw":
            _strike(game, self.thief, self.claim)
        else:
            judges = [seat for seat in game.others(choice.seat) if seat != self.doubter]
            game.push(Judge(self.thief, self.claim, judges))


class Judge(Decision[Story]):
    """The rest of the table decides. On a tie the claim stands."""

    thief: int
    claim: str
    seats: list[int]
    against: int = 0
    """Votes to strike it out, less those to uphold it."""

    pace = 0.4

    def waiting(self, game: Story) -> list[int]:
        return list(self.seats)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = say("Judge {thief}'s claim", thief=game.state.thieves[self.thief].called)
        yield Prompt("uphold", say("It stands"), heading=heading, hint=_doubt(game, self.claim))
        yield Prompt("strike", say("Strike it out"))
        yield Prompt("abstain", say("No opinion"), instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        self.seats.remove(choice.seat)
        self.against += {"strike": 1, "uphold": -1, "abstain": 0}[choice.kind]
        game.push(self)

    def run(self, game: Story) -> None:
        if self.against > 0:
            _strike(game, self.thief, self.claim)
        else:
            checkpoints.drop(game)
            announce(game, ClaimStood(game.state.thieves[self.thief].character, self.claim))
