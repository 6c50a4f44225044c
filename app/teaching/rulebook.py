"""A game's rules in Markdown, read into the sections, tips and terms that the pages show."""

import re
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from pydantic import BaseModel, Field

from app import bundled
from app.engine.ruleset import AnyRuleset

Node = str | list[Any]
"""Text, or an element as its tag, its attributes and its children. Pages never parse markup."""

DIRECTIVE = re.compile(r"<!--\s*(tip|picture|cards):(.*?)-->", re.DOTALL)
ASIDES = {"Example.": "example", "House rule.": "house-rule"}
GLOSSARY = "glossary"

Translate = Callable[[str], str]
"""Is given each paragraph, heading, cell, tip and caption, in Markdown."""

_MARKDOWN = MarkdownIt().enable("table")


class Section(BaseModel):
    id: str
    title: str
    level: int
    body: list[Node] = []


class Guide(BaseModel):
    """The little of a rulebook that a table needs at hand."""

    sections: dict[str, str] = Field({}, description="For each kind of prompt, its section's id.")
    tips: dict[str, str] = Field({}, description="By kind of prompt.")
    terms: dict[str, str] = Field({}, description="The glossary.")


class Rulebook(BaseModel):
    sections: list[Section] = []
    guide: Guide = Guide()


def _source(rules: AnyRuleset) -> str:
    """A plug-in's is `rules.md` in its package. Ours are the manual's pages."""
    own, ours = files(rules.package) / "rules.md", bundled("docs") / f"games/{rules.about.id}.md"
    return next((file.read_text("utf-8-sig") for file in (own, ours) if file.is_file()), "")


def rulebook_of(rules: AnyRuleset, translate: Translate = str) -> Rulebook:
    return read_rulebook(_source(rules), translate)


def texts_of_rulebook(rules: AnyRuleset) -> list[str]:
    texts: list[str] = []

    def note(text: str) -> str:
        texts.append(text)
        return text

    rulebook_of(rules, note)
    return texts


def read_rulebook(markdown: str, translate: Translate = str) -> Rulebook:
    """What follows a horizontal rule is for the manual alone. Ids are the same in any language."""
    book = Rulebook()
    for block in SyntaxTreeNode(_MARKDOWN.parse(markdown)).children:
        if block.type == "hr":
            break
        if block.type == "heading":
            title, level = _text(block), int(block.tag[1])
            shown = translate(title) if level > 1 else title
            book.sections.append(Section(id=_slug(title), title=shown, level=level))
        elif not book.sections:
            raise ValueError("A rulebook begins with its title, as a heading.")
        elif block.type == "html_block":
            _follow_directives(book, block.content, translate)
        else:
            book.sections[-1].body += (nodes := _nodes(block, translate))
            if book.sections[-1].id == GLOSSARY and block.type == "bullet_list":
                entries = (_plain(item).partition(": ") for item in nodes[0][2:])
                book.guide.terms |= {term: meaning for term, _, meaning in entries}
    return book


def _follow_directives(book: Rulebook, comments: str, translate: Translate) -> None:
    section = book.sections[-1]
    for directive, rest in DIRECTIVE.findall(comments):
        names, _, text = " ".join(rest.split()).partition(" | ")
        if directive == "tip":
            book.guide.sections |= dict.fromkeys(names.split(), section.id)
            book.guide.tips |= dict.fromkeys(names.split(), translate(text))
        else:
            section.body.append([directive, {"of": names.split()}, translate(text)])


def _plain(node: Node) -> str:
    return node if isinstance(node, str) else "".join(map(_plain, node[2:]))


def _slug(title: str) -> str:
    """As GitHub makes it, so that a link to a section works in both places.

    >>> _slug("Share, or betray?")
    'share-or-betray'
    """
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def _text(node: SyntaxTreeNode) -> str:
    leaves = (leaf for leaf in node.walk() if not leaf.children)
    return "".join(" " if leaf.type == "softbreak" else leaf.content for leaf in leaves)


def _aside(node: SyntaxTreeNode) -> str | None:
    if node.type not in ("blockquote", "list_item"):
        return None
    return next((look for lead, look in ASIDES.items() if _text(node).startswith(lead)), None)


def _nodes(node: SyntaxTreeNode, translate: Translate) -> list[Node]:
    if node.type == "inline":
        translation = translate(" ".join(node.content.split()))
        (node,) = SyntaxTreeNode(_MARKDOWN.parseInline(translation)).children
        return [child for branch in node.children for child in _nodes(branch, translate)]
    if not node.is_nested and not node.children:
        return [] if node.type.startswith("html") else [_text(node)]
    children = [child for branch in node.children for child in _nodes(branch, translate)]
    href = str(node.attrs.get("href", "#"))
    # A link to another file of the manual leads nowhere on the site.
    if node.hidden or not href.startswith("#"):
        return children
    attributes = {"href": href} if node.type == "link" else {}
    if look := _aside(node):
        attributes["class"] = look
    return [[node.tag, attributes, *children]]
