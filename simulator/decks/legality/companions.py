"""A companion's condition, read from its text and tried on the starting deck (702.139)."""

import re
from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from simulator.catalog.record import CardRecord
from simulator.decks.decklist import Decklist, Section
from simulator.decks.legality.formats import Format, format_named
from simulator.decks.legality.verdict import Verdict
from simulator.decks.traits import NUMBERS, abilities, deck_faces, is_creature, keywords, subtypes, types

_Test = Callable[[CardRecord], bool]
_STARTING_DECK = (Section.MAIN, Section.COMMANDERS)
_PERMANENT_TYPES = {"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"}
_CARD_TYPES = _PERMANENT_TYPES | {"Instant", "Sorcery", "Kindred"}
_BASIC_TYPES = {"Plains", "Island", "Swamp", "Mountain", "Forest"}
_ACTIVATED_KEYWORD = re.compile(
    r"(^|, )(equip|[\w ]*cycling|(commander )?ninjutsu|transmute|aura swap|fortify|transfigure|reinforce|unearth"
    r"|level up|scavenge|outlast|crew|embalm|eternalize|encore|reconfigure|craft with|saddle|station)"
    r"($|—| [^.]*[{0-9])",
    re.IGNORECASE,
)
_KINDS: dict[str, _Test] = {
    "": lambda card: True,
    "land": lambda card: "Land" in types(card),
    "nonland": lambda card: "Land" not in types(card),
    "creature": is_creature,
    "permanent": lambda card: bool(types(card) & _PERMANENT_TYPES),
}


class _Unreadable(Exception):
    """A condition in words that we don't know."""


def check_companion(decklist: Decklist, rules: Format, verdict: Verdict) -> None:
    companions = [entry.card for entry in decklist.within(Section.COMPANION)]
    names = [card.name for card in companions]
    if not companions:
        _note_possible_companions(decklist, rules, verdict)
    elif not rules.has_companions:
        verdict.breaks_with("companion", f"{rules.title} has no sideboard, and so no companion", names)
    elif decklist.size(Section.COMPANION) > 1:
        verdict.breaks_with("companion", "a deck may have only one companion", names)
    else:
        _check_one(companions[0], decklist, rules, verdict)


def why_not_a_companion(companion: CardRecord, decklist: Decklist, fewest: int) -> str | None:
    """103.2b, in a game whose decks have at least so many cards."""
    verdict = Verdict("")
    _check_one(companion, decklist, replace(format_named("vintage"), size=fewest), verdict)
    return next(
        iter([*(reason.text for reason in verdict.reasons), *(f"{each} can't be read" for each in verdict.unchecked)]),
        None,
    )


def _note_possible_companions(decklist: Decklist, rules: Format, verdict: Verdict) -> None:
    for entry in decklist.within(Section.SIDEBOARD) if rules.sideboard else ():
        if _condition(entry.card):
            trial = Verdict(rules.name)
            _check_one(entry.card, decklist, rules, trial)
            if trial.legal is not None:
                can = "can" if trial.legal else "can't"
                verdict.notes.append(f"{entry.card.name}, in the sideboard, {can} be this deck's companion")


def _check_one(companion: CardRecord, decklist: Decklist, rules: Format, verdict: Verdict) -> None:
    name, condition = companion.name, _condition(companion)
    broken = f"{name}'s condition is broken"
    if name in rules.banned_companions:
        verdict.breaks("companion", f"{name} is banned as a companion in {rules.title}", name)
    elif not condition:
        verdict.breaks("companion", f"{name} has no companion ability", name)
    elif (more := re.search(r"contains at least (\w+) cards more than the minimum", condition)) and more[1] in NUMBERS:
        needed, size = rules.size + NUMBERS[more[1]], decklist.size(*_STARTING_DECK)
        if size < needed:
            verdict.breaks("companion", f"{broken}: it needs {needed} cards, and the deck has {size}", name)
    else:
        cards = [entry.card for entry in decklist.within(*_STARTING_DECK) for _ in range(entry.count)]
        try:
            offenders = _offenders(condition.rstrip("."), cards)
        except _Unreadable:
            verdict.unchecked.append(f"{name}'s condition ({condition})")
        else:
            verdict.breaks_with("companion", f"{broken} ({condition}) by", (card.name for card in offenders))


def _condition(card: CardRecord) -> str:
    return next((found[1] for line in abilities(card) if (found := re.match(r"Companion ?— ?(.+)", line))), "")


def _offenders(condition: str, cards: list[CardRecord]) -> list[CardRecord]:
    if only := re.fullmatch(r"Your starting deck contains only (.+)", condition):
        allowed = [_description(words) for words in only[1].split(" and ")]
        return [card for card in cards if not any(test(card) for test in allowed)]
    each = re.fullmatch(r"(Each|No) (?:(\w+) )?card in your starting deck (.+)", condition)
    if not each or (each[2] or "") not in _KINDS:
        raise _Unreadable
    concerned = list(filter(_KINDS[each[2] or ""], cards))
    test = _predicate(each[3], concerned)
    return [card for card in concerned if test(card) != (each[1] == "Each")]


def _description(words: str) -> _Test:
    """Such as "land cards" or "cards with odd mana values"."""
    found = re.fullmatch(r"(?:(\w+) )?cards(?: with (.+))?", words)
    if not found or (found[1] or "") not in _KINDS:
        raise _Unreadable
    kind, quality = _KINDS[found[1] or ""], _quality(found[2]) if found[2] else _KINDS[""]
    return lambda card: kind(card) and quality(card)


def _predicate(words: str, concerned: list[CardRecord]) -> _Test:
    if words == "has a different name":
        copies = Counter(card.name for card in concerned)
        return lambda card: copies[card.name] == 1
    if words == "shares a card type":
        commonest = max(sorted(_CARD_TYPES), key=lambda kind: sum(kind in _card_types(card) for card in concerned))
        return lambda card: commonest in _card_types(card)
    if listed := re.fullmatch(r"is an? (.+) card", words):
        kinds = set(re.findall(r"[A-Z]\w+", listed[1]))
        return lambda card: bool(kinds & subtypes(card)) or _is_every_creature_type(card)
    return _quality(words.removeprefix("has "))


def _quality(words: str) -> _Test:
    if parity := re.fullmatch(r"(even|odd) mana values?", words):
        return lambda card: card.mana_value % 2 == (parity[1] == "odd")
    if bound := re.fullmatch(r"mana value (\d+) or (less|greater)", words):
        return lambda card: card.mana_value <= int(bound[1]) if bound[2] == "less" else card.mana_value >= int(bound[1])
    if words == "an activated ability":
        return _has_activated_ability
    if words == "more than one of the same mana symbol in its mana cost":
        return _repeats_a_symbol
    raise _Unreadable


def _card_types(card: CardRecord) -> set[str]:
    return types(card) | ({"Creature"} if is_creature(card) else set())


def _is_every_creature_type(card: CardRecord) -> bool:
    own = rf"({re.escape(card.faces[0].name)}|This \w+) is every creature type"
    return "changeling" in keywords(card) or any(re.match(own, line) for line in abilities(card))


def _has_activated_ability(card: CardRecord) -> bool:
    """A basic land type gives one (305.6). One in quotes belongs to something else."""
    lines = [re.sub(r'["“].*?["”]', "", line) for line in abilities(card)]
    return bool(subtypes(card) & _BASIC_TYPES) or any(":" in line or _ACTIVATED_KEYWORD.search(line) for line in lines)


def _repeats_a_symbol(card: CardRecord) -> bool:
    symbols = re.findall(r"\{.*?\}", "".join(face.cost for face in deck_faces(card)))
    return len(symbols) > len(set(symbols))
