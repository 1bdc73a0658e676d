"""Moving objects from zone to zone, and letting cards be played."""

from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.costs import FREE
from simulator.language.expressions import Each, Filter, OwnerOf, Some
from simulator.language.laws import MayPlay
from simulator.language.replacements import EntersWithCounters
from simulator.language.vocabulary import Duration, Zone
from simulator.oracle.grammar.base import THIS, YOU, among, cards, rule, same, verb
from simulator.oracle.grammar.verbs import each_part
from simulator.oracle.sketch import ACTOR, IT, THEY, pronoun

_WHAT: Any = x.Fixed(())
_YOUR_ADVENTURE = replace(Filter.parse("Adventure"), owner=YOU)


def _sacrifice(which: Any) -> Any:
    fitting = x.filter_of(which)
    if isinstance(which, Some | Each) and fitting and not fitting.controller:
        fitting = replace(fitting, controller=ACTOR)
        which = replace(which, some=fitting) if isinstance(which, Some) else Each(fitting)
    return e.Sacrifice(which, ACTOR)


def _exile(which: Any) -> Any:
    """A choice and a whole zone go together."""
    match which:
        case x.AllOf((Some() as some, Each() as rest)):
            return e.Pick(some), e.Exile(x.AllOf((x.Ref.CHOSEN, rest)))
    return each_part(which, e.Exile)


def _move(which: Any, to: e.Return) -> Any:
    return each_part(which, lambda part: replace(to, return_=part))


def _manner(to: e.Return, fields: tuple[tuple[str, Any], ...]) -> e.Return | None:
    return replace(to, **dict(fields)) if to.to is Zone.BATTLEFIELD else None


def _shuffled_in(which: Any, whose: Any) -> Any:
    moves = each_part(which, lambda part: e.Return(part, Zone.LIBRARY))
    return moves and (*moves, e.Shuffle(whose))


def _shuffled_home(which: Any) -> Any:
    is_one = not isinstance(which, Each | x.AllOf) and getattr(which, "count", x.ONE) == x.ONE
    return _shuffled_in(which, OwnerOf(IT if which is THIS or is_one else THEY))


def _in_order(place: int, order: str) -> e.Return:
    is_random = order == "random"
    return e.Return(_WHAT, Zone.LIBRARY, place=place, random_order=is_random, ordered_by=None if is_random else ACTOR)


def _counters(counters: tuple[tuple[Any, str], ...]) -> tuple[EntersWithCounters, ...]:
    return tuple(EntersWithCounters(kind, count) for count, kind in counters)


def _all_but_the_bottom(kept: int, face_down: str) -> e.ForEach:
    count = n.Sum((n.Count(cards(Zone.LIBRARY, x.Ref.THE_ONE)), -kept))
    return e.ForEach(ACTOR, (e.Exile(x.Top(count, x.Ref.THE_ONE), face_down=bool(face_down)),))


def _permit(play: str, which: Any, free: Any, until: Any = None, any_mana: bool = False) -> Any:
    """With no duration, the card is cast there and then (608.2g)."""
    just_one = isinstance(which, Some) and which.count.at_most == 1
    if isinstance(which, Some):
        if not (just_one or which.count.at_most is None):
            return None
        which = Each(which.some)
    if isinstance(which, Each) and which.each.is_.mentions("spell"):
        return None
    law = MayPlay(which, ACTOR, play == "cast", free, any_mana, once=just_one)
    return e.Decree(law, until)


def _spells_from(play: str, limits: Any, which: Filter, place: Any, free: Any, until: Any) -> Any:
    if "zone" in dict(place.fields):
        spells = replace(which, **dict(place.fields))
    else:
        spells = replace(which, that=(*which.that, *place.tests))
    just_one = limits is not None and limits.at_most == 1
    if limits is not None and not just_one and limits.at_most is not None:
        return None
    return e.Decree(MayPlay(Each(spells), ACTOR, play == "cast", free, once=just_one), until)


verb("destroy <what>", lambda which: each_part(which, e.Destroy))
verb("sacrifice <what>", lambda which: each_part(which, _sacrifice))
verb(
    "sacrifice a <thing> (of their choice|) <per>",
    lambda which, count: _sacrifice(Some(which, x.Range(count, count), ACTOR)),
)
verb("exile <what>", _exile)
verb("exile <what> until ~ leaves the battlefield", lambda which: e.Exile(which, until_this_leaves=True))
verb("exile <what> with <counter_list> on it", lambda which, counters: e.Exile(which, counters=_counters(counters)))
verb("exile all but the bottom <number> cards of (your|their) library {face down|}", _all_but_the_bottom)
verb("return <what> <destination>", _move)
verb("return <destination> <what>", lambda to, which: _move(which, to))
verb("put <placements>", same)
verb("put <destination> <what>", lambda to, which: _move(which, to))
verb("shuffle <what> into (your|their) library", lambda which: _shuffled_in(which, ACTOR))
verb("shuffle <what> into (its owner 's library|their owners 's libraries)", _shuffled_home)
verb("manifest <what>", lambda which: e.Return(which, Zone.BATTLEFIELD, ACTOR, face_down="manifested"))
verb("cloak <what>", lambda which: e.Return(which, Zone.BATTLEFIELD, ACTOR, face_down="cloaked"))
verb(
    "put <what> on (their|your) choice of the top or bottom of (their|your|its owner 's) library",
    lambda which: (
        e.OneOf(((e.Return(which, Zone.LIBRARY),), (e.Return(which, Zone.LIBRARY, place=-1),)), ACTOR)
        if which == IT
        else None
    ),
)

rule("placement", "<what> <destination>", _move)
rule("placement", "<how_many> <destination>", lambda limits, to: _move(Some(among(THEY), limits, ACTOR), to))
rule("placements", "<placement>", same)
rule("placements", "<placement> (and|, and|,) <placements>", lambda first, rest: first + rest)

rule("owners", "(your|their|its owner 's|their owner 's|their owners 's|that player 's|her owner 's|a)", "")
rule("destination", "(to|into) <owners> (hand|hands)", lambda _: e.Return(_WHAT, Zone.HAND))
rule("destination", "(to|into) <owners> (graveyard|graveyards)", lambda _: e.Return(_WHAT, Zone.GRAVEYARD))
rule(
    "destination",
    "(back|) on <end> [of <owners> (library|libraries)] <order>",
    lambda place, _, order: _in_order(place, order),
)
rule(
    "destination",
    "(back|) on <end> [of <owners> (library|libraries)]",
    lambda place, _: e.Return(_WHAT, Zone.LIBRARY, place=place),
)
rule("destination", "back in any order", _in_order(1, "any"))
rule(
    "destination",
    "into <owners> library <ordinal> from the top",
    lambda _, place: e.Return(_WHAT, Zone.LIBRARY, place=place),
)
rule("destination", "(to|onto) the battlefield", e.Return(_WHAT, Zone.BATTLEFIELD, ACTOR))
rule("destination", "<destination> (and|) <manner>", _manner)
rule("end", "top", 1)
rule("end", "the bottom", -1)
rule("order", "in (a|) {any|random} order", same)
rule("manner", "{tapped|attacking|transformed}", lambda how: ((how, True),))
rule("manner", "under your control", (("under", YOU),))
rule("manner", "under (its|their|her) (owner|owners) 's control", (("under", "owner"),))
rule("manner", "under (their|that player 's) control", (("under", pronoun("player")),))
rule("manner", "with <counter_list> on (it|them|each of them)", lambda counters: (("counters", _counters(counters)),))
rule("manner", "attached to <whom>", lambda host: (("attached_to", host),))

rule("free", "without paying (its mana cost|their mana costs)", FREE)
rule("permission", "{play|cast} <what> [<free>] [<window>]", _permit)
rule(
    "permission",
    "{play|cast} <what> <window> <free>",
    lambda play, which, until, free: _permit(play, which, free, until),
)
rule("permission", "{play|cast} [<how_many>] <spells> <source_of_spells> [<free>] [<window>]", _spells_from)
rule(
    "permission",
    "<permission> , and <any_mana>",
    lambda decree, of: replace(decree, this_turn=replace(decree.this_turn, any_mana=True, only_colours=of == "color")),
)
rule(
    "permission",
    "cast it from your graveyard as a adventure <window>",
    lambda until: e.Decree(MayPlay(Each(among(x.Ref.THAT_CARD, _YOUR_ADVENTURE)), ACTOR, True), until),
)
rule("any_mana", "mana of any type can be spent to cast (it|that spell|them|those spells)", "type")
rule(
    "any_mana",
    "you may spend mana as though it were mana of any {color|type} to cast (it|that spell|them|those spells)",
    same,
)
rule(
    "spells",
    "<thing>",
    lambda which: which if which.is_.mentions("spell", "Land") and not which.zone and not which.pool else None,
)
rule(
    "source_of_spells",
    "<modifier>",
    lambda place: (
        place
        if dict(place.fields).get("zone") in (Zone.HAND, Zone.GRAVEYARD)
        or any(isinstance(test, x.Among) for test in place.tests)
        else None
    ),
)
rule("window", "<duration>", same)
rule("window", "for as long as (it remains|they remain|that card remains) exiled", Duration.FOREVER)
verb(
    "put <what> into their library <ordinal> from the top or on the bottom",
    lambda which, place: (
        e.OneOf(tuple((e.Return(which, Zone.LIBRARY, place=each),) for each in (place, -1)), ACTOR)
        if which == IT
        else None
    ),
)
