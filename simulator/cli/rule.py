"""`mtgsim rule`"""

from __future__ import annotations

import re
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from simulator.inputs.errors import InputError, did_you_mean
from simulator.inputs.text import plain

if TYPE_CHECKING:
    from simulator.catalog.rulebook import Entry, Rulebook

_MOST_FOUND = 12


@click.command()
@click.argument("words", nargs=-1, metavar="[NUMBER | WORDS...]")
@click.option("--import", "file", type=click.Path(path_type=Path), metavar="FILE", help="Keep this rules file.")
@click.option("--search", is_flag=True, help="List every rule that has the words, even if they are a glossary term.")
def command(words: tuple[str, ...], file: Path | None, search: bool) -> None:
    """Look up the Comprehensive Rules, by number, term or words.

    \b
      mtgsim rule --import MagicCompRules.txt
      mtgsim rule 613.8
      mtgsim rule deathtouch
      mtgsim rule dependency loop
    """
    from simulator.catalog.rulebook import NUMBER, import_rulebook, imported_rulebook

    book = import_rulebook(file) if file else imported_rulebook()
    asked = " ".join(words).strip()
    if file:
        edition = f", effective {book.effective}" if book.effective else ""
        click.echo(plain(f"Imported {len(book.rules):,} rules and {len(book.glossary):,} terms{edition}."))
    if not asked:
        if not file:
            _print([entry for number, entry in book.rules.items() if len(number) == 1])
    elif not search and (number := re.fullmatch(rf"(?:cr|rule)?\s*\(?({NUMBER})[.)]*", asked.lower())):
        _print(_numbered(book, number[1]))
    elif not search and (defined := _defined(book, asked)):
        _print(defined)
    else:
        _print_found(book, asked, most=None if search else _MOST_FOUND)


def _numbered(book: Rulebook, number: str) -> list[Entry]:
    from simulator.catalog.rulebook import parent

    if number in book.rules:
        return book.under(number)
    siblings = [each for each in book.rules if parent(each) == parent(number)]
    hint = f" ({parent(number)} has {siblings[0]} to {siblings[-1]})" if siblings and parent(number) else ""
    raise InputError(f"there is no rule {number}{hint}")


def _defined(book: Rulebook, words: str) -> list[Entry]:
    """The glossary's entry, and the rules that have the words for a title. A whole section is too long to add."""
    term = book.term(words)
    titles = [number for number in book.titled(words) if "." in number or not term]
    return [*filter(None, [term]), *(entry for number in titles for entry in book.under(number))]


def _print_found(book: Rulebook, words: str, most: int | None) -> None:
    if not (found := book.search(words)):
        terms = [entry.heading for entry in book.glossary.values()]
        raise InputError(f"no rule has the words {words!r}{did_you_mean(words, terms)}")
    _print(found[:most])
    if most and len(found) > most:
        click.echo(f"\nThese are {most} of {len(found):,}; --search lists all.")


def _print(entries: list[Entry]) -> None:
    blocks = [list(_lines(entry)) for entry in entries]
    gap = "\n" if all(len(block) == 1 for block in blocks[2:]) and len(blocks) > 6 else "\n\n"
    click.echo(gap.join(map("\n".join, blocks)))


def _lines(entry: Entry) -> Iterator[str]:
    width = max(40, min(shutil.get_terminal_size().columns, 100))
    heading, paragraphs = plain(entry.heading), list(map(plain, entry.paragraphs))
    lead = paragraphs.pop(0) if heading[0].isdigit() else ""
    first, *rest = textwrap.wrap(f"{heading}  {lead}", width, subsequent_indent="  ")
    yield first.replace(heading, click.style(heading, bold=True), 1)
    yield from rest
    for paragraph in paragraphs:
        yield from textwrap.wrap(paragraph, width, initial_indent="  ", subsequent_indent="  ")
