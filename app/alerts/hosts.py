"""The hosts that the server may call. Guests supply the addresses, so each is checked."""

import re
from typing import NamedTuple, Self

PUSH_SERVICES = (
    "fcm.googleapis.com",
    "jmt17.google.com",  # Chrome's beta and Chromium.
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
CHAT_SERVICES = "discord.com", "*.discord.com", "discordapp.com", "hooks.slack.com"

_NAME = r"[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*"
_PORT = r"(?::([1-9][0-9]{0,4}))?"
_ENTRY = re.compile(rf"((?:\*\.)?{_NAME}){_PORT}")
# Far stricter than a URL parser, so that none can find another host in what passes.
_ADDRESS = re.compile(rf"https://({_NAME}){_PORT}(/[\w.~%!$&'()*+,;=:@/?-]*)", re.ASCII)


class Address(NamedTuple):
    host: str
    port: int
    path: str

    @classmethod
    def parse(cls, url: str) -> Self | None:
        found = _ADDRESS.fullmatch(url)
        return cls(found[1], int(found[2] or 443), found[3]) if found else None

    @property
    def authority(self) -> str:
        return self.host if self.port == 443 else f"{self.host}:{self.port}"


class Hosts:
    """A list as the operator writes it: hosts with commas between them, `usual`, or `none`.

    >>> hosts = Hosts("*.push.example, chat.example:8443")
    >>> hosts.admit("https://eu.push.example/a").host
    'eu.push.example'
    >>> hosts.admit("https://chat.example/a") is None
    True
    """

    def __init__(self, text: str) -> None:
        self._entries: list[tuple[str, int]] = []
        for word in text.lower().replace(",", " ").split():
            meant = {"usual": (*PUSH_SERVICES, *CHAT_SERVICES), "none": ()}.get(word, (word,))
            self._entries += map(_entry, meant)

    def __bool__(self) -> bool:
        return bool(self._entries)

    def admit(self, url: str) -> Address | None:
        """The parts of an address, if it may be called."""
        address = Address.parse(url)
        return address if address and any(_covers(*e, address) for e in self._entries) else None


def _entry(word: str) -> tuple[str, int]:
    found = _ENTRY.fullmatch(word)
    if not found or int(found[2] or 443) > 65535:
        raise ValueError(
            f"'{word}' is no host. Write push.example, *.push.example or push.example:8443, "
            "with commas between them, or 'usual', or 'none'."
        )
    return found[1], int(found[2] or 443)


def _covers(pattern: str, port: int, address: Address) -> bool:
    under = pattern.startswith("*.") and address.host.endswith(pattern[1:])
    return address.port == port and (under or address.host == pattern)
