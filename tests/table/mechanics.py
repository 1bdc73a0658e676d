"""Decks of imported cards, thick with what is hidden, face down, or played from elsewhere. They need the catalog."""

MOVES = 110
"""Enough for a game to get to its costlier cards."""
_LANDS = "8 City of Brass\n4 Sol Ring\n2 Ash Barrens\n"
DECKS = (
    _LANDS + "2 Willbender\n2 Dog Walker\n3 Soul Summons\n2 Behold the Multiverse\n3 Brainstorm\n2 Consider\n"
    "2 Delver of Secrets\n2 Unsummon\n1 Gitaxian Probe\n1 Mishra's Bauble",
    _LANDS + "3 Faithless Looting\n2 Fiery Temper\n2 Basking Rootwalla\n2 Burst Lightning\n2 Bonecrusher Giant\n"
    "2 Light Up the Stage\n1 Bloodbraid Elf\n1 Shardless Agent\n2 Gurmag Angler\n1 Hellspark Elemental\n1 Rift Bolt\n"
    "1 Seismic Assault",
    _LANDS + "3 Sakura-Tribe Scout\n2 Growth Spiral\n2 Sleight of Hand\n2 Siege Wurm\n2 Memnite\n1 Jace Beleren\n"
    "2 Lonely Sandbar\n2 Chromatic Sphere\n1 Fire // Ice\n1 Courser of Kruphix\n1 Pithing Needle\n1 Raven's Crime",
)
FACE_DOWN_DECK = (
    "8 City of Brass\n6 Sol Ring\n5 Willbender\n2 Dog Walker\n4 Soul Summons\n4 Behold the Multiverse\n2 Backslide\n"
    "2 Slip Out the Back\n1 Phantasmal Image\n1 Snapcaster Mage\n1 Turn to Frog"
)
FACE_DOWN = ("face-down spell", "manifest", "foretell")
"""Of the signs, those that have most to give away."""
STRANGERS = (
    "Force of Will", "Street Wraith", "Simian Spirit Guide", "Exalted Angel", "Doomskar", "Tranquil Thicket",
    "Brazen Borrower", "Snuff Out", "Ninja of the Deep Hours", "Stoke the Flames", "Forest", "Firebolt",
)  # fmt: skip
"""In none of the decks. Each can be used in a way that a careless table would stop for, or speak of."""
SIGNS = {
    "face-down spell": "casts a face-down",
    "manifest": "onto the battlefield face down",
    "foretell": "foretells",
    "cycling": "cycles",
    "surveil": "surveils",
    "cards put back": "on top of their library",
    "adventure": "casts Stomp",
    "loyalty ability": "Jace Beleren's",
    "cascade": "exiled from",
    **{option: f"with {option}" for option in ("convoke", "delve", "flashback", "kicker", "madness", "retrace")},
}
"""How the public log shows that a game got to each mechanic."""
