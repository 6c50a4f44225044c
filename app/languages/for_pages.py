"""What a page needs to say things in its language: a catalog, and where a view's words are."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, inspect

from app.engine import View
from app.engine.packs import CardFace
from app.engine.ruleset import AnyRuleset
from app.engine.words import wordings
from app.languages.catalogs import SITE, Domain, Entries, entries, key
from app.languages.sources import ABOUT, RULES

Shape = dict[str, Any]
"""By field, True for words or the shape of what it holds. `*` stands for any key of a dict."""


def for_site(language: str, games: Iterable[AnyRuleset]) -> dict[str, Any]:
    """The lobby describes every game, so it has a few lines of each."""
    found = dict(entries(SITE, language))
    for rules in games:
        found |= _in_context(entries(Domain(rules), language), ABOUT)
    return {"entries": found}


def for_game(language: str, rules: AnyRuleset) -> dict[str, Any]:
    """The rulebook is left out, since the server sends that already translated."""
    found = entries(Domain(rules), language)
    unwanted = _in_context(found, RULES) | _in_context(found, ABOUT)
    view: Any = View[rules.public_type, rules.private_type]  # type: ignore[name-defined]
    return {
        "entries": {name: entry for name, entry in found.items() if name not in unwanted},
        "view": _shape(inspect.type_info(view)),
        "card": _shape(inspect.type_info(CardFace)),
    }


def _in_context(found: Entries, context: str) -> Entries:
    return {name: entry for name, entry in found.items() if name.startswith(key("", context))}


def _shape(info: inspect.Type, within: tuple[type[Struct], ...] = ()) -> Shape:
    """A text with no arguments has no `message`, and nothing else tells it from an id."""
    match info:
        case inspect.StructType(cls=struct, fields=fields) if struct not in within:
            worded = wordings(getattr(struct, "__origin__", struct))
            shapes = {
                field.encode_name: field.name in worded or _shape(field.type, (*within, struct))
                for field in fields
            }
            return {name: shape for name, shape in shapes.items() if shape}
        case inspect.DictType(value_type=inner):
            return {"*": shape} if (shape := _shape(inner, within)) else {}
        case inspect.Metadata(type=inner) | inspect.CollectionType(item_type=inner):
            return _shape(inner, within)
        case inspect.UnionType(types=types) | inspect.TupleType(item_types=types):
            return {name: part for one in types for name, part in _shape(one, within).items()}
    return {}
