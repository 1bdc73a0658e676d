"""`mtgsim deck show`"""

import sys
from typing import TYPE_CHECKING

import click

from simulator.inputs.errors import Place
from simulator.inputs.text import plain

if TYPE_CHECKING:
    from simulator.decks.decklist import Decklist, Entry

_TITLES = {
    "commanders": "Commander",
    "companion": "Companion",
    "main": "Main deck",
    "sideboard": "Sideboard",
    "maybeboard": "Maybeboard",
}


@click.command("show")
@click.argument("deck")
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
def command(deck: str, as_json: bool) -> None:
    """Show a decklist as it was read.

    Lines that name no card are listed with suggestions, and the exit status is then 2.
    """
    import msgspec

    from simulator.decks.decklist import Section
    from simulator.decks.reading import read_decklist

    decklist = read_decklist(deck)
    if as_json:
        sections = {section.value: dict(decklist.counts(section)) for section in Section}
        click.echo(msgspec.json.encode({"name": plain(decklist.name), **sections, **remarks(decklist)}))
    else:
        _print(decklist)
    report_reading(decklist)


def _print(decklist: "Decklist") -> None:
    from simulator.decks.decklist import Section

    click.secho(plain(decklist.name), bold=True)
    width = max((len(entry.card.name) for entry in decklist.entries), default=0)
    printing_width = max(map(len, map(_printing, decklist.entries)), default=0)
    for key, title in _TITLES.items():
        section = Section(key)
        if size := decklist.size(section):
            click.secho(f"\n{title} ({size})", bold=True)
        rows = [
            (each.line, each.count, each.card.name, _details(each, printing_width)) for each in decklist.within(section)
        ]
        rows += [
            (u.line, u.count, u.name, f"? unknown, line {u.line}") for u in decklist.unknown if u.section is section
        ]
        for _, count, name, details in sorted(rows, key=lambda row: row[0]):
            click.echo(plain(f"{count:>4} {name:<{min(width, 36)}}  {details}".rstrip()))


def _printing(entry: "Entry") -> str:
    return " ".join(filter(None, (entry.set, entry.number, entry.finish)))


def _details(entry: "Entry", width: int) -> str:
    printing = _printing(entry)
    return f"{printing:<{width}}  [{', '.join(entry.categories)}]" if entry.categories else printing


def remarks(decklist: "Decklist") -> dict[str, object]:
    """The JSON for the lines that did not simply become cards."""
    unknown = [{"line": each.line, "text": each.text, "suggestions": each.suggestions} for each in decklist.unknown]
    return {"unknown": unknown, "notes": decklist.notes}


def report_reading(decklist: "Decklist") -> None:
    """Print the reader's notes, and raise its error if any line is unknown."""
    from simulator.decks.reading import unknown_error

    sys.stdout.flush()
    for note in decklist.notes:
        click.echo(plain(f"mtgsim: {Place(decklist.file, note.line or None)}: {note.text}"), err=True)
    if error := unknown_error(decklist):
        raise error
