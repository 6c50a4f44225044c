"""Finds every text that players read: in Python, in the client, in packs, rulebooks and lessons."""

import ast
import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from app import bundled
from app.engine.ruleset import AnyRuleset
from app.teaching.lessons import lessons_of
from app.teaching.rulebook import texts_of_rulebook

PACK, RULES, ABOUT, GRAMMAR = "pack", "rules", "about", "grammar"
"""The contexts that mean something to the server. A page may name others, to tell words apart."""

ONLY_A_SLOT = re.compile(r"\W*(\{[^{}]*\}\W*)?")
_CALLS = {
    "t": ["id"],
    "rich": ["id"],
    "tn": ["id", "plural"],
    "richN": ["id", "plural"],
    "tc": ["context", "id"],
}
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*\'"""
_NOTE_OR_CALL = re.compile(
    rf"// Translators: (?P<note>.*)|\b(?P<call>{'|'.join(_CALLS)})\("
    rf"\s*(?P<first>{_STRING})(?:,\s*(?P<second>{_STRING}))?"
)


class Text(NamedTuple):
    id: str
    where: str
    plural: str | None = None
    context: str | None = None
    note: str = ""


_CONTRACTIONS = Text(
    "contractions",
    "app/languages/reader.py",
    context=GRAMMAR,
    note="Words that merge where an argument begins, as in: de el=del, a el=al. Or: -",
)


def of_site() -> list[Text]:
    app, static = Path(str(files("app"))), bundled("static")
    python = (path for path in app.rglob("*.py") if app / "games" not in path.parents)
    scripts = (path for path in static.rglob("*.js") if static / "games" not in path.parents)
    found = [
        *(text for path in sorted(python) for text in in_python(path, app.parent)),
        *(text for path in sorted(scripts) for text in _in_script(path, static.parent)),
    ]
    return _worth_translating([_CONTRACTIONS, *found])


def of_game(rules: AnyRuleset) -> list[Text]:
    package, ours = Path(str(files(rules.package))), bundled("static") / "games" / rules.about.id
    board = ours if ours.is_dir() else Path(str(rules.board))
    found = [
        *(Text(text, "about", context=ABOUT) for text in _about(rules)),
        *(text for path in sorted(package.rglob("*.py")) for text in in_python(path, package)),
        *(text for path in sorted(board.rglob("*.js")) for text in _in_script(path, board)),
        *_in_lessons(rules),
        *(Text(text, "rulebook", context=RULES) for text in texts_of_rulebook(rules)),
        *(
            Text(text, rules.house_pack_file, context=PACK)
            for text in rules.house_pack.printed_texts()
        ),
    ]
    return _worth_translating(found)


def _worth_translating(texts: list[Text]) -> list[Text]:
    return [text for text in texts if text.plural or not reads_alike(text.id)]


def reads_alike(text: str) -> bool:
    """It has no words, no quotation marks, and no arguments that could change places.

    >>> [reads_alike(text) for text in ("+{amount}.", "{a}: {b}", "“{a}”", "Go")]
    [True, False, False, False]
    """
    return bool(ONLY_A_SLOT.fullmatch(text)) and "“" not in text


def _about(rules: AnyRuleset) -> Iterator[str]:
    """What the lobby and the waiting room say of a game before its catalog is loaded."""
    about = rules.about
    yield from (about.blurb, about.credit, about.house_made, about.fortune)
    yield from (lesson.title for lesson in lessons_of(rules).values())
    for option in rules.options_type.model_json_schema()["properties"].values():
        yield from (option["title"], option.get("description", ""))
        words = (choice for choice in option.get("enum", ()) if isinstance(choice, str))
        yield from (re.sub("[_-]", " ", word).capitalize() for word in words)


def _in_lessons(rules: AnyRuleset) -> Iterator[Text]:
    for name, lesson in lessons_of(rules).items():
        for step in lesson.steps:
            for said in step.say, *(move.line for move in step.moves):
                yield Text(said, f"lessons/{name}.toml")


def in_python(path: Path, root: Path) -> Iterator[Text]:
    """The literals given to `say` and `say_n`, or assigned to `says`."""
    found = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(func=ast.Name("say"), args=[ast.Constant(str(one)), *_]):
                found.append((node.lineno, one, ""))
            case ast.Assign(targets=[ast.Name("says")], value=ast.Constant(str(one))):
                found.append((node.lineno, one, ""))
            case ast.Call(
                func=ast.Name("say_n"), args=[ast.Constant(str(one)), ast.Constant(str(many)), *_]
            ):
                found.append((node.lineno, one, many))
    for _, one, many in sorted(found):
        yield Text(one, path.relative_to(root).as_posix(), many or None)


def _in_script(path: Path, root: Path) -> Iterator[Text]:
    return _calls_in(path.read_text("utf-8"), path.relative_to(root).as_posix())


def _calls_in(script: str, where: str) -> Iterator[Text]:
    """Babel's own extractor passes over a call among the arguments of another.

    >>> [text.id for text in _calls_in('t("Go {to}", { to: `${t("home")}!` })', "a.js")]
    ['Go {to}', 'home']
    """
    note = ""
    for found in _NOTE_OR_CALL.finditer(script):
        if found["note"]:
            note = found["note"]
            continue
        given = (ast.literal_eval(found[part] or "None") for part in ("first", "second"))
        yield Text(where=where, note=note, **dict(zip(_CALLS[found["call"]], given, strict=False)))
        note = ""
