"""106: the mana that an instruction adds, as things stand."""

from collections.abc import Iterator

from msgspec.structs import replace

from simulator.language.abilities import Activated, Instructions
from simulator.language.effects import AddMana, If, Name, Program
from simulator.language.laws import Dampens
from simulator.language.mana import ANY_COLOUR, ManaChoice
from simulator.language.node import walk
from simulator.language.vocabulary import Colour, Word
from simulator.model.components import Context
from simulator.queries.evaluation import amount, fits, holds, matching, named
from simulator.queries.laws import in_force
from simulator.queries.moment import Moment
from simulator.temporal import Entity

MOST_MANA = 1000
"""From one instruction. Each mana is an object of its own, and a power can be doubled without end."""


def mana_choices(moment: Moment, effect: AddMana, context: Context, asking: tuple[Entity, ...] = ()) -> tuple[str, ...]:
    """What an instruction could add. For one whose mana is mixed, these are the choices for each unit."""
    kinds: list[str] = []
    world = moment.world
    match effect.add:
        case ManaChoice(alternatives):
            kinds += alternatives
        case "the chosen colour":
            kinds += [Colour(colour).name] if (colour := named(moment, context, Word.COLOUR)) else []
        case "what it made":
            kinds += dict.fromkeys(context.spent)
        case _:  # 903.4
            cards = (each for each in world.identity.all(at=0).values() if each.commander)
            yours = (each.card for each in cards if each.card and each.owner == context.controller)
            kinds += dict.fromkeys(kind for card in yours for kind in card.colour_identity)
    if effect.like:
        models = (each for each in matching(moment, effect.like, context) if each not in asking)
        available = set[str]().union(*(_kinds_like(moment, effect, each, asking) for each in models))
        kinds = [kind for kind in kinds if kind in available]
    return tuple(kinds if effect.mixed else dict.fromkeys(each * mana_count(moment, effect, context) for each in kinds))


def mana_count(moment: Moment, effect: AddMana, context: Context) -> int:
    each = len(matching(moment, effect.for_each, context)) if effect.for_each else 1
    return min(each * max(amount(moment, effect.count, context), 0), MOST_MANA)


def as_produced(moment: Moment, kinds: str, context: Context) -> str:
    """106.12b: what comes of an ability that would add these."""
    ability, laws = context.ability, in_force(moment, Dampens) if len(kinds) > 1 else ()
    if not (laws and isinstance(ability, Activated) and ability.cost.pay.tap and ability.is_mana_ability):
        return kinds
    return "C" if any(fits(moment, each.law.dampens, context.source, each.context) for each in laws) else kinds


def additions(moment: Moment, program: Program, context: Context) -> Iterator[AddMana]:
    """Those that the instructions would come to now, and not those of a token or ability that they make."""
    names_a_colour = any(isinstance(step, Name) for step in program)
    for step in program:
        if isinstance(step, If):
            yield from additions(moment, step.then if holds(moment, step.if_, context) else step.else_, context)
            continue
        for node in walk(step, Instructions if moment.world.payer > 1 else ()):  # Saved games keep their edition.
            if isinstance(node, AddMana):
                yield replace(node, add=ANY_COLOUR) if names_a_colour and node.add == "the chosen colour" else node


def could_produce(moment: Moment, permanent: Entity, asking: tuple[Entity, ...] = ()) -> set[str]:
    """106.7. `asking` are those whose own mana depends on the answer, and so can't add to it."""
    kinds, abilities = set[str](), moment.face(permanent).abilities
    triggered = [each for each in abilities.triggered if each.adds_mana] if moment.world.payer > 1 else []
    for ability in (*abilities.activated, *triggered):
        context = Context(permanent, moment.controller(permanent), ability)
        for effect in additions(moment, ability.do, context):
            choices = mana_choices(moment, effect, context, (*asking, permanent))
            units = mana_count(moment, effect, context) if effect.mixed else 1  # A replacement sees them all at once.
            kinds.update(*(as_produced(moment, each * units, context) for each in choices))
    return kinds


def _kinds_like(moment: Moment, effect: AddMana, model: Entity, asking: tuple[Entity, ...]) -> set[str]:
    face = moment.face(model)
    by_colour = effect.by_colour or "Land" not in face.types
    return {each.name for each in face.colours} if by_colour else could_produce(moment, model, asking)
