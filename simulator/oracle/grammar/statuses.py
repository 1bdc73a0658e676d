"""Phasing, turning face down, exchanges, and continuous effects that reach further than most."""

from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.expressions import Each, Filter
from simulator.language.node import rewrite, walk
from simulator.language.vocabulary import Keyword
from simulator.oracle.grammar.base import OBJECT, THIS, YOU, rule, several, verb
from simulator.oracle.grammar.changes import change, merged
from simulator.oracle.grammar.modifiers import Modifier
from simulator.oracle.sketch import ACTOR, SUBJECT, Of

_YOUR_CREATURES = Each(replace(Filter.parse("creature"), controller=YOU))


def _everywhere(which: Any, affect: e.Affect) -> Of | None:
    kept = change(colours=affect.colours, adds_subtypes=affect.adds_subtypes, takes_chosen=affect.takes_chosen)
    return Of(which, (replace(affect, everywhere=True),)) if affect == kept else None


def _for_each_keyword(made: tuple[Any, ...], names: tuple[str, ...]) -> Any:
    """`The same is true for flying, ...`, of a sentence that names just one keyword."""
    said = {node for node in walk(made) if isinstance(node, Keyword)}
    if len(said) != 1 or not set(names) <= set(Keyword):
        return None
    (first,) = said

    def about(name: str) -> Any:
        again = rewrite(made, lambda node: type(node)(name) if isinstance(node, str) and node == first else node)
        return _in_each_variant(again) if name == Keyword.HEXPROOF else again

    return sum(map(about, names), made)


def _in_each_variant(made: tuple[Any, ...]) -> Any:
    """702.11e: if the one that has hexproof has only hexproof from white, that is what is gained."""
    having = next((node for node in walk(made) if isinstance(node, Filter) and node.with_), None)
    return rewrite(made, lambda node: replace(node, variants_among=having) if isinstance(node, e.Affect) else node)


several("object_verb", "(phases|phase) out", e.PhaseOut(SUBJECT))
several("object_verb", "phases out until ~ leaves the battlefield", e.PhaseOut(SUBJECT, until_this_leaves=True))
several(
    "sentence",
    "<target> phases out until ~ leaves the battlefield . tap that creature as it phases in this way",
    lambda which: e.PhaseOut(which, until_this_leaves=True, tapped=True),
)
verb("turn <what> face down", e.TurnFaceDown)
rule(
    "modifier",
    "with a morph ability",
    Modifier(tests=(x.Either(tuple(replace(OBJECT, with_=(name,)) for name in ("morph", "megamorph"))),)),
)

several("clause", "<target> exchange life totals", e.ExchangeLife)
rule("option", "have <target> exchange life totals", lambda who: (e.May((e.ExchangeLife(who),), ACTOR),))
verb("exchange life totals with <who>", lambda other: e.ExchangeLife(x.AllOf((ACTOR, other))))
verb("exchange <whose> life total with ~ 's toughness", lambda who: e.ExchangeLife(who, THIS))

rule("modifier", "with no abilities", Modifier(words="without-abilities"))
rule(
    "change",
    "lose <keyword_name> and can't have or gain <keyword_name>",
    lambda name, again: change(loses=(name,), for_good=True) if name == again else None,
)
rule("change", "(loses|lose) all creature types", change(loses_creature_types=True))
rule("change", "are the chosen color in addition to their other colors", change(takes_chosen="colour too"))
rule(
    "changes",
    "<changes> , and it loses all other abilities , card types , and creature types",
    lambda affect: (
        (whole := merged(affect, change(loses="all abilities")))
        and replace(whole, types=whole.types + whole.adds_types, adds_types=())
    ),
)
rule(
    "bare_identity",
    "<bare_identity> with base power and toughness <size> , <grant> , and <grant>",
    lambda affect, size, first, second: merged(affect, change(base=size, gains=first + second)),
)
several(
    "static",
    "all cards that aren't on the battlefield , spells , and permanents <change>",
    lambda affect: _everywhere(Each(OBJECT), affect),
)
several(
    "static",
    "creatures you control <change> . the same is true for creature spells you control and creature cards you own "
    "that aren't on the battlefield",
    lambda affect: _everywhere(_YOUR_CREATURES, affect),
)
rule("sentences", "<sentence> . the same is true for <keyword_name_list> .", _for_each_keyword)
