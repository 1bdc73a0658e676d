"""A scenario's names for cards: a name, an alias or `A's Name`. The first that will do is taken."""

from collections.abc import Callable

from simulator.commands.syntax import NotUnderstood
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.inputs.errors import did_you_mean
from simulator.inputs.text import name_key
from simulator.protocol.decisions import Choose
from simulator.protocol.views import CardView


class ScenarioNames:
    def __init__(self, game: Game, aliases: dict[str, int]) -> None:
        self._game, self._inspector, self._aliases = game, Inspector(game), aliases

    def find(self, name: str, usable: Callable[[int], bool], *, in_hand: bool = False) -> int:
        view = self._inspector.all_seeing_view()
        players = [player.seat for player in view.players if name_key(player.name) == name_key(name)]
        if players:
            return players[0]
        gone = [entity for entity in self._departed() if self._is_called(name, entity, None)]
        if usable_now := [
            entity for entity in [*(card.id for card in self._called(name)), *gone] if usable(entity)
        ]:
            return usable_now[0]
        return self.card(name, prefer_hand=in_hand).id

    def card(self, name: str, *, prefer_hand: bool = False) -> CardView:
        view, called = self._inspector.all_seeing_view(), self._called(name)
        if not called:
            known = {
                *(card.name for card in view.cards()),
                *self._aliases,
                *(each.name for each in view.players),
            }
            raise NotUnderstood(f"nothing in this game is called {name!r}{did_you_mean(name, known)}")
        in_hands = [
            card for card in called if prefer_hand and any(card in each.hand for each in view.players)
        ]
        return (in_hands or called)[0]

    def _called(self, name: str) -> list[CardView]:
        cards = [
            card for card in self._inspector.all_seeing_view().cards() if self._is_called(name, card.id, card)
        ]
        return sorted(cards, key=lambda card: self._inspector.card_number(card.id))

    def _departed(self) -> list[int]:
        """A question can be about an object that has left its zone, such as the source of a dies trigger."""
        decision = self._game.decision
        subjects = (
            (option.source or option.value for option in decision.options)
            if isinstance(decision, Choose)
            else ()
        )
        return [entity for entity in subjects if isinstance(entity, int)]

    def _is_called(self, name: str, entity: int, card: CardView | None) -> bool:
        key, inspector = name_key(name), self._inspector
        if key in self._aliases:
            return inspector.card_number(entity) == self._aliases[key]
        names = {inspector.printed_name(entity), card and card.name} - {None}
        whose = inspector.controller_name(entity)
        return any(key in (name_key(f"{each}"), name_key(f"{whose}'s {each}")) for each in names)
