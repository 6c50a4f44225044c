"""Playing Schemes and abilities, and countering them."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, cast

from app.engine import Anytime, Choice, Decision, Pick, Prompt, Window, named
from app.games.no_honor import crews
from app.games.no_honor.pack import Power, Use
from app.games.no_honor.resolving import resolve
from app.games.no_honor.state import Match, Play
from app.games.no_honor.supply import pay
from app.games.no_honor.targets import UNAIMED, targets

USES: tuple[Use, ...] = ("play", "no_honor", "ability")

Held = tuple[Use, str, str, Power]
"""A power within a seat's reach: its use, its prompt's subject and ref, and the power."""


def _held(game: Match, seat: int) -> Iterator[Held]:
    """A Scheme's subject is "card.place in the hand", and an ability's is its Character."""
    state, powers = game.state, game.pack.powers
    player, silenced = state.players[seat], seat in state.turn.silenced
    halves = USES[:1] if state.honor else USES[:2]
    for place, key in enumerate(player.hand):
        for use in halves:
            power = powers.get((use, key))
            if power and power.cost <= player.coins and not (silenced and power.speed == "anytime"):
                yield use, f"{key}.{place}", f"hand:{place}", power
    for member in player.crew:
        ability = game.pack.character[member.card].ability
        if (
            ability
            and not member.exhausted
            and member.uses < ability.uses
            and ability.cost <= player.coins
            and not (ability.no_honor and state.honor)
        ):
            yield "ability", member.id, f"member:{member.id}", powers["ability", member.card]


def _prompts(game: Match, seat: int, held: Iterable[Held]) -> Iterator[Prompt]:
    for use, subject, ref, power in held:
        if options := targets(game, seat, power.effect):
            prompt = Prompt(use, power.label, [], subject, hint=power.text, ref=ref)
            if options is not UNAIMED:
                prompt.fields.append(Pick("target", options, label="Target"))
            yield prompt


def anytime_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    quick = (one for one in _held(game, seat) if one[3].speed in ("anytime", "ability"))
    return _prompts(game, seat, (one for one in quick if one[3].effect.verb != "counter"))


def logistics_prompts(game: Match, seat: int) -> Iterator[Prompt]:
    slow = (one for one in _held(game, seat) if one[3].speed in ("logistics", "modifier"))
    return _prompts(game, seat, slow)


def card_of(subject: str) -> str:
    """The card in a play's subject, or in a Character's id."""
    return subject.partition(".")[0]


def play_of(game: Match, choice: Choice) -> Play:
    use = cast(Use, choice.kind)
    play = Play(choice.seat, use, card_of(choice.subject), choice.subject * (use == "ability"))
    if "target" in choice.answer:
        play.target = choice.one("target")
        options = targets(game, play.seat, game.pack.powers[use, play.card].effect)
        play.aim = next(one.label for one in options if one.value == play.target)
    return play


def still_possible(game: Match, play: Play) -> bool:
    """Whether an Anytime or ability that was declared a moment ago can be used now."""
    return any(
        (prompt.kind, card_of(prompt.subject)) == (play.use, play.card)
        and play.member in ("", prompt.subject)
        and (not prompt.fields or play.target in prompt.values("target"))
        for prompt in anytime_prompts(game, play.seat)
    )


def describe(game: Match, play: Play) -> str:
    """As in "the Veteran on {seat:1}'s Bruiser"."""
    name = game.pack.names[play.card]
    what = {"play": name, "no_honor": f"{name} (No Honor)", "ability": f"the {name}"}[play.use]
    return f"{what} on {play.aim}" if play.aim else what


def launch(game: Match, play: Play) -> None:
    """Pays for a play, which then waits to be countered."""
    state = game.state
    pay(game, play.seat, game.pack.powers[play.use, play.card].cost)
    verb = "uses" if play.member else "plays"
    game.announce(play.use, f"{named(play.seat)} {verb} {describe(game, play)}.", card=play.card)
    game.count_use(play.card, play.seat)
    state.chain.append(play)
    state.roll = None
    game.push(Counters())
    if not play.member:
        state.players[play.seat].hand.remove(play.card)
        return
    crews.find(game, play.member)[1].uses += 1
    ability = game.pack.character[play.card].ability
    if ability and ability.exhaust:
        crews.harm(game, "exhaust", play.member)


class Counters(Window[Match]):
    """Everybody else may counter the latest play, which may itself be a counter."""

    seconds: ClassVar[float] = 6.0
    pace: ClassVar[float] = 0.7

    def seats(self, game: Match) -> Iterable[int]:
        return game.others(game.state.chain[-1].seat)

    def question(self, game: Match) -> str:
        play = game.state.chain[-1]
        return f"Counter {named(play.seat)}'s {game.pack.names[play.card]}, or pass"

    def reactions(self, game: Match, seat: int) -> Iterable[Prompt]:
        play = game.state.chain[-1]
        speed = game.pack.powers[play.use, play.card].speed
        for use, subject, ref, power in _held(game, seat):
            if power.effect.verb == "counter" and speed in power.effect.stops:
                yield Prompt(use, power.label, [], subject, hint=power.text, ref=ref)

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
        text = f"{named(stopped.seat)}'s {game.pack.names[stopped.card]} is countered."
        game.announce("countered", text)
        if state.chain:
            game.push(Counters())


class Lull(Decision[Match]):
    """A decision that anybody may interrupt with an Anytime or an ability."""

    def interruptible(self, game: Match) -> bool:
        return True


class Interrupting(Anytime[Match]):
    def allow(self, game: Match, seat: int) -> Iterable[Prompt]:
        step = game.step
        calm = isinstance(step, Lull) and step.interruptible(game)
        return anytime_prompts(game, seat) if calm else ()

    def resolve(self, game: Match, choice: Choice) -> None:
        launch(game, play_of(game, choice))
