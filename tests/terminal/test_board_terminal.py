"""The real command in a real pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys
import termios
import time
from contextlib import closing, suppress

import pexpect
import pyte
import pytest

from simulator.terminal.feed import FeedWriter
from tests.terminal.tables import ANN, BOB, crowd, frame, player, skirmish, story, view

PATIENCE = 60
COMMAND = [sys.executable, "-m", "simulator", "board", "--game-dir"]
ENVIRONMENT = {"TERM": "xterm-256color", "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}
LEFT, ENTER_FULLSCREEN, LEAVE_FULLSCREEN, CLEAR = "\x1b[D", b"\x1b[?1049h", b"\x1b[?1049l", b"\x1b[2J"


class Window:
    def __init__(self, folder, *options, **environment):
        program, *arguments = COMMAND
        self.child = pexpect.spawn(
            program, [*arguments, str(folder), *options], env=ENVIRONMENT | environment, dimensions=(24, 80)
        )
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.text
            with suppress(pexpect.TIMEOUT):
                data = self.child.read_nonblocking(65536, 0.1)
                self.output += data
                self.stream.feed(data)

    def shows(self, words):
        self.until(lambda: words in self.text)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def exit_status(self):
        with suppress(pexpect.EOF):
            self.until(lambda: False)
        return self.child.wait()

    def echoes(self):
        return bool(termios.tcgetattr(self.child.child_fd)[3] & termios.ECHO)


@pytest.fixture
def window(tmp_path):
    opened = []

    def open_window(*options, **environment):
        opened.append(Window(tmp_path / "game", *options, **environment))
        return opened[-1]

    yield open_window
    for each in opened:
        each.child.close(force=True)


@pytest.fixture
def publish(tmp_path):
    def write(*frames):
        (tmp_path / "game").mkdir(exist_ok=True)
        with closing(FeedWriter(tmp_path / "game" / "table.jsonl")) as feed:
            for each in frames:
                feed.write(each)

    return write


def test_follows_a_game_from_before_its_start_through_leaving_and_resuming(window, publish):
    board = window()
    board.shows("Waiting for the game")
    publish(*story())
    board.shows("12 life")
    board.child.send(LEFT)
    board.shows("PAST 8/9")
    publish(frame(view(), closed=True))
    board.shows("PAST 8/10")
    board.child.send("n")
    board.shows("GAME LEFT")
    publish(skirmish())
    board.shows("respond to Glorious Charge")
    board.child.send("ib4")
    board.shows("│ White creatures you control get +1/+1.")
    board.child.send("\x1b")
    board.shows("OPEN 2")
    assert board.output.count(CLEAR) == 1


def test_auto_play_runs_by_itself(window, publish):
    publish(*story(1))
    board = window()
    board.shows("18 life")
    board.child.send("t1\r")
    board.shows("PAST 1/3")
    board.child.send(" ")
    board.shows("18 life")


def test_only_what_changed_is_drawn_again(window, publish):
    publish(frame(view(), task="first"))
    board = window()
    board.shows("? help")
    before = len(board.output)
    publish(frame(view(), task="second"))
    board.shows("second")
    assert b"life" not in board.output[before:]


def test_resizing(window, publish):
    publish(skirmish())
    board = window()
    board.shows("? help")
    board.resize(120, 40)
    board.shows("│ Canyon Minotaur")
    publish(crowd())
    for columns, lines in [(20, 5), (200, 55), (80, 17)]:
        board.resize(columns, lines)
        board.until(lambda: "► Ann" in "".join(board.screen.display[-2:]))
    board.shows("more (i)")
    board.until(lambda: "TURN 10" in board.screen.display[0])


@pytest.mark.parametrize("ending", ["q", "\x03", signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored(window, publish, ending):
    publish(skirmish())
    board = window()
    board.shows("? help")
    assert board.screen.cursor.hidden
    assert not board.echoes()
    board.child.send(ending) if isinstance(ending, str) else board.child.kill(ending)
    assert board.exit_status() == 0
    assert LEAVE_FULLSCREEN in board.output
    assert not board.screen.cursor.hidden
    assert pyte.modes.DECAWM in board.screen.mode
    assert board.echoes()


def test_closing_the_window_ends_it_cleanly(window, publish):
    publish(skirmish())
    board = window()
    board.shows("? help")
    board.child.ptyproc.fileobj.close()
    assert board.child.wait() == 0


def test_suspending_gives_the_terminal_back_until_it_goes_on(window, publish):
    publish(skirmish())
    board = window()
    board.shows("? help")
    board.child.kill(signal.SIGTSTP)
    board.until(lambda: LEAVE_FULLSCREEN in board.output)
    os.waitpid(board.child.pid, os.WUNTRACED)
    assert board.echoes()
    os.kill(board.child.pid, signal.SIGCONT)
    board.until(lambda: board.output.count(ENTER_FULLSCREEN) == 2 and board.output.count(b"Soul Warden") >= 2)


def test_bytes_that_are_no_key_are_ignored(window, publish):
    publish(*story())
    board = window()
    board.shows("? help")
    board.child.send(b"\xff\x00\x1b[999~\xe9")
    board.until(lambda: board.child.send(LEFT) and "PAST" in board.text)


def test_damage_to_the_feed_is_reported_on_a_restored_terminal(window, publish, tmp_path):
    publish(skirmish())
    board = window()
    board.shows("? help")
    with (tmp_path / "game" / "table.jsonl").open("a") as feed:
        feed.write("oops\n")
    assert board.exit_status() == 2
    assert b"table.jsonl:3: is damaged" in board.output.partition(LEAVE_FULLSCREEN)[2]


@pytest.mark.parametrize(
    ("environment", "coloured"),
    [({}, True), ({"TERM": "linux"}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "vt220"}, False)],
)
def test_colour(window, publish, environment, coloured):
    publish(skirmish())
    board = window(**environment)
    board.shows("? help")
    assert "25 life" in board.screen.display[1]
    assert "? help" in board.screen.display[23]
    colours = {colour for row in board.screen.buffer.values() for c in row.values() for colour in (c.fg, c.bg)}
    assert (colours != {"default"}) == coloured


@pytest.mark.parametrize("environment", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "latin-1"}])
def test_ascii_where_the_encoding_needs_it(window, publish, environment):
    publish(frame(view(player(ANN, name="Zoë"), player(BOB, name="竜"))))
    board = window(**environment)
    board.shows("? help")
    assert board.output.isascii()
    assert "Zoe  20 life ---" in board.text


def test_escape_sequences_in_names_do_nothing(window, publish):
    publish(frame(view(player(ANN, name="\x1b]0;owned\x07"), player(BOB))))
    board = window()
    board.shows(r"\x1b]0;owned\x07")
    assert board.screen.title == ""


def test_once_on_a_terminal_is_in_colour_and_stays_in_the_scrollback(window, publish):
    publish(skirmish())
    board = window("--once")
    assert board.exit_status() == 0
    assert "respond to Glorious Charge" in board.text
    assert re.search(rb"\x1b\[38;5;\d+m", board.output)
    assert ENTER_FULLSCREEN not in board.output


@pytest.mark.parametrize("options", [["--once"], []])
def test_into_a_pipe_it_prints_the_present_as_plain_text(publish, tmp_path, options):
    publish(*story(), skirmish())
    done = subprocess.run([*COMMAND, tmp_path / "game", *options], capture_output=True, env=ENVIRONMENT, check=True)
    assert b"\x1b" not in done.stdout
    for words in (b"17 life", b"Bob plays Plains", b"respond to Glorious Charge"):
        assert words in done.stdout


def test_once_without_a_game_is_bad_input(tmp_path):
    done = subprocess.run([*COMMAND, tmp_path, "--once"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, f"mtgsim: {tmp_path}: holds no game yet\n")
