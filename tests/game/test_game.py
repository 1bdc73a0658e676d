import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import simulator
from simulator import (
    Cast,
    Chosen,
    Concede,
    Game,
    InputError,
    Number,
    Pass,
    PlayLand,
    Priority,
    RandomBot,
    Refused,
    parse_deck,
)

API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def bolt_game():
    """Seat 1 has a Mountain in play, and a Bolt in hand."""
    deck = parse_deck("3 Mountain\n4 Lightning Bolt")
    game = Game([deck, deck], seed=1, first=1, names=["Ann", "Bob"])
    game.answer(Chosen(("keep",)))
    game.answer(Chosen(("keep",)))
    while not game.decision.actions:
        game.answer(Pass())
    game.answer(game.decision.actions[0])
    return game


def random_game(seed):
    game, bot = Game(["vanguard", "wildwood"], seed=seed), RandomBot(random.Random(seed))
    while game.decision:
        game.answer(bot.decide(game.decision))
    return game


def test_a_cast_is_hidden_until_it_is_complete():
    game = bolt_game()
    before = game.view(), game.view(2), game.log(2)
    game.answer(game.decision.actions[0])
    assert [card.name for card in game.view(1).stack] == ["Lightning Bolt"]
    assert (game.view(), game.view(2), game.log(2)) == before
    game.answer(Chosen((2,)))
    assert game.view().stack[0].targets == (2,)
    assert game.log()[-1].text == "Ann casts Lightning Bolt, targeting Bob"


def test_undo_takes_back_a_whole_cast():
    game = bolt_game()
    before = game.position, game.view(1), game.decision
    game.answer(game.decision.actions[0])
    game.answer(Chosen((2,)))
    game.undo()
    assert (game.position, game.view(1), game.decision) == before


@pytest.mark.parametrize("answer", [Cast(999), PlayLand(1), Chosen(("keep",)), Number(1), Concede(3)])
def test_a_refused_answer_changes_nothing(answer):
    game = bolt_game()
    before = game._world.contents(), game.decision
    with pytest.raises(Refused):
        game.answer(answer)
    assert (game._world.contents(), game.decision) == before


def test_a_view_holds_only_its_own_hand():
    game = bolt_game()
    assert [len(player.hand) for player in game.view(1).players] == [6, 0]
    assert [len(player.hand) for player in game.view().players] == [0, 0]
    assert [player.hand_size for player in game.view().players] == [6, 7]


def test_either_seat_can_concede_at_any_time():
    game = bolt_game()
    game.answer(Concede(2))
    assert (game.decision, game.outcome.winner, game.outcome.reason) == (None, 1, "Bob conceded")
    game.undo()
    assert isinstance(game.decision, Priority)


def test_the_view_of_an_earlier_position_is_the_view_that_it_had():
    game, bot, views = Game(["vanguard", "wildwood"], seed=5), RandomBot(random.Random(5)), {}
    while game.decision:
        if game.position % 7 == 0:
            views[game.position] = game.view(1)
        game.answer(bot.decide(game.decision))
    assert len(views) > 20
    assert {position: game.view(1, position) for position in views} == views


def test_an_undo_cannot_reroll_a_shuffle():
    game = Game(["vanguard", "wildwood"], first=1)
    hands = []
    for opponent in ("keep", "mulligan"):
        game.rewind(0)
        game.answer(Chosen(("mulligan",)))
        game.answer(Chosen((opponent,)))
        hands.append([card.name for card in game.view(1).player(1).hand])
    assert hands[0] == hands[1]


def test_the_same_seed_gives_the_same_bytes_under_any_hash_seed():
    code = (
        "import random, msgspec, simulator as s\n"
        "game, bot = s.Game(['vanguard', 'wildwood'], seed=3), s.RandomBot(random.Random(3))\n"
        "while game.decision: game.answer(bot.decide(game.decision))\n"
        "print(msgspec.json.encode([game.log(1), game.view(2)]).decode())"
    )
    env = os.environ | {"PYTHONHASHSEED": "12345"}
    printed = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, check=True).stdout
    game = random_game(3)
    assert json.loads(printed) == json.loads(msgspec.json.encode([game.log(1), game.view(2)]))


@pytest.mark.parametrize(
    ("decks", "options", "cause"),
    [(["vanguard"], {}, "takes 2 to 4 decks"), (["vanguard"] * 2, {"first": 3}, "no seat 3")],
)
def test_a_bad_start_is_an_input_error(decks, options, cause):
    with pytest.raises(InputError, match=cause):
        Game(decks, **options)


def test_every_public_name_exists_and_is_documented():
    page = API_PAGE.read_text()
    assert all(getattr(simulator, name).__name__ == name for name in simulator.__all__)
    assert [name for name in simulator.__all__ if f"`{name}" not in page] == []


def test_the_example_on_the_api_page_plays_a_game(capsys):
    exec(re.search(r"```python\n(.*?)```", API_PAGE.read_text(), re.DOTALL)[1], {})
    assert "loses the game" in capsys.readouterr().out


def test_a_cast_takes_its_arguments_in_the_documented_order():
    assert "`Cast(card, face=0, options=())`" in API_PAGE.read_text()
    assert Cast(7, 1, ("kicker",)) == Cast(7, face=1, options=("kicker",))
