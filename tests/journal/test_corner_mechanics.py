"""Undo and resume, in random play from boards that are thick with one kind of hard rule."""

import random

import pytest

from simulator.game import invariants
from tests.journal.games import set_up
from tests.journal.test_restoring import assert_restores
from tests.table.typist import Typist

pytestmark = pytest.mark.usefixtures("with_catalog")
LANDS = "2 Tundra, 2 Badlands, 2 Tropical Island, 2 Scrubland, 2 Taiga"
LINES, MOST_GAMES = 40, 6
BOARDS = {
    "face down": (
        "hand: [2 Willbender, Dog Walker, Soul Summons, Doomskar], battlefield: [{lands}]",
        "hand: [Ixidron, Backslide, Break Open, Exalted Angel], battlefield: [{lands}, Serra Angel]",
        ("casts a face-down", "onto the battlefield face down", "face up", "is turned face down"),
    ),
    "layers and copies": (
        "hand: [Humility, Clone, Switcheroo], battlefield: [{lands}, Opalescence, Thespian's Stage, Hill Giant]",
        "hand: [Mirrorweave, Twincast, Cackling Counterpart, Turn to Frog], battlefield: [{lands}, Serra Angel]",
        ("Humility enters", "a copy of", "is controlled by", "loses all abilities"),
    ),
    "the past, and replacement": (
        "hand: [Banisher Priest, Grapeshot, Reality Ripple, Shock], "
        "battlefield: [{lands}, Kitchen Finks, Furnace of Rath]",
        "hand: [Slip Out the Back, Fatal Push, Test of Faith], battlefield: [{lands}, Blood Artist, Ghostly Prison]",
        ("phases out", "phases in", "copies Grapeshot", "is exiled", "Blood Artist triggers"),
    ),
    "faces and costs": (
        "hand: [Snapcaster Mage, History of Benalia, Mulldrifter], graveyard: [Opt], battlefield: [{lands}]",
        "hand: [Bonecrusher Giant, Far // Away, Treasure Cruise], battlefield: [{lands}, Ulvenwald Captive]",
        ("with flashback", "lore counter", "casts Stomp", "transforms into"),
    ),
}


@pytest.mark.parametrize("topic", BOARDS)
def test_a_game_is_resumed_undone_and_redone_exactly(tmp_path, topic):
    ann, bob, signs = BOARDS[topic]
    players, missing = f"{{Ann: {{{ann}}}, Bob: {{{bob}}}}}".replace("{lands}", LANDS), set(signs)
    for seed in range(MOST_GAMES):
        (tmp_path / str(seed)).mkdir()
        with set_up(tmp_path / str(seed), players) as hosted:
            typist = Typist(seed, undo=0.04)
            for _ in range(LINES):
                if hosted.screens.asked:
                    hosted.table.submit(*typist.line(hosted.screens.asked))
            assert_restores(hosted)
        game = hosted.table.session.game
        missing -= {sign for line in game.log() for sign in signs if sign in line.text}
        assert_undoes_and_redoes(game, random.Random(seed))
        if not missing:
            return
    pytest.fail(f"never reached: {missing}")


def assert_undoes_and_redoes(game, rng):
    def seen():
        return game.decision, [game.view(seat) for seat in (1, 2, None)]

    answers, at_the_end, logs = list(game.answers), seen(), [game.log(seat) for seat in (1, 2)]
    undone = {}
    for position in sorted(rng.sample(range(len(answers)), 5), reverse=True):
        game.rewind(position)
        undone[position] = seen()
        invariants.check_zones(game)
        invariants.check_offers(game)
    game.rewind(0)
    for answer in answers:
        assert game.position not in undone or seen() == undone[game.position]
        game.answer(answer)
    assert (seen(), [game.log(seat) for seat in (1, 2)]) == (at_the_end, logs)
