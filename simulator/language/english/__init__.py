"""The text that players read, rendered from the card language so that it can't differ from what is played."""

from functools import lru_cache

from msgspec.structs import replace

from simulator.language.abilities import Ability, Instructions, LandMana
from simulator.language.card import Face
from simulator.language.costs import Cost
from simulator.language.effects import Effect, ForEach, Program, Sacrifice
from simulator.language.english.abilities import ability
from simulator.language.english.instructions import cost, effect, program
from simulator.language.english.phrases import noun, selector
from simulator.language.english.words import THIS, sentences
from simulator.language.expressions import Filter, Ref
from simulator.language.vocabulary import Keyword


def card_text(face: Face) -> str:
    """One line for each ability, with the simple keywords together on the first.

    An imported card keeps its own words for as long as it has all the abilities that they tell of.
    """
    own = face.abilities.text
    written = face.abilities.written[face.abilities.told :]
    keywords = ", ".join(dict.fromkeys(each for each in written if isinstance(each, Keyword)))
    lines = [line for line in (own, keywords.capitalize()) if line]
    lines += [ability_text(each, face) for each in written if not isinstance(each, Keyword)]
    if face.spell.do and not (face.is_permanent or own):
        lines.append(program_text(face.spell.do, face))
    return "\n".join(lines)


def ability_text(written: Ability, face: Face) -> str:
    text = about(ability(written), face)
    return f"({text})" if isinstance(written, LandMana) else text


def program_text(do: Program, face: Face) -> str:
    return about(program(do), face)


def cost_text(price: Cost, face: Face) -> str:
    text = about(cost(price), face)
    return text[0].lower() + text[1:]


@lru_cache(maxsize=1024)
def choice_text(instruction: Effect, face: Face) -> str:
    """The prompt for the choice in an instruction."""
    if isinstance(instruction, ForEach):
        return f"{face.name}: choose {selector(instruction.for_each)}"
    said = effect(replace(instruction, who=Ref.YOU) if isinstance(instruction, Sacrifice) else instruction)
    said = said.replace(" that one controls", "").replace(
        " you control", "" if isinstance(instruction, Sacrifice) else " you control"
    )
    text = about(said.replace("that one's", "your"), face)
    return f"{face.name}: {text[0].lower()}{text[1:]}"


def mode_texts(instructions: Instructions, face: Face) -> list[str]:
    return [program_text(mode, face) for mode in instructions.modes]


def about(text: str, face: Face) -> str:
    """Finish a text that speaks of an object."""
    if enchant := face.abilities.enchant:
        text = text.replace("enchanted permanent", f"enchanted {noun(Filter(enchant.enchant.is_))}")
    if not face.is_permanent and face.types != ("Emblem",):
        return sentences(text.replace(THIS, face.name))
    kinds = [subtype for subtype in face.subtypes if subtype in ("Aura", "Equipment")]
    return sentences(text.replace(THIS, f"this {kinds[0] if kinds else (face.types or ('card',))[-1].lower()}"))
