from simulator.terminal.board.screen import Binding, Screen
from simulator.terminal.board.timeline import Timeline
from tests.terminal.tables import changed, crowd, frame, skirmish, story, view


def press(screen, keys=""):
    """What is shown after these keys, which spaces separate."""
    for key in keys.split():
        screen.draw(80, 24)
        screen.press(" " if key == "space" else key)
    return "\n".join(map(str, screen.draw(80, 24)))


def watching(*frames, **options):
    return Screen(Timeline(frames), **options)


def test_rewinding_shows_the_table_and_the_log_as_they_were():
    screen = watching(*story())
    assert "PAST" not in press(screen)
    past = press(screen, "left left")
    assert "PAST 7/9" in past
    assert "14 life" in past
    assert "Event number 6." in past
    assert "Event number 7." not in past


def test_the_past_stays_put_while_the_game_goes_on_and_the_present_follows_it():
    frames = story()
    screen = watching(*frames[:4])
    press(screen, "left")
    screen.timeline.extend(frames[4:8])
    assert "PAST 3/8" in press(screen)
    assert "13 life" in press(screen, "n")
    screen.timeline.extend(frames[8:])
    assert "12 life" in press(screen)


def test_moving_by_turn():
    screen = watching(*story())
    places = []
    for key in ["[", "[", "[", "[", "left", "]", "]", "]", "]", "home", "escape", "t 2 enter", "t 1 escape"]:
        press(screen, key)
        places.append(screen.timeline.position)
    assert places == [6, 3, 0, 0, 0, 3, 6, 8, 8, 0, 8, 3, 3]
    assert "no turn 47" in press(screen, "t 4 4 backspace 7 enter")


def test_a_turn_that_was_undone_is_found_where_it_last_began():
    timeline = Timeline(frame(view(turn=turn)) for turn in (1, 2, 1, 2, 2, 3, 2))
    assert timeline.to_turn(2)
    assert timeline.position == 3


def test_auto_play_stops_at_the_present_or_on_any_key():
    screen = watching(*story(1))
    assert "PLAYING 1/3" in press(screen, "home space")
    screen.tick()
    assert "PLAYING 2/3" in press(screen)
    assert "PAST 1/3" in press(screen, "left")
    assert "PAST 1/3" in press(screen, "space space")
    press(screen, "space")
    screen.tick()
    screen.tick()
    assert not screen.playing


def test_inspecting_by_handle_by_name_and_by_arrows():
    screen = watching(skirmish())
    assert "│ Glorious Charge" in press(screen, "i")
    assert "│ Soul Warden" in press(screen, "down")
    assert "Blocked by a3 Prodigal Pyromancer" in press(screen, "b 2")
    assert "can't attack or block." in press(screen, "backspace backspace P a c i f")
    assert "No card matches" in press(screen, "q")
    assert "OPEN 2" in press(screen, "escape")
    assert not screen.done


def test_every_card_of_a_crowded_table_can_be_reached():
    shown = crowd()
    screen = watching(shown)
    screens = [press(screen, "i"), *(press(screen, "down") for _ in range(100))]
    assert all(any(f"► {card.handle} " in each for each in screens) for card in shown.view.cards())


def test_the_chosen_card_stays_chosen_when_the_game_goes_on():
    shown = skirmish()
    screen = watching(shown)
    press(screen, "i down")
    screen.timeline.extend([changed(shown, stack=())])
    assert "│ Soul Warden" in press(screen)


def test_graveyards_effects_and_help():
    screen = watching(changed(skirmish(), effects=("Lion gets +3/+3 until end of turn",)))
    assert "Shock deals 2 damage to any target." in press(screen, "g down")
    assert "Lion gets +3/+3 until end of turn" in press(screen, "escape e")
    assert "summoning sick" in press(screen, "?")
    assert "respond to Glorious Charge" in press(screen)
    assert "OPEN 2" in press(screen, "?")


def test_the_log_scrolls_and_follows_the_game_only_from_its_end():
    frames = story(20)
    screen = watching(*frames[:50])
    assert "number 49." in press(screen, "l")
    screen.timeline.extend(frames[50:55])
    assert "number 54." in press(screen)
    press(screen, "up")
    screen.timeline.extend(frames[55:])
    assert "number 53." in press(screen)
    assert "number 54." not in press(screen)
    assert "number 0." in press(screen, "home")
    assert "number 59." in press(screen, "pgdown pgdown")


def test_q_closes_a_page_before_it_leaves():
    screen = watching(skirmish())
    press(screen, "l q")
    assert not screen.done
    press(screen, "q")
    assert screen.done


def test_the_table_can_be_seen_from_the_other_seat():
    screen = watching(skirmish())
    assert "Bob" in press(screen).split("\n")[1]
    assert "Ann" in press(screen, "v").split("\n")[1]


def test_keys_do_no_harm_before_the_game_starts():
    screen = watching()
    assert "Waiting for the game" in press(screen, "left ] [ home end space v t 1 enter l up q i down escape")
    screen.timeline.extend(story())
    assert "12 life" in press(screen)


def test_a_replay_can_add_keys_of_its_own():
    def fork():
        screen.notice = f"Forked at {screen.timeline.position}"

    screen = watching(*story(), live=False, extra=[Binding("f", "fork a new game", {"f": fork}, "fork")])
    assert "REPLAY 9/9" in press(screen)
    assert "f fork" in press(screen)
    assert "Forked at 7" in press(screen, "left f")
    assert "fork a new game" in press(screen, "?")
