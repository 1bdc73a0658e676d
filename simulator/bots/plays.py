"""What to do with priority: a land, then the spells and abilities that gain most from the mana, each in its time."""

from msgspec import Struct
from msgspec.structs import replace

from simulator.bots.appraisal import Appraisal, Use, appraise, modes_of
from simulator.bots.board import Advice, Board
from simulator.bots.hands import best_land, is_land
from simulator.bots.worth import CARD, WIN
from simulator.game.sight import Item
from simulator.language.abilities import Activated
from simulator.language.card import Face
from simulator.language.costs import Cost
from simulator.language.effects import Affect, Destroy, Exile, Sacrifice
from simulator.language.english.words import listed
from simulator.language.expressions import Target
from simulator.language.shorthand import steps_of
from simulator.language.vocabulary import Keyword, Step, Zone
from simulator.protocol.answers import Activate, Cast, Pass, PlayLand
from simulator.protocol.decisions import Priority

_MAIN = (Step.MAIN1, Step.MAIN2)
_MOST_FREE_USES, _MOST_USES, _MOST_ACTIONS = 3, 20, 120
"""In a turn. However an ability is misjudged, the bot will not use it for ever."""
_WORTHWHILE, _WORTH_A_THOUGHT = 0.05, 0.8
_MOST_XS_TRIED = 8
_AN_ANSWER = CARD + 0.3
"""What a removal spell or a trick is worth in hand: more than a 1/1 token, since a better use will come."""
_ANY_SIZE = _AN_ANSWER + 1
"""And one that removes a creature however big: more than a 1/1 with an ability, and less than a 2/2."""


class _Play(Struct, frozen=True):
    advice: Advice
    mana: int
    card: int
    is_due: bool
    """Whether there will be no better time."""
    does_good: bool
    """Whether it gains anything, even if less than its card is worth."""
    builds: bool
    """Whether it is a permanent."""


def ranked_plays(decision: Priority, board: Board) -> list[Advice]:
    """The bot's choice first, and then the others that are worth a thought."""
    if board.stack and next(iter(board.stack.values())).context.controller == board.me:
        return [Advice(Pass(), "your own spell or ability is next to resolve")]
    if not _is_a_time_to_act(board) or board.sight.actions_this_turn() > _MOST_ACTIONS:
        return [Advice(Pass(), "there will be a better time to act")]
    if lands := [action for action in decision.actions if isinstance(action, PlayLand)]:
        return [best_land(board, lands)]
    mana, actions = board.sight.open_mana(board.me), dict[object, list[Cast | Activate]]()
    for action in decision.actions:
        if not isinstance(action, PlayLand):
            actions.setdefault(_likeness(board, action), []).append(action)
    plays = [
        replace(play, card=card_of(each))
        for alike in actions.values()
        if (play := _judge(board, alike[0], mana))
        for each in alike[:4]
    ]
    plays.sort(key=lambda play: -play.advice.gain)
    chosen = _best_use_of(mana, [play for play in plays if play.is_due and play.advice.gain > _WORTHWHILE])
    waiting = any(play.advice.gain > _WORTHWHILE for play in plays)
    passing = Advice(Pass(), "what you hold can wait" if waiting else "nothing that you could do now is worth its cost")
    first = [play.advice for play in chosen[:1]]
    if chosen and chosen[0].builds:  # There is little doubt about those that it can pay for as well.
        settled = {play.advice for play in chosen}
        return list(dict.fromkeys([*first, *(p.advice for p in plays if p.does_good and p.advice not in settled)]))
    others = (play.advice for play in plays if play.does_good and play.is_due)
    return list(dict.fromkeys([*first, passing, *others]))


def _is_a_time_to_act(board: Board) -> bool:
    if board.stack or board.step is Step.BLOCKERS:
        return True
    return board.step in (_MAIN if board.my_turn else (Step.COMBAT, Step.ATTACKERS, Step.END))


def card_of(action: Cast | Activate) -> int:
    return action.card if isinstance(action, Cast) else action.source


def _likeness(board: Board, action: Cast | Activate) -> object:
    if isinstance(action, Cast):
        return board.hand.get(action.card, action.card), action.face, action.options
    unit = board.units.get(action.source)
    return unit.likeness if unit else action.source, action.ability


def _judge(board: Board, action: Cast | Activate, mana: int) -> _Play | None:
    spell, item, cost = board.sight.proposal(action)
    ability, price = item.instructions, cost.pay.mana
    if isinstance(ability, Activated):
        limit = _MOST_USES if price.value or cost.pay.tap or _sacrifices(cost) else _MOST_FREE_USES
        if board.sight.uses_this_turn(item.context.source, ability) >= limit:
            return None
        source = board.units.get(item.context.source)
        if source and "Land" in source.face.types and _readies_an_attack(ability) and mana <= price.value:
            return None  # It would be tapped to pay for itself.
    most = (mana - price.value) // price.xs if price.xs else 0
    uses = [
        replace(use, spell=spell, cost=cost, can_wait=can_wait(spell, item)) for use in modes_of(ability, item.context)
    ]
    best = max((best_x(board, use, 0, most) for use in uses), key=lambda each: each.gain)
    gain = best.gain - _card_spent(board, action, spell, best)
    if isinstance(ability, Activated) and ability.loyalty:
        gain += 1.5  # A turn's activation is lost if it is not used.
    is_due = not can_wait(spell, item) or _is_due(board, best, cost)
    advice, builds = Advice(action, reason_for(board, best), gain), spell is not None and spell.is_permanent
    # A search would overrate a wall, since it scores a creature by its size.
    does_good = best.gain > _WORTH_A_THOUGHT and (gain > _WORTHWHILE or not best.sketch.hits_the_harmless)
    return _Play(advice, price.with_x(best.use.context.x).value, card_of(action), is_due, does_good, builds)


def _sacrifices(cost: Cost) -> bool:
    return any(isinstance(step, Sacrifice) for step in steps_of(cost))


def can_wait(spell: Face | None, item: Item) -> bool:
    if spell:
        return "Instant" in spell.types or spell.has(Keyword.FLASH)
    ability = item.context.ability
    if not isinstance(ability, Activated) or ability.as_sorcery or ability.loyalty:
        return False
    return not _readies_an_attack(ability)


def _readies_an_attack(ability: Activated) -> bool:
    """It makes a creature, or lets one attack or get through, so after blocks is too late."""
    return any(
        "Creature" in (*each.types, *each.adds_types) or each.rules or {Keyword.HASTE, Keyword.FLYING} & {*each.gains}
        for each in ability.do
        if isinstance(each, Affect)
    )


def best_x(board: Board, use: Use, least: int, most: int) -> Appraisal:
    xs = sorted({*range(least, min(most, least + _MOST_XS_TRIED) + 1), max(most, least)})
    return max((appraise(board, replace(use, context=replace(use.context, x=x))) for x in xs), key=lambda a: a.gain)


def _card_spent(board: Board, action: Cast | Activate, spell: Face | None, best: Appraisal) -> float:
    """A permanent loses nothing by leaving the hand, and nor does a card that would be discarded."""
    if spell is None or spell.is_permanent or card_of(action) not in board.hand:
        return 0
    if board.my_turn and board.sight.count(Zone.HAND, board.me) > 7:
        return 0.5
    if not best.sketch.is_interactive:
        return CARD - 0.3
    return _ANY_SIZE if _removes_outright(board, best.use) else _AN_ANSWER


def _removes_outright(board: Board, use: Use) -> bool:
    """Whether all it does is to destroy or exile an opponent's creature."""
    match use.program, use.context.targets:
        case (Destroy(Target()) | Exile(Target()),), ((target,),) if unit := board.units.get(target):
            return unit.is_creature and unit.controller != board.me
    return False


def _is_due(board: Board, best: Appraisal, cost: Cost) -> bool:
    """For an instant. Unless it answers something, it waits for the end of the opponent's turn."""
    if best.sketch.pumps and not board.stack and board.step is not Step.BLOCKERS:
        return False
    if best.gain > WIN / 2:
        return True
    if _a_permanent_is_coming(board) and not best.sketch.countered:
        return False  # It may be the better target.
    if board.my_turn:
        source = board.units.get(best.use.context.source)
        is_fetch = source is not None and is_land(source.face) and not cost.pay.mana.value and board.step in _MAIN
        is_cycling = best.use.spell is None and best.use.context.source in board.hand and board.step is Step.MAIN2
        digs_for_a_land = is_cycling and not any(map(is_land, board.hand.values()))
        return best.sketch.is_interactive or is_fetch or digs_for_a_land
    if board.step is Step.END:
        return True
    return best.sketch.is_interactive or (board.step is Step.ATTACKERS and best.sketch.adds_creatures)


def _a_permanent_is_coming(board: Board) -> bool:
    if len(board.stack) != 1:
        return False
    [(entity, item)] = board.stack.items()
    face = board.sight.face(entity)
    return face is not None and face.is_permanent and not item.context.targets


def _best_use_of(mana: int, plays: list[_Play]) -> list[_Play]:
    """A knapsack, with each card in it at most once."""
    best: dict[int, tuple[float, list[_Play]]] = {0: (0, [])}
    for play in plays:
        for spent, (gain, chosen) in list(best.items()):
            total = spent + min(play.mana, mana)  # The game has offered it, so something else pays the rest.
            is_better = total not in best or gain + play.advice.gain > best[total][0]
            if total <= mana and is_better and all(each.card != play.card for each in chosen):
                best[total] = gain + play.advice.gain, [*chosen, play]
    return max(best.values(), key=lambda each: each[0])[1]


def reason_for(board: Board, best: Appraisal) -> str:
    notes = list(dict.fromkeys(best.sketch.notes))[:3]
    if best.gain > WIN / 2:
        notes.append("decides the game")
    elif best.sketch.shapes_combat and (board.in_combat or not best.use.can_wait):
        notes.append("turns the combat your way")
    if losses := list(dict.fromkeys(best.sketch.losses)):
        given_up = listed(losses) if len(losses) <= 3 else f"{len(best.sketch.losses)} of your permanents"
        return f"it {listed(notes)}, at the cost of {given_up}" if notes else f"it gets a last use out of {given_up}"
    return f"it {listed(notes)}" if notes else "it is the best use of the mana"
