"""The grammar of rules text. Importing a module adds its rules; docs/compiler.md says how to add one."""

from simulator.oracle.grammar import (
    abilities,
    changes,
    clauses,
    conditions,
    copies,
    costs,
    damage,
    designations,
    events,
    granted_casting,
    keywords,
    looking_back,
    mana,
    modifiers,
    moves,
    nouns,
    numbers,
    object_conditions,
    past_conditions,
    picking,
    pricing,
    prohibitions,
    references,
    replacements,
    riders,
    sentences,
    statics,
    statuses,
    substitutions,
    times,
    tokens,
    verbs,
)
from simulator.oracle.grammar.base import GRAMMAR

__all__ = [
    "GRAMMAR", "abilities", "changes", "clauses", "conditions", "copies", "costs", "damage", "designations", "events",
    "granted_casting", "keywords", "looking_back", "mana", "modifiers", "moves", "nouns", "numbers",
    "object_conditions", "past_conditions", "picking", "pricing", "prohibitions", "references", "replacements",
    "riders", "sentences", "statics", "statuses", "substitutions", "times", "tokens", "verbs",
]  # fmt: skip
