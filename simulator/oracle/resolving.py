"""The pass that turns a sketch into the card language: it fills in subjects and says what each pronoun stands for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import replacements as r
from simulator.language import triggers as t
from simulator.language.card import Face
from simulator.language.expressions import Each, Filter, Ref, Some, Target, ThisWay
from simulator.language.laws import CombatRule, MayPlay
from simulator.language.node import Node, mentions, walk
from simulator.language.vocabulary import Cause, Duration, Status, Zone
from simulator.oracle import sketch as s
from simulator.oracle.antecedents import Antecedent, Antecedents, Need
from simulator.oracle.finishing import Aim, conditional, declared, with_x_defined
from simulator.oracle.introducing import introduce_event, note_effects
from simulator.oracle.pronouns import note_mention, other_than, referent, rival_of
from simulator.oracle.sense import refuse_if_senseless
from simulator.oracle.shapes import (
    AN_OPPONENT,
    EACH_IN_TURN,
    are_several,
    as_one_payment,
    binder_of,
    cast_now,
    or_else,
    with_intervening_if,
    with_owner_kept,
    zone_of,
)
from simulator.oracle.sketch import ACTOR, SUBJECT, THAT_MANY, Pronoun, Unreadable

_NEEDS: dict[str, Need] = {
    **dict.fromkeys(
        ("affect", "tap", "untap", "on", "fight", "against", "sacrifice", "destroy", "attach_to", "what"), "permanent"
    ),
    **dict.fromkeys(
        ("regenerate", "skip_untap", "transform", "attached_to", "remove_from_combat", "phase_out"), "permanent"
    ),
    **dict.fromkeys(("counter", "copy", "retarget"), "spell"),
    **dict.fromkeys(("reveal", "look_at", "discard_cards"), "hidden card"),
    "may_play": "card",
}
_ONE_AT_A_TIME = (
    e.May,
    e.If,
    e.Attempt,
    e.OneOf,
    e.Look,
    e.Find,
    e.RevealUntil,
    e.Pay,
    e.Decree,
    e.Pick,
    e.Affect,
    s.Provided,
    s.Unless,
    s.WhereX,
    e.Repeat,
)
"""What each of several players does in full, before the next does any of it."""
_SAID_FIRST = ("who", "by", "what")
_ALREADY_RESOLVED = ("gains", "emblem", "except_", "and_is")
_CREATURE = frozenset({"Creature"})


def resolved(abilities: tuple[Any, ...], own_types: frozenset[str]) -> tuple[Any, ...]:
    """Static abilities on one line share their antecedents. Raises `Unreadable`."""
    resolver = Resolver(own_types)
    return tuple(
        made
        for ability in abilities
        for made in (Resolver(own_types) if isinstance(ability, a.Instructions) else resolver).ability(ability)
    )


def as_granted(abilities: tuple[Any, ...]) -> tuple[Any, ...] | None:
    try:
        made = resolved(abilities, _CREATURE)
    except Unreadable:
        return None
    exiles = any(isinstance(node, e.Exile) for node in walk(made))
    return None if mentions(made, Ref.EXILED_WITH_THIS) and not exiles else made


class Resolver:
    def __init__(self, own_types: frozenset[str]) -> None:
        self.own_types = own_types
        self.said = Antecedents()
        self.much: Any = None
        """What "that much" would stand for."""
        self.ways: set[Cause | Zone] = set()
        """How things have been moved so far."""
        self.returned_to: Zone | None = None
        self.has_named = False
        self.chosen: Any = Ref.CHOSEN
        """What "the chosen" would stand for."""
        self.revealed: Any = None
        self.rest_is_unclear = False
        self.each_has_chosen = False
        self._perhaps_made: list[Any] = []
        """What the last `if` may have drawn or created, which the next one does not ask about."""
        self.targets: dict[int, Target] = {}
        self._actor: Any = Ref.YOU
        self._subject: Any = None
        self.in_turn: Any = None
        """The players or objects of which `the one` is each in turn, where there are any."""
        self._zone: Zone | None = None
        self.dealer: Any = None
        """The source of the damage in the instruction before, if that dealt any."""
        self.is_per_player = False
        """Whether this is a part of an instruction that is worked out for each of its players."""
        self.in_range = False
        self.depth = 0
        """Of filters. What is named within one is no antecedent."""

    @property
    def is_a_spell(self) -> bool:
        return not self.own_types.isdisjoint(("Instant", "Sorcery"))

    @property
    def acts_for_several(self) -> bool:
        return self.in_turn is not None or self._actor is Ref.THE_ONE

    def ability(self, ability: Any) -> tuple[Any, ...]:
        match ability:
            case a.Activated():
                return (self._activated(ability),)
            case a.Triggered():
                return self._triggered(ability)
            case a.Spell(do):
                return (a.Spell(self._instructions(do)),)
            case s.Given(test, abilities, test_first):
                first = self.visit(test) if test_first else None
                made = tuple(each for part in abilities for each in self.ability(part))
                test = first or self.visit(test)
                if self._zone and not all(isinstance(each, a.Activated | a.CastWith | e.Affect) for each in made):
                    raise Unreadable("such an ability can't work from a graveyard")
                return conditional(made, test)
            case s.WhereX(abilities, value):
                made = tuple(each for part in abilities for each in self.ability(part))
                is_each = isinstance(made[0], e.Affect) and isinstance(made[0].affect, Each)
                with self._each_in_turn(made[0].affect if is_each else None):
                    return with_x_defined(made, self.visit(value), (), static=True)
            case s.Of():
                return tuple(replace(each, until=None) for each in self._step(ability))
            case r.AsEnters(do):
                self.visit(Ref.THIS)
                made_as_it_enters, self.much, self.ways = r.AsEnters(self.program(do)), None, set()
                return (made_as_it_enters,)
            case MayPlay(s.Located(Ref.THIS, Zone.EXILE as zone), only_spells=True):
                return (a.CastWith("permission", ability.instead, from_=zone, if_=self.visit(ability.if_)),)
            case r.Prevent(then=then) if then:
                return (self._prevention(ability),)
        return (self.visit(ability),)

    def _activated(self, ability: a.Activated) -> a.Activated:
        cost = self.visit(ability.cost)
        steps, self.much = cost.also, None if ability.loyalty else self.much
        zone = self._zone or (Zone.HAND if e.DiscardCards(Ref.THIS) in steps else None)
        do = self._instructions(ability.do)
        stays = any(isinstance(step, e.Sacrifice | e.Exile) and mentions(step, Ref.THIS) for step in steps)
        self.visit(Ref.THIS)
        only_if, costs_less = self.visit(ability.only_if), self.visit(ability.costs_less)
        zone = zone or (None if stays else self._zone) or Zone.BATTLEFIELD  # 113.6m
        return replace(ability, do=do, cost=cost, zone=zone, only_if=only_if, costs_less=costs_less)

    def _triggered(self, ability: a.Triggered) -> tuple[a.Triggered, ...]:
        when = self._event(ability.when)
        test, do = self.visit(ability.if_), self._instructions(ability.do)
        zones = {zone_of(event, self._zone) for event in t.simple_events(when)}
        if len(zones) == 1:
            return (replace(ability, when=when, if_=test, do=do, zone=zones.pop()),)
        if not isinstance(when, t.AnyOf) or when.any_of != tuple(t.simple_events(when)) or ability.once_each_turn:
            raise Unreadable("its events would be seen from different zones")
        return tuple(
            replace(ability, when=each, if_=test, do=do, zone=zone_of(each, self._zone)) for each in when.any_of
        )

    def _event(self, when: Any) -> Any:
        when = self.visit(when)
        introduce_event(self, when)
        return when

    def _instructions(self, do: tuple[Any, ...]) -> e.Program:
        if len(do) == 1 and isinstance(modal := do[0], e.Modal):
            count = self.visit(modal.count)
            before, much, modes = self.said, self.much, []
            for mode in modal.choose_one:
                self.said, self.much, self.targets = before.copy(), much, {}
                modes.append(self._instructions(mode))
            return (replace(modal, choose_one=tuple(modes), count=count),)
        return declared(with_owner_kept(self.program(do)), self.targets)

    def program(self, do: tuple[Any, ...]) -> e.Program:
        made: e.Program = ()
        for index, step in enumerate(do):
            if isinstance(step, s.WhereX):
                inner = self.program(step.do)
                with self._each_in_turn(binder_of(inner)):
                    dealer = self.said.find(self.dealer)
                    if dealer and dealer.place and mentions(step.value, s.IT):
                        self.said.add(dealer)
                    value = self.visit(step.value)
                if isinstance(inner[-1], e.Find) and (found := self.said.find(Ref.CHOSEN)):
                    self.said.add(found)  # "That card" is what was found, and not what X was measured by.
                self.targets = {
                    place: with_x_defined((each,), value, (), static=True)[0] for place, each in self.targets.items()
                }
                return made + with_x_defined(inner, value, self.program(do[index + 1 :]))
            made += self._step(step)
            if len(made) > 1 and all(isinstance(each, e.Pick) and isinstance(each.pick, Some) for each in made[-2:]):
                raise Unreadable("two choices can't be told apart later")
        return made

    def _step(self, step: Any) -> e.Program:
        match step:
            case s.By(who, do):
                return self._by(who, do)
            case s.Of(subject, do):
                return self._of(subject, do)
            case s.Provided(then, test, otherwise):
                before = self.said.copy()
                then = self.program(then)
                for each in self.said.known:  # The test comes first, when nothing has moved yet.
                    each.zone = was.zone if (was := before.find(each.selector)) else each.zone
                with self._without_what_was_made_since(before):
                    test, otherwise = self.visit(test), self.program(otherwise)
                return (e.If(test, or_else(then, otherwise), otherwise),)
            case e.If(test, then, otherwise):
                self.said.known = [each for each in self.said.known if each.selector not in self._perhaps_made]
                test, before = self.visit(test), self.said.copy()
                branches = self._branches(then, otherwise)
                self._perhaps_made = [each.selector for each in self.said.made_since(before)]
                return (e.If(test, *branches),)
            case s.Instead(usual, test, special):
                zones = {each.selector: each.zone for each in self.said.known}
                before, usual = self.said.copy(), self.program(usual)
                for each in self.said.known:
                    each.zone = zones.get(each.selector, each.kind.zones[0] if each.kind and each.place else each.zone)
                with self._without_what_was_made_since(before):
                    return (e.If(self.visit(test), or_else(self.program(special), usual), usual),)
            case s.Unless(do, payer, offer):
                do = self.program(do)
                (choice,) = self._by(payer, offer)
                if isinstance(choice, e.ForEach):
                    raise Unreadable("several players can't share one choice")
                return (replace(choice, do=do) if isinstance(choice, e.Unless) else replace(choice, else_=do),)
            case e.Reflex(inner):
                return (with_intervening_if(self._reflex(inner), inner),)
            case e.Delay(when, do):
                if any(isinstance(node, Target) for node in walk(do, (a.Instructions, Face))):
                    raise Unreadable("a delayed trigger can't have targets of its own")
                when = self.visit(when) if isinstance(when, t.Beginning) else self._event(when)
                return (replace(step, next_time=when, do=self.program(do)),)
            case e.ForEach(which, do):
                which = self.visit(which)
                with self._each_in_turn(which):
                    do = self.program(do)
                self._forget_choices(which, do)
                refuse_if_senseless(self, e.ForEach(which, do))
                return (e.ForEach(which, do),)
            case e.Decree(MayPlay() as law, None):
                law = self.visit(law)
                if not law.only_spells:
                    raise Unreadable("a land can't be played during a resolution")
                return (cast_now(law),)
            case e.Decree(_, None):
                raise Unreadable("it does not say how long this lasts")
            case e.Decree(r.Prevent(then=then) as shield) if then:
                return (replace(step, this_turn=self._prevention(shield)),)
        made = self.visit(step)
        if isinstance(made, e.Affect) and made.until is None:
            made = replace(made, until=Duration.FOREVER)
        note_effects(self, made)
        return (made,)

    @contextmanager
    def _without_what_was_made_since(self, before: Antecedents) -> Iterator[None]:
        """For words that are said after an instruction, but that count before it or in its place."""
        made = self.said.made_since(before)
        self.said.known = [each for each in self.said.known if each not in made]
        yield
        self.said.known += [each for each in made if not self.said.find(each.selector)]

    def _branches(self, first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[e.Program, e.Program]:
        before = self.said.copy().known
        made = self.program(first)
        if not second:
            return made, ()
        after, self.said = (
            self.said,
            Antecedents(before + [each for each in self.said.known if each.place and each not in before]),
        )
        other = self.program(second)
        self.said = after
        return made, other

    def _by(self, who: Any, do: tuple[Any, ...]) -> e.Program:
        if who == AN_OPPONENT:
            outer, self._actor = self._actor, Ref.THE_ONE
            with self._each_in_turn(x.each("opponent"), players=True):
                made = self.program(do)
            self._actor = outer
            return (e.ForEach(who, made),)
        who, outer = self.visit(who), self._actor
        is_several = are_several(who, self.targets)
        one_at_a_time = is_several and any(isinstance(step, _ONE_AT_A_TIME) for step in do)
        self._actor = Ref.THE_ONE if one_at_a_time else who
        with self._each_in_turn(who if is_several else None, players=True, bound=one_at_a_time):
            made = self.program(do)
        self._actor = outer
        self._forget_choices(who, made)
        return (e.ForEach(who, made),) if one_at_a_time else made

    def _forget_choices(self, several: Any, do: e.Program) -> None:
        """No selector stands for all that was chosen in several turns of a loop."""
        is_one_seat = several == x.each("opponent")
        if are_several(several, self.targets) and not is_one_seat and any(isinstance(step, e.Pick) for step in do):
            self.each_has_chosen = True
            self.said.known = [each for each in self.said.known if each.player]

    def _of(self, subject: Any, do: tuple[Any, ...]) -> e.Program:
        deals_damage = isinstance(do[0], e.Damage)
        last = self.said.latest_object()
        if (
            subject == s.IT
            and deals_damage
            and last
            and last.zone is not Zone.BATTLEFIELD
            and last.selector is Ref.SACRIFICED
        ):
            raise Unreadable("it is not clear what deals the damage")
        again = self.dealer if subject == s.IT and deals_damage and self.is_a_spell else None
        subject = again or self.visit(subject, "anything" if deals_damage else "permanent")
        is_several = are_several(subject, self.targets)
        one_at_a_time = is_several and deals_damage and (mentions(do[0], s.IT) or do[0].to is SUBJECT)
        outer, self._subject = self._subject, Ref.THE_ONE if one_at_a_time else subject
        with self._each_in_turn(subject if is_several else None):
            made = self.program(do)
        self._subject = outer
        return (e.ForEach(subject, made),) if one_at_a_time else made

    @contextmanager
    def _each_in_turn(self, several: Any, *, players: bool | None = None, bound: bool = True) -> Iterator[None]:
        """Within it, a singular pronoun can stand for each of several."""
        if several is None:
            yield
            return
        outer, which = self.in_turn, x.filter_of(several)
        self.in_turn = None if bound else several
        is_player = players or (x.is_player(several) if which else False)
        self.said.add(
            Antecedent(Ref.THE_ONE, which, is_player, zone=which.zones[0] if which and not which.pool else None)
        )
        yield
        self.in_turn = outer
        self.said.drop(Ref.THE_ONE)

    def _reflex(self, inner: a.Spell) -> e.Reflex:
        targets, self.targets = self.targets, {}
        do = self.program(inner.do)
        if any(isinstance(node, Aim) and node.place in targets for node in walk((do, *self.targets.values()))):
            raise Unreadable("a reflexive trigger can't speak of the targets of what made it")
        made, self.targets = e.Reflex(a.Spell(declared(do, self.targets))), targets
        return made

    def _prevention(self, shield: r.Prevent) -> r.Prevent:
        bare = self.visit(replace(shield, then=()))
        self.much = n.Variable.THAT_MUCH
        self.said.known.insert(0, Antecedent(Ref.OTHER_OBJECT, Filter.parse("object")))
        if isinstance(bare.to, Each):
            self.said.add(
                Antecedent(Ref.THAT_PLAYER if x.is_player(bare.to) else Ref.THAT_OBJECT, player=x.is_player(bare.to))
            )
        made: r.Prevent = replace(bare, then=self.program(shield.then))
        return made

    def visit(self, node: Any, need: Need = "anything", avoid: Any = None) -> Any:
        if node is ACTOR or node is SUBJECT:
            return self._actor_here() if node is ACTOR else self._subject
        if node is THAT_MANY:
            if self.much is None:
                raise Unreadable("it is not clear how many 'that many' is")
            return self.much
        if node is s.SAME:
            raise Unreadable("it does not say what is dealt the damage")
        if isinstance(node, Ref):
            note_mention(self, node)
            return node
        if isinstance(node, tuple):
            is_a_program = node and isinstance(
                node[0], (e.Effect, s.By, s.Of, s.WhereX, s.Provided, s.Unless, s.Instead)
            )
            return self.program(node) if is_a_program else tuple(self.visit(part, need) for part in node)
        if not isinstance(node, Node) or isinstance(node, Face):
            return node
        match node:
            case Pronoun():
                return referent(self, node, need, avoid)
            case s.Located(which, zone):
                self._zone = zone if which is Ref.THIS else self._zone
                found = self.visit(which)
                if known := self.said.find(found):
                    known.zone = zone
                return found
            case Target():
                return self._target(node)
            case Filter():
                return self._filter(node)
            case s.Aside(tree):
                return tree
            case s.SaidFirst(amount):
                return self.visit(amount)
            case x.Range():
                return self._aside(node)
            case n.TimesPaid("gift" | "extra"):  # These words don't name the spell, so no pronoun can stand for it.
                return node
            case ThisWay(s.RETURNED) if self.returned_to:
                return ThisWay(self.returned_to)
            case ThisWay(how) if how not in self.ways:
                raise Unreadable("nothing was moved in that way")
        if node == x.ControllerOf(s.IT) and self.is_a_spell:  # A spell would say "you" of its own controller.
            made = x.ControllerOf(self.visit(s.IT, avoid=Ref.THIS))
        else:
            made = self._fields(node)
        refuse_if_senseless(self, made)
        if isinstance(made, x.ControllerOf | x.OwnerOf) and not self.depth:
            self.said.add(Antecedent(made, player=True))
        return made

    def _aside(self, node: Node) -> Any:
        """What is named within it is no antecedent."""
        self.depth += 1
        made, self.depth = self._fields(node), self.depth - 1
        return made

    def _actor_here(self) -> Any:
        return Ref.THE_ONE if self.in_turn is not None and self.is_per_player else self._actor

    def _fields(self, node: Node) -> Any:
        if isinstance(node, e.May | e.Attempt):
            return self._choice(node)
        parts, made = structs.asdict(node), {}
        binder = EACH_IN_TURN.get(type(node))
        order = sorted(
            parts,
            key=lambda name: (
                name not in _SAID_FIRST,
                not isinstance(parts[name], s.SaidFirst),
                name != binder,
                name == "onto",
            ),
        )
        outer = self.is_per_player
        for name in order:
            part = parts[name]
            if name in _ALREADY_RESOLVED or part is None or (isinstance(part, int | str) and not isinstance(part, Ref)):
                made[name] = part
                continue
            has_a_doer = isinstance(node, Some) or (
                "who" in parts and (part is THAT_MANY or isinstance(part, n.Amount))
            )
            self.is_per_player = outer or (has_a_doer and name != "chosen_by")
            need = _NEEDS.get(name, "card" if name == "return_" and parts["to"] is Zone.BATTLEFIELD else "anything")
            need = "anything" if isinstance(node, n.Amount) else need
            if isinstance(node, e.Damage) and name == "to":
                need = "permanent"
            if isinstance(node, e.Return | e.Exile | e.Create) and name == "counters":
                made[name] = tuple(map(self._aside, part))
            elif name == "copies" and part is Ref.THIS:  # The model of a copy is not what the text goes on about.
                made[name] = part
            elif isinstance(node, e.Damage) and name == "damage":
                made[name] = self._damage_amount(part, made)
            else:
                several = made.get(binder) if binder and name != binder else None
                with self._each_in_turn(several if several and are_several(several, self.targets) else None):
                    made[name] = (
                        self._whom(part)
                        if isinstance(node, CombatRule)
                        else self.visit(part, need, rival_of(node, name, made))
                    )
        self.is_per_player = outer
        if isinstance(node, e.Return) and are_several(made["under"], self.targets):
            made["under"] = "owner"
        if isinstance(node, e.Find) and node.of == s.THAT_PLAYER and made["who"] is not Ref.YOU:
            made["of"] = None  # Their own.
        return type(node)(**made)

    def _whom(self, whom: Any) -> Any:
        """The other creature in a rule about combat, which is never the subject."""
        if not are_several(self._subject, self.targets):
            return self.visit(whom, avoid=self._subject)
        return Ref.THIS if whom == s.IT and mentions(self._subject, Ref.THIS) else self.visit(whom, avoid=Ref.THE_ONE)

    def _choice(self, node: e.May | e.Attempt) -> Any:
        """If the player declines, nothing in the option has happened."""
        first = node.may if isinstance(node, e.May) else node.attempt
        before = self.said.copy()
        first, then = self.program(first), self.program(node.then)
        after = self.said
        self.said = Antecedents(
            before.known + [each for each in after.known if each.place and not before.find(each.selector)]
        )
        otherwise, self.said = self.program(node.else_), after
        first = as_one_payment(first) if then or otherwise else first
        if isinstance(node, e.Attempt):
            return e.Attempt(first, then, otherwise)
        return e.May(first, self.visit(node.who), then, otherwise)

    def _damage_amount(self, value: Any, made: dict[str, Any]) -> Any:
        """In `deals damage equal to its power`, the power is the dealer's wherever the words stand."""
        dealer, to = made["by"], made.get("to")
        if are_several(dealer, self.targets) and to != dealer and (mentions(value, s.IT) or mentions(value, s.THEY)):
            raise Unreadable("several sources can't each deal an amount of their own")
        several = are_several(to, self.targets) and not are_several(dealer, self.targets)
        with self._each_in_turn(to if several else None):
            known = self.said.find(dealer)
            if known and mentions(value, s.IT) and not (dealer is Ref.THIS and "Creature" not in self.own_types):
                self.said.add(known)
            made_value = self.visit(value)
        if recipient := self.said.find(to):
            self.said.add(recipient)
        return made_value

    def _target(self, target: Target) -> Aim:
        aim = Aim(target.order)
        if target.order not in self.targets:
            which = self._filter(target.target, is_a_target=True)
            self.targets[target.order] = replace(target, target=which, count=self.visit(target.count))
            if isinstance(which.controller, Each) and x.is_player(which.controller):
                self.said.add(Antecedent(x.ControllerOf(aim), player=True))  # type: ignore[arg-type]
            elif which.zone is Zone.GRAVEYARD and which.owner is not Ref.YOU:
                self.said.add(Antecedent(x.OwnerOf(aim), player=True))  # type: ignore[arg-type]
        which = self.targets[target.order].target
        zone = which.zones[0] if len(which.zones) == 1 else None
        self.said.add(Antecedent(aim, which, x.is_player(Target(which)), target.count.at_most != 1, zone, target.order))
        return aim

    def _filter(self, which: Filter, *, is_a_target: bool = False) -> Filter:
        if s.THAT_NAME in which.that and self.has_named:
            words = which.is_.all_of + x.Qualities.parse("with-the-chosen-name").all_of
            which = replace(
                which, is_=x.Qualities(words), that=tuple(each for each in which.that if each != s.THAT_NAME)
            )
        if which.is_.mentions(Status.ANOTHER):
            which = other_than(self, which, is_a_target)
        self.depth += 1
        ranges = {name: getattr(which, name) for name in ("power", "toughness", "mana_value")}
        made = self._fields(replace(which, **dict.fromkeys(ranges)))
        if isinstance(made.pool, Aim) and (
            len(self.targets) > 1 or x.is_player(self.targets[made.pool.place]) is not False
        ):
            raise Unreadable("it is not clear which targets 'them' stands for")
        outer, self.in_range = self.in_range, True
        made = replace(made, **{name: self.visit(limits) for name, limits in ranges.items()})
        self.depth, self.in_range = self.depth - 1, outer
        return made  # type: ignore[no-any-return]
