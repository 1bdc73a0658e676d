import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from simulator.protocol.views import STEPS, Outcome
from simulator.terminal.board import draw_text
from simulator.terminal.board.paint import in_ascii
from simulator.terminal.board.screen import Screen
from simulator.terminal.board.text import PLAIN
from simulator.terminal.board.timeline import Timeline
from tests.terminal.tables import ANN, BOB, card, changed, creature, crowd, frame, lands, player, skirmish, view

SIZES = [(80, 17), (80, 24), (80, 50), (120, 40), (200, 55)]
HOSTILE = "\x1b[2J\x1b]0;x\x07\r\u202e\x9b"


def lines(shown, width=80, height=24, key=None):
    screen = Screen(Timeline([shown]))
    if key:
        screen.press(key)
    return [str(line) for line in screen.draw(width, height)]


def picture(shown, width=80, height=24, key=None):
    return "\n".join(lines(shown, width, height, key))


def line_with(words, text):
    return next(line for line in text.split("\n") if words in line)


def named(name):
    """A table with this name on all that has one."""
    bear = creature("a1", name, "2/2", name, text=name, counters=((name, 2),), attacking=BOB, cost=name)
    aura = card("a2", name, name, attached_to=bear.id)
    land = card("a3", name, "Land", produces="G")
    spell = card("s1", name, "Instant", text=name, targets=(bear.id, ANN))
    ann = player(ANN, [bear, aura, land], name=name, hand=(card("", name, name),), exile=(card("x1", name, name),))
    return frame(view(ann, player(BOB), stack=(spell,), effects=(name,)), name, task=name)


TABLES = {
    "skirmish": skirmish(),
    "forecast": skirmish(stack=False),
    "crowd": crowd(),
    "tokens": crowd(alike=True),
    "four players": crowd(10, seats=4),
    "wide names": named("山田太郎の竜 🐉 Zoe\u0301 " * 4),
    "controls": named(HOSTILE),
    "empty": frame(view(step="mulligan", turn=0)),
}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(list(TABLES)), st.integers(1, 220), st.integers(1, 70), st.sampled_from([*"igscel?", *" " * 7]))
def test_anything_fits_any_window_as_plain_text(table, width, height, key):
    drawn = lines(TABLES[table], width, height, key)
    assert len(drawn) == height
    assert all(line.isprintable() and 0 <= wcswidth(line) <= width for line in drawn)


@pytest.mark.parametrize("size", [*SIZES, (60, 12), (44, 8)])
@pytest.mark.parametrize("table", ["skirmish", "crowd", "tokens", "four players"])
def test_life_open_mana_the_stack_and_who_must_act_are_never_dropped(table, size):
    shown = TABLES[table]
    text = picture(shown, *size)
    for each in shown.view.players:
        assert f"{each.life} life" in line_with(f" {each.name}  {each.life}", text)
    assert sorted(re.findall(r"OPEN (\d+)", text)) == sorted(str(p.open_mana) for p in shown.view.players)
    assert shown.view.stack[0].name in text
    assert f"► Ann  {shown.task}" in text


@pytest.mark.parametrize("size", SIZES)
def test_an_ordinary_table_is_shown_whole(size):
    text = picture(skirmish(), *size)
    for words in ("Soul Warden", "Honor of the Pure", "+ b5 Pacifism", "3/3*", "T ATTACKS", "z BLOCKS", "library 29"):
        assert words in text
    assert re.search(r"b2 Silvercoat Lion 3/3\* +◄━━ a1 Goblin Piker 2/1 \+ a3 Prodigal", text)
    assert re.search(r"b3 Razorfoot Griffin 3/3\* ━━► Ann", text)
    assert "Bob casts Glorious Charge" in text


def test_cards_are_drawn_as_cards_only_where_there_is_room():
    assert "╭" not in picture(skirmish(), 80, 24)
    assert "│ Canyon Minotaur" in picture(skirmish(), 120, 40)


def test_reminders_go_first_then_the_log_shrinks_then_the_alike_are_grouped():
    def table(count):
        pingers = [creature(f"a{n + 1}", "Pinger", "1/1", text="It pings.") for n in range(count)]
        text = picture(frame(view(player(ANN, pingers), player(BOB)), *["Event."] * 9))
        return "It pings." in text, text.count("Event."), "×" in text

    assert table(10) == (True, 5, False)
    assert table(20) == (False, 5, False)
    assert table(26) == (False, 2, False)
    assert table(27) == (False, 5, True)


@pytest.mark.parametrize("size", SIZES)
def test_each_of_a_hundred_permanents_is_shown_or_counted(size):
    text = picture(crowd(), *size)
    shown = set(re.findall(r"\b([ab]\d+) +(?:Wandering [^/]*)?\d/\d", text))
    assert len(shown) + sum(map(int, re.findall(r"\+(\d+) more \(i\)", text))) == 80


def test_only_permanents_in_the_same_state_are_grouped():
    text = picture(crowd(alike=True), 80, 17)
    assert "a1-a40 40× Soldier" in text
    assert "b2-b10 9× Soldier 1/1 T ATTACKS" in text
    assert "target of s1" in line_with("b1  Soldier", text)


@pytest.mark.parametrize("size", SIZES)
def test_damage_counters_and_attachments(size):
    wolf = creature("a1", "Young Wolf", "4/2", damage=1, counters=(("+1/+1", 1), ("age", 3)), owner=BOB)
    forest = lands("a", "Forest", 1)[0]
    others = [
        card("a2", "Bonesplitter", "Artifact", attached_to=wolf.id),
        card("a3", "Wild Growth", "Enchantment", attached_to=forest.id),
        card("a4", "Curse", "Enchantment", attached_to=BOB),
    ]
    text = picture(frame(view(player(ANN, [wolf, forest, *others], mana_pool="GG"), player(BOB, poison=3))), *size)
    for words in ("1 damage", "[+1/+1]", "[3× age]", "+ a2 Bonesplitter", "+ a3 Wild Growth", "on Bob"):
        assert words in text
    assert "pool {G}{G}" in text
    assert "3 poison" in text


def test_the_stack_names_targets_even_when_they_have_gone():
    bear = creature("b1", "Bear", "2/2")
    fireball = card("s1", "Fireball", "Sorcery", "{X}{R}", x=3, targets=(bear.id, BOB, 9999))
    text = draw_text(view(player(ANN), player(BOB, [bear]), stack=(fireball,)))
    assert "s1 Fireball {X}{R}, Ann X = 3 ► b1 Bear ► Bob ► (gone)" in text


def test_a_tall_stack_shows_its_top_and_counts_the_rest():
    stack = tuple(card(f"s{n}", "Blood Artist", "", targets=(BOB,)) for n in range(30, 0, -1))
    text = picture(frame(view(stack=stack)), 80, 17)
    assert "s30 Blood Artist, Ann ► Bob" in text
    assert f"+{30 - text.count('Blood Artist')} more (s)" in text


@pytest.mark.parametrize("size", SIZES)
def test_known_cards_of_hands_and_libraries_are_drawn(size):
    ann = player(ANN, hand=(card("", "Negate", "Instant", "{1}{U}"),), library=((1, card("", "Fog", "Instant")),))
    text = picture(frame(view(ann, player(BOB))), *size)
    assert "Negate {1}{U}, 3 unknown" in text
    assert "top Fog" in text


@pytest.mark.parametrize("step", [*STEPS, "mulligan"])
def test_every_step_is_marked_without_colour(step):
    assert f"[{step.upper()}]" in lines(frame(view(step=step)), 50, 17)[0]


def test_the_end_of_a_game_and_leaving_it():
    won = changed(frame(view(), closed=True), outcome=Outcome(BOB, "Ann has no life left"))
    assert "Bob WINS ★  Ann has no life left" in picture(won)
    assert "Bob WINS" in draw_text(won.view)
    assert "A DRAW" in picture(changed(won, outcome=Outcome(None, "both lost")))
    assert "GAME LEFT" in picture(frame(view(), closed=True))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_wide_characters_keep_the_divider_straight(size):
    dividers = [re.match(r"(.*)(│ ·|[┬├]─ LOG)", line) for line in lines(TABLES["wide names"], *size)]
    columns = [wcswidth(found[1]) for found in dividers if found]
    assert len(columns) > 1
    assert len(set(columns)) == 1


def test_control_characters_are_spelled_out():
    assert r"\x1b[2J\x1b]0;x\x07\r\u202e\x9b" in draw_text(TABLES["controls"].view)


@pytest.mark.parametrize("size", SIZES)
def test_all_that_the_board_draws_has_an_ascii_form_of_the_same_width(size):
    for table, key in [(each, None) for each in TABLES.values()] + [(skirmish(), key) for key in "ig?"]:
        for line in lines(table, *size, key):
            assert in_ascii(line).isascii()
            assert len(in_ascii(line)) == wcswidth(line)
            assert table is TABLES["wide names"] or in_ascii(line).count("?") == line.count("?")


def test_wrapping_loses_nothing():
    wrapped = PLAIN("one two 三四五六七 unbreakable").wrap(6, indent=1)
    assert list(map(str, wrapped)) == ["one", " two", " 三四", " 五六", " 七", " unbre", " akabl", " e"]


def test_the_text_picture_has_no_height_limit_and_shows_graveyards():
    assert len(set(re.findall(r"Wandering Beast \d+", draw_text(crowd().view)))) == 40
    assert "more (" not in draw_text(crowd().view)
    assert "Shock, Raging Goblin" in draw_text(skirmish().view)
    assert max(map(wcswidth, draw_text(skirmish().view, 50).split("\n"))) == 50


def test_the_board_imports_nothing_of_the_engine():
    imports = "sys, simulator.cli.board, simulator.terminal.board.run, simulator.terminal.game_dir"
    program = f"import {imports}; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert set(re.findall(r"\bsimulator\.(\w+)", modules)) == {"cli", "terminal", "protocol", "inputs"}


def four(**cy):
    raider = creature("b1", "Goblin Piker", "2/1", attacking=4, tapped=True)
    taken = (("from Bob's Isamaru", 6), ("from Cy's Talrand", 12))
    return frame(view(player(ANN, counters=taken), player(BOB, [raider]), player(3, **cy), player(4)))


def test_four_players_sit_clockwise_and_an_attack_says_whom():
    text = picture(four())
    assert re.search(r"Bob  20 life.*│.*Cy  20 life[\s\S]*Ann  20 life.*│.*Di  20 life", text)
    assert "b1 Goblin Piker 2/1 T ►Di" in text
    assert "12 from Cy, 6 from Bob" in text


def test_a_player_who_has_left_gives_up_their_room():
    text = picture(four(has_left=True, library_size=0))
    assert "Left the game: Cy" in text
    assert re.search(r"Bob  20 life.*│.*Di  20 life", text)
