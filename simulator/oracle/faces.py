"""Compiles one face: its printed facts, and its rules text line by line."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.amounts import Size
from simulator.language.building import typed, with_abilities
from simulator.language.card import Face
from simulator.language.checks import ability_faults, face_faults, spell_faults
from simulator.language.costs import FREE
from simulator.language.expressions import Ref
from simulator.language.mana import ManaCost
from simulator.language.node import rewrite, walk
from simulator.language.printed import PrintedFace
from simulator.language.stats import without_its_star
from simulator.language.subtypes import SUBTYPES
from simulator.language.vocabulary import Colour, Zone
from simulator.oracle.declined import Declined
from simulator.oracle.discounts import with_discount_announced
from simulator.oracle.gifts import gift_abilities, gift_in, given_first
from simulator.oracle.levels import sections
from simulator.oracle.lines import Line
from simulator.oracle.tokens import without_reminders

_COMPANION = re.compile("^Companion — .*starting deck.*")
"""Its condition is about a decklist, and is read by `decks.legality`."""
_NO_ENGINE_FOR = {"Case", "Attraction", "Contraption", "Fortification"}
_DEFEATED = a.Triggered(
    (e.Exile(Ref.THIS), e.CastNow(Ref.THAT_CARD, FREE, transformed=True)),
    t.LosesCounters(Ref.THIS, "defense", last=True),
)
"""310.11b"""


def printed_facts(printed: PrintedFace) -> Face:
    """Its name, cost, colours, types and size. A star counts as 0."""
    try:
        face = typed(printed.name, printed.type_line)
        cost = ManaCost.parse(printed.cost) if printed.cost else None
    except ValueError as error:
        raise Declined(str(error), missing="an unknown type or mana symbol") from None
    numbers = (printed.power, printed.toughness, printed.loyalty or printed.defense)
    power, toughness, loyalty = (without_its_star(each or "") or 0 for each in numbers)
    colours = tuple(colour for colour in Colour if colour.name in printed.colours)
    loyalty *= not {"Planeswalker", "Battle"}.isdisjoint(face.types)
    return replace(face, cost=cost, colours=colours, power=power, toughness=toughness, loyalty=loyalty)


def compile_face(printed: PrintedFace) -> Face:
    face = printed_facts(printed)
    if kinds := _NO_ENGINE_FOR.intersection(face.subtypes):
        raise Declined(f"the rules for a {min(kinds)} are not there yet")
    names, types = own_names(face), frozenset(face.types)
    written: tuple[Any, ...] = (_DEFEATED,) * ("Siege" in face.subtypes)
    instructions: list[str] = []
    gift = None
    size = None if printed.power is None else Size(face.power, face.toughness)
    for section in sections(list(_paragraphs(_with_kickers_numbered(printed.text))), size=size):
        made: tuple[Any, ...] = ()
        for text in section.lines:
            sound = _judge(with_abilities(face, written))
            if not gift and (gift := gift_in(text)):
                made += gift_abilities(gift, face)
            elif face.is_permanent:
                made += Line(text, names, types).read("line", sound)
            else:
                try:
                    made += Line(text, names, types).read("line", sound)
                except Declined:
                    instructions.append(text)
        written += section.applied(made)
    written = with_discount_announced(written)
    face = with_abilities(face, _with_both_halves(written, face), printed.text)
    _check_size(face, printed)
    if instructions:
        spell = _spell(face, Line(" ".join(instructions), names, types))
        face = replace(face, spell=given_first(gift, spell) if gift else spell)
    for fault in face_faults(face):
        raise Declined(fault)
    return face


def own_names(face: Face) -> tuple[str, ...]:
    """201.5c: a legend may go by the first part of its name."""
    name = face.name.removeprefix("A-")
    short = [re.split(", | the | of ", name)[0], name.split()[0]] if "Legendary" in face.supertypes else []
    is_planeswalker = "Planeswalker" in face.types
    return tuple(
        dict.fromkeys(
            [
                name,
                *(each for each in short if (each not in SUBTYPES or is_planeswalker or "," in name) and each != "The"),
            ]
        )
    )


def _with_kickers_numbered(text: str) -> str:
    """702.33f: the text tells two kickers apart by their costs, which a line read alone does not know."""
    if both := re.search(r"(?m)^Kicker (\S+) and/or (\S+)", text):
        for place, cost in zip(("first", "second"), both.groups(), strict=True):
            text = text.replace(f"its {cost} kicker", f"its {place} kicker")
    return text


def _paragraphs(text: str) -> Iterator[str]:
    """Modes go with the line before them."""
    lines = [_COMPANION.sub("Companion", line) for raw in text.split("\n") if (line := without_reminders(raw))]
    yield from filter(None, re.sub(r"\n(?=[•+] )", " ", "\n".join(lines)).split("\n"))


def _judge(face: Face) -> Any:
    def fault(abilities: tuple[Any, ...]) -> str | None:
        whole = with_abilities(
            face,
            tuple(each for each in abilities if isinstance(each, a.AdditionalCost | a.CastWith))
            + face.abilities.written,
        )
        if not face.is_permanent and any(
            isinstance(each, a.Triggered) and each.zone is Zone.BATTLEFIELD for each in abilities
        ):
            return "a spell has no such ability"
        return next(
            (fault for each in _with_both_halves(abilities, face) for fault in ability_faults(each, whole)), None
        )

    return fault


def _with_both_halves(abilities: tuple[Any, ...], face: Face) -> tuple[Any, ...]:
    """An ability that defines only the power leaves the toughness as it is printed."""

    def whole(size: n.Size) -> a.Defines:
        return a.Defines(
            n.Size(
                *(
                    own if said is None else said
                    for said, own in ((size.power, face.power), (size.toughness, face.toughness))
                )
            )
        )

    return tuple(whole(each.size_is) if isinstance(each, a.Defines) else each for each in abilities)


def _check_size(face: Face, printed: PrintedFace) -> None:
    has_stars = any(
        not re.fullmatch("-?[0-9]{1,4}", each) for each in (printed.power, printed.toughness) if each is not None
    )
    if (
        has_stars != bool(face.abilities.defines)
        or len(face.abilities.defines) > 1
        or ("Creature" in face.types and printed.power is None)
    ):
        raise Declined("its power and toughness are not defined in a way that is known")


def _spell(face: Face, line: Line) -> a.Spell:
    def fault(meaning: tuple[Any, ...]) -> str | None:
        return next(spell_faults(replace(face, spell=meaning[0])), None)

    costs = tuple(each.additional_cost for each in face.abilities.of(a.AdditionalCost))
    spell: a.Spell = line.read("spell_line", fault, costs)[0]
    if face.has("entwine") or face.has("escalate"):
        if not spell.modal:
            raise Declined("entwine and escalate need modes")
        spell = a.Spell((replace(spell.modal, all_with="entwine" if face.has("entwine") else None),))
    return _overloaded(spell) if face.has("overload") else spell


def _overloaded(spell: a.Spell) -> a.Spell:
    """702.96b: "target" becomes "each"."""
    if spell.modal or len(spell.targets[0]) != 1:
        raise Declined("overload needs a single target")
    each = x.Each(spell.targets[0][0].target)
    mentions = sum(isinstance(node, x.Targeted) for node in walk(spell.do))
    if mentions and not all(
        isinstance(step, e.Affect | e.Tap | e.Untap | e.PutCounters | e.SkipUntap) for step in spell.do
    ):
        raise Declined("overload can't follow its target through these instructions")
    widened = rewrite(
        spell.do,
        lambda node: each if isinstance(node, x.Target) else node.target if isinstance(node, x.Targeted) else node,
    )
    return a.Spell((e.If(c.Compare(n.TimesPaid("overload")), widened, spell.do),))
