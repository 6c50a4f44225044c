"""The Schemes and abilities within a seat's reach, and what each would do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import UNSET, UnsetType

from app.engine import Option, Pick, Prompt, Words, say, sentences
from app.engine.prompts import Field
from app.games.no_honor.pack.effects import UNAIMED, Speed
from app.games.no_honor.pack.model import Power, Use
from app.games.no_honor.pack.nouns import coins
from app.games.no_honor.pack.targets import SkillTarget, Target
from app.games.no_honor.play import crews
from app.games.no_honor.state import Match, Member

USES: tuple[Use, ...] = ("play", "no_honor", "ability")


class Usable(NamedTuple):
    """One way to use something that a seat holds."""

    use: Use
    subject: str
    """A Scheme's key and its place in the hand, with a dot between, or a Character's id."""
    ref: str
    power: Power
    bar: Words | None
    """Why it cannot be used, whatever the moment and the target."""


def _held(game: Match, seat: int) -> Iterator[Usable]:
    state, powers = game.state, game.pack.powers
    player, silenced = state.players[seat], seat in state.turn.silenced
    halves = USES[:1] if state.honor else USES[:2]
    for place, key in enumerate(player.hand):
        for use in halves:
            if power := powers.get((use, key)):
                gagged = silenced and power.speed == "anytime"
                bar = say("You can play no Anytimes this turn.") if gagged else None
                bar = bar or _too_dear(power, player.coins)
                yield Usable(use, f"{key}.{place}", f"hand:{place}", power, bar)
    for member in player.crew:
        if power := powers.get(("ability", member.card)):
            bar = _unable(game, member) or _too_dear(power, player.coins)
            yield Usable("ability", member.id, f"member:{member.id}", power, bar)


def _too_dear(power: Power, stash: int) -> Words | None:
    if power.cost <= stash:
        return None
    return say("It costs {coins}, which you do not have.", coins=coins(power.cost))


def _unable(game: Match, member: Member) -> Words | None:
    ability = game.pack.character[member.card].ability
    assert ability
    if ability.no_honor and game.state.honor:
        return say("It works only once somebody has betrayed.")
    if member.exhausted:
        return say("An exhausted Character cannot use an ability.")
    return say("It has been used up for this turn.") if member.uses >= ability.uses else None


def barred(game: Match, seat: int) -> dict[str, str]:
    """By ref, why there is no way to use a thing."""
    held = list(_held(game, seat))
    free = {one.ref for one in held if not one.bar}
    return {one.ref: one.bar for one in held if one.bar and one.ref not in free}


def prompts(game: Match, seat: int, *speeds: Speed) -> Iterator[Prompt]:
    for usable in _held(game, seat):
        effect = usable.power.effect
        if usable.bar or usable.power.speed not in speeds or effect.is_reaction:
            continue
        targets = effect.targets(game, seat)
        if targets is UNAIMED:
            yield _prompt(game, seat, usable, [])
        elif targets:
            yield _prompt(game, seat, usable, [target for target in targets if target])


def counters(game: Match, seat: int, speed: Speed) -> Iterator[Prompt]:
    for usable in _held(game, seat):
        if not usable.bar and usable.power.effect.counters(speed):
            yield _prompt(game, seat, usable, [])


def _prompt(game: Match, seat: int, usable: Usable, targets: Sequence[Target]) -> Prompt:
    power = usable.power
    told: list[Words | None] = [power.text]
    if not targets and (foreseen := power.effect.foresee(game, seat, None)):
        told = [foreseen, say("It costs {coins}.", coins=coins(power.cost)) if power.cost else None]
    caution: Words | UnsetType = UNSET
    if member := _tires(game, usable):
        name = game.pack.names[member.card]
        if crews.exhaustion_kills(game, member):
            caution = say("Using the {card} on this heist kills it.", card=name)
        told.append(caution or say("Using the {card} exhausts it until you Rest.", card=name))
    options = _options(game, seat, power, targets)
    fields: list[Field] = [Pick("target", options, label=say("Target"))] if options else []
    hint, ref = sentences(told), usable.ref
    return Prompt(
        usable.use, power.label, fields, usable.subject, hint=hint, ref=ref, caution=caution
    )


def _tires(game: Match, usable: Usable) -> Member | None:
    """The Character whom using it would exhaust."""
    if usable.use != "ability":
        return None
    member = crews.find(game, usable.subject)[1]
    ability = game.pack.character[member.card].ability
    return member if ability and ability.exhaust else None


def _options(game: Match, seat: int, power: Power, targets: Sequence[Target]) -> list[Option]:
    """A tap on a card cannot choose between two of its skills, so such refs name the skill."""
    refs = Counter(target.ref for target in targets if isinstance(target, SkillTarget))

    def option(target: Target) -> Option:
        ref = target.ref
        if isinstance(target, SkillTarget) and refs[ref] > 1:
            ref = f"{ref}/{target.skill}"
        return game.pack.option(target, ref, power.effect.foresee(game, seat, target))

    return [option(target) for target in targets]
