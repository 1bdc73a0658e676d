"""A fixed game that gives a card things to react to: its board, and how both players play it."""

import random
from itertools import cycle, islice

from benchmarks.pool import BASICS, card
from simulator.bots.random_bot import RandomBot
from simulator.game.game import Game
from simulator.game.inspector import Inspector
from simulator.game.position import Placed, Position, Seat
from simulator.language.card import Card
from simulator.language.vocabulary import Step, Zone
from simulator.protocol.answers import Answer, Attacks, Blocks, Cast, Chosen, Number, Pass, PlayLand
from simulator.protocol.decisions import (
    Choose,
    ChooseNumber,
    Decision,
    DeclareAttackers,
    DeclareBlockers,
    Priority,
    Topic,
)

ANN, BOB = 1, 2
FIRST_TURN, BLOCKED_TURN, LAST_TURN = 3, 7, 9
THE_CARD = "~"

_BOARDS = {
    ANN: ["Grizzly Bears", "Changeling Outcast", "Serra Angel", "Bonesplitter", "Spellbook", "Exploration"],
    BOB: [
        "Hill Giant",
        "Kraken Hatchling",
        "Ornithopter",
        "Savannah Lions",
        "Spellbook",
        "Exploration",
        "Jace Beleren",
    ],
}
_SPARE = ["Forest", "Craw Wurm", "Opt", "Mind Stone", "Divination", "Moss Monster", "Island", "Concordant Crossroads"]
_PLAYS = {
    (ANN, 3, Step.MAIN1): {"Plains": None, "Universal Automaton": None, "Lightning Helix": "Bob"},
    (BOB, 4, Step.MAIN1): {"Swamp": None, "Walking Corpse": None, "Shock": "Ann", "Gut Shot": "Serra Angel"},
    (ANN, 5, Step.MAIN1): {"Holy Strength": THE_CARD, "Faithless Looting": None, "Colossal Dreadmaw": None},
    (ANN, 5, Step.MAIN2): {"Battlegrowth": "Serra Angel", "Village Rites": "Universal Automaton"},
    (ANN, 7, Step.MAIN1): {"Murder": "Savannah Lions"},
    (BOB, 8, Step.MAIN2): {"Vindicate": THE_CARD},
}
"""Who plays what when, and at what."""
_AIMS = {name: aim for plays in _PLAYS.values() for name, aim in plays.items()}
_ATTACKERS = ("Changeling Outcast", "Kraken Hatchling", "Savannah Lions")
_HARMLESS = ("Kraken Hatchling", "Ornithopter")


def board(subject: Card | None) -> Position:
    placed = [Placed(subject, ANN, Zone.HAND)] if subject else []
    own = [BASICS[colour] for colour in subject.colour_identity] if subject else []
    for seat in (ANN, BOB):
        more_lands = islice(cycle(own or ["Wastes"]), 6) if seat == ANN else ["Mountain"]
        played = [name for (player, *_), plays in _PLAYS.items() if player == seat for name in plays]
        zones = {
            Zone.BATTLEFIELD: [*BASICS.values(), *BASICS.values(), *more_lands, *_BOARDS[seat]],
            Zone.HAND: [*played, *_SPARE[:3]],
            Zone.GRAVEYARD: [*_SPARE[:5], "Woodland Changeling"],
            Zone.LIBRARY: [*_SPARE[1:], "Woodland Changeling", *BASICS.values(), *_SPARE * 2],
        }
        for zone, names in zones.items():
            for each in map(card, names):
                loyalty = each.front.loyalty if zone is Zone.BATTLEFIELD else 0
                placed.append(Placed(each, seat, zone, counters=(("loyalty", loyalty),) if loyalty else ()))
    return Position((Seat("Ann", 60), Seat("Bob", 60)), tuple(placed), turn=FIRST_TURN)


class Players:
    """Both of them. They take every option, so that as much as possible of a card is seen to happen."""

    def __init__(self, game: Game, subject: Card | None) -> None:
        self._world, self._inspector, self._subject = game._world, Inspector(game), subject

    def is_the_card(self, entity: int | str) -> bool:
        identity = self._world.identity.get(entity) if isinstance(entity, int) else None
        return identity is not None and identity.card is self._subject is not None

    def answer(self, decision: Decision) -> Answer:
        answer = decision.only_answer() or self._wish(decision)
        if answer and decision.objection(answer) is None:
            return answer
        return RandomBot(random.Random(self._world.now)).decide(decision)

    def _wish(self, decision: Decision) -> Answer | None:
        stage, name = self._inspector.stage, self._inspector.printed_name
        match decision:
            case Priority(seat, actions):
                due = () if self._inspector.stack else _PLAYS.get((seat, stage.turn, stage.step), ())
                plays = [each for each in actions if isinstance(each, Cast | PlayLand)]
                plain = [each for each in plays if isinstance(each, PlayLand) or not each.options]
                ready = (wanted for wanted in due if self._has_its_aim(wanted))
                return next((each for wanted in ready for each in plain if name(each.card) == wanted), Pass())
            case DeclareAttackers(_, candidates, _, required):
                eager = (each for each in candidates if self.stands_for_the_card(each) or name(each) in _ATTACKERS)
                return Attacks(tuple((each, decision.open_to(each)[0]) for each in sorted({*eager, *required})))
            case DeclareBlockers(seat):
                return self._block(decision) if seat == ANN or stage.turn == BLOCKED_TURN else Blocks()
            case ChooseNumber(minimum=least, maximum=most):
                return Number(max(least, min(2, most)))
            case Choose():
                return self._choose(decision)
        return None

    def _has_its_aim(self, play: str) -> bool:
        aim = _AIMS[play]
        return not aim or any(self._is_aim(each, aim) for each in (ANN, BOB, *self._world.permanent.all()))

    def stands_for_the_card(self, creature: int) -> bool:
        attached = (each for each, link in self._world.attachment.all().items() if link.host == creature)
        return self.is_the_card(creature) or any(map(self.is_the_card, attached))

    def _block(self, decision: DeclareBlockers) -> Blocks:
        """The card meets a creature that can't hurt it."""
        for blocker in decision.blockers:
            for attacker in blocker.can_block:
                for ours, theirs in ((blocker.id, attacker), (attacker, blocker.id)):
                    if self.stands_for_the_card(ours) and self._inspector.printed_name(theirs) in _HARMLESS:
                        return Blocks(((blocker.id, attacker),))
        return Blocks()

    def _choose(self, decision: Choose) -> Chosen:
        if decision.allowed:
            return Chosen(max(decision.allowed, key=len))
        attaches = self._subject and {"Aura", "Equipment"} & set(self._subject.front.subtypes)
        usual = "Grizzly Bears" if attaches else "Hill Giant"
        aim = next((aim for name, aim in _AIMS.items() if decision.prompt.startswith(name)), None) or usual

        def rank(value: int | str) -> tuple[bool, ...]:
            name = self._inspector.printed_name(value) if isinstance(value, int) else None
            is_needed = name in _AIMS or name in BASICS.values()
            return not self._is_aim(value, aim), value in ("no", decision.seat), self.is_the_card(value), is_needed

        values = sorted((option.value for option in decision.options), key=rank)
        most = 1 if decision.topic in (Topic.SCRY, Topic.MODE) else 2
        return Chosen(tuple(values[: max(decision.minimum, min(most, decision.maximum))]))

    def _is_aim(self, value: int | str, aim: str) -> bool:
        if not isinstance(value, int):
            return False
        if aim == THE_CARD:
            return self.stands_for_the_card(value)
        return aim == (
            self._world.names[value] if value in self._world.players else self._inspector.printed_name(value)
        )
