"""Links, as they arrive after a trip through a sentence, a mail or a chat app."""

from typing import NamedTuple

import regex

_LINK = regex.compile(r"/(?P<page>t|replay|story|g)/\W*(?P<id>[0-9a-f]{32})(?P<tv>\W*/tv)?")


class Link(NamedTuple):
    id: str
    path: str


def find_link(text: str) -> Link | None:
    """The first link in a text, whatever its case, and whatever has wrapped it or stuck to it."""
    if not (found := _LINK.search(regex.sub(r"[\s\p{Format}]", "", text).lower())):
        return None
    suffix = "/tv" if found["tv"] and found["page"] == "t" else ""
    return Link(found["id"], f"/{found['page']}/{found['id']}{suffix}")
