"""A turn: initiative, resources, and five phases in which the guards move and then the thieves."""

from collections.abc import Iterator

from app.engine import Choice, Prompt, SealedRound, Step
from app.games.black_keep.choosing import card_prompts, play_of
from app.games.black_keep.ending import all_caught, dawn
from app.games.black_keep.lookout import Lookout
from app.games.black_keep.market import open_market
from app.games.black_keep.playing import clear_spent_effects, resolve_cards
from app.games.black_keep.state import Match, at_large, next_first
from app.games.black_keep.watch import PHASES


class NewTurn(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        if state.turn and state.turn == game.options.dawn:
            dawn(game)
            return
        if state.turn:
            state.first = next_first(game)
        state.turn, state.phase = state.turn + 1, 0
        last = ", the last before dawn" if state.turn == game.options.dawn else ""
        game.new_round(f"Turn {state.turn}{last}")
        for thief in state.thieves:
            thief.unburdened = False
        lookout = Lookout(game)
        lookout.expose()
        lookout.start_turn()
        clear_spent_effects(game, turn_over=True)
        game.push(GuardsMove())
        open_market(game)


class GuardsMove(Step[Match]):
    def run(self, game: Match) -> None:
        game.state.phase += 1
        lookout = Lookout(game)
        lookout.move_guards()
        _carry_on(lookout, PlayersMove())


class PlayersMove(SealedRound[Match]):
    def seats(self, game: Match) -> list[int]:
        return at_large(game)

    def ask(self, game: Match, seat: int) -> Iterator[Prompt]:
        return card_prompts(game, seat)

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        lookout = Lookout(game)
        resolve_cards(lookout, {seat: play_of(choice) for seat, choice in choices.items()})
        if not game.result:
            _carry_on(lookout, NewTurn() if game.state.phase == PHASES else GuardsMove())


def _carry_on(lookout: Lookout, step: Step[Match]) -> None:
    clear_spent_effects(lookout.game)
    lookout.note_near_misses()
    if lookout.inside:
        lookout.game.push(step)
    else:
        all_caught(lookout.game)
