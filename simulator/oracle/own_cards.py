"""A user's card that is written as rules text."""

from simulator.inputs.strict_yaml import Yaml
from simulator.language.card import LAYOUTS, Card
from simulator.language.card_yaml import check_format
from simulator.language.mana import ManaCost
from simulator.language.printed import PrintedCard, PrintedFace
from simulator.language.vocabulary import Colour
from simulator.oracle.compiler import compile_card
from simulator.oracle.declined import Declined

_KEYS = ("name", "type", "cost", "colours", "stats", "loyalty", "text")


def read_card_with_text(yaml: Yaml) -> Card:
    check_format(yaml)
    fields = yaml.fields(required=("name",))
    if "faces" in fields:
        yaml.fields(("format", "name", "layout", "faces"), required=("name", "layout"))
        layout, halves = fields["layout"].one_of(LAYOUTS[1:]), fields["faces"].items()
    else:
        layout, halves = "normal", [yaml]
    printed = PrintedCard(fields["name"].text().strip(), layout, tuple(map(_printed, halves)))
    try:
        return compile_card(printed)
    except Declined as declined:
        raise _pointing(declined, printed, halves) from None


def _printed(yaml: Yaml) -> PrintedFace:
    fields = yaml.fields(("format", *_KEYS), required=("name", "type"))
    text = {key: value.text().strip() for key, value in fields.items() if key != "colours"}
    try:
        colours = ManaCost.parse(text["cost"]).colours if "cost" in text else ()
    except ValueError as error:
        raise fields["cost"].error(str(error)) from None
    if "colours" in fields:
        colours = tuple(Colour(each.one_of(tuple(Colour))) for each in fields["colours"].items())
    power, slash, toughness = text.get("stats", "").partition("/")
    size = (power, toughness) if slash else (None, None)
    letters = "".join(colour.name for colour in colours)
    return PrintedFace(
        text["name"],
        text["type"],
        text.get("cost", ""),
        text.get("text", ""),
        size[0],
        size[1],
        text.get("loyalty"),
        colours=letters,
    )


def _pointing(declined: Declined, printed: PrintedCard, halves: list[Yaml]) -> Exception:
    cause, start = f"{printed.name}: {declined}", declined.line[:20]
    for half, face in zip(halves, printed.faces, strict=True):
        if start and start in face.text:
            return half.fields()["text"].error(f"{cause}\n  {declined.line}\n  {' ' * declined.column}^")
    return halves[0].error(cause)
