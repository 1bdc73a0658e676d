"""The cards that can be played: the built-in ones, and the user's own."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from simulator.inputs.errors import InputError, Place, did_you_mean
from simulator.inputs.folders import bundled, home
from simulator.inputs.strict_yaml import Yaml, read_documents, yaml_files
from simulator.inputs.text import name_key
from simulator.inputs.yaml_cache import read_built_in
from simulator.language.card import Card
from simulator.language.card_yaml import read_card


class UnknownCard(InputError):
    pass


class CardLibrary:
    """Finds cards by name. A card is read only when it is first asked for."""

    def __init__(self, documents: Iterable[Yaml]) -> None:
        self._documents: dict[str, Yaml] = {}
        self._cards: dict[str, Card] = {}
        for document in documents:
            name = _name(document)
            if first := self._documents.get(name_key(name)):
                raise document.error(f"{name} is already defined at {first.place}")
            self._documents[name_key(name)] = document

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._documents

    def __iter__(self) -> Iterator[Card]:
        return map(self.card, self.names())

    def names(self) -> list[str]:
        return sorted(map(_name, self._documents.values()))

    def face_names(self, name: str) -> list[str]:
        """Those of a card with two faces."""
        faces = self._documents[name_key(name)].fields().get("faces")
        return list(map(_name, faces.items())) if faces else []

    def card(self, name: str, wanted_at: Place | None = None) -> Card:
        key = name_key(name)
        if key not in self._documents:
            raise UnknownCard(f"no playable card is named {name!r}{did_you_mean(name, self.names())}", wanted_at)
        if key not in self._cards:
            self._cards[key] = read_written(self._documents[key])
        return self._cards[key]


def card_library() -> CardLibrary:
    return _library_with(home() / "cards")


@cache
def _library_with(own_folder: Path) -> CardLibrary:
    own = _documents(own_folder, read_documents)
    for document in own:
        read_written(document)  # The user should hear of a mistake now, not when a deck first needs the card.
    return CardLibrary(_documents(bundled("cards"), read_built_in) + own)


def read_written(document: Yaml) -> Card:
    """A card in the card language, or in rules text."""
    faces = document.fields()["faces"].items() if "faces" in document.fields() else [document]
    if any("text" in face.fields() for face in faces):
        from simulator.oracle.own_cards import read_card_with_text  # Slow to import, and seldom needed.

        return read_card_with_text(document)
    return read_card(document)


def _documents(folder: Path, read: Callable[[Path], list[Yaml]]) -> list[Yaml]:
    return [document for path in yaml_files(folder.glob("*")) for document in read(path)]


def _name(document: Yaml) -> str:
    return document.fields(required=("name",))["name"].text()
