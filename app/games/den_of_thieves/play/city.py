"""The House of Cards: a five by five map with the Big Score in the middle."""

from itertools import permutations

from app.games.den_of_thieves.events.chapters import ScoreDealt
from app.games.den_of_thieves.pack.entries import Entry
from app.games.den_of_thieves.pack.troubles import SCORE_PARTS
from app.games.den_of_thieves.play import deck
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.state import Story, Thief, living, scene_of, score_is_open

SIDE = 5
SPACES = range(SIDE * SIDE)
CENTRE = 12
TIPS = (2, 10, 14, 22)
CROSSROADS = (*TIPS, 7, 11, 13, 17)
SCORE_SIZE = 5


def distance(one: int, other: int) -> int:
    return abs(one // SIDE - other // SIDE) + abs(one % SIDE - other % SIDE)


NEIGHBOURS = [[other for other in SPACES if distance(one, other) == 1] for one in SPACES]


def closer(start: int, goal: int) -> list[int]:
    return [step for step in NEIGHBOURS[start] if distance(step, goal) < distance(start, goal)]


def lay_out(game: Story) -> None:
    state = game.state
    while not (targets := _targets(game, state.deck[-SCORE_SIZE:])):
        state.deck = game.rng.shuffled(state.deck)
    state.score, state.targets = [state.deck.pop() for _ in range(SCORE_SIZE)], targets
    state.cells[CENTRE] = list(state.score)
    state.face_down = {space: state.deck.pop() for space in CROSSROADS}
    location, owner, prize = targets
    spares = game.options.dealer != "house"
    dealt = ScoreDealt(location, owner, prize, CENTRE, spares, cards=state.score)
    narrate(game, dealt, moment=True)


def _targets(game: Story, cards: list[str]) -> list[str] | None:
    """A different card for each part, preferring those that are nothing else."""
    kinds = {card: game.pack.entry[card].kinds for card in cards}
    casts = [
        list(three)
        for three in permutations(cards, len(SCORE_PARTS))
        if all(part in kinds[card] for card, part in zip(three, SCORE_PARTS, strict=True))
        and game.pack.entry[three[1]].may_keep
    ]
    return min(casts, key=lambda cast: sum(len(kinds[card]) for card in cast), default=None)


def where(game: Story, card: str) -> int | None:
    """The space on which a card lies face up."""
    return next((space for space, cards in enumerate(game.state.cells) if card in cards), None)


def loose(game: Story, space: int) -> list[str]:
    """The cards on a space that can move or be taken: all but the Big Score's own."""
    return [card for card in game.state.cells[space] if card not in game.state.score]


def in_scene(game: Story) -> list[str]:
    """The cards of the scene.

    The house leaves out what only a person could weave in: the Big Score's spare cards, and a
    place or an event that is merely talked of.
    """
    state, scene = game.state, scene_of(game)
    first = state.targets if scene.heist else []
    left_out = list(first)
    if scene.dealer is None:
        left_out += state.score
        left_out += [card for card, _ in scene.passing if not game.pack.entry[card].roles]
    return first + [card for card in state.cells[scene.at] if card not in left_out]


def is_wasteland(game: Story, space: int) -> bool:
    return not game.state.cells[space] and space not in game.state.face_down


def enterable(game: Story, spaces: list[int]) -> list[int]:
    return [space for space in spaces if space != CENTRE or score_is_open(game)]


def arrive(game: Story, thief: Thief, space: int) -> str | None:
    """Put a marker on a space, and return the card that it turns over or draws there, if any."""
    state, thief.at = game.state, space
    found = state.face_down.pop(space, None)
    if not found and not state.cells[space]:
        found = next(iter(deck.draw(game, 1)), None)
        deck.keep(game, found)
    if found:
        state.cells[space].insert(0, found)
    return found


def gaol_of(game: Story, thief: Thief) -> Entry | None:
    """The card that keeps a thief from leaving, if any does."""
    for card in loose(game, thief.at) if thief.at is not None else ():
        entry = game.pack.entry[card]
        if entry.gaol and not any(map(thief.holding, entry.gaol.freed_by)):
            return entry
    return None


def at_hand(game: Story, space: int) -> list[Thief]:
    """The thieves who could be in a scene on a space.

    A Big Score that has been kept shut opens for everybody at once, so those beside it may come
    in too. Otherwise the first player of that round would have the heist alone.
    """
    beside = NEIGHBOURS[space] if space == CENTRE and game.options.rounds_before_score else []
    return [
        thief
        for thief in living(game)
        if thief.at == space or (thief.at in beside and not gaol_of(game, thief))
    ]


def lift(game: Story, card: str) -> None:
    for cards in game.state.cells:
        if card in cards:
            cards.remove(card)
