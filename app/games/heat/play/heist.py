"""A Heist: the draft, then four sealed Stages."""

from app.engine import Step
from app.games.heat.events import HeistBegan
from app.games.heat.pack.readings import STAGES
from app.games.heat.play.draft import PassCard
from app.games.heat.play.ending import pay_the_bill
from app.games.heat.play.stages import PlayStage
from app.games.heat.state import HEISTS, PASSES, Match, State, passing_step


class NextHeist(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        game.passed_over += [card for player in state.players for card in player.hand]
        if state.heist == HEISTS:
            pay_the_bill(game)
            return
        state.heist += 1
        state.passes, state.discards = 0, []
        state.deck = game.rng.shuffled(game.pack.deck(len(game.seats)))
        for player in state.players:
            player.hand = [state.deck.pop(), state.deck.pop()]
            player.last_record, player.record = player.record, []
        goes_left = passing_step(state.heist) == 1
        game.new_round(HeistBegan(state.heist, HEISTS, "left" if goes_left else "right"))
        game.push(*rest_of_heist(state))


def rest_of_heist(state: State) -> list[Step[Match]]:
    drafting = [PassCard() for _ in range(state.passes, PASSES)]
    stages = [PlayStage() for _ in range(len(state.players[0].record), STAGES)]
    return [*drafting, *stages, NextHeist()]
