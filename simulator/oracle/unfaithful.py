"""A guard against wordings that the grammar can read, but that the engine would get wrong in some situation."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from simulator.inputs.strict_yaml import parse_documents
from simulator.language.printed import PrintedCard
from simulator.oracle.declined import Declined


@cache
def wordings() -> dict[re.Pattern[str], str]:
    """Each with what would go wrong."""
    source = files(__package__).joinpath("unfaithful.yaml")
    return {
        re.compile(words, re.IGNORECASE): fault.text()
        for document in parse_documents(source.read_text("utf-8"), source.name)
        for words, fault in document.fields().items()
    }


def refusals(printed: PrintedCard) -> Iterator[Declined]:
    for face in printed.faces:
        for words, fault in wordings().items():
            if found := words.search(face.text):
                start = face.text.rfind("\n", 0, found.start()) + 1
                line = face.text[start:].partition("\n")[0]
                yield Declined(f"it would be misplayed: {fault}", line, found.start() - start)
