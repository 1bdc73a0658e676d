"""The difference between two JSON values, so that a journal stores only what changed on the table.

A patch is `["=", value]`, or `["{", {key: patch}, [removed keys]]`, or `["[", items]`, where each item is
either the index of an element of the old list or a pair of such an index (or null) and a patch for it.
"""

from typing import Any


def diff(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        changed = {key: diff(old.get(key), value) for key, value in new.items() if key not in old or old[key] != value}
        return ["{", changed, [key for key in old if key not in new]]
    if isinstance(old, list) and isinstance(new, list) and old:
        places = {_identity(item, index): index for index, item in enumerate(old)}
        items: list[Any] = []
        for index, item in enumerate(new):
            place = places.get(_identity(item, index))
            before = None if place is None else old[place]
            items.append(place if place is not None and before == item else [place, diff(before, item)])
        return ["[", items]
    return ["=", new]


def patched(old: Any, patch: Any) -> Any:
    match patch:
        case ["=", value]:
            return value
        case ["{", changed, removed]:
            new = {key: value for key, value in old.items() if key not in removed} if removed else {**old}
            for key, inner in changed.items():
                new[key] = patched(old.get(key), inner)
            return new
        case ["[", [*items]]:
            return [
                old[item] if isinstance(item, int) else patched(None if item[0] is None else old[item[0]], item[1])
                for item in items
            ]
    raise ValueError("not a patch")


def _identity(item: Any, index: int) -> object:
    """A card is the same card wherever it stands in a list."""
    return ("id", item["id"]) if isinstance(item, dict) and "id" in item else index
