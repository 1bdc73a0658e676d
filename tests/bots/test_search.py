import random
from collections import Counter
from itertools import count

import pytest

from simulator import Cast, DeclareAttackers, Game
from simulator.bots import search
from simulator.bots.greedy import ranked
from simulator.bots.search import SearchBot
from simulator.bots.trials import Trial
from simulator.game import invariants
from simulator.game.inspector import Inspector
from simulator.game.sight import Sight
from tests.bots.playing import card, game_at, greedy_answer, pass_until, play_turn
from tests.table.sitting import ANN, BOB, side

LIBRARY = ["Forest"] * 4 + ["Craw Wurm", "Giant Growth", "Overrun", "Borderland Ranger", "Llanowar Elves", "Thragtusk"]


def with_secrets(seed, hand, library):
    """Ann sees the same whatever these are."""
    own = "; ".join(random.Random(seed).sample(LIBRARY, len(LIBRARY)))
    ann = side("4 Forest; Centaur Courser; Grizzly Bears", "Borderland Ranger; Rabid Bite", library=own)
    return game_at(ann, side("3 Mountain; Goblin Piker; Boggart Brute", hand, library=library), seed)


def twins():
    return with_secrets(1, "2 Lightning Bolt", "9 Shivan Dragon"), with_secrets(2, "Island; Sleep", "9 Swamp")


def thoughts(game, monkeypatch):
    """The advice, and the score of every line that was tried."""
    scores, score = [], Trial.score
    with monkeypatch.context() as patch:
        patch.setattr(Trial, "score", lambda *given: scores.append(score(*given)) or scores[-1])
        return SearchBot(random.Random(1), nodes=100).advise(game.decision, Sight(game, ANN)), scores


def test_its_choice_does_not_change_when_only_hidden_cards_do(monkeypatch):
    one, other = twins()
    for _ in ("a spell", "an attack"):
        advice, scores = thoughts(one, monkeypatch)
        assert len(set(scores)) > 1
        assert (advice, scores) == thoughts(other, monkeypatch)
        for game in (one, other):
            pass_until(game, DeclareAttackers)


def test_a_sample_holds_nothing_hidden_even_in_its_past():
    one, other = (Sight(game, ANN).sample(5) for game in twins())
    assert one._world.contents() == other._world.contents()


def test_a_sample_looks_the_same_to_its_seat_and_keeps_its_decklist():
    game, orders = twins()[0], set()
    for seed in range(5):
        sample = Sight(game, ANN).sample(seed)
        invariants.check_zones(sample)
        assert (sample.view(ANN), sample.decision) == (game.view(ANN), game.decision)
        ann, bob = Inspector(sample).all_seeing_view().players
        orders.add(order := tuple(each.name for _, each in ann.library))
        assert Counter(order) == Counter(LIBRARY)
        assert {each.name for each in bob.hand} <= {"Mountain", "Unknown card"}
    assert len(orders) == 5


def test_an_opponent_is_not_dealt_a_creature_that_they_had_the_mana_for():
    game = game_at(None, side("3 Forest; Grizzly Bears; Craw Wurm", "7 Island", graveyard="Giant Growth"))
    hands = (Inspector(Sight(game, ANN).sample(seed)).all_seeing_view().player(BOB).hand for seed in range(4))
    assert {each.name for hand in hands for each in hand} == {"Forest", "Craw Wurm", "Giant Growth"}


def test_in_a_trial_a_counterspell_is_used():
    def score(hand):
        game = game_at(side("6 Forest", "Craw Wurm"), side("2 Island", hand, library="9 Island"))
        return Trial(game, ANN).score(Cast(card(game, ANN, "Craw Wurm").id))

    assert score("Counterspell") < score("Sleep") - 0.1


def test_a_card_that_was_seen_stays_in_a_sample():
    game = play_turn(game_at(side("3 Island", "Man-o'-War"), side("Craw Wurm", "Overrun")), until="main2")
    hand = Inspector(Sight(game, ANN).sample(1)).all_seeing_view().player(BOB).hand
    assert "Craw Wurm" in {each.name for each in hand} and "Overrun" not in {each.name for each in hand}


def test_a_face_down_card_is_dealt_afresh_except_for_its_controller(with_catalog):
    game = game_at(None, side("3 Plains", "Exalted Angel"), active="Bob")
    game.answer(next(action for action in game.decision.actions if isinstance(action, Cast)))
    play_turn(game, bots=(), until="end")
    morph = next(each.id for each in game.view().cards() if each.face_down)
    assert Inspector(Sight(game, BOB).sample(1)).face_names(morph) == ["Exalted Angel"]
    game.answer(greedy_answer(game))
    assert "Exalted Angel" not in repr(Sight(game, ANN).sample(1)._world.contents())


def test_sight_does_not_show_a_hidden_card_or_another_seats_sample():
    game = twins()[0]
    assert Sight(game, ANN).face(card(game, BOB, "Lightning Bolt").id) is None
    with pytest.raises(ValueError, match="not being asked"):
        Sight(game, BOB).sample(1)


def test_it_never_disturbs_the_real_game():
    game, untouched = (Game(["warren", "tempest"], seed=3, first=1) for _ in range(2))
    searches = 0
    while searches < 8:
        sight = Sight(game, game.decision.seat)
        searches += len(ranked(game.decision, sight)) > 1
        answer = SearchBot(random.Random(1), nodes=1).decide(game.decision, sight)
        game.answer(answer)
        untouched.answer(answer)
    assert game._world.contents() == untouched._world.contents()
    assert Inspector(game).chance == Inspector(untouched).chance


def test_out_of_time_it_plays_as_greedy_does(monkeypatch):
    game, clock = twins()[0], count()
    monkeypatch.setattr(search.time, "monotonic", lambda: next(clock) / 10)
    assert SearchBot(random.Random(1)).decide(game.decision, Sight(game, ANN, seconds=2)) == greedy_answer(game)
    assert next(clock) <= 20


def test_it_finds_a_win_that_greedy_misses():
    """Neither Bolt is worth aiming at the opponent, but both are."""
    game = game_at(
        side("2 Mountain", "2 Lightning Bolt", life=2), side("Serra Angel; Grizzly Bears; Air Elemental", life=6)
    )
    assert play_turn(game).outcome is None
    game.rewind(0)
    bot = SearchBot(random.Random(1))
    while game.decision:
        seat = game.decision.seat
        game.answer(bot.decide(game.decision, Sight(game, seat)) if seat == ANN else greedy_answer(game))
    assert game.outcome.winner == ANN


def test_it_discards_the_card_that_it_can_cast_that_way(with_catalog):
    hand = "Tormenting Voice; Fiery Temper; Shivan Dragon"
    game = game_at(side("3 Mountain", hand, library="9 Mountain"), side("Serra Angel", life=3))
    game.answer(Cast(card(game, ANN, "Tormenting Voice").id))
    answer = SearchBot(random.Random(1)).decide(game.decision, Sight(game, ANN))
    assert answer.values == (card(game, ANN, "Fiery Temper").id,) != greedy_answer(game).values
