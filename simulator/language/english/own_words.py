"""The line of an imported card that one of its abilities was read from. It reads better than what is rendered."""

import re
from functools import lru_cache

from simulator.language.abilities import Ability, Activated, Keyworded, Triggered
from simulator.language.card import Face
from simulator.language.english import ability_text
from simulator.language.keywords import expand

_REMINDER = re.compile(r" ?\(([^()]*)\)")
_LABEL = r"(?:[^\".:—]+ — )?"
"""An ability word, such as landfall."""
_LINES: dict[type, re.Pattern[str]] = {
    Triggered: re.compile(rf"{_LABEL}(?:When|Whenever|At) "),
    Activated: re.compile(rf"(?!•){_LABEL}(?!When|At )[^\".:—]+: "),
}


def own_words(ability: Ability, face: Face) -> str | None:
    """None for a modal ability, for one that was granted or changed, and wherever the line is in doubt."""
    return _lines_by_ability(face).get(ability) if face.abilities.text else None


@lru_cache(maxsize=1024)
def _lines_by_ability(face: Face) -> dict[Ability, str]:
    """Abilities are kept in printed order, so those of a kind pair off with the lines of that kind."""
    told, printed = face.abilities.written[: face.abilities.told], face.abilities.text.split("\n")
    bare = [_REMINDER.sub("", line).strip() for line in printed]
    found = _explained_keywords(told, printed, face)
    for kind, opening in _LINES.items():
        abilities = [each for each in told if isinstance(each, Triggered | Activated) and isinstance(each, kind)]
        lines = [line for line in bare if opening.match(line)]
        if len(abilities) == len(lines):
            pairs = zip(abilities, lines, strict=True)
            found |= {each: line for each, line in pairs if not each.modal and _open_alike(each, line, face)}
    return found


def _open_alike(ability: Triggered | Activated, line: str, face: Face) -> bool:
    rendered = ability_text(ability, face)
    if isinstance(ability, Triggered):
        return bool(re.match(f"{_LABEL}At ", line)) == rendered.startswith("At ")
    return _symbols_of_cost(line) == _symbols_of_cost(rendered)


def _symbols_of_cost(text: str) -> list[str]:
    return sorted(re.findall(r"\{[^}]*\}", text.partition(": ")[0]))


def _explained_keywords(told: tuple[Ability, ...], printed: list[str], face: Face) -> dict[Ability, str]:
    """A keyword's only trigger is told by the keyword, with its reminder if the card has one."""
    found: dict[Ability, str] = {}
    for keyword in told:
        triggers = [each for each in expand(keyword) if isinstance(each, Triggered)]
        if isinstance(keyword, Keyworded) and len(triggers) == 1:
            line = next((each for each in printed if each.lower().startswith(keyword.keyword)), "")
            name, reminder = ability_text(keyword, face).removesuffix("."), _REMINDER.search(line)
            if reminder and ", " not in line[: reminder.start()]:
                found[triggers[0]] = f"{name}: {reminder[1]}"
    return found
