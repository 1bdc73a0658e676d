"""`mtgsim compare`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from simulator.cli._batches.options import RunOptions, file_option, run_options
from simulator.cli._saved import warn

if TYPE_CHECKING:
    from simulator.decks.decklist import Decklist

_FILE_FORMATS = {
    ".cod": "cockatrice",
    ".csv": "csv",
    ".dck": "forge",
    ".dec": "dec",
    ".dek": "dek",
    ".mtga": "arena",
    ".mwdeck": "mwdeck",
}


@click.command()
@click.argument("deck")
@click.option("--swap", "swaps", required=True, multiple=True, metavar="CHANGES", help="As in '-1 Swamp; +1 Mountain'.")
@click.option("--against", metavar="DECK_OR_FOLDER", help="The opponents. [default: the starter decks]")
@file_option("--save", "Write the new list, in the file format that its ending suggests.")
@run_options("How many games for each list, against each deck.")
def command(deck: str, swaps: tuple[str, ...], against: str | None, save: Path | None, **given: Any) -> None:
    """Find out whether a swap of cards makes a deck better.

    Bots play each game twice with the same shuffles, once with each list. The first of --bots plays DECK.
    """
    from simulator.cli._batches.decks import check_outputs, playable_decks, read_field, read_lists
    from simulator.cli._batches.run import INTERRUPTED, run
    from simulator.decks.swaps import in_the_order_of, read_swap, require_playable, swapped
    from simulator.sim.report import field_report

    options = RunOptions(**given)
    [old_list], field_lists = read_lists([deck]), read_field(against)
    changes = read_swap(";".join(swaps))
    require_playable(changes)
    new_list = swapped(old_list, changes)
    check_outputs(options, [old_list, *field_lists], save)
    old, *opponents = playable_decks([old_list, *field_lists], options.format_name)
    [new] = playable_decks([new_list], options.format_name)
    if len(new.cards) != len(old.cards):
        sizes = f"{len(old.cards)} cards to {len(new.cards)}"
        warn(f"the deck goes from {sizes}, so the two lists are shuffled less alike, and need more games")
    status = run([old, in_the_order_of(old, new)], opponents, options, field_report)
    if save and status != INTERRUPTED:
        _save(new_list, save)
    sys.exit(status)


def _save(decklist: "Decklist", path: Path) -> None:
    from simulator.cli._batches.run import writing
    from simulator.decks.writing import losses, write_decklist

    file_format = _FILE_FORMATS.get(path.suffix.lower(), "text")
    written = write_decklist(decklist, file_format)
    with writing(path):
        path.write_text(written, encoding="utf-8")
    lost = losses(decklist, written)
    warn(f"the new list is in {path}" + (f". The {file_format} format doesn't keep: {'; '.join(lost)}" if lost else ""))
