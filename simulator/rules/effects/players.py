"""Damage, life, mana and turns."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language.abilities import Activated
from simulator.language.card import Abilities, Face
from simulator.language.english.phrases import is_plural
from simulator.language.expressions import Fixed, Ref
from simulator.language.laws import Deed
from simulator.language.mana import braced
from simulator.language.vocabulary import Colour, Duration, Step, Zone
from simulator.model.components import Identity, Mana
from simulator.model.records import ManaAdded, Performed
from simulator.model.world import GAME, World
from simulator.protocol.decisions import Choose, Option, Topic
from simulator.queries.evaluation import amount, objects
from simulator.queries.laws import forbidder
from simulator.queries.layers import present
from simulator.queries.mana_kinds import as_produced, mana_choices, mana_count
from simulator.rules.changes import ChangeLife, DealDamage
from simulator.rules.committing import is_possible
from simulator.rules.events import Next
from simulator.rules.interpreter import Frame, perform
from simulator.rules.leaving import Leave
from simulator.rules.moving import place
from simulator.rules.outcomes import MOST_OBJECTS, OVERGROWN, lose
from simulator.rules.proposing import Propose
from simulator.temporal import Entity

_MANA_NAMES = {colour.name: colour.value for colour in Colour} | {"C": "colourless"}
_AFTER_THE_PHASE = dict.fromkeys(list(Step)[list(Step).index(Step.COMBAT) : list(Step).index(Step.MAIN2)], Step.MAIN2)
_AFTER_THE_PHASE |= {Step.MAIN1: Step.COMBAT, Step.MAIN2: Step.END}


@perform.of(e.Damage)
def _damage(effect: e.Damage, world: World, frame: Frame) -> Next:
    """What one source deals to one recipient at once is one amount."""
    totals: Counter[tuple[Entity, Entity]] = Counter()
    for damage in _all_damage(effect, world, frame):
        totals[damage.source, damage.recipient] += damage.amount
    those = frame.as_those(effect.to, frame.select(world, effect.to))
    return frame.propose((DealDamage(source, to, total) for (source, to), total in totals.items()), **those)


def _all_damage(effect: e.Damage, world: World, frame: Frame) -> Iterator[DealDamage]:
    """With several sources, it is each of those that is `the one`."""
    recipients, shares = frame.select(world, effect.to), dict(frame.context.division)
    sources = objects(present(world), effect.by, frame.context)
    by_source = effect.by is Ref.THE_ONE or (is_plural(effect.by) and effect.by is not Ref.YOU)
    for source in sources:
        for recipient in recipients:
            dealt = (
                shares.get(recipient, 0)
                if effect.divided
                else frame.amount(
                    world, effect.damage, source if by_source else frame.context.in_turn(effect.to, recipient)
                )
            )
            yield DealDamage(source, recipient, dealt // len(recipients) if effect.divided_evenly else dealt)
    if effect.and_:
        yield from _all_damage(effect.and_, world, frame)


@perform.of(e.Fight)
def _fight(effect: e.Fight, world: World, frame: Frame) -> Next:
    moment = present(world)
    pair = frame.select(world, effect.fight)[:1] + frame.select(world, effect.against)[:1]
    if len(pair) < 2 or not all(map(moment.is_creature, pair)):
        return frame.next()  # 701.14b
    if pair[0] == pair[1]:  # 701.14c
        return frame.propose([DealDamage(pair[0], pair[0], 2 * moment.faces[pair[0]].power)])
    return frame.propose(DealDamage(source, other, moment.faces[source].power) for source, other in (pair, pair[::-1]))


@perform.of(e.GainLife, e.LoseLife, e.SetLife)
def _change_life(effect: e.GainLife | e.LoseLife | e.SetLife, world: World, frame: Frame) -> Next:
    def change(player: Entity) -> int:
        the_one = frame.context.in_turn(effect.who, player)
        if isinstance(effect, e.SetLife):  # 119.5. The new total may be negative (107.1b).
            return amount(present(world), effect.set_life, replace(frame.context, the_one=the_one)) - world.life[player]
        if isinstance(effect, e.GainLife):
            return frame.amount(world, effect.gain_life, the_one)
        return -frame.amount(world, effect.lose_life, the_one)

    return frame.propose(ChangeLife(player, change(player)) for player in frame.players(world, effect.who))


@perform.of(e.ExchangeLife)
def _exchange_life(effect: e.ExchangeLife, world: World, frame: Frame) -> Next:
    """701.12a, 119.7, 119.8: all of it happens, or none."""
    moment, players = present(world), frame.players(world, effect.exchange_life)
    creatures = frame.permanents(world, effect.with_toughness_of) if effect.with_toughness_of else []
    totals = [world.life[each] for each in players] + [moment.faces[each].toughness for each in creatures]
    if len(totals) != 2 or not all(map(moment.is_creature, creatures)):
        return frame.next()
    changes = [ChangeLife(each, new - world.life[each]) for each, new in zip(players, totals[::-1], strict=False)]
    if not all(is_possible[ChangeLife](moment, change) for change in changes if change.amount):
        return frame.next()
    resized = e.Affect(Fixed(tuple(creatures)), base_toughness=totals[0], until=Duration.FOREVER)
    return Propose(tuple(changes), frame.next((resized,) if creatures else ()))


@perform.of(e.LoseGame, e.WinGame)
def _end_game(effect: e.LoseGame | e.WinGame, world: World, frame: Frame) -> Next:
    """104.2b, 104.3e"""
    moment = present(world)
    if isinstance(effect, e.WinGame):
        winners = [
            each for each in frame.players(world, effect.win_game) if not forbidder(moment, Deed.WIN_THE_GAME, each)
        ]
        losers = [other for winner in winners for other in world.opponents(winner)]
    else:
        losers = [
            each for each in frame.players(world, effect.lose_game) if not forbidder(moment, Deed.LOSE_THE_GAME, each)
        ]
    if not losers:
        return frame.next()
    return lose(world, dict.fromkeys(losers, f"fell to {frame.source_name(world)}")) or Leave(frame.next())


@perform.of(e.AddMana)
def _add_mana(effect: e.AddMana, world: World, frame: Frame) -> Next:
    moment, context = present(world), frame.context
    alternatives, units = (
        mana_choices(moment, effect, context),
        mana_count(moment, effect, context) if effect.mixed else 1,
    )
    alternatives = tuple(dict.fromkeys(as_produced(moment, each, context) for each in alternatives))
    for player in frame.players(world, effect.who)[:1] if alternatives else ():
        if context.chosen_mana in alternatives and context.chosen_mana and not frame.replies:
            kinds = context.chosen_mana
        elif len(alternatives) == 1:
            kinds = alternatives[0] * units
        elif len(frame.replies) < units:
            choices = tuple(
                Option(each, _MANA_NAMES.get(each[0], "") if len(set(each)) == 1 else braced(each))
                for each in alternatives
            )
            return frame.ask(
                Choose(player, Topic.COLOUR, f"{frame.source_name(world)}: choose the mana to add", choices)
            )
        else:
            kinds = "".join(str(reply.values[0]) for reply in frame.replies)
        kinds = as_produced(moment, kinds, context)
        made = tuple(Mana(kind, context.source, effect.only_for, effect.kept_until, effect.perk) for kind in kinds)
        world.mana_pool.set(player, (world.mana_pool.get(player) or ()) + made)
        by_tapping = (
            isinstance(context.ability, Activated) and context.ability.cost.pay.tap and context.ability.is_mana_ability
        )
        world.records.add(ManaAdded(player, context.source, kinds, context.chosen_mana is not None, by_tapping))
    return frame.next()


@perform.of(e.ExtraTurn)
def _extra_turn(effect: e.ExtraTurn, world: World, frame: Frame) -> Next:
    for player in frame.players(world, effect.who):
        if (count := frame.amount(world, effect.extra_turns)) > MOST_OBJECTS:
            return OVERGROWN
        for _ in range(count):
            world.extra_turn.set(world.spawn(), player)
            world.records.add(Performed("get an extra turn", player))
    return frame.next()


@perform.of(e.SkipTurn)
def _skip_turn(effect: e.SkipTurn, world: World, frame: Frame) -> Next:
    for player in frame.players(world, effect.skip_turn):
        world.turn_skip.set(world.spawn(), player)
        world.records.add(Performed("skip their next turn", player))
    return frame.next()


@perform.of(e.ExtraCombat)
def _extra_combat(effect: e.ExtraCombat, world: World, frame: Frame) -> Next:
    """500.8"""
    stage = world.stage[GAME]
    if usual := _AFTER_THE_PHASE.get(stage.step):
        extra = (Step.COMBAT,) if effect.extra_combat == "alone" else (Step.COMBAT, Step.MAIN2)
        world.extra_steps.set(GAME, extra + (world.extra_steps.get(GAME) or (usual,)))
        world.records.add(Performed("get an extra combat", stage.active))
    return frame.next()


@perform.of(e.Emblem)
def _emblem(effect: e.Emblem, world: World, frame: Frame) -> Next:
    """114.2"""
    maker = frame.source_name(world).removeprefix("Emblem of ")  # The monarch's emblem makes the next monarch's.
    face = Face(f"Emblem of {maker}", types=("Emblem",), abilities=Abilities(effect.emblem))
    for player in frame.players(world, effect.who):
        emblem = world.spawn()
        world.identity.set(emblem, Identity(face, player, physical=emblem, token=True))
        place(world, emblem, Zone.COMMAND, player)
        world.emblem.set(emblem, player)
        if frame.context.words:  # 607.2d
            world.named.set(emblem, frame.context.words)
        world.records.add(Performed("get an emblem", player))
    return frame.next()
