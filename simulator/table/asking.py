"""How a decision is put to a player: what they must do, what they can type, and the menu."""

from simulator.protocol.decisions import (
    Choose,
    ChooseNumber,
    Decision,
    DeclareAttackers,
    DeclareBlockers,
    Divide,
    Option,
    Priority,
    Topic,
)
from simulator.protocol.frames import MenuItem, Question
from simulator.protocol.views import View
from simulator.table.asking_combat import attack_question, block_question
from simulator.table.naming import label
from simulator.table.session import Session

_SEARCH_NUMBERS = 99
"""A search is numbered sparsely, or the number typed would hint at how much there was to find."""
_MOST_SETS_SHOWN = 6
_STEP_NAMES = {
    "upkeep": "upkeep",
    "main1": "first main phase",
    "main2": "second main phase",
    "combat": "beginning of combat",
    "combat-end": "end of combat",
    "first-strike": "first-strike damage step",
}


def public_question(session: Session) -> Question | None:
    """The question as everyone may hear it. A cast that is under way still looks like priority."""
    decision, view = session.game.decision, session.view()
    if session.state.request:
        return Question(session.state.request.text, "yes | no")
    if decision is None:
        return None
    if session.inspector.action_in_progress is not None:
        return _priority(decision.seat, view)
    if isinstance(decision, Choose) and decision.private:
        if decision.topic is Topic.OPTIONAL:
            return Question(decision.prompt, "yes | no")
        return Question(decision.prompt, "answer with the numbers in your hand terminal")
    return question(session, decision)


def question(session: Session, decision: Decision) -> Question:
    """The question as the player who must answer it may hear it."""
    view = session.view(decision.seat)
    cancel = " | cancel" if session.inspector.action_in_progress is not None else ""
    match decision:
        case Priority(seat):
            return _priority(seat, view)
        case Choose(topic=Topic.MULLIGAN | Topic.OPTIONAL):
            answers = " | ".join(option.label for option in decision.options)
            return Question(decision.prompt, "no (it can't be done)" if answers == "no" else answers)
        case Choose():
            menu = tuple(_item(number, option, view) for number, option in numbered(session, decision).items())
            return Question(decision.prompt, _how_many(decision) + cancel, menu)
        case ChooseNumber():
            return Question(decision.prompt, f"a number from {decision.minimum} to {decision.maximum}{cancel}")
        case Divide():
            usual = " ".join(map(str, decision.enough_for_each().amounts))
            bound = "up to" if decision.capped else "lethal:" * (decision.topic is Topic.COMBAT_DAMAGE)
            menu = tuple(
                MenuItem("", _named(share.id, share.label, view), bound and f"{bound} {share.enough}")
                for share in decision.shares
            )
            least = f" (at least {decision.least})" * bool(decision.least)
            return Question(decision.prompt, f"an amount for each{least}, in order{cancel} | Enter for {usual}", menu)
        case DeclareAttackers():
            return attack_question(decision, view)
        case DeclareBlockers():
            return block_question(decision, view)


def numbered(session: Session, decision: Choose) -> dict[str, Option]:
    """Public options count from 1. Hidden ones have private numbers: a card in hand keeps its own."""
    options = list(decision.options)
    if decision.topic is Topic.MODE:
        return {str(option.value): option for option in options}
    if not decision.private:
        return {str(number): option for number, option in enumerate(options, start=1)}
    hand = session.numbered_hand(decision.seat)
    by_id = {option.value: option for option in options}
    in_hand = {number: by_id[card.id] for number, card in hand.items() if card.id in by_id}
    if len(in_hand) == len(options):
        return in_hand
    if decision.topic not in (Topic.SEARCH, Topic.NAME):
        return session.private_numbers(decision.seat, options)
    if decision.maximum == 1:
        options = list({option.label: option for option in options}.values())
    return session.private_numbers(decision.seat, options, up_to=_SEARCH_NUMBERS)


def _priority(seat: int, view: View) -> Question:
    in_a_crowd = sum(not player.has_left for player in view.players) > 2
    passes = "Enter passes | until my turn | cast CARD" if in_a_crowd else "Enter passes | cast CARD -> TARGET"
    if view.stack:
        top = view.stack[0]
        what = top.name if top.types else f"{top.name}'s ability"
        if in_a_crowd and top.controller != seat:
            what += f" ({view.player(top.controller).name}'s)"
        always = "" if top.types else " | yield (always)"
        return Question(f"respond to {what}, or pass", f"{passes} | activate CARD{always} | help")
    whose = "your" if view.active == seat else f"{view.player(view.active).name}'s"
    if whose == "your" and view.step in ("main1", "main2"):
        onward = f"attack CARD{' -> PLAYER' if in_a_crowd else '; CARD'} | " * (view.step == "main1")
        return Question(f"your {_STEP_NAMES[view.step]}", f"play LAND | cast CARD | {onward}end | undo | help")
    moments = {"attackers": "attackers are declared", "blockers": "blockers are declared"}
    where = moments.get(view.step) or f"{whose} {_STEP_NAMES.get(view.step, f'{view.step} step')}"
    attacked = {card.attacking for card in view.cards() if card.attacking}
    if in_a_crowd:
        attacked -= {player.seat for player in view.players if player.seat != seat}
    onward = " on to blocks" * (view.step == "attackers" and whose != "your" and bool(attacked))
    return Question(f"{where}: act, or pass{onward}", f"{passes} | activate CARD | help")


def _how_many(decision: Choose) -> str:
    repeats = any(len(set(each)) < len(each) for each in decision.allowed)
    least, most = decision.minimum, decision.maximum if repeats else min(decision.maximum, len(decision.options))
    if decision.free_text:
        return "a number, or any other: choose WORDS"
    if decision.topic in (Topic.ORDER_TRIGGERS, Topic.ORDER_CARDS):
        return "all the numbers, in order | Enter keeps this order"
    if most == 0:
        return "none (there is nothing to choose)"
    count = most if least == most else f"{max(least, 1)} to {most}"
    limit = ", with repeats" if repeats else ""
    if decision.allowed and not repeats and decision.topic is Topic.MODE:
        sets = [" ".join(map(str, each)) for each in decision.allowed if each]
        limit = f": {', or '.join(sets)}" if len(sets) <= _MOST_SETS_SHOWN else ", not all of which go together"
    return ("a number or a name" if most == 1 else f"{count} numbers or names{limit}") + " | none" * (least == 0)


def _item(number: str, option: Option, view: View) -> MenuItem:
    return MenuItem(number, _named(option.source or option.value, option.label, view), option.detail)


def _named(entity: int | str, name: str, view: View) -> str:
    card = view.card(entity) if isinstance(entity, int) else None
    return label(card, view) if card else name


def in_short(asked: Question) -> str:
    """The menu on one line, and the hint on the next."""
    return f"{in_one_line(asked.menu)}\n{asked.hint}" if asked.menu else asked.hint


def in_one_line(menu: tuple[MenuItem, ...]) -> str:
    items = (
        f"{f'[{item.label}] ' * bool(item.label)}{item.text}" + f": {item.detail}" * bool(item.detail) for item in menu
    )
    return "  ".join(item.replace("\n", " ") for item in items)
