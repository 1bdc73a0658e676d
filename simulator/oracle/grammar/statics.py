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
from simulator.language.expressions import Each, Filter, Ref, Some
from simulator.language.laws import MayPlay
from simulator.language.vocabulary import Rule, Status, Zone
from simulator.oracle.grammar.base import (
    OPPONENT,
    PLAYER,
    SPELL,
    THIS,
    YOU,
    among,
    listing,
    qualified,
    rule,
    same,
    several,
)
from simulator.oracle.sketch import IT, SUBJECT, Given, Of, WhereX, is_player

_TOP = x.Top(1)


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
    copies = e.CopySpell(Ref.THAT_OBJECT, n.History(t.Casts(SPELL), before=Ref.THAT_OBJECT), new_targets=True)
    return a.Triggered((copies,), t.Casts(Each(which), YOU)) if which.is_.mentions(Status.SPELL) else None


def _defines(power: Any, toughness: Any) -> a.Defines:
    """The printed half is filled in when the face is put together."""
    return a.Defines(n.Size(power, toughness))


def _plays_from_top(verb: str, which: Filter) -> MayPlay:
    return MayPlay(Each(among(_TOP, which)), only_spells=verb == "cast")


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
several("static", "<things> you cast have storm", _storm)
several(
    "law",
    "if a <thing> is tapped for two or more mana , it produces <kinds> instead of any other type and amount",
    lambda which, kinds: laws.Dampens(Each(which)) if kinds == "C" else None,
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
