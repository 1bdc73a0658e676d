"""Our rules against phase-python's: `python -m benchmarks.second_opinion ATOMIC_CARDS [--plant]`.

It needs an imported catalog and benchmarks/requirements.txt. docs/second-opinion.md gives the method.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.second_opinion.comparing import Comparison, compare
from benchmarks.second_opinion.deals import Deal, Dealer
from benchmarks.second_opinion.faults import FAULTS
from benchmarks.second_opinion.ours import Ours
from benchmarks.second_opinion.settling import Book, fingerprint, passed_over
from benchmarks.second_opinion.theirs import Theirs

POSITIONS = 380
AGREED, PEER_WRONG, UNSETTLED, LEFT = "agreed", "settled against the peer", "unsettled", "left unfinished"


def verdicts(dealer: Dealer, numbers: range) -> Iterator[tuple[Deal, Comparison, str]]:
    book = Book.read()
    for deal in map(dealer.deal, numbers):
        result = compare(deal, Ours, partial(Theirs, dealer=dealer))
        if not result.disagreement:
            yield deal, result, LEFT if result.unmatched else AGREED
        elif settled := book.about(deal.number, result.disagreement):
            yield deal, result, LEFT if settled.both_legal else PEER_WRONG
        else:
            yield deal, result, UNSETTLED


def report(dealer: Dealer, numbers: range) -> bool:
    """Whether all is settled."""
    counts, moves, cards = Counter[str](), Counter[str](), set[str]()
    for deal, result, verdict in verdicts(dealer, numbers):
        counts[verdict] += 1
        if verdict == UNSETTLED:
            print(f"{deal.number}: {fingerprint(result.disagreement)} {result.disagreement}")
            print("  with", "; ".join(f"{each.seat}'s {each.name}" for each in deal.subjects), flush=True)
        if verdict != LEFT:
            moves += result.made
            cards.update(each.name for each in deal.subjects)
    print(f"{counts.total() - counts[LEFT]} of {len(numbers)} positions compared, with {len(cards):,} different cards")
    print(", ".join(f"{counts[each]} {each}" for each in (AGREED, PEER_WRONG, UNSETTLED, LEFT)))
    print("moves with the same outcome:", ", ".join(f"{count:,} {kind}" for kind, count in moves.most_common()))
    return not counts[UNSETTLED]


def plant(dealer: Dealer, numbers: range) -> bool:
    """Whether each fault brings a disagreement to a position that has none without it."""
    caught = 0
    for name, planted in FAULTS.items():
        for number in numbers:
            with planted():
                [(_, result, verdict)] = verdicts(dealer, range(number, number + 1))
            if verdict == UNSETTLED and next(verdicts(dealer, range(number, number + 1)))[2] == AGREED:
                print(f"{name}: caught in position {number}, {result.disagreement}", flush=True)
                caught += 1
                break
        else:
            print(f"{name}: missed")
    return caught == len(FAULTS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("atomic_cards", type=Path, help="MTGJSON's AtomicCards.json.gz, for the peer")
    parser.add_argument("--first", type=int, default=0, help="the number of the first position")
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--plant", action="store_true", help="plant faults in our engine, and look for each")
    arguments = parser.parse_args()
    dealer = Dealer(arguments.atomic_cards, passed_over())
    numbers = range(arguments.first, arguments.first + arguments.positions)
    sys.exit(not (plant if arguments.plant else report)(dealer, numbers))


if __name__ == "__main__":
    main()
