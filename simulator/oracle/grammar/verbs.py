"""What a player can be told to do, apart from moving objects, making tokens and adding mana."""

from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.conditions import Compare
from simulator.language.expressions import Each, Filter, Range, Ref, Some, Target
from simulator.language.vocabulary import Status, Word, Zone
from simulator.oracle.grammar.base import THIS, YOU, among, cards, having, listing, rule, same, terminal, verb
from simulator.oracle.grammar.nouns import either
from simulator.oracle.shapes import AN_OPPONENT
from simulator.oracle.sketch import ACTOR, IT, THEY, is_player, said_first


def per(count: Any, each: Any) -> Any:
    return count if each is None else n.times(count, each)


def each_part(which: Any, make: Any) -> Any:
    """`a creature and a land` is two choices, so it takes two instructions."""
    parts = (
        which.selectors
        if isinstance(which, x.AllOf) and any(isinstance(p, Some) for p in which.selectors)
        else (which,)
    )
    made = tuple(map(make, parts))
    if not all(made):
        return None
    return made[0], *(_along_with(before, step) for before, step in pairwise(made))


def _along_with(before: Any, step: Any) -> Any:
    """They are still one action (608.2f). Cards go to a library in the order in which they are chosen."""
    if type(step) is type(before) and isinstance(step, e.Moving) and getattr(step, "to", None) is not Zone.LIBRARY:
        return replace(step, at_once=True)
    return step


def _discard(which: Any) -> Any:
    fitting = x.filter_of(which)
    if fitting is None or fitting.zone or fitting.pool:
        return e.DiscardCards(which)
    fitting = replace(fitting, zone=Zone.HAND, owner=ACTOR)
    if not fitting.is_.mentions(Status.CARD):
        return None
    if isinstance(which, Each):
        return e.DiscardCards(Each(fitting))
    is_plain = (
        fitting == cards(Zone.HAND, ACTOR) and not which.at_random and which.count.at_least == which.count.at_most
    )
    return e.Discard(which.count.at_least, ACTOR) if is_plain else e.DiscardCards(replace(which, some=fitting))


def _find(
    zones: tuple[Zone, ...], whose: Any, wanted: tuple[tuple[Range | None, Filter], ...], all_zones: bool = False
) -> Any:
    """No range means all that fit."""
    of = None if whose is YOU else whose
    if any(which.zone for _, which in wanted):
        return None
    return tuple(
        e.Find(which, limits or Range(), ACTOR, of, zones, more=nth > 0, every=limits is None, all_zones=all_zones)
        for nth, (limits, which) in enumerate(wanted)
    )


def _put_counters(counters: tuple[tuple[Any, str], ...], on: Any, each: Any = None) -> Any:
    first, *rest = counters
    again = THEY if isinstance(on, Each) or (isinstance(on, Target | Some) and on.count.at_most != 1) else IT
    return (
        e.PutCounters(first[1], on, per(first[0], each), by=ACTOR),
        *(e.PutCounters(kind, again, per(count, each), by=ACTOR, at_once=True) for count, kind in rest),
    )


def _remove(count: Any, kind: str, holder: Any) -> Any:
    if isinstance(holder, Some) and count != "all":
        enough = x.Where(Compare(n.CountersOn(Ref.CANDIDATE, kind), Range(count)))
        holder = replace(holder, some=having(holder.some, enough))
    return e.RemoveCounters(kind, holder, count)


def _energy(token: Any, _: int) -> int | None:
    count = token.text.count("{E}")
    return count if count and token.text == "{E}" * count else None


def _support(place: int, count: Any) -> Any:
    """701.41a"""
    return e.PutCounters("+1/+1", Target(Filter.parse("another creature"), Range(0, count), order=place))


rule("cards", "<count> (additional|more|) (card|cards) [<per>]", per)
rule("cards", "(a number of|) cards equal to <amount>", same)
rule(
    "cards",
    "<n> cards {plus|minus} <number>",
    lambda count, sign, more: n.Sum((count, more if sign == "plus" else -more)),
)
rule("life", "<n> life [<per>]", per)
rule("life", "(a amount of|) life equal to <amount>", same)
rule("life", "half <halved> , rounded {up|down}", lambda value, how: n.Fraction(value, round_up=how == "up"))

verb("draw <cards>", lambda count: e.Draw(count, ACTOR))
verb("mill <cards>", lambda count: e.Mill(count, ACTOR))
verb(
    "mill half <halved> , rounded {up|down}", lambda value, how: e.Mill(n.Fraction(value, round_up=how == "up"), ACTOR)
)
verb("discard <what>", lambda which: each_part(which, _discard))
verb("discard <count> (card|cards) <per>", lambda count, each: e.Discard(per(count, each), ACTOR))
verb("discard (a number of|) cards equal to <amount>", lambda count: e.Discard(count, ACTOR))
verb("gain <life>", lambda count: e.GainLife(count, ACTOR))
verb("lose <life>", lambda count: e.LoseLife(count, ACTOR))
verb("scry <n>", lambda count: e.Scry(count, ACTOR))
rule("do", "surveil <n>", lambda count: (e.Surveil(count),))
verb("win the game", e.WinGame(ACTOR))
verb("lose the game", e.LoseGame(ACTOR))
verb("take <count> extra (turn|turns) after this one", lambda count: e.ExtraTurn(count, ACTOR))
verb("skip (your|their) next turn", e.SkipTurn(ACTOR))
verb(
    "get <count> {poison|experience} (counter|counters) [<per>]",
    lambda count, kind, each: e.PutCounters(kind, ACTOR, per(count, each)),
)
verb("get <energy> [<per>]", lambda count, each: e.PutCounters("energy", ACTOR, per(count, each)))
verb("get <n> <energy>", lambda count, one: e.PutCounters("energy", ACTOR, count) if one == 1 else None)
verb("get a emblem with <granted>", lambda abilities: e.Emblem(abilities, ACTOR))
verb("become the monarch", e.Act("become the monarch", ACTOR))
verb(
    "double <whose> life total",
    lambda who: e.SetLife(n.times(2, n.LifeOf(Ref.THE_ONE if who is not YOU else YOU)), who),
)
terminal("energy", _energy)

verb("look at <what>", lambda which: e.Look(which, ACTOR))
verb(
    "look at a opponent 's hand", lambda: e.ForEach(AN_OPPONENT, (e.Look(Each(cards(Zone.HAND, Ref.THE_ONE)), ACTOR),))
)
verb("reveal <what>", e.Reveal)
verb(
    "reveal cards from the top of <whose> library until (you|they) reveal a <thing>",
    lambda who, which: e.RevealUntil(which, who),
)
verb(
    "exile cards from the top of <whose> library until (you|they) exile a <thing>",
    lambda who, which: e.RevealUntil(which, who, exiling=True),
)
verb("search <whose> <zones> for <wanted>", lambda whose, zones, wanted: _find(zones, whose, wanted))
verb(
    "search <whose> (library and graveyard|graveyard and library) for <wanted>",
    lambda whose, wanted: _find((Zone.LIBRARY, Zone.GRAVEYARD), whose, wanted, all_zones=True),
)
verb("shuffle (your library|their library|)", e.Shuffle(ACTOR))
rule("zones", "library", (Zone.LIBRARY,))
rule("zones", "library and/or graveyard", (Zone.LIBRARY, Zone.GRAVEYARD))
rule("zones", "graveyard , hand , (and|and/or) library", (Zone.LIBRARY, Zone.GRAVEYARD, Zone.HAND))
rule("one_wanted", "<how_many> <thing>", lambda limits, which: (limits, which))
rule("one_wanted", "all <thing>", lambda which: (None, which))
rule("one_wanted", "a <thing> or a <thing>", lambda *both: (x.ONE, either(list(both))))
rule("wanted", "<one_wanted>", lambda wanted: (wanted,))
rule("wanted", "<all_wanted>", same)
listing("all_wanted", "one_wanted", "and|and/or")

verb(
    "choose <np>",
    lambda which: (
        each_part(which, e.Pick)
        if not isinstance(which, Each) and not (isinstance(which, Some) and is_player(which))
        else None
    ),
)
verb("choose one", e.Pick(Some(among(THEY), chosen_by=ACTOR)))
verb("choose <named>", lambda word: e.Name(word, ACTOR))
verb("choose a color other than <colour>", lambda but: e.Name(Word.COLOUR, ACTOR, str(but)))
rule("named", "a color", Word.COLOUR)
rule("named", "(a|any) {creature type|basic land type|card name|land card name|nonland card name}", Word)

verb("tap <what>", lambda which: each_part(which, e.Tap))
verb("untap <what>", e.Untap)
verb(
    "tap or untap <what>",
    lambda which: (
        (e.Pick(which), e.OneOf(((e.Tap(IT),), (e.Untap(IT),)), ACTOR))
        if isinstance(which, Target) and which.count.at_most == 1
        else None
    ),
)
verb("regenerate <what>", e.Regenerate)
verb("transform <what>", e.Transform)
verb("flip <one_thing>", e.Transform)
verb("turn <what> face up", e.TurnFaceUp)
verb("attach <what> to <whom>", lambda what, host: e.Attach(host, what))
verb("unattach <what>", e.Unattach)
verb("remove <what> from combat", e.RemoveFromCombat)
verb("exchange control of <what>", e.Exchange)
verb("gain control of <what> [<duration>]", lambda which, until: e.Affect(which, controlled_by=ACTOR, until=until))
verb("exert <one_thing>", lambda which: (e.SkipUntap(which, ACTOR), e.Note("exert", which)))
verb("switch <its> power and toughness [<duration>]", lambda which, until: e.Affect(which, switch=True, until=until))
verb("double <doubled> [<duration>]", lambda affect, until: replace(affect, until=until))
rule("doubled", "<its> {power|power and toughness}", lambda which, what: _doubled(which, what))
rule("doubled", "the {power|power and toughness} of <what>", lambda what, which: _doubled(which, what))
verb("counter <what>", e.Counter)
verb("copy <what> [<times>]", lambda which, count: e.CopySpell(which, count or 1))
verb("change the target of <what>", lambda which: e.Retarget(which, optional=False))
verb(
    "change the text of <what> by replacing all instances of one color word with another or one basic land type "
    "with another",
    e.ChangeText,
)
rule("times", "twice", 2)
rule("times", "<n> times", same)
rule("times", "<per>", same)

rule("some_counters", "<count> (additional|) <counters>", lambda count, kind: (count, kind))
rule("some_counters", "another <counters>", lambda kind: (1, kind))
rule("counter_list", "<some_counters>", lambda counters: (counters,))
rule("counter_list", "<several_counters>", same)
listing("several_counters", "some_counters")
verb("put <counter_list> on <what> [<per>]", _put_counters)
verb("put a number of <counters> on <what> equal to <amount>", lambda kind, on, count: e.PutCounters(kind, on, count))
verb(
    "put a number of <counters> equal to <amount> on <what>",
    lambda kind, count, on: e.PutCounters(kind, on, said_first(count)),
)
verb("put <counters> on <what> equal to <amount>", lambda kind, on, count: e.PutCounters(kind, on, count))
verb("put <its> counters on <what>", e.SameCounters)
verb("distribute <n> <counters> among <target>", lambda count, kind, on: e.PutCounters(kind, on, count, divided=True))
verb("remove <count> <any_counters> from <what>", _remove)
verb("remove all <any_counters> from <what>", lambda kind, holder: e.RemoveCounters(kind, holder, "all"))
verb("move a <counters> from <one_thing> onto <what>", lambda kind, holder, on: e.RemoveCounters(kind, holder, onto=on))
verb(
    "double the number of <counters> on <what>",
    lambda kind, on: e.PutCounters(kind, on, n.CountersOn(Ref.THE_ONE, kind)),
)
verb("double the number of each kind of counter on <what>", lambda on: e.SameCounters(Ref.THE_ONE, on))
verb("proliferate [<times>]", lambda count: e.Repeat((e.Proliferate(ACTOR),), count) if count else e.Proliferate(ACTOR))

terminal("support_word", lambda token, place: place + 1 if token.word == "support" else None)
terminal("earthbend_word", lambda token, place: place + 1 if token.word == "earthbend" else None)
rule("do", "<support_word> <n>", lambda place, count: (_support(place, count),))
rule(
    "do",
    "<earthbend_word> <n>",
    lambda place, count: (
        e.Act("earthbend", Target(replace(Filter.parse("land"), controller=YOU), order=place), count),
    ),
)
verb(
    "investigate [<times>]",
    lambda count: e.Repeat((e.Act("investigate", ACTOR),), count) if count else e.Act("investigate", ACTOR),
)
rule("do", "{populate|manifest dread|forage|learn}", lambda name: (e.Act(name),))
rule("do", "{bolster|discover|collect evidence} <n>", lambda name, count: (e.Act(name, n=count),))
verb("blight <n>", lambda count: e.Act("blight", ACTOR, count))
rule("do", "{monstrosity|adapt} <n>", lambda name, count: (e.Act(name, THIS, count),))
rule("do", "amass <subtype> <n>", lambda word, count: (e.Act("amass", n=count, word=word),))
rule("do", "{detain|goad|airbend} <what>", lambda name, which: (e.Act(name, which),))
rule("do", "flip <number> coins", lambda count: (e.Repeat((e.Flip((e.Note("heads", YOU),)),), count),))
verb("skip (your|their) next <n> turns", lambda count: e.Repeat((e.SkipTurn(ACTOR),), count))
rule("cards", "half x cards , rounded {up|down}", lambda how: n.Fraction(n.Variable.X, round_up=how == "up"))
verb("end the turn", e.EndTurn("the turn"))
verb("unlock a locked door of <what>", e.Unlock)
verb(
    "pay any amount of <energy>", lambda one: e.RemoveCounters("energy", ACTOR, "all", up_to=True) if one == 1 else None
)
rule("do", "flip a coin", (e.Flip(()),))
rule("do", "roll a {d4|d6|d8|d10|d12|d20}", lambda die: (e.Roll(int(die[1:])),))
rule("do", "roll a six-sided die", (e.Roll(6),))


def _doubled(which: Any, what: str) -> e.Affect:
    """701.10b"""
    return e.Affect(which, gets=n.Size(n.PowerOf(Ref.THE_ONE), 0 if what == "power" else n.ToughnessOf(Ref.THE_ONE)))
