"""Carries out the typed commands that move the game on."""

from collections.abc import Sequence

from msgspec.structs import replace

from simulator.commands import answering
from simulator.commands import syntax as s
from simulator.commands.using import use
from simulator.inputs.errors import did_you_mean
from simulator.protocol.answers import Answer, Chosen, Pass, Refused
from simulator.protocol.decisions import (
    Choose,
    ChooseNumber,
    DeclareAttackers,
    DeclareBlockers,
    Divide,
    Priority,
    Topic,
)
from simulator.protocol.views import STEPS
from simulator.table.asking import numbered
from simulator.table.declaring import check_in_advance
from simulator.table.help import VERBS
from simulator.table.naming import PromptNames
from simulator.table.pace import leads_into_combat, must_choose_whom, run_on, steps_to_go
from simulator.table.session import Session
from simulator.table.state import Plan
from simulator.table.stops import add_yield

_LIKELY_MEANT = {
    **{word: f"show {word}" for word in ("hand", "graveyard", "exile", "library", "stack", "log", "effects")},
    **dict.fromkeys(("board", "battlefield", "table", "status"), "show"),
    **dict.fromkeys(("next", "done", "ok", "skip", "continue"), "Enter to pass once, or end for the whole turn"),
    **dict.fromkeys(("resign", "surrender"), "concede"),
}
_ANSWER_WORDS = ("keep", "mulligan", "yes", "no", "none")


class Acting:
    """One typed line of the seat that must act. It is one action, however many answers it gives."""

    def __init__(self, session: Session, seat: int, settled: Sequence[int] = ()) -> None:
        self._session, self._game, self._inspector = session, session.game, session.inspector
        self._seat, self._settled = seat, settled
        self._names = PromptNames(session, seat, settled)
        self._start = session.game.position

    def perform(self, command: s.Command) -> str:
        """Returns a remark, if it stopped short of what was asked."""
        self._take_the_wheel()
        if not isinstance(command, s.PassPriority | s.Block | s.Pick):
            self._session.set_pace(self._seat, away_since=None)
        remark, stage = "", self._inspector.stage
        match command:
            case s.Use():
                self._use(command)
            case s.TapForMana(sources):
                for source in sources:
                    self._use(s.Use("activate", source, for_mana=True))
            case s.Attack() | s.Block():
                remark = self._declare(command)
            case s.Pick():
                self._give(self._picked(command))
            case s.Until(s.MY_TURN):
                self._pass_until(None)
                self._session.set_pace(self._seat, away_since=stage.turn)
            case s.Until():
                self._pass_until(self._plan_for(command))
            case s.Other("end"):
                self._pass_until(Plan(stage.turn + 1, "untap", self._start))
            case s.Resolve(count):
                self._resolve(count)
            case s.Other("yield"):
                self._require_priority()
                add_yield(self._session, self._seat)
                self._give(Pass())
            case _:
                self._give(self._usual_answer())
        run_on(self._session)
        return remark

    def _take_the_wheel(self) -> None:
        """A player who acts is no longer holding priority or passing. One who only answers still is."""
        session = self._session
        if not isinstance(self._game.decision, Choose | ChooseNumber | Divide):
            plan = session.pace(self._seat).plan
            session.set_pace(self._seat, holding=False, plan=plan if self._is_on_the_way(plan) else None)

    def _is_on_the_way(self, plan: Plan | None) -> bool:
        """Declaring attackers or blockers is part of getting to a step in combat."""
        declaring = isinstance(self._game.decision, DeclareAttackers | DeclareBlockers)
        return declaring and leads_into_combat(self._session, plan)

    def _give(self, answer: Answer) -> None:
        self._session.choose(self._seat, answer, continuing=self._game.position > self._start)

    def _use(self, command: s.Use) -> None:
        depth = len(self._inspector.stack)
        for _ in range(command.times):
            self._require_priority()
            use(command, self._seat, self._game, self._names, self._give)
        self._session.set_pace(self._seat, holding=command.hold or len(self._inspector.stack) == depth)

    def _declare(self, command: s.Attack | s.Block) -> str:
        """From priority, it first passes for the typist alone, so the opponent may stop it on the way."""
        session, seat = self._session, self._seat
        if isinstance(self._game.decision, Priority):
            check_in_advance(session, seat, command, PromptNames(session, seat, self._settled))
            step = "attackers" if isinstance(command, s.Attack) else "blockers"
            session.set_pace(seat, plan=Plan(self._inspector.stage.turn, step, self._start))
            self._give(Pass())
            run_on(session, until=step)
            if self._inspector.stage.step == step:
                session.set_pace(seat, plan=None)
                self._skip_earlier_blocks()
        match command, self._game.decision:
            case s.Attack() as attack, DeclareAttackers() as asked:
                self._give(answering.attacks(attack, asked, self._names))
            case s.Block() as block, DeclareBlockers() as asked_to_block if asked_to_block.seat == seat:
                self._give(answering.blocks(block, asked_to_block, self._names))
            case _ if self._game.position == self._start:
                raise self._not_now()
            case s.Attack(attackers, _, everyone), Priority() if attackers or everyone:
                return "The attack is not declared yet. You will be asked for it."
            case s.Block(), _ if len(session.seats) > 2:
                return "The block is not declared yet. You will be asked for it."
        return ""

    def _skip_earlier_blocks(self) -> None:
        """802.4: those of the players before this one, if they have nothing to block with."""
        while isinstance(asked := self._game.decision, DeclareBlockers) and asked.seat != self._seat:
            if (forced := asked.only_answer()) is None:
                return
            self._session.timeline.give(forced)

    def _picked(self, command: s.Pick) -> Answer:
        decision, items = self._game.decision, command.items
        if not isinstance(decision, Choose | ChooseNumber | Divide):
            word = command.verb or (items[0].partition(" ")[0] if items else ";")
            if command.verb or word.lower() in _ANSWER_WORDS:
                raise Refused("no such question is being asked")
            hint = did_you_mean(word, VERBS) or " (try play LAND, cast CARD or help)"
            if meant := _LIKELY_MEANT.get(word.lower()):
                hint = f" (try {meant})"
            raise s.NotUnderstood(f"unknown command {word!r}{hint}")
        if isinstance(decision, Choose) and items and all(item.isdecimal() for item in items):
            menu = numbered(self._session, decision)
            if missing := [item for item in items if item not in menu]:
                raise s.NotUnderstood(f"{missing[0]} is not on the menu")
            return Chosen(tuple(menu[item].value for item in items))
        return answering.picked(command, decision, self._names)

    def _usual_answer(self) -> Answer:
        """What Enter gives, where there is a harmless answer. Not blocking is never harmless."""
        match decision := self._game.decision:
            case Priority():
                return Pass()
            case DeclareAttackers() if must_choose_whom(decision):
                raise Refused("a creature must attack, so say whom: attack CARD -> PLAYER")
            case DeclareAttackers():
                return decision.fewest()
            case Divide():
                return decision.enough_for_each()
            case Choose(topic=Topic.ORDER_TRIGGERS | Topic.ORDER_CARDS):
                return Chosen(tuple(option.value for option in decision.options))
        raise self._not_now()

    def _resolve(self, count: int | None) -> None:
        """Pass for all that is on the stack now."""
        self._require_priority()
        if not self._inspector.stack:
            raise Refused("the stack is empty")
        if count:
            raise s.NotUnderstood("`resolve` passes for the whole stack, and `pass` for the top of it")
        stage = self._inspector.stage
        self._pass_until(Plan(stage.turn, stage.step, self._start))

    def _plan_for(self, command: s.Until) -> Plan:
        """With no turn given, the next time that the step comes."""
        if self._inspector.stage.step not in STEPS:
            raise self._not_now()
        plan = Plan(command.turn or self._inspector.stage.turn, command.step, self._start)
        if steps_to_go(self._session, plan) > 0:
            return plan
        if command.turn:
            raise Refused(f"that step is not ahead; `undo turn {command.turn}` goes back")
        return replace(plan, turn=plan.turn + 1)

    def _pass_until(self, plan: Plan | None) -> None:
        if not isinstance(self._game.decision, Priority | DeclareAttackers):
            raise self._not_now()
        self._session.set_pace(self._seat, plan=plan)
        self._give(self._usual_answer())

    def _require_priority(self) -> None:
        if not (isinstance(decision := self._game.decision, Priority) and decision.seat == self._seat):
            raise self._not_now()

    def _not_now(self) -> Refused:
        match decision := self._game.decision:
            case _ if self._game.position > self._start:
                return Refused("that needs a choice on the way: do it once at a time")
            case Choose() | ChooseNumber() | Divide():
                return Refused(f"first answer the question: {decision.prompt}")
            case DeclareBlockers():
                return Refused("first declare blockers: block BLOCKER -> ATTACKER, or block none")
        return Refused("first declare attackers: attack CARD; CARD, or attack none")
