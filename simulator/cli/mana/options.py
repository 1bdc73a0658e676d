"""From the options of `mtgsim mana` to a deck and a setting."""

from collections import Counter
from pathlib import Path

import click
from msgspec import Struct
from msgspec.structs import replace

from simulator.cli.mana import MOST_CARDS
from simulator.decks.counted_cards import counted_cards
from simulator.decks.decklist import Decklist
from simulator.inputs.errors import InputError, Place, did_you_mean
from simulator.lab.mana.deck import Card, Deck
from simulator.lab.mana.own_strategy import OwnStrategy
from simulator.lab.mana.setting import Setting, Strategy
from simulator.lab.mana.strategies import KARSTEN, KEEP_ALL, SPELLS_FIRST, curve_aware, keep_range
from simulator.lab.odds.hypergeometric import HAND_SIZE, Want
from simulator.lab.odds.presets import library_size

_COMMANDER_DECK = 90
"""A library this large, under a commander, is taken to be played in multiplayer."""


class Options(Struct, frozen=True):
    deck: str | None
    cards: int | None
    lands: int | None
    draws: int
    keep: str | None
    bottom: str | None
    max_mulligans: int | None
    opener: int | None
    on_draw: bool
    multiplayer: bool | None
    swap: str | None
    hand: str | None
    mulligans: int | None
    optimize: bool
    turns: int | None
    runs: int | None
    seed: int | None
    plots: str | None
    as_json: bool

    @property
    def weighs_mana_spent(self) -> bool:
        return self.optimize or self.hand is not None

    def check(self) -> None:
        modes = (self.swap is not None) + (self.hand is not None) + self.optimize
        sizes = (self.cards is not None) + (self.lands is not None)
        faults = {
            "give either DECK, or --cards and --lands": sizes != (2 if self.deck is None else 0),
            "--lands can't be more than --cards": (self.lands or 0) > (self.cards or 0),
            "--swap, --hand and --optimize need DECK": modes and self.deck is None,
            "give one of --swap, --hand and --optimize at a time": modes > 1,
            "--opener doesn't go with --hand or --optimize": self.opener is not None and self.weighs_mana_spent,
            "--mulligans goes with --hand; did you mean --max-mulligans?": self.mulligans and self.hand is None,
            "--turns goes with --hand or --optimize; did you mean --draws?": self.turns and not self.weighs_mana_spent,
            "--bottom and --max-mulligans need --keep": (self.bottom is not None or self.max_mulligans)
            and not (self.keep is not None or self.weighs_mana_spent),
        }
        if found := [fault for fault, present in faults.items() if present]:
            raise click.UsageError(found[0])


def deck_from(decklist: Decklist) -> Deck:
    size = library_size(decklist)
    if not HAND_SIZE <= size <= MOST_CARDS:
        cause = f"has {size:,} cards in its main deck; the simulator takes {HAND_SIZE} to {MOST_CARDS:,}"
        raise InputError(cause, Place(decklist.file))
    return Deck.from_decklist(decklist)


def setting_from(options: Options, deck: Deck) -> Setting:
    usual = KARSTEN if options.weighs_mana_spent else KEEP_ALL
    strategy = usual if options.keep is None else _keeping(options.keep, deck)
    if options.bottom is not None:
        strategy = _bottoming(strategy, options.bottom, deck)
    if options.max_mulligans is not None:
        strategy = replace(strategy, max_mulligans=options.max_mulligans)
    multiplayer = options.multiplayer
    if multiplayer is None:
        multiplayer = bool(deck.commanders) and deck.size >= _COMMANDER_DECK
    return Setting(strategy, options.on_draw, multiplayer, options.opener)


def hand_from(text: str, deck: Deck) -> list[Card]:
    held: Counter[str] = Counter()
    for count, record in counted_cards(text, "--hand"):
        if count < 1:
            raise InputError(f"a hand can't hold {count} {record.name}", Place("--hand"))
        held[record.name] += count
    cards = {card.name: card for card in deck.cards}
    for name, count in held.items():
        if (copies := deck.counts[cards[name]] if name in cards else 0) < count:
            raise InputError(f"has {count} {name}, but the main deck has {copies or 'none'}", Place("--hand"))
    if held.total() != HAND_SIZE:
        cause = f"has {held.total()} cards; give all seven, and after a mulligan add --mulligans"
        raise InputError(cause, Place("--hand"))
    return [cards[name] for name in held.elements()]


def _keeping(rule: str, deck: Deck) -> Strategy:
    if rule.endswith(".py"):
        own = OwnStrategy(Path(rule), needs="keep")
        return Strategy(f"mulligans by {rule}", own.keep, own.bottom if own.defines("bottom") else SPELLS_FIRST, 2)
    if not rule[:1].isdigit():
        return _named(rule, deck, "--keep", "lands such as 3-4")
    want = Want.parse(rule)
    if want.least > HAND_SIZE:
        raise InputError(f"seven cards never hold {want} lands", Place("--keep"))
    return keep_range(want)


def _bottoming(strategy: Strategy, rule: str, deck: Deck) -> Strategy:
    if rule.endswith(".py"):
        strategy = replace(strategy, bottom=OwnStrategy(Path(rule), needs="bottom").bottom)
    else:
        bottom = SPELLS_FIRST if rule == "spells" else _named(rule, deck, "--bottom", "spells").bottom
        strategy = replace(strategy, bottom=bottom)
    return replace(strategy, description=f"{strategy.description}, bottoming by {rule}")


def _named(rule: str, deck: Deck, option: str, other: str) -> Strategy:
    if rule == "karsten":
        return KARSTEN
    if rule != "curve":
        hint = did_you_mean(rule, ["karsten", "curve"])
        raise InputError(f"takes {other}, karsten, curve or FILE.py, not {rule!r}{hint}", Place(option))
    if not deck.spells:
        raise InputError("curve needs a DECK with spells that are known", Place(option))
    return curve_aware(deck)
