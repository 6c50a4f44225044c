"""The story's own sentences, as against the bookkeeping in the log."""

from collections.abc import Sequence
from typing import Any

from app.games.den_of_thieves.state import Story, scene_of


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def fill(text: str, **words: str) -> str:
    """
    >>> fill("{thief} nods to {card}. {card} deals.", card="the Gambler", thief="Moth")
    'Moth nods to the Gambler. The Gambler deals.'
    """
    for name, word in words.items():
        text = text.replace(f". {{{name}}}", f". {capital(word)}").replace(f"{{{name}}}", word)
    return capital(text)


def tidy(typed: str, otherwise: str = "") -> str:
    """A player's words on one line, with nothing that could pass for a placeholder.

    >>> tidy("  Moth {seat:1} ")
    'Moth (seat:1)'
    """
    printable = "".join(letter if letter.isprintable() else " " for letter in typed)
    return " ".join(printable.replace("{", "(").replace("}", ")").split()) or otherwise


def mention(game: Story, card: str) -> str:
    return game.pack.entry[card].mention


def worded(game: Story, wordings: str) -> str:
    """One of several wordings, picked without spending the deal's chance."""
    choices = wordings.split("|")
    scene = scene_of(game)
    tellings = game.state.round - 1 + scene.lead + scene.overcome + scene.setbacks
    return choices[tellings % len(choices)]


def narrate(game: Story, kind: str, text: str, **facts: Any) -> None:
    game.announce(kind, capital(text), story=True, **facts)


def brief(game: Story, card: str, text: str, drawn: Sequence[str] = ()) -> None:
    """A sentence about a card. Those that follow one another make one paragraph."""
    scene = game.state.scene
    last = game.told[-1].event if game.told else {}
    joined = last.get("kind") == "brief" and last["card"] == card
    if joined:
        last["text"] += f" {text}"
        last["cards"] += drawn
    else:
        narrate(game, "brief", text, card=card, cards=list(drawn))
    if scene and not scene.framed:
        if joined and scene.brief:
            scene.brief[-1] += f" {text}"
        else:
            scene.brief.append(text)
