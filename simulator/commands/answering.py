"""Turns a command into the answer that it stands for."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Protocol

from simulator.commands.syntax import Attack, Block, NotUnderstood, Pick
from simulator.inputs.errors import did_you_mean
from simulator.inputs.text import name_key
from simulator.protocol.answers import Answer, Attacks, Blocks, Chosen, Division, Number, Refused
from simulator.protocol.decisions import Choose, ChooseNumber, DeclareAttackers, DeclareBlockers, Divide, Option

_SHORT = {"y": "yes", "n": "no", "k": "keep", "m": "mulligan", "colorless": "colourless"}


class Names(Protocol):
    """A prompt and a scenario name things differently, and settle doubt differently."""

    def find(self, name: str, usable: Callable[[int], bool], *, in_hand: bool = False) -> int:
        """A usable object or player of that name. Failing that an unusable one, for the rules to refuse."""


def attacks(command: Attack, decision: DeclareAttackers, names: Names) -> Attacks:
    pairs: list[tuple[int, int]] = []
    for index, (group, whom) in enumerate(((command.attackers, command.defender), *command.more)):
        defender = None if whom is None else names.find(whom, decision.defenders.__contains__)
        left = [each for each in decision.candidates if each not in dict(pairs)]
        attackers = left if command.everyone and not index else find_each(group, left, names)
        pairs += [(attacker, defender or _only_opponent(attacker, group, decision)) for attacker in attackers]
    return Attacks(tuple(pairs))


def _only_opponent(attacker: int, group: tuple[str, ...], decision: DeclareAttackers) -> int:
    opponents = decision.defenders[: decision.opponents]
    open_to_it = [each for each in opponents if (attacker, each) not in decision.barred]
    if len(open_to_it) > 1:
        raise NotUnderstood(f"say whom to attack: attack {'; '.join(group) or 'all'} -> PLAYER")
    return (open_to_it or opponents)[0]


def blocks(command: Block, decision: DeclareBlockers, names: Names) -> Blocks:
    pairs: list[tuple[int, int]] = []

    def open_blocks() -> list[tuple[int, int]]:
        busy = Counter(blocker for blocker, _ in pairs)
        free = (blocker for blocker in decision.blockers if busy[blocker.id] < blocker.limit)
        return [(b.id, attacker) for b in free for attacker in b.can_block if (b.id, attacker) not in pairs]

    for blocker_name, attacker_name in command.pairs:
        possible = open_blocks()
        if attacker_name is not None:
            attacker = names.find(attacker_name, {attacker for _, attacker in possible}.__contains__)
            possible = [pair for pair in possible if pair[1] == attacker]
        blocker = names.find(blocker_name, {blocker for blocker, _ in possible}.__contains__)
        if attacker_name is None:
            reachable = [each for able, each in possible if able == blocker]
            if len(reachable) != 1:
                raise NotUnderstood(f"say what it blocks: block {blocker_name} -> ATTACKER")
            attacker = reachable[0]
        pairs.append((blocker, attacker))
    return Blocks(tuple(pairs))


def picked(command: Pick, decision: Choose | ChooseNumber | Divide, names: Names) -> Answer:
    items = () if [item.lower() for item in command.items] == ["none"] else command.items
    if isinstance(decision, Choose):
        return chosen(items, decision, names)
    numbers = [int(item) for item in items if item.isdecimal() and len(item) < 10]
    if isinstance(decision, ChooseNumber):
        if len(numbers) != 1 or len(items) != 1:
            raise NotUnderstood(f"expected a number from {decision.minimum} to {decision.maximum}")
        return Number(numbers[0])
    return Division(tuple(numbers)) if len(numbers) == len(items) else _division_by_name(items, decision, names)


def chosen(items: Sequence[str], decision: Choose, names: Names) -> Chosen:
    values: list[int | str] = []
    for item in items:
        left = [option for option in decision.options if decision.allowed or option.value not in values]
        if decision.free_text:
            from simulator.commands.words import free_word  # It loads the catalog, which the first prompt doesn't need.

            values.append(free_word(item, decision))
        elif any(isinstance(option.value, str) for option in decision.options):
            values.append(_word(item, left, names))
        else:
            values.append(
                names.find(item, {option.value for option in left if option.value not in values}.__contains__)
            )
    return Chosen(tuple(values))


def find_each(items: Sequence[str], usable: Sequence[int], names: Names) -> list[int]:
    """As far as possible, a different one for each item."""
    found: list[int] = []
    for item in items:
        found.append(names.find(item, (set(usable) - set(found)).__contains__))
    return found


def _word(item: str, options: list[Option], names: Names) -> int | str:
    """An option that is a word, or that is an ability and goes by its source."""
    key = _SHORT.get(name_key(item), name_key(item))
    for option in options:
        if key == name_key(str(option.value)) or (option.source is None and key == name_key(option.label)):
            return option.value
    by_source = {option.source: option.value for option in reversed(options) if option.source}
    if not by_source:
        labels = [option.label for option in options]
        raise NotUnderstood(f"{item!r} is not an answer here{did_you_mean(item, labels) or ''}")
    source = names.find(item, by_source.__contains__)
    if source not in by_source:
        raise Refused("that is not one of the options")
    return by_source[source]


def _division_by_name(items: Sequence[str], decision: Divide, names: Names) -> Division:
    """One name takes everything; several take a point each."""
    ids = [share.id for share in decision.shares]
    points = Counter(names.find(item, ids.__contains__) for item in items)
    each = decision.amount if len(items) == 1 else 1
    return Division(tuple(points.pop(share, 0) * each for share in ids))
