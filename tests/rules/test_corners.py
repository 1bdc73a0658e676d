from pathlib import Path

import pytest

from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.reader import read_scenario
from simulator.scenario.run import Run

FILES = sorted(Path(__file__).with_name("corners").glob("*.yaml"))
CORNERS = {
    f"{path.stem}/{document.fields()['name'].text()}": document
    for path in FILES
    for document in parse_documents(path.read_text("utf-8"), path.name)
}


@pytest.mark.parametrize("name", CORNERS)
def test_corner(with_catalog, name):
    Run(read_scenario(CORNERS[name])).finish()
