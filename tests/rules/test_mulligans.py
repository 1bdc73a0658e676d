"""103.5"""

import pytest

from simulator import Chosen, Game, Refused
from simulator.game.inspector import Inspector
from simulator.protocol.decisions import Topic

KEEP, MULLIGAN = Chosen(("keep",)), Chosen(("mulligan",))


@pytest.fixture
def game():
    return Game(["vanguard", "wildwood"], seed=3, first=2, names=["Ann", "Bob"])


def bottom_some(game):
    decision = game.decision
    assert (decision.topic, decision.private, len(decision.options)) == (Topic.BOTTOM, True, 7)
    chosen = decision.options[: decision.minimum]
    game.answer(Chosen(tuple(option.value for option in chosen)))
    return [option.label for option in chosen]


def sizes(game):
    return [(player.hand_size, player.library_size) for player in game.view().players]


def test_the_starting_player_decides_first_and_the_game_begins_when_all_keep(game):
    for seat in (2, 1):
        assert game.decision.seat == seat
        game.answer(KEEP)
    assert (game.view().turn, game.view().active, sizes(game)) == (1, 2, [(7, 33), (7, 33)])


def test_nobody_draws_a_new_hand_until_all_have_decided(game):
    hand = game.view(2).player(2).hand
    game.answer(MULLIGAN)
    assert (game.decision.seat, game.view(2).player(2).hand) == (1, hand)
    game.answer(KEEP)
    assert game.view(2).player(2).hand != hand


def test_each_mulligan_puts_one_more_card_on_the_bottom_and_a_keep_is_final(game):
    game.answer(MULLIGAN)
    game.answer(KEEP)
    assert len(bottom_some(game)) == 1
    game.answer(MULLIGAN)
    with pytest.raises(Refused):
        game.answer(Chosen((game.decision.options[0].value,)))
    bottomed = bottom_some(game)
    game.answer(KEEP)
    library = Inspector(game).all_seeing_view().player(2).library
    assert [card.name for _, card in library[-2:]] == bottomed
    assert (game.view().turn, sizes(game)) == (1, [(7, 33), (5, 35)])


def test_only_their_owner_knows_the_bottomed_cards(game):
    game.answer(MULLIGAN)
    game.answer(KEEP)
    [name] = bottom_some(game)
    assert [(place, card.name) for place, card in game.view(2).player(2).library] == [(34, name)]
    assert game.view(1).player(2).library == ()
    assert game.log(1)[-1].text == "Bob puts a card on the bottom of their library"


def test_a_hand_of_no_cards_must_be_kept(game):
    game.answer(KEEP)
    for _ in range(7):
        game.answer(MULLIGAN)
        bottom_some(game)
    assert (sizes(game)[0], game.decision.only_answer()) == ((0, 40), KEEP)


def test_undo_cannot_reroll_a_mulligan(game):
    hands = []
    for _ in range(2):
        game.rewind(0)
        game.answer(MULLIGAN)
        game.answer(KEEP)
        hands.append(game.view(2).player(2).hand)
    assert hands[0] == hands[1]
