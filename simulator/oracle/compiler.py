"""Compiles a printed card."""

import json
from typing import Any

from simulator.inputs.strict_yaml import MAX_DEPTH
from simulator.language.building import joined
from simulator.language.card import LAYOUTS, Card, Face
from simulator.language.card_yaml import FORMAT, is_a_name
from simulator.language.checks import card_faults
from simulator.language.printed import PrintedCard
from simulator.language.writer import face_data
from simulator.oracle.declined import Declined
from simulator.oracle.faces import compile_face
from simulator.oracle.unfaithful import refusals

_LAYOUTS = dict.fromkeys(("normal", "saga", "class", "leveler"), "normal")
_LAYOUTS |= {"aftermath": "split"} | {same: same for same in LAYOUTS[1:]}
LONGEST_TEXT = 5000
_TOO_DEEP = f"its clauses are nested deeper than the limit of {MAX_DEPTH}"


def compile_card(printed: PrintedCard) -> Card:
    """Raises `Declined` unless every part of the card is read, and is one that the engine executes."""
    layout = _LAYOUTS.get(printed.layout)
    if layout is None:
        raise Declined(f"the rules for {printed.layout} cards are not there yet")
    if len(printed.faces) != (1 if layout == "normal" else 2):
        raise Declined("the catalog does not have its faces")
    if any(len(face.text) > LONGEST_TEXT for face in printed.faces):
        raise Declined(f"its text is over the limit of {LONGEST_TEXT:,} characters")
    if not all(map(is_a_name, (printed.name, *(face.name for face in printed.faces)))):
        raise Declined("its name can't be typed at the prompt")
    try:
        card = assembled(printed.name, layout, tuple(map(compile_face, printed.faces)))
    except RecursionError:
        raise Declined(_TOO_DEEP) from None
    for fault in card_faults(card):
        raise Declined(fault)
    for refusal in refusals(printed):
        raise refusal
    return card


def assembled(name: str, layout: str, faces: tuple[Face, ...]) -> Card:
    """Its source is its YAML form, so a journal needs no compiler to read it again."""
    data: dict[str, Any]
    if layout == "normal":
        data = face_data(faces[0])
    else:
        data = {"name": name, "layout": layout, "faces": list(map(face_data, faces))}
    if _depth(data) >= MAX_DEPTH:
        raise Declined(_TOO_DEEP)
    source = json.dumps({"format": str(FORMAT), **data}, ensure_ascii=False)
    return Card(name, layout, joined(layout, faces), source)


def _depth(data: object) -> int:
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return 1 + max(map(_depth, parts), default=0)
