"""Triggers and replacement effects."""

from typing import assert_never

from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.english.phrases import amount, is_plural, many, noun, one, selector
from simulator.language.english.words import THIS, possessive, verb, with_article
from simulator.language.expressions import Pattern, Ref
from simulator.language.vocabulary import Step

_STEPS = {
    Step.UPKEEP: "upkeep",
    Step.MAIN1: "first main phase",
    Step.MAIN2: "second main phase",
    Step.COMBAT: "combat",
    Step.COMBAT_END: "end of combat step",
}


def trigger(when: t.Trigger, *, only_next: bool = False) -> str:
    if isinstance(when, t.Beginning):
        whose = possessive(selector(when.of)) if when.of else "the" if only_next else "each"
        step = _STEPS.get(when.beginning, f"{when.beginning} step")
        return f"at the beginning of {whose} {'next ' * only_next}{step}"
    happens_once = when in (t.Enters(Ref.THIS), t.Dies(Ref.THIS), t.Leaves(Ref.THIS))
    return f"{'the next time' if only_next else 'when' if happens_once else 'whenever'} {_event(when)}"


def _event(when: t.Trigger) -> str:
    match when:
        case t.Enters(which):
            return _does(which, "enters")
        case t.Dies(which):
            return _does(which, "dies")
        case t.Leaves(which):
            return _does(which, "leaves the battlefield")
        case t.Attacks(which):
            return _does(which, "attacks")
        case t.Blocks(which):
            return _does(which, "blocks")
        case t.BecomesBlocked(which):
            return _does(which, "becomes blocked")
        case t.BecomesTapped(which):
            return _does(which, "becomes tapped")
        case t.BecomesTarget(which, by):
            return _does(which, "becomes the target of a spell or ability") + (f" {one(by)} controls" if by else "")
        case t.DealsDamage(which, to, combat):
            return _does(which, f"deals {'combat ' * combat}damage") + (f" to {one(to)}" if to else "")
        case t.Casts(which, by):
            return f"{_does(by, 'casts') if by else 'a player casts'} {one(which)}"
        case t.GainsLife(who):
            return _does(who, "gains life")
        case t.Beginning():
            return trigger(when)
    assert_never(when)


def _does(subject: Pattern, does: str) -> str:
    return f"{one(subject)} {verb(does, bare=subject is Ref.YOU)}"


def replacement(effect: r.Replacement, when: str = "") -> str:
    match effect:
        case r.Prevent(limit):
            return f"prevent {_damage(effect, 'all' if limit == 'all' else f'the next {amount(limit)}', when)}"
        case r.Redirect(limit, onto):
            damage = _damage(effect, "all" if limit == "all" else f"the next {amount(limit)}", when)
            return f"{damage} is dealt to {selector(onto)} instead"
        case r.MultiplyDamage(factor):
            return f"{_damage(effect, 'all', when)} is {'doubled' if factor == 2 else f'multiplied by {factor}'}"
        case r.EntersTapped(which):
            return f"{selector(which, '')} {verb('enters tapped', bare=is_plural(which))}"
        case r.EntersWithCounters(kind, count):
            return f"{THIS} enters with {many(count, f'{kind} counter')} on it"
        case r.EntersAsCopy(original):
            return f"you may have {THIS} enter as a copy of {with_article(noun(original))}"
        case r.ExileInstead(which):
            return f"if {one(which)} would die{when}, exile it instead"
    assert_never(effect)


def _damage(effect: r.DamageReplacement, how_much: str, when: str) -> str:
    dealt = f"{one(effect.by)} would deal" if effect.by else "would be dealt"
    to = f" to {one(effect.to)}" if effect.to else ""
    return f"{how_much} {'combat ' * effect.combat}damage that {dealt}{to}{when}"
