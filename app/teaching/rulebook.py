"""A game's rules in Markdown, read into the sections, tips and terms that the pages show."""

import re
from functools import cache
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


@cache
def rulebook_of(rules: AnyRuleset) -> Rulebook:
    """A plug-in's is `rules.md` in its package. Ours are the manual's pages."""
    for file in (
        files(rules.package).joinpath("rules.md"),
        bundled("docs") / "games" / f"{rules.about.id}.md",
    ):
        if file.is_file():
            return read_rulebook(file.read_text("utf-8-sig"))
    return Rulebook()


def read_rulebook(markdown: str) -> Rulebook:
    """What follows a horizontal rule is for the manual alone."""
    book = Rulebook()
    for block in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if block.type == "hr":
            break
        if block.type == "heading":
            title = _text(block)
            book.sections.append(Section(id=_slug(title), title=title, level=int(block.tag[1])))
        elif not book.sections:
            raise ValueError("A rulebook begins with its title, as a heading.")
        elif block.type == "html_block":
            _follow_directives(book, block.content)
        else:
            book.sections[-1].body += _nodes(block)
            if book.sections[-1].id == GLOSSARY and block.type == "bullet_list":
                entries = (_text(item).partition(": ") for item in block.children)
                book.guide.terms |= {term: meaning for term, _, meaning in entries}
    return book


def _follow_directives(book: Rulebook, comments: str) -> None:
    section = book.sections[-1]
    for directive, rest in DIRECTIVE.findall(comments):
        names, _, text = " ".join(rest.split()).partition(" | ")
        if directive == "tip":
            book.guide.sections |= dict.fromkeys(names.split(), section.id)
            book.guide.tips |= dict.fromkeys(names.split(), text)
        else:
            section.body.append([directive, {"of": names.split()}, text])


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


def _nodes(node: SyntaxTreeNode) -> list[Node]:
    if not node.is_nested and not node.children:
        return [] if node.type.startswith("html") else [_text(node)]
    children = [child for branch in node.children for child in _nodes(branch)]
    href = str(node.attrs.get("href", "#"))
    # A link to another file of the manual leads nowhere on the site.
    if node.type == "inline" or node.hidden or not href.startswith("#"):
        return children
    attributes = {"href": href} if node.type == "link" else {}
    if look := _aside(node):
        attributes["class"] = look
    return [[node.tag, attributes, *children]]
