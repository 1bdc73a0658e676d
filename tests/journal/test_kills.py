import pytest

from tests.journal.killing import kill_and_resume


@pytest.mark.parametrize("seed", range(4))
def test_a_killed_game_ends_as_if_nobody_had_killed_it(tmp_path, seed):
    kill_and_resume(tmp_path, seed, most_lines=60)
