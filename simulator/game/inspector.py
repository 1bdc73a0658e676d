"""What the table and the scenario runner ask of a game, beyond the public API."""

from simulator.game.game import Game
from simulator.language.english import ability_text
from simulator.model.components import Stage
from simulator.model.world import GAME
from simulator.protocol.answers import Action
from simulator.protocol.views import View
from simulator.queries.actions import why_not
from simulator.queries.combat import why_cant_attack
from simulator.queries.layers import present
from simulator.queries.mana_sources import mana_sources
from simulator.queries.zones import present_object
from simulator.views.sightings import sightings
from simulator.views.table import all_seeing_view


class Inspector:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._world = game._world

    @property
    def stage(self) -> Stage:
        return self._world.stage[GAME]

    @property
    def stack(self) -> list[int]:
        """Bottom first."""
        return sorted(self._world.on_stack.all())

    @property
    def action_in_progress(self) -> int | None:
        """The position at which the cast or activation that is under way began."""
        return self._game._action_in_progress(self._game.position)

    def all_seeing_view(self) -> View:
        return all_seeing_view(self._world, None, self._game.outcome)

    def card_number(self, card: int) -> int:
        """The same for a card in whatever zone, and lower for one that came into the game earlier."""
        return self._world.identity[card].physical if card in self._world.identity else card

    def printed_name(self, card: int) -> str | None:
        return self._world.identity[card].face.name if card in self._world.identity else None

    def present_object(self, card: int) -> int:
        return present_object(self._world, card)

    def why_not(self, seat: int, action: Action) -> str | None:
        """Why a seat could not take an action if it had priority."""
        return why_not(present(self._world), seat, action)

    def why_cant_attack(self, creature: int) -> str | None:
        return why_cant_attack(present(self._world), creature)

    def abilities(self, permanent: int) -> list[tuple[str, bool]]:
        """Each activated ability's text, and whether it is a mana ability."""
        face = present(self._world).faces.get(permanent)
        return (
            [(ability_text(each, face), each.is_mana_ability) for each in face.abilities.activated]
            if face
            else []
        )

    def sightings(self, seat: int, since: int) -> list[str]:
        """What a seat has newly seen since a position, in words that anyone may hear."""
        return sightings(self._world, seat, self._game._checkpoints[since].time)

    def is_land(self, card: int) -> bool:
        return card in self._world.identity and "Land" in self._world.identity[card].face.types

    def mana_sources(self, seat: int) -> list[int]:
        return [source.permanent for source in mana_sources(present(self._world), seat)]

    def controller_name(self, entity: int) -> str:
        return self._world.names[present(self._world).controller(entity)]
