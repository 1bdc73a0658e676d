"""Goes over a sketch in the order that it was said, and keeps what a pronoun could stand for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from simulator.language import amounts as n
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language.card import Face
from simulator.language.expressions import Each, Filter, Ref, Target, ThisWay
from simulator.language.node import Node
from simulator.language.vocabulary import Cause, Status, Zone
from simulator.oracle import sketch as s
from simulator.oracle.antecedents import Antecedent, Antecedents, Need
from simulator.oracle.fields import read_aside, read_fields
from simulator.oracle.finishing import Aim
from simulator.oracle.pronouns import note_mention, other_than, referent
from simulator.oracle.sense import refuse_if_senseless
from simulator.oracle.sketch import ACTOR, SUBJECT, THAT_MANY, Pronoun, Unreadable
from simulator.oracle.steps import read_choice, read_program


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
        self.perhaps_made: list[Any] = []
        """What the last `if` may have drawn or created, which the next one does not ask about."""
        self.targets: dict[int, Target] = {}
        self.actor: Any = Ref.YOU
        self.subject: Any = None
        self.in_turn: Any = None
        """The players or objects of which `the one` is each in turn, where there are any."""
        self.zone: Zone | None = None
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
        return self.in_turn is not None or self.actor is Ref.THE_ONE

    @contextmanager
    def each_in_turn(self, several: Any, *, players: bool | None = None, bound: bool = True) -> Iterator[None]:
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

    def visit(self, node: Any, need: Need = "anything", avoid: Any = None) -> Any:
        if node is ACTOR or node is SUBJECT:
            return self._actor_here() if node is ACTOR else self.subject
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
            return read_program(self, node) if is_a_program else tuple(self.visit(part, need) for part in node)
        if not isinstance(node, Node) or isinstance(node, Face):
            return node
        match node:
            case Pronoun():
                return referent(self, node, need, avoid)
            case s.Located(which, zone):
                self.zone = zone if which is Ref.THIS else self.zone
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
                return read_aside(self, node)
            case n.TimesPaid("gift" | "extra"):  # These words don't name the spell, so no pronoun can stand for it.
                return node
            case ThisWay(s.RETURNED) if self.returned_to:
                return ThisWay(self.returned_to)
            case ThisWay(how) if how not in self.ways:
                raise Unreadable("nothing was moved in that way")
        if node == x.ControllerOf(s.IT) and self.is_a_spell:  # A spell would say "you" of its own controller.
            made = x.ControllerOf(self.visit(s.IT, avoid=Ref.THIS))
        elif isinstance(node, e.May | e.Attempt):
            made = read_choice(self, node)
        else:
            made = read_fields(self, node)
        refuse_if_senseless(self, made)
        if isinstance(made, x.ControllerOf | x.OwnerOf) and not self.depth:
            self.said.add(Antecedent(made, player=True))
        return made

    def _actor_here(self) -> Any:
        return Ref.THE_ONE if self.in_turn is not None and self.is_per_player else self.actor

    def _target(self, target: Target) -> Aim:
        aim = Aim(target.order)
        if target.order not in self.targets:
            which = self._filter(target.target, is_a_target=True)
            self.targets[target.order] = replace(target, target=which, count=self.visit(target.count))
            if isinstance(which.controller, Each) and x.is_player(which.controller):
                self.said.add(Antecedent(x.ControllerOf(aim), player=True))  # type: ignore[arg-type]
            elif which.zone is Zone.GRAVEYARD and which.owner is not Ref.YOU and not isinstance(which.owner, Aim):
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
        made = read_fields(self, replace(which, **dict.fromkeys(ranges)))
        if isinstance(made.pool, Aim) and (
            len(self.targets) > 1 or x.is_player(self.targets[made.pool.place]) is not False
        ):
            raise Unreadable("it is not clear which targets 'them' stands for")
        outer, self.in_range = self.in_range, True
        made = replace(made, **{name: self.visit(limits) for name, limits in ranges.items()})
        self.depth, self.in_range = self.depth - 1, outer
        return made  # type: ignore[no-any-return]
