"""Which of a seat's choices are dangerous, which are futile, and who would react to them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.json import encode

from app.engine import CardKey, Worded, Wording, Words, say
from app.games.black_keep.events.facts import guard_name
from app.games.black_keep.foresight.choices import Choices
from app.games.black_keep.foresight.rehearsal import DIE, Mishap, Outcome, Risk, Stage, as_known
from app.games.black_keep.geometry.hexes import Hex
from app.games.black_keep.geometry.keep import Keep, Kind
from app.games.black_keep.guards import Rounds
from app.games.black_keep.pack.effects import Reactions
from app.games.black_keep.pack.model import MOST_PLAYERS
from app.games.black_keep.pack.thief_cards import THIEF_CARDS
from app.games.black_keep.play.offers import offers, paths_for
from app.games.black_keep.play.set_up import SlipIn
from app.games.black_keep.play.turn import PlayersMove
from app.games.black_keep.state import Match, keep_of
from app.games.black_keep.terms import FUTILITIES


class ChoiceWarning(Worded):
    """What would befall the thief before their next choice, if no rival had a hand in it."""

    card: CardKey
    """Empty for the choice of where to slip in."""
    aims: list[int]
    """Empty for every aim that no other warning of this card names."""
    risk: Risk
    text: Wording
    odds: int = len(DIE)
    """On about how many faces of a die it happens. At 6 it is certain."""
    guard: int | None = None
    """One more than the last guard's number stands for the vault's guard, who would appear."""
    when: Literal["now", "next"] = "now"
    """Before the guards' next move, or in it."""
    route: tuple[Hex, ...] = ()
    """From where the guard stands to where it happens."""
    facing: int = 0


class Response(Worded):
    """The aims of a card to which a guard would react. With no guard, those that do nothing."""

    card: CardKey
    guard: int | None
    aims: list[Hex]
    text: Wording


class Foresight(Struct):
    warnings: list[ChoiceWarning]
    """A choice that has none is safe."""
    futile: list[CardKey]
    """The cards that would do nothing, whatever their aim. Their prompts' hints say why."""
    responses: list[Response]


Outcomes = list[tuple[list[int], Outcome]]
"""A card's aims, in groups. A card that is not aimed has one group, which is empty."""

_recent: WeakKeyDictionary[Keep, dict[bytes, Foresight]] = WeakKeyDictionary()
"""Views are built at every move, and a phase has a move for each seat."""


def foresee(game: Match, seat: int) -> Foresight | None:
    if game.state.thieves[seat].caught or not isinstance(game.step, SlipIn | PlayersMove):
        return None
    keep, known = keep_of(game), as_known(game, seat)
    recent, key = _recent.setdefault(keep, {}), encode((seat, game.options.dawn, known))
    if not (foresight := recent.pop(key, None)):
        stage = Stage(game, known, keep, seat)
        foresight = _of_cards(stage) if known.turn else _of_doors(stage)
    recent[key] = foresight
    if len(recent) > 2 * MOST_PLAYERS:
        del recent[next(iter(recent))]
    return foresight


def _of_doors(stage: Stage) -> Foresight:
    game = stage.game
    choices, entry = Choices(stage), game.state.thieves[stage.seat].entry
    assert entry is not None
    outcomes = [([door], choices.slip_in(door)) for door in stage.keep.outside[entry]]
    return Foresight(list(_warnings(game, "", outcomes)), [], [])


def _of_cards(stage: Stage) -> Foresight:
    game, keep, choices, found = stage.game, stage.keep, Choices(stage), Foresight([], [], [])
    for key, aims, fault in offers(game, keep, stage.seat):
        if card := THIEF_CARDS.get(key):
            paths = paths_for(game, keep, game.state.thieves[stage.seat], card) if aims else {}
            outcomes = [([aim], choices.thief_card(key, path)) for aim, path in paths.items()]
            outcomes = outcomes or [([], choices.thief_card(key, ()))]
        else:
            effect = game.pack.card[key].effect
            reactions = effect.reactions(Rounds(keep, game.state.watch)) if aims else None
            outcomes = choices.guard_card(key, aims, reactions)
            found.responses += _responses(game, key, outcomes, reactions)
        found.warnings += _warnings(game, key, outcomes)
        if fault:
            found.futile.append(key)
    return found


def _responses(
    game: Match, card: str, outcomes: Outcomes, reactions: Reactions | None
) -> Iterator[Response]:
    effect = game.pack.card[card].effect
    aims: defaultdict[int | None, list[Hex]] = defaultdict(list)
    if reactions is not None:
        aims[None] = [aim for alike, _ in outcomes for aim in alike if aim not in reactions]
        for aim, reacting in reactions.items():
            for number in reacting:
                aims[number].append(aim)
    for alike, outcome in outcomes if effect.places_marker else ():
        for number in sorted(outcome.baited):
            aims[number] += alike
    for guard, hexes in aims.items():
        if not hexes:
            continue
        if guard is None:
            yield Response(card, None, hexes, FUTILITIES[effect.miss])
        else:
            one = game.state.watch.guards[guard]
            yield Response(card, guard, hexes, effect.response(_name(game, one.kind, one.tile)))


def _name(game: Match, kind: Kind, tile: int) -> Words:
    return guard_name(kind, game.pack.title[game.state.layout[tile].side])


def _warnings(game: Match, card: str, outcomes: Outcomes) -> Iterator[ChoiceWarning]:
    if not any(outcome.mishap for _, outcome in outcomes):
        return
    groups: defaultdict[tuple[Mishap | None, int], list[int]] = defaultdict(list)
    for aims, outcome in outcomes:
        groups[outcome.mishap, outcome.odds] += aims
    # A Guard card leaves its thief standing, so most of its many aims come to the same.
    usual = max(groups, key=lambda group: len(groups[group])) if card in game.pack.card else None
    for group, aims in groups.items():
        (mishap, odds), listed = group, [] if group == usual else aims
        if mishap:
            yield ChoiceWarning(
                card,
                listed,
                mishap.risk,
                _sentence(game, mishap, sure=odds == len(DIE)),
                odds,
                mishap.guard,
                "now" if mishap.at_once else "next",
                mishap.route,
                mishap.facing,
            )
        elif usual and group != usual:
            yield ChoiceWarning(card, listed, "safe", say("No guard would notice you."))


def _sentence(game: Match, mishap: Mishap, *, sure: bool) -> Words:
    guard = _name(game, *mishap.post)
    if mishap.guard == len(game.state.watch.guards):
        if mishap.risk == "caught":
            return say("The vault's guard would appear, and may catch you: a die decides.")
        return say("The vault's guard would appear, and may see you: a die decides.")
    if mishap.risk == "heard":
        return say("{guard:cap} would hear you.", guard=guard)
    if mishap.risk == "seen":
        if not sure:
            return say("{guard:cap} may see you: a die decides.", guard=guard)
        if mishap.after_noise:
            return say("{guard:cap} would hear you, then see you.", guard=guard)
        return say("{guard:cap} would see you.", guard=guard)
    if not sure:
        return say("{guard:cap} may catch you: a die decides.", guard=guard)
    if mishap.at_once:
        return say("{guard:cap} is on that hex, and would catch you.", guard=guard)
    if mishap.after_noise:
        return say("{guard:cap} would hear you, then catch you.", guard=guard)
    return say("{guard:cap} would catch you.", guard=guard)
