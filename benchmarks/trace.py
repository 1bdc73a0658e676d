"""What a card does in the engine, in a few lines: all that happens on the tour with it, and not without it."""

from collections.abc import Iterator
from functools import cache

from benchmarks.chronicle import ITS_DOING, Chronicle
from benchmarks.pool import card
from benchmarks.tour import ANN, LAST_TURN, Players, board
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.language.card import Card
from simulator.protocol.answers import Action, Activate, Answer, Cast, Chosen
from simulator.protocol.decisions import Choose, Priority, Topic
from simulator.protocol.views import AbilityView
from simulator.views.uses import FACE_UP

MOST_ANSWERS = 3000
_PLAIN_CARDS = ("Runeclaw Bear", "Wind Drake", "Spined Wurm", "Air Elemental", "Fountain of Youth", "Lance", "Shuko")
"""What happens to these on the tour is no news of a card of their kind."""


class Trace:
    """Takes a card on the tour, and tries each use of it once. A scene ends at each priority with an empty stack."""

    def __init__(self, subject: Card | None, known: frozenset[str] = frozenset()) -> None:
        self._game = Game._from_position(board(subject), seed=0)
        self._inspector, self._players = Inspector(self._game), Players(self._game, subject)
        self._chronicle = Chronicle(self._game, subject, known)
        self._tried: set[object] = set()
        self._is_played = False

    def run(self) -> Chronicle:
        while (decision := self._game.decision) and self._inspector.stage.turn <= LAST_TURN:
            if self._game.position > MOST_ANSWERS:
                raise RuntimeError("the turns don't end")
            self._give(self._try_new_uses() or self._players.answer(decision))
        self._chronicle.end_scene()
        return self._chronicle

    def _try_new_uses(self) -> Answer | None:
        """Each is taken back, but for the one that is returned to go on with: the first play, or an equip."""
        if any(self._players.is_the_card(item.context.source) for item in self._game._world.on_stack.all().values()):
            return None
        uses = {self._key(each): each for each in self._uses()}
        new = [use for key, use in uses.items() if key not in self._tried]
        self._tried.update(uses)
        plays = [use for use in new if not isinstance(use, Activate)]
        lasting = [use for use in new if isinstance(use, Activate) and self._ability(use).name in ("equip", "suspend")]
        kept = next(iter(lasting if self._is_played else plays + lasting), None)
        for use in new:
            for opening in self._openings(use)[use is kept :]:
                self._try(opening)
        self._is_played |= kept is not None
        return kept

    def _uses(self) -> Iterator[Action]:
        decision, players = self._game.decision, self._players
        if not (isinstance(decision, Priority) and decision.seat == ANN):
            return
        for use in decision.actions:
            if players.stands_for_the_card(use.source) if isinstance(use, Activate) else players.is_the_card(use.card):
                yield use
        for permanent in list(filter(players.is_the_card, self._game._world.permanent.all())):
            for ability in self._inspector.abilities(ANN, permanent):
                use = Activate(permanent, ability.number)
                if ability.is_mana_ability and self._inspector.why_not(ANN, use) is None:
                    yield use

    def _key(self, use: Action) -> object:
        if isinstance(use, Activate):
            return self._ability(use).text
        return use.face, use.options if isinstance(use, Cast) else ()

    def _ability(self, use: Activate) -> AbilityView:
        return self._inspector.abilities(ANN, use.source)[use.ability - 1]

    def _openings(self, use: Action) -> list[list[Answer]]:
        """The use, with each of its modes if it has any."""
        self._game.answer(use)
        asked = self._game.decision
        self._game.rewind(self._game.position - 1)
        if not (isinstance(asked, Choose) and asked.topic is Topic.MODE):
            return [[use]]
        modes = (Chosen((option.value,)) for option in asked.options)
        return [[use, mode] for mode in modes if asked.objection(mode) is None] or [[use]]

    def _try(self, opening: list[Answer]) -> None:
        """Until it has resolved, and so have its delayed triggers of this turn and the next."""
        last_turn = self._inspector.stage.turn + 1
        with self._chronicle.aside():
            for answer in opening:
                self._give(answer)
            while (decision := self._game.decision) and not (self._is_between_scenes() and self._is_over(last_turn)):
                self._give(self._players.answer(decision))
            for use in list(self._uses()):
                if isinstance(use, Activate) and self._ability(use).name == FACE_UP:
                    self._try([use])

    def _is_over(self, last_turn: int) -> bool:
        return not self._game._world.delayed.all() or self._inspector.stage.turn > last_turn

    def _give(self, answer: Answer) -> None:
        self._chronicle.note(self._game.decision)
        self._game.answer(answer)
        if self._is_between_scenes():
            self._chronicle.end_scene()

    def _is_between_scenes(self) -> bool:
        return isinstance(self._game.decision, Priority) and not self._inspector.stack


@cache
def _what_happens_anyway() -> frozenset[str]:
    tours = (Trace(subject).run() for subject in (None, *map(card, _PLAIN_CARDS)))
    return frozenset(line for tour in tours for line in tour.known if not ITS_DOING.search(line))


def scenes(subject: Card) -> list[str]:
    return Trace(subject, _what_happens_anyway()).run().scenes
