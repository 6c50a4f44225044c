"""Every view at one move, and the patches from one move's views to the next."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, Self

from msgspec import Raw, Struct
from msgspec.json import decode, encode

from app.engine.game import AnyGame
from app.engine.prompts import Prompt
from app.history.diff import NO_CHANGE, chain, diff, patch

Patches = list[Raw]
"""As JSON: the operations on the shared part, then those on each seat's own part."""

_SPECTATOR = b'{"private":null,"prompts":[]}'


class _Offer(Struct):
    awaited: bool


class _Offers(Struct):
    prompts: list[_Offer]


class _Prompts(Struct):
    prompts: list[Prompt]


class Frame:
    """Held as JSON: one part that all share, then one for each seat.

    Bytes cannot be changed by later moves, take little memory, and compare at once.
    """

    __slots__ = ("parts",)

    def __init__(self, parts: list[bytes]) -> None:
        self.parts = parts

    @classmethod
    def of(cls, game: AnyGame, before: "Frame | None" = None) -> Self:
        """Given the frame that this same game had a move `before`, it builds only what it must."""
        if not (before and game.reach):
            return cls([_shared(game), *[_own(game, seat) for seat in game.seats]])
        parts = before.parts.copy()
        parts[0] = _shared(game) if game.reach.public else _with_waiting(parts[0], game)
        for seat in set(game.reach.seats):
            parts[seat + 1] = _own(game, seat)
        return cls(parts)

    @classmethod
    def from_keyframe(cls, keyframe: bytes) -> Self:
        return cls([bytes(part) for part in decode(keyframe, type=list[Raw])])

    def keyframe(self) -> bytes:
        return b"[%b]" % b",".join(self.parts)

    def view_json(self, seat: int | None) -> bytes:
        return _joined(self.parts[0], _SPECTATOR if seat is None else self.parts[seat + 1])

    def view(self, seat: int | None) -> dict[str, Any]:
        return decode(self.view_json(seat), type=dict[str, Any])

    def offers(self, seat: int) -> list[bool]:
        """For each of a seat's prompts, whether it is awaited."""
        return [offer.awaited for offer in decode(self.parts[seat + 1], type=_Offers).prompts]

    def forced(self, seat: int) -> Prompt | None:
        if b'"forced":true' not in self.parts[seat + 1]:
            return None  # This is asked of each waiting seat at every move, and decoding is dear.
        return next((prompt for prompt in self.prompts(seat) if prompt.forced), None)

    def prompt(self, seat: int, kind: str) -> Prompt | None:
        return next((prompt for prompt in self.prompts(seat) if prompt.kind == kind), None)

    def prompts(self, seat: int) -> list[Prompt]:
        return decode(self.parts[seat + 1], type=_Prompts).prompts

    def mapped(self, change: Callable[[dict[str, Any]], dict[str, Any]]) -> "Frame":
        """The frame in which a spectator's view and each seat's have gone through `change`."""
        shared, *views = (change(self.view(s)) for s in (None, *range(len(self.parts) - 1)))
        del shared["private"], shared["prompts"]
        own = ({"private": view["private"], "prompts": view["prompts"]} for view in views)
        return Frame([encode(shared), *map(encode, own)])

    def patches_to(self, later: "Frame") -> Patches:
        return list(map(diff, self.parts, later.parts))

    def after(self, moves: Iterable[Patches]) -> "Frame":
        parts = []
        for part, *patches in zip(self.parts, *moves, strict=True):
            changes = [ops for ops in patches if ops != NO_CHANGE]
            parts.append(encode(reduce(patch, changes, decode(part))) if changes else part)
        return Frame(parts)


def view_json(game: AnyGame, seat: int | None) -> bytes:
    """One view of `Frame.of(game)`, without the cost of the others."""
    return _joined(_shared(game), _SPECTATOR if seat is None else _own(game, seat))


def _shared(game: AnyGame) -> bytes:
    public = game.rules.public(game)
    return encode({"public": public, "waiting": game.waiting, "result": game.result})


def _with_waiting(shared: bytes, game: AnyGame) -> bytes:
    """Of a game that goes on, so that nothing after the public view could hold the key."""
    public, key, _ = shared.rpartition(b',"waiting":')
    return b'%b%b%b,"result":null}' % (public, key, encode(game.waiting))


def _own(game: AnyGame, seat: int) -> bytes:
    return encode({"private": game.rules.private(game, seat), "prompts": game.prompts(seat)})


def _joined(shared: bytes, own: bytes) -> bytes:
    return b"%b,%b" % (shared[:-1], own[1:])


def ops_for(seat: int | None, patches: Patches) -> Raw:
    return patches[0] if seat is None else chain(patches[0], patches[seat + 1])
