"""Every scenario that ships with the project passes, and so do the shared core cases."""

import pytest

from simulator.scenario.files import name_of, scenario_documents, scenario_files
from simulator.scenario.results import run_document, run_path

OURS = [document for file in scenario_files("all") for document in scenario_documents(file)]


@pytest.mark.parametrize("document", OURS, ids=name_of)
def test_our_scenario_passes(document):
    result = run_document(document)
    assert (result.status, result.message) == ("pass", "")


def test_our_scenarios_have_different_names():
    assert len({name_of(document) for document in OURS}) == len(OURS)


def test_the_shared_core_cases_pass(shared):
    results = list(run_path(str(shared / "scenarios" / "core.yaml")))
    assert results
    assert [result.message for result in results if result.status != "pass"] == []
