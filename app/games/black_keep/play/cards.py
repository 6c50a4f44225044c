"""The cards turn over and resolve. All that the table hears of a Thief card is its name."""

from collections.abc import Iterator
from typing import assert_never

from app.games.black_keep.events.facts import Cause
from app.games.black_keep.events.guards import Pickpocketed
from app.games.black_keep.events.thieves import (
    Aimed,
    Blocked,
    CardsRevealed,
    Forbidden,
    FoundNothing,
    Rested,
    TookTreasure,
    Wasted,
)
from app.games.black_keep.geometry.hexes import VAULT_HEX
from app.games.black_keep.geometry.keep import VAULT_TILE
from app.games.black_keep.guards import Marker
from app.games.black_keep.moves import Path, forbids
from app.games.black_keep.pack.effects import Use
from app.games.black_keep.pack.thief_cards import EARSHOT, THIEF_CARDS
from app.games.black_keep.play.ending import escape
from app.games.black_keep.play.lasting import discard_expired
from app.games.black_keep.play.lookout import Lookout
from app.games.black_keep.play.offers import futility_of, paths_for, pockets_in_reach
from app.games.black_keep.state import MOST_GUARD_CARDS, Lasting, Match, Play, burden, draw_cards

REVEAL_MS = 1400


def resolve_cards(lookout: Lookout, plays: dict[int, Play]) -> None:
    game, keep, state = lookout.game, lookout.keep, lookout.game.state
    thieves = state.thieves
    cards = [plays[seat].card if seat in plays else None for seat in game.seats]
    lookout.announce(CardsRevealed(cards, state.first, state.turn, state.phase), dwell=REVEAL_MS)
    # Paths are settled first: an earlier player's noise must not close one that was on offer.
    taken = {
        seat: paths_for(game, keep, thieves[seat], THIEF_CARDS[play.card])[play.aim]
        for seat, play in plays.items()
        if play.card in THIEF_CARDS and play.aim is not None
    }
    lookout.noises = [noise for seat, p in plays.items() for noise in _noises(game, seat, p.card)]
    for thief, card in zip(thieves, cards, strict=True):
        thief.played, thief.hiding = card, False
        thief.track = thief.track and thief.track.after(card)
    discard_expired(game, "next card")
    for seat, play in plays.items():
        game.count_use(play.card, seat)
        silent, thieves[seat].silent = thieves[seat].silent, False
        if play.card in THIEF_CARDS:
            _play_thief_card(lookout, seat, play.card, taken.get(seat, ()), silent=silent)
        else:
            _play_guard_card(lookout, seat, play)
        if game.result:
            return
    for seat, path in taken.items():
        if any(keep.tile_of[place] == VAULT_TILE for place in path):
            lookout.post_vault_guard(seat)
    lookout.expose()
    lookout.look_around()


def _noises(game: Match, seat: int, key: str) -> Iterator[Cause]:
    """The noises that a card is about to make. They follow from public facts alone."""
    thief, card = game.state.thieves[seat], THIEF_CARDS.get(key)
    penalty = burden(game, thief, leaving=True)
    if not card or not card.moves or forbids(penalty, card):
        return
    if card.action == "run":
        if thief.silent:
            return
        yield Cause(seat, key)
    if penalty and penalty.noisy:
        yield Cause(seat, thief.treasure)


def _play_thief_card(lookout: Lookout, seat: int, key: str, path: Path, *, silent: bool) -> None:
    game, card, thief = lookout.game, THIEF_CARDS[key], lookout.inside[seat]
    thief.spent.append(key)
    if forbids(burden(game, thief, leaving=card.moves), card):
        lookout.tell(seat, Forbidden(seat, thief.hex, key, thief.treasure))
        return
    match card.action:
        case "step" | "run" | "rope":
            thief.slowed = thief.carrying
            _move(lookout, seat, key, path)
            running = card.action == "run"
            if not game.result and not (running and silent):
                _make_noise(lookout, seat, running=running)
        case "hide":
            thief.hiding = True
        case "pick_pocket":
            _pick_pocket(lookout, seat, key)
        case "rest":
            returned, thief.spent = thief.spent, []
            lookout.watch.markers[seat] = Marker(thief.hex, "resting")
            lookout.announce(Rested(seat, thief.hex, lookout.keep.references[thief.hex], returned))
        case _:
            assert_never(card.action)


def _move(lookout: Lookout, seat: int, key: str, path: Path) -> None:
    game, keep, thief = lookout.game, lookout.keep, lookout.inside[seat]
    if not path:
        lookout.tell(seat, Blocked(seat, thief.hex, key))
        return
    thief.trail += path
    lookout.moved.add(seat)
    if thief.hex not in keep.tile_of:
        escape(game, seat)
        return
    if any(keep.tile_of[place] != thief.unlocked for place in path):
        thief.unlocked = None
    if thief.hex == VAULT_HEX and not thief.carrying:
        thief.carrying = True
        game.count_use(thief.treasure, seat)
        taken = TookTreasure(seat, VAULT_HEX, keep.references[VAULT_HEX], thief.treasure)
        lookout.announce(taken, moment=True)


def _make_noise(lookout: Lookout, seat: int, *, running: bool) -> None:
    """A blocked move is as loud as any other, or silence would give it away."""
    if running:
        for guard in lookout.within(EARSHOT, lookout.inside[seat].hex):
            lookout.hear(guard, lookout.noises)
    lookout.apply_penalty("movement card", seat, lookout.watch.guards)


def _pick_pocket(lookout: Lookout, seat: int, key: str) -> None:
    game, thief = lookout.game, lookout.inside[seat]
    in_reach = pockets_in_reach(game, lookout.keep, thief)
    if in_reach and len(thief.guard_cards) < MOST_GUARD_CARDS and (drawn := draw_cards(game)):
        thief.guard_cards += drawn
        if thief.feats:
            thief.feats.pockets += 1
        lifted = Pickpocketed(lookout.facts_of(in_reach[0]), seat, thief.hex, drawn[0])
        lookout.tell(seat, lifted, moment=lifted.moment())
    else:
        lookout.tell(seat, FoundNothing(seat, thief.hex, key))


def _play_guard_card(lookout: Lookout, seat: int, play: Play) -> None:
    game, thief = lookout.game, lookout.inside[seat]
    effect, use = game.pack.card[play.card].effect, Use(seat, play.card, play.aim or 0)
    thief.guard_cards.remove(play.card)
    why = futility_of(game, lookout.keep, seat, play.card)
    if effect.aim and not why and (play.aim is None or effect.misses(lookout, play.aim)):
        why = effect.miss
    works = why != "forbidden" and not (effect.aim and play.aim is None)
    if works and effect.aim != "guard" and play.aim is not None:
        lookout.announce(Aimed(seat, play.card, play.aim, lookout.keep.references[play.aim]))
    if works and effect.apply(lookout, use):
        game.state.lasting.append(Lasting(play.card, seat, play.aim))
    else:
        game.state.discards.append(play.card)
    if why in ("no_penalty", "no_locks"):
        lookout.tell(seat, Wasted(seat, play.card, why))
    elif why:
        lookout.announce(Wasted(seat, play.card, why))
