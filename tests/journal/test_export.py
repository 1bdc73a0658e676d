"""An exported moment loads as the same board, or says what it lacks."""

import pytest

from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.export import export_scenario
from simulator.scenario.reader import read_scenario
from simulator.scenario.run import Run
from simulator.table.seating import Seating, new_table
from tests.journal.games import dealt, set_up
from tests.table.typist import Recorder, play


def exported(table):
    """The export, and the board that its file gives."""
    export = export_scenario(table.session, "moment")
    run = Run(read_scenario(parse_documents(export.text, "moment.yaml")[0]))
    run.finish()
    return export, run.all_seeing_view()


def board(view):
    def permanent(card):
        host = view.card(card.attached_to).name if card.attached_to else ""
        return (card.name, card.owner, card.power or 0, card.tapped, card.damage, card.counters, host, card.text)

    return [
        (
            player.life,
            sorted(map(permanent, player.battlefield)),
            [[card.name for card in zone] for zone in (player.hand, player.graveyard, player.exile)],
            [card.name for _, card in player.library],
        )
        for player in view.players
    ]


@pytest.mark.parametrize("seed", range(5))
def test_moments_of_random_games(tmp_path, seed):
    compared = 0
    with dealt(tmp_path, seed) as game:
        for _ in range(14):
            play(game.table, game.screens, seed, most_lines=9)
            export, loaded = exported(game.table)
            with game.table.session.inspector.as_seen_by(None):
                view = game.table.session.inspector.all_seeing_view()
            assert all(effect in " ".join(export.lacks) for effect in view.effects)
            if not (view.stack or view.effects or "the question" in export.text):
                assert board(loaded) == board(view)
                compared += 1
    assert compared > 3


def test_tokens_counters_attachments_and_control(tmp_path):
    players = """{
        Ann: {battlefield: [4 Island], hand: [Control Magic]},
        Bob: {battlefield: [Gray Ogre, {card: Gray Ogre, as: big, damage: 2, counters: {+1/+1: 2}},
                            {card: Bonesplitter, attached: big}, {token: {type: Creature - Bird, stats: 1/1,
                            abilities: flying}}]}}"""
    with set_up(tmp_path, players) as game:
        game.type("cast Control Magic -> b2")
        export, loaded = exported(game.table)
        assert board(loaded) == board(game.table.session.inspector.all_seeing_view())
    assert [card.power for card in loaded.player(1).battlefield if card.owner == 2] == [6]
    assert "owner" not in export.text, "Bob must get it back if the Aura leaves"


def test_a_copy_is_written_as_what_it_copies(tmp_path):
    players = "{Ann: {battlefield: [4 Island], hand: [Clone]}, Bob: {battlefield: [Hill Giant]}}"
    with set_up(tmp_path, players) as game:
        game.type("cast Clone")
        while not game.screens.table[-1].view.player(1).battlefield[4:]:
            game.type("yes" if game.screens.asked.question.hint.startswith("yes") else "Hill Giant")
        export, loaded = exported(game.table)
    assert loaded.player(1).battlefield[-1].name == "Hill Giant"
    assert "in place of Clone" in export.text


def test_an_attack_is_declared_again_by_the_script(tmp_path):
    players = "{Ann: {battlefield: [Forest, 2 Gray Ogre], hand: [Fog]}, Bob: {battlefield: [Hill Giant]}}"
    with set_up(tmp_path, players) as game:
        game.type("attack all", "pass", "block Hill Giant -> a3")
        export, loaded = exported(game.table)
    [giant], (_, _, second) = loaded.player(2).battlefield, loaded.player(1).battlefield
    assert (loaded.step, giant.blocking, second.tapped) == ("blockers", (second.id,), True)
    assert len(export.lacks) == 1


def test_what_cannot_be_carried_is_said_and_kills_nothing(tmp_path):
    players = """{Ann: {battlefield: [2 Forest, Mountain, Gray Ogre], hand: [Lightning Bolt, 2 Giant Growth]},
                  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}}"""
    with set_up(tmp_path, players) as game:
        game.type("cast Giant Growth -> Gray Ogre", "pass", "cast Lightning Bolt -> Gray Ogre", "pass")
        game.type("cast Giant Growth -> Gray Ogre")
        export, loaded = exported(game.table)
    assert loaded.player(1).battlefield[-1].name == "Gray Ogre"
    assert [card.name for card in loaded.player(1).hand] == ["Giant Growth"]
    for words in ("the stack: Giant Growth", "+3/+3", "damage", "Gray Ogre can't be set up exactly"):
        assert words in " ".join(export.lacks) and words in export.text


@pytest.mark.parametrize("names", [("none", "A: b"), ("yes", "1"), ("Zoë #1", "\x1b[2J")])
def test_awkward_names(names):
    table = new_table(Seating(("crypt", "warren"), names, seed=1))
    table.open(Recorder(), None)
    export, loaded = exported(table)
    assert [player.hand_size for player in loaded.players] == [7, 7]
    assert "\x1b" not in export.text


def test_commanders_doors_and_the_sideboard(with_catalog, tmp_path):
    players = """{
        Ann: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, Swamp, Mountain, Mountain,
                            {card: Roaring Furnace // Steaming Sauna, unlocked: []},
                            {card: Unholy Annex, unlocked: [Unholy Annex, Ritual Chamber]}, Steaming Sauna],
              hand: [{card: Gray Ogre, commander: true}], sideboard: [2 Shock]},
        Bob: {command: [Hill Giant]}}"""
    with set_up(tmp_path, players) as game:
        export, loaded = exported(game.table)
        assert board(loaded) == board(game.table.session.inspector.all_seeing_view())
    rooms = [card.name for card in loaded.player(1).battlefield if "Room" in card.subtypes]
    assert rooms == ["Locked Room", "Unholy Annex // Ritual Chamber", "Steaming Sauna"]
    placed = read_scenario(parse_documents(export.text, "moment.yaml")[0]).position.cards
    assert [each.card.name for each in placed if each.commander] == ["Isamaru, Hound of Konda", "Gray Ogre"]
    assert "sideboard: [2 Shock]" in export.text
    assert len(export.lacks) == 1
