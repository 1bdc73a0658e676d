"""How a bot imagines the instructions that change permanents."""

import re

from msgspec.structs import replace

from simulator.bots.board import Unit
from simulator.bots.combat import REGENERATES, survives_damage
from simulator.bots.effects import move_card, take_unseen_card
from simulator.bots.sketch import Sketch, imagine
from simulator.bots.worth import CARD, LOYALTY
from simulator.game.sight import Context
from simulator.language import effects as e
from simulator.language.expressions import Each, Ref
from simulator.language.keywords import keyword_of
from simulator.language.vocabulary import Duration, Keyword, Rule, Step, Zone

_BRIEF = (Duration.END_OF_TURN, Duration.END_OF_COMBAT)
_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_BEFORE_ATTACKS = (Step.UPKEEP, Step.DRAW, Step.MAIN1, Step.COMBAT)


@imagine.of(e.Damage)
def _damage(effect: e.Damage, sketch: Sketch, context: Context) -> None:
    recipients, source = sketch.select(effect.to, context), next(iter(sketch.permanents(effect.by, context)), None)
    for each in recipients:
        amount = sketch.amount(
            effect.damage, context, None if effect.by is Ref.THE_ONE else context.in_turn(effect.to, each)
        )
        if effect.divided or effect.divided_evenly:
            amount = dict(context.division).get(each, amount // len(recipients))
        sketch.damage(each, amount, source)
    if effect.and_:
        _damage(effect.and_, sketch, context)


@imagine.of(e.Fight)
def _fight(effect: e.Fight, sketch: Sketch, context: Context) -> None:
    pair = [*sketch.permanents(effect.fight, context), *sketch.permanents(effect.against, context)]
    if len(pair) == 2:
        sketch.damage(pair[1].id, pair[0].power, pair[0])
        sketch.damage(pair[0].id, pair[1].power, pair[1])


@imagine.of(e.Destroy)
def _destroy(effect: e.Destroy, sketch: Sketch, context: Context) -> None:
    for unit in sketch.permanents(effect.destroy, context):
        if not survives_damage(unit):
            sketch.remove(unit, "destroys")


@imagine.of(e.Sacrifice)
def _sacrifice(effect: e.Sacrifice, sketch: Sketch, context: Context) -> None:
    """A permanent that is there to be sacrificed is worth little but that."""
    for unit in sketch.permanents(effect.sacrifice, context):
        is_its_purpose = effect.sacrifice is Ref.THIS and not unit.is_creature and "Land" not in unit.face.types
        sketch.remove(unit, "removes", 0.6 * unit.worth * is_its_purpose)


@imagine.of(e.Exile, e.Return)
def _move(effect: e.Exile | e.Return, sketch: Sketch, context: Context) -> None:
    selector, to = (effect.exile, Zone.EXILE) if isinstance(effect, e.Exile) else (effect.return_, effect.to)
    moved = sketch.select(selector, context)
    for each in moved:
        if (unit := sketch.units.get(each)) is None:
            move_card(each, to, sketch, context)
        elif to is Zone.HAND:
            is_token = unit.face.cost is None and "Land" not in unit.face.types
            kept = 0 if is_token else min(CARD + 0.2 * unit.worth, 0.8 * unit.worth)
            sketch.remove(unit, "bounces", kept, dies=False)
        elif to is not Zone.BATTLEFIELD:
            sketch.remove(unit, "removes", dies=to is Zone.GRAVEYARD)
    if isinstance(effect, e.Return) and not moved:
        take_unseen_card(effect, sketch, context)


@imagine.of(e.Tap)
def _tap(effect: e.Tap, sketch: Sketch, context: Context) -> None:
    board = sketch.board
    for unit in sketch.permanents(effect.tap, context):
        if unit.tapped:
            continue
        sketch.update(replace(unit, tapped=True))
        sketch.shapes_combat = True
        is_held_back = not board.my_turn and unit.controller != board.me and board.step in _BEFORE_ATTACKS
        worth = 0.5 * unit.power if is_held_back and unit.can_attack else 0.005 * unit.worth
        sketch.credit(unit.controller, -worth, f"taps {unit.face.name}")


@imagine.of(e.Untap)
def _untap(effect: e.Untap, sketch: Sketch, context: Context) -> None:
    for unit in sketch.permanents(effect.untap, context):
        if unit.tapped:
            sketch.update(replace(unit, tapped=False))
            sketch.credit(unit.controller, 0.005 * unit.worth)


@imagine.of(e.SkipUntap)
def _freeze(effect: e.SkipUntap, sketch: Sketch, context: Context) -> None:
    for unit in sketch.permanents(effect.skip_untap, context):
        sketch.credit(unit.controller, -0.25 * unit.body, f"keeps {unit.face.name} tapped")


@imagine.of(e.Regenerate)
def _regenerate(effect: e.Regenerate, sketch: Sketch, context: Context) -> None:
    for unit in sketch.permanents(effect.regenerate, context):
        sketch.update(replace(unit, traits=unit.traits | {REGENERATES}))
        sketch.notes.append(f"saves {unit.face.name}")


@imagine.of(e.PutCounters, e.RemoveCounters)
def _counters(effect: e.PutCounters | e.RemoveCounters, sketch: Sketch, context: Context) -> None:
    sign, kind, on = (
        (1, effect.put, effect.on) if isinstance(effect, e.PutCounters) else (-1, effect.remove, effect.from_)
    )
    for unit in sketch.permanents(on, context):
        count = sign * (1 if effect.count == "all" else sketch.amount_for(effect.count, context, on, unit.id))
        if size := _SIZE_COUNTER.fullmatch(kind):
            power, toughness = unit.power + count * int(size[1]), unit.toughness + count * int(size[2])
            _change(sketch, unit, replace(unit, power=power, toughness=toughness), lasting=True)
        elif kind == "loyalty" and unit.loyalty + count <= 0:
            sketch.remove(unit, "uses up", kept=0.3 * unit.worth)
        elif kind == "stun":
            sketch.credit(unit.controller, -0.2 * count * unit.body)
        else:
            sketch.credit(unit.controller, count * (LOYALTY if kind == "loyalty" else 0.3))
    if isinstance(effect, e.RemoveCounters) and effect.onto:
        _counters(e.PutCounters(kind, effect.onto), sketch, context)


@imagine.of(e.Transform, e.TurnFaceUp)
def _turn_over(effect: e.Transform | e.TurnFaceUp, sketch: Sketch, context: Context) -> None:
    sketch.credit(context.controller, 2, "turns it over")


@imagine.of(e.Attach)
def _attach(effect: e.Attach, sketch: Sketch, context: Context) -> None:
    """Equipment goes to the hardest hitter, and moves only for a clear gain, so that it can't go to and fro."""
    for gear in sketch.permanents(effect.what, context):
        affects = [each for each in gear.face.abilities.continuous if each.affect in (Ref.EQUIPPED, Ref.ENCHANTED)]
        for host in sketch.permanents(effect.attach_to, context)[:1]:
            if (old := sketch.units.get(gear.host or 0)) is None:
                sketch.host = host.id
                sketch.run(tuple(affects), context)
                sketch.credit(host.controller, 0.5 + 0.05 * host.body * host.can_attack, f"equips {host.face.name}")
            elif host.can_attack and not old.can_attack and not old.attacking and sketch.board.step is Step.MAIN1:
                sketch.credit(host.controller, 0.6, f"moves it to {host.face.name}, which can attack")
            elif host.body > old.body and host.can_attack:
                sketch.credit(host.controller, 0.4, f"moves it to {host.face.name}")


@imagine.of(e.Affect)
def _affect(effect: e.Affect, sketch: Sketch, context: Context) -> None:
    times = len(sketch.select(Each(effect.for_each), context)) if effect.for_each else 1
    gained = {*filter(None, map(keyword_of, effect.gains)), *(each for each in effect.rules if isinstance(each, Rule))}
    for unit in sketch.permanents(effect.affect, context):
        power, toughness = unit.power, unit.toughness
        if effect.base:
            power, toughness = (sketch.amount(n, context, unit.id) for n in (effect.base.power, effect.base.toughness))
        if effect.gets:
            power += times * sketch.amount(effect.gets.power, context, unit.id)
            toughness += times * sketch.amount(effect.gets.toughness, context, unit.id)
        kept = frozenset() if effect.loses == "all abilities" else unit.traits.difference(effect.loses)
        is_creature = unit.is_creature or "Creature" in (*effect.types, *effect.adds_types)
        new = replace(unit, power=power, toughness=toughness, traits=kept | gained, is_creature=is_creature)
        if effect.controlled_by and unit.controller != context.controller:
            new = replace(new, controller=context.controller, summoning_sick=True, attacking=None, blocking=())
        if {Keyword.HEXPROOF, Keyword.SHROUD, "protection"} & gained:
            sketch.shielded.add(unit.id)
        _change(sketch, unit, new, lasting=effect.until not in _BRIEF)


def _change(sketch: Sketch, old: Unit, new: Unit, *, lasting: bool) -> None:
    if new.is_creature and new.toughness <= 0:
        return sketch.remove(old, "kills")
    if lasting:
        new = replace(new, worth=old.worth + new.body - old.body)
        sketch.credit(old.controller, -old.worth)
        sketch.credit(new.controller, new.worth)
    else:
        sketch.shapes_combat, sketch.pumps = True, new.body > old.body and new.controller == old.controller
        sketch.credit(new.controller, 0.001 * (new.body - old.body) * (1 + new.can_attack + 2 * bool(new.attacking)))
    if new.controller != old.controller:
        sketch.notes.append(f"takes {old.face.name}")
    elif (new.power, new.toughness) != (old.power, old.toughness):
        sketch.notes.append(f"makes {old.face.name} {new.power}/{new.toughness}")
    elif new.body != old.body:
        sketch.notes.append(f"{'improves' if new.body > old.body else 'holds back'} {old.face.name}")
    return sketch.update(new)
