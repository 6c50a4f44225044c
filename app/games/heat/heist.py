"""A Heist: the draft, then four sealed Stages."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, SealedRound, Step, named, seat_options
from app.engine.events import listed
from app.engine.prompts import Field
from app.games.heat.effects import KINDS, PHASES, STAGES
from app.games.heat.ending import arrest_everybody, pay_the_bill
from app.games.heat.phases import ArrestError, resolve_phase
from app.games.heat.state import HEISTS, PASSES, Exchange, Match, Play, Stage, passing_step


class NextHeist(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        game.passed_over += [card for player in state.players for card in player.hand]
        if state.heist == HEISTS:
            pay_the_bill(game)
            return
        state.heist += 1
        state.passes = 0
        state.deck = game.rng.shuffled(game.pack.deck(len(game.seats)))
        for player in state.players:
            player.hand = [state.deck.pop(), state.deck.pop()]
            player.last_record, player.record = player.record, []
        way = "left" if passing_step(state.heist) == 1 else "right"
        game.new_round(f"Heist {state.heist} of {HEISTS}: the draft goes {way}")
        drafting = [PassCard() for _ in range(PASSES)]
        game.push(*drafting, *(PlayStage() for _ in range(STAGES)), NextHeist())


class PassCard(SealedRound[Match]):
    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        cards = [game.pack.card[key] for key in game.state.players[seat].hand]
        options = [
            Option(str(place), card.name, f"hand:{place}", f"{card.name}. {card.text}")
            for place, card in enumerate(cards)
        ]
        yield Prompt(
            "pass_card",
            f"Pass a card to {named(_neighbour(game, seat, 1))}",
            [Pick("card", options)],
            hint=f"Give away the one you want least. You get one from "
            f"{named(_neighbour(game, seat, -1))}, and one from the deck.",
        )

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        state, card = game.state, game.pack.card
        passed = [state.players[s].hand.pop(int(choices[s].one("card"))) for s in game.seats]
        state.passes += 1
        game.announce(
            "pass", f"Everybody passes a card and draws one ({state.passes} of {PASSES})."
        )
        for seat, player in enumerate(state.players):
            giver, taker = _neighbour(game, seat, -1), _neighbour(game, seat, 1)
            exchange = player.exchange = Exchange(passed[seat], passed[giver], state.deck.pop())
            player.hand += [exchange.received, exchange.drawn]
            player.last_record = []
            text = (
                f"You pass {card[exchange.passed].name} to {named(taker)}, get "
                f"{card[exchange.received].name} from {named(giver)} and draw "
                f"{card[exchange.drawn].name}."
            )
            game.tell([seat], "exchange", text, to=taker, card=exchange.passed)


def _neighbour(game: Match, seat: int, direction: int) -> int:
    return (seat + direction * passing_step(game.state.heist)) % len(game.seats)


class PlayStage(SealedRound[Match]):
    pace = 1.5

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        player = game.state.players[seat]
        for place, key in enumerate(player.hand):
            card = game.pack.card[key]
            fields: list[Field] = []
            if card.needs_target:
                fields.append(
                    Pick(
                        "target",
                        seat_options(game.others(seat)),
                        label="Your mark, the rival it is aimed at:",
                    )
                )
            if card.needs_guess:
                kinds = [Option(kind, kind.capitalize()) for kind in KINDS]
                fields.append(Pick("guess", kinds, label="They play"))
            yield Prompt(
                "play_card",
                f"Play {card.name}",
                fields,
                subject=str(place),
                heading=f"Pick a card for Stage {len(player.record) + 1}, in secret",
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
        told = listed(_describe(game, seat, play) for seat, play in enumerate(plays))
        cards = [play.card for play in plays]
        text = f"Stage {stage.number}: {told}."
        game.announce("reveal", text, stage=stage.number, cards=cards, dwell=5000)
        try:
            for phase in PHASES:
                resolve_phase(game, stage, phase)
        except ArrestError:
            arrest_everybody(game)


def play_of(choice: Choice, hand: list[str]) -> Play:
    target = int(choice.one("target")) if "target" in choice.answer else None
    guess = choice.answer.get("guess", [None])[0]
    return Play(hand[int(choice.subject)], target, guess)


def _describe(game: Match, seat: int, play: Play) -> str:
    text = f"{named(seat)} plays {game.pack.card[play.card].name}"
    if play.target is not None:
        text += f" on {named(play.target)}"
    return f"{text} (naming {play.guess.capitalize()})" if play.guess else text
