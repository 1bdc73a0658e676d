"""`hint`: what the `search` bot would do in a player's place, and why. It knows only what they know."""

import random

from simulator.protocol import answers as a
from simulator.protocol.decisions import Choose, Decision, DeclareAttackers, Topic
from simulator.protocol.views import View
from simulator.table.response import Response
from simulator.table.session import Session

SECONDS_TO_THINK = 2.0


def give_hint(session: Session, seat: int, typist: int | None) -> Response:
    """For the seat that is being asked. The shared prompt is told only where to look."""
    from simulator.bots.search import SearchBot  # A game between people never loads the bots, until now.
    from simulator.game.sight import Sight

    game, decision = session.game, session.game.decision
    assert decision is not None
    bot = SearchBot(random.Random(f"{session.opening.seed}/hint {session.inspector.public_position}"))
    advice = bot.advise(decision, Sight(game, seat, SECONDS_TO_THINK))
    text = f"Hint: {_in_words(advice.answer, decision, session.view(seat))}\nWhy: {advice.reason}."
    if typist:
        return Response(text, seat)
    return Response(f"The hint is in {session.name(seat)}'s hand terminal.", seat, text)


def _in_words(answer: a.Answer, decision: Decision, view: View) -> str:
    def name(entity: int, face: int = 0) -> str:
        if (card := view.card(entity)) is None:
            return next((player.name for player in view.players if player.seat == entity), "it")
        return card.faces[face] if face else f"{card.handle} {card.name}".strip()

    match answer:
        case a.PlayLand(card, face):
            return f"play {name(card, face)}"
        case a.Cast(card, face, options):
            return f"cast {name(card, face)}" + f" with {', '.join(options)}" * bool(options)
        case a.Activate(source, ability):
            return f"activate {name(source)}" + f" #{ability}" * (ability > 1)
        case a.Attacks(pairs):
            in_a_crowd = isinstance(decision, DeclareAttackers) and decision.opponents > 1
            aimed = (name(each) + f" -> {name(whom)}" * bool(in_a_crowd or view.card(whom)) for each, whom in pairs)
            return f"attack {'; '.join(aimed) or 'none'}"
        case a.Blocks(pairs):
            return f"block {'; '.join(f'{name(blocker)} -> {name(attacker)}' for blocker, attacker in pairs) or 'none'}"
        case a.Chosen(values) if isinstance(decision, Choose) and decision.topic is Topic.MULLIGAN:
            return str(values[0])
        case a.Chosen(values) if isinstance(decision, Choose):
            labels = {option.value: option.label for option in decision.options}
            named = (name(each) if isinstance(each, int) and view.card(each) else labels[each] for each in values)
            return f"choose {'; '.join(named) or 'none'}"
        case a.Number(value):
            return f"choose {value}"
        case a.Division(amounts):
            return " ".join(map(str, amounts))
    return "pass"
