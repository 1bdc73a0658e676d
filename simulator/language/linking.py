"""Gives each target its slot, and points each later mention at its target."""

from functools import cache

from msgspec.structs import replace

from simulator.language.abilities import Instructions, Spell
from simulator.language.amounts import TimesPaid
from simulator.language.conditions import Compare
from simulator.language.effects import If, Modal, Program
from simulator.language.expressions import AT_LEAST_ONE, Mention, NthTarget, Ref, Target, Targeted
from simulator.language.node import rewrite, walk


def link_targets(program: Program) -> Program:
    """Slots are numbered from 0, afresh in each mode."""
    if len(program) == 1 and isinstance(program[0], Modal):
        return (replace(program[0], choose_one=tuple(map(link_targets, program[0].choose_one))),)
    read: list[Target] = []

    def number(node: object) -> object:
        if isinstance(node, Target):
            read.append(replace(node, slot=len(read)))
            return read[-1]
        if isinstance(node, Mention):
            if not read:
                raise ValueError(f"{node.value!r} comes before there is a target")
            return Targeted(read[-1])
        return node

    program = rewrite(program, number, Instructions)
    in_order = sorted(read, key=lambda target: target.order)
    slots = {target.slot: slot for slot, target in enumerate(in_order)}

    def link(node: object, depth: int = 0) -> object:
        if isinstance(node, NthTarget):
            if not 1 <= node.that_target <= len(read) or depth > len(read):
                raise ValueError(f"there is no target {node.that_target} to speak of")
            return Targeted(rewrite(in_order[node.that_target - 1], lambda part: link(part, depth + 1), Instructions))
        return replace(node, slot=slots[node.slot]) if isinstance(node, Target) else node

    return rewrite(program, link, Instructions)


@cache
def as_announced(instructions: Instructions, modes: tuple[int, ...], options: tuple[str, ...] | None) -> Spell:
    """The chosen modes as one program. A spell also loses the targets of what was not paid for (702.33g)."""
    program: Program = ()
    taken = 0
    for mode in modes:
        part = instructions.modes[mode] if options is None else _as_paid(instructions.modes[mode], options)
        targets = {node.slot: node for node in walk(part, Instructions) if isinstance(node, Target)}
        program += _with_slots(part, {old: new for new, old in enumerate(sorted(targets), start=taken)})
        taken += len(targets)
    return Spell(program)


def _as_paid(program: Program, options: tuple[str, ...]) -> Program:
    kept: Program = ()
    for effect in program:
        match effect:
            case If(Compare(TimesPaid(_, Ref.THIS) as paid, limits), then, otherwise) if limits == AT_LEAST_ONE:
                kept += _as_paid(then if paid.among(options) else otherwise, options)
            case _:
                kept += (effect,)
    return kept


def _with_slots(program: Program, slots: dict[int, int]) -> Program:
    """A mention of a target whose own instruction has been left out takes its place."""
    declared = {node.slot for node in walk(program, (Instructions, Targeted)) if isinstance(node, Target)}
    orphans = {slot for old, slot in slots.items() if old not in declared}

    def move(node: object) -> object:
        if isinstance(node, Target):
            return replace(node, slot=slots[node.slot])
        return node.target if isinstance(node, Targeted) and node.target.slot in orphans else node

    return rewrite(program, move, Instructions)
