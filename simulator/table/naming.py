"""How players name things at a prompt: by handle, by private number, or by as much of a name as is unique."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from simulator.commands.syntax import NotUnderstood
from simulator.inputs.errors import did_you_mean
from simulator.inputs.text import name_key
from simulator.protocol.decisions import Choose
from simulator.protocol.views import CardView, View
from simulator.table.offers import labelled_cards
from simulator.table.session import Session

_PRONOUNS = {"me": "my", "myself": "my", "opp": "their", "opponent": "their", "them": "their"}


class Nameable(Struct, frozen=True):
    id: int
    name: str
    controller: int
    card: CardView | None = None

    @classmethod
    def of(cls, card: CardView) -> "Nameable":
        return cls(card.id, card.name, card.controller, card)

    @property
    def keys(self) -> list[str]:
        return [name_key(name) for name in (self.name, *(self.card.faces if self.card else ()))]

    def label(self, view: View) -> str:
        return label(self.card, view) if self.card else self.name


class Ambiguous(Exception):
    """A name fits several things that differ."""

    def __init__(self, name: str, fitting: list[Nameable], view: View) -> None:
        super().__init__(f"Which {name!r}?")
        self.fitting, self.view = fitting, view


def label(card: CardView, view: View) -> str:
    """Enough to tell a card from its namesakes."""
    if not card.handle:
        return card.name
    size = f" {card.power}/{card.toughness}" if card.power is not None else ""
    host = view.card(card.attached_to) if card.attached_to else None
    notes = (
        card.tapped and "tapped",
        card.summoning_sick and "summoning sick",
        *(f"{kind} {count}" for kind, count in card.counters if kind in ("loyalty", "defense")),
        card.damage and f"{card.damage} damage",
        card.attacking and "attacking",
        card.blocking and "blocking",
        host and f"on {host.name}",
    )
    whose = f"{view.player(card.controller).name}'s"
    return f"{card.handle} {card.name}{size} ({', '.join([whose, *(str(note) for note in notes if note)])})"


def named(name: str, things: Sequence[Nameable], view: View, seat: int | None) -> list[Nameable]:
    """What a name fits, as a seat means it. It may begin with whose it is: `my`, `their` or `Ann's`."""
    key, others = (
        name_key(name),
        [player.seat for player in view.players if player.seat != seat and not player.has_left],
    )
    if seat and key in _PRONOUNS:
        return [thing for thing in things if thing.id in ([seat] if _PRONOUNS[key] == "my" else others)]
    if found := [thing for thing in things if thing.name == name and not key] or _best_fits(key, things):
        return found
    owners = {f"{name_key(player.name)}s": [player.seat] for player in view.players}
    for whose, seats in (owners | ({"my": [seat], "their": others} if seat else {})).items():
        if key.startswith(f"{whose} "):
            return _best_fits(key.removeprefix(f"{whose} "), [t for t in things if t.controller in seats])
    return []


def _best_fits(key: str, things: Sequence[Nameable]) -> list[Nameable]:
    """A handle beats a whole name, which beats the start of any word of a name.

    A handle and its name together will do too, since that is how the screens and hints write a card.
    """
    if not key:
        return []
    return (
        [thing for thing in things if thing.card and thing.card.handle == key]
        or [thing for thing in things if key in thing.keys]
        or [thing for thing in things if any(f" {key}" in f" {each}" for each in thing.keys)]
        or [thing for thing in things if thing.card and key in (f"{thing.card.handle} {each}" for each in thing.keys)]
    )


def public_things(view: View) -> Iterator[Nameable]:
    yield from (Nameable(player.seat, player.name, player.seat) for player in view.players)
    for card in view.cards():
        if card.handle:
            # Even in its holder's view, a face-down card goes by no name that could be typed in public.
            yield Nameable.of(replace(card, faces=(), text="") if card.face_down else card)


def not_found(name: str, things: Sequence[Nameable], where: str) -> NotUnderstood:
    hint = did_you_mean(name, {thing.name for thing in things})
    if not hint and ("," in name or " and " in name):
        hint = " (put ; between cards)"
    return NotUnderstood(f"nothing {where} is called {name!r}{hint}")


class PromptNames:
    def __init__(self, session: Session, seat: int, settled: Sequence[int] = ()) -> None:
        """`settled` holds the answers to the questions that this line has already raised."""
        self._session, self._seat, self._settled = session, seat, list(settled)

    def find(self, name: str, usable: Callable[[int], bool], *, in_hand: bool = False) -> int:
        view, decision = self._session.view(self._seat), self._session.game.decision
        if in_hand:
            return self._card_to_use(name, usable, view)
        if isinstance(decision, Choose) and decision.private:
            things, where = self._hidden_options(decision, view), "on offer"
        else:
            offered = self._hidden_options(decision, view) if isinstance(decision, Choose) else []
            things, where = [*public_things(view), *offered], "on the table"
        if not (fitting := named(name, things, view, self._seat)):
            raise not_found(name, things, where)
        if not (candidates := [thing for thing in fitting if usable(thing.id)]):
            on_battlefield = {card.id for player in view.players for card in player.battlefield}
            return min(fitting, key=lambda thing: (thing.id not in on_battlefield, thing.controller != self._seat)).id
        return self._the_one_meant(name, candidates, view)

    def _card_to_use(self, name: str, usable: Callable[[int], bool], view: View) -> int:
        """One in the hand, one that may be played from elsewhere, or the seat's own face-down permanent."""
        me, labelled = view.player(self._seat), labelled_cards(self._session, self._seat)
        if name.lower() in labelled:
            return labelled[name.lower()].id
        others = (*me.graveyard, *me.exile, *me.command, *(card for card in me.battlefield if card.face_down))
        cards = {card.id: card for card in (*labelled.values(), *others) if card.faces or not card.face_down}
        things = list(map(Nameable.of, cards.values()))
        held = {card.id for card in me.hand}
        fitting = named(name, [each for each in things if each.id in held or usable(each.id)], view, self._seat)
        if not fitting:
            if not (idle := named(name, things, view, self._seat)):
                raise not_found(name, things, "in your hand")
            return idle[0].id
        # A prefix must be unique whatever can be cast, or it might cast the wrong card.
        if len({thing.keys[-1] for thing in fitting}) == 1:
            fitting = [thing for thing in fitting if usable(thing.id)] or fitting
        return self._the_one_meant(name, fitting, view)

    def _the_one_meant(self, name: str, candidates: list[Nameable], view: View) -> int:
        distinct = {_likeness(thing, view): thing for thing in reversed(candidates)}
        if len(distinct) == 1:
            return candidates[0].id
        if self._settled and self._settled[0] in {thing.id for thing in candidates}:
            return self._settled.pop(0)
        raise Ambiguous(name, sorted(distinct.values(), key=candidates.index), view)

    @staticmethod
    def _hidden_options(decision: Choose, view: View) -> list[Nameable]:
        """The options that have no handle: cards in a hand or library, and objects that have gone."""
        public = {thing.id for thing in public_things(view)}
        subjects = ((option.source or option.value, option.label) for option in decision.options)
        return [Nameable(id, name, decision.seat) for id, name in subjects if isinstance(id, int) and id not in public]


def _likeness(thing: Nameable, view: View) -> object:
    """Equal for things that a player has no reason to tell apart."""
    if thing.card is None or not thing.card.handle:
        return thing.name
    singled_out = any(thing.id in (card.attached_to, *card.targets, *card.blocking) for card in view.cards())
    return thing.id if singled_out else replace(thing.card, id=0, handle=thing.card.handle[0])
