"""RFC 6902 patches between JSON values, using only add, remove and replace."""

from typing import Any

from msgspec.json import encode

Op = dict[str, Any]


def diff(old: Any, new: Any) -> list[Op]:
    """
    >>> diff({"hand": [1, 2, 3]}, {"hand": [1, 3]})
    [{'op': 'remove', 'path': '/hand/1'}]
    """
    ops: list[Op] = []
    if not _same(old, new):
        _change(old, new, "", ops)
    return ops


def _same(old: Any, new: Any) -> bool:
    # Python holds that True == 1, at any depth. JSON does not.
    return bool(old == new) and (old is new or type(old) is str or encode(old) == encode(new))


def _change(old: Any, new: Any, path: str, ops: list[Op]) -> None:
    start = len(ops)
    if type(old) is dict and type(new) is dict:
        _change_object(old, new, path, ops)
    elif type(old) is list and type(new) is list:
        _change_array(old, new, path, ops)
    else:
        ops.append({"op": "replace", "path": path, "value": new})
        return
    # Where most of a value has changed, it is shorter to send it whole.
    if path and len(ops) - start > 2 and len(encode(ops[start:])) > len(encode(new)) + 40:
        ops[start:] = [{"op": "replace", "path": path, "value": new}]


def _change_object(old: dict[str, Any], new: dict[str, Any], path: str, ops: list[Op]) -> None:
    for key, value in new.items():
        if key not in old:
            ops.append({"op": "add", "path": _child(path, key), "value": value})
        elif not _same(old[key], value):
            _change(old[key], value, _child(path, key), ops)
    if old.keys() != new.keys():
        ops.extend({"op": "remove", "path": _child(path, key)} for key in old if key not in new)


def _change_array(old: list[Any], new: list[Any], path: str, ops: list[Op]) -> None:
    old_end, new_end = len(old), len(new)
    if old_end != new_end:
        # Matching the tails first keeps a card drawn from the middle to one operation.
        while old_end and new_end and _same(old[old_end - 1], new[new_end - 1]):
            old_end, new_end = old_end - 1, new_end - 1
    shared = min(old_end, new_end)
    for index in range(shared):
        if not _same(old[index], new[index]):
            _change(old[index], new[index], f"{path}/{index}", ops)
    for index in range(shared, new_end):
        ops.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
    for index in reversed(range(shared, old_end)):
        ops.append({"op": "remove", "path": f"{path}/{index}"})


def _child(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def patch(value: Any, ops: list[Op]) -> Any:
    """Apply operations in place, and return the value, which is new if its root was replaced."""
    for op in ops:
        if not op["path"]:
            value = op["value"]
            continue
        *parents, last = (
            part.replace("~1", "/").replace("~0", "~") for part in op["path"][1:].split("/")
        )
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
