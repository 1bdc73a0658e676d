import pytest

from simulator.inputs import yaml_cache
from simulator.inputs.strict_yaml import read_documents
from simulator.inputs.yaml_cache import read_built_in


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("MTGSIM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def file(tmp_path, home):
    (path := tmp_path / "red.yaml").write_text("name: Ogre\nabilities: [haste, {gets: +1}]\n---\nname: Imp\n")
    return path


def test_the_second_reading_has_the_same_values_and_lines_without_parsing(file, monkeypatch):
    first = read_built_in(file)
    monkeypatch.delattr(yaml_cache, "parse_documents")
    assert read_built_in(file) == first == read_documents(file)


def test_a_change_of_the_same_length_is_noticed(file):
    read_built_in(file)
    file.write_text(file.read_text().replace("Imp", "Orc"))
    assert read_built_in(file)[1].data() == {"name": "Orc"}


@pytest.mark.parametrize("kept", [0, 1, 40, -1])
def test_a_damaged_cache_is_made_again(file, home, kept):
    read_built_in(file)
    (cached,) = (home / "cache").iterdir()
    whole = cached.read_bytes()
    cached.write_bytes(whole[:kept])
    assert read_built_in(file) == read_documents(file)
    assert cached.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(file, home):
    home.write_text("not a folder")
    assert read_built_in(file) == read_documents(file)
