"""A Heistmaster's turn: the order of its steps, and how it ends."""

from app.engine import Step
from app.games.among_thieves.events import HeistBegan
from app.games.among_thieves.play.awards import count_feats
from app.games.among_thieves.play.ending import end_game
from app.games.among_thieves.play.heist import ChooseDiscs, DeterminePayout, ResolveEvents, Reward
from app.games.among_thieves.play.planning import ChooseCorporation, ChooseTeam
from app.games.among_thieves.state import Heist, Match, Terms, team_size


def start_turn(game: Match) -> None:
    heist = game.state.heist
    size = team_size(len(game.seats), heist.terms)
    game.new_round(HeistBegan(heist.number, heist.heistmaster, size, heist.terms.events))
    game.push(*steps_of_a_turn())


def steps_of_a_turn() -> list[Step[Match]]:
    return [
        ChooseTeam(),
        ChooseCorporation(),
        ChooseDiscs(),
        DeterminePayout(),
        ResolveEvents(),
        Reward(),
        EndTurn(),
    ]


class EndTurn(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        heist = state.last_heist = state.heist
        count_feats(game)
        state.discards += heist.cards
        game_end_card = next(filter(game.pack.ending, heist.cards), None)
        if game_end_card or not all(deck.cards for deck in state.decks.values()):
            end_game(game, game_end_card)
            return
        state.heist = Heist(heist.number + 1, state.next_heistmaster, state.next_terms)
        state.next_heistmaster = (state.next_heistmaster + 1) % len(game.seats)
        state.next_terms = Terms()
        start_turn(game)
