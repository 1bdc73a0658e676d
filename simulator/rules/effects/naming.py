"""Instructions that pick out an object, a word or a number for later ones to use."""

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Triggered
from simulator.language.english.phrases import noun
from simulator.language.english.words import with_article
from simulator.language.expressions import Ref
from simulator.language.subtypes import CREATURE_TYPES
from simulator.language.triggers import Enters
from simulator.language.vocabulary import LAND_MANA, Colour, Word
from simulator.model.records import Announced, Performed
from simulator.model.world import World
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.evaluation import matches, matching
from simulator.queries.layers import present
from simulator.queries.naming import options, prompt_of
from simulator.queries.zones import is_around, knows
from simulator.rules.choosing import announce
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.libraries import by_chance, by_name
from simulator.rules.questions import card_options, entities, the_entity
from simulator.temporal import Entity


@perform.of(e.SetX)
def _set_x(effect: e.SetX, world: World, frame: Frame) -> Next:
    return frame.next(x=frame.amount(world, effect.x_is))


@perform.of(e.Pick)
def _pick(effect: e.Pick, world: World, frame: Frame) -> Next:
    return frame.next()


@perform.of(e.PickEach)
def _pick_each(effect: e.PickEach, world: World, frame: Frame) -> Next:
    """101.4. One object may be picked for several of the filters."""
    moment, replies, chosen = present(world), list(frame.replies), dict[Entity, None]()
    for player in frame.players(world, effect.who):
        context = replace(frame.context, the_one=player)
        pool = matching(moment, effect.among, context, acting=True)
        is_secret = not all(knows(world, None, each) for each in pool)
        for kind in effect.one_of_each:
            fitting = [each for each in pool if matches(moment, kind, each, context)]
            if (fitting or is_secret) and not replies:
                prompt = f"{frame.source_name(world)}: choose {with_article(noun(kind))}"
                choices = (
                    card_options(world, by_name(world, fitting)) if effect.among.pool else options(moment, fitting)
                )
                least, most = (min(size, len(fitting)) for size in (int(not effect.optional), 1))
                return frame.ask(Choose(player, Topic.OTHER, prompt, choices, least, most, private=is_secret))
            picked = entities(replies.pop(0)) if fitting or is_secret else ()
            if not (replies or is_secret):  # The earlier ones were told when they were new.
                announce(world, player, frame.context.source, picked)
            chosen |= dict.fromkeys(picked)
    return frame.next(chosen=tuple(chosen))


@perform.of(e.ChoosePermanent)
def _choose_permanent(effect: e.ChoosePermanent, world: World, frame: Frame) -> Next:
    if frame.replies:
        return frame.next(chosen_permanent=the_entity(frame.replies[0]))
    moment = present(world)
    fitting = [each for each in matching(moment, effect.choose_permanent, frame.context) if each in moment.faces]
    if not fitting:
        return frame.next(chosen_permanent=None)
    prompt = prompt_of(frame.source_name(world), f"choose {with_article(noun(effect.choose_permanent))}")
    return frame.ask(Choose(frame.context.controller, Topic.OTHER, prompt, options(moment, fitting)))


@perform.of(e.Name)
def _name(effect: e.Name, world: World, frame: Frame) -> Next:
    kind = effect.name_a
    for player in frame.players(world, effect.who)[:1]:
        if frame.replies:
            word = str(frame.replies[0].values[0])
            world.records.add(Announced(player, frame.context.source, f"names {word}"))
            source, ability = frame.context.source, frame.context.ability
            if isinstance(ability, Triggered) and ability.when == Enters(Ref.THIS) and is_around(world, source):
                world.named.set(source, (*(world.named.get(source) or ()), (kind, word)))  # 607.2d
            return frame.next(words=(*frame.context.words, (kind, word)))
        words = [word for word in _suggestions(world, kind, player) if word != effect.except_]
        prompt, is_open = (
            f"{frame.source_name(world)}: choose a {kind}",
            kind not in (Word.COLOUR, Word.BASIC_LAND_TYPE),
        )
        choices = tuple(Option(word, word) for word in words)
        topic = Topic.NAME if is_open else Topic.COLOUR
        return frame.ask(Choose(player, topic, prompt, choices, private=is_open, free_text=is_open))
    return frame.next()


def _suggestions(world: World, kind: Word, player: Entity) -> list[str]:
    """Names and creature types are those of the player's own cards and of the cards they can see."""
    if kind in (Word.COLOUR, Word.BASIC_LAND_TYPE):
        return list(map(str, Colour if kind is Word.COLOUR else LAND_MANA))
    cards = (each for each in world.location if each in world.identity)
    faces = [
        world.identity[each].face
        for each in cards
        if world.identity[each].owner == player or knows(world, player, each)
    ]
    if kind is Word.CREATURE_TYPE:
        return sorted(
            {subtype for face in faces for subtype in face.subtypes if subtype in CREATURE_TYPES} or {"Human"}
        )
    of_lands = kind is Word.LAND_CARD_NAME
    names = {face.name for face in faces if kind is Word.CARD_NAME or ("Land" in face.types) == of_lands}
    return sorted(names or {"Wastes" if of_lands else "Ornithopter"})


@perform.of(e.Flip, e.Roll)
def _chance(effect: e.Flip | e.Roll, world: World, frame: Frame) -> Next:
    """705.2, 706.2"""
    result, context = by_chance(world, effect.roll if isinstance(effect, e.Roll) else 2)[0] + 1, frame.context
    world.records.add(Announced(context.controller, context.source, _as_told(effect, result), by_chance=True))
    if isinstance(effect, e.Roll):
        world.records.add(Performed("roll a die", context.controller))
        return frame.next(that_much=result)
    return frame.next(effect.flip_and_win if result == 1 else effect.or_lose)


def _as_told(effect: e.Flip | e.Roll, result: int) -> str:
    if isinstance(effect, e.Roll):
        return f"rolls {result}"
    if any(isinstance(step, e.Note) and step.note == "heads" for step in effect.flip_and_win):  # Nobody wins it.
        return f"flips {'heads' if result == 1 else 'tails'}"
    return f"{'wins' if result == 1 else 'loses'} the flip"
