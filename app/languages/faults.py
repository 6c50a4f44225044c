"""What can be wrong with one entry of a catalog."""

import re

from babel.messages import Message

from app.languages.slots import SLOT, forms_of

_FIXED = re.compile(r"\{seat:\d+\}|\]\(#[^)]*\)")
"""Seats and links, which a translation must carry over as they are."""


def fault_in(message: Message) -> str | None:
    ids = [message.id] if isinstance(message.id, str) else list(message.id)
    strings = [message.string] if isinstance(message.string, str | None) else list(message.string)
    if not all(strings):
        return "is not translated"
    if message.fuzzy:
        return "is marked as fuzzy"
    each = [_arguments(text) for text in ids]
    # One form may say "a card" where another says "{count} cards".
    spare = {"count"} if message.pluralizable else set()
    allowed, needed = set.union(*each) | spare, set.intersection(*each) - spare
    for string in strings:
        forms = forms_of(string or "")
        forms.pop("gender", None)
        for text in forms.values():
            if unknown := _arguments(text) - allowed:
                return f"has arguments that the English lacks: {', '.join(sorted(unknown))}"
            if lost := needed - _arguments(text, shown=True):
                return f"leaves out {', '.join(sorted(lost))}"
            if re.search("[{}|]", SLOT.sub("", _FIXED.sub("", text))):
                return "has a brace or a bar that belongs to no slot or form"
    return None


def _arguments(text: str, *, shown: bool = False) -> set[str]:
    slots = (name for name, mark, _ in SLOT.findall(text) if not (shown and mark == "?"))
    return {*slots, *_FIXED.findall(text)}
