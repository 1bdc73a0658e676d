"""Small games for tests, set up in the words of the scenario format."""

from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.reader import read_scenario
from simulator.scenario.run import Run


def board(ann, bob="", script=()):
    """The game after the script. Ann has seat 1, and starts with priority in her main phase."""
    lines = ", ".join(f'"{line}"' for line in script)
    text = f"name: test\nplayers: {{Ann: {{{ann}}}, Bob: {{{bob}}}}}\nscript: [{lines}]"
    run = Run(read_scenario(parse_documents(text, "test")[0]))
    run.finish()
    return run.game


def ids(game, *names):
    """The first of Ann's permanents and cards in hand with each name."""
    ann = game.view(1).player(1)
    return tuple(next(card.id for card in (*ann.hand, *ann.battlefield) if card.name == name) for name in names)
