"""How the declarations of attackers and blockers are put to a player."""

from simulator.protocol.decisions import Blocker, DeclareAttackers, DeclareBlockers
from simulator.protocol.frames import MenuItem, Question
from simulator.protocol.views import View
from simulator.table.pace import must_choose_whom


def attack_question(decision: DeclareAttackers, view: View) -> Question:
    def limits(creature: int) -> str:
        barred = [_handle(each, view) for each in decision.defenders if each not in decision.open_to(creature)]
        notes = (
            "must attack" * (creature in decision.required),
            "not alone" * (creature in decision.not_alone),
            f"can't attack {' '.join(barred)}" * bool(barred),
        )
        return ", ".join(filter(None, notes))

    others = [f"{card.handle} {card.name}" for card in map(view.card, decision.defenders) if card]
    at = f"attack CARD -> {others[0].split()[0]}; CARD | " if others else ""
    fewest = "Enter for only those that must" if decision.required else "attack none (or Enter)"
    hint = f"attack CARD; CARD | {at}attack all | {fewest}"
    if decision.opponents > 1:
        first, second = (view.player(seat).name for seat in decision.defenders[:2])
        hint = f"attack CARD -> {first}; CARD -> {second} | attack all -> {first}"
        hint += f" | {fewest}" * (not must_choose_whom(decision))
    notes = [f"also open to attack: {', '.join(others)}"] * bool(others)
    notes += [f"{cost} for each that attacks {_whom(each, view)}" for each, cost in decision.costs]
    for most, limited in decision.limits:
        whom = "" if limited == decision.defenders else f" at {', '.join(_whom(each, view) for each in limited)}"
        notes += [f"at most {most}{whom}"] * bool(limited)
    return Question(
        "declare attackers" + f" ({'; '.join(notes)})" * bool(notes),
        hint,
        tuple(_creature(each, view, limits(each)) for each in decision.candidates),
    )


def _whom(defender: int, view: View) -> str:
    return _handle(defender, view) if view.card(defender) else view.player(defender).name


def block_question(decision: DeclareBlockers, view: View) -> Question:
    def limits(blocker: Blocker) -> str:
        needed = [_handle(a, view) if a else "if able" for b, a in decision.requirements if b == blocker.id]
        notes = (
            f"can block {' '.join(_handle(each, view) for each in blocker.can_block)}",
            f"up to {blocker.limit} at once" * (blocker.limit > 1),
            "not alone" * (blocker.id in decision.not_alone),
            f"must block {' '.join(needed)}" * bool(needed),
        )
        return ", ".join(filter(None, notes))

    rules = {
        "needs two blockers": decision.need_two,
        "needs three blockers": decision.need_three,
        "takes only one blocker": decision.at_most_one,
        "must be blocked": tuple(attacker for blocker, attacker in decision.requirements if not blocker),
    }
    notes = [f"{_handle(each, view)} {rule}" for rule, attackers in rules.items() for each in attackers]
    notes += [f"{decision.cost} for each"] * bool(decision.cost) + [f"at most {decision.most}"] * bool(decision.most)
    fewest = f"at least: {least_block(decision, view)}" if decision.usual.pairs else "block none"
    return Question(
        "declare blockers" + f" ({'; '.join(notes)})" * bool(notes),
        f"block BLOCKER -> ATTACKER; ... | {fewest}",
        tuple(_creature(blocker.id, view, limits(blocker)) for blocker in decision.blockers),
    )


def least_block(decision: DeclareBlockers, view: View) -> str:
    """The line for a block that obeys every requirement that can be obeyed (509.1c)."""
    return "block " + "; ".join(f"{_handle(b, view)} -> {_handle(a, view)}" for b, a in decision.usual.pairs)


def _handle(entity: int, view: View) -> str:
    card = view.card(entity)
    return card.handle if card else view.player(entity).name


def _creature(creature: int, view: View, detail: str) -> MenuItem:
    card = view.card(creature)
    assert card is not None
    return MenuItem(card.handle, f"{card.name} {card.power}/{card.toughness}", detail)
