"""Answers to the questions that spells, abilities and the rules ask."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from simulator.bots.appraisal import Use, aim, appraise, modes_of, use_of
from simulator.bots.board import Advice, Board
from simulator.bots.hands import colour_wanted, is_land, keep_or_mulligan, least_wanted, want
from simulator.bots.plays import best_x, can_wait, reason_for
from simulator.bots.worth import CARD
from simulator.language import effects as e
from simulator.language.card import Face
from simulator.language.expressions import Fixed, Some
from simulator.language.node import substitute, walk
from simulator.language.vocabulary import LAND_MANA, Colour, Zone
from simulator.protocol.answers import Chosen, Division, Number
from simulator.protocol.decisions import Choose, ChooseNumber, Divide, Option, Topic

_KINDS = {str(colour): colour.name for colour in Colour} | LAND_MANA
_WORTH_A_THOUGHT = (Topic.MODE, Topic.OPTIONAL, Topic.SACRIFICE, Topic.COST)
"""What follows from these often turns on triggers, which only a search sees."""
_REASONS = {
    **dict.fromkeys((Topic.SACRIFICE, Topic.COST), "it is what you will miss least"),
    **dict.fromkeys((Topic.SEARCH, Topic.SCRY, Topic.ORDER_CARDS), "it gets you what your hand needs most"),
    Topic.MODE: "that does most on this board",
    Topic.OPTIONAL: "it does more for you than the other choice",
    Topic.COLOUR: "your hand asks most for it",
}


def choose(decision: Choose, board: Board) -> list[Advice]:
    cards = [option.value for option in decision.options if isinstance(option.value, int)]
    match decision.topic:
        case Topic.MULLIGAN:
            return [keep_or_mulligan(board)]
        case Topic.BOTTOM | Topic.DISCARD if board.hand.keys() >= set(cards) and decision.minimum:
            return _from_the_hand(decision, board, cards)
        case Topic.TARGET if board.stack and not decision.allowed:
            return _targets(decision, board, cards)
    merits = {option.value: merit for option, merit in zip(decision.options, _merits(decision, board), strict=True)}
    if decision.allowed:
        chosen = max(decision.allowed, key=lambda values: sum(merits[each] for each in values))
    else:
        order = sorted(merits, key=lambda value: -merits[value])
        chosen = tuple(order[: max(decision.minimum, min(decision.maximum, sum(merits[v] > 0 for v in order)))])
    ways = [chosen]
    if decision.topic in _WORTH_A_THOUGHT and len(chosen) == 1 and not decision.allowed:
        kinds = {_likeness(board, value): value for value in reversed(order)}
        ways += ((value,) for value in order[1:] if value in kinds.values())
    reason = _REASONS.get(decision.topic, "it gains the most, or loses the least")
    return [Advice(Chosen(way), reason, sum(merits[each] for each in way)) for way in ways]


def _likeness(board: Board, value: int | str) -> object:
    if isinstance(value, str):
        return value
    return board.units[value].likeness if value in board.units else board.hand.get(value, value)


def _from_the_hand(decision: Choose, board: Board, cards: list[int]) -> list[Advice]:
    """The least wanted. A card with an ability off the battlefield may lose nothing by being discarded."""
    least = least_wanted(board, cards, decision.minimum)
    ideas = [Advice(Chosen(least), "the hand needs the rest more")]
    if decision.topic is Topic.DISCARD:
        kept = {board.hand[card]: card for card in cards if card not in least}
        useful = (card for face, card in kept.items() if face != board.hand[least[-1]] and _outlives_a_discard(face))
        ideas += (Advice(Chosen((*least[:-1], card)), "that card is still of use when discarded") for card in useful)
    return ideas


def _outlives_a_discard(face: Face) -> bool:
    return bool({Zone.GRAVEYARD, Zone.EXILE}.intersection(face.abilities.zones))


def _announced(board: Board) -> Use:
    """What is being put on the stack."""
    entity, item = next(iter(board.stack.items()))
    use = use_of(board, entity, item)
    return replace(use, cost=item.cost, can_wait=can_wait(use.spell, item))


def _targets(decision: Choose, board: Board, legal: list[int]) -> list[Advice]:
    use = _announced(board)
    slot = len(use.context.targets)
    if slot >= len(use.slots):  # New targets for something, as a spell resolves.
        theirs = sorted(legal, key=lambda each: each == board.me or _signed_worth(board, each) > 0)
        return [Advice(Chosen(tuple(theirs[: decision.minimum])), "it turns it on the opponent")]
    best, *others = aim(board, use, legal, decision.minimum, decision.maximum)
    ways = [best, *(way for way in others if not way.sketch.hits_the_harmless)]  # A search would overrate a wall.
    return [Advice(Chosen(way.use.context.targets[slot]), reason_for(board, way), way.gain) for way in ways]


def _merits(decision: Choose, board: Board) -> list[float]:
    """For each option. Those above zero are wanted."""
    judge = _judge(decision, board)
    return [judge(option) for option in decision.options]


def _judge(decision: Choose, board: Board) -> Callable[[Option], float]:
    match decision.topic:
        case Topic.MODE if board.stack:
            announced, item = _announced(board), next(iter(board.stack.values()))
            modes = [
                replace(announced, program=m.program, slots=m.slots) for m in modes_of(item.instructions, item.context)
            ]
            return lambda option: appraise(board, modes[int(option.value) - 1]).gain
        case Topic.TARGET if board.stack:
            return lambda option: appraise(board, _announced(board).aimed_at((int(option.value),))).gain
        case Topic.X:
            return lambda option: int(str(option.value).removeprefix("x="))
        case Topic.SEARCH | Topic.ORDER_CARDS:
            return lambda option: _want(board, option)
        case Topic.SCRY:
            return lambda option: CARD - _want(board, option)
        case Topic.LEGEND:
            return lambda option: _signed_worth(board, option.value)
        case Topic.COLOUR:
            return lambda option: sum(colour_wanted(board, kind) for kind in _KINDS.get(option.label, option.label))
        case Topic.NAME:
            return _judge_names(board)
        case Topic.ORDER_TRIGGERS | Topic.REPLACEMENT:
            return lambda option: 0
    return _judge_by_instruction(decision, board)


def _judge_by_instruction(decision: Choose, board: Board) -> Callable[[Option], float]:
    program, context = board.sight.asking() or ((), None)
    item = next(iter(board.stack), None)

    def gain(steps: e.Program, chosen: tuple[int, ...] = ()) -> float:
        assert context
        return appraise(board, Use(steps, (), replace(context, chosen=chosen or context.chosen), item=item)).gain

    match program[:1]:
        case (e.May(may, _, then, otherwise),):
            return lambda option: gain(may + then) + 0.01 if option.value == "yes" else gain(otherwise)
        case (e.OneOf(programs),):
            return lambda option: gain(programs[int(option.value) - 1])
        case (e.Proliferate(),):
            return lambda option: _signed_worth(board, option.value)
        case (effect,) if some := next((node for node in walk(effect) if isinstance(node, Some)), None):

            def with_chosen(*chosen: int) -> float:
                return gain((substitute(effect, some, Fixed(chosen)), *program[1:]), chosen)

            without = with_chosen()
            return lambda option: with_chosen(int(option.value)) - without if isinstance(option.value, int) else 0
    if decision.topic in (Topic.COST, Topic.SACRIFICE):
        return lambda option: -abs(_signed_worth(board, option.value))
    return lambda option: abs(_signed_worth(board, option.value)) or _want(board, option) or option.value == "yes"


def _judge_names(board: Board) -> Callable[[Option], float]:
    """The bot's own commonest creature type, or the name of the opponent's best permanent."""
    units = board.units.values()
    own = [*board.hand.values(), *(unit.face for unit in units if unit.controller == board.me)]
    merits = Counter(subtype for face in own if not is_land(face) for subtype in face.subtypes)
    merits.update({unit.face.name: round(unit.worth) for unit in units if unit.controller != board.me})
    return lambda option: merits[option.label]


def _want(board: Board, option: Option) -> float:
    face = board.sight.face(option.value) if isinstance(option.value, int) else None
    return want(board, face, board.hand.values()) if face else 0


def _signed_worth(board: Board, value: int | str) -> float:
    unit = board.units.get(value) if isinstance(value, int) else None
    return board.side(unit.controller) * unit.worth if unit else 0


def number(decision: ChooseNumber, board: Board) -> Advice:
    if decision.topic is Topic.X and board.stack and board.sight.asking() is None:
        best = best_x(board, _announced(board), decision.minimum, decision.maximum)
        return Advice(Number(best.use.context.x), reason_for(board, best))
    return Advice(Number(decision.maximum), "more is better")


def divide(decision: Divide, board: Board) -> Advice:
    """Enough for the dearest first, passing over those that there is not enough for."""
    shares = decision.shares
    order = sorted(range(len(shares)), key=lambda index: -abs(_signed_worth(board, shares[index].id)))
    amounts, left = [decision.least] * len(shares), decision.amount - decision.least * len(shares)
    for index in order:
        if (more := max(shares[index].enough - decision.least, 0)) <= left:
            amounts[index], left = amounts[index] + more, left - more
    short = [index for index in order if amounts[index] < shares[index].enough]
    players = [index for index in order if shares[index].id in board.lives]
    if short or decision.overflow is None:
        amounts[(players or short or order)[0]] += left
    return Advice(Division(tuple(amounts)), "it does most to the creatures that matter most")
