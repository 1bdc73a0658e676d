"""Carries out the typed commands that move the game on."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from simulator.commands import answering
from simulator.commands import syntax as s
from simulator.commands.parser import parse_use
from simulator.commands.using import use
from simulator.inputs.errors import did_you_mean
from simulator.protocol.answers import Answer, Blocks, Chosen, Pass, Refused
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
from simulator.table.help import VERBS
from simulator.table.naming import PromptNames
from simulator.table.pace import automatic_answer, run_on, steps_to_go
from simulator.table.session import Session
from simulator.table.state import Plan
from simulator.table.stops import add_yield

_MUST_BLOCK = "say how you block: block BLOCKER -> ATTACKER, or block none"


def shorthand(line: str) -> s.Use | None:
    """`3` plays or casts the card with that number, and `3 b2` aims it too."""
    found = re.fullmatch(
        r"([0-9]{1,3})((?: (?:x ?= ?|mode )[0-9]+)*)(?: +(?:-> *)?(.+))?", line.strip(), re.IGNORECASE
    )
    if not found:
        return None
    is_clause = not found[3] or re.match(r"(hold|spare|pay)\b", found[3])
    return parse_use(None, f"{found[1]}{found[2]} {'' if is_clause else '->'} {found[3] or ''}")


class Acting:
    """One typed line of the seat that must act. It is one action, however many answers it gives."""

    def __init__(self, session: Session, seat: int, settled: Sequence[int] = ()) -> None:
        self._session, self._game, self._seat = session, session.game, seat
        self._names = PromptNames(session, seat, settled)
        self._begun = False

    def perform(self, command: s.Command) -> None:
        session = self._session
        started = session.inspector.action_in_progress
        if started is not None and not isinstance(command, s.Pick | s.PassPriority):
            session.timeline.rewind(started)  # A new command abandons the cast that was under way.
        if session.inspector.action_in_progress is None and not isinstance(
            self._game.decision, Choose | Divide
        ):
            plan = session.pace(self._seat).plan
            session.set_pace(
                self._seat, holding=False, plan=plan if steps_to_go(session, plan) == 0 else None
            )
        match command:
            case s.Use():
                self._use(command)
            case s.TapForMana(sources):
                for source in sources:
                    self._use(s.Use("activate", source), mana_only=True)
            case s.Attack():
                self._attack(command)
            case s.Block():
                self._block(command)
            case s.Pick():
                self._pick(command)
            case s.Until(step, turn):
                self._until(step, turn)
            case s.Other("end"):
                self._pass_until(Plan(session.inspector.stage.turn + 1, "untap", self._game.position))
            case s.Other("yield"):
                add_yield(session, self._seat)
                self._pass()
            case _:
                self._pass()
        run_on(session)

    def _give(self, answer: Answer) -> None:
        self._session.choose(self._seat, answer, continuing=self._begun)
        self._begun = True

    def _use(self, command: s.Use, *, mana_only: bool = False) -> None:
        session, depth = self._session, len(self._session.inspector.stack)
        for _ in range(command.times):
            if not (isinstance(self._game.decision, Priority) and self._game.decision.seat == self._seat):
                raise Refused(self._why_no_priority())
            use(command, self._seat, self._game, self._names, self._give)
        stacked = len(session.inspector.stack) > depth
        if mana_only and stacked and not self._game.view().player(self._seat).mana_pool:
            raise Refused(f"{command.card} has no mana ability")
        session.set_pace(self._seat, holding=command.hold or not stacked)

    def _why_no_priority(self) -> str:
        match decision := self._game.decision:
            case Choose() | ChooseNumber() | Divide():
                if self._begun:
                    return "that needs a choice each time: put it on the line, or do it once at a time"
                return f"first answer the question: {decision.prompt}"
            case DeclareBlockers():
                return f"first {_MUST_BLOCK}; you can act once blockers are declared"
        return "first declare attackers: attack CARD; CARD, or attack none"

    def _attack(self, command: s.Attack) -> None:
        session = self._session
        stage = session.inspector.stage
        if isinstance(self._game.decision, Priority):
            if stage.active != self._seat:
                raise Refused("you can attack only in your own turn (508.1)")
            if STEPS.index(stage.step) >= STEPS.index("attackers"):
                raise Refused("the time to attack has passed this turn (508.1)")
            if session.inspector.stack:
                raise Refused("let the stack resolve first (500.2)")
            self._require_able_attackers(command)
            if not self._pass_to_declaration(Plan(stage.turn, "attackers", self._game.position)):
                return
        if isinstance(decision := self._game.decision, DeclareAttackers):
            self._give(answering.attacks(command, decision, self._names))
        elif not self._begun:
            raise Refused(self._why_no_priority())

    def _require_able_attackers(self, command: s.Attack) -> None:
        inspector, mine = self._session.inspector, self._game.view().player(self._seat).battlefield
        able = [card.id for card in mine if not inspector.why_cant_attack(card.id)]
        if command.everyone and not able:
            raise Refused("you have no creature that can attack")
        for name in command.attackers if not able else ():
            creature = self._names.find(name, lambda _: False)
            reason = inspector.why_cant_attack(creature) or "it is not yours (508.1a)"
            raise Refused(f"{inspector.printed_name(creature) or name} can't attack: {reason}")

    def _block(self, command: s.Block) -> None:
        session = self._session
        stage = session.inspector.stage
        if isinstance(self._game.decision, Priority):
            if stage.active == self._seat or stage.step != "attackers" or not session.inspector.has_attackers:
                raise Refused("there is no attack to block now (509.1)")
            if session.inspector.stack:
                raise Refused("let the stack resolve first (500.2)")
            self._pass_to_declaration(None)
        if isinstance(decision := self._game.decision, DeclareBlockers):
            self._give(answering.blocks(command, decision, self._names) if command.pairs else Blocks())
        elif not self._begun:
            raise Refused(self._why_no_priority())

    def _pass_to_declaration(self, plan: Plan | None) -> bool:
        """Pass for the typist alone. If the opponent stops on the way, the question comes later."""
        session = self._session
        session.set_pace(self._seat, plan=plan)
        self._give(Pass())
        while isinstance(decision := self._game.decision, Priority) and automatic_answer(session, decision):
            session.timeline.give(Pass())
        arrived = isinstance(decision, DeclareAttackers | DeclareBlockers)
        if arrived:
            session.set_pace(self._seat, plan=None)
        return arrived

    def _pick(self, command: s.Pick) -> None:
        decision = self._game.decision
        if isinstance(decision, DeclareAttackers):
            return self._attack(s.Attack(*_declared(command.items)))
        if isinstance(decision, DeclareBlockers) and command.items == ("none",):
            return self._block(s.Block(()))
        if not isinstance(decision, Choose | ChooseNumber | Divide):
            word = command.verb or command.items[0].partition(" ")[0] if command.items else ";"
            if command.verb or word in ("keep", "mulligan", "yes", "no", "none"):
                raise Refused("no such question is being asked")
            raise s.NotUnderstood(f"unknown command {word!r}{did_you_mean(word, VERBS) or ' (try help)'}")
        if isinstance(decision, Choose) and command.items and all(item.isdecimal() for item in command.items):
            menu = numbered(self._session, decision)
            if missing := [item for item in command.items if item not in menu]:
                raise s.NotUnderstood(f"{missing[0]} is not on the menu")
            return self._give(Chosen(tuple(menu[item].value for item in command.items)))
        return self._give(answering.picked(command, decision, self._names))

    def _pass(self) -> None:
        """Enter gives the usual answer where there is a harmless one."""
        match decision := self._game.decision:
            case Priority():
                self._give(Pass())
            case DeclareAttackers():
                self._give(decision.fewest())
            case Divide():
                self._give(decision.enough_for_each())
            case Choose(topic=Topic.ORDER_TRIGGERS | Topic.ORDER_CARDS):
                self._give(Chosen(tuple(option.value for option in decision.options)))
            case DeclareBlockers():
                raise Refused(_MUST_BLOCK)
            case _:
                raise Refused(self._why_no_priority())

    def _until(self, step: str, turn: int | None) -> None:
        stage = self._session.inspector.stage
        plan = Plan(turn or stage.turn, step, self._game.position)
        if stage.step not in STEPS:
            raise Refused(self._why_no_priority())
        if steps_to_go(self._session, plan) <= 0:
            if turn:
                raise Refused(f"turn {turn}'s {step} step is not ahead; `undo turn {turn}` goes back")
            plan = replace(plan, turn=stage.turn + 1)
        self._pass_until(plan)

    def _pass_until(self, plan: Plan) -> None:
        if not isinstance(self._game.decision, Priority | DeclareAttackers):
            raise Refused(self._why_no_priority())
        self._session.set_pace(self._seat, plan=plan)
        self._pass()


def _declared(items: tuple[str, ...]) -> tuple[tuple[str, ...], None, bool]:
    """At the question itself, the word `attack` can be left out."""
    word = items[0].lower() if len(items) == 1 else ""
    return () if word in ("all", "none") else items, None, word == "all"
