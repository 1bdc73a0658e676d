"""Static abilities, and the laws that a resolution can also make for a while."""

from typing import Any

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import conditions as c
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import laws
from simulator.language import triggers as t
from simulator.language.costs import FREE, Cost
from simulator.language.expressions import Each, Filter, Ref, Some
from simulator.language.laws import Cant, CostChange, Deed, MayPlay
from simulator.language.mana import ManaCost
from simulator.language.vocabulary import Cause, Rule, Status, Step, Zone
from simulator.oracle.grammar.base import (
    OBJECT,
    OPPONENT,
    PLAYER,
    THIS,
    YOU,
    among,
    by_origin,
    having,
    listing,
    qualified,
    rule,
    same,
    several,
)
from simulator.oracle.grammar.costs import as_cost, together
from simulator.oracle.grammar.modifiers import modified
from simulator.oracle.sketch import IT, SUBJECT, Given, Of, WhereX, is_player

_SPELL = x.each("spell")
_TOP = x.Top(1)
_SORCERY_TIMING = c.AllHold(
    (c.During(Ref.THE_ONE, (Step.MAIN1, Step.MAIN2)), c.Exists(Filter.parse("spell|ability"), x.NONE))
)
"""307.5"""


def _affects(subject: Any, affect: e.Affect) -> Any:
    """What a spell or a card off the battlefield has is beyond the layers here."""
    which = x.filter_of(subject)
    if is_player(subject) or isinstance(subject, Some) or (which and which.zones != (Zone.BATTLEFIELD,)):
        return None
    return Of(subject, (affect,))


def _each_has_if(which: Filter, grants: tuple[tuple[Any, Filter], ...]) -> Any:
    if any(trait.that for _, trait in grants):
        return None
    made = (_affects(Each(qualified(which, str(trait.is_))), e.Affect(SUBJECT, gains=has)) for has, trait in grants)
    return parts if all(parts := tuple(made)) else None


def _storm(which: Filter) -> a.Triggered | None:
    """702.40a, as a trigger of what grants it."""
    copies = e.CopySpell(Ref.THAT_OBJECT, n.History(t.Casts(_SPELL), before=Ref.THAT_OBJECT), new_targets=True)
    return a.Triggered((copies,), t.Casts(Each(which), YOU)) if which.is_.mentions(Status.SPELL) else None


def _from_graveyard_or_exile(which: Filter, who: Any) -> Any:
    origins = c.AnyHolds(tuple(c.WasCast(Ref.CANDIDATE, zone) for zone in (Zone.GRAVEYARD, Zone.EXILE)))
    return Each(having(which, x.Where(origins))), who


def _everyone(who: Any) -> Any:
    return None if who == PLAYER else who


def _cost_change(spells: Any, by: Any, change: tuple[Any, bool], times: Any = None) -> Any:
    price, is_more = change
    if price.pay.mana.xs:
        if price != Cost.of(ManaCost(xs=1)) or times:
            return None
        price, times = Cost.of(ManaCost(1)), n.Variable.X
    law = CostChange(spells, _everyone(by), times=times or 1)
    return replace(law, more=price) if is_more else replace(law, less=price.pay.mana)


def _first_each_turn(which: Filter, change: tuple[Any, bool]) -> Any:
    none_yet = c.Compare(n.History(t.Casts(Each(which), YOU)), x.NONE)
    return _cost_change(Each(which), YOU, change, n.Provided(none_yet))


def _defines(power: Any, toughness: Any) -> a.Defines:
    """The printed half is filled in when the face is put together."""
    return a.Defines(n.Size(power, toughness))


def _plays_from_top(verb: str, which: Filter) -> MayPlay:
    return MayPlay(Each(among(_TOP, which)), only_spells=verb == "cast")


def _alternative(cost: Cost, test: Any = None) -> a.CastWith:
    return a.CastWith("alternative", cost, if_=test)


def _spell_filter(which: Filter, modifier: Any) -> Filter | None:
    found = modified(which, modifier) if modifier else which
    return found and by_origin(found)


def _one_cost_or_another(first: tuple[Any, ...], second: tuple[Any, ...]) -> a.AdditionalCost | None:
    """Where neither is mana, the choice is one of the steps of a single cost."""
    one, other = as_cost(first), as_cost(second)
    return a.AdditionalCost(one, other) if one and other and (one.pay.mana.value or other.pay.mana.value) else None


rule("static", "<np> <changes>", lambda subject, affect: (made := _affects(subject, affect)) and (made,))
rule("grant_if", "<grant> if it's <adjective>", lambda *pair: pair)
listing("grants_if", "grant_if")
rule("static", "each <thing> has <grants_if>", _each_has_if)
rule("static", "<law>", same)
rule(
    "static",
    "<shield>",
    lambda made: None if any(isinstance(each, e.Decree | e.ChooseSource) for each in made) else made,
)
several(
    "static", "you control <what>", lambda which: e.Affect(which, controlled_by=YOU) if which is Ref.ENCHANTED else None
)
several(
    "static",
    "<np> {can't attack|can't block|can't attack or block} unless <condition>",
    lambda subject, cant, test: (
        Given(
            c.negation(test),
            (
                Of(
                    subject,
                    (
                        e.Affect(
                            SUBJECT,
                            rules=tuple(
                                each for each in (Rule.CANT_ATTACK, Rule.CANT_BLOCK) if each.split()[-1] in cant
                            ),
                        ),
                    ),
                ),
            ),
            False,
        )
        if not isinstance(subject, Each)
        else None
    ),
)
several(
    "static",
    "<np> {can't attack|can't block|can't be blocked} if <condition>",
    lambda subject, cant, test: (
        Given(test, (Of(subject, (e.Affect(SUBJECT, rules=(Rule(cant),)),)),), False)
        if not isinstance(subject, Each)
        else None
    ),
)
several(
    "static",
    "<np> doesn't untap during (your|its controller 's) untap step if <condition>",
    lambda subject, test: (
        Given(test, (Of(subject, (e.Affect(SUBJECT, rules=(Rule.DOESNT_UNTAP,)),)),), False)
        if not isinstance(subject, Each)
        else None
    ),
)
several("static", "all creatures able to block <what> do so", lambda which: e.Affect(which, rules=(Rule.LURES,)))
several("static", "you may choose not to untap ~ during your untap step", e.Affect(THIS, rules=(Rule.MAY_STAY_TAPPED,)))
several(
    "static",
    "you may have ~ assign its combat damage as though it weren't blocked",
    e.Affect(THIS, rules=(Rule.MAY_IGNORE_BLOCKERS,)),
)
several(
    "static",
    "you may activate loyalty abilities of ~ on any player 's turn any time you could cast a instant",
    e.Affect(THIS, rules=(Rule.LOYALTY_AT_ANY_TIME,)),
)
several(
    "static",
    "<one_thing> 's activated abilities can't be activated",
    lambda which: e.Affect(which, rules=(Rule.CANT_ACTIVATE,)),
)
several(
    "static",
    "<its> power and toughness are each equal to <amount>",
    lambda which, value: _defines(value, value) if which is THIS else None,
)
several(
    "static", "<its> power is equal to <amount>", lambda which, value: _defines(value, None) if which is THIS else None
)
several(
    "static",
    "<its> toughness is equal to <amount>",
    lambda which, value: _defines(None, value) if which is THIS else None,
)
several(
    "static",
    "~ 's power is equal to <amount> and its toughness is equal to that number plus <number>",
    lambda value, more: _defines(value, n.Sum((value, more))),
)
several("static", "untap <what> during each other player 's untap step", laws.UntapsAlso)
several("static", "a deck can have any number of cards named <name>", lambda _: a.Aside("any number of copies"))
several("static", "~ can be your commander", a.Aside("can be your commander"))
several(
    "static",
    "if ~ is in your opening hand , you may begin the game with it on the battlefield",
    a.Aside("begins on the battlefield"),
)

rule("qualified_static", "<static>", same)
several("qualified_static", "as long as <condition> , <statics>", Given)
several("qualified_static", "during <time> , <statics>", Given)
several("qualified_static", "<static> as long as <condition>", lambda made, test: Given(test, made, False))
several("qualified_static", "<static> during <time>", lambda made, test: Given(test, made, False))
several(
    "qualified_static",
    "<static> unless <condition>",
    lambda made, test: Given(c.negation(test), made, False) if isinstance(made[0], Of) and made[0].do[0].gets else None,
)
several("qualified_static", "<qualified_static> , where x is <amount>", WhereX)
rule("qualified_static", "<static> (and|, and) <static>", lambda first, second: first + second)
rule("statics", "<static>", same)
rule("statics", "<static> (and|, and) <static>", lambda first, second: first + second)
several("statics", "it's <identity>", lambda affect: Of(IT, (affect,)))

# What casting this card takes.
rule("cost_change", "<mana> {more|less} to (cast|activate)", lambda mana, how: (Cost.of(mana), how == "more"))
rule("cost_change", "a additional <life> to cast", lambda life: (Cost(also=(e.LoseLife(life),)), True))
several("casting", "~ costs <cost_change> [<per>]", lambda change, each: _cost_change(THIS, None, change, each))
several(
    "casting",
    "~ costs <cost_change> (if|as long as) <condition>",
    lambda change, test: (law := _cost_change(THIS, None, change)) and Given(test, (law,), False),
)
several(
    "casting",
    "(if|as long as) <condition> , ~ costs <cost_change>",
    lambda test, change: (law := _cost_change(THIS, None, change)) and Given(test, (law,)),
)
several("casting", "as a additional cost to cast ~ , <cost>", a.AdditionalCost)
several("casting", "as a additional cost to cast ~ , <do> or <do>", _one_cost_or_another)
several("casting", "you may <cost> rather than pay ~ 's mana cost [if <condition>]", _alternative)
several(
    "casting",
    "if <condition> , you may <cost> rather than pay ~ 's mana cost",
    lambda test, cost: _alternative(cost, test),
)
several(
    "casting", "if <condition> , you may cast ~ without paying its mana cost", lambda test: _alternative(FREE, test)
)
several(
    "casting",
    "you may cast ~ as though it had flash if you pay <mana> more to cast it",
    lambda mana: a.CastWith("flash", plus=Cost.of(mana), as_though_flash=True),
)
several(
    "casting",
    "you may cast ~ from your graveyard [(if|as long as) <condition>]",
    lambda test: a.CastWith("graveyard", from_=Zone.GRAVEYARD, if_=test),
)
several(
    "casting",
    "you may cast ~ from your graveyard by <paying> in addition to paying its other costs",
    lambda cost: a.CastWith("graveyard", plus=cost, from_=Zone.GRAVEYARD),
)
several("casting", "cast ~ only if <condition>", a.CastOnly)
several(
    "casting",
    "cast ~ only during <time> [and only if <condition>]",
    lambda time, test: a.CastOnly(c.AllHold((time, test)) if test else time),
)
several("casting", "~ can't be countered", Cant(Deed.COUNTER, what=THIS))
rule("static", "<casting>", same)
rule("paying", "paying <price>", same)
rule("paying", "discarding <count> (card|cards)", lambda count: Cost(also=(e.Discard(count),)))
rule("paying", "<paying> and <paying>", together)

# Laws.
rule("cast_spells", "<things>", lambda which: (Each(which), None) if which.is_.mentions(Status.SPELL) else None)
rule(
    "cast_spells",
    "(each|) <thing> <anyone> (cast|casts) [<modifier>]",
    lambda which, who, more: (found := _spell_filter(which, more)) and (Each(found), who),
)
rule(
    "cast_spells",
    "<thing> <anyone> cast <last_modifier>",
    lambda which, who, more: (found := _spell_filter(which, more)) and (Each(found), who),
)
several(
    "law",
    "<cast_spells> (cost|costs) <cost_change> [<per>]",
    lambda spells, change, each: _cost_change(spells[0], spells[1], change, each),
)
several("law", "the first <thing> you cast each turn costs <cost_change>", _first_each_turn)
several(
    "law",
    "{equip|cycling} (costs you pay|abilities you activate) cost <mana> less (to activate|)",
    lambda keyword, mana: CostChange(Each(OBJECT), YOU, less=mana, abilities=keyword),
)
several("law", "<things> can't be countered", lambda which: Cant(Deed.COUNTER, what=Each(which)))
several(
    "law",
    "<anyone> can't {gain life|lose the game|win the game|play lands}",
    lambda who, deed: Cant(Deed(deed), _everyone(who)),
)
several("law", "<anyone> can't search libraries", lambda who: Cant(Deed.SEARCH, _everyone(who)))
several("law", "<anyone> can't draw cards", lambda who: Cant(Deed.DRAW, _everyone(who)))
several(
    "law",
    "<anyone> can't cast <things>",
    lambda who, which: Cant(Deed.CAST, _everyone(who), None if Each(which) == _SPELL else Each(which)),
)
several(
    "law",
    "<anyone> can cast spells only any time they could cast a sorcery",
    lambda who: Cant(Deed.CAST, _everyone(who), if_=c.Not(_SORCERY_TIMING)),
)
several("law", "<things> can't be cast", lambda which: Cant(Deed.CAST, what=Each(which)))
several(
    "law",
    "<anyone> can't cast more than one <thing> each turn",
    lambda who, which: Cant(
        Deed.CAST, _everyone(who), Each(which), c.Compare(n.History(t.Casts(Each(which), Ref.THE_ONE)))
    ),
)
several(
    "law",
    "<anyone> can't draw more than one card each turn",
    lambda who: Cant(
        Deed.DRAW, _everyone(who), if_=c.Compare(n.History(t.Goes(x.each("card"), cause=Cause.DRAWN, by=Ref.THE_ONE)))
    ),
)
several(
    "law",
    "activated abilities of <things> can't be activated {unless they're mana abilities|}",
    lambda which, but: Cant(
        Deed.ACTIVATE_NONMANA if but else Deed.ACTIVATE,
        what=Each(which if which.is_.mentions(Status.OBJECT) else replace(which, zone=Zone.BATTLEFIELD)),
    ),
)
several(
    "law",
    "spells and abilities your opponents control can't cause their controller to search their library",
    Cant(Deed.SEARCH_THEIR_OWN, OPPONENT),
)
several(
    "law",
    "players can't pay life to cast spells or to activate abilities that aren't mana abilities",
    Cant(Deed.PAY_LIFE),
)
several(
    "law",
    "you can cast only one more spell",
    Cant(Deed.CAST, YOU, Each(having(_SPELL.each, x.OtherThan(Each(having(_SPELL.each, x.NextSpell(_SPELL.each))))))),
)
several("static", "<things> you cast have storm", _storm)
several(
    "law",
    "if a <thing> is tapped for two or more mana , it produces <kinds> instead of any other type and amount",
    lambda which, kinds: laws.Dampens(Each(which)) if kinds == "C" else None,
)
several(
    "law",
    "each spell a player casts costs <cost_change> for each other spell that player has cast this turn",
    lambda change: _cost_change(_SPELL, None, change, n.History(t.Casts(_SPELL, Ref.THE_ONE))),
)
rule("cast_spells", "<things> <anyone> cast from graveyards or from exile", _from_graveyard_or_exile)
several("law", "damage can't be prevented", Cant(Deed.PREVENT_DAMAGE))
several("law", "skip your draw step", Cant(Deed.HAVE_A_DRAW_STEP, YOU))
several("law", "players skip their untap steps", Cant(Deed.HAVE_AN_UNTAP_STEP))
several(
    "law",
    "you (have|gain) {hexproof|shroud}",
    lambda kind: Cant(Deed.TARGET, OPPONENT if kind == "hexproof" else None, YOU),
)
several("law", "you (have|gain) protection <quality>", lambda source: laws.Protects(YOU, source))
several("law", "<anyone> (have|has) no maximum hand size", lambda who: laws.HandSize("none", who))
several("law", "<whose> maximum hand size is <number>", lambda who, size: laws.HandSize(size, who))
several(
    "law",
    "<whose> maximum hand size is {increased|reduced} by <number>",
    lambda who, how, size: laws.HandSize(size if how == "increased" else -size, who, change=True),
)
several(
    "static",
    "<anyone> may play <count> additional (land|lands) (on|during) each of (your|their) turns",
    lambda who, count: laws.ExtraLands(count, who),
)
several("law", "you may cast <things> as though they had flash", lambda which: laws.AsThoughFlash(Each(which)))
several(
    "static",
    "you may spend mana as though it were mana of any color to cast <things>",
    lambda which: laws.AnyMana(Each(which), only_colours=True),
)
several("static", "you can spend mana of any type to cast <things>", lambda which: laws.AnyMana(Each(which)))
several("static", "play with the top card of your library revealed", laws.Shows("top card"))
several("static", "players play with the top card of their libraries revealed", laws.Shows("top card", PLAYER))
several("static", "you may look at the top card of your library any time", laws.Shows("top card", to_owner=True))
several("static", "<anyone> play with their hands revealed", lambda who: laws.Shows("hand", who))
several("static", "you may {play|cast} <things> from the top of your library", _plays_from_top)
several(
    "static",
    "you may play lands and cast <things> from the top of your library",
    lambda which: (_plays_from_top("play", Filter.parse("land")), _plays_from_top("cast", which)),
)
several(
    "static",
    "you may <permission>",
    lambda decree: replace(decree.this_turn, who=YOU) if decree.until is None and not decree.this_turn.once else None,
)
several(
    "static",
    "once during each of your turns , you may <permission>",
    lambda decree: (
        replace(decree.this_turn, who=YOU, if_=c.During(YOU))
        if decree.until is None and decree.this_turn.once
        else None
    ),
)
several("casting", "as a additional cost to cast ~ , you may <cost>", lambda cost: a.CastWith("extra", plus=cost))
several(
    "static",
    "while a opponent is choosing targets as part of casting a spell they control or activating a ability "
    "they control , that player must choose at least one <kind> on the battlefield if able",
    lambda noun: laws.MustTarget(Each(noun.which), OPPONENT),
)
several(
    "static",
    "you may activate (its|her) loyalty abilities any time you could cast a instant",
    e.Affect(THIS, rules=(Rule.LOYALTY_AT_ANY_TIME,)),
)
several("static", "~ can be attached only to a <thing>", a.Enchant)
