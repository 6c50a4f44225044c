"""One phase of a Stage. Everybody's card reads the same table, and then all act together."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from app.engine import named, plural
from app.engine.events import listed
from app.games.heat.effects import (
    CONDITIONS,
    COUNTS,
    AgainstRivals,
    Draw,
    Frame,
    Gain,
    Look,
    Phase,
    Played,
    ReturnHeat,
    Steal,
    TakeHeat,
    Verb,
)
from app.games.heat.state import FINE, Match, Outcome, Stage, heat_taken, price


class ArrestError(Exception):
    """The Stage draws more Heat than there is in the game."""


class Claim(NamedTuple):
    """What one effect comes to for one seat: the player's own, or a victim's."""

    seat: int
    effect: Verb
    size: int
    on: int


def resolve_phase(game: Match, stage: Stage, phase: Phase) -> None:
    # The demand for Heat is fixed first: settling a shortage changes what cards would read.
    heat = [c for c in _claims(game, phase) if isinstance(c.effect, TakeHeat | Frame)]
    _make_room(game, stage, sum(claim.size for claim in heat))
    rest = [c for c in _claims(game, phase) if not isinstance(c.effect, TakeHeat | Frame)]
    claims = _as_far_as_possible(game, rest) + heat
    for claim in claims:
        _apply(game, claim)
    for seat in game.seats:
        _account(game, stage, phase, seat, [claim for claim in claims if claim.seat == seat])


def _look(game: Match, seat: int) -> Look:
    players = game.state.players

    def played(key: str) -> Played:
        return Played(key, game.pack.card[key].kind)

    play = players[seat].record[-1]
    rivals = {other: played(players[other].record[-1].card) for other in game.others(seat)}
    record = [played(earlier.card) for earlier in players[seat].record]
    heat = [player.heat for player in players]
    return Look(seat, record, rivals, heat, price(game), play.target, play.guess)


def _claims(game: Match, phase: Phase) -> Iterator[Claim]:
    for seat, player in enumerate(game.state.players):
        effects = [e for e in game.pack.card[player.record[-1].card].effects if e.phase == phase]
        look = _look(game, seat) if effects else None
        for effect in effects:
            if look and (size := effect.size(look)):
                touched = effect.victims(look) if isinstance(effect, AgainstRivals) else [seat]
                yield from (Claim(seat, effect, size, on) for on in touched)


def _make_room(game: Match, stage: Stage, demand: int) -> None:
    if demand > game.pack.tokens:
        raise ArrestError
    while (left := game.pack.tokens - heat_taken(game)) < demand:
        holders = [seat for seat, player in enumerate(game.state.players) if player.heat]
        for seat in holders:
            game.state.players[seat].heat -= 1
            game.state.players[seat].money -= FINE
        text = (
            f"{demand} Heat is due and the board has {left}. "
            f"Returning 1 Heat and paying ${FINE}: {named(*holders)}."
        )
        _record(game, stage, Outcome("B", None, text), "shortage", moment=True)


def _as_far_as_possible(game: Match, claims: list[Claim]) -> list[Claim]:
    """Cut claims down to the cards in the deck, the Heat held and the victims' cash."""
    players = game.state.players
    draws = sum(claim.size for claim in claims if isinstance(claim.effect, Draw))
    thefts = [claim for claim in claims if isinstance(claim.effect, Steal)]
    held = Counter({seat: player.heat for seat, player in enumerate(players)})
    cut = []
    for claim in claims:
        size = claim.size
        if isinstance(claim.effect, Draw) and draws > len(game.state.deck):
            size = 0
        elif isinstance(claim.effect, ReturnHeat):
            size = min(size, held[claim.on])
            held[claim.on] -= size
        elif isinstance(claim.effect, Steal):
            demands = [theft.size for theft in thefts if theft.on == claim.on]
            size = min(size, _fair_share(max(0, players[claim.on].money), demands))
        cut.append(claim._replace(size=size))
    return cut


def _fair_share(cash: int, demands: list[int]) -> int:
    """The most that any one thief gets: an even split, once the modest have had their fill.

    >>> _fair_share(7, [6, 6]), _fair_share(7, [2, 6]), _fair_share(20, [6, 6])
    (3, 5, 6)
    """
    shares = range(max(demands), -1, -1)
    return next(share for share in shares if sum(min(d, share) for d in demands) <= cash)


def _apply(game: Match, claim: Claim) -> None:
    seat, effect, size, on = claim
    player, touched = game.state.players[seat], game.state.players[on]
    match effect:
        case Gain():
            player.money += size
        case Steal():
            player.money += size
            touched.money -= size
        case TakeHeat() | Frame():
            touched.heat += size
        case ReturnHeat():
            player.heat -= size
        case Draw() if size:
            drawn = [game.state.deck.pop() for _ in range(size)]
            player.hand += drawn
            names = listed(game.pack.card[key].name for key in drawn)
            game.tell([seat], "draw", f"You draw {names}.", cards=drawn)


def _account(game: Match, stage: Stage, phase: Phase, seat: int, claims: list[Claim]) -> None:
    card = game.pack.card[stage.plays[seat].card]
    if not (effects := [effect for effect in card.effects if effect.phase == phase]):
        return
    done = [claim for claim in claims if claim.size]
    deeds = listed(map(_tell, done)) or f"gets nothing ({_excuse(effects[0], claims)})"
    dramatic = any(isinstance(c.effect, AgainstRivals) or c.effect.when == "shared" for c in done)
    outcome = Outcome(phase, seat, f"{card.name}: {named(seat)} {deeds}.")
    _record(game, stage, outcome, "phase", moment=dramatic)


def _excuse(effect: Verb, claims: list[Claim]) -> str:
    if claims:
        lacking = {Draw: "cards in the deck", ReturnHeat: "Heat to return", Steal: "cash to steal"}
        return f"not enough {lacking[type(claims[0].effect)]}"
    if effect.when or effect.per:
        return f"it goes by {_reason(effect)}" if effect.per else f"it needs {_reason(effect)}"
    return f"no rival played {(effect.kind or '').capitalize()}"


def _tell(claim: Claim) -> str:
    _, effect, size, on = claim
    deed = {
        Gain: f"gains ${size}",
        Steal: f"steals ${size} from {named(on)}",
        TakeHeat: f"takes {size} Heat",
        Frame: f"pins {size} Heat on {named(on)}",
        ReturnHeat: f"returns {size} Heat",
        Draw: f"draws {plural(size, 'card')}",
    }[type(effect)]
    return f"{deed} ({_reason(effect)})" if effect.when or effect.per else deed


def _reason(effect: Verb) -> str:
    unit = "$" if isinstance(effect, Gain | Steal) else ""
    reasons = [
        effect.when and CONDITIONS[effect.when].brief,
        effect.per and f"{unit}{effect.amount} per {COUNTS[effect.per].brief}",
        effect.most and f"at most {unit}{effect.most}",
    ]
    text = ", ".join(reason for reason in reasons if reason)
    return text.replace("{kind}", (effect.kind or "").capitalize())


def _record(game: Match, stage: Stage, outcome: Outcome, kind: str, *, moment: bool) -> None:
    stage.outcomes.append(outcome)
    game.announce(kind, outcome.text, phase=outcome.phase, seat=outcome.seat, moment=moment)
