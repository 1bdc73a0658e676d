"""Where the game stops. Only public facts and the players' settings decide it, so a stop tells nothing."""

from simulator.protocol.answers import Answer, Chosen, Pass
from simulator.protocol.decisions import Choose, Decision, DeclareAttackers, Priority, Topic
from simulator.protocol.views import STEPS
from simulator.table.session import Session
from simulator.table.state import Pace, Plan

_STEPS_OF_AN_ATTACK = ("attackers", "blockers", "first-strike", "damage")
_MOST_IN_A_ROW = 5000
"""Past this many, triggers are feeding each other, and the players get the game back."""


def run_on(session: Session, *, until: str | None = None) -> None:
    """Give every answer that needs no player, or those before a step."""
    for _ in range(_MOST_IN_A_ROW):
        decision = session.game.decision
        if decision is None or session.inspector.stage.step == until:
            return
        if isinstance(decision, Priority):
            _halt_if_opposed(session, decision.seat)
            _come_back(session, decision.seat)
        if (answer := _automatic_answer(session, decision)) is None:
            return
        session.timeline.give(answer)


def _automatic_answer(session: Session, decision: Decision) -> Answer | None:
    match decision:
        case Priority(seat):
            return None if _stops(session, seat) else Pass()
        case _ if session.inspector.action_in_progress is not None:
            return None  # The only legal target may be one that the player would never pick.
        case Choose(private=True):
            return None
        case Choose(topic=Topic.ORDER_TRIGGERS, options=options) if len({(o.label, o.detail) for o in options}) == 1:
            return Chosen(tuple(option.value for option in options))
        case DeclareAttackers() if must_choose_whom(decision):
            return None
        case DeclareAttackers(seat) if _skips_combat(session, session.pace(seat)):
            return decision.fewest()
    return decision.only_answer()


def steps_to_go(session: Session, plan: Plan | None) -> int:
    """Zero at the planned step, and below zero after it or with no plan."""
    if plan is None:
        return -1
    stage = session.inspector.stage
    return (plan.turn - stage.turn) * len(STEPS) + STEPS.index(plan.step) - STEPS.index(stage.step)


def leads_into_combat(session: Session, plan: Plan | None) -> bool:
    """Whether it is for a step of this turn that needs an attack."""
    return plan is not None and plan.turn == session.inspector.stage.turn and plan.step in _STEPS_OF_AN_ATTACK


def must_choose_whom(decision: DeclareAttackers) -> bool:
    """Whether even the least attack takes a choice among opponents."""
    opponents = set(decision.defenders[: decision.opponents])
    return any(len(opponents.intersection(decision.open_to(each))) > 1 for each, _ in decision.fewest().pairs)


def _skips_combat(session: Session, pace: Pace) -> bool:
    if pace.away_since is not None:
        return True
    return steps_to_go(session, pace.plan) > 0 and not leads_into_combat(session, pace.plan)


def _come_back(session: Session, seat: int) -> None:
    since, stage = session.pace(seat).away_since, session.inspector.stage
    if since is not None and stage.active == seat and stage.turn > since:
        session.set_pace(seat, away_since=None)


def _is_threatened(session: Session, seat: int) -> bool:
    inspector = session.inspector
    if stack := inspector.stack:
        return inspector.is_aimed_at(stack[-1], seat) and not _yields_to(session, seat, stack[-1])
    return inspector.stage.step in ("attackers", "blockers") and inspector.is_attacked(seat)


def _halt_if_opposed(session: Session, seat: int) -> None:
    """Anything new of the opponent's on the stack ends a plan, even if the player can't respond to it."""
    inspector, plan = session.inspector, session.pace(seat).plan
    if plan is None or not inspector.stack:
        return
    top = inspector.stack[-1]
    is_news = inspector.is_newer_than(top, plan.position) and not _yields_to(session, seat, top)
    if is_news and inspector.controller(top) != seat:
        session.set_pace(seat, plan=None)


def _stops(session: Session, seat: int) -> bool:
    inspector, pace = session.inspector, session.pace(seat)
    stage, to_go = inspector.stage, steps_to_go(session, pace.plan)
    if pace.holding or session.has_text_to_apply(seat):
        return True
    if pace.away_since is not None:
        wanted = _is_threatened(session, seat)
    elif stack := inspector.stack:
        wanted = _wants_to_respond(session, seat, stack[-1], passing=to_go >= 0)
    elif to_go == 0:
        return True
    else:
        mine = stage.active == seat
        wanted = f"{'my' if mine else 'their'} {stage.step}" in pace.stops
        if stage.step in ("attackers", "blockers"):
            opponent_acted = stage.step == "blockers" if mine else inspector.is_attacked(seat)
            wanted = wanted and inspector.has_attackers and (to_go < 0 or opponent_acted)
        elif to_go > 0:
            return False
        elif wanted and mine and stage.step in ("main1", "main2"):
            return True  # A land needs no mana, and a player expects to end their own turn.
    return wanted and (
        session.has_manual_permanent(seat) or inspector.might_act(seat, cards_need_mana=pace.skip_when_tapped_out)
    )


def _wants_to_respond(session: Session, seat: int, top: int, *, passing: bool) -> bool:
    inspector, pace = session.inspector, session.pace(seat)
    if _yields_to(session, seat, top):
        return False
    if passing and pace.plan and not inspector.is_newer_than(top, pace.plan.position):
        return False
    if inspector.controller(top) == seat and not inspector.was_responded_to(top):
        return "my spells" in pace.stops and not passing
    return "their spells" in pace.stops


def _yields_to(session: Session, seat: int, item: int) -> bool:
    yields = session.pace(seat).yields
    return bool(yields) and session.inspector.ability_label(item) in yields
