"""Views and frames for the board's tests, built without the engine."""

from itertools import count

from msgspec.structs import replace

from simulator.protocol.frames import TableFrame
from simulator.protocol.views import CardView, LogLine, PlayerView, View

ANN, BOB = 1, 2
NAMES = ("Ann", "Bob", "Cy", "Di")
LANDS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_ids = count(100)


def card(handle, name, kind, cost="", **more):
    """Its controller is the handle's letter: a for Ann, b for Bob."""
    seat = "abcd".find(handle[:1]) + 1 or ANN
    colours = "".join(letter for letter in "WUBRG" if letter in cost)
    facts = {"owner": more.get("controller", seat), "controller": seat, "colours": colours, "type_line": kind}
    types = tuple(kind.split(" — ")[0].split())
    return CardView(id=next(_ids), handle=handle, name=name, cost=cost, types=types, **facts | more)


def creature(handle, name, stats, *keywords, cost="", kind="Creature", text="", **more):
    power, toughness = map(int, stats.split("/"))
    text = "\n".join(filter(None, [*map(str.capitalize, keywords), text]))
    return card(handle, name, kind, cost, power=power, toughness=toughness, keywords=keywords, text=text, **more)


def lands(letter, name, untapped, tapped=0, first=20):
    kind = f"Basic Land — {name}"
    return [
        card(f"{letter}{first + n}", name, kind, produces=LANDS[name], tapped=n >= untapped)
        for n in range(untapped + tapped)
    ]


def player(seat, battlefield=(), **more):
    open_mana = sum(bool(card.produces) and not card.tapped for card in battlefield)
    facts = {"name": NAMES[seat - 1], "life": 20, "hand_size": 4, "library_size": 27, "open_mana": open_mana}
    return PlayerView(seat=seat, battlefield=tuple(battlefield), **facts | more)


def view(*players, **more):
    facts = {"viewer": None, "turn": 10, "active": BOB, "step": "main1"}
    return View(players=players or (player(ANN), player(BOB)), **facts | more)


def frame(shown, *log, **more):
    lines = tuple(line if isinstance(line, LogLine) else LogLine(shown.turn, line, shown.active) for line in log)
    return TableFrame(view=shown, log=lines, **{"waiting_for": ANN, "task": "act, or pass"} | more)


def skirmish(*, stack=True):
    """Turn 10: Bob has attacked with two, Ann has double-blocked, and Bob has cast a trick."""
    attacking = {"attacking": ANN, "tapped": True, "modified": True}
    lion = creature("b2", "Silvercoat Lion", "3/3", cost="{1}{W}", kind="Creature — Cat", blocked=True, **attacking)
    minotaur = creature(
        "a2", "Canyon Minotaur", "3/3", cost="{3}{R}", kind="Creature — Minotaur Warrior",
        restrictions=("can't attack or block",),
    )  # fmt: skip
    bob = [
        creature("b1", "Soul Warden", "2/2", cost="{W}", kind="Creature — Human Cleric", modified=True,
                 text="Whenever another creature enters, you gain 1 life."),
        lion,
        creature("b3", "Razorfoot Griffin", "3/3", "flying", "first strike", cost="{3}{W}",
                 kind="Creature — Griffin", **attacking),
        card("b4", "Honor of the Pure", "Enchantment", "{1}{W}",
             text="White creatures you control get +1/+1."),
        card("b5", "Pacifism", "Enchantment — Aura", "{1}{W}", attached_to=minotaur.id,
             text="Enchant creature\nEnchanted creature can't attack or block."),
        *lands("b", "Plains", 1, 3),
        *lands("b", "Mountain", 0, 1, first=30),
    ]  # fmt: skip
    ann = [
        creature("a1", "Goblin Piker", "2/1", cost="{1}{R}", kind="Creature — Goblin Warrior",
                 blocking=(lion.id,)),
        minotaur,
        creature("a3", "Prodigal Pyromancer", "1/1", cost="{2}{R}", kind="Creature — Human Wizard",
                 text="{T}: Deal 1 damage to any target.", summoning_sick=True, blocking=(lion.id,)),
        *lands("a", "Mountain", 2, 2),
        *lands("a", "Island", 0, 1, first=30),
    ]  # fmt: skip
    graveyard = (
        card("g1", "Shock", "Instant", "{R}", text="Shock deals 2 damage to any target."),
        creature("g2", "Raging Goblin", "1/1", "haste", cost="{R}"),
    )
    charge = card("s1", "Glorious Charge", "Instant", "{1}{W}", controller=BOB,
                  text="Creatures you control get +1/+1 until end of turn.")  # fmt: skip
    shown = view(
        player(ANN, ann, life=17, graveyard=graveyard),
        player(BOB, bob, life=25, hand_size=1, library_size=29),
        step="blockers",
        stack=(charge,) if stack else (),
    )
    log = [
        LogLine(10, "Turn 10, Bob's", BOB, heading=True),
        "Bob plays Plains",
        "Bob casts Pacifism on Canyon Minotaur",
        "Bob attacks with Silvercoat Lion and Razorfoot Griffin",
        LogLine(10, "Ann blocks Silvercoat Lion with Goblin Piker and Prodigal Pyromancer", ANN),
    ]
    if not stack:
        return frame(shown, *log)
    return frame(shown, *log, "Bob casts Glorious Charge", task="respond to Glorious Charge, or pass")


def crowd(each=50, *, alike=False, seats=2):
    """So many permanents for each player, a fifth of them lands, with some of Bob's attacking."""
    players = []
    for seat in range(1, seats + 1):
        letter, cards = "abcd"[seat - 1], []
        for n in range(1, each * 4 // 5 + 1):
            name, stats = ("Soldier", "1/1") if alike else (f"Wandering Beast {n}", f"{n % 5}/{n % 4 + 1}")
            cost = "{W}" if alike else f"{{{'WUBRG'[n % 5]}}}"
            fights = {"attacking": ANN, "tapped": True} if seat == BOB and n <= each // 5 else {}
            cards.append(creature(f"{letter}{n}", name, stats, cost=cost, token=alike, **fights))
        players.append(player(seat, cards + lands(letter, "Forest", each // 10, each // 10, first=each)))
    bolt = card("s1", "Lightning Bolt", "Instant", "{R}", targets=(players[1].battlefield[0].id,))
    return frame(view(*players, step="attackers", stack=(bolt,)), "Bob attacks", "Ann casts Lightning Bolt")


def story(turns=3):
    """Three frames a turn, in each of which Ann loses a life."""
    frames = []
    for n in range(3 * turns):
        shown = view(player(ANN, life=20 - n), player(BOB), turn=n // 3 + 1, step=("upkeep", "main1", "end")[n % 3])
        frames.append(frame(shown, f"Event number {n}."))
    return frames


def changed(shown, **changes):
    """A frame with changes to its view."""
    return replace(shown, view=replace(shown.view, **changes))
