"""Refuses a node that makes no sense wherever it stands, and so would quietly do nothing."""

import re
from collections.abc import Iterator

from msgspec import structs

from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.costs import Cost
from simulator.language.english.phrases import is_plural
from simulator.language.node import Node, walk
from simulator.language.replacements import EntersWithCounters, MultiplyDamage
from simulator.language.vocabulary import COUNTER_KIND, HIDDEN_ZONES, LAND_MANA, Status, Step, Zone

# What the selector under each key must name.
_PLAYERS = {"controlled_by", "controller", "from", "gains_life", "lose_game", "of", "owner", "unless", "who"}
_PERMANENTS = {
    "affect", "against", "attacks", "becomes_blocked", "becomes_tapped", "becomes_target", "blocks",
    "change_text", "destroy", "dies", "enters", "enters_tapped", "exile_instead_of_dying", "fight", "leaves",
    "regenerate", "sacrifice", "skip_untap", "tap", "untap",
}  # fmt: skip
_SPELLS = {"casts", "counter"}
_OBJECTS = _PERMANENTS | _SPELLS | {"deals_damage", "exile", "owner_of", "power_of", "return", "toughness_of"}


def node_faults(tree: object) -> Iterator[str]:
    for node in walk(tree):
        if isinstance(node, Node):
            yield from _own_faults(node)
            for field, value in structs.asdict(node).items():
                if isinstance(value, x.Selector):
                    yield from _selector_faults(field.rstrip("_"), value)


def _own_faults(node: Node) -> Iterator[str]:
    match node:
        case x.Target(which) | x.Each(which) | x.Count(which) | x.Exists(which):
            if which.zone in HIDDEN_ZONES:
                yield f"cards in a {which.zone} can't be selected; use search or discard"
            if which.is_.mentions(Status.CARD) and not which.zone:
                yield "a filter with the word card needs a zone, such as graveyard"
        case x.AllOf(()):
            yield "a list of things to select can't be empty"
        case a.Instructions(()) | e.May(()) | e.Unless(()) | e.Delay(do=()) | e.If(then=()) if not isinstance(
            node, a.Spell
        ):
            yield "there must be at least one instruction"
        case t.Beginning(Step.MULLIGAN | Step.UNTAP | Step.FIRST_STRIKE | Step.DAMAGE):
            yield f"nothing can trigger at the beginning of {node.beginning}"
        case a.Landwalk(land_type) if land_type not in LAND_MANA:
            yield f"landwalk takes one of {', '.join(LAND_MANA)}"
        case a.Ward(mana) | e.Unless(pays=mana) if mana.xs:
            yield "X can't be paid here"
        case e.Unless(unless=who) if who is not x.Ref.YOU and (is_plural(who) or isinstance(who, x.Each)):
            yield "unless is for one player"
        case a.Activated(cost=cost) if node.is_mana_ability and (cost.pay.mana.xs or len(node.modes) > 1):
            yield "a mana ability can't have X or modes"
        case a.AdditionalCost(cost) if cost.pay.tap:
            yield "a spell can't cost {T}"
        case Cost(life=life, discard=discard) if min(life, discard) < 0:
            yield "a cost can't be negative"
        case MultiplyDamage(factor) if factor < 2:
            yield "multiply_damage takes 2 or more"
        case e.PutCounters(kind) | EntersWithCounters(kind) if not re.fullmatch(COUNTER_KIND, kind):
            yield f"a counter is a size such as +1/+1 or a lower-case word, not {kind!r}"
        case e.Affect():
            yield from _affect_faults(node)


def _affect_faults(affect: e.Affect) -> Iterator[str]:
    if affect.for_each and not affect.gets:
        yield "for_each needs gets"
    if affect == e.Affect(affect.affect, while_=affect.while_, until=affect.until):
        yield "this affect changes nothing"
    if not all(subtype[:1].isupper() for subtype in affect.subtypes):
        yield "a subtype starts with a capital"
    for granted in affect.gains:
        if isinstance(granted, e.Affect | a.Defines | a.Enchant | a.AdditionalCost | a.CostsMore):
            yield "only keywords and activated, triggered and replacement abilities can be gained"


def _selector_faults(key: str, selector: x.Selector) -> Iterator[str]:
    which: x.Filter | None = None
    match selector:
        case x.AllOf(parts):
            for part in parts:
                yield from _selector_faults(key, part)
            return
        case x.Target(which) | x.Targeted(x.Target(which)) | x.Each(which):
            is_player = which.is_.mentions(Status.PLAYER, Status.OPPONENT)
        case _:
            is_player = selector in (x.Ref.YOU, x.Ref.THAT_PLAYER) or isinstance(selector, x.ControllerOf | x.OwnerOf)
    is_spell = which and which.is_.mentions(Status.SPELL)
    if key in _PLAYERS and not is_player:
        yield f"what follows {key!r} must be a player"
    elif key in _OBJECTS and is_player:
        yield f"what follows {key!r} can't be a player"
    elif key in _PERMANENTS and which and (is_spell or which.zone not in (None, Zone.BATTLEFIELD)):
        yield f"only a permanent can follow {key!r}"
    elif key in _SPELLS and not is_spell and selector is not x.Ref.THAT_OBJECT:
        yield f"only a spell can follow {key!r}, as in 'creature spell'"
