"""The `help` command."""

from simulator.commands.by_hand import USAGE
from simulator.commands.shorthand import KEYWORD_VERBS
from simulator.commands.syntax import NotUnderstood
from simulator.inputs.errors import did_you_mean

_OVERVIEW = """\
play LAND | cast CARD -> TARGET | activate CARD -> TARGET | pay LAND; LAND
attack CARD; CARD | attack all | block BLOCKER -> ATTACKER | block none
Enter or pass | end (the turn) | until STEP | stops | yield | hint
undo | redo | cancel | show CARD | why CARD | history CARD | concede | quit
A card is a name, the start of one, or a handle (a3). `help cast` says more."""

_PLACES = "PLACE: hand, battlefield, battlefield tapped, graveyard, exile, top or bottom"
_BY_HAND = {
    "move": f"{_PLACES}\nMove a spell to counter it, or their permanent to battlefield to take it.",
    "search": f"You pick in your hand terminal, and then shuffle. By default, to your hand.\n{_PLACES}",
    "look": "At the top of a library, or at a hand. Another player is asked first.",
    "pump": "+2/+2 changes its size, and 4/4 makes it a 4/4 creature, until end of turn.",
    "counters": "As in: counters 2 +1/+1 -> a3, or counters -3 loyalty -> a5.",
    "damage": "With `by`, that card's deathtouch, lifelink and colours count.",
}
_TOPICS = {
    "play": "play LAND. A card's number from your hand terminal, alone, plays or casts it.",
    "cast": """\
cast CARD [x=N] [mode N] [-> TARGET; TARGET] [pay LAND; LAND] [hold] [spare]
What you leave out is asked in your hand terminal. `3 b2` casts card 3 at b2.
A player is their name, `me` or `opp`. `hold` keeps priority afterwards.
Mana is paid for you; `spare` keeps open the colours that your hand needs.
Also: cast CARD with kicker | flashback CARD | cast g1 | 3b (second face)""",
    "activate": """\
activate CARD [#N] [x=N] [-> TARGET] [x3]
#N picks one of several abilities, and x3 does it three times.
To equip: activate EQUIPMENT -> CREATURE. `a3 b2` activates a3 at b2.
Loyalty: a3 +2. A keyword is a verb: cycle CARD | equip a3 -> a4 | unmorph a3""",
    "pay": """\
pay LAND; LAND taps them for mana, and floating mana is always spent first.
At the end of a cast or activate line, it names the only sources to use.""",
    "attack": """\
attack CARD; CARD | attack a1 a4 | attack all | attack none
At a planeswalker: attack a1 a2 -> Jace; a3
With several opponents: attack a1 a2 -> Bob; a3 -> Cy | attack all -> Bob
From your first main phase, it goes on to combat by itself.""",
    "block": """\
block BLOCKER -> ATTACKER; BLOCKER -> ATTACKER | block none
Two on one: block a1 a2 -> b3. With one attacker: block a1.""",
    "choose": "choose ANSWER; ANSWER answers a question. So do menu numbers or names alone.",
    "order": "order CARD; CARD orders your triggers, the first to resolve first.",
    "keep": "keep your opening hand.",
    "mulligan": """\
mulligan draws a new seven. One goes to the bottom for each mulligan so far.
With three or four players, the first is free.""",
    "pass": "pass, or Enter, passes priority once. It never skips a block.",
    "repeat": """\
repeat N types your last move N more times; repeat N last 3, your last three.
It halts at a refusal, or when your opponent must act; they can `yield`.""",
    "resolve": "resolve passes for all that is on the stack. It halts if your opponent acts.",
    "end": "end passes for you until the turn is over. It halts if your opponent acts.",
    "until": """\
until [turn N] STEP passes for you until then. It halts if your opponent acts.
upkeep draw main1 combat attackers blockers first-strike damage combat-end
main2 end
until my turn halts only when you, or something of yours, is targeted or
attacked. `cancel` calls it off.""",
    "stops": """\
stops shows where you are asked to act, and changes it:
stops add their upkeep | stops remove my blockers | stops all | stops reset
stops tapped-out on asks you even when you have no mana open.""",
    "yield": "yield: always pass on the ability on top of the stack. `yield none` resets.",
    "cancel": "cancel drops a cast or activation that is not complete, or a request to undo.",
    "undo": """\
undo takes back the last action. Also: undo N | undo turn | undo turn N
The others must agree if one has answered, or you have seen a new card.
At the shared prompt, `NAME: undo` is for that player's own last action.""",
    "redo": "redo does again what was last undone.",
    "show": """\
show CARD | show PLAYER | show stack | show effects | show log
show [PLAYER] battlefield | graveyard | exile | command | hand | library
Add `at turn N` for how it was as that turn began.""",
    "why": "why CARD explains each effect on it, and why it can't be cast, attack or block.",
    "history": "history CARD tells its story through the zones.",
    "manual": """\
In a --manual game, players apply a marked card's text, with priority:
move draw discard mill scry life damage counters token tap untap pump mana
look search shuffle reveal attach transform. Each has help: `help pump`.
All players see each one, and `undo` takes it back.""",
    **{verb: f"{usage}\n{_BY_HAND.get(verb, '')}".strip() for verb, usage in USAGE.items()},
    "sideboard": """\
Between the games of a match, in your hand terminal:
in 2 CARD; CARD | out 2 CARD; CARD | reset
Then the winner types ready, and the loser play (to go first) or draw.""",
    "hint": "hint tells you, in your hand terminal, what a bot would do now and why.",
    "concede": "concede loses the game. So does `NAME: concede`, whoever is being asked.",
    "quit": "quit leaves the game, which is saved. `mtgsim resume` goes on with it.",
    "help": "help, or help COMMAND.",
}
VERBS = (*(topic for topic in _TOPICS if topic not in (*USAGE, "manual", "sideboard")), *KEYWORD_VERBS)


def help_text(topic: str, *, manual: bool = False) -> str:
    if topic.lower() in KEYWORD_VERBS:
        return f"{topic.lower()} CARD [-> TARGET] uses that keyword of the card."
    if topic and topic.lower() not in _TOPICS:
        raise NotUnderstood(f"there is no command {topic!r}{did_you_mean(topic, _TOPICS)}")
    return _TOPICS[topic.lower()] if topic else _OVERVIEW + "\n`help manual` lists the table commands." * manual
