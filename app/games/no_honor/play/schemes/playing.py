"""Playing Schemes and abilities, and countering them."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, cast

from app.engine import Anytime, Choice, Prompt, Question, Window, Words, named, say
from app.games.no_honor.events.schemes import LAUNCHES, Countered, Play
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.model import Use, card_of
from app.games.no_honor.pack.targets import CharacterTarget
from app.games.no_honor.play import crews
from app.games.no_honor.play.schemes import powers
from app.games.no_honor.play.schemes.resolving import resolve
from app.games.no_honor.play.supply import pay
from app.games.no_honor.state import Match


def anytime_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    return powers.prompts(game, seat, "anytime", "ability")


def logistics_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    return powers.prompts(game, seat, "logistics", "modifier")


def play_of(game: Match, choice: Choice) -> Play:
    use, card = cast(Use, choice.kind), card_of(choice.subject)
    play = Play(choice.seat, use, card, choice.subject if use == "ability" else "")
    if "target" in choice.answer:
        targets = play.power(game.pack).effect.targets(game, play.seat)
        play.target = next(one for one in targets if one and one.value == choice.one("target"))
    return play


def still_possible(game: Match, play: Play) -> bool:
    """Whether an Anytime or ability that was declared a moment ago can be used now."""
    return any(
        (prompt.kind, card_of(prompt.subject)) == (play.use, play.card)
        and play.member in ("", prompt.subject)
        and (not prompt.fields or play.value in prompt.values("target"))
        for prompt in anytime_prompts(game, play.seat)
    )


def launch(game: Match, play: Play) -> None:
    """Pays for a play, which then waits to be countered."""
    state, seat = game.state, play.seat
    cost = pay(game, seat, play.power(game.pack).cost)
    against = state.chain[-1] if state.chain else None
    game.announce(LAUNCHES[play.use](seat, play.card, play.member, play.target, cost, against))
    game.count_use(play.card, seat)
    state.chain.append(play)
    state.roll = None
    game.push(Counters())
    if not play.member:
        state.players[seat].hand.remove(play.card)
        return
    crews.find(game, play.member)[1].uses += 1
    ability = game.pack.character[play.card].ability
    if ability and ability.exhaust:
        crews.harm(game, "exhaust", play.member, Cause("used", play.card, seat))


class Reactions(Window[Match]):
    def might_react(self, game: Match, seat: int) -> bool:
        # With an empty hand, all that a seat could use lies face up.
        return bool(game.state.players[seat].hand) or any(self.reactions(game, seat))


class Counters(Reactions):
    """Everybody else may counter the latest play, which may itself be a counter."""

    seconds: ClassVar[float] = 6.0
    pace: ClassVar[float] = 0.7

    def seats(self, game: Match) -> Iterable[int]:
        return game.others(game.state.chain[-1].seat)

    def concerns(self, game: Match, seat: int) -> bool:
        """A play in the chain is the seat's, or is aimed at it, or at a heist that it is on."""
        state = game.state
        aimed_at = [getattr(play.target, "seat", None) for play in state.chain]
        party = state.heist.party if state.heist and state.heist.committed else []
        return seat in (*aimed_at, *party, *(play.seat for play in state.chain))

    def question(self, game: Match) -> Words:
        play = game.state.chain[-1]
        card, target = game.pack.names[play.card], play.target
        effect = play.power(game.pack).effect
        if isinstance(target, CharacterTarget) and effect.would_kill(game, play.seat, target):
            character = game.pack.names[target.card]
            return say("Counter {card}, or the {character} dies", card=card, character=character)
        return say("Counter {seat}'s {card}, or pass", seat=named(play.seat), card=card)

    def reactions(self, game: Match, seat: int) -> Iterable[Prompt]:
        return powers.counters(game, seat, game.state.chain[-1].power(game.pack).speed)

    def react(self, game: Match, choice: Choice) -> None:
        launch(game, play_of(game, choice))

    def run(self, game: Match) -> None:
        state = game.state
        play = state.chain.pop()
        if not state.chain:
            resolve(game, play)
            return
        stopped = state.chain.pop()
        discarded = [one.card for one in (stopped, play) if not one.member]
        state.played += discarded
        game.announce(Countered(stopped.seat, stopped.card, stopped.target, play, discarded))
        if state.chain:
            game.push(Counters())


class Lull(Question[Match]):
    """A question that anybody may interrupt with an Anytime or an ability."""

    def interruptible(self, game: Match) -> bool:
        return True


class Interrupting(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        step = game.step
        calm = isinstance(step, Lull) and step.interruptible(game)
        return anytime_prompts(game, seat) if calm else ()

    def resolve(self, game: Match, choice: Choice) -> None:
        launch(game, play_of(game, choice))
