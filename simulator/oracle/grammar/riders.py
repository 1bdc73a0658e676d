"""Sentences that change the one before."""

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language.expressions import Filter
from simulator.language.vocabulary import Duration, Keyword, Zone
from simulator.oracle.grammar.base import YOU, rule
from simulator.oracle.sketch import THAT_MANY, Rider, WhereX

rule("did", "(you do|they do|the player does|that player does|a player does|you pay)", "if so")
rule("did", "(you don't|they don't|the player doesn't|that player doesn't)", "if not")
rule("rider", "if (you can't|they can't|the player can't) , <defined>", lambda do: Rider("if not", do, "can't"))
rule("rider", "if <did> , <defined>", Rider)
rule("rider", "when you do , <defined>", lambda do: Rider("reflex", do))
rule("rider", "otherwise , <defined>", lambda do: Rider("otherwise", do))
rule("rider", "if you {win|lose} the flip , <defined>", Rider)
rule("rider", "if <condition> , instead <defined>", lambda test, do: Rider("instead", do, test))
rule("rider", "if <condition> , <defined> instead", lambda test, do: Rider("instead", do, test))
rule(
    "rider",
    "if <condition> , <statement> instead , where x is <amount>",
    lambda test, do, value: Rider("instead", (WhereX(do, value),), test),
)
rule("rider", "if <condition> , ~ deals double that damage instead", lambda test: Rider("double", value=test))
rule(
    "rider",
    "if x is <limit> , ~ deals <n> damage divided as you choose among them instead",
    lambda limits, total: Rider("more to divide", value=(c.Compare(n.Variable.X, limits), total)),
)
rule("rider", "<clauses> instead if <condition>", lambda do, test: Rider("instead", do, test))
rule(
    "rider",
    "if <condition> , create <n> of those tokens instead",
    lambda test, count: Rider("more tokens", value=(test, count)),
)
rule(
    "rider",
    "(it|they|that creature|those creatures|a creature destroyed this way|creatures destroyed this way) can't be "
    "regenerated",
    Rider("no regeneration"),
)
rule("rider", "(it's|they're) still (a|) (land|lands|artifact|enchantment|planeswalker)", Rider("still"))
rule(
    "rider",
    "(you|they|that player|each of those players) may choose (new targets|a new target) "
    "for (the copy|the copies|that copy|their copy)",
    Rider("new targets"),
)
rule("rider", "spend this mana only <uses>", lambda filters: Rider("only for", value=filters))
rule(
    "rider",
    "spend this mana only <uses> , and that spell can't be countered",
    lambda filters: Rider("only for uncounterable", value=filters),
)
rule(
    "perk_for",
    "if (that|this) mana is spent on a <thing> ,",
    lambda which: which if which.is_.mentions("spell") else None,
)
rule(
    "rider",
    "<perk_for> that spell can't be countered",
    lambda which: Rider("perk", value=e.Perk(which, uncounterable=True)),
)
rule(
    "rider",
    "<perk_for> (it|that creature) gains haste {until end of turn|}",
    lambda which, until: Rider(
        "perk", value=e.Perk(which, gains=(Keyword.HASTE,), until=Duration.END_OF_TURN if until else Duration.FOREVER)
    ),
)
rule(
    "rider",
    "this mana can't be spent to cast a nonartifact spell",
    Rider("only for", value=(Filter.parse("artifact spell"), Filter.parse("anything"))),
)
rule(
    "rider",
    "until end of {turn|combat} , you don't lose this mana as steps (and phases|) end",
    lambda span: Rider("kept", value=Duration(f"end of {span}")),
)
rule("rider", "if you search your library this way , shuffle", Rider("append", (e.Shuffle(YOU, if_searched=True),)))
rule(
    "rider",
    "if that spell is countered this way , <countered_to> instead of (putting it|) into (its owner 's|that "
    "player 's) graveyard",
    lambda zone: Rider("countered to", value=zone),
)
rule(
    "rider",
    "if (that spell|a spell cast this way) would be put into (your|a) graveyard , exile it instead",
    Rider("then exile"),
)
rule(
    "rider",
    "(it has|they have|the token has|those tokens have|the tokens have) <granted>",
    lambda abilities: Rider("token has", value=abilities),
)
rule(
    "rider", "(the token enters|that token enters|the tokens enter|it enters) tapped and attacking", Rider("attacking")
)
rule("countered_to", "exile it", Zone.EXILE)
rule("countered_to", "put it into its owner 's hand", Zone.HAND)
rule("countered_to", "put it on top of its owner 's library", Zone.LIBRARY)
rule("rider", "you may cast (the copy|the copies) [<free>]", lambda free: Rider("cast copies", value=free))
rule("rider", "if you can't sacrifice a <thing> , <defined>", lambda _, do: Rider("unable", do, e.Sacrifice))
rule(
    "rider",
    "you gain life equal to the damage prevented this way",
    Rider("gain for prevented", value=(e.GainLife(THAT_MANY),)),
)
