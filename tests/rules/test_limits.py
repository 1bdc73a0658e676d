"""A game that grows without bound ends as docs/cards.md says."""

import pytest

from simulator import Activate, Divide, Game, Pass, RandomBot
from simulator.game.position import Placed, Position, Seat
from simulator.inputs.strict_yaml import parse_documents
from simulator.language.card_yaml import read_card
from simulator.language.effects import Act, PutCounters
from simulator.language.glossary import action_meaning
from simulator.language.node import walk
from simulator.language.vocabulary import Zone
from simulator.rules.outcomes import OVERGROWN
from tests.rules.boards import board, ids

pytestmark = pytest.mark.usefixtures("with_catalog")


def giant(name):
    return f'{{card: {name}, counters: {{"+1/+1": 1000000}}}}'


@pytest.mark.parametrize(
    ("ann", "script"),
    [
        (
            "battlefield: [9 Parallel Lives, 2 Plains], hand: [Raise the Alarm]",
            ["Ann: cast Raise the Alarm", "resolve"],
        ),
        (
            "battlefield: [4 Parallel Lives, 16 Soul Warden, 2 Plains], hand: [Raise the Alarm]",
            ["Ann: cast Raise the Alarm", "resolve 1"],
        ),
    ],
    ids=["tokens", "triggers"],
)
def test_too_many_things_are_a_draw_that_can_be_undone(ann, script):
    game = board(ann, script=script)
    assert game.outcome == OVERGROWN.outcome
    game.undo()
    assert game.decision and [card.name for card in game.view().stack] == ["Raise the Alarm"]


def test_so_are_too_many_extra_turns():
    text = '{name: Aeons, cost: "{0}", type: Sorcery, spell: {extra_turns: {life_of: you}}}'
    card = read_card(parse_documents(text, "test")[0])
    game = Game._from_position(Position((Seat("Ann", 501), Seat("Bob")), (Placed(card, 1, Zone.HAND),)), seed=1)
    for answer in (*game.decision.actions, Pass(), Pass()):
        game.answer(answer)
    assert game.outcome == OVERGROWN.outcome


def test_an_ability_adds_only_so_much_mana():
    game = board(f"battlefield: [{giant('Viridian Joiner')}]")
    game.answer(Activate(*ids(game, "Viridian Joiner"), 1))
    assert game.view().player(1).mana_pool == "G" * 1000


def test_a_keyword_action_takes_only_so_large_a_number():
    counts = {each.count for each in walk(action_meaning(Act("monstrosity", n=10**12))) if type(each) is PutCounters}
    assert counts == {1_000_000}


def test_the_random_bot_divides_a_huge_amount_in_the_usual_way():
    script = ["Ann: attack Colossal Dreadmaw", "Bob: block Gray Ogre -> Colossal Dreadmaw"]
    game = board(f"battlefield: [{giant('Colossal Dreadmaw')}]", "battlefield: [Gray Ogre]", script)
    while not isinstance(game.decision, Divide):
        game.answer(game.decision.only_answer())
    game.answer(RandomBot().decide(game.decision))
    assert game.view().player(2).life == 20 - (1_000_006 - 2)
