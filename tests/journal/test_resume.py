"""`mtgsim resume`, and what it does with a journal that is not as it was written."""

import json
import resource
import shutil
import signal
import stat
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from simulator.inputs.errors import InputError
from simulator.table.journal import restoring
from simulator.table.journal.file import read_journal
from simulator.table.journal.lines import encode_line
from simulator.terminal.game_dir import GameDir
from simulator.terminal.saved.resuming import resumed
from tests.journal.games import Hosted, contents, fed_frames, played, private_log, public_log, set_up, shown_frames
from tests.terminal.windows import Desk, run

SIMPLE = "{Ann: {battlefield: [Mountain], hand: [Mountain, Lightning Bolt]}, Bob: {library: [9 Forest]}}"


@pytest.fixture
def folder(tmp_path):
    return played(tmp_path / "game", 3, 25)


def reopen(folder):
    """What the user is warned of, and where the game went on."""
    warnings = []
    with resumed(folder, warnings.append) as (table, place), Hosted(table, place):
        return warnings, place


def edit_line(folder, number, change):
    """With a checksum that holds, as if another release had written it."""
    lines = folder.journal.read_bytes().splitlines(keepends=True)
    data = json.loads(lines[number - 1])["data"]
    change(data)
    lines[number - 1] = encode_line(data, number)
    folder.journal.write_bytes(b"".join(lines))


def test_it_goes_on_from_the_same_decision(folder):
    task = fed_frames(folder)[-1].task
    result = run("resume", folder.path, typed="concede\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert task in result.stdout
    assert fed_frames(folder)[-1].view.outcome


def test_a_torn_last_line_is_dropped_with_a_notice(folder):
    whole = folder.journal.read_bytes()
    folder.journal.write_bytes(whole + b'{"sum":"0123')
    [warning], _ = reopen(folder)
    assert f"journal.jsonl:{len(whole.splitlines()) + 1}: this last line was left unfinished" in warning
    assert folder.journal.read_bytes().startswith(whole + b'{"sum"')
    assert reopen(folder)[0] == []


@pytest.mark.parametrize(
    "saved_as", [bytes.rstrip, lambda data: data + b"\n\n", lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")]
)
def test_an_editors_habits_lose_nothing(folder, saved_as):
    entries = read_journal(folder.journal).entries
    folder.journal.write_bytes(saved_as(folder.journal.read_bytes()))
    assert reopen(folder)[0] == []
    assert read_journal(folder.journal).entries[:-1] == entries


@pytest.mark.parametrize(
    ("number", "spoil"),
    [
        (1, lambda line: line.replace(b"Ann", b"Eve")),
        (5, lambda line: line.replace(b'"facts":"', b'"facts":"0')),
        (5, lambda line: b""),
        (5, lambda line: line[:40] + b"\n"),
        (5, lambda line: b"\xff\x00\n"),
    ],
)
def test_damage_is_reported_by_line_and_nothing_is_touched(folder, number, spoil):
    lines = folder.journal.read_bytes().splitlines(keepends=True)
    lines[number - 1] = spoil(lines[number - 1])
    folder.journal.write_bytes(b"".join(lines))
    before = contents(folder)
    with pytest.raises(InputError, match=rf"journal.jsonl:{number}: the journal is damaged"):
        reopen(folder)
    assert contents(folder) == before


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_bad_input_is_exit_status_2(folder, command):
    edit_line(folder, 1, lambda header: header.update(version=99, opening="of another shape"))
    newer, missing = run(command, folder.path), run(command, folder.path / "nowhere")
    assert (newer.returncode, missing.returncode) == (2, 2)
    assert "journal.jsonl:1: is in version 99" in newer.stderr
    assert "no such folder" in missing.stderr


def test_a_second_process_is_refused_before_it_reads(folder):
    with resumed(folder, pytest.fail):
        folder.journal.write_bytes(b"what a running game may be halfway through\n")
        result = run("resume", folder.path)
    assert result.returncode == 2
    assert "already running" in result.stderr


@pytest.mark.parametrize("reached", [(), (1,), (1, 2)])
def test_what_was_journaled_but_not_shown_is_shown_once(tmp_path, reached):
    with set_up(tmp_path, SIMPLE) as game:
        folder, before = game.folder, contents(game.folder)
        game.type("end")
    expected = [public_log(folder), private_log(folder, 1), private_log(folder, 2)]
    assert "Bob draws Forest" in expected[2]
    for path in (folder.feed, *(folder.player_log(seat) for seat in (1, 2) if seat not in reached)):
        path.write_bytes(before[path.name])
    reopen(folder)
    assert [public_log(folder), private_log(folder, 1), private_log(folder, 2)] == expected


def test_a_missed_event_is_shown_though_it_reads_like_the_one_before(tmp_path):
    with set_up(tmp_path, "{Ann: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}, Bob: {}}") as game:
        game.type("cast Lightning Bolt -> Bob hold")
        folder, before = game.folder, contents(game.folder)
        game.type("cast Lightning Bolt -> Bob hold")
    for path in (folder.feed, folder.player_log(1), folder.player_log(2)):
        path.write_bytes(before[path.name])
    reopen(folder)
    for log in (public_log(folder), private_log(folder, 1), private_log(folder, 2)):
        assert log[-2:] == ["Ann casts Lightning Bolt, targeting Bob"] * 2


def test_the_journal_alone_is_enough(folder, tmp_path):
    bare = GameDir(tmp_path / "bare")
    bare.path.mkdir()
    shutil.copyfile(folder.journal, bare.journal)
    reopen(bare)
    assert (public_log(bare), private_log(bare, 1)) == (public_log(folder), private_log(folder, 1))
    assert stat.S_IMODE(bare.journal.stat().st_mode) == 0o600


def test_a_damaged_feed_is_set_aside_and_made_again(folder):
    spoiled = folder.feed.read_bytes().replace(b'"turn"', b"'turn'", 1)
    folder.feed.write_bytes(spoiled)
    [warning], _ = reopen(folder)
    assert "table.jsonl:2" in warning
    assert (folder.path / "table.damaged").read_bytes() == spoiled
    assert fed_frames(folder) == shown_frames(folder)


def test_a_changed_rule_is_located_and_the_game_goes_on_in_a_copy(tmp_path):
    with set_up(tmp_path / "game", SIMPLE) as game:
        game.type("play Mountain", "cast Lightning Bolt -> Bob", "end")
    folder = game.folder

    def weaken_bolt(header):
        definitions = json.dumps(header["opening"]["definitions"])
        header["opening"]["definitions"] = json.loads(definitions.replace('"3"', '"2"'))

    edit_line(folder, 1, weaken_bolt)
    before = contents(folder)
    [warning], copy = reopen(folder)
    assert "journal.jsonl:4: this release plays the game differently from turn 1 (main1)" in warning
    assert "Bolt" not in warning
    assert contents(folder) == before
    assert copy.path == tmp_path / "game-copy"
    assert public_log(copy)[-2:] == [
        "Ann plays Mountain",
        "The rules have changed, so this copy leaves the game in turn 1 (main1)",
    ]
    assert reopen(copy) == ([], copy)
    assert "now at 17" in run("replay", folder.path).stdout, "the original can still be shown whole"


@pytest.mark.parametrize("answer", [{"do": "play", "card": "Black Lotus #900"}, {"do": "dance"}, {}])
def test_an_answer_that_has_lost_its_sense_is_a_divergence(folder, answer):
    saved = read_journal(folder.journal)
    entry = replace(saved.entries[1], answers=(replace(saved.entries[1].answers[0], answer=answer),))
    restored = restoring.restore(replace(saved, entries=(saved.entries[0], entry)))
    assert (restored.divergence.place.line, len(restored.saved.entries)) == (3, 1)


def test_a_full_disk_stops_the_game_and_loses_nothing(tmp_path):
    with set_up(tmp_path, SIMPLE) as game:
        folder = game.folder
    # The journal is made the biggest file, so that it is the one to meet the limit.
    edit_line(folder, 1, lambda header: header["opening"].update(decks=[{"name": "." * 200_000, "cards": []}]))
    limit = folder.journal.stat().st_size + 3000
    stopped = run(
        "resume",
        folder.path,
        typed="end\n" * 12,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert stopped.returncode == 2
    assert "can't be written" in stopped.stderr and "Traceback" not in stopped.stderr
    assert fed_frames(folder) == shown_frames(folder)
    assert run("resume", folder.path).stderr == ""


def test_launch_resumes(folder):
    result = run("launch", "--resume", folder.path, "--terminals=none", typed="concede\n")
    assert result.returncode == 0
    assert "hand 2 --game-dir" in result.stderr
    assert fed_frames(folder)[-1].view.outcome
    assert run("launch", "--resume", folder.path, "--seed=0").returncode == 2


def test_open_terminals_pick_up_again_after_a_kill(tmp_path):
    set_up(tmp_path, SIMPLE).close()
    with closing(Desk()) as desk:
        game = desk.open("resume", tmp_path)
        board, hand = desk.open("board", "--game-dir", tmp_path), desk.open("hand", 1, "--game-dir", tmp_path)
        game.shows("Ann>")
        game.type("play Mountain")
        board.shows("Ann plays Mountain")
        game.child.kill(signal.SIGKILL)
        hand.shows("not running")
        desk.open("resume", tmp_path).shows("Ann>")
        hand.until(lambda: "not running" not in hand.text)
        hand.type("cast Lightning Bolt -> Bob")
        board.shows("17 life")


def test_a_resumed_puzzle_keeps_its_goal(tmp_path):
    def typed(lines, *arguments):
        command = [sys.executable, "-m", "simulator", *map(str, arguments)]
        return subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout

    typed("", "puzzles", 1, "--game-dir", tmp_path)
    said = typed("goal\n", "resume", tmp_path)
    assert "Not understood" not in said
    assert "goal" in said.rpartition("> goal")[2].lower()
