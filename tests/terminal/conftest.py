from contextlib import closing

import pytest

from simulator.terminal.game_dir import GameDir
from tests.terminal.windows import Desk


@pytest.fixture
def desk():
    with closing(Desk()) as desk:
        yield desk


@pytest.fixture
def game(tmp_path):
    """A folder yet to be made, with a path that is awkward for a shell and too long for a socket."""
    return GameDir(tmp_path / ("deep" * 30) / 'Ann\'s "game" $HOME;')
