"""Random playable cards, each beside its tree and what it does: `python -m benchmarks.audit --seed 1 --cards 300`.

Reading them is how to find cards that are called playable and play wrongly. It needs an imported catalog.
"""

import argparse
import gzip
import json
import math
import random
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from benchmarks.smoke import describe as describe_fault
from benchmarks.trace import scenes
from simulator.catalog.pool import HOW_TO_IMPORT, CardPool, card_pool
from simulator.catalog.record import CardRecord
from simulator.inputs.errors import InputError
from simulator.language.card import Abilities, Card
from simulator.language.english import card_text
from simulator.oracle.declined import Declined
from simulator.protocol.views import without_reminders

ALIKE = 0.6
"""Two rulings that have this share of their words in common say the same."""
PRINTED_KEYS = ("printed_text", "name", "cost", "format", "type", "stats", "colours", "loyalty")


def draw(pool: CardPool, seed: int | None, patterns: list[re.Pattern[str]]) -> Iterator[tuple[CardRecord, Card]]:
    """With no seed, the most played come first. Compiles only as many cards as are taken."""
    records = sorted((record for record in pool.records() if record.legal_somewhere), key=lambda record: record.name)
    if seed is None:
        records.sort(key=lambda record: record.edhrec_rank or math.inf)
    else:
        random.Random(seed).shuffle(records)
    for record in records:
        text = "\n".join(face.text for face in record.faces)
        if all(pattern.search(text) for pattern in patterns):
            try:
                yield record, pool.playable(record)
            except Declined:
                continue


def compact(tree: object) -> str:
    if isinstance(tree, dict) and list(tree) in (["is"], ["pay"], ["keyword"]):
        return compact(*tree.values())
    if isinstance(tree, dict) and tree and set(tree) <= {"at_least", "at_most"}:
        return f"{compact(tree.get('at_least', ''))}..{compact(tree.get('at_most', ''))}"
    if isinstance(tree, dict) and list(tree) == ["power", "toughness"]:
        return "/".join(map(compact, tree.values()))
    if isinstance(tree, dict):
        return "{" + ", ".join(f"{key}: {compact(value)}" for key, value in tree.items()) + "}"
    if isinstance(tree, list):
        return "[" + ", ".join(map(compact, tree)) + "]"
    return str(tree)


def describe(record: CardRecord, card: Card, *, english: bool) -> Iterator[str]:
    source = json.loads(card.source)
    for printed in record.faces:
        yield f"# {printed.name} {printed.cost} {printed.type_line}"
        yield from filter(None, map(without_reminders, printed.text.splitlines()))
    for tree in source.get("faces", [source]):
        yield "> " + compact({key: value for key, value in tree.items() if key not in PRINTED_KEYS})
    if english:
        for face in card.faces:  # Without its own words, a face is told from its tree.
            yield "= " + card_text(replace(face, abilities=Abilities(face.abilities.written)))


def played(card: Card) -> list[str]:
    try:
        return [f"| {scene}" for scene in scenes(card)] or ["| (the tour gave no chance to play it)"]
    except Exception as error:
        return [f"| FAULT {describe_fault(error)}"]


def new_rulings(record: CardRecord, rulings: list[dict[str, str]], shown: list[set[str]]) -> Iterator[str]:
    """Many cards share a ruling, apart from a few words."""
    for ruling in rulings:
        text = ruling["text"]
        for face in record.faces:
            text = text.replace(face.name, "~").replace(face.name.partition(",")[0], "~")
        words = set(re.findall(r"\w+", text.lower()))
        if not any(len(words & other) > ALIKE * len(words | other) for other in shown):
            shown.append(words)
            yield f"* {text}"


def read_rulings(path: Path) -> dict[str, list[dict[str, str]]]:
    data = path.read_bytes()
    return json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CARD", help="these cards, in place of a draw")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cards", type=int, default=300, help="how many to draw")
    parser.add_argument(
        "--matching", action="append", default=[], metavar="REGEX", help="only cards whose text matches; repeatable"
    )
    parser.add_argument("--popular", action="store_true", help="the most played first, in place of a random order")
    parser.add_argument("--no-trace", action="store_true", help="don't play the cards, which takes most of the time")
    parser.add_argument("--english", action="store_true", help="also print the text that the tree renders to")
    parser.add_argument("--rulings", type=Path, metavar="FILE", help='JSON, perhaps gzipped: {name: [{"text": ...}]}')
    options = parser.parse_args()
    try:
        patterns = [re.compile(pattern, re.IGNORECASE) for pattern in options.matching]
        rulings = read_rulings(options.rulings) if options.rulings else {}
    except (re.error, OSError, ValueError) as error:
        parser.error(str(error))
    pool = card_pool()
    if not pool.has_catalog:
        parser.error(f"no cards are imported. {HOW_TO_IMPORT}")
    cards = islice(draw(pool, None if options.popular else options.seed, patterns), options.cards)
    if options.names:
        try:
            cards = [(record, pool.playable(record)) for record in map(pool.require, options.names)]
        except (InputError, Declined) as error:
            parser.error(str(error))
    shown: list[set[str]] = []
    for record, card in cards:
        trace = () if options.no_trace else played(card)
        notes = new_rulings(record, rulings.get(record.name, []), shown)
        print(*describe(record, card, english=options.english), *trace, *notes, sep="\n", flush=True)


if __name__ == "__main__":
    main()
