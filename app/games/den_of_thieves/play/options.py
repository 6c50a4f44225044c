"""Cards, thieves and lines of text as the options of a prompt."""

from collections.abc import Iterable

from app.engine import Option, Words, all_of, printed, say
from app.games.den_of_thieves.events.base import place_of_space
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.state import Story, Thief


def card_options(game: Story, cards: Iterable[str]) -> list[Option]:
    return [Option(card, printed(game.pack.entry[card].name)) for card in cards]


def person_options(game: Story, cards: Iterable[str]) -> list[Option]:
    return [Option(card, printed(game.pack.entry[card].person_name)) for card in cards]


def thief_options(thieves: Iterable[Thief]) -> list[Option]:
    return [Option(str(thief.id), thief.title) for thief in thieves]


def numbered(texts: Iterable[Words]) -> list[Option]:
    return [Option(str(number), text) for number, text in enumerate(texts)]


def space_options(game: Story, spaces: Iterable[int]) -> list[Option]:
    return [_space_option(game, space) for space in spaces]


def _space_option(game: Story, space: int) -> Option:
    if space == city.CENTRE:
        label, hint = (
            say("The Big Score"),
            say("The heist: it needs help, cards and edges. Only those in it win."),
        )
    elif space in game.state.face_down:
        label, hint = say("A face-down card"), say("It turns over when a thief gets there.")
    elif cards := game.state.cells[space]:
        label, hint = all_of(printed(game.pack.entry[card].name) for card in cards), say("")
    else:
        label, hint = say("Wasteland"), say("A thief who goes there draws a new card for it.")
    return Option(str(space), label, place_of_space(space), hint)
