"""What an event or an instruction gives later words to speak of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec import structs
from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import triggers as t
from simulator.language.card import Face
from simulator.language.expressions import Each, Filter, Ref, Some, ThisWay
from simulator.language.vocabulary import Cause, Zone
from simulator.oracle.antecedents import Antecedent
from simulator.oracle.finishing import Aim

if TYPE_CHECKING:
    from simulator.oracle.resolver import Resolver

_LEAVES_FOR = {t.Dies: Zone.GRAVEYARD, t.Leaves: None}
_MOVES: dict[type, tuple[str, Cause | None, Zone]] = {
    e.Destroy: ("destroy", Cause.DESTROYED, Zone.GRAVEYARD),
    e.Sacrifice: ("sacrifice", Cause.SACRIFICED, Zone.GRAVEYARD),
    e.DiscardCards: ("discard_cards", Cause.DISCARDED, Zone.GRAVEYARD),
    e.Counter: ("counter", Cause.COUNTERED, Zone.GRAVEYARD),
    e.Exile: ("exile", None, Zone.EXILE),
}
_FROM_THE_TOP = {
    e.Draw: (Cause.DRAWN, Zone.HAND),
    e.Mill: (Cause.MILLED, Zone.GRAVEYARD),
    e.Discard: (Cause.DISCARDED, Zone.GRAVEYARD),
}
_BINDS_THOSE = (
    e.Destroy,
    e.Exile,
    e.Sacrifice,
    e.Return,
    e.Tap,
    e.Untap,
    e.PutCounters,
    e.Affect,
    e.Damage,
    e.SkipUntap,
)


def introduce_event(resolver: Resolver, when: t.Trigger) -> None:
    words, events = t.about(when), t.simple_events(when)
    if "that much" in words:
        resolver.much = n.Variable.THAT_MUCH
    parts = [_parts(event) for event in events]
    subject, other, player = (
        found.pop() if len(found := set(column)) == 1 else None for column in zip(*parts, strict=True)
    )
    event, said = events[0], resolver.said
    zone = _zone_after(event) if len({_zone_after(each) for each in events}) == 1 else None
    if isinstance(when, t.Together) or any(
        isinstance(getattr(when, name, None), t.Together) for name in ("event", "time")
    ):
        said.add(Antecedent(Ref.THOSE, x.filter_of(subject), plural=True, zone=zone))
        subject, other = None, other if isinstance(event, t.DealsDamage) and x.is_player(other) else None
    elif subject is None and Ref.THAT_OBJECT in words and all(each[0] is not None for each in parts):
        said.add(Antecedent(Ref.THAT_OBJECT, zone=zone))
    dealing = isinstance(event, t.DealsDamage | t.BecomesTarget)
    subject_ref, other_ref = (Ref.OTHER_OBJECT, Ref.THAT_OBJECT) if dealing else (Ref.THAT_OBJECT, Ref.OTHER_OBJECT)
    for pattern, ref, is_second in ((subject, subject_ref, False), (other, other_ref, True)):
        if pattern is None or (ref not in words and not x.is_player(pattern)):
            continue
        which, is_player = (
            x.filter_of(pattern),
            x.is_player(pattern) if isinstance(pattern, Each | x.ControllerOf) or pattern is Ref.YOU else False,
        )
        selector: Any = Ref.THIS if pattern is Ref.THIS else Ref.THAT_PLAYER if is_player else ref
        if pattern is Ref.YOU or (is_player is None and not dealing):
            continue
        if is_player is None:
            selector = x.AllOf((Ref.THAT_PLAYER, ref))
        if isinstance(event, t.Enters) and Ref.THAT_PLAYER in words:  # Even if control has changed since.
            said.add(Antecedent(Ref.THAT_PLAYER, player=True))
        elif which and isinstance(which.controller or which.owner, Each):
            said.add(Antecedent((x.ControllerOf if which.controller else x.OwnerOf)(ref), player=True))
        on_the_stack = is_second and isinstance(event, t.BecomesTarget)
        place = Zone.STACK if on_the_stack else Zone.BATTLEFIELD if is_second else zone
        said.add(Antecedent(selector, which, is_player, zone=place, second_fiddle=is_second))
    if player not in (None, Ref.YOU) and Ref.THAT_PLAYER in words:
        said.add(Antecedent(Ref.THAT_PLAYER, player=True))


def _parts(event: t.Trigger) -> tuple[Any, Any, Any]:
    """Its subject, its second object, and the player that it is about."""
    anyone = x.each("player")
    match event:
        case t.Goes(which, by=by) | t.Casts(which, by):
            return which, None, by or anyone
        case t.Performs(_, by, which):
            return which, None, by
        case t.Activates(_, by):
            return x.each("ability"), None, by or anyone
        case t.BecomesTarget(which, by, of):
            return which, of or x.each("spell|ability"), by
        case t.Blocks(which, other) | t.BecomesBlocked(which, other) | t.DealsDamage(which, other):
            return which, other, None
        case t.Attacks(which, whom):
            return which, None, whom if whom and x.is_player(whom) else None
        case t.TappedForMana(which):
            return which, None, anyone
        case t.GainsLife(who) | t.LosesLife(who):
            return None, None, who
        case t.Beginning(_, x.ControllerOf(Ref.ENCHANTED) as who):
            return Ref.ENCHANTED, None, who
        case t.Beginning(_, who):
            return None, None, who or anyone
        case t.State():
            return None, None, None
    return structs.astuple(event)[0], None, None


def _zone_after(event: t.Trigger) -> Zone | None:
    match event:
        case t.Casts() | t.Activates() | t.Performs("copy"):
            return Zone.STACK
        case t.Dies() | t.Performs("cycle") | t.Goes(cause=Cause.DISCARDED | Cause.SACRIFICED):
            return Zone.GRAVEYARD
        case t.Goes(cause=Cause.DRAWN):
            return Zone.HAND
        case t.Leaves() | t.Goes():
            return getattr(event, "to", None)
    return Zone.BATTLEFIELD


def note_effects(resolver: Resolver, effect: Any) -> None:
    said, kind = resolver.said, type(effect)
    resolver.dealer = effect.by if isinstance(effect, e.Damage) else None
    acted_on = _introduce_groups(resolver, effect)
    if isinstance(effect, e.Pick | e.Tap):
        resolver.chosen = acted_on or structs.astuple(effect)[0]
    elif isinstance(effect, e.Reveal):
        resolver.revealed = acted_on or effect.reveal
    if kind in _MOVES or isinstance(effect, e.Return):
        field, cause, zone = _MOVES.get(kind) or ("return_", None, effect.to)
        resolver.ways.update(filter(None, (cause, zone)))
        which = getattr(effect, field)
        resolver.returned_to = zone if isinstance(effect, e.Return) else resolver.returned_to
        for known in filter(None, [said.find(acted_on or which)]):
            known.zone = zone
        if (
            isinstance(effect, e.Return)
            and zone is Zone.HAND
            and isinstance(which, Aim)
            and not any(each.player for each in said.known)
        ):
            said.known.insert(0, Antecedent(x.OwnerOf(effect.return_), player=True))
        if isinstance(which, Each) or (isinstance(which, Some) and which.count.at_least != which.count.at_most):
            _counts(resolver, cause or zone, x.filter_of(which))
    elif kind in _FROM_THE_TOP:
        cause, zone = _FROM_THE_TOP[kind]
        resolver.ways.update((cause, zone))
        count = structs.astuple(effect)[0]
        said.add(
            Antecedent(ThisWay(cause), Filter.parse("card"), plural=count != 1, zone=zone, second_fiddle=kind is e.Draw)
        )
        if kind is e.Discard and not isinstance(count, int) and resolver.much is None:
            _counts(resolver, cause, None)
    elif isinstance(effect, e.Create):
        resolver.ways.add(Cause.CREATED)
        face, again = effect.create, said.find(ThisWay(Cause.CREATED, latest=True))
        words = " ".join((*face.types, "token")) if isinstance(face, Face) else "token"
        if effect.count != 1 or again:
            said.add(Antecedent(ThisWay(Cause.CREATED), Filter.parse(words), plural=True))
        if effect.count == 1:
            said.add(Antecedent(ThisWay(Cause.CREATED, latest=True), Filter.parse(words)))
    elif isinstance(effect, e.Find):
        said.add(
            Antecedent(Ref.CHOSEN, effect.find, plural=effect.count.at_most != 1 or effect.more, zone=Zone.LIBRARY)
        )
    elif isinstance(effect, e.PickEach):
        said.add(Antecedent(Ref.CHOSEN, effect.among, plural=True, zone=None))
    elif isinstance(effect, e.Name):
        resolver.has_named = True
    elif isinstance(effect, e.RevealUntil):
        zone = Zone.EXILE if effect.exiling else Zone.LIBRARY
        resolver.ways.add(zone)
        said.add(Antecedent(Ref.SEEN, plural=True, zone=zone))
        said.add(Antecedent(Ref.CHOSEN, effect.reveal_until, zone=zone))
    elif isinstance(effect, e.RemoveCounters):
        resolver.much = n.Variable.REMOVED if effect.count == "all" or resolver.much is None else resolver.much
    elif isinstance(effect, e.Act) and effect.act in ("amass", "manifest dread", "populate", "investigate"):
        said.known.clear()  # What it made has no name here, so no pronoun may pass over it.
    elif isinstance(effect, e.Shuffle):
        resolver.rest_is_unclear = said.find(Ref.SEEN) is not None
    elif isinstance(effect, e.Roll):
        resolver.much = n.Variable.THAT_MUCH


def _introduce_groups(resolver: Resolver, effect: Any) -> Ref | None:
    """What a choice or a group goes by from now on."""
    found = None
    for part in structs.astuple(effect) if isinstance(effect, e.Effect) else ():
        which = x.filter_of(part)
        if isinstance(part, Some) and which:
            pool = resolver.said.find(which.pool) if which.pool else None
            found, plural, zone = (
                Ref.CHOSEN,
                part.count.at_most != 1 or (part.chosen_by != Ref.YOU and isinstance(part.chosen_by, Each)),
                pool.zone if pool else None if which.pool else which.zones[0],
            )
        elif isinstance(part, Each | x.Top | x.AllOf) and x.is_player(part) is not True:
            if not isinstance(effect, (*_BINDS_THOSE, e.Look, e.Reveal)):
                continue
            found = Ref.SEEN if isinstance(effect, e.Look | e.Reveal) else Ref.THOSE
            plural = not (isinstance(part, x.Top) and part.top == 1 and not isinstance(part.of, Each))
            zone = Zone.LIBRARY if isinstance(part, x.Top) else which.zones[0] if which and not which.pool else None
            which = which or (Filter.parse("card") if isinstance(part, x.Top) else None)
        else:
            continue
        resolver.said.add(Antecedent(found, which, plural=plural, zone=zone))
    return found


def _counts(resolver: Resolver, how: Cause | Zone, which: Filter | None) -> None:
    """Each of several players goes by their own."""
    own = which is None or which.owner is not None or which.controller is not None
    resolver.much = n.Count(Filter(x.Qualities.parse("object"), that=(x.Among(ThisWay(how)),)))
    if own and resolver.acts_for_several:
        resolver.much = n.Count(replace(resolver.much.count, controller=Ref.THE_ONE))
