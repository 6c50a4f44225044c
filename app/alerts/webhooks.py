"""Posts for Discord and Slack, in which nothing that a player typed can ping, link or format."""

import re
from html import escape
from typing import Any, Literal

from msgspec.json import encode

from app.alerts.hosts import Address
from app.alerts.parcels import Parcel
from app.alerts.wording import Note

Service = Literal["discord", "slack"]

PATHS: dict[Service, str] = {
    "discord": r"/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?",
    "slack": r"/services/\w+/\w+/\w+",
}
PAUSE_MS = 1000
"""Slack takes one post a second for each webhook."""
SUPPRESS_EMBEDS = 4


def service_at(address: Address) -> Service | None:
    return next((name for name, path in PATHS.items() if re.fullmatch(path, address.path)), None)


def parcel(note: Note, url: str, site: str) -> Parcel:
    address = Address.parse(url)
    assert address
    text, link = (
        note.body.replace("@", "@\N{ZERO WIDTH SPACE}"),
        note.path and f"{site}/{note.path}",
    )
    headers = {"Content-Type": "application/json"}
    if service_at(address) == "discord":
        headers["User-Agent"] = "DiscordBot (thieves-table, 1)"
        return Parcel(url, headers, encode(_for_discord(text, link)))
    return Parcel(url, headers | {"User-Agent": "thieves-table"}, encode(_for_slack(text, link)))


def _for_discord(text: str, link: str) -> dict[str, Any]:
    # A full stop is harmless at a sentence's end, but elsewhere it makes a list or an invitation.
    plain = re.sub(r"[\\*_~`|<>\[\]()#:/-]|\.(?!$)", r"\\\g<0>", text)
    return {
        "content": f"{plain}\n{link}".rstrip(),
        "allowed_mentions": {"parse": []},
        "flags": SUPPRESS_EMBEDS,
    }


def _for_slack(text: str, link: str) -> dict[str, Any]:
    """Slack shows the block, whose text it takes literally. `text` is for its notifications."""
    parts = [{"type": "text", "text": text}]
    if link:
        parts += [{"type": "text", "text": "\n"}, {"type": "link", "url": link}]
    section = {"type": "rich_text_section", "elements": parts}
    return {
        "text": escape(text, quote=False),
        "mrkdwn": False,
        "unfurl_links": False,
        "blocks": [{"type": "rich_text", "elements": [section]}],
    }
