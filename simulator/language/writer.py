"""The inverse of reading: any node as the plain data of its YAML form."""

from typing import Any

from simulator.language import abilities as a
from simulator.language.card import Face
from simulator.language.expressions import AllOf, Range, Targeted
from simulator.language.node import Node
from simulator.language.reader import ONLY_AS_TEXT, fields_of, tag_of
from simulator.language.stats import stats_of


def data_of(value: object) -> Any:
    """
    >>> from simulator.language.expressions import Filter
    >>> data_of(Filter.parse("nonblack creature"))
    {'is': 'non-black Creature'}
    """
    match value:
        case bool():
            return "true" if value else "false"
        case tuple() | AllOf():
            return [data_of(item) for item in (value if isinstance(value, tuple) else value.selectors)]
        case Targeted(target):
            return {"that_target": str(target.slot + 1)}
        case Face():
            return face_data(value)
        case Range(int(least), int(most)) if least == most >= 0:
            return str(least)
        case Node() if not isinstance(value, ONLY_AS_TEXT):
            tag = tag_of(type(value))
            given = ((key, getattr(value, field.name), field.default) for key, field in fields_of(type(value)).items())
            return {key: data_of(part) for key, part, default in given if part != default or key == tag}
    return str(value)


def face_data(face: Face) -> dict[str, Any]:
    data: dict[str, Any] = {"name": face.name, "type": face.type_line.replace("Time Lord", "Time_Lord")}
    if face.cost:
        data["cost"] = str(face.cost)
    if face.colours != (face.cost.colours if face.cost else ()):
        data["colours"] = data_of(face.colours)
    if "Creature" in face.types or face.power or face.toughness:
        data["stats"] = "/".join(stats_of(face))
    if face.loyalty:
        data["loyalty"] = str(face.loyalty)
    if written := tuple(each for each in face.abilities.written if not isinstance(each, a.LandMana)):
        data["abilities"] = data_of(written)
    if not face.is_permanent:
        data["spell"] = data_of(face.spell.do)
    if face.abilities.text:
        data["printed_text"] = face.abilities.text
    return data | ({"manual": "true"} if face.manual else {})
