"""Two people play from the mulligans to a win. They know only what the screens show them."""

import re

from simulator.terminal.feed import FeedReader
from simulator.terminal.hand.screen import HandScreen
from simulator.terminal.hand.seat import Seat

DECKS = {"Ann": "10 Mountain\n8 Goblin Piker\n16 Lightning Bolt\n", "Bob": "20 Forest\n12 Grizzly Bears\n"}
SPELLS = {"Ann": "Goblin Piker|Lightning Bolt", "Bob": "Grizzly Bears"}


def section(hand, heading):
    """The label and name of each entry under a heading of the hand terminal."""
    below = re.search(rf"^── {heading} .*\n((?: .*\n)*)", hand, re.MULTILINE)
    return re.findall(r"^ (\w+)  +(\w+(?: \w+)*)", below[1], re.MULTILINE) if below else []


def decide(name, hand, mulligans):
    if "or mulligan?" in hand:
        return mulligans.pop() if mulligans else "keep"
    if "Declare attackers" in hand:
        return "attack all" if name == "Ann" else "attack none"
    if "Declare blockers" in hand:
        (blocker, _), *_ = section(hand, "OPTIONS")
        return f"block {blocker} -> {re.search(r'can block ([ab][0-9]+)', hand)[1]}"
    if options := section(hand, "OPTIONS"):
        return options[0][0]
    if "main phase\n" in hand and (playable := section(hand, "CAN PLAY NOW")):
        number, card = playable[0]
        verb = "play" if card in ("Mountain", "Forest") else "cast"
        return f"{verb} {number}" + " -> Bob" * (card == "Lightning Bolt")
    return "end" if "Your second main" in hand or (name == "Bob" and "Your first main" in hand) else "pass"


def await_latest_page(window, seat):
    seat.catch_up()
    page = "\n".join(row.text.rstrip() for row in HandScreen(seat).rows(80, 23))
    window.until(lambda: window.text.startswith(page))


def test_a_whole_game_at_the_shared_prompt(desk, game, tmp_path):
    for name, cards in DECKS.items():
        (tmp_path / name).write_text(cards)
    where = ("--game-dir", game.path)
    board = desk.open("board", *where)
    hands = {name: desk.open("hand", seat, *where) for seat, name in enumerate(DECKS, start=1)}
    prompt = desk.open(
        "play", *(tmp_path / name for name in DECKS), "--names", "Ann,Bob", "--first", 1, "--seed", 5, *where
    )
    seats = {name: Seat(game, number, curtain=False) for number, name in enumerate(DECKS, start=1)}
    feed, mulligans, typed = FeedReader(game.feed), ["mulligan"], []
    while acting := prompt.until(feed.read)[-1].waiting_for:  # The files only tell the test when to look.
        assert len(typed) < 400
        name = list(DECKS)[acting - 1]
        prompt.until(lambda name=name: prompt.line == f"{name}>")
        for each in DECKS:
            await_latest_page(hands[each], seats[each])
        for owner, other in (("Ann", "Bob"), ("Bob", "Ann")):
            held = section(hands[other].text, "CAN PLAY NOW") + section(hands[other].text, "NOT NOW")
            assert not any(re.fullmatch(SPELLS[owner], card) for _, card in held)
        if len(typed) == 2:  # Nothing has been played yet, so any card on a public screen is a leak.
            assert not re.search("|".join(SPELLS.values()).encode(), prompt.output + board.output)
        typed.append(decide(name, hands[name].text, mulligans))
        prompt.type(typed[-1])

    prompt.shows("Ann wins")
    board.shows("Ann WINS")
    assert re.search(r"Bob +(0|-\d+) life", board.text)
    for hand in hands.values():
        hand.shows("Ann wins")
    assert {"mulligan", "keep", "play", "cast", "attack", "block", "end"} <= {line.split()[0] for line in typed}
    assert not re.search(b"Refused|Not understood|Not done|Internal error", prompt.output)
    prompt.type("quit")
    assert prompt.exit_status() == 0
