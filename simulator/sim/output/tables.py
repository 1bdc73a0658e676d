"""The report for a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from simulator.inputs.text import plain
from simulator.sim.intervals import Rate
from simulator.sim.output.words import counted, deck_labels, points, title, verdict
from simulator.sim.report import DeckRates, Report

_WIDTH_OF_A_PIPE = 200
"""Nothing is wrapped for a program to read."""


def print_report(report: Report) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _WIDTH_OF_A_PIPE
    for index, part in enumerate(_parts(report)):
        console.print(*([""] if index else []), part, sep="\n")


def _parts(report: Report) -> Iterator[RenderableType]:
    """The details come first, so that the result is what stays on the screen."""
    decks = list(zip(deck_labels(report), report.decks, strict=True))
    if report.turns:
        yield from (_cards(label, deck) for label, deck in decks)
    yield Text(title(report), style="bold")
    if report.turns:
        if len(report.opponents) > 1:
            yield _opponents(report)
        yield _results(decks)
    yield Text("\n".join(_totals(report)))
    if report.difference:
        gained, lost, pairs = report.difference.gained, report.difference.lost, report.difference.pairs
        changed = f"The swap won {gained:,} and lost {lost:,} of {counted(pairs, 'pair')}, and left the rest alike.\n"
        yield Text.assemble(changed if pairs else "", (verdict(report.difference), "bold"))
    yield Text(f"In brackets are 95% intervals.\n{report.note}", style="dim")
    if set(report.bots) == {"random"}:
        yield Text("These bots played at random. To judge a deck, add --bots greedy,greedy.")


def _results(decks: Sequence[tuple[str, DeckRates]]) -> Table:
    rows = {
        "games won": [f"{deck.overall.wins:,} of {deck.overall.games:,}" for _, deck in decks],
        "win rate": [_rate(deck.overall) for _, deck in decks],
        "on the play": [_rate(deck.on_the_play) for _, deck in decks],
        "on the draw": [_rate(deck.on_the_draw) for _, deck in decks],
        "games with a mulligan": [_mulligan_share(deck) for _, deck in decks],
    }
    if any(set(deck.mulligans) - {0} for _, deck in decks):
        for taken in sorted({taken for _, deck in decks for taken in deck.mulligans}):
            rows[f"wins after {counted(taken, 'mulligan')}"] = [_rate(deck.mulligans.get(taken)) for _, deck in decks]
    return _table(["", *(label for label, _ in decks)], ([name, *cells] for name, cells in rows.items()))


def _opponents(report: Report) -> Table:
    if report.difference:
        rows = (
            [each.name, *(_percent(rate) for rate in each.rates), points(each.difference)]
            for each in report.opponents
            if each.difference
        )
        return _table(["against", "before", "after", "change"], rows)
    best_first = sorted(report.opponents, key=lambda each: -(each.rates[0].rate or 0))
    rows = (
        [each.name, f"{each.rates[0].games:,}", _rate(each.rates[0]), f"{each.mean_turns:.1f}"] for each in best_first
    )
    return _table(["against", "games", "win rate", "turns"], rows)


def _cards(label: str, deck: DeckRates) -> Table:
    rows = (
        [f"{card.copies:>2} {card.name}", f"{card.drawn.games:,}", _rate(card.drawn), _percent(card.not_drawn)]
        for card in deck.cards
    )
    return _table([label, "drawn in", "wins when drawn", "when not"], rows)


def _totals(report: Report) -> Iterator[str]:
    games = counted(report.games, "game") + (f" of {report.planned:,}" if report.games < report.planned else "")
    endless = f" ({report.stopped:,} for having no end)" if report.stopped else ""
    yield f"{games}, {report.draws:,} drawn, {report.errors:,} failed{endless}; seed {report.seed}"
    if lengths := [turns for turns, games in report.turns.items() for _ in range(games)]:
        spread = f"median {lengths[len(lengths) // 2]}, from {lengths[0]} to {lengths[-1]}"
        yield f"{report.mean_turns:.1f} turns a game ({spread}); {report.decisions:,} decisions in all"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    return table


def _mulligan_share(deck: DeckRates) -> str:
    games = sum(rate.games for taken, rate in deck.mulligans.items() if taken)
    return f"{games / deck.overall.games:.1%}" if deck.overall.games else "-"


def _rate(rate: Rate | None) -> str:
    if rate is None or rate.rate is None:
        return "-"
    return f"{rate.rate:.1%} {f'({100 * rate.low:.1f}–{100 * rate.high:.1f})':>12}"


def _percent(rate: Rate) -> str:
    return "-" if rate.rate is None else f"{rate.rate:.1%}"
