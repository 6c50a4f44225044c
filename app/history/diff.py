"""RFC 6902 patches between JSON texts, using only add, remove and replace.

The texts are opened one level at a time, and only where their bytes differ. What did not change
is never parsed, and `true` cannot pass for 1 as it would in Python.
"""

from itertools import count
from typing import Any

from msgspec import Raw, Struct
from msgspec.json import Decoder, encode

NO_CHANGE = Raw(b"[]")

OP_BYTES = 36
"""What an operation costs to send, beyond its path and value."""
OPENED_FROM = 300
"""In bytes. Looking inside smaller values too would take half as long again, to send 7% less."""

_members = Decoder(dict[str, Raw]).decode
_items = Decoder(list[Raw]).decode
_operations = Decoder(list[dict[str, Any]]).decode
_OBJECT, _ARRAY = _OPENING = tuple(b"{[")


def diff(old: bytes, new: bytes, *, shortest: bool = True) -> Raw:
    """From one compact JSON object to another. With `shortest`, a value may go whole instead.

    >>> bytes(diff(b'{"hand":[1,2,3]}', b'{"hand":[1,3]}', shortest=False))
    b'[{"op":"remove","path":"/hand/1"}]'
    """
    if old == new:
        return NO_CHANGE
    writer = _Writer(shortest)
    writer.object(_members(old), _members(new), "")
    return Raw(encode(writer.ops))


def chain(first: Raw, second: Raw) -> Raw:
    """One patch that does both."""
    if first == NO_CHANGE or second == NO_CHANGE:
        return second if first == NO_CHANGE else first
    return Raw(b",".join((memoryview(first)[:-1], memoryview(second)[1:])))


class _Op(Struct, omit_defaults=True, gc=False):
    op: str
    path: str
    value: Raw | None = None


class _Writer:
    """Each method adds operations, and returns what they cost to send."""

    __slots__ = ("ops", "shortest")

    def __init__(self, shortest: bool) -> None:
        self.shortest = shortest
        self.ops: list[_Op] = []

    def write(self, op: str, path: str, value: Raw | None = None) -> int:
        self.ops.append(_Op(op, path, value))
        return OP_BYTES + len(path) + len(value or b"")

    def change(self, old: Raw, new: Raw, path: str) -> int:
        ops, whole = self.ops, OP_BYTES + len(path) + (length := len(new))
        # Values of very different sizes have too little in common to be worth opening.
        if (length >= OPENED_FROM and length < 2 * len(old) < 6 * length) or not self.shortest:
            kind, start = memoryview(new)[0], len(ops)
            if kind in _OPENING and kind == memoryview(old)[0]:
                if kind == _OBJECT:
                    size = self.object(_members(old), _members(new), path)
                else:
                    size = self.array(_items(old), _items(new), path)
                if size <= whole or not self.shortest:
                    return size
                del ops[start:]
        ops.append(_Op("replace", path, new))
        return whole

    def object(self, old: dict[str, Raw], new: dict[str, Raw], path: str) -> int:
        size, take = 0, old.pop
        for key, value in new.items():
            if (before := take(key, None)) == value:
                continue
            child = f"{path}/{key}" if key.isidentifier() else _child(path, key)
            if before is None:
                size += self.write("add", child, value)
            else:
                size += self.change(before, value, child)
        for key in old:
            size += self.write("remove", _child(path, key))
        return size

    def array(self, old: list[Raw], new: list[Raw], path: str) -> int:
        # Matching the tails first keeps a card drawn from the middle to one operation.
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        size = 0
        for index, before, value in zip(count(), old, new):
            if before != value:
                size += self.change(before, value, f"{path}/{index}")
        for index in range(len(old), len(new)):
            size += self.write("add", f"{path}/{index}", new[index])
        for index in range(len(old) - 1, len(new) - 1, -1):
            size += self.write("remove", f"{path}/{index}")
        return size


def _child(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _steps(path: str) -> list[str]:
    steps = path[1:].split("/")
    return [step.replace("~1", "/").replace("~0", "~") for step in steps] if "~" in path else steps


def patch(value: Any, ops: Raw) -> Any:
    """Apply operations in place, and return the value."""
    for op in _operations(ops):
        *parents, last = _steps(op["path"])
        target = value
        for part in parents:
            target = target[int(part) if type(target) is list else part]
        key = int(last) if type(target) is list else last
        if op["op"] == "remove":
            del target[key]
        elif op["op"] == "add" and type(target) is list:
            target.insert(int(key), op["value"])
        else:
            target[key] = op["value"]
    return value
