"""The Heistmaster chooses a team, and then a corporation."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, Question, printed, say, seat_options
from app.games.among_thieves.events import TargetChosen, TeamChosen
from app.games.among_thieves.outcomes import deck_of
from app.games.among_thieves.play.bargaining import judge_promises_of_places
from app.games.among_thieves.play.decks import stake_other_decks
from app.games.among_thieves.play.haggling import close_haggling, undecided
from app.games.among_thieves.state import Match, team_size

STAKE = 2
TARGET_HINT = say(
    "You pocket the ISK on its deck. The other two decks each get {stake} more.", stake=STAKE
)


class HeistmasterQuestion(Question[Match]):
    def whom(self, game: Match) -> int:
        return game.state.heist.heistmaster


class ChooseTeam(HeistmasterQuestion):
    pace = 3.0
    patience = 30.0

    def invited(self, game: Match) -> list[int]:
        return undecided(game.state.heist, game.seats)

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        terms = game.state.heist.terms
        size = team_size(len(game.seats), terms)
        if terms.heistmaster_home:
            seats = game.others(seat)
            hint = say("You must stay at home. Hear offers first: bribes stop once you confirm.")
        else:
            seats = list(game.seats)
            hint = say("You may go yourself. Hear offers first: bribes stop once you confirm.")
        yield Prompt(
            "choose_team",
            say("Choose {size} for the heist", size=size),
            [Pick("team", seat_options(seats), size, size)],
            hint=hint,
        )

    def resolve(self, game: Match, choice: Choice) -> None:
        team = game.state.heist.team = choice.seats("team")
        close_haggling(game.state.heist)
        game.announce(TeamChosen(choice.seat, team))
        judge_promises_of_places(game)


class ChooseCorporation(HeistmasterQuestion):
    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [
            Option(key, printed(corporation.name), deck_of(key))
            for key, corporation in game.pack.corporation.items()
        ]
        yield Prompt(
            "choose_corporation",
            say("Choose a corporation to blackmail"),
            [Pick("corporation", options)],
            hint=TARGET_HINT,
        )

    def resolve(self, game: Match, choice: Choice) -> None:
        key = game.state.heist.corporation = choice.one("corporation")
        deck = game.state.decks[key]
        taken, deck.isk = deck.isk, 0
        game.state.players[choice.seat].isk += taken
        stakes = stake_other_decks(game, STAKE)
        game.announce(TargetChosen(choice.seat, key, taken, stakes))
