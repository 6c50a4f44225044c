"""Reads a user's pack: forgiving where the meaning is plain, and naming every fault where not."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import islice
from typing import Any

from pydantic import ValidationError

from app.engine.game import Game, Setup
from app.engine.pack_text import Fault, PackError, Warn, parse
from app.engine.packs import Pack
from app.engine.ruleset import AnyRuleset
from app.engine.simulation import play_out

Schema = dict[str, Any]
Path = tuple[str | int, ...]

MOST_FAULTS = 100
TRIAL_MOVES = 30


@cache
def schema_of(rules: AnyRuleset) -> Schema:
    return dict(rules.pack_type.model_json_schema())


def check_pack(source: bytes, rulesets: Mapping[str, AnyRuleset], warn: Warn | None = None) -> Pack:
    """The pack, for whichever of the games it names, or a `PackError`.

    `warn` is told of anything that had to be assumed.
    """
    data, faults = parse(source, warn)
    named = next((value for key, value in data.items() if _fold(key) == "game"), None)
    if not (game := _spelt(named, rulesets)):
        cause = f"{_quoted(named)} is not a game." if named else 'Start the file with game = "...".'
        raise PackError(*faults, Fault("", "game", f"{cause} {_suggestion(named, rulesets)}"))
    rules = rulesets[game]
    reader = _Reader(schema_of(rules))
    data = reader.read(data, reader.root, ()) | {"game": game}
    problems = reader.problems
    try:
        pack: Pack = rules.pack_type.model_validate(data)
    except ValidationError as error:
        for fault in error.errors():
            problems.setdefault(_real_path(data, fault["loc"]), _in_words(fault))
    faults += [_fault(data, path, problem) for path, problem in problems.items() if problem]
    if len(faults) > MOST_FAULTS:
        faults[MOST_FAULTS:] = [Fault("", "", "There are more. Mend these, and check again.")]
    if faults:
        raise PackError(*faults)
    _try_out(rules, pack)
    return pack


def _try_out(rules: AnyRuleset, pack: Pack) -> None:
    """A net under the games' own checks: the pack must at least deal and begin at every size."""
    for players in range(rules.about.min_players, rules.about.max_players + 1):
        try:
            rules.catalog(pack)
            game = Game.deal(rules, Setup(players, pack, rules.options_type()), "trial")
            list(islice(play_out(game, ["random"] * players, "trial"), TRIAL_MOVES))
        except Exception:
            problem = (
                f"A trial game for {players} failed. Compare its counts with the house pack's."
            )
            raise PackError(Fault("", "", problem)) from None


def _fold(word: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", word).strip().casefold())


def _spelt(given: object, words: Collection[Any]) -> Any:
    """The keyword that was meant, whatever its case and spacing."""
    if isinstance(given, bool) or not isinstance(given, str | int):
        return None
    meant = [word for word in words if _fold(str(word)) == _fold(str(given))]
    return given if given in meant else meant[0] if len(meant) == 1 else None


def _closest(given: object, words: Collection[Any]) -> Any:
    by_fold = {_fold(str(word)): word for word in words}
    close = get_close_matches(_fold(str(given)[:60]), by_fold, n=1)
    return by_fold[close[0]] if close else None


def _suggestion(given: object, words: Collection[Any]) -> str:
    if (close := _closest(given, words)) is not None:
        return f"Did you mean '{close}'?"
    return f"Choose from: {', '.join(map(str, words))}."


def _quoted(given: object) -> str:
    return f"'{_printable(str(given)[:40])}'"


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


class _Reader:
    """Walks data beside its JSON Schema. Past a misspelling it reads on as if that were mended."""

    def __init__(self, root: Schema) -> None:
        self.root = root
        self.problems: dict[Path, str] = {}

    @property
    def _has_seen_enough(self) -> bool:
        """Suggestions are costly, and a fault may have two entries."""
        return len(self.problems) > 2 * MOST_FAULTS

    def read(self, value: Any, schema: Schema, path: Path) -> Any:
        if self._has_seen_enough:
            return value
        if "$ref" in schema:
            return self.read(value, self.root["$defs"][schema["$ref"].rpartition("/")[2]], path)
        if "discriminator" in schema and isinstance(value, dict):
            return self._tagged(value, schema["discriminator"], path)
        if choices := schema.get("anyOf"):
            return self._either(value, [c for c in choices if c.get("type") != "null"], path)
        if isinstance(value, dict) and schema.get("type") == "object":
            return self._table(value, schema, path)
        if isinstance(value, list) and schema.get("type") == "array":
            kinds = [*schema.get("prefixItems", ()), *[schema.get("items", {})] * len(value)]
            return [self.read(item, kinds[n], (*path, n)) for n, item in enumerate(value)]
        return self._scalar(value, schema, path)

    def _either(self, value: Any, choices: list[Schema], path: Path) -> Any:
        for choice in choices[:-1]:
            trial = _Reader(self.root)
            read = trial.read(value, choice, path)
            if not trial.problems:
                return read
        return self.read(value, choices[-1], path)

    def _tagged(self, table: dict[str, Any], union: Schema, path: Path) -> Any:
        tag, kinds = union["propertyName"], union["mapping"]
        key = _spelt(tag, table) or _closest(tag, table)
        word = self._keyword(table[key], kinds, (*path, tag)) if key else None
        if not isinstance(word, str) or word not in kinds:
            self.problems.setdefault((*path, tag), f"It is missing. {_suggestion('', kinds)}")
            self.problems[path] = ""  # Whatever else is wrong in it follows from that.
            return table
        return self.read(table | {key: word}, {"$ref": kinds[word]}, path)

    def _table(self, table: dict[str, Any], schema: Schema, path: Path) -> dict[str, Any]:
        fields, free = schema.get("properties", {}), schema.get("additionalProperties")
        read: dict[str, Any] = {}
        used = {_fold(key) for key in table}
        for given, value in table.items():
            if self._has_seen_enough:
                break
            if free:
                key = self.read(given, schema.get("propertyNames", {}), (*path, given))
            elif (key := _spelt(given, fields)) is None:
                unused = [field for field in fields if _fold(field) not in used] or [*fields]
                self.problems[*path, given] = f"There is no such key. {_suggestion(given, unused)}"
                if (key := _closest(given, unused)) is None or key in read:
                    continue
            if key in read:
                self.problems[*path, key] = "It is given twice, in two spellings. Remove one."
            inner = fields.get(key, free)
            read[key] = self.read(value, inner if isinstance(inner, dict) else {}, (*path, key))
        return read

    def _keyword(self, given: Any, words: Collection[Any], path: Path) -> Any:
        if (word := _spelt(given, words)) is not None:
            return word
        self.problems[path] = f"{_quoted(given)} is not known here. {_suggestion(given, words)}"
        close = _closest(given, words)
        return given if close is None else close

    def _scalar(self, value: Any, schema: Schema, path: Path) -> Any:
        kind = schema.get("type")
        if kind == "boolean" and isinstance(value, str):
            value = {"true": True, "false": False}.get(_fold(value), value)
        elif kind == "integer":
            value = _whole(value)
        words = schema.get("enum", [schema["const"]] if "const" in schema else [])
        if words and kind != "boolean":
            return self._keyword(value, words, path)
        wanted = {
            "integer": (int, "a whole number, like 3"),
            "boolean": (bool, "true or false"),
            "string": (str, 'text in "quotes"'),
            "array": (list, "a list in [square brackets]"),
            "object": (dict, "a table of keys and values"),
        }.get(str(kind))
        if wanted and type(value) is not wanted[0]:
            self.problems[path] = f"{_quoted(value)} is not {wanted[1]}."
        elif isinstance(value, str) and (problem := _unfit_text(value)):
            self.problems[path] = problem
        return value


def _whole(value: Any) -> Any:
    """
    >>> [_whole(value) for value in (3.0, " 3 ", "-3.0", "3.5", "1.000", True)]
    [3, 3, -3, '3.5', '1.000', True]
    """
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str):
        found = re.fullmatch(r"\s*([-+]?[0-9]{1,9})(?:\.00?)?\s*", value.replace("−", "-"))
        return int(found[1]) if found else value
    return value


def _unfit_text(text: str) -> str | None:
    if any(unicodedata.category(letter) == "Cc" and letter not in "\n\t" for letter in text):
        return "It holds a control character. Type the text again."
    if "\ufffd" in text or re.search("Ã[\x80-\xbf]|â€", text):
        return "Its accents were garbled by an earlier save. Type the text again."
    return "'{seat:' would turn into a player's name. Remove it." if "{seat:" in text else None


def _real_path(data: Any, location: Path) -> Path:
    """Pydantic's location, without the steps that name a union's member."""
    path: list[str | int] = []
    for number, step in enumerate(location, 1):
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data and step != data.get("verb")):
            data = data[step]
        elif number < len(location) or not isinstance(data, dict) or step in data.values():
            continue
        path.append(step)
    return tuple(path)


def _in_words(fault: Any) -> str:
    if fault["type"] == "missing":
        return "It is missing. Add it."
    text = fault["msg"].removeprefix("Value error, ").replace("Input should", "It should")
    text = _printable(text.replace(" after validation", ""))
    return f"{text[0].upper()}{text[1:]}".removesuffix(".") + "."


def _fault(data: Any, path: Path, problem: str) -> Fault:
    card, steps = "", list[str]()
    for step in path:
        if isinstance(step, int):
            steps.append(f"{steps.pop() if steps else ''} #{step + 1}")
            data = data[step] if isinstance(data, list) and step < len(data) else None
        else:
            steps.append(_printable(step[:40]))
            data = data.get(step) if isinstance(data, dict) else None
        if isinstance(data, dict) and isinstance(data.get("name"), str) and data["name"].strip():
            card, steps = f"“{_printable(data['name'][:60])}”", []
    return Fault(card, " > ".join(steps), problem)
