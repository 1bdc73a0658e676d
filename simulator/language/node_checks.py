"""Refuses a node that makes no sense wherever it stands, and so would quietly do nothing."""

import re
from collections.abc import Iterator
from typing import get_args

from msgspec import structs
from msgspec.structs import replace

from simulator.inputs.errors import did_you_mean
from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import glossary
from simulator.language import triggers as t
from simulator.language.amounts import Count, Variable
from simulator.language.conditions import Exists
from simulator.language.costs import Cost
from simulator.language.english.phrases import is_plural
from simulator.language.keywords import OTHER_KEYWORDS, expand
from simulator.language.laws import CostChange
from simulator.language.node import Node, mentions, walk
from simulator.language.replacements import EntersWithCounters, More, MultiplyDamage
from simulator.language.vocabulary import (
    CARD_TYPES,
    COUNTER_KIND,
    HIDDEN_ZONES,
    LAND_MANA,
    SUPERTYPES,
    Keyword,
    Status,
    Step,
    Zone,
)

_SELECTORS = frozenset(get_args(x.Selector))
_MOST_CHOSEN = 1000
_MOST_MODES = 10
"""Every set of modes is listed, so there can't be many."""
_MOST_EXTRA_TURNS = 100
# What the selector under each key must name.
_PLAYERS = {
    "chosen_by", "controlled_by", "controller", "gains_life", "life_of", "lose_game", "loses_life", "owner", "protects",
    "shuffle", "skip_turn", "turn_of", "unless", "who", "win_game", "exchange_life",
}  # fmt: skip
_PERMANENTS = {
    "affect", "against", "attacks", "becomes_blocked", "becomes_tapped", "blocks",
    "change_text", "destroy", "dies", "enters", "enters_tapped", "exile_instead_of_dying", "fight", "leaves",
    "regenerate", "sacrifice", "skip_untap", "tap", "untap", "becomes_untapped", "transform", "exchange_control",
    "attacks_unblocked", "tapped_for_mana", "remove_from_combat", "turn_face_up", "unattach",
    "phase_out", "turn_face_down",
}  # fmt: skip
_SPELLS = {"casts", "counter", "copy", "retarget", "change_a_target_of"}
_OBJECTS = (
    _PERMANENTS
    | _SPELLS
    | {
        "deals_damage",
        "exile",
        "owner_of",
        "power_of",
        "return",
        "toughness_of",
        "mana_value_of",
        "reveal",
        "look_at",
        "discard_cards",
        "copy_of",
        "copies",
    }
)


def node_faults(tree: object) -> Iterator[str]:
    for node in walk(tree):
        if isinstance(node, Node):
            yield from _own_faults(node)
            for field, value in structs.asdict(node).items():
                if type(value) in _SELECTORS:
                    yield from _selector_faults(field.rstrip("_"), value)


def _own_faults(node: Node) -> Iterator[str]:
    if isinstance(node, (e.Modal, x.Target, x.Some)):
        yield from _count_faults(node.count, _MOST_MODES if isinstance(node, e.Modal) else _MOST_CHOSEN)
    match node:
        case x.Target(which) if which.zone in HIDDEN_ZONES:
            yield f"cards in a {which.zone} can't be selected; use search or discard"
        case x.Target(which) | x.Some(which) | Count(which) | Exists(which) if _lacks_a_zone(which):
            yield "a filter with the word card needs a zone, such as graveyard"
        case x.Filter(with_=has, without=lacks):
            yield from _keyword_faults(has + lacks)
        case a.Keyworded(cost=price):
            faults = list(glossary.keyword_faults(node))
            yield from faults or (node_faults(expand(node)[1:]) if price and price.pay.mana.xs else ())
        case e.Act(act) if act not in glossary.entries("actions"):
            yield f"there is no keyword action {act!r}{did_you_mean(act, glossary.entries('actions'))}"
        case e.Damage(divided=True, to=among) | e.PutCounters(divided=True, on=among) if not isinstance(
            among, x.Target
        ):
            yield "only targets can have something divided among them"
        case e.Modal(modes, costs=costs) if costs and len(costs) != len(modes):
            yield "give one cost for each mode"
        case e.ExtraTurn(int(turns)) if turns > _MOST_EXTRA_TURNS:
            yield f"extra_turns takes at most {_MOST_EXTRA_TURNS}"
        case More(times=1, plus=0, halved=False):
            yield "say how many more, with times or plus"
        case CostChange(more=None, less=None, at_least=0):
            yield "say how the cost changes, with more or less"
        case x.AllOf(()):
            yield "a list of things to select can't be empty"
        case a.Activated(()) | a.Triggered(()) | e.May(()) | e.Unless(()) | e.Delay(do=()) | e.Attempt(()):
            yield "there must be at least one instruction"
        case t.Beginning(Step.MULLIGAN | Step.UNTAP | Step.FIRST_STRIKE | Step.DAMAGE):
            yield f"nothing can trigger at the beginning of {node.beginning}"
        case a.Landwalk(land_type) if land_type not in LAND_MANA:
            yield f"landwalk takes one of {', '.join(LAND_MANA)}"
        case a.Ward(cost) if cost.pay.mana.xs:
            yield "X can't be paid here"
        case e.Unless(unless=who) if who is not x.Ref.YOU and (is_plural(who) or isinstance(who, x.Each)):
            yield "unless is for one player"
        case a.Activated(cost=cost) if (node.is_mana_ability or node.special) and (
            cost.pay.mana.xs or node.modal or mentions(cost, Variable.X)
        ):
            yield "a mana ability or special action can't have X or modes"
        case a.AdditionalCost(cost) if cost.pay.tap:
            yield "a spell can't cost {T}"
        case Cost(life=life, discard=discard) if min(life, discard) < 0:
            yield "a cost can't be negative"
        case MultiplyDamage(factor, 0) if factor < 2:
            yield "multiply_damage takes 2 or more"
        case e.PutCounters(kind) | EntersWithCounters(kind) if not re.fullmatch(COUNTER_KIND, kind):
            yield f"a counter is a size such as +1/+1 or a lower-case word, not {kind!r}"
        case e.Affect():
            yield from _affect_faults(node)


def _count_faults(count: x.Range, most: int) -> Iterator[str]:
    if any(isinstance(limit, int) and not 0 <= limit <= most for limit in (count.at_least, count.at_most)):
        yield f"this count must be from 0 to {most:,}"


def _lacks_a_zone(which: x.Filter) -> bool:
    return which.is_.mentions(Status.CARD) and not (which.zone or which.pool)


def _keyword_faults(names: tuple[str, ...]) -> Iterator[str]:
    for name in names:
        if name not in (*Keyword, *OTHER_KEYWORDS) and name not in glossary.entries("keywords"):
            yield f"there is no keyword {name!r}{did_you_mean(name, Keyword)}"


def _affect_faults(affect: e.Affect) -> Iterator[str]:
    if affect.for_each and not affect.gets:
        yield "for_each needs gets"
    if affect == e.Affect(affect.affect, while_=affect.while_, until=affect.until):
        yield "this affect changes nothing"
    if not all(subtype[:1].isupper() for subtype in affect.subtypes):
        yield "a subtype starts with a capital"
    if not set(affect.types + affect.adds_types + affect.loses_types) <= {*CARD_TYPES, *SUPERTYPES}:
        yield f"a type is one of {', '.join(CARD_TYPES + SUPERTYPES)}"
    yield from _keyword_faults(() if isinstance(affect.loses, str) else affect.loses)
    for granted in (part for ability in affect.gains if not _is_unknown(ability) for part in expand(ability)):
        before_abilities = isinstance(granted, e.Affect) and replace(
            granted, gets=None, base=None, rules=(), for_each=None, while_=None
        ) != e.Affect(granted.affect)
        if before_abilities or isinstance(granted, a.Defines | a.Enchant | a.AdditionalCost | a.CostsMore | a.CastWith):
            yield "of static abilities, only those that change sizes or rules can be gained"


def _is_unknown(ability: a.Ability) -> bool:
    return isinstance(ability, a.Keyworded) and any(glossary.keyword_faults(ability))


def _selector_faults(key: str, selector: x.Selector) -> Iterator[str]:
    if isinstance(selector, x.AllOf):
        for part in selector.selectors:
            yield from _selector_faults(key, part)
        return
    is_player, which = x.is_player(selector), x.filter_of(selector)
    on_the_stack = which and Zone.STACK in which.zones
    if key in _PLAYERS and is_player is False:
        yield f"what follows {key!r} must be a player"
    elif key in _OBJECTS and is_player:
        yield f"what follows {key!r} can't be a player"
    elif which is None or which.pool or isinstance(selector, x.Targeted):
        return
    elif key in _PERMANENTS and (which.zones != (Zone.BATTLEFIELD,) or which.is_.mentions(Status.CARD)):
        yield f"only a permanent can follow {key!r}"
    elif key in _SPELLS and not on_the_stack:
        yield f"only a spell can follow {key!r}, as in 'creature spell'"
    elif key in ("exile", "return", "reveal", "look_at", "may_cast", "among") and _lacks_a_zone(which):
        yield "a filter with the word card needs a zone, such as graveyard"
