"""Ann and Bob at a table, from a set position."""

from simulator.inputs.errors import Place
from simulator.inputs.strict_yaml import Yaml
from simulator.scenario.board_reader import BoardReader
from simulator.table.opening import opening_at
from simulator.table.seating import Seating, new_table
from simulator.table.table import Table
from tests.table.typist import Recorder

ANN, BOB, CY, DEE = 1, 2, 3, 4
NAMES = ("Ann", "Bob", "Cy", "Dee")
_REFUSALS = ("Refused", "Not understood")
NOT_DONE = "Not done: {}'s hand terminal has the reason, or a question."


def side(battlefield="", hand="", **more):
    """A player as in a scenario, but with each zone in one string: `2 Forest; Grizzly Bears`."""
    given = {"battlefield": battlefield, "hand": hand, **more}
    return {key: each.split("; ") if isinstance(each, str) else each for key, each in given.items() if each}


def position(ann=None, bob=None, **start):
    players = Yaml.of({"Ann": ann or {}, "Bob": bob or {}}, Place("a test"))
    return BoardReader(players, Yaml.of(start, Place("a test"))).position


def sit(ann=None, bob=None, *, bots=None, **start):
    return Sitting(Table(opening_at(position(ann, bob, **start), 1, bots or {})))


def sit_around(*sides, bots=None, **start):
    """Three or four: Ann, Bob, Cy and Dee."""
    players = Yaml.of(dict(zip(NAMES, sides, strict=False)), Place("a test"))
    board = BoardReader(players, Yaml.of(start, Place("a test"))).position
    return Sitting(Table(opening_at(board, 1, bots or {})))


def deal(decks=("crypt", "warren"), seed=1, **more):
    return Sitting(new_table(Seating(decks, NAMES[: len(decks)], seed, ANN, **more)))


class Sitting:
    """`ann`, `bob` and `shared` type lines there, and return the reply to the last.

    Any line but the last must be taken, and one that is refused must change nothing.
    """

    def __init__(self, table, screens=None, journal=None):
        self.table, self.session, self.screens = table, table.session, Recorder(screens)
        table.open(self.screens, journal)

    def ann(self, *lines):
        return self._type(lines, ANN)

    def bob(self, *lines):
        return self._type(lines, BOB)

    def cy(self, *lines):
        return self._type(lines, CY)

    def dee(self, *lines):
        return self._type(lines, DEE)

    def shared(self, *lines):
        return self._type(lines, None)

    @property
    def view(self):
        return self.screens.table[-1].view

    @property
    def at(self):
        """Who is asked, and when."""
        return self.table.prompt.name, self.view.turn, self.view.step

    @property
    def task(self):
        return self.table.prompt.task

    @property
    def log(self):
        return [line.text for frame in self.screens.table for line in frame.log]

    def frame(self, seat):
        return self.screens.seats[seat][-1]

    def names(self, seat, zone):
        return [card.name for card in getattr(self.frame(seat).view.player(seat), zone)]

    def untapped(self, seat):
        return [card.name for card in self.view.player(seat).battlefield if not card.tapped]

    def number(self, seat, name):
        """The private number of a card on the seat's menu, or else in its hand."""
        frame = self.frame(seat)
        menu = [(item.text, item.label) for item in (frame.question.menu if frame.question else ())]
        hand = [(each.card.name, each.label) for each in frame.hand]
        return next(number for text, number in (*menu, *hand) if text == name)

    def memory(self):
        session = self.session
        frames = len(self.screens.table), *(len(self.screens.seats[seat]) for seat in session.seats)
        return list(session.game.answers), session.timeline.undone, session.state, frames

    def _type(self, lines, seat):
        reply, refusals = "", []
        for line in lines:
            assert not refusals
            before, counts = self.memory(), {each: len(self.screens.told[each]) for each in self.session.seats}
            public = self.table.submit(line, seat).text
            told = {each: "\n".join(self.screens.told[each][count:]) for each, count in counts.items()}
            reply = told[seat] if seat else public
            refusals = [text for text in (public, *told.values()) if text.startswith(_REFUSALS)]
            assert not refusals or self.memory() == before
        return reply
