"""The fixed words of the language."""

from enum import StrEnum

CARD_TYPES = ("Kindred", "Artifact", "Enchantment", "Land", "Creature", "Planeswalker", "Battle", "Instant", "Sorcery")
PERMANENT_TYPES = frozenset(CARD_TYPES) - {"Kindred", "Instant", "Sorcery"}
SUPERTYPES = ("Basic", "Legendary", "Snow", "World")
LAND_MANA = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
"""305.6: the basic land types, and the mana that each gives."""
COUNTER_KIND = r"[+-][0-9]/[+-][0-9]|[a-z]+( strike)?"
ANY_COUNTER = "any"
SPLICE = "splice onto arcane"


class Colour(StrEnum):
    W = "white"
    U = "blue"
    B = "black"
    R = "red"
    G = "green"


class Zone(StrEnum):
    LIBRARY = "library"
    HAND = "hand"
    BATTLEFIELD = "battlefield"
    GRAVEYARD = "graveyard"
    STACK = "stack"
    EXILE = "exile"
    COMMAND = "command"
    SIDEBOARD = "sideboard"
    """400.11a: outside the game. Its cards are set out only for a deck that can fetch them."""


HIDDEN_ZONES = (Zone.LIBRARY, Zone.HAND, Zone.SIDEBOARD)
SHARED_ZONES = (Zone.BATTLEFIELD, Zone.STACK, Zone.EXILE, Zone.COMMAND)


class Cause(StrEnum):
    """Why an object moved."""

    CAST = "cast"
    COUNTERED = "countered"
    CREATED = "created"
    DEALT = "dealt"
    DESTROYED = "destroyed"
    DISCARDED = "discarded"
    DRAWN = "drawn"
    EFFECT = "effect"
    MILLED = "milled"
    PLAYED = "played"
    RESOLVED = "resolved"
    RULE = "rule"
    SACRIFICED = "sacrificed"


class Duration(StrEnum):
    END_OF_TURN = "end of turn"
    END_OF_COMBAT = "end of combat"
    YOUR_NEXT_TURN = "your next turn"
    YOUR_NEXT_END_STEP = "your next end step"
    END_OF_YOUR_NEXT_TURN = "the end of your next turn"
    FOREVER = "forever"


class Step(StrEnum):
    MULLIGAN = "mulligan"
    UNTAP = "untap"
    UPKEEP = "upkeep"
    DRAW = "draw"
    MAIN1 = "main1"
    COMBAT = "combat"
    ATTACKERS = "attackers"
    BLOCKERS = "blockers"
    FIRST_STRIKE = "first-strike"
    DAMAGE = "damage"
    COMBAT_END = "combat-end"
    MAIN2 = "main2"
    END = "end"
    CLEANUP = "cleanup"


class Keyword(StrEnum):
    """The keywords that the rules read directly. The rest are spelled out in glossary/keywords.yaml."""

    AFTERMATH = "aftermath"
    ASCEND = "ascend"
    CHANGELING = "changeling"
    COMPLEATED = "compleated"
    CONVOKE = "convoke"
    DAYBOUND = "daybound"
    DEATHTOUCH = "deathtouch"
    DEFENDER = "defender"
    DELVE = "delve"
    DEVOID = "devoid"
    DOUBLE_STRIKE = "double strike"
    FEAR = "fear"
    FIRST_STRIKE = "first strike"
    FLASH = "flash"
    FLYING = "flying"
    FUSE = "fuse"
    HASTE = "haste"
    HEXPROOF = "hexproof"
    HORSEMANSHIP = "horsemanship"
    IMPROVISE = "improvise"
    INDESTRUCTIBLE = "indestructible"
    INFECT = "infect"
    INTIMIDATE = "intimidate"
    LIFELINK = "lifelink"
    MENACE = "menace"
    NIGHTBOUND = "nightbound"
    PERSIST = "persist"
    PHASING = "phasing"
    PROWESS = "prowess"
    REACH = "reach"
    REBOUND = "rebound"
    SHADOW = "shadow"
    SHROUD = "shroud"
    SKULK = "skulk"
    SPLIT_SECOND = "split second"
    START_YOUR_ENGINES = "start your engines!"
    TRAMPLE = "trample"
    UMBRA_ARMOR = "umbra armor"
    UNDYING = "undying"
    VIGILANCE = "vigilance"
    WITHER = "wither"


KEYWORD_COUNTERS = {
    str(keyword): Keyword(keyword)
    for keyword in (
        "flying", "first strike", "double strike", "deathtouch", "haste", "hexproof", "indestructible", "lifelink",
        "menace", "reach", "shadow", "trample", "vigilance",
    )
}  # fmt: skip
"""122.1b"""


class Rule(StrEnum):
    """What an effect can change about the rules for a permanent (613.11)."""

    CANT_ATTACK = "can't attack"
    CANT_BLOCK = "can't block"
    CANT_BE_BLOCKED = "can't be blocked"
    MUST_ATTACK = "attacks each combat if able"
    BLOCKS_ANY_NUMBER = "can block any number of creatures"
    DOESNT_UNTAP = "doesn't untap during its controller's untap step"
    MAY_STAY_TAPPED = "may stay tapped during its controller's untap step"
    MUST_BLOCK = "blocks each combat if able"
    MUST_BE_BLOCKED = "must be blocked if able"
    LURES = "must be blocked by every creature that can"
    CANT_ATTACK_ALONE = "can't attack alone"
    CANT_BLOCK_ALONE = "can't block alone"
    BLOCKS_ANOTHER = "can block an additional creature"
    ONE_BLOCKER = "can't be blocked by more than one creature"
    THREE_BLOCKERS = "can't be blocked except by three or more creatures"
    IGNORES_DEFENDER = "can attack as though it didn't have defender"
    DAMAGE_BY_TOUGHNESS = "assigns combat damage equal to its toughness"
    MAY_IGNORE_BLOCKERS = "may assign combat damage as though it weren't blocked"
    CANT_ACTIVATE = "can't have its abilities activated"
    ONLY_MANA_ABILITIES = "can't have its abilities activated, except mana abilities"
    CANT_REGENERATE = "can't be regenerated"
    LOYALTY_AT_ANY_TIME = "has loyalty abilities that can be activated as instants"
    CREWS_STRONGER = "crews with 2 more power"
    SADDLES_STRONGER = "saddles with 2 more power"
    CREWS_BY_TOUGHNESS = "crews with its toughness"
    SADDLES_BY_TOUGHNESS = "saddles with its toughness"


class Status(StrEnum):
    """The words of a filter that are neither types nor colours."""

    ABILITY = "ability"
    ACTIVATED = "activated"
    ADVENTURER = "adventurer"
    ANOTHER = "another"
    ANYTHING = "anything"
    ATTACKING = "attacking"
    BLOCKED = "blocked"
    BLOCKING = "blocking"
    CARD = "card"
    COLOURLESS = "colourless"
    COMMANDER = "commander"
    FACE_DOWN = "face-down"
    HISTORIC = "historic"
    MODIFIED = "modified"
    MONOCOLOURED = "monocoloured"
    MULTICOLOURED = "multicoloured"
    OBJECT = "object"
    OF_THE_CHOSEN_COLOUR = "of-the-chosen-colour"
    OF_THE_CHOSEN_TYPE = "of-the-chosen-type"
    OPPONENT = "opponent"
    OUTLAW = "outlaw"
    PERMANENT = "permanent"
    PLAYER = "player"
    PREPARED = "prepared"
    SPELL = "spell"
    SUMMONING_SICK = "summoning-sick"
    TAPPED = "tapped"
    TOKEN = "token"
    TRIGGERED = "triggered"
    UNBLOCKED = "unblocked"
    UNTAPPED = "untapped"
    WITH_THE_CHOSEN_NAME = "with-the-chosen-name"
    WITHOUT_ABILITIES = "without-abilities"


class Word(StrEnum):
    """What a player can be asked to name."""

    COLOUR = "colour"
    CREATURE_TYPE = "creature type"
    BASIC_LAND_TYPE = "basic land type"
    CARD_NAME = "card name"
    NONLAND_CARD_NAME = "nonland card name"
    LAND_CARD_NAME = "land card name"
