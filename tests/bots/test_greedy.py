import pytest

from simulator import Activate, Attacks, Cast, Chosen, DeclareAttackers, Game, Pass, load_deck
from simulator.bots.greedy import ranked
from simulator.decks.builtin import builtin_decks
from simulator.game.sight import Sight
from simulator.sim.batch import play_game
from tests.bots.playing import card, game_at, greedy_answer, names, pass_until, play_turn
from tests.table.sitting import ANN, BOB, side


def bob_attacks(game):
    decision = pass_until(game, DeclareAttackers).decision
    game.answer(Attacks(tuple((each, ANN) for each in decision.candidates)))
    return play_turn(game)


def bob_casts(game, name, *targets):
    game.answer(Cast(card(game, BOB, name).id))
    for target in targets:
        game.answer(Chosen((target,)))
    return play_turn(game)


def test_it_keeps_hands_with_lands_and_spells_and_bottoms_the_surplus():
    seen = set()
    for seed in range(40):
        game = Game(["wildwood", "wildwood"], seed=seed, first=1)
        lands = sum("Land" in each.types for each in game.view(1).player(1).hand)
        if lands != 2:
            assert greedy_answer(game) == Chosen(("keep" if 3 <= lands <= 5 else "mulligan",))
        game.answer(Chosen(("mulligan",)))
        game.answer(Chosen(("keep",)))
        lands = sum("Land" in each.types for each in game.view(1).player(1).hand)
        is_land = "Land" in game.view(1).card(greedy_answer(game).values[0]).types
        assert is_land if lands >= 5 else not is_land or lands == 4
        seen.add(is_land)
    assert seen == {True, False}


@pytest.mark.parametrize(("spell", "land"), [("Grizzly Bears", "Forest"), ("Craw Wurm", "Treetop Village")])
def test_a_tapped_land_is_played_when_no_mana_is_needed(spell, land):
    game = game_at(side("Forest", f"Forest; Treetop Village; {spell}"))
    assert game.view(ANN).card(greedy_answer(game).card).name == land


def test_it_spends_its_mana_on_the_best_set_of_spells():
    game = play_turn(game_at(side("4 Forest", "Centaur Courser; 2 Grizzly Bears")))
    assert names(game, ANN, "hand") == ["Centaur Courser"]


def test_burn_goes_at_the_best_creature_that_it_kills():
    game = game_at(side("Mountain", "Lightning Bolt"), side("Grizzly Bears; Centaur Courser; Craw Wurm"))
    assert names(play_turn(game), BOB, "graveyard") == ["Centaur Courser"]


@pytest.mark.parametrize(("life", "hand"), [(20, ["Lightning Bolt"]), (3, [])])
def test_burn_goes_at_the_opponent_only_to_win(life, hand):
    game = play_turn(game_at(side("Mountain; Goblin Piker", "Lightning Bolt"), side("Craw Wurm", life=life)))
    assert (names(game, ANN, "hand"), bool(game.outcome)) == (hand, not hand)


def test_burn_waits_for_the_creature_on_the_stack():
    game = game_at(side("Mountain", "Lightning Bolt"), side("3 Forest; Grizzly Bears", "Centaur Courser"), active="Bob")
    assert names(bob_casts(game, "Centaur Courser"), BOB, "graveyard") == ["Centaur Courser"]


def test_burn_is_not_spent_on_a_token():
    game = game_at(side("Mountain", "Lightning Bolt"), side("2 Mountain", "Dragon Fodder"), active="Bob")
    assert names(bob_casts(game, "Dragon Fodder"), ANN, "hand") == ["Lightning Bolt"]


def test_x_is_as_much_as_it_takes():
    game = play_turn(game_at(side("8 Mountain", "Fireball"), side("Serra Angel")), until="combat")
    assert names(game, BOB, "graveyard") == ["Serra Angel"]
    assert game.view(ANN).player(ANN).open_mana == 3


def test_auras_and_equipment_go_where_they_belong():
    game = game_at(side("4 Plains; Glory Seeker", "Pacifism; Bonesplitter"), side("Grizzly Bears; Craw Wurm"))
    play_turn(game)
    assert card(game, ANN, "Pacifism").attached_to == card(game, BOB, "Craw Wurm").id
    assert card(game, ANN, "Bonesplitter").attached_to == card(game, ANN, "Glory Seeker").id


def test_a_trick_is_kept_until_it_saves_a_creature():
    ann = side("Forest; Grizzly Bears", "Giant Growth")
    assert names(play_turn(game_at(ann)), ANN, "hand") == ["Giant Growth"]
    game = game_at(ann, side("Mountain", "Lightning Bolt"), active="Bob")
    assert names(bob_casts(game, "Lightning Bolt", card(game, ANN, "Grizzly Bears").id), ANN, "graveyard") == [
        "Giant Growth"
    ]


def test_a_trick_wins_a_block():
    game = bob_attacks(game_at(side("Forest; Centaur Courser", "Giant Growth"), side("Centaur Courser"), active="Bob"))
    assert (names(game, ANN, "graveyard"), names(game, BOB, "graveyard")) == (["Giant Growth"], ["Centaur Courser"])


@pytest.mark.parametrize(("forests", "countered"), [(6, ["Craw Wurm"]), (9, [])])
def test_a_counterspell_that_can_be_paid_for_is_kept(forests, countered):
    game = game_at(side("2 Island", "Mana Leak"), side(f"{forests} Forest", "Craw Wurm"), active="Bob")
    assert names(bob_casts(game, "Craw Wurm"), BOB, "graveyard") == countered
    assert names(game, ANN, "hand") == ([] if countered else ["Mana Leak"])


def test_it_pays_to_keep_its_spell():
    game = game_at(side("9 Forest", "Craw Wurm"), side("2 Island", "Mana Leak"))
    for answer in (Cast(card(game, ANN, "Craw Wurm").id), Pass(), Cast(card(game, BOB, "Mana Leak").id)):
        game.answer(answer)
    assert "Craw Wurm" in names(play_turn(game), ANN, "battlefield")


def test_a_sorcery_is_cast_for_the_attack_that_it_makes_lethal():
    game = game_at(side("5 Forest; 3 Grizzly Bears", "Overrun"), side("Grizzly Bears", life=12))
    assert play_turn(game, bots=(ANN, BOB)).outcome.winner == ANN


def test_only_the_creatures_that_gain_by_it_attack():
    game = pass_until(game_at(side("Wind Drake; Grizzly Bears"), side("Centaur Courser")), DeclareAttackers)
    assert greedy_answer(game) == Attacks(((card(game, ANN, "Wind Drake").id, BOB),))


def test_a_blocker_stays_home_against_a_lethal_counterattack():
    game = pass_until(game_at(side("Wind Drake", life=5), side("Craw Wurm")), DeclareAttackers)
    assert greedy_answer(game) == Attacks()


@pytest.mark.parametrize(("life", "lost"), [(20, []), (6, ["Grizzly Bears"])])
def test_a_creature_is_thrown_away_only_to_stay_alive(life, lost):
    game = bob_attacks(game_at(side("Grizzly Bears", life=life), side("Craw Wurm"), active="Bob"))
    assert (names(game, ANN, "graveyard"), game.outcome) == (lost, None)


def test_two_block_together_to_kill():
    game = bob_attacks(game_at(side("2 Centaur Courser"), side("Thragtusk"), active="Bob"))
    assert names(game, BOB, "graveyard") == ["Thragtusk"]


@pytest.mark.parametrize("gear", ["Shuko", "Lightning Greaves", "Nomads en-Kor", "Aphetto Alchemist"])
def test_it_does_not_loop_on_a_free_ability(with_catalog, gear):
    game = play_turn(game_at(side(f"{gear}; Grizzly Bears; Craw Wurm; Serra Angel")))
    assert sum(isinstance(answer, Activate) for answer in game.answers) <= 3


def test_planeswalkers_are_used_and_attacked(with_catalog):
    game = play_turn(game_at(side("Garruk Wildspeaker; Wind Drake"), side("Jace Beleren")))
    assert card(game, ANN, "Garruk Wildspeaker").counters != (("loyalty", 3),)
    assert card(game, BOB, "Jace Beleren").counters == (("loyalty", 1),)


def test_it_kicks_a_spell_when_that_does_more(with_catalog):
    game = play_turn(game_at(side("5 Mountain", "Burst Lightning"), side("Serra Angel")))
    assert names(game, BOB, "graveyard") == ["Serra Angel"]


def test_it_builds_no_view(monkeypatch):
    monkeypatch.delattr(Game, "view")
    game = game_at(side("Mountain", "Lightning Bolt"), side("Grizzly Bears"))
    assert ranked(game.decision, Sight(game, ANN))[0].reason == "it kills Grizzly Bears"


def test_it_beats_random_with_the_starters():
    decks = [load_deck(name) for name in builtin_decks()] * 2
    results = [play_game([deck, deck], ["greedy", "random"], n, n % 2 + 1) for n, deck in enumerate(decks)]
    assert [result.error for result in results] == [None] * len(decks)
    assert sum(result.winner == 1 for result in results) >= len(decks) - 2


@pytest.mark.parametrize(("swamps", "hand"), [(2, ["Doom Blade"]), (4, [])])
def test_it_aims_at_a_ward_only_when_it_can_pay(with_catalog, swamps, hand):
    game = play_turn(game_at(side(f"{swamps} Swamp", "Doom Blade"), side("Tolarian Terror")))
    assert names(game, ANN, "hand") == hand
    assert bool(names(game, BOB, "battlefield")) == bool(hand)


@pytest.mark.parametrize("land", ["Evolving Wilds", "Polluted Delta"])
def test_it_fetches_a_land_at_once(with_catalog, land):
    game = play_turn(game_at(side("", land, library="Craw Wurm; Island; Craw Wurm")))
    assert names(game, ANN, "battlefield") == ["Island"]


def test_a_land_is_not_animated_by_tapping_itself():
    game = game_at(side("Forest; Treetop Village"))
    assert greedy_answer(game) == Pass()
    assert play_turn(game_at(side("2 Forest; Treetop Village"))).view().player(BOB).life == 17
