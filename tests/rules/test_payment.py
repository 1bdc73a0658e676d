"""What automatic payment taps, and how a player steers it."""

import itertools
import random

import pytest

from simulator.language.mana import ManaCost
from simulator.protocol.answers import Activate, Cast, Chosen, Pass, Payment, Refused
from simulator.queries.mana_sources import ManaSource, Yield
from simulator.queries.payment import best_plan
from simulator.queries.tolls import best_plan_with_tolls
from tests.rules.boards import board, ids

TREASURE = (
    "{token: {type: Artifact — Treasure, abilities: [{cost: {pay: '{T}', sacrifice: this}, do: {add: any colour}}]}}"
)


def tapped(game):
    return sorted(card.name for card in game.view().player(1).battlefield if card.tapped)


@pytest.mark.parametrize(
    ("battlefield", "spell", "expected"),
    [
        ("City of Brass, Island, Llanowar Elves", "Grizzly Bears", ["Island", "Llanowar Elves"]),
        ("Llanowar Elves, 2 Forest", "Grizzly Bears", ["Forest", "Forest"]),
        ("Treetop Village, 2 Forest", "Grizzly Bears", ["Forest", "Forest"]),
        ("Forest, Island, Wastes", "Grizzly Bears", ["Forest", "Wastes"]),
        ("Mountain, Rakdos Carnarium, Swamp", "Goblin Piker", ["Rakdos Carnarium"]),
        ("Rakdos Carnarium, Mountain", "Raging Goblin", ["Mountain"]),
        ("Island, Mountain, Rakdos Carnarium, Swamp", "Gray Ogre", ["Island", "Rakdos Carnarium"]),
        ("Azorius Guildgate, Plains", "Elite Vanguard", ["Plains"]),
        ("Azorius Guildgate, Forest, Birds of Paradise", "White Knight", ["Azorius Guildgate", "Birds of Paradise"]),
        ("2 Mountain, 2 Forest, Shivan Dragon", "Centaur Courser", ["Forest", "Forest", "Mountain"]),
        (f"{TREASURE}, 2 Forest", "Grizzly Bears", ["Forest", "Forest"]),
    ],
)
def test_it_taps_what_the_player_will_miss_least(battlefield, spell, expected):
    game = board(f"battlefield: [{battlefield}], hand: [{spell}]", script=[f"Ann: cast {spell}", "resolve"])
    ann = game.view().player(1)
    assert (tapped(game), ann.mana_pool, ann.life) == (expected, "", 20)


def test_treasures_pay_and_no_creature_goes_to_the_altar():
    battlefield = ", ".join(["Phyrexian Altar", "Gray Ogre", *[TREASURE] * 6])
    game = board(f"battlefield: [{battlefield}], hand: [Craw Wurm]", script=["Ann: cast Craw Wurm"])
    assert [card.name for card in game.view().player(1).battlefield] == ["Phyrexian Altar", "Gray Ogre"]


def test_a_land_does_not_tap_for_its_own_ability_if_another_source_will_do():
    game = board("battlefield: [Treetop Village, Forest, Llanowar Elves]", script=["Ann: activate Treetop Village #2"])
    assert tapped(game) == ["Forest", "Llanowar Elves"]


def test_floating_mana_is_spent_first():
    script = ["Ann: activate Island", "Ann: cast Grizzly Bears"]
    game = board("battlefield: [Island, 2 Forest], hand: [Grizzly Bears]", script=script)
    assert (tapped(game), game.view().player(1).mana_pool) == (["Forest", "Island"], "")


def test_undoing_the_coffers_gives_back_the_mana_that_paid_for_it():
    script = ["Ann: activate Swamp", "Ann: activate Swamp", "Ann: activate Cabal Coffers"]
    game = board("battlefield: [3 Swamp, Cabal Coffers]", script=script)
    assert game.view().player(1).mana_pool == "BBB"
    game.undo()
    assert (tapped(game), game.view().player(1).mana_pool) == (["Swamp", "Swamp"], "BB")


def test_a_cancelled_cast_spends_and_shows_nothing():
    game = board("battlefield: [2 Mountain, Gray Ogre, Hill Giant], hand: [Fling]")
    before = game.view(1), game.log(2)
    game.answer(Cast(*ids(game, "Fling")))
    game.answer(Chosen((2,)))
    assert game.log(2) == before[1]
    game.undo()
    assert (game.view(1), game.log(2)) == before


def test_the_player_may_name_the_sources():
    game = board("battlefield: [2 Forest, City of Brass, Llanowar Elves], hand: [Grizzly Bears]")
    bears, *sources = ids(game, "Grizzly Bears", "City of Brass", "Llanowar Elves")
    game.answer(Cast(bears, payment=Payment(sources=tuple(sources))))
    assert tapped(game) == ["City of Brass", "Llanowar Elves"]


@pytest.mark.parametrize(
    ("sources", "reason"),
    [(["Forest"], "needs 2 mana"), (["Island", "Swamp"], "no {G}"), (["Forest", "Gray Ogre"], "can't be tapped")],
)
def test_sources_that_cannot_pay_are_refused_and_nothing_changes(sources, reason):
    game = board("battlefield: [Forest, Island, Swamp, Gray Ogre], hand: [Grizzly Bears]")
    before = game.view(1)
    with pytest.raises(Refused, match=reason):
        game.answer(Cast(*ids(game, "Grizzly Bears"), payment=Payment(sources=ids(game, *sources))))
    assert game.view(1) == before


def tapped_for_bears(other_card, payment):
    game = board(f"battlefield: [Forest, Island, Mountain], hand: [Grizzly Bears, {other_card}]")
    game.answer(Cast(*ids(game, "Grizzly Bears"), payment=payment))
    return tapped(game)


def test_the_hand_is_spared_only_on_request():
    assert tapped_for_bears("Unsummon", Payment()) == tapped_for_bears("Lightning Bolt", Payment())
    assert tapped_for_bears("Unsummon", Payment(spare_hand=True)) == ["Forest", "Mountain"]
    assert tapped_for_bears("Lightning Bolt", Payment(spare_hand=True)) == ["Forest", "Island"]


def test_mana_made_by_hand_triggers_the_city_before_anyone_passes():
    game = board("battlefield: [City of Brass]")
    for answer in (Activate(*ids(game, "City of Brass")), Chosen(("U",)), Pass(), Pass()):
        game.answer(answer)
    assert (game.view().player(1).life, game.view().player(1).mana_pool) == (19, "U")


def pays(mana, cost):
    return len(mana) >= cost.value and any(
        all(kind in pip for kind, pip in zip(kinds, cost.pips, strict=True))
        for kinds in itertools.permutations(mana, len(cost.pips))
    )


def test_a_plan_is_found_exactly_when_trying_everything_finds_one():
    rng, kinds_of_source = (random.Random(7), (["W"], ["U"], ["B"], ["C"], ["BR"], ["W", "U"], ["W", "U", "B", "R"]))
    for _ in range(300):
        offers = rng.choices(kinds_of_source, k=rng.randint(0, 4))
        sources = [
            ManaSource(n, tuple(Yield(1, kinds, rng.choice((0, 0, 10)), True, False) for kinds in offer))
            for n, offer in enumerate(offers)
        ]
        cost = ManaCost(rng.randint(0, 2), tuple(rng.choices(["W", "U", "B", "R", "WB"], k=rng.randint(0, 3))))
        pool = rng.choice(("", "", "U", "RW"))
        plan = best_plan(cost, pool, sources, {})
        assert (plan is not None) == any(pays(pool + "".join(made), cost) for made in itertools.product(*offers))
        assert plan is None or (pays(plan.spent, cost) and len(plan.spent) == cost.value)


def can_be_made(cost, pool, unused):
    """By using the sources in every order and way."""
    return pays(pool, cost) or any(
        can_be_made(cost, "".join(kinds[toll.value :]) + way.kinds, [each for each in unused if each is not source])
        for source in unused
        for way in source.yields
        for toll in [way.toll or ManaCost()]
        for kinds in set(itertools.permutations(pool))
        if pays(kinds[: toll.value], toll)
    )


def test_and_so_it_is_with_sources_that_cost_mana():
    rng, one, either = random.Random(7), ManaCost(1), ManaCost(0, ("WU",))
    lands = [("W", None)], [("R", None)], [("U", None), ("B", None)]
    filters = [("WU", one)], [("BR", one)], [("C", None), ("WW", either), ("UU", either)], [("B", one), ("U", one)]
    for _ in range(300):
        offers = rng.choices(lands, k=rng.randint(0, 2)) + rng.choices(filters, k=rng.randint(1, 2))
        sources = [
            ManaSource(n, tuple(Yield(1, kinds, 0, True, False, toll=toll) for kinds, toll in offer))
            for n, offer in enumerate(offers)
        ]
        cost = ManaCost(rng.randint(0, 1), tuple(rng.choices("WUBR", k=rng.randint(1, 3))))
        assert (best_plan_with_tolls(cost, "", sources, {}) is not None) == can_be_made(cost, "", sources)
