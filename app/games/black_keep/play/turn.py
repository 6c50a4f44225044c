"""A turn: initiative, resources, and five phases in which the guards move and then the thieves."""

from collections.abc import Iterator

from app.engine import Choice, Prompt, SealedRound, Step
from app.games.black_keep.events.resources import TurnBegan
from app.games.black_keep.guards import PHASES
from app.games.black_keep.play.cards import resolve_cards
from app.games.black_keep.play.crier import Crier
from app.games.black_keep.play.ending import all_caught, dawn
from app.games.black_keep.play.lasting import discard_finished
from app.games.black_keep.play.market import open_market
from app.games.black_keep.play.offers import card_prompts, play_of
from app.games.black_keep.state import Match, at_large, next_first


class NewTurn(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        if state.turn and state.turn == game.options.dawn:
            dawn(game)
            return
        if state.turn:
            state.first = next_first(game)
        state.turn, state.phase = state.turn + 1, 0
        game.new_round(TurnBegan(state.turn, state.first, last=state.turn == game.options.dawn))
        Crier(game).start_turn()
        discard_finished(game, "end of turn")
        game.push(GuardsMove())
        open_market(game)


class GuardsMove(Step[Match]):
    def run(self, game: Match) -> None:
        game.state.phase += 1
        game.forbid_undo()  # That the guards saw nobody is news too.
        crier = Crier(game)
        crier.move_guards()
        _carry_on(crier, PlayersMove())


class PlayersMove(SealedRound[Match]):
    apart = True

    def seats(self, game: Match) -> list[int]:
        return at_large(game)

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        return card_prompts(game, seat)

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        crier = Crier(game)
        resolve_cards(crier, {seat: play_of(choice) for seat, choice in choices.items()})
        if not game.result:
            _carry_on(crier, NewTurn() if game.state.phase == PHASES else GuardsMove())


def _carry_on(crier: Crier, step: Step[Match]) -> None:
    discard_finished(crier.game)
    crier.note_near_misses()
    if crier.inside:
        crier.game.push(step)
    else:
        all_caught(crier.game)
