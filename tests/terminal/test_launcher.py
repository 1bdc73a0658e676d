import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from simulator.table.help import help_text
from simulator.terminal.feed import FeedReader
from simulator.terminal.launcher.tmux import Server
from tests.terminal.windows import TAB, environment, run, wait_for

F1, F2, F3 = "\x1bOP", "\x1bOQ", "\x1bOR"
needs_tmux = pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
needs_linux = pytest.mark.skipif(sys.platform == "darwin", reason="on macOS the launcher opens Terminal")


@pytest.fixture
def launch(game):
    return ("launch", "--names", "Ann O'Hara,Bob", "--first", "1", "--game-dir", game.path)


@pytest.fixture
def scratch():
    """Variables that keep the launcher's files and tmux sockets in a short folder of this test's own."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield {"TMPDIR": folder, "TMUX_TMPDIR": folder}
        for server in Path(folder).glob("tmux-*/*"):
            subprocess.run(["tmux", "-S", server, "kill-server"], capture_output=True)
        wait_for(lambda: not processes(folder))


def processes(*marks):
    listing = subprocess.run(["ps", "-A", "-ww", "-o", "args"], capture_output=True, text=True, check=True).stdout
    return [line for line in listing.splitlines() if any(str(mark) in line for mark in marks)]


def tmux(scratch, *arguments):
    command = ["tmux", "-L", "mtgsim", *arguments]
    return subprocess.run(command, env=environment(**scratch), capture_output=True, text=True).stdout


def assert_all_closed(game, scratch):
    marks = (game.path.parent, scratch["TMPDIR"])
    wait_for(lambda: not processes(*marks), lambda: "\n".join(processes(*marks)))
    assert FeedReader(game.feed).read()[-1].closed
    assert not list(Path(scratch["TMPDIR"]).glob("mtgsim-*"))


def emulator(folder, body):
    """A stand-in for a terminal emulator, which is given `-e sh SCRIPT`."""
    path = folder / "emulator"
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


@needs_tmux
def test_tmux_fits_80x24_has_a_key_for_each_hand_and_closes_with_the_game(desk, game, launch, scratch):
    screen = desk.open(*launch, "--terminals", "tmux", TMUX="/inside/another,1,0", **scratch)
    for words in ("20 life", "Ann O'Hara>", "F2 Ann O'Hara's hand", "F3 Bob's hand"):
        screen.shows(words)
    screen.press(F2)
    screen.shows("press Tab")
    screen.press(TAB)
    screen.shows("private")
    screen.type("keep")
    screen.shows("Bob must act")
    screen.press(F1)
    screen.shows("Ann O'Hara, look away")
    screen.type("help")
    screen.shows(help_text("").splitlines()[0])  # The prompt has grown to hold it.
    screen.type("quit")
    assert screen.exit_status() == 0
    assert_all_closed(game, scratch)


@needs_tmux
def test_closing_the_terminal_that_shows_tmux_closes_the_game(desk, game, launch, scratch):
    screen = desk.open(*launch, "--terminals", "tmux", **scratch)
    screen.shows("Ann O'Hara>")
    screen.child.close()
    assert_all_closed(game, scratch)


@needs_tmux
def test_a_killed_game_says_how_to_go_on_before_its_window_closes(desk, game, launch, scratch):
    screen = desk.open(*launch, "--terminals", "tmux", **scratch)
    screen.shows("Ann O'Hara>")
    listing = subprocess.run(["ps", "-A", "-ww", "-o", "pid,args"], capture_output=True, text=True, check=True).stdout
    ours = [line for line in listing.splitlines() if f"play --game-dir={game.path} " in line]
    (process,) = (line for line in ours if "keeper" not in line)
    os.kill(int(process.split()[0]), signal.SIGKILL)
    screen.shows("launch --resume")
    screen.type("")
    assert screen.exit_status() == 0


@needs_tmux
def test_a_person_against_a_bot_has_one_open_hand_in_a_session_of_its_own(game, launch, scratch):
    result = run(*launch, "--terminals", "tmux", "--bot", "2=random", env=environment(**scratch))
    assert "tmux -L mtgsim attach -t hand1" in result.stderr
    assert tmux(scratch, "list-windows", "-a", "-F", "#S:#I").split() == ["hand1:0", "table:0", "table:1"]
    assert tmux(scratch, "display", "-p", "-t", "table:", "#W").strip() == "hand1"

    def hand():
        return tmux(scratch, "capture-pane", "-p", "-t", "hand1:")

    wait_for(lambda: "Ann O'Hara>" in hand(), explain=hand)
    tmux(scratch, "send-keys", "-t", "table:0.1", "quit", "Enter")
    assert_all_closed(game, scratch)


@needs_linux
def test_on_a_desktop_each_terminal_gets_a_window_and_all_close_with_the_game(tmp_path, game, launch, scratch):
    spawn = "import pexpect, sys; pexpect.spawn('sh', sys.argv[1:], timeout=None).expect(pexpect.EOF)"
    window = emulator(tmp_path, f'exec {shlex.join([sys.executable, "-c", spawn])} "$3"')
    result = run(*launch, env=environment(DISPLAY="none", TERMINAL=window, **scratch))
    assert "its own windows" in result.stderr
    assert len([line for line in processes(scratch["TMPDIR"]) if "pexpect" in line]) == 4
    wait_for(lambda: FeedReader(game.feed).read())
    run("hand", 1, "--game-dir", game.path, typed="quit\n")
    assert_all_closed(game, scratch)


@needs_linux
def test_with_no_window_and_no_tmux_it_plays_here_and_prints_the_other_commands(tmp_path, game, launch, scratch):
    variables = environment(PATH=str(tmp_path), DISPLAY="none", TERMINAL=emulator(tmp_path, "exit 1"), **scratch)
    result = run(*launch, typed="keep\n", env=variables)
    assert result.returncode == 0
    assert "Bob>" in result.stdout
    board, *hands = (shlex.split(line) for line in result.stderr.splitlines() if line.startswith("  "))
    assert [hand[-5:] for hand in hands] == [["hand", n, "--game-dir", str(game.path), "--curtain"] for n in "12"]
    assert "20 life" in subprocess.run([*board, "--once"], capture_output=True, text=True, check=True).stdout
    assert_all_closed(game, scratch)


@needs_tmux
def test_a_server_that_lingers_without_the_table_has_no_game(scratch, monkeypatch):
    monkeypatch.setenv("TMUX_TMPDIR", scratch["TMUX_TMPDIR"])
    server = Server.start(("cat",))
    try:
        assert server.has_game()
        server.call("rename-session", "-t", "table", "hand1")
        assert server.is_running() and not server.has_game()
    finally:
        server.call("kill-server")
