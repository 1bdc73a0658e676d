"""How `mtgsim cards` prints a card."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from typing import Any

import click
import msgspec
import yaml

from simulator.catalog.coverage import Refusal, Verdict
from simulator.catalog.pool import CardPool
from simulator.catalog.record import CardRecord, Printing
from simulator.inputs.errors import InputError
from simulator.inputs.text import plain
from simulator.language.printed import PrintedFace

_MOST_SETS = 24


def page_width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 120))


def clipped(text: str, width: int) -> str:
    """Safe to print, and exactly this wide."""
    text = plain(text)
    return text.ljust(width) if len(text) <= width else text[: width - 1] + "…"


def card_page(judged: Verdict, printings: list[Printing]) -> Iterator[str]:
    for face in judged.record.faces:
        yield click.style(plain(face.name), bold=True) + plain(f"  {face.cost}".rstrip())
        yield plain(f"{face.type_line}  {stats(face)}".rstrip())
        for line in face.text.splitlines():
            yield from _wrapped(line, "  ")
        yield ""
    if judged.refusal:
        yield from _declined(judged.refusal)
    else:
        how = "written by hand in YAML" if judged.handwritten else "compiled from its rules text"
        yield f"{click.style('Playable', fg='green', bold=True)}    {how}"
    for label, value in _facts(judged.record, printings):
        yield from _wrapped(value, label.ljust(12))


def stats(face: PrintedFace) -> str:
    size = f"{face.power}/{face.toughness}" if face.power and face.toughness else ""
    counters = [f"{kind} {count}" for kind, count in (("loyalty", face.loyalty), ("defense", face.defense)) if count]
    return ", ".join(filter(None, [size, *counters]))


def _declined(refusal: Refusal) -> Iterator[str]:
    first, *rest = _wrapped(refusal.reason, "Declined    ") or ["Declined"]
    yield click.style("Declined", fg="red", bold=True) + first.removeprefix("Declined")
    yield from rest
    if refusal.line:
        yield from (" " * 12 + line for line in pointing(refusal.line, refusal.column, page_width() - 12))


def pointing(line: str, column: int, width: int) -> tuple[str, str]:
    """As much of a line as fits around a column, and a mark under it.

    >>> print(*pointing("When this creature enters, you become the monarch.", 31, 30), sep="\\n")
    …s, you become the monarch.
            ^
    """
    before, after = plain(line[:column]), plain(line[column:])
    if len(before + after) > width and len(before) > (room := max(width // 4, width - len(after) - 4)):
        before = "…" + before[-room:]
    return clipped(before + after, width).rstrip(), " " * len(before) + "^"


def _facts(record: CardRecord, printings: list[Printing]) -> Iterator[tuple[str, str]]:
    for status in ("legal", "restricted", "banned"):
        if formats := [name for name, each in record.legalities.items() if each == status]:
            yield status.capitalize(), ", ".join(formats)
    if record.sets:
        more = len(record.sets) - _MOST_SETS
        yield "Sets", " ".join(record.sets[:_MOST_SETS]) + f" and {more} more" * (more > 0)
    if rarities := dict.fromkeys(each.rarity for each in printings if each.rarity):
        yield "Rarity", ", ".join(rarities)
    offers = sorted(((price, each) for each in printings for price in each.prices), key=lambda pair: -pair[0].amount)
    cheapest = {price.currency: (price, printing) for price, printing in offers}
    for index, (currency, (price, printing)) in enumerate(sorted(cheapest.items(), reverse=True)):
        which = f"{printing.set} {printing.number}" + f", {price.finish}" * (price.finish != "nonfoil")
        yield "" if index else "Cheapest", f"{price.amount:,.2f} {currency} at {price.seller} on {price.date} ({which})"
    if record.edhrec_rank:
        yield "EDHREC", f"rank {record.edhrec_rank:,}"
    if record.game_changer:
        yield "Commander", "a game changer"


def _wrapped(text: str, label: str) -> list[str]:
    indent = " " * len(label)
    return textwrap.wrap(plain(text), page_width(), initial_indent=label, subsequent_indent=indent)


def card_json(judged: Verdict) -> dict[str, Any]:
    card: dict[str, Any] = msgspec.to_builtins(judged.record)
    reason = judged.refusal.reason if judged.refusal else None
    return card | {"playable": not judged.refusal, "handwritten": judged.handwritten, "reason": reason}


def card_yaml(judged: Verdict, pool: CardPool) -> str:
    if judged.refusal:
        raise InputError(f"{judged.record.name} has no YAML form, as it is declined: {judged.refusal.reason}")
    source = json.loads(pool.playable(judged.record).source)
    return yaml.dump(source, Dumper=_Dumper, sort_keys=False, default_flow_style=False, allow_unicode=True, width=120)


class _Dumper(yaml.SafeDumper):
    """Our reader takes every scalar as text, so `3` needs no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012
