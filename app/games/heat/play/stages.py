"""A Stage: everybody picks a card in secret, and all turn over together."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, SealedRound, printed, say, seat_options
from app.engine.prompts import Field
from app.games.heat.events import StageRevealed
from app.games.heat.pack.effects import PHASES
from app.games.heat.pack.model import Card
from app.games.heat.pack.readings import KINDS
from app.games.heat.play.awards import count_feats
from app.games.heat.play.ending import arrest_everybody
from app.games.heat.play.phases import ArrestError, resolve_phase
from app.games.heat.state import Match, Play, Stage

GUESS = Pick("guess", [Option(kind, name) for kind, name in KINDS.items()], label=say("They play"))


class PlayStage(SealedRound[Match]):
    apart = True
    pace = 1.5

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        player = game.state.players[seat]
        heading = say("Pick a card for Stage {stage}, in secret", stage=len(player.record) + 1)
        for place, key in enumerate(player.hand):
            card = game.pack.card[key]
            yield Prompt(
                "play_card",
                say("Play {card}", card=printed(card.name)),
                list(_aim(game, seat, card)),
                subject=str(place),
                heading=heading,
                hint=card.text,
                ref=f"hand:{place}",
            )

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        state, plays = game.state, []
        for seat, player in enumerate(state.players):
            plays.append(play_of(choices[seat], player.hand))
            del player.hand[int(choices[seat].subject)]
            player.record.append(plays[-1])
            player.exchange = None
            game.count_use(plays[-1].card, seat)
        stage = state.last_stage = Stage(state.heist, len(state.players[0].record), plays)
        revealed = StageRevealed(
            stage.number,
            [play.card for play in plays],
            [play.target for play in plays],
            [play.guess for play in plays],
        )
        game.announce(revealed, dwell=5000)
        try:
            for phase in PHASES:
                resolve_phase(game, stage, phase)
        except ArrestError:
            arrest_everybody(game)
        else:
            count_feats(game)


def _aim(game: Match, seat: int, card: Card) -> Iterable[Field]:
    if card.needs_target:
        label = say("Your mark, the rival it is aimed at:")
        yield Pick("target", seat_options(game.others(seat)), label=label)
    if card.needs_guess:
        yield GUESS


def play_of(choice: Choice, hand: list[str]) -> Play:
    target = int(choice.one("target")) if "target" in choice.answer else None
    guess = choice.answer.get("guess", [None])[0]
    return Play(hand[int(choice.subject)], target, guess)
