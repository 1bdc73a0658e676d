"""800.4g, for a player who concedes while they are being asked, which a scenario can't say."""

from simulator import Chosen, Concede, Pass
from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.reader import read_scenario
from simulator.scenario.run import Run

ATTACK = """
name: an-option-for-the-defender
players: {Ann: {battlefield: [Shakedown Heavy]}, Bob: {}, Cy: {}, Dee: {}}
script: ["Ann: attack Shakedown Heavy -> Bob"]
"""


def test_an_open_question_is_handed_on(with_catalog):
    run = Run(read_scenario(next(iter(parse_documents(ATTACK, "attack.yaml")))))
    run.finish()
    game = run.game
    for _ in range(4):
        game.answer(Pass())
    assert (game.decision.seat, game.decision.topic) == (2, "optional")
    game.answer(Concede(2))
    assert (game.decision.seat, [option.label for option in game.decision.options]) == (1, ["Cy", "Dee"])
    game.answer(Chosen((4,)))
    assert game.decision.seat == 4
    game.answer(Chosen(("yes",)))
    assert game.view().player(1).hand_size == 1
