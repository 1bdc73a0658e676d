"""From the options of `mtgsim odds` to its answer, as text or data."""

import click
from msgspec import Struct
from rich.text import Text

from simulator.cli._figures import Page, card_list, percent, unknown_lines, unknown_warning
from simulator.decks.counted_cards import counted_cards
from simulator.decks.decklist import Decklist
from simulator.decks.reading import read_decklist
from simulator.inputs.errors import InputError, Place
from simulator.lab.odds.hypergeometric import HAND_SIZE, Want, cards_seen
from simulator.lab.odds.presets import PRESETS, chance_to_cast_on_turn_one, group_in, is_land_drop, library_size
from simulator.lab.odds.question import Group, GroupOdds, Odds, odds

_ALWAYS_LEFT_OUT = "mulligans, and cards seen by scrying, drawing more or searching"
_MOST_ROWS = 20


class Asked(Struct, frozen=True):
    deck: str | None
    preset: str | None
    cards: int | None
    copies: tuple[str, ...]
    want: tuple[str, ...]
    seen: int | None
    turn: int | None
    on_draw: bool


class Answer(Struct, frozen=True):
    title: str
    when: str
    odds: Odds
    beside: dict[str, float]
    """Exact answers to questions that come next."""
    leaves_out: list[str]
    unknown: list[str]
    warning: str | None


def answer(asked: Asked) -> Answer:
    _check(asked)
    deck = None if asked.deck is None else read_decklist(asked.deck)
    size = library_size(deck) if deck else asked.cards or 0
    title, turn, leaves_out = "The chance of this draw", asked.turn, [_ALWAYS_LEFT_OUT]
    if deck and asked.preset:
        preset = PRESETS[asked.preset]
        groups = [group_in(deck, preset.group, preset.counts, Want(preset.least))]
        title, turn, leaves_out = preset.title, preset.turn, [preset.leaves_out, *leaves_out]
    else:
        wants = [Want.parse(text) for text in asked.want] or [Want(1)] * len(asked.copies)
        names = [f"group {number}" if len(wants) > 1 else "copies" for number in range(1, len(wants) + 1)]
        groups = [_group(deck, *each) for each in zip(names, asked.copies, wants, strict=True)]
    seen = cards_seen(turn, on_draw=asked.on_draw) if turn else HAND_SIZE if asked.seen is None else asked.seen
    found, beside, when = odds(size, groups, seen), {}, f"{seen} cards seen of {size}"
    if turn:
        when += f": turn {turn}, on the {'draw' if asked.on_draw else 'play'}"
        if (other := cards_seen(turn, on_draw=not asked.on_draw)) <= size:
            beside[f"on the {'play' if asked.on_draw else 'draw'}"] = odds(size, groups, other).probability
    if deck and asked.preset == "turn-one-play":
        beside["with an untapped land that pays for it"] = chance_to_cast_on_turn_one(deck, seen)
    unknown, warning = (unknown_lines(deck), unknown_warning(deck)) if deck else ([], None)
    return Answer(title, when, found, beside, leaves_out, unknown, warning)


def _check(asked: Asked) -> None:
    if (asked.deck is None) == (asked.cards is None):
        raise click.UsageError("give either DECK or --cards")
    if asked.preset and (asked.deck is None or asked.copies or asked.want or asked.turn or asked.seen is not None):
        raise click.UsageError("--preset needs DECK, and sets --copies, --want, --seen and --turn itself")
    if not (asked.preset or asked.copies):
        raise click.UsageError(f"give --copies, or DECK and a --preset: {', '.join(PRESETS)}")
    if asked.want and len(asked.want) != len(asked.copies):
        raise click.UsageError("give one --want for each --copies")
    if asked.turn and asked.seen is not None:
        raise click.UsageError("give either --seen or --turn")
    if asked.on_draw and not (asked.turn or asked.preset):
        raise click.UsageError("--draw needs --turn")


def _group(deck: Decklist | None, name: str, text: str, want: Want) -> Group:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return Group(name, int(text), want)
    if deck is None:
        raise InputError(f"{text!r} is not a number of cards; names need DECK", Place("--copies"))
    if text.lower() in ("land", "lands"):
        return group_in(deck, "lands", is_land_drop, want)
    counted = counted_cards(text, "--copies")
    if any(count != 1 for count, _ in counted):
        raise InputError("give names without numbers; the deck says how many there are", Place("--copies"))
    names = [card.name for _, card in counted]
    group = group_in(deck, " or ".join(names), lambda card: card.name in names, want)
    if absent := [name for name in names if name not in group.cards]:
        raise InputError(f"the main deck has no {absent[0]}", Place("--copies"))
    return group


def as_data(found: Answer) -> dict[str, object]:
    groups = [
        {
            "name": each.group.name,
            "copies": each.group.copies,
            "cards": each.group.cards,
            "least": each.group.want.least,
            "most": each.group.want.most,
            "probability": each.probability,
            "distribution": each.distribution,
        }
        for each in found.odds.groups
    ]
    return {
        "probability": found.odds.probability,
        "distribution": found.odds.groups[0].distribution,
        "method": "exact",
        "cards": found.odds.cards,
        "seen": found.odds.seen,
        "groups": groups,
        "beside": found.beside,
        "leaves_out": found.leaves_out,
        "unknown": found.unknown,
    }


def show(found: Answer) -> None:
    page = Page()
    page.line(f"{found.title}: {percent(found.odds.probability, 2)} (exact)", "bold")
    page.line(found.when)
    for name, chance in found.beside.items():
        page.line(f"{name.capitalize()}: {percent(chance, 2)} (exact)")
    for each in found.odds.groups:
        _show_group(page, each)
    page.line("")
    page.line(f"Leaves out: {'; '.join(found.leaves_out)}.", "dim")
    if found.warning:
        page.line(found.warning, "yellow")


def _show_group(page: Page, each: GroupOdds) -> None:
    group, chances = each.group, each.distribution
    page.heading(f"{group.title}: {percent(each.probability, 2)}")
    if group.cards:
        page.line(f"Counted: {card_list(group.cards)}")
    rows: list[list[str | Text]] = [
        [
            str(count),
            percent(chance, 2),
            percent(min(1, sum(chances[count:])), 2),
            "*" if count in group.want else "",
            page.bar(chance / max(chances), 30, "cyan" if count in group.want else "dim"),
        ]
        for count, chance in enumerate(chances)
        if len(chances) <= _MOST_ROWS or chance >= 0.00005
    ]
    page.table(["Drawn", "Exactly", "At least", "Wanted", ""], rows)
