"""What a continuous effect does to its subject, and for how long."""

from functools import reduce
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language.effects import Affect
from simulator.language.laws import CombatRule
from simulator.language.subtypes import EVERY_CREATURE_TYPE
from simulator.language.vocabulary import CARD_TYPES, LAND_MANA, SUPERTYPES, Colour, Duration, Rule, Status
from simulator.oracle.grammar.base import listing, rule, same
from simulator.oracle.sketch import SUBJECT

_NOTHING = Affect(SUBJECT)
_ADDED_UP = ("gains", "rules", "keeps")
_RULES = {
    "can't attack": (Rule.CANT_ATTACK,),
    "can't block": (Rule.CANT_BLOCK,),
    "can't attack or block": (Rule.CANT_ATTACK, Rule.CANT_BLOCK),
    "can't be blocked": (Rule.CANT_BE_BLOCKED,),
    "can't block or be blocked": (Rule.CANT_BLOCK, Rule.CANT_BE_BLOCKED),
    "can't attack alone": (Rule.CANT_ATTACK_ALONE,),
    "can't block alone": (Rule.CANT_BLOCK_ALONE,),
    "can't attack or block alone": (Rule.CANT_ATTACK_ALONE, Rule.CANT_BLOCK_ALONE),
    "can't be blocked by more than one creature": (Rule.ONE_BLOCKER,),
    "can't be blocked except by three or more creatures": (Rule.THREE_BLOCKERS,),
    "can't be regenerated": (Rule.CANT_REGENERATE,),
    "can block any number of creatures": (Rule.BLOCKS_ANY_NUMBER,),
    "can block a additional creature (each combat|)": (Rule.BLOCKS_ANOTHER,),
    "(attacks|attack) each combat if able": (Rule.MUST_ATTACK,),
    "(blocks|block) each combat if able": (Rule.MUST_BLOCK,),
    "must be blocked (each combat|) if able": (Rule.MUST_BE_BLOCKED,),
    "can attack as though (it|they) didn't have defender": (Rule.IGNORES_DEFENDER,),
    "(doesn't|don't) untap during (its controller 's|their controllers 's|your) untap (step|steps)": (
        Rule.DOESNT_UNTAP,
    ),
    "(assigns|assign) combat damage equal to (its|their) toughness rather than (its|their) power": (
        Rule.DAMAGE_BY_TOUGHNESS,
    ),
    "crews vehicles as though its power were 2 greater": (Rule.CREWS_STRONGER,),
    "saddles mounts and crews vehicles as though its power were 2 greater": (
        Rule.SADDLES_STRONGER,
        Rule.CREWS_STRONGER,
    ),
    "crews vehicles using its toughness rather than its power": (Rule.CREWS_BY_TOUGHNESS,),
    "saddles mounts and crews vehicles using its toughness rather than its power": (
        Rule.SADDLES_BY_TOUGHNESS,
        Rule.CREWS_BY_TOUGHNESS,
    ),
    "(its|their) activated abilities can't be activated": (Rule.CANT_ACTIVATE,),
    "its activated abilities can't be activated unless they're mana abilities": (Rule.ONLY_MANA_ABILITIES,),
}
_THIS_TURN = {
    "(attacks|attack) this turn if able": Rule.MUST_ATTACK,
    "(blocks|block) this turn if able": Rule.MUST_BLOCK,
    "must be blocked this turn if able": Rule.MUST_BE_BLOCKED,
    "can attack this turn as though (it|they) didn't have defender": Rule.IGNORES_DEFENDER,
}


def change(**fields: Any) -> Affect:
    return replace(_NOTHING, **fields)


def merged(first: Affect | None, second: Affect) -> Affect | None:
    """Two changes as one effect, if they don't both set the same thing."""
    if first is None:
        return None
    for name, value in structs.asdict(second).items():
        if value == getattr(_NOTHING, name):
            continue
        had = getattr(first, name)
        if had != getattr(_NOTHING, name) and name not in _ADDED_UP:
            return None
        first = replace(first, **{name: had + value if name in _ADDED_UP else value})
    return first


def _boosted(boost: n.Size, each: Any) -> Affect:
    if isinstance(each, n.Count):
        return change(gets=boost, for_each=each.count)
    return change(gets=boost if each is None else n.Size(n.times(boost.power, each), n.times(boost.toughness, each)))


def becoming(size: Any, words: tuple[Any, ...]) -> Affect | None:
    if any(len(word.qualities) > 1 or word.qualities[0].negated for word in words):
        return None
    said = [word.qualities[0].word for word in words]
    colours = tuple(each for each in said if isinstance(each, Colour))
    types, supertypes = (tuple(each for each in said if each in kinds) for kinds in (CARD_TYPES, SUPERTYPES))
    subtypes = tuple(word.qualities[0].word for word in words if word.role == "subtype")
    if len(colours + types + supertypes + subtypes) + said.count(Status.COLOURLESS) != len(said):
        return None
    made = change(base=size, subtypes=subtypes, colours=colours or (() if Status.COLOURLESS in said else None))
    if {"Artifact", "Creature"} <= set(types):  # 205.1b
        return replace(made, adds_types=types + supertypes)
    return replace(made, types=types, adds_types=supertypes)


def in_addition(affect: Affect, colours_too: bool = False) -> Affect:
    """205.1b"""
    affect = replace(
        affect,
        types=(),
        adds_types=affect.types + affect.adds_types,
        subtypes=(),
        adds_subtypes=affect.subtypes + affect.adds_subtypes,
    )
    return replace(affect, colours=None, adds_colours=affect.colours or ()) if colours_too else affect


def _combat(it: Any, whom: Any, until: Any = None) -> Affect:
    return change(rules=(CombatRule(it, whom),), until=until)


rule("change", "(gets|get|each get|also gets) (a additional|) <boost> [<per>]", _boosted)
rule(
    "change",
    "(has|have|gains|gain|also gains|each gain|also gain) <granted>",
    lambda abilities: change(gains=abilities),
)
rule("change", "(loses|lose) <keyword_names>", lambda names: change(loses=names))
rule("change", "(loses|lose) all (other|) abilities", change(loses="all abilities"))
rule("change", "(loses|lose) all other card types and abilities", change(loses="all abilities"))
rule("change", "(has|have) base power and toughness <size>", lambda size: change(base=size))
rule(
    "size_each",
    "(base power and base toughness|base power and toughness|power and toughness) each equal to <amount>",
    lambda amount: change(base=n.Size(amount, amount)),
)
rule("change", "(has|have) <size_each>", same)
rule("bare_identity", "<bare_identity> with <size_each>", merged)
rule("change", "(is|are|becomes|become) <identity>", same)
rule(
    "change",
    "(is|are|becomes) the chosen {color|type}",
    lambda what: change(takes_chosen=what.replace("color", "colour")),
)
rule(
    "change",
    "(is|are) the chosen type in addition to (its|their) other (creature|) types",
    change(takes_chosen="type too"),
)
rule(
    "change",
    "(is every creature type|are every creature type|gains all creature types|gain all creature types)",
    change(adds_subtypes=(EVERY_CREATURE_TYPE,)),
)
rule(
    "change",
    "(isn't|is not) {a creature|legendary}",
    lambda what: change(loses_types=(what.removeprefix("a ").title(),)),
)
rule(
    "change",
    "(is|are) every basic land type in addition to (its|their) other types",
    change(adds_subtypes=tuple(LAND_MANA)),
)
rule("change", "becomes a copy of <what>", lambda which: change(copies=which))
rule("change", "can't be blocked by <pattern>", lambda whom: _combat("can't be blocked by", whom))
rule(
    "change",
    "can't block or be blocked by <pattern>",
    lambda whom: change(rules=(CombatRule("can't block", whom), CombatRule("can't be blocked by", whom))),
)
rule("change", "can't be blocked except by <pattern>", lambda whom: _combat("can't be blocked except by", whom))
rule("change", "{can't block|can block only|can't attack} <pattern>", _combat)
rule(
    "dated",
    "can't be blocked this turn except by <pattern>",
    lambda whom: _combat("can't be blocked except by", whom, Duration.END_OF_TURN),
)
rule(
    "dated",
    "(blocks|block) <one_thing> this {turn|combat} if able",
    lambda whom, span: _combat("must block", whom, Duration(f"end of {span}")),
)
for _words, _rules in _RULES.items():
    rule("change", _words, change(rules=_rules))
for _words, _rule in _THIS_TURN.items():
    rule("dated", _words, change(rules=(_rule,), until=Duration.END_OF_TURN))

rule("description", "<words>", same)
rule(
    "description",
    "<words> and <words>",
    lambda first, second: first + second if first[-1].qualities[0].word in tuple(Colour) else None,
)
rule("bare_identity", "(a|) [<size>] <description>", becoming)
rule("bare_identity", "all colors", change(colours=tuple(Colour)))
rule(
    "bare_identity",
    "<bare_identity> (with|and) base power and toughness <size>",
    lambda affect, size: merged(affect, change(base=size)),
)
rule(
    "bare_identity", "<bare_identity> with <granted>", lambda affect, abilities: merged(affect, change(gains=abilities))
)
rule(
    "bare_identity",
    "<bare_identity> (with|and) all creature types",
    lambda affect: merged(affect, change(adds_subtypes=(EVERY_CREATURE_TYPE,))),
)
rule("bare_identity", "<bare_identity> named <name>", lambda affect, name: merged(affect, change(name=name)))
rule("identity", "<bare_identity>", same)
rule(
    "identity",
    "<bare_identity> in addition to (its|their) other {types|creature types|land types|colors and types|colors}",
    lambda affect, kept: in_addition(affect, "colors" in kept),
)
rule(
    "identity",
    "<bare_identity> (that's still a|that are still) (land|lands|planeswalker|enchantment|artifact)",
    in_addition,
)

rule("changes", "<change>", same)
rule("changes", "<change_list>", lambda changes: reduce(merged, changes))
rule("changes", "<changes> , and <change>", merged)
listing("change_list", "change")
rule("dated", "<changes> <duration>", lambda affect, until: replace(affect, until=until))
rule(
    "dated",
    "(gets|get) <boost> <duration> <per>",
    lambda boost, until, each: replace(_boosted(boost, each), until=until),
)

rule("duration", "(until end of turn|this turn|until the end of turn)", Duration.END_OF_TURN)
rule("duration", "(until end of combat|this combat)", Duration.END_OF_COMBAT)
rule("duration", "until {your next turn|the end of your next turn|your next end step}", Duration)
rule("duration", "for as long as <condition>", c.AsLongAs)
rule("duration", "for the rest of the game", Duration.FOREVER)
rule(
    "bare_identity",
    "<size> <description> and <words>",
    lambda size, first, second: becoming(size, first + second) if first[-1].role == "type" else None,
)
