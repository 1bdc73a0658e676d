"""Pairs of games that differ only in what one seat, the observer, can't know.

The first is played at random. Its twin is then dealt so that all that the observer saw can happen again,
with everything else changed. The other seat, the holder, makes the same public moves in both, but tries
other cards in private. Whatever the observer can read must come out the same, byte for byte.
With more than two seats, all but the holder are observers.
"""

import random
import re
from collections import Counter
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from simulator.decks.builtin import builtin_decks
from simulator.decks.deck import load_deck, parse_deck
from simulator.inputs.errors import Place
from simulator.protocol.answers import Cast
from simulator.protocol.decisions import Choose, Priority
from simulator.table.asking import numbered
from simulator.table.journal.restoring import Restored
from simulator.table.opening import opening_with_decks
from simulator.table.session import Session
from simulator.table.table import Table
from simulator.terminal.game_dir import GameDir
from simulator.terminal.host.screens import FolderScreens
from tests.table import mechanics
from tests.table.twins import Knowledge
from tests.table.typist import Recorder, Typist

NAMES = ("Ann", "Bob", "Cy", "Dee")
SECRETIVE_DECKS = (
    "6 Island\n5 Swamp\n1 Terramorphic Expanse\n4 Preordain\n2 Duress\n2 Demonic Tutor\n2 Unsummon\n"
    "3 Typhoid Rats\n1 Mind Rot\n1 Time Ebb\n1 Thought Scour\n1 Recoil\n1 Mana Leak\n1 Slaughter Pact",
    "4 Forest\n3 Mountain\n2 Plains\n3 Terramorphic Expanse\n3 Birds of Paradise\n3 Rampant Growth\n"
    "2 Borderland Ranger\n2 Patrol Hound\n2 Mogg Fanatic\n3 Lightning Bolt\n1 Abrade\n1 Fireball\n"
    "1 Giant Growth",
    "8 City of Brass\n6 Terramorphic Expanse\n1 Swamp\n5 Duress\n3 Preordain\n3 Lightning Bolt\n2 Mind Rot",
)
_INQUIRIES = (
    *("show", "show stack", "show effects", "show log", "show hand", "show library", "show hand at turn 2"),
    *("why CARD", "why CARD", "history CARD", "history CARD", "show CARD", "show CARD at turn 1"),
)


class Say(NamedTuple):
    """A line. Each `{}` stands for the private number of one of the holder's cards."""

    text: str
    seat: int | None
    cards: tuple[int, ...] = ()


class Feint(NamedTuple):
    """The holder tries a card that is refused, or that stops at a question. Each game picks its own."""

    seat: int | None


class _Screens(FolderScreens):
    """The real files. The holder's own log is not compared, so it is not written."""

    def __init__(self, game_dir, holder):
        super().__init__(game_dir, lambda _: None)
        self._holder = holder

    def show_seat(self, frame):
        if frame.seat != self._holder:
            super().show_seat(frame)

    def tell(self, seat, text):
        if seat != self._holder:
            super().tell(seat, text)


class _Game:
    def __init__(self, opening, chance, observer, folder, rng):
        folder.mkdir()
        self.session = Session(opening, opening.game(chance, Place("a pair")))
        self.table, self.folder = Table(Restored(self.session, None)), GameDir(folder)
        self.observer, self.holder, self._rng = observer, observer % len(opening.names) + 1, rng
        self.files = _Screens(self.folder, self.holder)
        self.screens, self.printed, self.feints = Recorder(self.files), [], []

    def take(self, step):
        text = self._feint(step.seat) if isinstance(step, Feint) else self._spelled(step)
        reply = self.table.submit(text, step.seat).text
        words = self.table.completions(None), self.table.completions(self.observer)
        self.printed.append(f"{reply!r} {self.table.prompt} {words}\n")

    def private_numbers(self):
        """The holder's, each with the card that it stands for."""
        decision, physical = self.session.game.decision, self.session.inspector.card_number
        if isinstance(decision, Choose) and decision.private:
            return {n: physical(option.value) for n, option in numbered(self.session, decision).items()}
        return {n: physical(card.id) for n, card in self.session.numbered_hand(self.holder).items()}

    def would_ask(self):
        """The numbers of the holder's cards that can be cast, and would first raise a question."""
        hand = self.screens.seats[self.holder][-1].hand
        return [each.label for each in hand if not each.obstacle and self._asks(each.card)]

    def readable(self):
        return {
            **{
                f"seat {seat}'s log": self.folder.player_log(seat).read_bytes()
                for seat in self.session.others(self.holder)
            },
            "the public feed": self.folder.feed.read_bytes(),
            "the shared prompt": "".join(self.printed).encode(),
        }

    def _spelled(self, step):
        if not step.cards:
            return step.text
        numbers = {card: number for number, card in self.private_numbers().items()}
        return step.text.format(*(numbers.get(card, "missing") for card in step.cards))

    def _feint(self, seat):
        hand = self.screens.seats[self.holder][-1].hand
        tries = {
            "refused cast": [each.label for each in hand if each.obstacle] or ["99"],
            "cancelled cast": self.would_ask(),
        }
        kind = "cancelled cast" if tries["cancelled cast"] and self._rng.random() < 0.7 else "refused cast"
        if seat and self._rng.random() < 0.3:
            self.feints.append("no cast")
            return "help"
        self.feints.append(kind)
        return self._rng.choice(tries[kind])

    def _asks(self, card):
        if "Land" in card.types:
            return False
        game, position = self.session.game, self.session.game.position
        game.answer(Cast(card.id))
        asks = self.session.inspector.action_in_progress is not None
        game.rewind(position)
        return asks


class _Director:
    """Makes up the script as the first game is played."""

    def __init__(self, game, rng):
        self._game, self._rng, self.script = game, rng, []
        self._typist = Typist(rng.random(), undo=0.03, mulligan=0.2)
        self.knowledge, self.reached = Knowledge(game.session, game.holder), Counter()
        game.table.coach = lambda _: self.knowledge.look(len(self.script))

    def play(self, moves):
        game, rng = self._game, self._rng
        for _ in range(moves):
            if not (frame := game.screens.asked):
                return
            if rng.random() < 0.15:
                self._inquire()
            may_feint = isinstance(game.session.game.decision, Priority) and not game.session.state.request
            if frame.seat == game.holder and may_feint and rng.random() < (0.4 if game.would_ask() else 0.1):
                self._feint()
            else:
                self._move(frame)

    def _take(self, step):
        self.script.append(step)
        self._game.take(step)

    def _move(self, frame):
        game, decision = self._game, self._game.session.game.decision
        if game.session.state.request:
            self.reached["undo request"] += 1
        if frame.seat != game.holder or game.session.state.request:
            return self._take(Say(*self._typist.line(frame)))
        numbers = game.private_numbers()
        self._count(decision, frame)
        # Some cards are never played, so that there is something to give away.
        kept = {n for n, card in numbers.items() if isinstance(card, int) and card % 3 == 0}
        hand = tuple(each for each in frame.hand if each.label not in kept or "Land" in each.card.types)
        text, seat = self._typist.line(replace(frame, hand=hand))
        if isinstance(decision, Priority):
            named = [each for each in frame.hand if text.endswith(f" {each.card.name}")]
            by_number = text.replace(named[0].card.name, named[0].label) if named else text
            cards = [numbers[n] for n in re.findall(r"^(?:cast |play |activate )?(\d+)(?:b|\b)", by_number)]
            self.knowledge.note_played(cards, len(self.script))
            if len(named) == 1:
                self.knowledge.note_named(cards)
            text, cards = (text, []) if len(named) == 1 else (by_number, cards)
        else:
            is_private = isinstance(decision, Choose) and decision.private and not text.endswith("undo")
            cards = [numbers[n] for n in re.findall(r"\d+", text)] if is_private else []
            if cards and decision.topic == "name":
                text, cards = f"choose {cards[0]}", []
            if cards and decision.topic == "search":
                self.knowledge.note_named(cards)
        return self._take(Say(re.sub(r"\d+", "{}", text, count=len(cards)) if cards else text, seat, tuple(cards)))

    def _count(self, decision, frame):
        if isinstance(decision, Choose) and decision.private:
            self.reached[decision.topic.value] += 1
            self.reached["question with one answer"] += decision.only_answer() is not None
        elif isinstance(decision, Priority) and frame.view.active != frame.seat:
            self.reached[f"stop with {'something' if decision.actions else 'nothing'} to cast"] += 1

    def _feint(self):
        """While it is open, the observer pries, and someone types at the shared prompt."""
        game, rng = self._game, self._rng
        holder, observer = (NAMES[seat - 1] for seat in (game.holder, game.observer))
        where = rng.choice((None, game.holder))
        self._take(Feint(where))
        self._inquire()
        line = rng.choice(("", "pass", "hlep", "undo", "undo 2", "redo", "attack zzz", "stops", "choose zzz"))
        self._take(Say(rng.choice((line, line, line, f"{observer}: undo")), None))
        if game.session.state.request:
            self.reached["undo request during a feint"] += 1
        while game.session.state.request:
            self._take(Say(rng.choice(("yes", "no")), None))
        self._take(Say(f"{holder}: cancel", rng.choice((None, where))))

    def _inquire(self):
        game, rng = self._game, self._rng
        seat = rng.choice((None, game.observer))
        visible = [card.handle or card.name for card in game.session.view(seat).cards()]
        hidden = [card.name for card in game.session.view(game.holder).player(game.holder).hand]
        card = rng.choice((visible if rng.random() < 0.8 else hidden) or ["Island"])
        self._take(Say(rng.choice(_INQUIRIES).replace("CARD", card), seat))


class Pair(NamedTuple):
    leaks: list[str]
    """For each thing that the observer can read and that differs, the first lines that do."""
    reached: Counter


def play_pair(seed, folder: Path, moves=40, *, imported=False, seats=2, lists=mechanics.DECKS):
    """With `imported`, the decks are drawn from `lists`."""
    rng = random.Random(f"pair {seed}")
    observer, names = rng.choice(range(1, seats + 1)), NAMES[:seats]
    decks = [parse_deck(rng.choice(lists)) if imported else _deck(rng) for _ in names]
    bots = {observer: "random"} if rng.random() < 0.05 else {}

    first = _Game(opening_with_decks(decks, names, seed, None, bots), {}, observer, folder / "first", rng)
    director = _Director(first, rng)
    with first.files:
        first.table.open(first.screens, None)
        director.play(moves)

    deal = director.knowledge.twin(decks, rng, mechanics.STRANGERS * imported)
    opening = opening_with_decks(deal.decks, names, seed, None, bots)
    twin = _Game(opening, deal.chance, observer, folder / "twin", rng)
    with twin.files:
        twin.table.open(twin.screens, None)
        for number, step in enumerate(director.script):
            twin.take(step._replace(cards=deal.cards(step.cards, number)) if isinstance(step, Say) else step)

    reached = director.reached + Counter(deal.changes) + _differences(first, twin)
    ours, theirs = first.readable(), twin.readable()
    return Pair([_leak(name, ours[name], theirs[name]) for name in ours if ours[name] != theirs[name]], reached)


def _deck(rng):
    if rng.random() < 0.8:
        return parse_deck(rng.choice(SECRETIVE_DECKS))
    return load_deck(rng.choice(sorted(builtin_decks())))


def _differences(first, twin):
    """What the holder could see to differ. It shows that the twin was no mere copy."""
    found = Counter(" against ".join(sorted(kinds)) for kinds in zip(first.feints, twin.feints, strict=True))
    hands = [[card.name for card in game.session.numbered_hand(game.holder).values()] for game in (first, twin)]
    found["hands that differ"] = int(hands[0] != hands[1])
    log = "\n".join(line.text for frame in first.screens.table for line in frame.log)
    found.update({what: log.count(words) for what, words in mechanics.SIGNS.items()})
    found["bot as observer"] = len(first.session.opening.bots)
    found["revealed hand"] = int(any(frame.view.player(first.holder).hand for frame in first.screens.table))
    return found


def _leak(name, ours, theirs):
    lines = zip_longest(ours.split(b"\n"), theirs.split(b"\n"), fillvalue=b"(the end)")
    one, other = next(pair for pair in lines if pair[0] != pair[1])
    start = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
    near = slice(max(start - 100, 0), start + 100)
    return f"{name}:\n  {one[near].decode(errors='replace')}\n  {other[near].decode(errors='replace')}"
