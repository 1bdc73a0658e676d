"""Private frames for the tests, built without the engine."""

from simulator.protocol.frames import MenuItem, Playable, Question, SeatFrame
from simulator.protocol.views import LogLine
from tests.terminal.tables import ANN, card, creature, skirmish

LONG_TEXT = "When this creature enters, create three 1/1 red Goblin creature tokens.\n" * 2
HAND = (
    Playable("1", card("", "Lightning Bolt", "Instant", "{R}", text="It deals 3 damage to any target.")),
    Playable("2", card("", "Negate", "Instant", "{1}{U}", text="Counter target spell."), "no blue mana"),
    Playable("3", creature("", "Shivan Dragon", "5/5", "flying", cost="{4}{R}{R}"), "needs 6 mana, you have 2"),
    *(
        Playable(str(n), creature("", f"Commander {n}", "2/2", text=f"{LONG_TEXT}Last words {n}."), "not now")
        for n in range(4, 8)
    ),
)
QUESTION = Question("Respond to Glorious Charge, or pass", "cast CARD, or Enter to pass")


def seat_frame(*log, **more):
    facts = {"seat": ANN, "view": skirmish().view, "waiting_for": ANN, "hand": HAND, "question": QUESTION}
    return SeatFrame(log=tuple(LogLine(10, text) for text in log), **facts | more)


def search(options):
    menu = tuple(MenuItem(str(n), f"Found card {n}.", "Some text.") for n in range(1, options + 1))
    return Question("Search your library", "type a number", menu)
