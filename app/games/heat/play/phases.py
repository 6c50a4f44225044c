"""One phase of a Stage. Everybody's card reads the same table, and then all act together."""

from collections.abc import Iterator

from app.games.heat.events import CardActed, Deed, Shortage
from app.games.heat.pack.effects import Claim, Phase
from app.games.heat.pack.readings import Look, Played
from app.games.heat.state import FINE, Match, Stage, heat_taken, price


class ArrestError(Exception):
    """The Stage draws more Heat than there is in the game."""


def resolve_phase(game: Match, stage: Stage, phase: Phase) -> None:
    # The demand for Heat is fixed first: settling a shortage changes what cards would read.
    heat = [claim for claim in _claims(game, phase) if claim.effect.draws_heat]
    _make_room(game, stage, sum(claim.size for claim in heat))
    rest = [claim for claim in _claims(game, phase) if not claim.effect.draws_heat]
    claims = [c._replace(size=c.effect.possible(game, c, rest)) for c in rest] + heat
    for claim in claims:
        if claim.size:
            claim.effect.apply(game, claim)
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
                yield from (Claim(seat, effect, size, on) for on in effect.touches(look))


def _make_room(game: Match, stage: Stage, demand: int) -> None:
    if demand > game.pack.tokens:
        raise ArrestError
    while (left := game.pack.tokens - heat_taken(game)) < demand:
        holders = [seat for seat, player in enumerate(game.state.players) if player.heat]
        for seat in holders:
            game.state.players[seat].heat -= 1
            game.state.players[seat].money -= FINE
        stage.outcomes.append(shortage := Shortage(demand, left, holders, FINE))
        game.announce(shortage, moment=True)


def _account(game: Match, stage: Stage, phase: Phase, seat: int, claims: list[Claim]) -> None:
    key = stage.plays[seat].card
    effects = game.pack.card[key].effects
    if any(effect.phase == phase for effect in effects):
        deeds = [Deed(effects.index(c.effect), c.effect.verb, c.size, c.on) for c in claims]
        dramatic = any(c.size and (c.effect.hostile or c.effect.when == "shared") for c in claims)
        stage.outcomes.append(acted := CardActed(phase, seat, key, deeds))
        game.announce(acted, moment=dramatic)
