"""`attack` and `block` can be typed before their question. They must not pass priority for nothing."""

from simulator.commands import answering
from simulator.commands.syntax import Attack, Block
from simulator.protocol.answers import Refused
from simulator.protocol.decisions import DeclareAttackers
from simulator.protocol.views import STEPS
from simulator.table.session import Session


def check_in_advance(session: Session, seat: int, command: Attack | Block, names: answering.Names) -> None:
    inspector = session.inspector
    stage = inspector.stage
    if isinstance(command, Block):
        if stage.step != "attackers" or not inspector.has_attackers:
            raise Refused("there is no attack to block now (509.1)")
        if stage.active == seat:
            raise Refused(f"the attacker, {session.name(seat)}, must pass before blocks (508.2)")
        if not inspector.is_attacked(seat):
            raise Refused("no creature is attacking you (802.4a)")
    elif stage.active != seat:
        raise Refused("you can attack only in your own turn (508.1)")
    elif STEPS.index(stage.step) >= STEPS.index("attackers") and not inspector.has_another_combat:
        raise Refused("the time to attack has passed this turn (508.1)")
    if inspector.stack:
        raise Refused("let the stack resolve first (500.2)")
    if isinstance(command, Attack):
        _check_attackers(session, seat, command, names)


def _check_attackers(session: Session, seat: int, command: Attack, names: answering.Names) -> None:
    inspector, mine = session.inspector, [card.id for card in session.view().player(seat).battlefield]
    able = tuple(card for card in mine if not inspector.why_cant_attack(card))
    if command.everyone and not able:
        raise Refused("you have no creature that can attack")
    expected = DeclareAttackers(seat, able, inspector.defenders(seat), opponents=len(inspector.opponents(seat)))
    attacks = answering.attacks(command, expected, names)
    for attacker, _ in attacks.pairs:
        if attacker not in mine:
            raise Refused("only your own creatures can attack (508.1a)")
        if reason := inspector.why_cant_attack(attacker):
            raise Refused(f"{inspector.printed_name(attacker)} can't attack: {reason}")
    if objection := expected.objection(attacks):
        raise Refused(objection)
