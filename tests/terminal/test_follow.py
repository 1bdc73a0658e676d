import errno
import threading

import pytest

from simulator.terminal import follow
from simulator.terminal.follow import Follower

PATIENCE = 60


@pytest.fixture(autouse=True)
def no_backstop(monkeypatch):
    """So that a test passes only by file events or by the polling that replaces them."""
    monkeypatch.setattr(follow, "BACKSTOP_SECONDS", 3600)


def notices_creation_and_growth(path):
    changed = threading.Event()
    with Follower([path.with_name("other"), path], changed.set):
        path.parent.mkdir(exist_ok=True)
        with path.open("wb", buffering=0) as file:
            created = changed.wait(PATIENCE)
            changed.clear()
            file.write(b"a line, in a file that stays open\n")
            return created and changed.wait(PATIENCE)


def test_follows_a_file(tmp_path):
    assert notices_creation_and_growth(tmp_path / "log")


def test_follows_a_file_whose_folder_is_not_there_yet(tmp_path):
    assert notices_creation_and_growth(tmp_path / "game" / "log")


def test_polls_when_the_system_has_no_watches_left(tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "inotify watch limit reached")

    monkeypatch.setattr(follow.Observer, "start", refuse)
    assert notices_creation_and_growth(tmp_path / "log")


def test_polls_on_macos(tmp_path, monkeypatch):
    monkeypatch.setattr(follow.sys, "platform", "darwin")
    monkeypatch.delattr(follow, "Observer")
    assert notices_creation_and_growth(tmp_path / "log")


def test_looks_anyway_when_events_silently_fail(tmp_path, monkeypatch):
    monkeypatch.setattr(follow, "BACKSTOP_SECONDS", 0.01)
    monkeypatch.setattr(follow._Waker, "on_any_event", lambda *_: None)
    assert notices_creation_and_growth(tmp_path / "log")


def test_ignores_other_files_and_reading_and_leaves_no_thread(tmp_path):
    (tmp_path / "log").write_text("old")
    threads, calls = set(threading.enumerate()), []
    with Follower([tmp_path / "log"], lambda: calls.append(1)):
        (tmp_path / "other").write_text("new")
        (tmp_path / "log").read_text()
    assert calls == []
    assert set(threading.enumerate()) <= threads
