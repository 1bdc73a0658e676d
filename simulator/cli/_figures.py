"""Tables, bars and notes for `mtgsim odds` and `mtgsim mana`."""

from collections.abc import Iterable, Mapping

from rich.console import Console
from rich.table import Table
from rich.text import Text

from simulator.decks.decklist import Decklist, Section
from simulator.inputs.text import plain

_EIGHTHS = " ▏▎▍▌▋▊▉"


class Page:
    """Nothing that it prints is read as markup."""

    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)

    def heading(self, title: str, label: str = "") -> None:
        self._console.print()
        self._console.print(
            Text.assemble((self._safe(title), "bold"), (self._safe(f"  ({label})") if label else "", "dim"))
        )

    def line(self, text: str, style: str = "") -> None:
        self._console.print(Text(self._safe(text), style))

    def table(self, headers: list[str], rows: Iterable[Iterable[str | Text]], left: Iterable[int] = ()) -> None:
        """Columns are set to the right, but for those in `left` and those with no header. Empty ones are left out."""
        cells = [list(row) for row in rows]
        filled = [column for column in range(len(headers)) if any(str(row[column]) not in ("", "-") for row in cells)]
        table = Table(box=None, pad_edge=False, header_style="dim", show_header=any(headers))
        for column, header in ((column, headers[column]) for column in filled):
            to_left = column in left or not header
            table.add_column(
                self._safe(header), justify="left" if to_left else "right", no_wrap=not to_left, overflow="fold"
            )
        for row in ([row[column] for column in filled] for row in cells):
            table.add_row(*(cell if isinstance(cell, Text) else self._safe(cell) for cell in row))
        self._console.print(table)

    @property
    def width(self) -> int:
        return self._console.width

    def bar(self, share: float, width: int = 24, style: str = "cyan") -> Text:
        whole, part = divmod(round(8 * width * max(0, share)), 8)
        drawn = "#" * whole if self._console.options.ascii_only else "█" * whole + _EIGHTHS[part].strip()
        return Text(drawn, style, no_wrap=True, overflow="crop")

    def _safe(self, text: str) -> str:
        encoding = self._console.encoding
        text = text if encoding.startswith("utf") else text.replace("±", "+-")
        return plain(text).encode(encoding, "replace").decode(encoding)


def percent(share: float | None, decimals: int = 1) -> str:
    """Never 0% or 100% for what is merely close to it."""
    if share is None:
        return "-"
    step = 10 ** -(decimals + 2)
    if 0 < share < step / 2:
        return f"<{step:.{decimals}%}"
    return f">{1 - step:.{decimals}%}" if 1 - step / 2 <= share < 1 - 1e-12 else f"{share:.{decimals}%}"


def card_list(cards: Mapping[str, int]) -> str:
    return "; ".join(f"{count} {name}" for name, count in cards.items()) or "none"


def unknown_lines(decklist: Decklist) -> list[str]:
    return [line.text for line in decklist.unknown if line.section in (Section.MAIN, Section.COMMANDERS)]


def unknown_warning(decklist: Decklist) -> str | None:
    from simulator.catalog.pool import HOW_TO_IMPORT, card_pool

    if not (lines := unknown_lines(decklist)):
        return None
    named = "; ".join(lines[:8]) + (f"; and {len(lines) - 8} more" if len(lines) > 8 else "")
    hint = "" if card_pool().has_catalog else f" {HOW_TO_IMPORT}."
    return f"Unknown cards could change these figures. They count as spells that do nothing: {plain(named)}.{hint}"
