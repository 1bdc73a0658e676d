"""One journal of each version of the format, as that release wrote it. Never write one again."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from simulator import Game
from simulator.inputs.strict_yaml import parse_documents
from simulator.protocol.answers import Activate, Cast, Chosen, Pass
from simulator.protocol.decisions import Choose
from simulator.queries.announcements import LARGEST_X
from simulator.scenario.reader import read_scenario
from simulator.table.journal.entries import VERSION
from simulator.table.journal.file import read_journal
from simulator.table.opening import opening_at
from simulator.table.table import Table
from simulator.terminal.game_dir import GameDir, create_game_dir
from simulator.terminal.replay.recording import Recording
from simulator.terminal.saved.resuming import resumed
from tests.bots.playing import card, pass_until
from tests.journal.games import Hosted, public_log
from tests.table.sitting import ANN, position, side
from tests.table.typist import play

FIXTURES = Path(__file__).parent / "fixtures"
VERSIONS = range(1, VERSION + 1)


@pytest.mark.parametrize("version", VERSIONS)
def test_it_resumes_whole_with_no_card_installed_and_plays_on(tmp_path, monkeypatch, version):
    monkeypatch.setattr("simulator.catalog.library._library_with", pytest.fail)
    folder = GameDir(tmp_path)
    shutil.copyfile(FIXTURES / f"version-{version}.jsonl", folder.journal)
    *_, (_, last) = read_journal(folder.journal).shown()
    with resumed(folder, pytest.fail) as (table, place), Hosted(table, place) as game:
        before = public_log(folder)
        assert [card.name for card in game.screens.seats[1][0].view.cards()] == [
            card.name for card in last.view(1).cards()
        ]
        play(table, game.screens, seed=1, most_lines=20)
    assert len(public_log(folder)) > len(before) > 0


def test_version_1_replays_with_no_rules(monkeypatch):
    monkeypatch.setattr("simulator.game.game.Game._begin", pytest.fail)
    frames = Recording(read_journal(FIXTURES / "version-1.jsonl")).frames("open")
    log = [line.text for frame in frames for line in frame.log]
    assert {
        "Ann takes a mulligan",
        "Jeskai Windscout triggers",
        "Bob agrees to the undo",
        "Ann scries: 1 on top, 1 to the bottom",
        "Bob creates 2 Goblin Tokens",
    } <= set(log)
    assert (frames[-1].view.turn, log[-1]) == (8, "Ann's Jeskai Windscout dies")
    assert [(each.life, len(each.hand) == each.hand_size) for each in frames[-1].view.players] == [
        (20, True),
        (16, True),
    ]


@pytest.mark.parametrize(("payer", "untapped"), [(1, "Urza's Mine"), (2, "Forest")])
def test_a_game_keeps_its_edition_of_automatic_payment(with_catalog, tmp_path, payer, untapped):
    ann = '{battlefield: ["Urza\'s Mine", 2 Forest], hand: [Grizzly Bears]}'
    position = read_scenario(parse_documents(f"name: x\nplayers: {{Ann: {ann}, Bob: {{}}}}", "test")[0]).position
    with Hosted(Table(replace(opening_at(position, 1, {}), payer=payer)), create_game_dir(tmp_path)) as game:
        game.type("cast Bears")
    assert ('"payer"' in game.folder.journal.read_text()) == (payer > 1)
    with resumed(game.folder, pytest.fail) as (table, _):
        lands = [card for card in table.session.game.view(1).player(1).battlefield if card.name != "Grizzly Bears"]
        assert [card.name for card in lands if not card.tapped] == [untapped]


@pytest.mark.parametrize(("payer", "is_asked"), [(1, False), (2, True)])
def test_the_first_edition_offers_no_mana_ability_during_a_resolution(with_catalog, payer, is_asked):
    ann = "{battlefield: [Mountain, Springleaf Drum, Ornithopter], hand: [Shock]}"
    text = f"name: x\nplayers: {{Ann: {ann}, Bob: {{battlefield: [Island], hand: [Force Spike]}}}}"
    game = Game._from_position(read_scenario(parse_documents(text, "test")[0]).position, 1, payer=payer)
    for passes in (1, 2):
        game.answer(next(action for action in game.decision.actions if isinstance(action, Cast)))
        game.answer(game.decision.first_answer())
        for _ in range(passes):
            game.answer(Pass())
    assert isinstance(game.decision, Choose) == is_asked


@pytest.mark.parametrize(("payer", "most"), [(1, 1), (2, LARGEST_X)])
def test_the_first_edition_offers_only_an_x_that_automatic_payment_covers(with_catalog, payer, most):
    ann = side("Chandra, Flame's Catalyst; 2 Mountain; Springleaf Drum; Ornithopter", graveyard="Blaze")
    game = Game._from_position(position(ann), 1, payer=payer)
    game.answer(Activate(card(game, ANN, "Chandra, Flame's Catalyst").id, 2))
    game.answer(game.decision.first_answer())
    pass_until(game, Choose).answer(Chosen(("yes",)))
    game.answer(game.decision.first_answer())
    assert game.decision.maximum == most
