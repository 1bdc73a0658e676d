"""What each table command does, as instructions of the card language, and how it is announced."""

from collections.abc import Callable

from msgspec import Struct

from simulator.language import effects as e
from simulator.language.english.words import counted, listed
from simulator.language.expressions import Filter, Fixed, Range, Ref, Selector, Top
from simulator.language.mana import ManaChoice, braced
from simulator.language.vocabulary import Duration, Zone
from simulator.protocol.answers import ByHand, Refused
from simulator.queries.moment import Moment
from simulator.queries.naming import name_of
from simulator.queries.targeting import can_attach
from simulator.queries.zones import contents, knows, zone_of
from simulator.rules.by_hand_words import pump, token_face
from simulator.rules.committing import can_be_damaged
from simulator.temporal import Entity

_PLACES: dict[str, tuple[str, Callable[[Selector], e.Effect]]] = {
    "hand": ("to hand", lambda cards: e.Return(cards, Zone.HAND)),
    "graveyard": ("to the graveyard", lambda cards: e.Return(cards, Zone.GRAVEYARD)),
    "exile": ("to exile", e.Exile),
    "battlefield": ("to the battlefield", lambda cards: e.Return(cards, Zone.BATTLEFIELD)),
    "battlefield tapped": ("to the battlefield tapped", lambda cards: e.Return(cards, Zone.BATTLEFIELD, tapped=True)),
    "top": ("to the top of the library", lambda cards: e.Return(cards, Zone.LIBRARY)),
    "bottom": ("to the bottom of the library", lambda cards: e.Return(cards, Zone.LIBRARY, place=-1)),
}


class Deed(Struct, frozen=True):
    words: str
    """Such as `draw 2 cards`. They name no hidden card."""
    program: e.Program
    needs_leave_of: Entity | None = None
    """The other player whose hidden cards it would show."""


def deed_for(moment: Moment, player: Entity, command: ByHand) -> Deed:
    return _Reading(moment, player, command).deed()


class _Reading:
    def __init__(self, moment: Moment, player: Entity, command: ByHand) -> None:
        self._moment, self._world, self._player, self._command = moment, moment.world, player, command
        self._objects = Fixed(command.objects)
        self._names = listed([self._name(each) for each in command.objects] or ["nothing"])

    def deed(self) -> Deed:
        verb, n, words = self._command.verb, self._command.amount, self._command.words
        match verb:
            case "draw" | "discard" | "mill":
                does = e.Draw if verb == "draw" else e.Discard if verb == "discard" else e.Mill
                return self._for_players(f"{verb} {counted(n, 'card')}", does(n, self._objects))
            case "scry":
                return self._for_players(f"scry {n}", e.Scry(n, self._objects))
            case "shuffle":
                return self._for_players("shuffle", e.Shuffle(self._objects))
            case "life" if words == "=":
                return self._for_players(f"go to {n} life", e.SetLife(n, self._objects))
            case "life":
                change = e.GainLife(n, self._objects) if n > 0 else e.LoseLife(-n, self._objects)
                return self._for_players(f"{'gain' if n > 0 else 'lose'} {abs(n)} life", change)
            case "mana":
                return self._for_players(f"add {braced(words)}", e.AddMana(ManaChoice((words,)), who=self._objects))
            case "token":
                return self._token(n, words)
            case "damage":
                return self._damage(n)
            case "counters":
                return self._counters(n, words)
            case "tap" | "untap" | "transform" | "pump" | "attach":
                return self._for_permanents(verb, words)
            case "move":
                return self._move(words)
            case "reveal":
                return Deed(f"reveal {counted(len(self._command.objects), 'card')}", (e.Reveal(self._objects),))
            case "look" | "search" | "move top":
                return self._among_hidden_cards(verb, n, words)
        raise Refused(f"there is no table command {verb!r}")

    def _for_players(self, words: str, effect: e.Effect) -> Deed:
        self._require(lambda each: each in self._world.players, "is not a player")
        return Deed(words if self._command.objects == (self._player,) else f"have {self._names} {words}", (effect,))

    def _token(self, count: int, words: str) -> Deed:
        if original := self._command.other:
            if original in self._world.players or not self._moment.face(original).is_permanent:
                raise Refused("only a permanent card can be copied as a token")
            copy = e.Create(e.Copy(Fixed((original,))), count, self._objects)
            return self._for_players(f"create {counted(count, 'token')} (copy of {self._name(original)})", copy)
        create = e.Create(token_face(words), count, self._objects)
        return self._for_players(f"create {counted(count, 'token')} ({words})", create)

    def _damage(self, amount: int) -> Deed:
        self._require(lambda each: can_be_damaged(self._moment, each), "can't be dealt damage")
        source = self._command.other
        if source and (source not in self._world.identity or not knows(self._world, None, source)):
            raise Refused("damage is dealt by a card that all players can see")
        damage = e.Damage(by=Fixed((source,)) if source else Ref.THIS, damage=amount, to=self._objects)
        return Deed(f"deal {amount} damage to {self._names}", (damage,))

    def _counters(self, count: int, kind: str) -> Deed:
        moment, counters = self._moment, counted(abs(count), f"{kind} counter")
        holders = (*moment.faces, *self._world.players, *contents(self._world, Zone.EXILE))
        self._require(holders.__contains__, "can't have counters")
        if count > 0:
            return Deed(f"put {counters} on {self._names}", (e.PutCounters(kind, self._objects, count),))
        self._require(lambda each: kind in moment.counters(each), f"has no {kind} counter")
        return Deed(f"remove {counters} from {self._names}", (e.RemoveCounters(kind, self._objects, -count),))

    def _for_permanents(self, verb: str, words: str) -> Deed:
        world, objects, host = self._world, self._objects, self._command.other
        self._require(self._moment.faces.__contains__, "is not on the battlefield")
        match verb:
            case "pump":
                return Deed(f"pump {self._names} ({words})", (pump(objects, words),))
            case "attach":
                self._require(lambda each: bool(host and can_attach(self._moment, each, host)), "can't go on that")
                assert host
                return Deed(f"attach {self._names} to {self._name(host)}", (e.Attach(Fixed((host,)), objects),))
            case "transform":
                self._require(
                    lambda each: bool(
                        (card := world.identity[each].card) and card.layout in ("transform", "modal_dfc")
                    ),
                    "has no other face",
                )
                return Deed(f"transform {self._names}", (e.Transform(objects),))
        self._require(lambda each: (each in world.tapped) != (verb == "tap"), f"is already {verb}ped")
        return Deed(f"{verb} {self._names}", (e.Tap(objects) if verb == "tap" else e.Untap(objects),))

    def _move(self, place: str) -> Deed:
        """An ability on the stack is countered, and another player's permanent changes sides."""
        world, moment, (where, move) = self._world, self._moment, _place(place)
        self._require(lambda each: each not in world.players, "is not a card")
        abilities = tuple(each for each in self._command.objects if each not in world.identity)
        program: e.Program = (e.Counter(Fixed(abilities)),) * bool(abilities)
        if place.startswith("battlefield"):
            self._require(lambda each: each not in abilities and moment.face(each).is_permanent, "is no permanent")
            self._require(lambda each: moment.controllers.get(each) != self._player, "is there already")
            if taken := tuple(each for each in self._command.objects if each in moment.faces):
                program += (e.Affect(Fixed(taken), controlled_by=Ref.YOU, until=Duration.FOREVER),)
        else:
            self._require(lambda each: zone_of(world, each) != place, "is there already")
        return Deed(f"move {self._names} {where}", (*program, move(self._objects)))

    def _among_hidden_cards(self, verb: str, n: int, words: str) -> Deed:
        self._require(lambda each: each in self._world.players and not self._command.objects[1:], "is not one player")
        owner, of = self._command.objects[0], self._objects
        whose, other = ("their", None) if owner == self._player else (f"{self._names}'s", owner)
        top = f"the top {'card' if n == 1 else f'{n} cards'} of {whose} library"
        if verb == "look" and words == "hand":
            return Deed(
                f"look at {whose} hand", (e.Look(Fixed(tuple(contents(self._world, Zone.HAND, owner)))),), other
            )
        if verb == "look":
            return Deed(f"look at {top}", (e.Look(Top(n, of)),), other)
        where, move = _place(words)
        if verb == "move top":
            return Deed(f"move {top} {where}", (move(Top(n, of)),))
        rest = (e.Shuffle(of), move(Ref.CHOSEN)) if words in ("top", "bottom") else (move(Ref.CHOSEN), e.Shuffle(of))
        find = e.Find(Filter.parse("card"), Range(0, n), of=of)
        return Deed(f"search {whose} library for up to {counted(n, 'card')}, {where}", (find, *rest), other)

    def _require(self, test: Callable[[Entity], bool], otherwise: str) -> None:
        if not self._command.objects:
            raise Refused("it names nothing")
        for each in self._command.objects:
            if not test(each):
                raise Refused(f"{self._name(each)} {otherwise}")

    def _name(self, entity: Entity) -> str:
        if entity in self._world.players or knows(self._world, None, entity):
            return name_of(self._moment, entity)
        return f"a card in {self._world.names[self._world.identity[entity].owner]}'s {zone_of(self._world, entity)}"


def _place(place: str) -> tuple[str, Callable[[Selector], e.Effect]]:
    if place not in _PLACES:
        raise Refused(f"a card can go to: {', '.join(_PLACES)}")
    return _PLACES[place]
