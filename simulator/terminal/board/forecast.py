"""What combat damage would do if nothing changed, from public facts alone.

The board has no rules engine, so it speaks only of plain combat. Where anything on the table might bend
damage, it says nothing: no forecast is better than a wrong one.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct

from simulator.protocol.views import CardView
from simulator.terminal.board.scene import Scene, rules_text

STEPS_BEFORE_DAMAGE = ("attackers", "blockers")
_COLOURS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
_UNDERSTOOD = {
    "deathtouch", "defender", "double strike", "fear", "first strike", "flash", "flying", "haste", "hexproof",
    "indestructible", "intimidate", "lifelink", "menace", "reach", "shroud", "trample", "vigilance",
    "persist", "prowess", "undying", "plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk",
    *(f"protection from {colour}" for colour in _COLOURS),
}  # fmt: skip
_NOTHING_TO_DO_WITH_DAMAGE = (
    "ward", "affinity", "bestow", "blitz", "cascade", "changeling", "convoke", "crew", "cycling", "dash", "daybound",
    "delve", "devoid", "disguise", "echo", "embalm", "escape", "evoke", "evolve", "exalted", "foretell", "improvise",
    "kicker", "madness", "megamorph", "mentor", "morph", "nightbound", "ninjutsu", "plot", "shadow", "skulk",
    "spectacle", "suspend", "unearth",
)  # fmt: skip
_BENDS_DAMAGE = re.compile(
    r"prevent|instead|would|regenerat|assign|shield|as though|armor|no (combat )?damage|isn't blocked"
    r"|can't (be dealt|be destroyed|lose|win)|life total|or (more|less) life|\b(doubl|tripl)(?!e strike)|twice"
    r"|damage (isn't|doesn't|is dealt)|rather than its power|lethal damage|excess"
    r"|(you|player) (ha|gain)\w* protection",
    re.IGNORECASE,
)
_TRIGGERS_MID_COMBAT = re.compile(
    r"\bwhen.*\b(damage|dies?|leaves?|life|graveyard)\b.*,|persist|undying", re.IGNORECASE
)
_DEPENDS_ON_THE_TABLE = re.compile(r"as long as|for each|equal to|number of", re.IGNORECASE)
_ACTIVATED = re.compile(r'(?!When|At |If |As )[^".]*:')


class Fight(Struct, frozen=True):
    attacker: CardView
    blockers: tuple[CardView, ...]

    @property
    def blocked(self) -> bool:
        """509.1h: it stays blocked when its blockers have gone."""
        return self.attacker.blocked or bool(self.blockers)


class Result(Struct, frozen=True):
    words: str
    through: int | None = 0
    """The most damage that can reach whom it attacks, or None if that is not known."""


def fights(scene: Scene) -> list[Fight]:
    blockers = [card for card in scene.permanents if card.blocking]
    attackers = [card for card in scene.permanents if card.attacking is not None]
    return [Fight(card, tuple(each for each in blockers if card.id in each.blocking)) for card in attackers]


def foreseeable(scene: Scene, combat: list[Fight]) -> bool:
    """Whether damage is still to come, and nothing in sight could make it differ from the plain rules."""
    if scene.view.step not in STEPS_BEFORE_DAMAGE or scene.view.stack:
        return False
    fighters = [card for fight in combat for card in (fight.attacker, *fight.blockers)]
    keywords = {keyword.lower() for card in fighters for keyword in card.keywords}
    if not all(keyword in _UNDERSTOOD or keyword.startswith(_NOTHING_TO_DO_WITH_DAMAGE) for keyword in keywords):
        return False
    if any(card.manual for card in scene.permanents) or not all(_is_there(scene, fight) for fight in combat):
        return False
    rules = list(_standing_rules(scene))
    if any(map(_BENDS_DAMAGE.search, rules)):
        return False
    return not any(map(_strikes_first, fighters)) or _steady_between_strikes(scene, combat, rules)


def result(fight: Fight) -> Result:
    """The outcome of one fight in a combat that is foreseeable."""
    attacker, blockers = fight.attacker, fight.blockers
    if not blockers:
        gets_through = not fight.blocked or _has(attacker, "trample")  # 702.19d
        damage = _power(attacker) * _strikes(attacker) if gets_through else 0
        return Result(f"{damage} damage" if damage else "no damage", damage)
    if any(len(blocker.blocking) > 1 for blocker in blockers):
        return _unknown(attacker)
    early = [(blocker, 1) for blocker in blockers if _strikes_first(blocker)]
    dies_early = _dies(attacker, early)
    if dies_early and not _strikes_first(attacker):
        return Result("dies before it strikes")
    if len(blockers) == 1:
        return _duel(attacker, blockers[0], dies_early=dies_early)
    return _brawl(attacker, blockers, dies_early=dies_early)


def defender_may_gain_life(combat: list[Fight], seat: int) -> bool:
    return any(_has(card, "lifelink") and card.controller == seat for f in combat for card in f.blockers)


def _duel(attacker: CardView, blocker: CardView, *, dies_early: bool) -> Result:
    blocker_dies_early = _strikes_first(attacker) and _dies(blocker, [(attacker, 1)])
    dealt = 1 if dies_early else _strikes(attacker)
    dealt_back = int(_strikes_first(blocker)) if blocker_dies_early else _strikes(blocker)
    kills, dies = _dies(blocker, [(attacker, dealt)]), _dies(attacker, [(blocker, dealt_back)])
    words = "both die" if kills and dies else "kills it" if kills else "dies" if dies else "no kills"
    if dealt == 2 and not blocker_dies_early:
        return Result(words, _unknown(attacker).through)
    return _with_trample(words, attacker, _power(attacker) * dealt - _lethal(attacker, blocker))


def _brawl(attacker: CardView, blockers: tuple[CardView, ...], *, dies_early: bool) -> Result:
    """The attacker's player divides the damage (510.1c), so this tells what they can do."""
    if _has(attacker, "double strike"):
        return _unknown(attacker)
    mortal = [blocker for blocker in blockers if _dies(blocker, [(attacker, 1)])]
    costs = accumulate(sorted(_lethal(attacker, blocker) for blocker in mortal))
    most = sum(cost <= _power(attacker) for cost in costs)
    if most == len(blockers):
        kills = "can kill both" if most == 2 else "can kill all"
    elif len(mortal) == 1:
        kills = f"can kill {mortal[0].handle}"
    else:
        kills = f"can kill {most or 'none'}"
    dies = _dies(attacker, [(blocker, _strikes(blocker)) for blocker in blockers])
    escapable = _strikes_first(attacker) and most and not dies_early
    fate = "" if not dies else "may die, " if escapable else "dies, "
    spare = _power(attacker) - sum(_lethal(attacker, blocker) for blocker in blockers)
    return _with_trample(fate + kills, attacker, spare)


def _with_trample(words: str, attacker: CardView, spare: int) -> Result:
    if spare > 0 and _has(attacker, "trample"):
        return Result(f"{words}, {spare} can trample", spare)
    return Result(words)


def _unknown(attacker: CardView) -> Result:
    return Result("", None if _has(attacker, "trample") else 0)


def _dies(victim: CardView, blows: list[tuple[CardView, int]]) -> bool:
    """Whether it is destroyed, when each source strikes it so many times with all its power."""
    dealt = [(source, _power(source) * times) for source, times in blows if not _protected(victim, source)]
    if _has(victim, "indestructible"):
        return False
    if any(damage and _has(source, "deathtouch") for source, damage in dealt):
        return True
    return victim.damage + sum(damage for _, damage in dealt) >= (victim.toughness or 0)


def _lethal(source: CardView, victim: CardView) -> int:
    """702.19b and 702.2c: what must be assigned to a blocker, whatever then becomes of that damage."""
    left = max(0, (victim.toughness or 0) - victim.damage)
    return min(1, left) if _has(source, "deathtouch") else left


def _is_there(scene: Scene, fight: Fight) -> bool:
    """506.4c: a creature goes on attacking when the planeswalker has gone, and then deals it no damage."""
    defender = scene.cards.get(fight.attacker.attacking or 0)
    player = scene.players.get(fight.attacker.attacking or 0)
    return (player is not None and not player.has_left) or (defender is not None and defender.power is None)


def _standing_rules(scene: Scene) -> Iterator[str]:
    """All that applies without anybody acting: in a card's own words, and as the game has read them."""
    yield from scene.view.effects
    for card in scene.permanents:
        yield from (line for line in rules_text(card) if not _ACTIVATED.match(line))
        yield from (*card.statics, *card.keywords, *card.restrictions, *(kind for kind, _ in card.counters))


def _steady_between_strikes(scene: Scene, combat: list[Fight], rules: list[str]) -> bool:
    """Whether first-strike damage can set off no trigger, and end no ability that others rely on."""
    struck_first = [blocker for f in combat if _strikes_first(f.attacker) for blocker in f.blockers]
    struck_first += [f.attacker for f in combat if any(map(_strikes_first, f.blockers))]
    if any(map(_TRIGGERS_MID_COMBAT.search, rules)):
        return False
    if struck_first and any(map(_DEPENDS_ON_THE_TABLE.search, rules)):
        return False
    leaving = [each for card in struck_first for each in (card, *scene.attachments(card))]
    lines = [line.lower() for card in leaving for line in rules_text(card) if not _ACTIVATED.match(line)]
    return all(line.startswith(("when", "at ", "enchant", "equip")) for line in lines)


def _protected(victim: CardView, source: CardView) -> bool:
    colours = (colour for colour, letter in _COLOURS.items() if letter in source.colours)
    return any(_has(victim, f"protection from {colour}") for colour in colours)


def _has(card: CardView, keyword: str) -> bool:
    return keyword in map(str.lower, card.keywords)


def _strikes_first(card: CardView) -> bool:
    return _has(card, "first strike") or _has(card, "double strike")


def _strikes(card: CardView) -> int:
    return 2 if _has(card, "double strike") else 1


def _power(card: CardView) -> int:
    return max(0, card.power or 0)
