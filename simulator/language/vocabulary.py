"""The fixed words of the language."""

from enum import StrEnum

CARD_TYPES = ("Kindred", "Artifact", "Enchantment", "Land", "Creature", "Planeswalker", "Battle", "Instant", "Sorcery")
PERMANENT_TYPES = frozenset(CARD_TYPES) - {"Kindred", "Instant", "Sorcery"}
SUPERTYPES = ("Basic", "Legendary", "Snow")
LAND_MANA = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
"""305.6: the basic land types, and the mana that each gives."""
NONCREATURE_SUBTYPES = frozenset({*LAND_MANA, "Aura", "Equipment", "Treasure", "Food", "Clue", "Gate"})
COUNTER_KIND = r"[+-][0-9]/[+-][0-9]|[a-z]+"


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


HIDDEN_ZONES = (Zone.LIBRARY, Zone.HAND)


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
    """The keywords that take no parameter."""

    DEATHTOUCH = "deathtouch"
    DEFENDER = "defender"
    DOUBLE_STRIKE = "double strike"
    FEAR = "fear"
    FIRST_STRIKE = "first strike"
    FLASH = "flash"
    FLYING = "flying"
    HASTE = "haste"
    HEXPROOF = "hexproof"
    INDESTRUCTIBLE = "indestructible"
    INTIMIDATE = "intimidate"
    LIFELINK = "lifelink"
    MENACE = "menace"
    PERSIST = "persist"
    PROWESS = "prowess"
    REACH = "reach"
    SHROUD = "shroud"
    TRAMPLE = "trample"
    UNDYING = "undying"
    VIGILANCE = "vigilance"


class Rule(StrEnum):
    """What an effect can change about the rules for a permanent (613.11)."""

    CANT_ATTACK = "can't attack"
    CANT_BLOCK = "can't block"
    CANT_BE_BLOCKED = "can't be blocked"
    MUST_ATTACK = "attacks each combat if able"
    BLOCKS_ANY_NUMBER = "can block any number of creatures"
    DOESNT_UNTAP = "doesn't untap during its controller's untap step"


class Status(StrEnum):
    """The words of a filter that are neither types nor colours."""

    ANOTHER = "another"
    ATTACKING = "attacking"
    BLOCKING = "blocking"
    CARD = "card"
    OPPONENT = "opponent"
    PERMANENT = "permanent"
    PLAYER = "player"
    SPELL = "spell"
    TAPPED = "tapped"
    TOKEN = "token"
    UNTAPPED = "untapped"
