"""One phase of a Stage. Everybody's card reads the same table, and then all act together."""

from collections.abc import Iterator

from app.games.heat.events import CardActed, Deed, Shortage
from app.games.heat.pack.effects import BOARD, Claim, Effect, Phase
from app.games.heat.pack.readings import Look
from app.games.heat.state import FINE, Match, Stage, heat_taken, price


class ArrestError(Exception):
    """The Stage draws more Heat than there is in the game."""


def resolve_phase(game: Match, stage: Stage, phase: Phase) -> None:
    # The demand for Heat is fixed first: settling a shortage changes what cards would read.
    heat = [claim for claim in _claims(game, phase) if claim.effect.draws_heat]
    _make_room(game, stage, sum(claim.size for claim in heat))
    rest = [claim for claim in _claims(game, phase) if not claim.effect.draws_heat]
    claims = [c._replace(size=c.effect.possible(game, c, rest)) for c in rest] + heat
    taken = heat_taken(game)
    sequels = [(claim.seat, claim.effect.apply(game, claim)) for claim in claims if claim.size]
    for seat in game.seats:
        if _effects(game, seat, phase):
            own, card = [claim for claim in claims if claim.seat == seat], stage.plays[seat].card
            deeds = [_deed(game.pack.card[card].effects, claim) for claim in own]
            taken += sum(d.amount * ((d.source == BOARD) - (d.to == BOARD)) for d in deeds)
            acted = CardActed(phase, seat, card, deeds, game.pack.price(taken))
            stage.outcomes.append(acted)
            game.announce(acted, moment=any(map(_is_dramatic, own)))
        for by, sequel in sequels:
            if sequel and by == seat:
                game.announce(sequel)


def _effects(game: Match, seat: int, phase: Phase) -> list[Effect]:
    """Cards are cancelled in phase A, where all act together, so that phase is never lost."""
    play = game.state.players[seat].record[-1]
    if play.cancelled and phase != "A":
        return []
    return [effect for effect in game.pack.card[play.card].effects if effect.phase == phase]


def _look(game: Match, seat: int) -> Look:
    players, played = game.state.players, game.pack.played
    play = players[seat].record[-1]
    rivals = {other: played[players[other].record[-1].card] for other in game.others(seat)}
    record = [played[earlier.card] for earlier in players[seat].record]
    heat = [player.heat for player in players]
    marked_by = [other for other in rivals if players[other].record[-1].target == seat]
    return Look(seat, record, rivals, heat, price(game), play.target, play.guess, marked_by)


def _claims(game: Match, phase: Phase) -> Iterator[Claim]:
    for seat in game.seats:
        effects = _effects(game, seat, phase)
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
        stage.outcomes.append(shortage := Shortage(demand, left, holders, FINE, price(game)))
        game.announce(shortage, moment=True)


def _deed(effects: list[Effect], claim: Claim) -> Deed:
    effect = claim.effect
    return Deed(effects.index(effect), effect.verb, claim.size, claim.on, *effect.flow(claim) or ())


def _is_dramatic(claim: Claim) -> bool:
    return claim.size > 0 and (claim.effect.hostile or claim.effect.when == "shared")
