"""Games played in this process, into real folders."""

from contextlib import ExitStack

from simulator.inputs.strict_yaml import parse_documents
from simulator.scenario.reader import read_scenario
from simulator.table.journal.file import read_journal
from simulator.table.opening import opening_at
from simulator.table.seating import Seating, new_table
from simulator.table.table import Table
from simulator.terminal.feed import FeedReader
from simulator.terminal.game_dir import create_game_dir
from simulator.terminal.host.screens import FolderScreens
from simulator.terminal.private.page import PAGE_START, Heading, parse_page
from tests.table.typist import Recorder, play

STARTERS = ("crypt", "tempest", "vanguard", "warren", "wildwood")
GOES_ON = "The game goes on from where it was left"


class Hosted(ExitStack):
    """An open table, as the game process would have it."""

    def __init__(self, table, folder):
        super().__init__()
        self.table, self.folder = table, folder
        self.screens = Recorder(self.enter_context(FolderScreens(folder, lambda _: None)))
        table.open(self.screens, folder.journal)
        self.callback(table.close)

    def type(self, *lines):
        for line in lines:
            reply = self.table.submit(line).text
            assert not reply.startswith(("Refused", "Not understood", "Internal")), f"{line}: {reply}"


def seating(seed, bots=None, seats=2):
    decks = (STARTERS[seed % 5], STARTERS[seed // 5 % 5 - 2], *STARTERS[3:])
    return Seating(decks[:seats], ("Ann", "Bob", "Cy", "Dee")[:seats], seed, bots=bots or {})


def dealt(path, seed, bots=None, seats=2):
    return Hosted(new_table(seating(seed, bots, seats)), create_game_dir(path))


def set_up(path, players, start="{}"):
    """From the YAML of a scenario's `players`."""
    document = parse_documents(f"name: x\nstart: {start}\nplayers: {players}", "test")[0]
    return Hosted(Table(opening_at(read_scenario(document).position, 1, {})), create_game_dir(path))


def played(path, seed, lines, bots=None):
    """The folder of a random game, left after so many lines."""
    with dealt(path, seed, bots) as game:
        play(game.table, game.screens, seed, most_lines=lines, undo=0.04)
    return game.folder


def shown_frames(folder):
    return [shown.table for _, shown in read_journal(folder.journal).shown()]


def fed_frames(folder):
    return [frame for frame in FeedReader(folder.feed).read() if not frame.closed]


def public_log(folder):
    return [line.text for frame in fed_frames(folder) for line in frame.log if line.text != GOES_ON]


def private_log(folder, seat):
    path = folder.player_log(seat)
    pages = filter(None, map(parse_page, path.read_text().split(PAGE_START)[1:])) if path.exists() else ()
    return [each.text for page, _ in pages for each in page.entries(Heading.EVENTS) if each.text != GOES_ON]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.path.iterdir() if path.name != "game.lock"}
