"""Playing Schemes and abilities, and countering them."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple, cast

from msgspec.structs import replace

from app.engine import Anytime, Choice, Option, Pick, Prompt, Question, Window, Words, named, say
from app.engine.prompts import Field
from app.games.no_honor.events.schemes import LAUNCHES, Countered, Play
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.effects import UNAIMED, Speed
from app.games.no_honor.pack.model import Power, Use, card_of
from app.games.no_honor.play import crews
from app.games.no_honor.play.schemes.resolving import resolve
from app.games.no_honor.play.supply import pay
from app.games.no_honor.state import Match

USES: tuple[Use, ...] = ("play", "no_honor", "ability")


class Usable(NamedTuple):
    """A power within a seat's reach."""

    use: Use
    subject: str
    """A Scheme's key and its place in the hand, with a dot between, or a Character's id."""
    ref: str
    power: Power

    def prompt(self, *fields: Field) -> Prompt:
        label, hint = self.power.label, self.power.text
        return Prompt(self.use, label, list(fields), self.subject, hint=hint, ref=self.ref)


def _usable(game: Match, seat: int) -> Iterator[Usable]:
    state, powers = game.state, game.pack.powers
    player, silenced = state.players[seat], seat in state.turn.silenced
    halves = USES[:1] if state.honor else USES[:2]
    for place, key in enumerate(player.hand):
        for use in halves:
            power = powers.get((use, key))
            if power and power.cost <= player.coins and not (silenced and power.speed == "anytime"):
                yield Usable(use, f"{key}.{place}", f"hand:{place}", power)
    for member in player.crew:
        ability = game.pack.character[member.card].ability
        if (
            ability
            and not member.exhausted
            and member.uses < ability.uses
            and ability.cost <= player.coins
            and not (ability.no_honor and state.honor)
        ):
            yield Usable(
                "ability", member.id, f"member:{member.id}", powers["ability", member.card]
            )


def _prompts(game: Match, seat: int, *speeds: Speed) -> Iterator[Prompt]:
    for usable in _usable(game, seat):
        effect = usable.power.effect
        if usable.power.speed not in speeds or effect.is_reaction:
            continue
        targets = effect.targets(game, seat)
        if targets is UNAIMED:
            yield usable.prompt()
        elif targets:
            options = _unambiguous([game.pack.option(target) for target in targets if target])
            yield usable.prompt(Pick("target", options, label=say("Target")))


def _unambiguous(options: list[Option]) -> list[Option]:
    """A tap on a card cannot choose between two of its skills, so such options lose their ref."""
    refs = [option.ref for option in options]
    if len(set(refs)) == len(refs):
        return options
    return [one if refs.count(one.ref) == 1 else replace(one, ref=None) for one in options]


def anytime_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    return _prompts(game, seat, "anytime", "ability")


def logistics_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    return _prompts(game, seat, "logistics", "modifier")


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


class Counters(Window[Match]):
    """Everybody else may counter the latest play, which may itself be a counter."""

    seconds: ClassVar[float] = 6.0
    pace: ClassVar[float] = 0.7

    def seats(self, game: Match) -> Iterable[int]:
        return game.others(game.state.chain[-1].seat)

    def question(self, game: Match) -> Words:
        play = game.state.chain[-1]
        card = game.pack.names[play.card]
        return say("Counter {seat}'s {card}, or pass", seat=named(play.seat), card=card)

    def reactions(self, game: Match, seat: int) -> Iterable[Prompt]:
        speed = game.state.chain[-1].power(game.pack).speed
        return (one.prompt() for one in _usable(game, seat) if one.power.effect.counters(speed))

    def react(self, game: Match, choice: Choice) -> None:
        launch(game, play_of(game, choice))

    def run(self, game: Match) -> None:
        state = game.state
        play = state.chain.pop()
        if not state.chain:
            resolve(game, play)
            return
        stopped = state.chain.pop()
        state.played += [one.card for one in (stopped, play) if not one.member]
        game.announce(Countered(stopped.seat, stopped.card, stopped.target, play))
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
