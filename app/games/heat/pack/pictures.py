"""The pictures that a card may bear, each named for the house design that it was drawn for."""

from typing import Literal, get_args

from app.games.heat.pack.readings import Kind

# A retired design keeps its place here, since stored games and hosts' packs still show it.
Picture = Literal[
    "armored-car",
    "bank-job",
    "case-the-joint",
    "copycat",
    "crackdown",
    "fence",
    "getaway-driver",
    "heavy",
    "inside-man",
    "interrogation",
    "jewel-heist",
    "lay-low",
    "lookout",
    "master-plan",
    "museum-job",
    "pickpocket",
    "protection-racket",
    "safe-job",
    "specialist",
    "stick-up",
    "tip-off",
]

PICTURES: dict[str, Picture] = {name: name for name in get_args(Picture)}

OF_KIND: dict[Kind, Picture] = {
    "job": "jewel-heist",
    "muscle": "heavy",
    "brains": "specialist",
    "cover": "fence",
}
"""For a card that only makes money and takes Heat."""
