"""`mtgsim cards search`"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from simulator.catalog.coverage import Verdict

_USUAL_LIMIT = 50


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("words", nargs=-1, required=True, metavar="QUERY")
@click.option(
    "--limit",
    type=click.IntRange(0),
    metavar="N",
    help=f"Show at most N cards, or all for 0.  [default: {_USUAL_LIMIT}, and all with --json]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the cards as JSON.")
def search(words: tuple[str, ...], limit: int | None, as_json: bool) -> None:
    """Find cards, with Scryfall's syntax. Put a query with < > ( ) or ! in single quotes.

    \b
      goblin  !"Lava Axe"           part of a name, or all of it
      t:elf  o:"draw a card"        type line, rules text (~ is the card itself)
      fo:scry  o:/^flying$/         with reminder text; a regular expression
      kw:flying                     keyword
      c:rg  c=r  id:esper           colours, colour identity
      m:2WW  mv<=3                  mana cost, mana value
      pow>=4  pow>tou  loy=3        power, toughness, loyalty
      f:modern  banned:legacy       legality; also restricted:
      s:fdn  r:mythic  usd<1        set, rarity, price; also eur and tix
      is:playable  is:commander     also declined, handwritten, vanilla, dfc...
      -t:land  (c:r or c:g)         not, or
      order:edhrec                  also name and mv
    """
    import msgspec

    from simulator.catalog.coverage import verdicts
    from simulator.catalog.pool import HOW_TO_IMPORT, card_pool
    from simulator.catalog.search import query
    from simulator.cli.cards.page import card_json

    if option := next((word for word in words if word.startswith("--")), None):
        raise click.NoSuchOption(option, possibilities=["--limit", "--json"])
    pool = card_pool()
    if not pool.has_catalog:
        click.echo(f"Only the built-in cards and your own are searched.\n{HOW_TO_IMPORT}.", err=True)
    text = words[0] if len(words) == 1 else " ".join(map(_requoted, words))
    found = query.search(text, pool, tell=lambda note: click.echo(note, err=True))
    limit = _USUAL_LIMIT if limit is None and not as_json else limit
    shown = list(verdicts(pool, found[: limit or None]))
    if as_json:
        click.echo(msgspec.json.encode(list(map(card_json, shown))))
        return
    for row in _rows(shown):
        click.echo(row)
    if len(shown) < len(found):
        click.echo(f"These are {len(shown):,} of {len(found):,} cards; --limit 0 shows all.")
    else:
        playable = sum(not each.refusal for each in shown)
        click.echo(
            f"{len(found):,} card{'s' * (len(found) != 1)}, {playable:,} playable." if found else "No card fits."
        )


def _requoted(word: str) -> str:
    """Puts back the quotes that a shell took off.

    >>> _requoted("o:draw a card"), _requoted("t:elf mv<2")
    ('o:"draw a card"', 't:elf mv<2')
    """
    return re.sub(r'^(-?(?:[a-z]+[:=]|!)?)([^"/:=<>()]* [^"/:=<>()]*)$', r'\1"\2"', word)


def _rows(shown: list[Verdict]) -> Iterator[str]:
    from simulator.cli.cards.page import clipped, page_width, stats

    costs = [" // ".join(filter(None, (face.cost for face in each.record.faces))) for each in shown]
    name_width = min(max((len(each.record.name) for each in shown), default=0), page_width() * 3 // 8)
    cost_width = min(max(map(len, costs), default=0), 15)
    type_width = page_width() - name_width - cost_width - 14
    for each, cost in zip(shown, costs, strict=True):
        front = each.record.faces[0]
        size = f" {stats(front)}" if front.power else ""
        kind = clipped(front.type_line, max(type_width - len(size), 4)).rstrip() + size
        status = click.style("declined", fg="red") if each.refusal else click.style("playable", fg="green")
        cells = clipped(each.record.name, name_width), clipped(cost, cost_width), clipped(kind, type_width)
        yield "  ".join([status, *cells]).rstrip()
