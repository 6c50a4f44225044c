"""A pack is a game's cards as data, written in TOML over a few verbs."""

from app.engine.packs.model import (
    PRINTED,
    CardFace,
    Glossary,
    Name,
    Pack,
    PackPart,
    Prose,
    key_of,
    read_pack,
    require_distinct,
)
from app.engine.packs.verbs import AnyVerb, Verb

__all__ = [
    "PRINTED",
    "AnyVerb",
    "CardFace",
    "Glossary",
    "Name",
    "Pack",
    "PackPart",
    "Prose",
    "Verb",
    "key_of",
    "read_pack",
    "require_distinct",
]
