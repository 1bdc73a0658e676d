"""Each target makes one bad input from a seeded generator, leaves it in a folder, and gives it to a reader.

It returns whether the input was accepted. A refusal must be a clear error, and anything else that is raised is a fault.
"""

import json
import os
from contextlib import suppress
from unittest import mock

import msgspec
from click.testing import CliRunner
from msgspec.structs import replace

from benchmarks.smoke import Trial
from simulator.catalog.handwritten import record_of
from simulator.catalog.library import read_written
from simulator.catalog.pool import card_pool
from simulator.cli import main
from simulator.decks.deck import load_deck
from simulator.decks.writing import WRITERS
from simulator.inputs.errors import InputError, Place
from simulator.inputs.strict_yaml import Yaml, read_documents
from simulator.lab.roles.from_text import roles_in_text
from simulator.lab.sources import read_source
from simulator.language.card_yaml import read_card
from simulator.oracle.compiler import compile_card
from simulator.oracle.declined import Declined
from simulator.oracle.manual import manual_card
from simulator.table.journal.lines import encode_line
from simulator.table.seating import new_table
from simulator.terminal.game_dir import GameDir
from simulator.terminal.saved.resuming import resumed
from tests.fuzz import samples
from tests.fuzz.mutations import ODD_WORDS, mutated_bytes, mutated_text
from tests.journal.games import Hosted, seating
from tests.table.typist import Recorder, Typist


def rules_text(rng, folder):
    records = samples.records(card_pool())
    record, others = rng.choice(records), [each.faces[0] for each in rng.sample(records, 5)]
    face = record.faces[0]
    field = rng.choice(["text"] * 12 + ["name", "type_line", "cost", "power", "loyalty"])
    changed = mutated_text(rng, getattr(face, field) or "", [getattr(other, field) or "" for other in others])
    record = replace(record, faces=(replace(face, **{field: changed[:10_000]}), *record.faces[1:]))
    (folder / "card.json").write_bytes(msgspec.json.encode(record.printed))
    read_source(record)
    roles_in_text(record.faces[0])
    try:
        _use(compile_card(record.printed), rng)
    except Declined:
        with suppress(Declined):
            _read_again(manual_card(record.printed))
        return False
    return True


def card_yaml(rng, folder):
    cards = samples.cards(card_pool())
    if rng.random() < 0.1:
        face = rng.choice(samples.records(card_pool())).faces[0]
        start = {"name": face.name, "type": face.type_line, "cost": face.cost, "text": face.text}
        document = cards.mutated(rng, start | ({"stats": f"{face.power}/{face.toughness}"} if face.power else {}))
    else:
        document = cards.mutated(rng)
    try:
        read = list(map(read_written, read_documents(_yaml_file(rng, folder, document))))
    except InputError as error:
        assert error.place, error
        return False
    for card in read:
        _use(card, rng)
    return True


def decklist(rng, folder):
    texts = samples.decklists()
    text = rng.choice(texts)
    if text.startswith("{") and rng.random() < 0.7:
        data = json.dumps(samples.Trees([json.loads(text)]).mutated(rng)).encode()
    else:
        data = mutated_text(rng, text, texts).encode()
    (file := folder / "deck.txt").write_bytes(mutated_bytes(rng, data) if data and rng.random() < 0.1 else data)
    with suppress(InputError):
        load_deck(file)
    options = rng.choice((["show"], ["show", "--json"], ["check"], ["convert", "--to", rng.choice(list(WRITERS))]))
    return _run("deck", *options, file)


def scenario(rng, folder):
    return _run("scenario", _yaml_file(rng, folder, samples.scenarios(card_pool()).mutated(rng)))


def prompt(rng, folder):
    """A random game in which most lines are wrong."""
    table, screens = new_table(replace(seating(seed := rng.randrange(1000)), manual=rng.random() < 0.5)), Recorder()
    table.open(screens, None)
    typist = Typist(seed)
    with (folder / "lines.txt").open("w", buffering=1) as typed:
        for _ in range(200):
            line, seat = typist.line(screens.asked) if screens.asked else ("undo", None)
            if rng.random() < 0.7:
                line, seat = rng.choice((line, *rng.sample(samples.LINES, 4))), rng.choice((seat, seat, None, 1, 2))
                line = mutated_text(rng, line, samples.LINES) if rng.random() < 0.75 else line
            print(seat, ascii(line), file=typed)
            if not line.strip().lower().startswith(("concede", "hint")):
                table.submit(line, seat)
    return True


def journal(rng, folder):
    """Most changes come with a right checksum, as from a faulty release, so that they reach what lies behind it."""
    games, trees = samples.journals()
    lines = list(rng.choice(games))
    index = rng.choice((0, -1, rng.randrange(len(lines))))
    part = rng.choice(list(lines[index]))
    lines[index] = {key: value for key, value in lines[index].items() if key != part} | trees.mutated(
        rng, {part: lines[index][part]}
    )
    lines = json.loads(json.dumps(lines).replace("\\ud800", ""))
    data = b"".join(encode_line(line, number) for number, line in enumerate(lines, start=1))
    (game := GameDir(folder / "game")).path.mkdir()
    for file in (game.journal, folder / "journal.jsonl"):
        file.write_bytes(data := mutated_bytes(rng, data) if file == game.journal and rng.random() < 0.1 else data)
    _run("replay", game.path, *rng.choice(([], ["--open"], ["--seat", 2], ["--export", folder / "out.yaml"])))
    try:
        with resumed(game, str) as (table, place), Hosted(table, place) as hosted:
            for line in ("show", "pass", "stops", "Ann: undo", "redo"):
                assert "Internal error" not in hosted.table.submit(line).text, _report(place)
    except InputError:
        assert game.journal.read_bytes() == data
        return False
    return True


def card_file(rng, folder):
    trees, xml = samples.card_files()
    text = mutated_text(rng, xml, [xml]) if rng.random() < 0.25 else json.dumps(trees.mutated(rng))
    (file := folder / "cards").write_bytes(
        mutated_bytes(rng, text.encode() or b" ") if rng.random() < 0.1 else text.encode()
    )
    with mock.patch.dict(os.environ, MTGSIM_HOME=str(folder)):
        if imported := _run("cards", "import", file):
            _run("cards", "show", *rng.choice((["Moss Troll"], ["Moss"], ["Up", "--json"])))
    return imported


def search(rng, folder):
    query = mutated_text(rng, rng.choice(samples.QUERIES), samples.QUERIES).replace("\0", "")
    (folder / "query.txt").write_text(query)
    with mock.patch.dict(os.environ, MTGSIM_HOME=str(folder.parent)):
        return _run("cards", "search", "--", query)


TARGETS = {
    each.__name__: each for each in (rules_text, card_yaml, decklist, scenario, prompt, journal, card_file, search)
}


def _run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), input="yes\nyes\n", catch_exceptions=False)
    assert "internal error" not in result.output, result.output[result.output.find("internal error") :]
    assert result.exit_code != 2 or result.stderr.strip(), "it was refused with no reason"
    assert "\x1b" not in result.output, "an escape sequence was printed"
    return result.exit_code != 2


def _yaml_file(rng, folder, document):
    """JSON is YAML."""
    text = json.dumps(document, indent=1, ensure_ascii=False).replace("\ud800", "\\ud800")
    (file := folder / "input.yaml").write_text(mutated_text(rng, text, ODD_WORDS) if rng.random() < 0.1 else text)
    return file


def _read_again(card):
    """As a journal does."""
    read_card(Yaml.of(json.loads(card.source), Place("journal")))


def _use(card, rng):
    """A card that is accepted must be one that can be shown, saved and, given the cards for a board, played."""
    record_of(card)
    _read_again(card)
    if card_pool().has_catalog:
        Trial(card, set(), rng, quick=True).run()


def _report(game):
    return "".join(file.read_text() for file in game.path.glob("error-*/report.txt"))
