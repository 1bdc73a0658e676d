"""Cards that are written in YAML, as the catalog sees them."""

from simulator.catalog.record import CardRecord, colour_letters
from simulator.language.card import Card, Face
from simulator.language.card_yaml import with_printed_text
from simulator.language.english import card_text
from simulator.language.printed import PrintedFace
from simulator.language.stats import stats_of


def record_of(card: Card) -> CardRecord:
    """The record of a card that no import describes."""
    faces = tuple(map(_printed, card.faces))
    keywords = sorted({keyword.capitalize() for face in card.faces for keyword in face.abilities.keywords})
    return CardRecord(
        card.name, card.layout, faces, card.front.mana_value, card.colour_identity, tuple(keywords), imported=False
    )


def _printed(face: Face) -> PrintedFace:
    power, toughness = stats_of(face)
    is_creature = "Creature" in face.types
    return PrintedFace(
        name=face.name,
        type_line=face.type_line,
        cost=str(face.cost) if face.cost else "",
        text=card_text(face),
        power=power if is_creature else None,
        toughness=toughness if is_creature else None,
        loyalty=str(face.loyalty) if "Planeswalker" in face.types else None,
        defense=str(face.loyalty) if "Battle" in face.types else None,
        colours=colour_letters(colour.name for colour in face.colours),
    )


def with_imported_text(card: Card, record: CardRecord) -> Card:
    """A hand-written card as it is played once `record`, which holds its printed text, has been imported."""
    text = record.faces[0].text
    return with_printed_text(card, text) if text and len(card.faces) == 1 and not card.front.abilities.text else card
