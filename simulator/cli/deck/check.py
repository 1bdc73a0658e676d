"""`mtgsim deck check`"""

import shutil
import sys
import textwrap
from typing import TYPE_CHECKING

import click

from simulator.cli.deck.show import remarks, report_reading
from simulator.inputs.text import plain

if TYPE_CHECKING:
    from simulator.decks.deck import Refusal
    from simulator.decks.legality import Verdict


@click.command("check")
@click.argument("deck")
@click.option("--format", "format_name", metavar="NAME", help="Such as modern or commander. [default: the likeliest]")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(deck: str, format_name: str | None, as_json: bool) -> None:
    """Say whether a deck is legal, and whether the engine can play it.

    The exit status is 1 if it can't be played, or breaks a rule of the format that you named.
    """
    import msgspec

    from simulator.decks.deck import BESIDE, PLAYED, declined, obstacle
    from simulator.decks.legality import check, legal_formats, likeliest_format
    from simulator.decks.reading import read_decklist

    decklist = read_decklist(deck)
    verdict = check(decklist, format_name or likeliest_format(decklist))
    legal_in = legal_formats(decklist)
    blocking, beside = declined(decklist, *PLAYED), declined(decklist, *BESIDE)
    error = obstacle(decklist)
    playable = not (blocking or error)
    if as_json:
        result = {
            "name": plain(decklist.name),
            "legality": {"legal": verdict.legal, **msgspec.structs.asdict(verdict)},
            "legal_in": legal_in,
            "playable": playable,
            "declined": _reasons(blocking),
            "declined_in_sideboard": _reasons(beside),
        }
        click.echo(msgspec.json.encode(result | remarks(decklist)))
    else:
        click.secho(f"{plain(decklist.name)}: {decklist.size(*PLAYED)} cards", bold=True)
        _print_verdict(verdict, legal_in, is_guess=not format_name)
        has_unknown = any(line.section in PLAYED for line in decklist.unknown)
        cause = "some lines name no card" if has_unknown else error.cause if error else None
        _print_playability(blocking, beside, cause)
    report_reading(decklist)
    sys.exit(1 if not playable or (format_name and verdict.reasons) else 0)


def _reasons(refusals: "list[Refusal]") -> dict[str, str]:
    return {refusal.entry.card.name: refusal.reason for refusal in refusals}


def _print_verdict(verdict: "Verdict", legal_in: list[str], *, is_guess: bool) -> None:
    from simulator.decks.legality import format_named

    title = format_named(verdict.format).title
    words = {True: f"Legal in {title}", False: f"Not legal in {title}", None: f"May be legal in {title}"}
    _headline(words[verdict.legal], verdict.legal, "  (the likeliest format; choose with --format)" * is_guess)
    for reason in verdict.reasons:
        _item("✗", reason.text)
    for text in verdict.unchecked:
        _item("?", f"not checked: {text}")
    if points := verdict.points:
        cards = "; ".join(f"{name} {value}" for name, value in points.cards.items())
        _item("·", f"{points.total} of {points.cap} points by the list of {points.date}{cards and ': ' + cards}")
    for text in verdict.notes:
        _item("·", text)
    if others := [format_named(name).title for name in legal_in if name != verdict.format]:
        _item("·", f"{'also ' * bool(verdict.legal)}legal in {', '.join(others)}")


def _print_playability(blocking: "list[Refusal]", beside: "list[Refusal]", obstacle: str | None) -> None:
    if obstacle:
        _headline(f"Not playable: {obstacle}", False)
    if blocking:
        _headline(f"Not playable yet: the engine declines {len(_reasons(blocking))} of its cards", False)
    elif not obstacle:
        _headline("Playable", True)
    _print_refusals("✗", blocking)
    if blocking and not obstacle:
        click.echo("  With `mtgsim launch --manual`, players apply those cards' text themselves.")
    if beside:
        click.echo("\nDeclined in the sideboard, which doesn't stop a game")
        _print_refusals("·", beside)


def _print_refusals(mark: str, refusals: "list[Refusal]") -> None:
    for name, refusal in {refusal.entry.card.name: refusal for refusal in refusals}.items():
        _item(mark, f"{name} (line {refusal.entry.line}): {refusal.reason}")


def _headline(text: str, is_good: bool | None, aside: str = "") -> None:
    colour = {True: "green", False: "red", None: "yellow"}[is_good]
    click.echo("\n" + click.style(plain(text), fg=colour, bold=True) + aside)


def _item(mark: str, text: str) -> None:
    width = max(shutil.get_terminal_size().columns, 40) if sys.stdout.isatty() else sys.maxsize
    click.echo(textwrap.fill(plain(text), width, initial_indent=f"  {mark} ", subsequent_indent="    "))
