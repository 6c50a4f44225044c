"""The cards turn over and resolve. All that the table hears of a Thief card is its name."""

from app.engine import named
from app.engine.events import listed
from app.games.black_keep.choosing import is_forbidden, paths_for
from app.games.black_keep.effects import (
    Decoy,
    Douse,
    LiftPenalty,
    PickLocks,
    ProlongChase,
    Rattle,
    SendGuard,
    SetStatus,
    SilenceRun,
)
from app.games.black_keep.ending import escape
from app.games.black_keep.hexes import STEPS, VAULT_HEX
from app.games.black_keep.keep import VAULT_TILE
from app.games.black_keep.lookout import Lookout
from app.games.black_keep.moves import Path, forbids
from app.games.black_keep.state import MOST_GUARD_CARDS, Lasting, Match, Play, burden, draw
from app.games.black_keep.thief_cards import EARSHOT, THIEF_CARDS, ThiefCard
from app.games.black_keep.watch import Marker

REVEAL_MS = 1400


def resolve_cards(lookout: Lookout, plays: dict[int, Play]) -> None:
    game, keep = lookout.game, lookout.keep
    thieves = game.state.thieves
    text = listed(f"{named(seat)} plays {game.pack.name_of(p.card)}" for seat, p in plays.items())
    cards = [plays[seat].card if seat in plays else None for seat in game.seats]
    game.announce("reveal", f"{text}.", cards=cards, dwell=REVEAL_MS)
    # Paths are settled first: an earlier player's noise must not close one that was on offer.
    taken = {
        seat: paths_for(game, keep, thieves[seat], THIEF_CARDS[play.card])[play.aim]
        for seat, play in plays.items()
        if play.card in THIEF_CARDS and play.aim is not None
    }
    for thief, card in zip(thieves, cards, strict=True):
        thief.played, thief.hiding = card, False
    _discard(game, [card for card in game.state.lasting if _is_silence(game, card)])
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
            lookout.wake_the_vault(seat)
    lookout.expose()
    lookout.look_around()


def clear_spent_effects(game: Match, *, turn_over: bool = False) -> None:
    """Discard the Guard cards on the table whose effects have ceased."""
    watch, ended = game.state.watch, []
    chases = watch.diligent
    for card in reversed(game.state.lasting):
        match game.pack.card[card.card].effect:
            case Douse():
                lasts = card.aim in watch.dark
            case ProlongChase():
                lasts, chases = chases > 0, chases - 1
            case SetStatus(to=status):
                lasts = not turn_over and watch.guards[card.aim or 0].status == status
            case SendGuard():
                lasts = any(guard.target == card.aim for guard in watch.guards)
            case Decoy():
                lasts = watch.markers[card.seat] == Marker(card.aim or 0, "decoy")
            case effect:
                lasts = isinstance(effect, SilenceRun) or not turn_over
        if not lasts:
            ended.append(card)
    _discard(game, ended)


def _is_silence(game: Match, lasting: Lasting) -> bool:
    return isinstance(game.pack.card[lasting.card].effect, SilenceRun)


def _discard(game: Match, ended: list[Lasting]) -> None:
    for card in ended:
        game.state.lasting.remove(card)
        game.state.discards.append(card.card)


def _play_thief_card(lookout: Lookout, seat: int, key: str, path: Path, *, silent: bool) -> None:
    game, card = lookout.game, THIEF_CARDS[key]
    thief = game.state.thieves[seat]
    thief.spent.append(key)
    if forbids(burden(game, thief, leaving=card.moves), card):
        game.tell([seat], "stayed", f"Your Treasure forbids {card.name}, so you stay put.")
    elif card.moves:
        thief.slowed = thief.carrying
        _move(lookout, seat, path)
        if not game.result:
            _make_noise(lookout, seat, card, silent=silent)
    elif card.action == "hide":
        thief.hiding = True
    elif card.action == "pick_pocket":
        _pick_pocket(lookout, seat)
    else:
        thief.spent = []
        lookout.watch.markers[seat] = Marker(thief.hex, "resting")
        text = f"{named(seat)} rests at {lookout.keep.names[thief.hex]}."
        game.announce("rest", text, seat=seat, hex=thief.hex)


def _move(lookout: Lookout, seat: int, path: Path) -> None:
    game, keep = lookout.game, lookout.keep
    thief = game.state.thieves[seat]
    if not path:
        game.tell([seat], "stayed", "The way is shut, so you stay put.")
        return
    thief.trail += path
    if thief.hex not in keep.tile_of:
        escape(game, seat)
        return
    if any(keep.tile_of[place] != thief.unlocked for place in path):
        thief.unlocked = None
    if thief.hex == VAULT_HEX and not thief.carrying:
        thief.carrying = True
        treasure = game.pack.treasure[thief.treasure]
        game.count_use(thief.treasure, seat)
        text = f"{named(seat)} reaches the vault and takes the {treasure.name}."
        game.announce("treasure", text, seat=seat, hex=VAULT_HEX, moment=True)


def _make_noise(lookout: Lookout, seat: int, card: ThiefCard, *, silent: bool) -> None:
    """A blocked move is as loud as any other, or silence would give it away."""
    thief, tile_of = lookout.inside[seat], lookout.keep.tile_of
    if card.action == "run" and not silent:
        for guard in lookout.within(EARSHOT, thief.hex):
            lookout.hear(guard)
    if isinstance(burden(lookout.game, thief), Rattle):
        for guard in lookout.watch.guards:
            if tile_of[guard.hex] == tile_of[thief.hex]:
                lookout.hear(guard)


def _pick_pocket(lookout: Lookout, seat: int) -> None:
    game, thief = lookout.game, lookout.inside[seat]
    in_reach = any(
        thief.hex - guard.hex in STEPS and not lookout.sees(guard, thief)
        for guard in lookout.watch.guards
    )
    if in_reach and len(thief.guard_cards) < MOST_GUARD_CARDS and (card := draw(game)):
        thief.guard_cards.append(card)
        text = f"You lift {game.pack.name_of(card)} from a guard's pocket."
        moment = f"{named(seat)} picks a guard's pocket."
        game.tell([seat], "pickpocketed", text, card=card, moment=moment)
    else:
        game.tell([seat], "stayed", "You come away with nothing.")


def _play_guard_card(lookout: Lookout, seat: int, play: Play) -> None:
    game, thief = lookout.game, lookout.inside[seat]
    card = game.pack.card[play.card]
    effect = card.effect
    thief.guard_cards.remove(play.card)
    lasts = True
    if is_forbidden(game, thief, play.card) or (effect.aim and play.aim is None):
        lasts = False
    elif isinstance(effect, LiftPenalty):
        thief.unburdened = True
    elif isinstance(effect, SilenceRun):
        thief.silent = True
    elif isinstance(effect, PickLocks):
        # Discarded at once: if it left the table when it ran out, all would know of the crossing.
        thief.unlocked, lasts = lookout.keep.tile_of[thief.hex], False
    else:
        if effect.aim != "guard" and play.aim is not None:
            text = f"{named(seat)} aims {card.name} at {lookout.keep.names[play.aim]}."
            game.announce("aimed", text, card=play.card)
        lasts = lookout.influence(effect, seat, play.aim or 0)
    if lasts:
        game.state.lasting.append(Lasting(play.card, seat, play.aim))
    else:
        game.state.discards.append(play.card)
