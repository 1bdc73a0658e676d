"""Compares the game with a scenario's expectations."""

from collections import Counter
from collections.abc import Iterable

from simulator.commands.syntax import NotUnderstood
from simulator.inputs.text import name_key
from simulator.language.subtypes import CREATURE_TYPES
from simulator.protocol.views import CardView, PlayerView, View
from simulator.scenario.naming import ScenarioNames
from simulator.scenario.scenario import Check

_EVERY_CREATURE_TYPE = "every creature type"


def mismatch(check: Check, view: View, names: ScenarioNames) -> str | None:
    """How the game differs from what is expected, if it does. The view must be all-seeing."""
    expected, subject = check.expected, _subject(check)
    try:
        actual = _actual(check.path, view, names)
    except NotUnderstood as error:
        return f"{subject}: {error}"
    if isinstance(actual, tuple) and isinstance(expected, tuple):
        found, wanted = Counter(map(name_key, actual)), Counter(map(name_key, expected))
        is_of_subtypes = check.path[-1] == "subtypes"
        if is_of_subtypes and _EVERY_CREATURE_TYPE in actual:
            found.update(map(name_key, CREATURE_TYPES))
        if found == wanted or (is_of_subtypes and wanted and wanted <= found):
            return None
    elif (len(actual) if isinstance(actual, tuple) else actual) == expected:
        return None
    return f"{subject}: expected {_shown(expected)}, but it is {_shown(actual)}"


def all_hold(checks: Iterable[Check], view: View, names: ScenarioNames) -> bool:
    return not any(mismatch(check, view, names) for check in checks)


def in_words(check: Check) -> str:
    """
    >>> in_words(Check(("cards", "bear", "power"), 2, None))
    'bear power: 2'
    """
    is_keyword = check.path[0] == "cards" and check.path[2] in ("has", "lacks")
    return _subject(check) if is_keyword else f"{_subject(check)}: {_shown(check.expected)}"


def _subject(check: Check) -> str:
    return " ".join(check.path[check.path[0] == "cards" :])


def _actual(path: tuple[str, ...], view: View, names: ScenarioNames) -> object:
    match path:
        case ("winner",):
            if view.outcome is None:
                return "none"
            return view.player(view.outcome.winner).name if view.outcome.winner else "draw"
        case ("stack",):
            return len(view.stack)
        case ("turn" | "step" as fact,):
            return getattr(view, fact)
        case ("cards", name, fact, *detail):
            return _of_card(names.card(name), fact, "".join(detail), view)
    player = next(player for player in view.players if player.name == path[0])
    if path[1] == "left":
        return player.has_left
    if path[1] in ("life", "poison"):
        return getattr(player, path[1])
    return tuple(card.name for card in _zones(player)[path[1]])


def _of_card(card: CardView, fact: str, detail: str, view: View) -> object:
    match fact:
        case "zone":
            zones = (zone for player in view.players for zone, cards in _zones(player).items() if card in cards)
            return next(zones, "stack")
        case "controller":
            return view.player(card.controller).name
        case "subtypes" if card.every_creature_type:
            return (*card.subtypes, _EVERY_CREATURE_TYPE)
        case "counters":
            return sum(count for kind, count in card.counters if detail in (kind, ""))
        case "has" | "lacks":
            has = any(
                detail
                in (
                    keyword.lower(),
                    keyword.partition(" from")[0],
                    keyword.partition(" {")[0],
                    keyword.rstrip("0123456789 "),
                )
                for keyword in card.keywords
            )
            return has == (fact == "has")
    return getattr(card, fact)


def _zones(player: PlayerView) -> dict[str, tuple[CardView, ...]]:
    return {
        "battlefield": player.battlefield,
        "hand": player.hand,
        "graveyard": player.graveyard,
        "exile": player.exile,
        "command": player.command,
        "library": tuple(card for _, card in player.library),
    }


def _shown(value: object) -> str:
    if not isinstance(value, tuple):
        return str(value).lower() if isinstance(value, bool) or value is None else str(value)
    counts = sorted(Counter(value).items())
    return f"[{', '.join(name if count == 1 else f'{count} {name}' for name, count in counts)}]"
