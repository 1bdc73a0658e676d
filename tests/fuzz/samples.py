"""The good input that the fuzzers start from. With a catalog, real cards are among it."""

import json
import random
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from simulator.catalog.library import card_library
from simulator.decks.builtin import builtin_decks
from simulator.decks.reading import parse_decklist
from simulator.decks.writing import WRITERS, write_decklist
from simulator.oracle.declined import Declined
from simulator.scenario.files import scenario_documents, scenario_files
from simulator.table.help import VERBS
from tests.catalog import support
from tests.fuzz.mutations import Trees
from tests.journal.games import played

_COMPILED = 1500
_DECK = """// NAME: Goblin Gang
// FORMAT: modern
Commander
1 Shivan Dragon

Deck
16 Mountain (M10) 242 *F*
4x Raging Goblin [Creatures]
4 Lightning Bolt (M10) 146 #Burn

Sideboard
2 Fireball

Maybeboard
1 Fling
"""
_COMMANDS = """
    cast Fireball x=2 -> Bob; a1 | cast 3 with kicker mode 1 -> b2 pay a1; a2 spare hold | activate a3 #1 x2 -> me
    3b | a3 +2 | 3 b2 | attack a1 a2 -> Bob; a3 | attack all | block b1 b2 -> a3; b4 -> a1 | choose 1; 2 | order 2 1
    pay 2 Mountain | play top | cycle 2 | until turn 3 main2 | stops add their upkeep | stops tapped-out on
    yield none | undo 2 | undo turn 1 | Bob: undo | yes | no | repeat 3 last 2 | help cast | show effects
    show Bob graveyard at turn 2 | show a1 at turn 1 | why my Ogre | history their Mountain | tap a1; a2 | mana GGU
    move a1; b1 from battlefield -> hand | move top 2 of Bob -> exile | draw 2 -> Bob | scry 2 | mill 3 | discard 1
    life =10 -> Bob | damage 3 by a1 -> b2; Bob | counters 2 +1/+1 -> a3 | counters poison -> Bob | token copy of a1
    token 2 1/1 white Spirit with flying | token Treasure -> Bob | pump +2/+2 trample -> a1 | pump 4/4 forever -> b1
    look 2 -> Bob | look hand | search 2 -> battlefield tapped | shuffle Bob | reveal 1 | attach a1 -> a2
"""
LINES = [*VERBS, *re.split(r"\s*[|\n]\s*", _COMMANDS.strip())]
QUERIES = [
    "t:goblin mv<=2 f:modern is:playable",
    '!"Lava Axe" order:mv',
    'o:"draw a card" -t:land name:/^l.*t$/ kw:flying',
    "(c:r or c<=esper) id:gruul c=2",
    "m:2WW m={G/U} pow>tou loy=3 def<5",
    "s:fdn r>=rare usd<1.5 not:vanilla banned:legacy",
]


@cache
def records(pool):
    return [record for record in pool.records() if record.faces[0].text]


@cache
def cards(pool):
    sources = [card.source for card in card_library()]
    for record in random.Random(0).sample(records(pool), _COMPILED) if pool.has_catalog else ():
        try:
            sources.append(pool.playable(record).source)
        except Declined:
            continue
    return Trees(map(json.loads, sources))


@cache
def scenarios(pool):
    files = scenario_files("all") + (scenario_files("imported") if pool.has_catalog else [])
    return Trees(document.data() for file in files for document in scenario_documents(file))


@cache
def decklists():
    decklist = parse_decklist(_DECK)
    as_json = {"name": "Gang", "main": {"Mountain": 16, "Fling": 4}, "sideboard": {"Fireball": 2}, "commanders": {}}
    mtgjson = {"data": {"name": "Gang", "mainBoard": [{"name": "Mountain", "count": 16}], "sideBoard": []}}
    written = [write_decklist(each, name) for each in (decklist, replace(decklist, name="x")) for name in WRITERS]
    starters = [path.read_text() for path in builtin_decks().values()]
    return [_DECK, *starters, *written, json.dumps(as_json), json.dumps(mtgjson)]


@cache
def journals():
    """The lines of each, decoded: a game of today's format, and one of each released format."""
    with TemporaryDirectory() as folder:
        files = [played(Path(folder), 3, 30).journal, *sorted(Path(__file__).parents[1].glob("journal/fixtures/*"))]
        games = [[json.loads(line)["data"] for line in file.read_bytes().splitlines()[:30]] for file in files]
    return games, Trees(line for game in games for line in game)


@cache
def card_files():
    """What `cards import` reads: trees of JSON, and XML."""
    prices = {"prices": {"usd": "0.25"}, "released_at": "2020-01-01", "color_identity": ["G"], "cmc": 3.0}
    halves = [support.scryfall(name) for name in ("Moss", "Troll")]
    scryfall = [support.scryfall(**prices), support.scryfall("Moss // Troll", layout="split", card_faces=halves)]
    faces = [support.face(printings=["AAA"], edhrecRank=7, manaValue=3.0), *support.halves("Up // Down")]
    of_a_set = support.mtgjson({"code": "AAA", "cards": [support.face(number="7", rarity="rare", setCode="AAA")]})
    xml = support.xml_card("Moss Troll", "Trample", type="Creature", manacost="2G", cmc=3, pt="3/2", side="front")
    return Trees([scryfall, json.loads(support.atomic(*faces)), json.loads(of_a_set)]), support.cockatrice(xml)
