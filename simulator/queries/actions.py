"""What a player with priority may do, and why not."""

from collections.abc import Iterator

from simulator.language.abilities import Instructions
from simulator.language.card import Face
from simulator.language.vocabulary import Keyword, Step, Zone
from simulator.model.components import Context
from simulator.model.world import GAME
from simulator.protocol.answers import Action, Activate, Cast, PlayLand
from simulator.queries.costs import total_cost, why_unpayable
from simulator.queries.evaluation import activations_this_turn
from simulator.queries.history import lands_played_this_turn
from simulator.queries.moment import Moment
from simulator.queries.targeting import legal_modes
from simulator.queries.zones import contents
from simulator.temporal import Entity

_NOT_IN_HAND = "that card is not in your hand"


def available_actions(moment: Moment, player: Entity) -> Iterator[Action]:
    """Every land play, cast and non-mana activation that is legal now."""
    world = moment.world
    any_speed = _why_not_sorcery_timing(moment, player) is None
    legal_by_face: dict[int, bool] = {}
    for card in contents(world, Zone.HAND, player):
        face = world.identity[card].face
        if any_speed or _is_instant_speed(face):
            action = PlayLand(card) if "Land" in face.types else Cast(card)
            if id(face) not in legal_by_face:
                legal_by_face[id(face)] = why_not(moment, player, action) is None
            if legal_by_face[id(face)]:
                yield action
    for activation in moment.derived(non_mana_activations)[player]:
        if why_not(moment, player, activation) is None:
            yield activation


def non_mana_activations(moment: Moment) -> dict[Entity, list[Activate]]:
    by_player: dict[Entity, list[Activate]] = {player: [] for player in moment.world.players}
    for permanent, face in moment.faces.items():
        for number, ability in enumerate(face.abilities.activated, start=1):
            if not ability.is_mana_ability:
                by_player[moment.controllers[permanent]].append(Activate(permanent, number))
    return by_player


def why_not(moment: Moment, player: Entity, action: Action) -> str | None:
    """Why a player could not take an action if they had priority, or None if they could."""
    if isinstance(action, Activate):
        return _why_not_activate(moment, player, action)
    if action.card not in contents(moment.world, Zone.HAND, player):
        return _NOT_IN_HAND
    face = moment.world.identity[action.card].face
    if isinstance(action, PlayLand):
        return _why_not_play(moment, player, face)
    if "Land" in face.types:
        return "a land is played, not cast (305.1)"
    if face.cost is None:
        return "it has no mana cost to pay (118.6)"
    if not _is_instant_speed(face) and (timing := _why_not_sorcery_timing(moment, player)):
        return f"{timing} (117.1a)"
    return _why_not_announce(moment, face.spell, Context(action.card, player, face.spell))


def _why_not_play(moment: Moment, player: Entity, face: Face) -> str | None:
    if "Land" not in face.types:
        return "it is not a land: cast it (305.1)"
    if timing := _why_not_sorcery_timing(moment, player):
        return f"{timing} (305.1)"
    return "one land has been played this turn (305.2)" if lands_played_this_turn(moment, player) else None


def _why_not_activate(moment: Moment, player: Entity, action: Activate) -> str | None:
    if moment.controllers.get(action.source) != player:
        return "it is not a permanent that you control (602.2)"
    abilities = moment.faces[action.source].abilities.activated
    if not 1 <= action.ability <= len(abilities):
        return f"it has no activated ability #{action.ability}" if abilities else "it has no activated ability"
    ability = abilities[action.ability - 1]
    context = Context(action.source, player, ability)
    if ability.as_sorcery and (timing := _why_not_sorcery_timing(moment, player)):
        return f"{timing} (602.5d)"
    if ability.once_each_turn and activations_this_turn(moment, context):
        return "it has been activated this turn (602.5b)"
    return _why_not_announce(moment, ability, context)


def _why_not_announce(moment: Moment, instructions: Instructions, context: Context) -> str | None:
    if unpayable := why_unpayable(moment, total_cost(moment, context), context):
        return unpayable
    return None if legal_modes(moment, instructions, context) else "it has no legal target (601.2c)"


def _is_instant_speed(face: Face) -> bool:
    return "Instant" in face.types or Keyword.FLASH in face.abilities.keywords


def _why_not_sorcery_timing(moment: Moment, player: Entity) -> str | None:
    stage = moment.world.stage[GAME]
    if stage.active != player or stage.step not in (Step.MAIN1, Step.MAIN2):
        return "only in your main phase"
    return "only with an empty stack" if moment.world.on_stack.all() else None
