"""Who the defending player is (508.5, 802.2a)."""

from simulator.model.components import Context
from simulator.model.records import StepBegan
from simulator.model.world import GAME
from simulator.queries.moment import Moment
from simulator.temporal import Entity, Time


def defending_player(moment: Moment, defender: Entity) -> Entity:
    """For a player, planeswalker or battle. With one opponent, that is who protects a Siege (310.11a)."""
    world = moment.world
    if defender in world.players:
        return defender
    if "Battle" not in moment.face(defender).types:
        return moment.controller(defender)
    return world.protector.at(defender, moment.time) or world.opponents(moment.controller(defender))[0]


def player_attacked_by(moment: Moment, attacker: Entity) -> Entity:
    """508.5: it is settled as a creature begins to attack, and stays so once it has left combat."""
    attack = next(each for each in reversed(moment.world.attacking.history(attacker)) if each.start <= moment.now)
    if attack.value in moment.world.players:
        return attack.value
    return defending_player(moment.earlier(attack.start) if attack.start < moment.now else moment, attack.value)


def what_it_attacks(moment: Moment, attacker: Entity) -> Entity | None:
    """506.4: nothing, once a planeswalker or battle has left, changed sides or stopped being one."""
    moment, defender = moment.last_knowing(attacker), moment.read(moment.world.attacking, attacker)
    if defender is None or not moment.is_there(defender):
        return None
    if defender in moment.world.players:
        return defender
    is_attackable = not {"Planeswalker", "Battle"}.isdisjoint(moment.faces[defender].types)
    is_theirs = defending_player(moment, defender) == player_attacked_by(moment, attacker)
    return defender if is_attackable and is_theirs else None


def defending_players(moment: Moment) -> list[Entity]:
    """802.4: those who declare blockers, in APNAP order. One who has left while under attack is among them."""
    world, active = moment.world, moment.world.stage[GAME].active
    if not world.is_multiplayer:
        return list(world.opponents(active))
    attacked = {player_attacked_by(moment, attacker) for attacker in world.attacking}
    return sorted(attacked, key=lambda player: (player - active) % len(world.players))


def the_defending_player(moment: Moment, context: Context) -> list[Entity]:
    """802.2a: the one whom the creature in question attacks. With no such creature, every opponent is one."""
    world = moment.world
    stage = world.stage.at(GAME, moment.time)
    assert stage
    if world.is_multiplayer:
        source = context.source
        host = moment.host(source) if source in world.attachment.ever else None
        meant = (context.that_object, context.the_one, source, host, context.other_object, *sum(context.targets, ()))
        meant += context.chosen
        if attacker := next((each for each in meant if each and _is_in_this_combat(moment, each)), None):
            return [player_attacked_by(moment, attacker)]
    return [player for player in world.in_the_game(moment.time) if player != stage.active]


def _is_in_this_combat(moment: Moment, creature: Entity) -> bool:
    """Whether it attacks, or did since the latest combat of the turn began."""
    attacks = moment.world.attacking.history(creature)
    since = (combat_began(moment) if attacks else None) or next(moment.turn_starts(), 0)
    return any(since <= each.start <= moment.now for each in attacks)


def combat_began(moment: Moment) -> Time | None:
    """When the latest combat of the turn did."""
    return max((time for time, began in moment.this_turn(StepBegan) if began.step == "combat"), default=None)
