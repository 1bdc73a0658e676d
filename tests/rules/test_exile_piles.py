"""406.4: choosing among cards that were exiled face down together."""

from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.reader import read_scenario
from simulator.scenario.run import Run

SCENARIO = """
name: pile
seed: %d
players:
  Ann: {battlefield: [9 Swamp], hand: [Doomsday Excruciator, Wasteland Strangler]}
  Bob: {battlefield: [Hill Giant], library: [{card: Opt, as: first}, Shock, Murder, 6 Wastes]}
script:
  - "Ann: cast Doomsday Excruciator"
  - resolve
  - "Ann: cast Wasteland Strangler"
  - resolve
  - "Ann: choose Hill Giant; yes; first"
"""


def processed(seed):
    run = Run(read_scenario(parse_documents(SCENARIO % seed, "test")[0]))
    run.finish()
    (card,) = {each.name for each in run.game.view(1).player(2).graveyard} - {"Hill Giant"}
    return card


def test_chance_picks_the_card_from_the_pile(with_catalog):
    assert {processed(seed) for seed in range(12)} == {"Opt", "Shock", "Murder"}
