from pathlib import Path

import pytest

from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.reader import read_scenario
from simulator.scenario.run import Run

FILES = ("corners.yaml", "audited.yaml")
CORNERS = {
    document.fields()["name"].text(): document
    for name in FILES
    for document in parse_documents(Path(__file__).with_name(name).read_text("utf-8"), name)
}


@pytest.mark.parametrize("name", CORNERS)
def test_corner(with_catalog, name):
    Run(read_scenario(CORNERS[name])).finish()
