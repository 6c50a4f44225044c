"""Says a message in a reader's language. A page does the same for itself, in `core/words.js`."""

import asyncio
import re
from collections.abc import Mapping
from typing import NamedTuple

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from app.engine.ruleset import AnyRuleset
from app.engine.words import Message, Words, retold
from app.languages.catalogs import ENGLISH, SITE, Domain, entries, key
from app.languages.slots import SLOT, by_gender, forms_of
from app.languages.sources import GRAMMAR, PACK

Corrections = Mapping[tuple[str, str], str]

_OPENS = re.compile(r"(^|[.!?] )[¿¡«„“]*$")
_FIRST_LETTER = re.compile(r"^[¿¡«„“]*\w")


class Phrase(NamedTuple):
    text: str
    gender: str | None = None
    fixed: bool = False
    """A player wrote it, so no grammar touches it."""


class Reader:
    def __init__(
        self, language: str, rules: AnyRuleset | None = None, *, house_pack: bool = True
    ) -> None:
        self.language = language
        self._locale = Locale.parse(language.removesuffix("-XA"), sep="-")
        self._site = entries(SITE, language)
        self._game = entries(Domain(rules), language) if rules else {}
        self._house_pack = house_pack
        pairs = re.findall(r"(\w+) (\w+)=(\w+)", self.text("contractions", GRAMMAR))
        self._contractions = {(first, second): both for first, second, both in pairs}

    def text(self, english: str, context: str | None = None) -> str:
        """A text that has no arguments."""
        return forms_of(self._template(english, context) or english)[""]

    def say(self, words: str) -> str:
        return self.tell(words.message) if isinstance(words, Words) else self.text(words)

    def tell(self, message: Message, corrections: Corrections | None = None) -> str:
        if self.language == ENGLISH:
            return str(retold(message, corrections or {}))
        return self._phrase(message, corrections or {}).text

    def _template(self, english: str, context: str | None = None, count: float = 1) -> str | None:
        entry = self._game.get(key(english, context)) or self._site.get(key(english, context))
        if isinstance(entry, dict):
            return entry.get(self._locale.plural_form(count), entry["other"])
        return entry

    def _phrase(self, message: Message, corrections: Corrections, case: str = "") -> Phrase:
        if isinstance(message, str):
            return Phrase(message, fixed=True)
        if not isinstance(message, dict):
            return Phrase(format_decimal(message, locale=self._locale, group_separator=False))
        if "own" in message:
            return Phrase(retold(message, corrections), fixed=True)
        if "join" in message:
            items = [self._phrase(item, corrections, case) for item in message["items"]]
            gender = items[0].gender if len(items) == 1 else None
            return Phrase(self._joined(message["join"], [item.text for item in items]), gender)
        args = message.get("args", {})
        if english := message.get("printed"):
            own = self._template(english, PACK) if self._house_pack else english
            template = own or self._template(english) or english
        else:
            english, count = message.get("id", ""), args.get("count", 1)
            usual = message.get("plural", english) if count != 1 else english
            template = self._template(english, None, count) or usual
        forms = {"": template} if template == english else forms_of(template)
        text, gender, _ = self._filled(forms.get(case, forms[""]), message, corrections, case)
        return Phrase(text, forms.get("gender", gender))

    def _filled(
        self, template: str, message: Message, corrections: Corrections, case: str
    ) -> Phrase:
        """An argument marked `*` is the phrase's head: it takes the case, and gives the gender."""
        text, gender, end, args = "", None, 0, message.get("args", {})
        for slot in (slot for slot in SLOT.finditer(template) if slot[1] in args):
            text, end = text + template[end : slot.start()], slot.end()
            value, styles = args[slot[1]], (slot[3] or "").split(",")
            if slot[2] == "?":
                text += by_gender(slot[3], self._phrase(value, corrections).gender)
                continue
            is_head = "*" in styles or slot[0] == template
            named = next((style for style in styles if style not in ("cap", "+", "*")), "")
            part = self._phrase(value, corrections, named or (case if is_head else ""))
            gender = part.gender if is_head else gender
            if "+" in styles:
                part = Phrase(("+" if value >= 0 else "") + part.text.replace("-", "−"))
            if "cap" in styles or ("printed" in message and _OPENS.search(text)):
                text += _capital(part.text)
            else:
                text = text + part.text if part.fixed else self._merged(text, part.text)
        return Phrase(text + template[end:], gender)

    def _merged(self, before: str, after: str) -> str:
        last, (first, _, rest) = re.search(r"(\w+) $", before), after.partition(" ")
        if not (last and (both := self._contractions.get((last[1].lower(), first)))):
            return before + after
        return f"{before[: last.start()]}{_capital(both) if last[1].istitle() else both} {rest}"

    def _joined(self, join: str, items: list[str]) -> str:
        if join in ("and", "or"):
            return format_list(items, "or" if join == "or" else "standard", self._locale)
        if join == "sentences":
            return " ".join(map(_capital, items))
        return ("\n" if join == "lines" else ", ").join(items)


async def reader_of(
    language: str, rules: AnyRuleset | None = None, *, house_pack: bool = True
) -> Reader:
    """Reading a catalog for the first time takes up to a second, so it is done in a thread."""
    if language == ENGLISH:
        return Reader(language)
    return await asyncio.to_thread(Reader, language, rules, house_pack=house_pack)


def _capital(text: str) -> str:
    return _FIRST_LETTER.sub(lambda first: first[0].upper(), text)
