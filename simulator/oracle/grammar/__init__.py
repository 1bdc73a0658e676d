"""The grammar of rules text. Importing a module adds its rules; docs/compiler.md says how to add one."""

from simulator.oracle.grammar import (
    abilities,
    changes,
    clauses,
    conditions,
    costs,
    damage,
    designations,
    events,
    keywords,
    mana,
    modifiers,
    moves,
    nouns,
    numbers,
    picking,
    references,
    replacements,
    statics,
    tokens,
    verbs,
)
from simulator.oracle.grammar.base import GRAMMAR

__all__ = [
    "GRAMMAR", "abilities", "changes", "clauses", "conditions", "costs", "damage", "designations",
    "events", "keywords", "mana",
    "modifiers", "moves", "nouns", "numbers", "picking", "references", "replacements", "statics", "tokens",
    "verbs",
]  # fmt: skip
