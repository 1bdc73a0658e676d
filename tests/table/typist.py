"""A seeded random player who knows only what the hand terminal shows, and screens that record.

table, screens = new_table(Seating(("crypt", "warren"), seed=1)), Recorder()
table.open(screens, None)
lines = play(table, screens, seed=1)
"""

import random
import re
from collections import defaultdict
from typing import NamedTuple


class Recorder:
    """The `Screens` of a test. With `forward`, it passes everything on to other screens too."""

    def __init__(self, forward=None):
        self.table = []
        self.seats = defaultdict(list)
        self.told = defaultdict(list)
        self._forward = forward

    def show_table(self, frame):
        self.table.append(frame)
        if self._forward:
            self._forward.show_table(frame)

    def show_seat(self, frame):
        self.seats[frame.seat].append(frame)
        if self._forward:
            self._forward.show_seat(frame)

    def tell(self, seat, text):
        self.told[seat].append(text)
        if self._forward:
            self._forward.tell(seat, text)

    @property
    def asked(self):
        """The latest frame of the seat that must act, or None when nobody must."""
        seat = self.table[-1].waiting_for
        return self.seats[seat][-1] if seat else None


class Line(NamedTuple):
    """The arguments of `Table.submit`."""

    text: str
    seat: int | None
    """None at the shared prompt."""


class Typist:
    """Types for whichever seat is asked. `undo` is how often it takes something back."""

    def __init__(self, seed, *, undo=0.0, mulligan=0.25):
        self._rng, self._undo, self._mulligan = random.Random(seed), undo, mulligan

    def line(self, frame):
        return Line(self._text(frame), self._rng.choice((None, frame.seat)))

    def _text(self, frame):
        rng, (hint, menu) = self._rng, (frame.question.hint, frame.question.menu)
        if hint.startswith("keep"):
            return "mulligan" if "mulligan" in hint and rng.random() < self._mulligan else "keep"
        if hint.startswith("no ("):
            return "no"
        if hint.startswith("yes"):
            return rng.choice(("yes", "y", "no"))
        if frame.view.turn and rng.random() < self._undo:
            return f"{frame.view.player(frame.seat).name}: undo"
        if has_priority(frame):
            return self._act(frame)
        if hint.startswith("attack"):
            return self._attack(menu, hint) if "; CARD ->" not in hint else self._attack_several(frame)
        if hint.startswith("block"):
            return self._block(frame)
        if found := re.match(r"a number from (\d+) to (\d+)", hint):
            return str(rng.randint(int(found[1]), int(found[2])))
        if hint.startswith("an amount"):
            return rng.choice(("", hint.rpartition("Enter for ")[2]))
        return self._choose(hint, menu)

    def _act(self, frame):
        rng, view = self._rng, frame.view
        cards = [each for each in frame.hand if not each.obstacle]
        abilities = [each for each in frame.abilities if not each.obstacle]
        in_main = frame.question.hint.startswith("play")
        ways = [each for each in frame.ways if not each.obstacle]
        if ways and rng.random() < 0.5:
            return rng.choice(ways).label
        if cards and rng.random() < (0.9 if in_main else 0.4):
            playable = rng.choice(cards)
            verb = "play" if "Land" in playable.card.types else "cast"
            number = playable.label
            return rng.choice((number, f"{verb} {number}", f"{verb} {playable.card.name}"))
        if abilities and rng.random() < 0.25:
            return rng.choice(("activate ", "")) + rng.choice(abilities).label
        if in_main and view.step == "main2":
            return rng.choice(("end", "end", "pass"))
        return rng.choice(("", "pass", "until main2" if in_main and rng.random() < 0.2 else ""))

    def _attack(self, menu, hint):
        chosen = [item.label for item in menu if item.detail or self._rng.random() < 0.7]
        if chosen and (planeswalker := re.search(r"-> (\w+)", hint)) and self._rng.random() < 0.5:
            return f"attack {chosen[0]} -> {planeswalker[1]}; {'; '.join(chosen[1:])}"
        if len(chosen) == len(menu):
            return "attack all"
        return f"attack {self._rng.choice((' ', '; ')).join(chosen) or 'none'}"

    def _attack_several(self, frame):
        names = [player.name for player in frame.view.players if player.seat != frame.seat and not player.has_left]
        chosen = [item for item in frame.question.menu if item.detail or self._rng.random() < 0.7]
        attacks = (f"{item.label} -> {self._rng.choice([n for n in names if n not in item.detail])}" for item in chosen)
        return f"attack {'; '.join(attacks) or 'none'}"

    def _block(self, frame):
        blockers = defaultdict(list)
        for item in frame.question.menu:
            if self._rng.random() < 0.4:
                blockers[self._rng.choice(re.findall(r"[a-z]\d+", item.detail))].append(item.label)
        menacing = {card.handle for card in frame.view.cards() if "menace" in card.keywords}
        blocks = (
            f"{' '.join(handles)} -> {attacker}"
            for attacker, handles in blockers.items()
            if len(handles) > 1 or attacker not in menacing
        )
        return f"block {'; '.join(blocks) or 'none'}"

    def _choose(self, hint, menu):
        rng = self._rng
        if hint.startswith("none") or ("| none" in hint and rng.random() < 0.3):
            return "none"
        if hint.startswith("all the numbers"):
            count = len(menu)
        elif found := re.match(r"(\d+)(?: to (\d+))? numbers", hint):
            count = rng.randint(int(found[1]), int(found[2] or found[1]))
        else:
            count = 1
        return rng.choice(("", "choose ")) + " ".join(item.label for item in rng.sample(menu, count))


def has_priority(frame):
    return frame.question.hint.startswith(("Enter passes", "play LAND"))


def play(table, screens, seed, *, most_lines=5000, **habits):
    """Type into an open table until the game is over or the lines run out. Only an undo may be refused."""
    typist, lines = Typist(seed, **habits), []
    while (frame := screens.asked) and len(lines) < most_lines:
        lines.append(typist.line(frame))
        reply = table.submit(*lines[-1])
        said = [reply.text, *screens.told[frame.seat][-1:]]
        taken = screens.asked is not frame or lines[-1].text.endswith("undo")
        assert taken, f"{lines[-1]} was not taken at {frame.question}: {said}"
    return lines
