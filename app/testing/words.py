"""Every text that players read is ready for translators, and none is kept in the state."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.json import decode

from app.engine import Worded
from app.engine.game import AnyGame
from app.engine.ruleset import AnyRuleset
from app.engine.saving import save
from app.engine.words import Message, retold, wordings
from app.languages.catalogs import Domain
from app.languages.sources import in_python

_PROSE = re.compile(r"\{seat:|\b[A-Z][a-z]* [a-z]+\b|\b(?:the|a|to|of) [A-Za-z]")


def check_words(rules: AnyRuleset, positions: Iterable[AnyGame]) -> None:
    """Check the house pack's catalog, and a game after each move, as `RandomPlay` yields it."""
    reader = _Reader(rules)
    reader.check(rules.catalog(rules.house_pack))
    for game in positions:
        reader.check([rules.public(game), game.result])
        reader.check([[rules.private(game, seat), game.prompts(seat)] for seat in game.seats])
        for told in game.told:
            assert "message" in told.event, f"the event '{told.event['kind']}' has no template"
            for name, message in told.event["message"].items():
                reader.check_text(told.event[name], message)
        saved = decode(save(game))
        for text in _strings([saved["state"], saved["steps"]]):
            assert not reader.is_prose(text), f"the state holds English: {text!r}"


class _Reader:
    def __init__(self, rules: AnyRuleset) -> None:
        self._templates = templates_in(rules.package) | templates_in("app.engine")
        pack = rules.house_pack
        self._printed = {*map(_loosely, _strings([pack.model_dump(), *pack.composed_texts()]))}
        self._extracted = set(pack.printed_texts()) if Domain(rules).folder.is_dir() else None

    def _is_printed(self, text: str) -> bool:
        """In a game that has catalogs, only just as they have it."""
        if self._extracted is None:
            return _loosely(text) in self._printed
        return text in self._extracted

    def is_prose(self, text: str) -> bool:
        return bool(_PROSE.search(text)) and _loosely(text) not in self._printed

    def check(self, value: object) -> None:
        if isinstance(value, str):
            assert not self.is_prose(value), f"{value!r} is in a field that is no Wording"
        elif isinstance(value, list | tuple | dict):
            for item in value.values() if isinstance(value, dict) else value:
                self.check(item)
        elif isinstance(value, Struct):
            messages = value.message or {} if isinstance(value, Worded) else {}
            for name in value.__struct_fields__:
                if name in wordings(value.__class__):
                    self.check_text(getattr(value, name), messages.get(name))
                elif name != "message":
                    self.check(getattr(value, name))

    def check_text(self, text: Any, message: Message) -> None:
        if isinstance(text, list | dict):
            for key in text if isinstance(text, dict) else range(len(text)):
                self.check_text(text[key], message and message[key])
        elif message is not None:
            self._check_sources(message)
            assert retold(message, {}) == text, f"{text!r} is not what its message says"
        elif isinstance(text, str) and re.search("[A-Za-z]", text.replace("{seat:", "")):
            is_id = re.fullmatch("[a-z_]+", text) and _loosely(text) in self._printed
            known = is_id or text in self._templates or self._is_printed(text)
            assert known, f"{text!r} is no template and no text of the pack: make it with say()"

    def _check_sources(self, message: Message) -> None:
        if isinstance(message, str):
            assert not self.is_prose(message.removeprefix("{seat:")), f"{message!r} is verbatim"
        if not isinstance(message, dict):
            return
        for part in *message.get("items", ()), *message.get("args", {}).values():
            self._check_sources(part)
        if text := message.get("printed"):
            assert self._is_printed(text), f"{text!r} is not among the pack's printed texts"
        for template in (message[form] for form in ("id", "plural") if form in message):
            assert template in self._templates, f"{template!r} is not written whole in a say()"


@cache
def templates_in(package: str) -> frozenset[str]:
    """What a translator's tools would find: the literals given to `say`, `say_n` and `says`."""
    root = Path(str(files(package)))
    texts = (text for path in root.rglob("*.py") for text in in_python(path, root))
    return frozenset(form for text in texts for form in (text.id, text.plural) if form is not None)


def _loosely(text: str) -> str:
    return text.strip().casefold()


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
