import pytest

from simulator.inputs.errors import InputError
from simulator.inputs.strict_yaml import parse_documents


def test_scalars_stay_text_and_know_their_lines():
    [document] = parse_documents("# a note\non: no\nsize: +1\nlist:\n  - ~\n---\n", "f.yaml")
    assert document.data() == {"on": "no", "size": "+1", "list": ["~"]}
    assert str(document.fields()["list"].items()[0].place) == "f.yaml:5"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\na: 2", "f.yaml:2: the key 'a' is given twice"),
        ("a: &x [1]\nb: *x", "f.yaml:2: YAML aliases are not allowed"),
        ("a: " + "[" * 50 + "]" * 50, "f.yaml:1: nested deeper than the limit"),
        ("a: 1\nb: [1, 2\nc: 3", "f.yaml:3: not valid YAML.* from line 2"),
        ("a: 1\nb: \x01", "f.yaml:2: not valid YAML"),
    ],
    ids=["twice", "alias", "deep", "unclosed", "control"],
)
def test_bad_yaml_names_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_documents(text, "f.yaml")
