"""Which abilities an object offers, and what restricts them, and spells, apart from their costs and targets."""

from simulator.language.abilities import Activated, CastOnly
from simulator.language.card import Face
from simulator.language.costs import Cost
from simulator.language.effects import TurnFaceUp
from simulator.language.expressions import Ref
from simulator.language.laws import AsThoughFlash, Deed
from simulator.language.vocabulary import Keyword, Rule, Step, Zone
from simulator.model.components import Context
from simulator.model.records import AbilityActivated, TurnBegan
from simulator.model.world import GAME
from simulator.queries.evaluation import fits, holds
from simulator.queries.laws import InForce, forbidder, in_force
from simulator.queries.moment import Moment
from simulator.queries.zones import is_face_down, right_way_up
from simulator.temporal import Entity, Time

MAIN_PHASES = (Step.MAIN1, Step.MAIN2)


def abilities_of(moment: Moment, source: Entity) -> list[Activated]:
    """In the order that `Activate` counts them. A face-down permanent's ways to be turned up come last."""
    face, identity = moment.face(source), moment.world.identity[source]
    abilities = face.abilities.activated
    if face.doors and source in moment.faces:  # 709.5e: a Room can be unlocked whatever abilities it has lost.
        keys = moment.copiable(source).abilities.activated
        return abilities + [each for each in keys if each.keyword == "unlock" and each not in abilities]
    if not (source in moment.faces and identity.card and is_face_down(moment.world, source)):
        return abilities
    hidden = hidden_face(moment, source)
    ways = [each for each in hidden.abilities.activated if each.special and each.zone is Zone.BATTLEFIELD]
    is_manifested = identity.previous not in moment.world.on_stack.ever and source not in moment.world.turned
    card = identity.card.front
    if is_manifested and "Creature" in card.types and card.cost:  # 701.40b: the card's cost, whatever it copies.
        ways.append(Activated((TurnFaceUp(Ref.THIS),), Cost.of(card.cost.with_x(0)), special=True))
    return abilities + ways


def hidden_face(moment: Moment, permanent: Entity) -> Face:
    world, identity = moment.world, moment.world.identity[permanent]
    if copied := moment.copied_face_down.get(permanent):
        return right_way_up(world, permanent, copied, moment.time)
    if permanent in world.copy_of:
        return world.copy_of.history(permanent)[0].value
    return identity.card.front if identity.card else identity.face


def why_not_sorcery_timing(moment: Moment, player: Entity) -> str | None:
    stage = moment.world.stage[GAME]  # Whatever keeps an answer of this keeps one for the main phase apart.
    if stage.active != player or stage.step not in MAIN_PHASES:
        return "only in your main phase"
    return "only with an empty stack" if moment.world.on_stack else None


def is_instant_speed(face: Face) -> bool:
    return "Instant" in face.types or Keyword.FLASH in face.abilities.keywords


def split_second(moment: Moment) -> str | None:
    world = moment.world
    spells = (world.identity.get(entity) for entity in world.on_stack)
    name = next((each.face.name for each in spells if each and each.face.has(Keyword.SPLIT_SECOND)), None)
    return name and f"{name} has split second (702.61a)"


def given_flash(spell: Moment, context: Context) -> list[InForce[AsThoughFlash]]:
    """The effects that let a spell be cast as though it had flash."""
    laws = (
        each for each in in_force(spell, AsThoughFlash) if fits(spell, each.law.who, context.controller, each.context)
    )
    return [each for each in laws if fits(spell, each.law.as_though_flash, context.source, each.context)]


def why_uncastable(spell: Moment, face: Face, context: Context) -> str | None:
    """601.3: what forbids it, wherever it is and whatever it costs."""
    if not all(holds(spell, each.cast_only_if, context) for each in face.abilities.of(CastOnly)):
        return "the condition for casting it does not hold (601.3)"
    if "Legendary" in face.supertypes and not face.is_permanent:
        legends = (spell.faces[each] for each in spell.permanents(context.controller))
        if not any("Legendary" in each.supertypes and {"Creature", "Planeswalker"} & {*each.types} for each in legends):
            return "you control no legendary creature or planeswalker (205.4e)"
    if source := forbidder(spell, Deed.CAST, context.controller, context.source):
        return f"{spell.face(source).name} says that it can't be cast (601.3)"
    return split_second(spell)


def _why_not_suspend(moment: Moment, card: Entity, player: Entity) -> str | None:
    """702.62a: only when the player could begin to cast it."""
    face = moment.face(card)
    spell = moment.supposing_cast(face, context := Context(card, player, face.spell))
    timing = None if is_instant_speed(face) or given_flash(spell, context) else why_not_sorcery_timing(moment, player)
    return f"{timing} (602.5d)" if timing else why_uncastable(spell, face, context)


def why_restricted(moment: Moment, ability: Activated, context: Context) -> str | None:
    source, player = context.source, context.controller
    at_any_time = ability.loyalty and moment.has_rule(source, Rule.LOYALTY_AT_ANY_TIME)
    as_a_sorcery = ability.as_sorcery or (ability.loyalty and not at_any_time)
    if ability.keyword == "suspend":
        return _why_not_suspend(moment, source, player)
    if as_a_sorcery and (timing := why_not_sorcery_timing(moment, player)):
        return f"{timing} (602.5d)"
    if ability.once_each_turn and _is_used_up(moment, context, moment.world.records.last_time(TurnBegan)):
        return "it has been activated this turn (602.5b)"
    if ability.loyalty and any(a.source == source and a.ability.loyalty for _, a in moment.this_turn(AbilityActivated)):
        return "one of its loyalty abilities has been activated this turn (606.3)"
    if ability.once and _is_used_up(moment, context, 0):
        return "it can be activated only once (602.5b)"
    if not holds(moment, ability.only_if, context):
        return "the condition for activating it does not hold (602.5)"
    return None if ability.special else _why_forbidden(moment, ability, context)


def _is_used_up(moment: Moment, context: Context, since: Time) -> bool:
    """Each instance of an ability has its own use, and becoming a copy again brings new instances."""
    world, source, moment.read_beyond_the_board = moment.world, context.source, True
    if source in moment.copied:
        copies = (
            each
            for each, lasting in world.effect.items()
            if lasting.affect.copied and source in (lasting.affected or ())
        )
        since = max([since, *(world.effect.latest(each).start for each in copies)])
    activations = world.records.of(AbilityActivated, since)
    uses = sum(each.source == source and each.ability == context.ability for _, each in activations)
    return uses > 0 and uses >= sum(each == context.ability for each in moment.face(source).abilities.activated)


def _why_forbidden(moment: Moment, ability: Activated, context: Context) -> str | None:
    source, player, for_mana = context.source, context.controller, ability.is_mana_ability
    if moment.has_rule(source, Rule.CANT_ACTIVATE) or (
        moment.has_rule(source, Rule.ONLY_MANA_ABILITIES) and not for_mana
    ):
        return "an effect says that it can't be activated (602.5)"
    for deed in (Deed.ACTIVATE,) if for_mana else (Deed.ACTIVATE, Deed.ACTIVATE_NONMANA):
        if other := forbidder(moment, deed, player, source):
            return f"{moment.face(other).name} says that it can't be activated (602.5)"
    return None if for_mana else split_second(moment)
