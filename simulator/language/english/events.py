"""Triggers and replacement effects."""

from typing import assert_never

from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.conditions import Condition
from simulator.language.effects import Affect, Program
from simulator.language.english.phrases import amount, bounds, condition, counter, is_plural, many, noun, one, selector
from simulator.language.english.words import THIS, listed, number, possessive, verb, with_article
from simulator.language.expressions import Pattern, Ref
from simulator.language.vocabulary import Cause, Step, Zone

_DEEDS = {
    Cause.DISCARDED: "discards",
    Cause.DRAWN: "draws",
    Cause.MILLED: "mills",
    Cause.PLAYED: "plays",
    Cause.SACRIFICED: "sacrifices",
    Cause.CREATED: "creates",
}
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
    return f"{'the next time' if only_next else 'when' if happens_once else 'whenever'} {happening(when)}"


def happening(when: t.Trigger) -> str:
    match when:
        case t.Enters(which):
            return _does(which, "enters")
        case t.Dies(which):
            return _does(which, "dies")
        case t.Leaves(which):
            return _does(which, "leaves the battlefield")
        case t.Goes(which, _, _, cause, by) if cause in _DEEDS:
            return f"{_does(by, _DEEDS[cause]) if by else f'a player {_DEEDS[cause]}'} {one(which)}"
        case t.Goes(which, to, origin):
            return _does(which, f"is put{_into(to)}{f' from the {origin}' if origin else ''}")
        case t.Attacks(which, whom, alone):
            return _does(which, "attacks") + (f" {one(whom)}" if whom else "") + " alone" * alone
        case t.Blocks(which, whom):
            return _does(which, "blocks") + (f" {one(whom)}" if whom else "")
        case t.BecomesBlocked(which, by):
            return _does(which, "becomes blocked") + (f" by {one(by)}" if by else "")
        case t.Unblocked(which):
            return _does(which, "attacks and isn't blocked")
        case t.BecomesTapped(which):
            return _does(which, "becomes tapped")
        case t.BecomesUntapped(which):
            return _does(which, "becomes untapped")
        case t.TappedForMana(which):
            return _does(which, "is tapped for mana")
        case t.BecomesTarget(which, by, of):
            return _does(which, f"becomes the target of {one(of) if of else 'a spell or ability'}") + (
                f" {one(by)} controls" if by else ""
            )
        case t.DealsDamage(which, to, combat, noncombat):
            return _does(which, f"deals {_kind(combat, noncombat)}") + (f" to {one(to)}" if to else "")
        case t.IsDealtDamage(which, combat, noncombat):
            return _does(which, f"is dealt {_kind(combat, noncombat)}")
        case t.Casts(which, by):
            return f"{_does(by, 'casts') if by else 'a player casts'} {one(which)}"
        case t.Activates(which, by, loyalty):
            doer = _does(by, "activates") if by else "a player activates"
            return f"{doer} {'a loyalty' if loyalty else 'an'} ability of {one(which)}"
        case t.GainsLife(who):
            return _does(who, "gains life")
        case t.LosesLife(who):
            return _does(who, "loses life")
        case t.GetsCounters(which, kind, reaching):
            return _does(
                which, f"gets {counter(kind)} {reaching}" if reaching else f"gets one or more {counter(kind)}s"
            )
        case t.LosesCounters(which, kind, last):
            return _does(which, f"loses its last {counter(kind)}" if last else f"loses one or more {counter(kind)}s")
        case t.Performs("do so"):
            return "you do"
        case t.Performs(deed, Ref.YOU, Ref.THIS) if deed.startswith("unlock "):
            return f"you {deed}"
        case t.Performs(deed, by, of):
            return f"{_does(by, 'does') if by else 'a player does'} “{deed}”" + (f" with {one(of)}" if of else "")
        case t.Beginning(step, of):
            return f"{possessive(one(of)) if of else 'any'} {_STEPS.get(step, f'{step} step')} begins"
        case t.State(test):
            return condition(test)
        case t.AnyOf(parts):
            return " or ".join(map(happening, parts))
        case t.Together(inner, least):
            return f"{happening(inner)}, once for {number(least)} or more at a time"
        case t.Nth(nth, inner):
            return f"{happening(inner)} for time number {bounds(nth).removeprefix('exactly ')} in a turn"
        case t.While(inner, test):
            return f"{happening(inner)} while {condition(test)}"
    assert_never(when)


def _kind(combat: bool, noncombat: bool) -> str:
    return f"{'combat ' * combat}{'noncombat ' * noncombat}damage"


def _into(zone: Zone | None) -> str:
    return {None: " anywhere", Zone.BATTLEFIELD: " onto the battlefield", Zone.EXILE: " into exile"}.get(
        zone, f" into a {zone}"
    )


def _clause(do: Program) -> str:
    from simulator.language.english.instructions import clause  # A replacement may have instructions, and they one.

    return clause(do)


def _does(subject: Pattern, does: str) -> str:
    return f"{one(subject)} {verb(does, bare=subject is Ref.YOU)}"


def replacement(effect: r.Replacement, when: str = "") -> str:
    match effect:
        case r.Prevent(replaces=True, then=then):
            return f"instead of {_damage(effect, 'any', when)}, {_clause(then)}"
        case r.Prevent("all", False, True, then) if effect.by:
            would = f"{one(effect.by)} would deal {_kind(effect.combat, effect.noncombat)}"
            would += f" to {one(effect.to)}" if effect.to else ""
            return f"the next time {would}{when}, prevent that damage" + (f", and then {_clause(then)}" if then else "")
        case r.Prevent(limit, each_time, once, then):
            how_much = (
                "all" if limit == "all" else f"{amount(limit)} of any" if each_time else f"the next {amount(limit)}"
            )
            return f"{'once, ' * once}prevent {_damage(effect, how_much, when)}" + (
                f", and then {_clause(then)}" if then else ""
            )
        case r.Redirect(limit, onto):
            damage = _damage(effect, "all" if limit == "all" else f"the next {amount(limit)}", when)
            return f"{damage} is dealt to {selector(onto)} instead"
        case r.MultiplyDamage(factor, plus):
            return f"{_damage(effect, 'all', when)} is {_changed(factor, plus)}"
        case r.EntersTapped(which):
            return f"{selector(which, '')} {verb('enters tapped', bare=is_plural(which))}{when}"
        case r.EntersWithCounters(kind, count, which):
            return f"{selector(which)} enters with {many(count, f'{kind} counter')} on it{when}" + _except(
                effect.and_is
            ).replace(", except", ", and")
        case r.EntersAsCopy(original, exceptions):
            text = f"you may have {THIS} enter{' tapped' * effect.tapped} as a copy of {with_article(noun(original))}"
            text = ", and ".join((text + _except(exceptions), *map(replacement, effect.counters)))
            return text + (f"; {_clause(effect.then)}" if effect.then else "")
        case r.AsEnters(do):
            return f"as {THIS} enters, {_clause(do)}"
        case r.ExileInstead(which):
            return f"if {one(which)} would die{when}, exile it instead"
        case r.GoesInstead(which, instead, to, origin, cause, shuffled, test, by):
            would = f"be {cause}" if cause else f"be put{_into(to)}{f' from the {origin}' if origin else ''}"
            would += f" by something {one(by)} controls" if by else ""
            rather = "reveal it and " if effect.revealed else ""
            rather += f"{'shuffle' if shuffled else 'put'} it{_into(instead)} instead"
            rather += f" and {_clause(effect.then)}" if effect.then else ""
            return f"if {one(which)} would {would}{when}{_while(test)}, {rather}"
        case r.More(what, who, factor, plus, kind, _, test):
            things = {"counters": f"{counter(kind)}s", "life": "life gains"}.get(what, what)
            things += f" from {one(effect.by)}" if effect.by else ""
            changed = "halved, rounded down" if effect.halved else _changed(factor, plus)
            return f"{things} for {selector(who)} are {changed}{when}{_while(test)}"
        case r.InsteadOfDrawing(do, optional, test):
            would = f"if {one(effect.for_)} would draw a card{when}{_while(test)}"
            return f"{would}, {'you may ' * optional}instead {_clause(do)}"
    assert_never(effect)


def _changed(factor: int, plus: int) -> str:
    multiplied = {2: "doubled", 0: "cancelled", -1: "turned into losses"}.get(factor, f"multiplied by {factor}")
    return listed([multiplied] * (factor != 1) + [f"{'in' if plus > 0 else 'de'}creased by {abs(plus)}"] * bool(plus))


def _while(test: Condition | None) -> str:
    return f" while {condition(test)}" if test else ""


def _except(exceptions: Affect | None) -> str:
    from simulator.language.english.continuous import except_for

    return except_for(exceptions)


def _damage(effect: r.DamageReplacement, how_much: str, when: str) -> str:
    dealt = f"{one(effect.by)} would deal" if effect.by else "would be dealt"
    to = f" to {one(effect.to)}" if effect.to else ""
    return f"{how_much} {_kind(effect.combat, effect.noncombat)} that {dealt}{to}{when}"
