"""Resolves the fields of a node. `_READERS` has those that are not read in the usual way."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language.expressions import Ref, Some
from simulator.language.laws import CombatRule
from simulator.language.node import Node, mentions
from simulator.language.vocabulary import Zone
from simulator.oracle import sketch as s
from simulator.oracle.antecedents import Need
from simulator.oracle.finishing import Aim
from simulator.oracle.pronouns import rival_of
from simulator.oracle.shapes import EACH_IN_TURN, are_several

if TYPE_CHECKING:
    from simulator.oracle.resolver import Resolver

_SAID_FIRST = ("who", "by", "what")
_SAID_LAST = ("onto",)


class _Field(Struct, frozen=True):
    node: Any
    name: str
    value: Any
    made: dict[str, Any]
    """The node's fields that were said before this one, resolved."""


def read_fields(resolver: Resolver, node: Node) -> Any:
    parts, made = structs.asdict(node), dict[str, Any]()
    kind, outer = type(node), resolver.is_per_player
    for name in _in_order_said(kind, parts):
        value = parts[name]
        has_a_doer = kind is Some or ("who" in parts and (value is s.THAT_MANY or isinstance(value, n.Amount)))
        resolver.is_per_player = outer or (has_a_doer and name != "chosen_by")
        read = _usual if isinstance(node, n.Amount) else _READERS.get((kind, name)) or _READERS.get(name, _usual)
        made[name] = read(resolver, _Field(node, name, value, made))
    resolver.is_per_player = outer
    return kind(**(parts | made))


def read_aside(resolver: Resolver, node: Node) -> Any:
    """What is named within it is no antecedent."""
    resolver.depth += 1
    made = read_fields(resolver, node)
    resolver.depth -= 1
    return made


def _in_order_said(kind: type, parts: dict[str, Any]) -> list[str]:
    """Only the fields that could hold a pronoun, or be what one stands for."""
    binder = EACH_IN_TURN.get(kind)

    def place(name: str) -> tuple[bool, ...]:
        return name not in _SAID_FIRST, not isinstance(parts[name], s.SaidFirst), name != binder, name in _SAID_LAST

    return sorted((name for name, value in parts.items() if not _is_plain(value)), key=place)


def _is_plain(value: Any) -> bool:
    return value is None or value == () or (isinstance(value, (int, str)) and not isinstance(value, Ref))


def _for_each_recipient(resolver: Resolver, field: _Field) -> Any:
    """An instruction for several works out its other fields for each of them."""
    several = field.made.get(EACH_IN_TURN.get(type(field.node), ""))
    return resolver.each_in_turn(several if several and are_several(several, resolver.targets) else None)


def _usual(resolver: Resolver, field: _Field, need: Need = "anything") -> Any:
    with _for_each_recipient(resolver, field):
        return resolver.visit(field.value, need, rival_of(field.node, field.name, field.made))


def _already_resolved(_: Resolver, field: _Field) -> Any:
    return field.value


def _model(resolver: Resolver, field: _Field) -> Any:
    """The model of a copy is not what the text goes on about."""
    return Ref.THIS if field.value is Ref.THIS else _usual(resolver, field)


def _counters(resolver: Resolver, field: _Field) -> Any:
    return tuple(read_aside(resolver, each) for each in field.value)


def _returned(resolver: Resolver, field: _Field) -> Any:
    return _usual(resolver, field, "card" if field.node.to is Zone.BATTLEFIELD else "anything")


def _sacrificed(resolver: Resolver, field: _Field) -> Any:
    """After a creature has dealt a spell's damage, "it" is that creature and not what it hit."""
    is_the_dealer = field.value == s.IT and isinstance(resolver.dealer, Aim) and resolver.is_a_spell
    return resolver.dealer if is_the_dealer else _usual(resolver, field, "permanent")


def _new_controller(resolver: Resolver, field: _Field) -> Any:
    under = _usual(resolver, field)
    return "owner" if are_several(under, resolver.targets) else under


def _searched_player(resolver: Resolver, field: _Field) -> Any:
    """None is for the searcher's own zones."""
    whose = _usual(resolver, field)
    return None if field.value == s.THAT_PLAYER and field.made["who"] is not Ref.YOU else whose


def _other_creature(resolver: Resolver, field: _Field) -> Any:
    """In a rule about combat, it is never the subject."""
    if not are_several(resolver.subject, resolver.targets):
        return resolver.visit(field.value, avoid=resolver.subject)
    if field.value == s.IT and mentions(resolver.subject, Ref.THIS):
        return Ref.THIS
    return resolver.visit(field.value, avoid=Ref.THE_ONE)


def _damage(resolver: Resolver, field: _Field) -> Any:
    """In `deals damage equal to its power`, the power is the dealer's wherever the words stand."""
    value, dealer, to = field.value, field.made["by"], field.made.get("to")
    has_several_dealers = are_several(dealer, resolver.targets)
    if has_several_dealers and to != dealer and (mentions(value, s.IT) or mentions(value, s.THEY)):
        raise s.Unreadable("several sources can't each deal an amount of their own")
    with resolver.each_in_turn(to if are_several(to, resolver.targets) and not has_several_dealers else None):
        known = resolver.said.find(dealer)
        if known and mentions(value, s.IT) and not (dealer is Ref.THIS and "Creature" not in resolver.own_types):
            resolver.said.add(known)
        made = resolver.visit(value)
    if recipient := resolver.said.find(to):
        resolver.said.add(recipient)
    return made


_PERMANENTS = (
    "affect", "tap", "untap", "on", "fight", "against", "destroy", "attach_to", "what", "regenerate",
    "skip_untap", "transform", "attached_to", "remove_from_combat", "phase_out", (e.Damage, "to"),
)  # fmt: skip
_READERS: dict[object, Callable[[Resolver, _Field], Any]] = {
    **dict.fromkeys(_PERMANENTS, partial(_usual, need="permanent")),
    **dict.fromkeys(("counter", "copy", "retarget"), partial(_usual, need="spell")),
    **dict.fromkeys(("reveal", "look_at", "discard_cards"), partial(_usual, need="hidden card")),
    "may_play": partial(_usual, need="card"),
    **dict.fromkeys(("gains", "emblem", "except_", "and_is"), _already_resolved),
    "copies": _model,
    "sacrifice": _sacrificed,
    **{(kind, "counters"): _counters for kind in (e.Return, e.Exile, e.Create)},
    (e.Return, "return_"): _returned,
    (e.Return, "under"): _new_controller,
    (e.Find, "of"): _searched_player,
    (CombatRule, "whom"): _other_creature,
    (e.Damage, "damage"): _damage,
}
"""By the field's name, or by its kind of node and its name."""
