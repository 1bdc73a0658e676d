"""Gives each target its slot, and points each later mention at its target."""

from msgspec.structs import replace

from simulator.language.abilities import Instructions
from simulator.language.effects import Modal, Program
from simulator.language.expressions import Mention, Target, Targeted
from simulator.language.node import rewrite


def link_targets(program: Program) -> Program:
    """Slots are numbered from 0 in reading order, afresh in each mode."""
    if len(program) == 1 and isinstance(program[0], Modal):
        return (Modal(tuple(map(link_targets, program[0].choose_one))),)
    targets: list[Target] = []

    def link(node: object) -> object:
        if isinstance(node, Target):
            targets.append(replace(node, slot=len(targets)))
            return targets[-1]
        if isinstance(node, Mention):
            if not targets:
                raise ValueError(f"{node.value!r} comes before there is a target")
            return Targeted(targets[-1])
        return node

    return rewrite(program, link, Instructions)
