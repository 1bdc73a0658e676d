"""Turns and steps, as conditions."""

from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import triggers as t
from simulator.language.conditions import Compare, negation
from simulator.language.expressions import Range
from simulator.language.vocabulary import Step
from simulator.oracle.grammar.base import OPPONENT, PLAYER, YOU, rule, same

COMBAT_STEPS = (Step.COMBAT, Step.ATTACKERS, Step.BLOCKERS, Step.FIRST_STRIKE, Step.DAMAGE, Step.COMBAT_END)
BEFORE_ATTACKS = (Step.UPKEEP, Step.DRAW, Step.MAIN1, Step.COMBAT)
NO_ATTACKS_YET = Compare(n.History(t.Beginning(Step.ATTACKERS)), Range(0, 0))  # 506.7d: in the first combat.
_BLOCKS_ARE_IN = Compare(n.History(t.Beginning(Step.BLOCKERS), n.Span.THIS_COMBAT))  # 506.7f: it may be skipped.
MAIN_PHASES = (Step.MAIN1, Step.MAIN2)


rule("test", "it's {day|night}", c.TimeOfDay)
rule("test", "it's neither day nor night", c.Not(c.AnyHolds((c.TimeOfDay("day"), c.TimeOfDay("night")))))
rule("test", "it's <time>", same)
rule("test", "(it's not|it isn't) <time>", negation)

rule("time", "<anyones> turn", c.During)
rule("time", "(each of your turns|your turns)", c.During(YOU))
rule("time", "turns other than yours", c.During(OPPONENT))
rule("time", "<anyones> <steps>", c.During)
rule("time", "(the|any|) <steps>", lambda steps: c.During(PLAYER, steps))
rule(
    "time",
    "<anyones> turn , before attackers are declared",
    lambda who: c.AllHold((c.During(who, BEFORE_ATTACKS), NO_ATTACKS_YET)),
)
rule("time", "combat on <anyones> turn", lambda who: c.During(who, COMBAT_STEPS))
rule(
    "time",
    "combat (before|before the) (blockers are declared|declare blockers step)",
    c.During(PLAYER, COMBAT_STEPS[:2]),
)
rule("time", "combat after blockers are declared", c.AllHold((c.During(PLAYER, COMBAT_STEPS), _BLOCKS_ARE_IN)))
rule("steps", "(upkeep|upkeep step)", (Step.UPKEEP,))
rule("steps", "main phase", MAIN_PHASES)
rule("steps", "combat", COMBAT_STEPS)
rule("steps", "declare attackers step", (Step.ATTACKERS,))
rule("steps", "declare blockers step", (Step.BLOCKERS,))
rule("steps", "end step", (Step.END,))
rule(
    "test",
    "it's your first , second , or third turn of the game",
    c.AllHold((c.During(YOU), Compare(n.History(t.Beginning(Step.UPKEEP, YOU), n.Span.THIS_GAME), Range(0, 3)))),
)
