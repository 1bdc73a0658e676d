"""The text that players read, rendered from the card language so that it can't differ from what is played."""

from simulator.language.abilities import Ability, Instructions, LandMana
from simulator.language.card import Face
from simulator.language.effects import Program
from simulator.language.english.abilities import ability, program
from simulator.language.english.phrases import noun
from simulator.language.english.words import THIS, sentences
from simulator.language.expressions import Filter
from simulator.language.vocabulary import Keyword


def card_text(face: Face) -> str:
    """One line for each ability, with the simple keywords together on the first."""
    written = face.abilities.written
    keywords = ", ".join(dict.fromkeys(each for each in written if isinstance(each, Keyword)))
    lines = [keywords.capitalize()] if keywords else []
    lines += [ability_text(each, face) for each in written if not isinstance(each, Keyword)]
    if not face.is_permanent:
        lines.append(program_text(face.spell.do, face))
    return "\n".join(lines)


def ability_text(written: Ability, face: Face) -> str:
    text = about(ability(written), face)
    return f"({text})" if isinstance(written, LandMana) else text


def program_text(do: Program, face: Face) -> str:
    return about(program(do), face)


def mode_texts(instructions: Instructions, face: Face) -> list[str]:
    return [program_text(mode, face) for mode in instructions.modes]


def about(text: str, face: Face) -> str:
    """Finish a text that speaks of an object."""
    if enchant := face.abilities.enchant:
        text = text.replace("enchanted permanent", f"enchanted {noun(Filter(enchant.enchant.is_))}")
    if not face.is_permanent:
        return sentences(text.replace(THIS, face.name))
    kinds = [subtype for subtype in face.subtypes if subtype in ("Aura", "Equipment")]
    return sentences(text.replace(THIS, f"this {kinds[0] if kinds else face.types[-1].lower()}"))
