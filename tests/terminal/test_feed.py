import os
import stat
from contextlib import closing

import pytest

from simulator.inputs.errors import InputError
from simulator.protocol.frames import TableFrame
from simulator.protocol.views import LogLine, PlayerView, View
from simulator.terminal.feed import FeedReader, FeedWriter

HEADER = b'{"format":"mtgsim-table","version":1}\n'
VERSION_1_FRAME = (
    b'{"view":{"viewer":null,"turn":1,"active":1,"step":"main1","players":[{"seat":1,"name":"Ann","life":20,'
    b'"hand_size":7,"library_size":33}]},"waiting_for":1,"task":"act","log":[{"turn":1,"text":"hello"}]}\n'
)


def frame(turn, text="hello"):
    ann = PlayerView(seat=1, name="Ann", life=20, hand_size=7, library_size=33)
    view = View(viewer=None, turn=turn, active=1, step="main1", players=(ann,))
    return TableFrame(view=view, waiting_for=1, task="act", log=(LogLine(turn, text),))


def write(path, *frames):
    with closing(FeedWriter(path)) as writer:
        for each in frames:
            writer.write(each)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table.jsonl"


def test_reads_version_1(path):
    path.write_bytes(HEADER + VERSION_1_FRAME)
    assert FeedReader(path).read() == [frame(1)]


def test_each_frame_is_read_once_and_as_soon_as_it_is_written(path):
    reader = FeedReader(path)
    assert reader.read() == []
    with closing(FeedWriter(path)) as writer:
        assert reader.read() == []
        writer.write(frame(1, "two\nlines\u2028and 漢字"))
        writer.write(frame(2))
        assert reader.read() == [frame(1, "two\nlines\u2028and 漢字"), frame(2)]
        assert reader.read() == []
        writer.write(frame(3))
        assert reader.read() == [frame(3)]


def test_a_half_written_frame_waits_for_its_end(path):
    reader = FeedReader(path)
    path.write_bytes(HEADER + VERSION_1_FRAME[:50])
    assert reader.read() == []
    path.write_bytes(HEADER + VERSION_1_FRAME)
    assert reader.read() == [frame(1)]


def test_a_game_torn_anywhere_goes_on_in_the_same_file(path):
    write(path, frame(1), frame(2))
    whole = path.read_bytes()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        reader = FeedReader(path)
        before = reader.read()
        write(path, *[frame(1), frame(2)][len(before) :])
        assert before + reader.read() == [frame(1), frame(2)]
        assert path.read_bytes() == whole


def test_a_long_torn_line_is_dropped(path):
    path.write_bytes(HEADER + VERSION_1_FRAME + b"x" * 200_000)
    write(path, frame(2))
    assert FeedReader(path).read() == [frame(1), frame(2)]


def test_a_feed_that_starts_afresh_is_read_from_its_start(path):
    write(path, frame(1), frame(2))
    reader = FeedReader(path)
    reader.read()
    path.unlink()
    write(path, frame(9))
    assert reader.read() == [frame(9)]


def test_anyone_may_read_it_whatever_the_umask(path):
    umask = os.umask(0o077)
    try:
        write(path)
    finally:
        os.umask(umask)
    assert stat.S_IMODE(path.stat().st_mode) == 0o644


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"4 Lightning Bolt\n", ":1: is not the public feed"),
        (b'{"format":"mtgsim-table","version":2}\n', ":1: is in version 2"),
        (HEADER + VERSION_1_FRAME + b'{"view":\n', ":3: is damaged"),
        (HEADER + VERSION_1_FRAME.replace(b"Ann", b"\xff"), ":2: is damaged"),
        (HEADER + VERSION_1_FRAME.replace(b'"seat":1', b'"seat":5'), ":2: is damaged: the seats"),
    ],
)
def test_damage_is_reported_by_line(path, content, message):
    path.write_bytes(content)
    with pytest.raises(InputError, match=f"table.jsonl{message}"):
        FeedReader(path).read()


@pytest.mark.parametrize("content", [b"my notes", b'{"format":"mtgsim-table","version":2}\n{"torn'])
def test_the_writer_leaves_a_foreign_file_as_it_is(path, content):
    path.write_bytes(content)
    with pytest.raises(InputError):
        FeedWriter(path)
    assert path.read_bytes() == content
