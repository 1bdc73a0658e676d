"""What the table and the scenario runner ask of a game, beyond the public API."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from simulator.game.game import Checkpoint, Game
from simulator.language.card import Card
from simulator.language.vocabulary import Step
from simulator.model.components import Stage
from simulator.model.records import StepBegan, TurnBegan
from simulator.model.world import GAME
from simulator.protocol.answers import Action, Answer, Cast, PlayLand
from simulator.protocol.views import AbilityView, CardView, View
from simulator.queries.actions import plays_of, why_not
from simulator.queries.combat import defenders, why_cant_attack
from simulator.queries.layers import present
from simulator.queries.mana_sources import mana_sources
from simulator.queries.naming import item_text, name_of
from simulator.queries.reach import cards_elsewhere
from simulator.queries.zones import physical_cards
from simulator.views import explaining, facts, uses
from simulator.views.cards import face_view, whole_text
from simulator.views.sightings import sightings
from simulator.views.table import all_seeing_view, view_of


class Inspector:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._world = game._world
        self._views: dict[int | None, tuple[Checkpoint, View]] = {}

    def view(self, seat: int | None) -> View:
        """`Game.view`, built only once for each decision."""
        checkpoint, built = self._game._checkpoints[-1], self._views.get(seat)
        if built is None or built[0] is not checkpoint:
            built = self._views[seat] = checkpoint, self._game.view(seat)
        return built[1]

    @property
    def stage(self) -> Stage:
        return self._world.stage[GAME]

    @property
    def first_to_act(self) -> int:
        """The active player, or the next one if they have left the game (800.4j)."""
        return self._world.turn_order(self.stage.active)[0]

    @property
    def in_the_game(self) -> tuple[int, ...]:
        return self._world.in_the_game()

    def opponents(self, seat: int) -> tuple[int, ...]:
        """In turn order. Those whose loss ended the game are still among them."""
        return self._world.opponents(seat)

    def is_attacked(self, seat: int) -> bool:
        return facts.is_attacked(self._world, seat)

    def is_aimed_at(self, item: int, seat: int) -> bool:
        return facts.is_aimed_at(self._world, item, seat)

    def has_lost(self, seat: int) -> bool:
        """In a game of three or more."""
        return seat in self._world.lost

    @property
    def permanents(self) -> Container[int]:
        return self._world.permanent

    @property
    def stack(self) -> list[int]:
        """Bottom first."""
        return sorted(self._world.on_stack)

    @property
    def action_in_progress(self) -> int | None:
        """The position at which the cast or activation that is under way began."""
        return self._game._action_in_progress(self._game.position)

    @property
    def public_position(self) -> int:
        """How far the game has come, for all that anyone but a player in mid-cast can tell."""
        started = self.action_in_progress
        return self._game.position if started is None else started

    @contextmanager
    def as_seen_by(self, seat: int | None) -> Iterator[None]:
        """For a while, take back another player's half-made cast, so that no answer can depend on it."""
        visible = self._game._visible_position(seat, None)
        hidden = self._game.answers[visible:]
        if hidden:
            self._game.rewind(visible)
        try:
            yield
        finally:
            for answer in hidden:
                self._game.answer(answer)

    @property
    def chance(self) -> dict[str, list[int]]:
        """The outcome of each random event so far, including those that were undone."""
        return self._world.chance.outcomes

    def all_seeing_view(self) -> View:
        return all_seeing_view(self._world, None, self._game.outcome)

    def card_number(self, card: int) -> int:
        """The same for a card in whatever zone, and lower for one that came into the game earlier."""
        return self._world.identity[card].physical if card in self._world.identity else card

    def printed_name(self, card: int) -> str | None:
        return self._world.identity[card].face.name if card in self._world.identity else None

    def face_names(self, card: int) -> list[str]:
        """Whatever it shows, and even if it is face down."""
        printed = self._world.identity[card].card if card in self._world.identity else None
        return [face.name for face in printed.faces] if printed else []

    def plays(self, seat: int, card: int) -> list[PlayLand | Cast]:
        """The ways in which a seat could play a card now, if it had priority."""
        return list(plays_of(present(self._world), seat, card)) if card in self._world.identity else []

    def usable_outside_the_hand(self, seat: int) -> list[int]:
        return cards_elsewhere(present(self._world), seat)

    def why_not(self, seat: int, action: Action) -> str | None:
        """Why a seat could not take an action if it had priority."""
        return why_not(present(self._world), seat, action)

    def why_cant_attack(self, creature: int) -> str | None:
        return why_cant_attack(present(self._world), creature)

    def defenders(self, seat: int) -> tuple[int, ...]:
        return defenders(present(self._world), seat)

    @property
    def has_another_combat(self) -> bool:
        """Whether an effect has added one to this turn."""
        return any(Step.COMBAT in steps for steps in self._world.extra_steps.values())

    def abilities(self, seat: int, source: int) -> list[AbilityView]:
        """Its activated abilities, as far as a seat may know them."""
        if source not in self._world.identity or source not in self._world.location:
            return []
        return uses.ability_views(present(self._world), seat, source)

    def play_view(self, play: PlayLand | Cast) -> tuple[CardView, str]:
        return uses.play_view(present(self._world), play)

    def why_unplayable(self, seat: int, card: int) -> str | None:
        return uses.why_unplayable(present(self._world), seat, card)

    def sightings(self, seat: int, since: int, undone: Sequence[Answer] = ()) -> list[str]:
        """What a seat has newly seen since a position, and in answers that have been taken back."""
        with self.as_seen_by(None):
            position = self._game.position
            try:
                for answer in undone:
                    self._game.answer(answer)
                return sightings(self._world, seat, self._game._checkpoints[since].time)
            finally:
                self._game.rewind(position)

    def is_land(self, card: int, face: int = 0) -> bool:
        printed = self._world.identity[card].card if card in self._world.identity else None
        return printed is not None and face < len(printed.faces) and "Land" in printed.faces[face].types

    def mana_sources(self, seat: int) -> list[int]:
        return [source.permanent for source in mana_sources(present(self._world), seat)]

    def controller_name(self, entity: int) -> str:
        return self._world.names[present(self._world).controller(entity)]

    def might_act(self, seat: int, *, cards_need_mana: bool) -> bool:
        return facts.might_act(self._world, seat, cards_need_mana=cards_need_mana)

    def was_responded_to(self, item: int) -> bool:
        return facts.was_responded_to(self._world, item)

    def is_newer_than(self, item: int, position: int) -> bool:
        """Whether something on the stack got there after a position."""
        checkpoints = self._game._checkpoints
        return position < len(checkpoints) and self._world.on_stack.at(item, checkpoints[position].time) is None

    def ability_label(self, item: int) -> str | None:
        """What an ability on the stack has in common with every other instance of it. None for a spell."""
        if item in self._world.identity:
            return None
        moment = present(self._world)
        return f"{name_of(moment, item)}: {item_text(moment, self._world.on_stack[item])}"

    def controller(self, entity: int) -> int:
        return present(self._world).controller(entity)

    @property
    def has_attackers(self) -> bool:
        return bool(self._world.attacking)

    def free_instants(self, seat: int) -> list[str]:
        return facts.free_instants(self._world.identity[card].face for card in physical_cards(self._world, seat))

    @staticmethod
    def printed_view(card: Card) -> CardView:
        return replace(face_view(card.front), text=whole_text(card))

    def why(self, viewer: int | None, card: int) -> list[str]:
        on_battlefield = card in self._world.permanent
        lines = list(explaining.characteristics(self._world, card)) if on_battlefield else []
        return lines + list(explaining.obstacles(self._world, viewer, card))

    def story(self, viewer: int | None, card: int) -> list[str]:
        return list(explaining.story(self._world, viewer, card))

    def view_as_turn_began(self, viewer: int | None, turn: int) -> View | None:
        """After its untap step, as the viewer knew the game then."""
        for time, began in self._world.records.of(TurnBegan):
            if began.number == turn:
                steps = self._world.records.of(StepBegan, time)
                return view_of(self._world, viewer, steps[0][0] if steps else time, None)
        return None
