"""Renews the list of cards that must go on compiling: `python -m scripts.playable`, with every card imported.

The list holds a short hash of each name, and so nothing of the cards themselves.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path

import click

from simulator.catalog.coverage import verdicts
from simulator.catalog.library import CardLibrary
from simulator.catalog.pool import HOW_TO_IMPORT, CardPool, card_pool
from simulator.catalog.record import CardRecord
from simulator.cli import collect_seldom

BASELINE = Path(__file__).resolve().parent.parent / "tests" / "oracle" / "fixtures" / "playable.txt"


def mark(name: str) -> str:
    return blake2b(name.encode(), digest_size=5).hexdigest()


def read_marks(path: Path = BASELINE) -> frozenset[str]:
    return frozenset(path.read_text(encoding="utf-8").split())


def declined(records: Sequence[CardRecord], jobs: int | None = 1) -> dict[str, str]:
    """The reason for each card that does not compile, whether or not a hand-written one stands in for it."""
    judged = verdicts(CardPool(CardLibrary(()), None), records, jobs)
    return {each.record.name: each.refusal.reason for each in judged if each.refusal}


def _write_marks(marks: Iterable[str], path: Path) -> None:
    path.write_text("".join(f"{each}\n" for each in sorted(marks)), encoding="utf-8")


@click.command(help=__doc__)
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path), default=BASELINE)
@click.option("--jobs", type=click.IntRange(1), help="How many cores to use. By default, all.")
def main(path: Path, jobs: int | None) -> None:
    if not (catalog := card_pool().catalog):
        raise click.ClickException(f"No cards are imported. {HOW_TO_IMPORT}.")
    before, records = read_marks(path), [record for record in catalog.records() if record.legal_somewhere]
    if unknown := before - {mark(record.name) for record in records}:
        click.confirm(
            f"{len(unknown):,} of the listed cards are not legal cards of this catalog. Drop them?", abort=True
        )
    reasons = declined(records, jobs)
    for name, reason in reasons.items():
        if mark(name) in before:
            click.echo(f"dropped {name}: {reason}")
    now = {mark(record.name) for record in records if record.name not in reasons}
    _write_marks(now, path)
    click.echo(f"{len(now):,} of {len(records):,} cards are listed, and {len(now - before):,} of those are new.")


if __name__ == "__main__":
    collect_seldom()
    main()
