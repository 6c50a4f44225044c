"""Joins the client's modules into a few files, since a phone pays for each request.

A module becomes a function that returns its exports, and `static/link.js` calls it. That is
faithful to modules that export no variable and no default, and import each other in no circle.
"""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_PLACES = Query(
    _JAVASCRIPT,
    """
    [(comment) (import_statement) (export_statement !declaration)] @drop
    (export_statement "export" @drop declaration: (_))
    [(call_expression function: (import) @own) (meta_property "import" @own)]
    (template_string (string_fragment) @keep)
    """,
)
_MARGINS = re.compile(rb"\n\s+")


class Module(NamedTuple):
    name: str
    imports: list[str]
    exports: list[str]
    function: str

    @property
    def stand_in(self) -> str:
        """What its own address serves, so that a plug-in shares the page's one copy of it."""
        link = "./" + "../" * self.name.count("/") + "link.js"
        return (
            f'import {{ need }} from "{link}";\n'
            f"export const {{ {', '.join(self.exports)} }} = await need(import.meta.url);\n"
        )


def folder_of(name: str) -> str:
    """
    >>> [folder_of(name) for name in ("kit/art/props.js", "games/heat/art/cars.js")]
    ['kit', 'games/heat']
    """
    return "/".join(name.split("/")[: 2 if name.startswith("games/") else 1])


def bundle(modules: list[Module]) -> str:
    entries = "".join(f'"{module.name}": {module.function},\n' for module in modules)
    return f"export default {{\n{entries}}};\n"


def link(name: str, source: bytes) -> Module:
    tree = Parser(_JAVASCRIPT).parse(source).root_node
    if tree.has_error:
        raise SyntaxError(f"{name} is not JavaScript.")
    patterns, paths, exports = list[str](), list[str](), dict[str, str]()
    for statement in tree.children:
        whence = statement.child_by_field_name("source")
        if statement.type == "import_statement":
            patterns.append(_pattern(statement))
        elif statement.type == "export_statement":
            owner = f"${len(patterns)}" if whence else ""
            exports |= {new: f"{owner}.{old}".strip(".") for old, new in _exports(name, statement)}
            patterns += [owner] if whence else []
        if whence:
            paths.append(_text(whence)[1:-1])
    needs = ", ".join(f'$import("{path}")' for path in paths)
    given = ", ".join(new if new == old else f"{new}: {old}" for new, old in exports.items())
    function = (
        f"async ($import) => {{\nconst [{', '.join(patterns)}] = await Promise.all([{needs}]);\n"
        f"{b''.join(_body(tree, source)).decode().strip()}\nreturn {{ {given} }};\n}}"
    )
    imports = [posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in paths]
    return Module(name, imports, list(exports), function)


def _text(node: Node | None) -> str:
    return ((node and node.text) or b"").decode()


def _pattern(statement: Node) -> str:
    """`{ a as b }` becomes `{ a: b }`, and `* as c` becomes `c`."""
    clause = next((part for part in statement.children if part.type == "import_clause"), None)
    return " ".join(_text(clause).split()).removeprefix("* as ").replace(" as ", ": ") or "{}"


def _exports(name: str, statement: Node) -> Iterator[tuple[str, str]]:
    """Each one's name inside, and its name outside."""
    what = statement.children[1]
    if what.type in ("default", "*", "namespace_export") or _text(what).startswith(("let", "var")):
        raise SyntaxError(f"{name} may export only constants, functions and classes, by name.")
    several = what.type in ("export_clause", "lexical_declaration")
    for part in what.named_children if several else [what]:
        if own := _text(part.child_by_field_name("name")):
            yield own, _text(part.child_by_field_name("alias")) or own


def _body(tree: Node, source: bytes) -> Iterator[bytes]:
    """The source without its imports, exports, comments and margins."""
    found = QueryCursor(_PLACES).captures(tree)
    at, code = 0, b""
    places = [(*node.byte_range, kind) for kind, nodes in found.items() for node in nodes]
    for start, end, kind in sorted(places):
        if start >= at:
            code += source[at:start] + (b"$import" if kind == "own" else b"")
            if kind == "keep":
                yield _MARGINS.sub(b"\n", code) + source[start:end]
                code = b""
            at = end
    yield _MARGINS.sub(b"\n", code + source[at:])
