"""`mtgsim cards coverage`"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

from simulator.cli._progress import progress_bar
from simulator.inputs.errors import InputError, did_you_mean

if TYPE_CHECKING:
    from simulator.catalog.coverage import Gap, Tally, Verdict
    from simulator.catalog.pool import CardPool
    from simulator.catalog.record import CardRecord

_ROWS = 15
_LARGE_SET = 100


@click.command()
@click.option("--set", "sets", multiple=True, metavar="CODE", help="Only the cards of this set. It may be repeated.")
@click.option("--format", "format_name", metavar="NAME", help="Only the cards that are legal in this format.")
@click.option("--popular", is_flag=True, help="Rank what is missing by how much its cards are played (EDHREC rank).")
@click.option("--all", "in_full", is_flag=True, help="List every set, and everything that is missing.")
@click.option("--json", "as_json", is_flag=True, help="Print every card's name and verdict as JSON.")
def coverage(sets: tuple[str, ...], format_name: str | None, popular: bool, in_full: bool, as_json: bool) -> None:
    """Count the playable cards by format and set, and rank what is missing."""
    import msgspec

    from simulator.catalog.coverage import gaps, tallies
    from simulator.catalog.pool import card_pool

    pool, codes = card_pool(), [code.upper() for code in sets]
    judged = _judged(pool, _chosen(pool, codes, format_name and format_name.lower()))
    totals = tallies(judged, lambda card: ["All cards"] + ["Legal somewhere"] * card.legal_somewhere)
    by_format = tallies(judged, lambda card: filter(card.legal_in, card.legalities))
    by_set = tallies(judged, lambda card: (code for code in card.sets if code in codes or not codes))
    missing = gaps(judged, popular)
    if as_json:
        click.echo(msgspec.json.encode(_names(judged) | {"formats": by_format, "sets": by_set, "missing": missing}))
        return
    sets_title = "Set"
    if not (in_full or codes) and len(by_set) > _ROWS:
        best = sorted(by_set.items(), key=lambda row: (row[1].cards < _LARGE_SET, -row[1].share, -row[1].cards))
        sets_title, by_set = "Best large sets", dict(best[:_ROWS])
    tables = [
        _table(title, rows) for title, rows in [("", totals), ("Format", by_format), (sets_title, by_set)] if rows
    ]
    if missing:
        tables.append(_missing(missing, len(missing) if in_full else _ROWS))
    click.echo("\n\n".join(map("\n".join, tables)) or "No card is in both that set and that format.")


def _chosen(pool: CardPool, codes: list[str], format_name: str | None) -> list[CardRecord]:
    from simulator.catalog.pool import HOW_TO_IMPORT

    if not pool.has_catalog:
        if codes or format_name:
            raise InputError(f"sets and formats are known only from imported cards.\n{HOW_TO_IMPORT}.")
        click.echo(f"No cards are imported.\n{HOW_TO_IMPORT}.", err=True)
    records = list(pool.records())
    _check_known("set", codes, {code for card in records for code in card.sets})
    if format_name:
        _check_known("format", [format_name], {name for card in records for name in card.legalities})
        records = [card for card in records if card.legal_in(format_name)]
    return [card for card in records if not codes or not set(codes).isdisjoint(card.sets)]


def _check_known(kind: str, names: Iterable[str], known: set[str]) -> None:
    for name in names:
        if name not in known:
            listing = f" (the {kind}s are {', '.join(sorted(known))})" if 0 < len(known) <= 30 else ""
            raise InputError(f"no imported card is in the {kind} {name!r}{did_you_mean(name, known) or listing}")


def _judged(pool: CardPool, records: list[CardRecord]) -> list[Verdict]:
    from simulator.catalog.coverage import verdicts

    judged = []
    with progress_bar() as progress:
        for each in verdicts(pool, records):
            judged.append(each)
            progress(f"Compiling {len(records):,} cards", len(judged), len(records))
    return judged


def _names(judged: list[Verdict]) -> dict[str, object]:
    return {
        "playable": [each.record.name for each in judged if not each.refusal],
        "declined": {each.record.name: each.refusal.reason for each in judged if each.refusal},
        "handwritten": [each.record.name for each in judged if each.handwritten],
    }


def _table(title: str, rows: dict[str, Tally]) -> Iterator[str]:
    from simulator.cli.cards.page import clipped

    yield click.style(f"{title:<18}{'cards':>8}{'compiled':>10}{'by hand':>9}{'playable':>10}", bold=True)
    for name, tally in rows.items():
        share = (
            (tally.compiled + tally.handwritten) * 1000 // tally.cards / 1000
        )  # Rounded down, so that 100% means all.
        yield f"{clipped(name, 18)}{tally.cards:>8,}{tally.compiled:>10,}{tally.handwritten:>9,}{share:>10.1%}"


def _missing(missing: list[Gap], most: int) -> Iterator[str]:
    from simulator.cli.cards.page import clipped, page_width

    width = min(max(len(gap.missing) for gap in missing[:most]) + 7, (page_width() - 22) * 3 // 5)
    yield click.style(f"{'Missing':<{width}}{'cards':>8}{'popularity':>12}  such as", bold=True)
    for gap in missing[:most]:
        example = clipped(gap.example, page_width() - 22 - width).rstrip()
        yield f"{clipped(gap.missing, width)}{gap.cards:>8,}{gap.popularity:>12.1%}  {example}"
    if len(missing) > most:
        yield f"and {len(missing) - most:,} more, which --all lists."
    yield "A card counts under the first thing that stops it, and may need more."
