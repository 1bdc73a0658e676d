"""`mtgsim scenario`: its output, its exit statuses, and bad files."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from simulator.cli import main
from simulator.scenario import results

PLAYERS = "players: {A: {battlefield: [Hill Giant]}, B: {}}\n"
GOOD = f"name: good\n{PLAYERS}expect: {{A: {{life: 20}}}}\n"
FAILING = f"name: failing\n{PLAYERS}expect:\n  A:\n    life: 19\n"
UNSUPPORTED = "name: unsupported\nplayers: {A: {hand: [Black Lotus]}, B: {}}\n"
BROKEN = f"name: broken\n{PLAYERS}scrip: []\n"


@pytest.fixture
def scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *options):
        (tmp_path / "s.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(main, ["scenario", "s.yaml", *options], catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    ("documents", "statuses", "exit_status"),
    [
        ([GOOD, GOOD], ["pass", "pass"], 0),
        ([FAILING, GOOD], ["fail", "pass"], 1),
        ([UNSUPPORTED, GOOD], ["unsupported", "pass"], 2),
        ([BROKEN, FAILING, GOOD], ["error", "fail", "pass"], 2),
    ],
)
def test_json_and_the_exit_status(scenario, documents, statuses, exit_status):
    result = scenario("---\n".join(documents), "--json")
    rows = json.loads(result.stdout)
    assert [row["status"] for row in rows] == statuses
    assert all(list(row) == ["name", "status", "message"] for row in rows)
    assert all(bool(row["message"]) == (row["status"] != "pass") for row in rows)
    assert result.exit_code == scenario("---\n".join(documents)).exit_code == exit_status


def test_a_failure_shows_the_file_line_values_and_table(scenario):
    for text in scenario(FAILING).stdout, json.loads(scenario(FAILING, "--json").stdout)[0]["message"]:
        assert "s.yaml:5: A life: expected 19, but it is 20" in text
        assert "Hill Giant 3/3" in text


def test_folders_built_in_names_and_missing_files(scenario, tmp_path):
    (tmp_path / "more" / "deep").mkdir(parents=True)
    (tmp_path / "more" / "deep" / "t.yml").write_text(FAILING)
    rows = json.loads(scenario(GOOD, "more", "first-game", "absent.yaml", "--json").stdout)
    assert [(row["name"], row["status"]) for row in rows] == [
        ("good", "pass"),
        ("failing", "fail"),
        ("first-game", "pass"),
        ("absent.yaml", "error"),
    ]


def test_name_picks_one(scenario):
    assert scenario(f"{FAILING}---\n{GOOD}", "--name", "goo").stdout == "pass  good\n1 pass\n"
    for options in ["--name", "other"], ["--watch"], ["--play"]:
        result = scenario(f"{FAILING}---\n{GOOD}", *options)
        assert result.exit_code == 2
        assert "--name" in result.stderr and "\n  failing\n  good" in result.stderr


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--watch", "--json"], "can't be used together"),
        (["--speed", "2"], "--speed needs --watch"),
        (["--watch", "--speed", "0"], "from 0.1 to 100"),
        (["--watch", "--speed", "nan"], "from 0.1 to 100"),
        (["--watch", "--bot", "2=random"], "--bot needs --play"),
        (["--game-dir", "g"], "--game-dir needs --watch or --play"),
        (["--play", "--bot", "3=random"], "no seat 3"),
        (["--play", "--bot", "2=genius"], "no bot called"),
    ],
)
def test_options_that_make_no_sense(scenario, options, words):
    result = scenario(GOOD, *options)
    assert result.exit_code == 2 and words in result.stderr


def test_a_fault_in_one_scenario_does_not_hide_the_others(scenario, monkeypatch):
    read = results.read_scenario
    monkeypatch.setattr(results, "read_scenario", lambda yaml: read(yaml) if yaml.place.line > 1 else 1 / 0)
    rows = json.loads(scenario(f"{GOOD}---\n{GOOD}", "--json").stdout)
    assert [row["status"] for row in rows] == ["error", "pass"]
    assert "s.yaml:1: internal error" in rows[0]["message"]


def test_control_characters_are_shown_as_text(scenario):
    text = 'name: "a\\e[2J"\nplayers: {"\\e[1m": {}, B: {}}\nexpect: {"\\e[1m": {life: 1}}'
    for options in [], ["--watch"]:
        output = scenario(text, *options).output
        assert "a\\x1b[2J" in output and "\\x1b[1m life" in output


@pytest.mark.parametrize(
    "saved", [GOOD.replace("\n", "\r\n").encode(), GOOD.encode("utf-8-sig"), GOOD.encode("utf-16"), f"---\n{GOOD}---\n"]
)
def test_files_as_editors_save_them(scenario, saved):
    assert scenario(saved).stdout == "pass  good\n1 pass\n"


def board(a):
    return f"name: n\nplayers:\n  A: {{{a}}}\n  B: {{}}\n"


def rest(text):
    return f"name: n\n{PLAYERS}{text}\n"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "s.yaml: holds no scenario"),
        ("- a\n- b", "s.yaml:1: expected keys and values"),
        ("name: n\nplayers: {A: [\n", "s.yaml:3: not valid YAML"),
        (b"name: n\n\xff\x00", "s.yaml:2: is not UTF-8"),
        (PLAYERS, "s.yaml:1: the key 'name' is missing"),
        (f"name:\n{PLAYERS}", "s.yaml:1: the name is empty"),
        ("name: n\nname: m", "s.yaml:2: the key 'name' is given twice"),
        ("name: &a n\ntopic: *a", "s.yaml:2: YAML aliases are not allowed"),
        ("name: " + "[" * 99 + "]" * 99, "s.yaml:1: nested deeper"),
        ("name: n\nplayers: {A: {}}", "s.yaml:2: a scenario takes 2 to 4 players, not 1"),
        ("name: n\nplayers: {A: {}, B: {}, C: {}, D: {}, E: {}}", "s.yaml:2: a scenario takes 2 to 4 players, not 5"),
        ("name: n\nplayers: {A: {}, cards: {}}", "s.yaml:2: 'cards' can't be a player's name"),
        (rest("format: 2\nnovelty: 1"), "s.yaml:3: this release reads scenario format 1"),
        (rest("scrpit: []"), "s.yaml:3: unknown key 'scrpit' (did you mean script?)"),
        (rest("seed: many"), "s.yaml:3: expected a whole number"),
        (rest("start: {turn: 0}"), "s.yaml:3: 0 is outside the range"),
        (rest("start: {active: C}"), "s.yaml:3: expected one of A, B"),
        (rest("start: {step: untap}"), "s.yaml:3: expected one of upkeep"),
        (rest("start: {phase: main1}"), "s.yaml:3: unknown key 'phase'"),
        (board("lives: 3"), "s.yaml:3: unknown key 'lives'"),
        (board("life: 2.5"), "s.yaml:3: expected a whole number"),
        (board("poison: -1"), "s.yaml:3: -1 is outside the range"),
        (board("hand: [Lightning Blot]"), "s.yaml:3: no playable card is named 'Lightning Blot' (did you"),
        (board("hand: [999999999 Fog]"), "s.yaml:3: expected a card's name, perhaps after a count"),
        (board("hand: [1500 Fog, 1500 Fog]"), "s.yaml:3: a scenario can hold at most 2,000 cards"),
        (board("hand: [{card: Fog, tapped: true}]"), "s.yaml:3: unknown key 'tapped'"),
        (board("battlefield: [Fog]"), "s.yaml:3: Fog can't be on the battlefield"),
        (board("hand: [{as: x}]"), "s.yaml:3: expected either the key 'card'"),
        (board("hand: [{card: 2 Fog, as: x}]"), "s.yaml:3: the alias 'x' must name exactly one card"),
        (board("hand: [{card: Fog, as: x}, {card: Fog, as: x}]"), "must name exactly one card"),
        (board("hand: [{card: Fog, as: B}]"), "s.yaml:3: 'B' can't be an alias"),
        (board("battlefield: [{card: Forest, tapped: maybe}]"), "s.yaml:3: expected one of true"),
        (board("battlefield: [{card: Forest, counters: {'1/1': 1}}]"), "s.yaml:3: a counter is"),
        (board("battlefield: [{card: Pacifism, attached: ghost}]"), "s.yaml:3: there is no 'ghost'"),
        (
            board("battlefield: [Hill Giant, {card: Forest, attached: Hill Giant}]"),
            "s.yaml:3: only an Aura or Equipment",
        ),
        (rest("script: [cast Fog]"), "s.yaml:3: say who does it"),
        (rest("script: ['A: resolve']"), "s.yaml:3: resolve is no player's action"),
        (rest("script: ['A: quit']"), "s.yaml:3: unknown command 'quit'"),
        (rest("script: ['A: cast']"), "s.yaml:3: expected: cast CARD"),
        (rest("script: ['A: pass twice']"), "s.yaml:3: nothing can follow pass"),
        (rest("script: [until dawn]"), "s.yaml:3: expected: until STEP"),
        (rest("script: [resolve 0]"), "s.yaml:3: expected: resolve N"),
        (rest("script: [undo turn]"), "s.yaml:3: a script can undo only"),
        (rest("script: [[resolve]]"), "s.yaml:3: expected text"),
        (rest("script: [{ilegal: 'A: pass'}]"), "s.yaml:3: unknown key 'ilegal'"),
        (rest("script: [{illegal: 'A: pass', expect: {}}]"), "s.yaml:3: a step of the script is one line"),
        (rest("expect: {C: {life: 1}}"), "s.yaml:3: unknown key 'C'"),
        (rest("expect: {A: {mana: 1}}"), "s.yaml:3: unknown key 'mana'"),
        (rest("expect: {cards: {Hill Giant: {colour: red}}}"), "s.yaml:3: unknown key 'colour'"),
        (rest("expect: {cards: {Hill Giant: {lacks: [flyng]}}}"), "s.yaml:3: unknown keyword 'flyng'"),
        (rest("expect: {winner: C}"), "s.yaml:3: expected one of A, B, draw, none"),
        (rest("goal: {task: Win}"), "s.yaml:3: the key 'expect' is missing"),
        (rest("goal: {task: Win, expect: {}}"), "s.yaml:3: a goal needs something to check"),
        (rest("goal: {task: Win, expect: {winner: A}, by: noon}"), "s.yaml:3: expected `this turn`"),
        (rest("goal: {task: Win, expect: {winner: A}, by: turn 0}"), "s.yaml:3: turn 0 is over"),
        (rest("goal: {task: Kill, expect: {cards: {Hill Gaint: {zone: exile}}}}"), "did you mean Hill Giant"),
        (rest("goal: {task: Win, expect: {winner: A}, replies: [cast Fog]}"), "s.yaml:3: nothing in the set-up"),
        (rest("goal: {task: Win, expect: {winner: A}, replies: [resolve]}"), "s.yaml:3: a reply is"),
    ],
)
def test_a_bad_file_gets_its_file_line_and_cause(scenario, content, words):
    for options in [], ["--watch"]:
        result = scenario(content, *options)
        assert result.exit_code == 2 and words in result.stderr, result.output


def test_the_examples_in_the_manual_pass(scenario):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert scenario("---\n".join(examples)).stdout.endswith("\n2 pass\n")
