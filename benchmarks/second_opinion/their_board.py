"""Sets up a position in phase-python, and reads its objects."""

import json
import re

import phase

from benchmarks.second_opinion.deals import SEATS, Deal, Dealer
from benchmarks.second_opinion.facts import Permanent
from benchmarks.second_opinion.side import Unmatched
from simulator.language.vocabulary import Zone

_COLOURS = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G"}
_COUNTERS = {"P1P1": "+1/+1", "M1M1": "-1/-1"}
_THEIR_WORDS = {ours: theirs for theirs, ours in _COUNTERS.items()}


def set_up(deal: Deal, dealer: Dealer) -> phase.Game:
    """Starts a game with the cards as its decks, and edits the saved state to put each in its place."""
    faces = {each.name.lower(): dealer.their_face(each.name) for each in deal.cards}
    engine = phase.Engine.from_json(json.dumps(faces))
    decks = ([each.name for each in deal.cards if each.seat == seat] for seat in SEATS)
    game = engine.new_game(*decks, seed=deal.number, format="Limited", first_player=0)
    while (asked := game.waiting_for())["type"] == "MulliganDecision":
        game.apply(asked["data"]["pending"][0]["player"], {"type": asked["type"], "data": {"choice": {"type": "Keep"}}})
    if asked["type"] != "Priority":
        raise Unmatched("their question about an opening hand")
    saved = game.state()
    state, unplaced = saved["state"], list(saved["state"]["objects"].values())
    for player in state["players"]:
        player.update(hand=[], library=[], cards_drawn_this_turn=0)
    for timestamp, dealt in enumerate(deal.cards, 1):
        thing = next(each for each in unplaced if (each["name"], each["owner"] + 1) == (dealt.name, dealt.seat))
        unplaced = [each for each in unplaced if each is not thing]
        thing.update(zone=dealt.zone.title(), timestamp=timestamp)
        (state if dealt.zone is Zone.BATTLEFIELD else state["players"][dealt.seat - 1])[dealt.zone].append(thing["id"])
        if dealt.zone is Zone.BATTLEFIELD:
            thing.update(
                entered_battlefield_turn=0,
                counters={_THEIR_WORDS.get(kind, kind): n for kind, n in dealt.counters.items()},
            )
    state.update(phase="Draw", turn_number=3, next_timestamp=len(deal.cards) + 1, zone_changes_this_turn=[])
    state.update(waiting_for={"type": "Priority", "data": {"player": 0}}, priority_player=0)
    return engine.load_game(saved)


def name_of(thing: dict) -> str:
    return "a face-down card" if thing["face_down"] else thing["name"]


def permanent(thing: dict, host: str | None) -> Permanent:
    keywords = [re.sub(r"\B([A-Z])", r" \1", each).lower() for each in thing["keywords"] if isinstance(each, str)]
    return Permanent(
        name=name_of(thing),
        controller=thing["controller"] + 1,
        types=thing["card_types"]["core_types"],
        subtypes=() if "changeling" in keywords else thing["card_types"]["subtypes"],
        colours=[_COLOURS[each] for each in thing["color"]],
        keywords=keywords,
        size=(thing["power"], thing["toughness"]),
        tapped=thing["tapped"],
        damage=thing["damage_marked"],
        counters={_COUNTERS.get(kind, kind.lower()): count for kind, count in thing["counters"].items()},
        host=host,
    )
