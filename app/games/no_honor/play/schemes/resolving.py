"""A play that nobody has countered checks its target, rolls its dice and takes effect."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, Question, say
from app.games.no_honor.events.schemes import Fizzled, Play, Rolled, Stood
from app.games.no_honor.pack.effects import Act
from app.games.no_honor.pack.skills import DAGGERS, DIE
from app.games.no_honor.play.supply import perk
from app.games.no_honor.state import Match, Roll


def resolve(game: Match, play: Play) -> None:
    effect = play.power(game.pack).effect
    stands = not play.target or play.value in {
        one.value for one in effect.targets(game, play.seat) if one
    }
    discarded = not play.member and not (stands and effect.stays)
    if discarded:
        game.state.played.append(play.card)
    game.announce(Stood(play.seat, play.card, play.member, discarded))
    if not stands:
        game.announce(Fizzled(play.seat, play.card, play.target))
    elif isinstance(amount := effect.quantity(), int):
        _apply(game, play, amount)
    else:
        _roll(game, play, 2 if amount == "dice" else 1)


def _roll(game: Match, play: Play, dice: int) -> None:
    faces, luck = [game.rng.choice(DIE) for _ in range(dice)], perk(game, play.seat, "luck")
    game.state.roll = Roll(play.seat, play.card, faces)
    game.announce(Rolled(play.seat, play.card, faces, luck))
    amounts = sorted({DAGGERS[face] + luck for face in faces})
    if len(amounts) > 1:
        game.push(PickDie(play, amounts))
    else:
        _apply(game, play, amounts[0])


class PickDie(Question[Match]):
    play: Play
    amounts: list[int]

    def whom(self, game: Match) -> int:
        return self.play.seat

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [Option(str(n), say("Take {amount}", amount=n), f"die:{n}") for n in self.amounts]
        label = say("Pick a die for {card}", card=game.pack.names[self.play.card])
        hint = self.play.power(game.pack).text
        yield Prompt("pick_die", label, [Pick("amount", options)], hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        _apply(game, self.play, int(choice.one("amount")))


def _apply(game: Match, play: Play, amount: int) -> None:
    play.power(game.pack).effect.apply(game, Act(play.seat, play.card, play.target, amount))
