name: moon-takes-a-lands-trigger-before-it-fires
description: The land enters as a Mountain with no other ability.
source: Ruling on Magus of the Moon, 2021-03-19
rules: ["305.7", "603.6b"]
players:
  A:
    battlefield: [Magus of the Moon]
    hand: [Radiant Fountain]
  B: {}
script:
  - "A: play Radiant Fountain"
expect:
  stack: 0
  A: {life: 20}
---
name: moon-leaves-a-land-legendary
description: Names and supertypes stay, so the legend rule still applies.
source: Ruling on Magus of the Moon, 2021-03-19
rules: ["305.7", "704.5j"]
players:
  A:
    battlefield: [Magus of the Moon, {card: Karakas, as: old}]
    hand: [Karakas]
  B: {}
script:
  - "A: play Karakas"
  - "A: choose old"
expect:
  A: {graveyard: [Karakas]}
---
name: yavimaya-does-not-reach-the-library
description: A search for a Forest finds no Island.
source: Ruling on Yavimaya, Cradle of Growth, 2021-06-18
rules: ["109.2"]
players:
  A:
    battlefield: ["Yavimaya, Cradle of Growth", Island]
    hand: [Nature's Lore]
    library: [3 Island]
  B: {}
script:
  - "A: cast Nature's Lore"
  - resolve
expect:
  A: {library: 3}
  cards: {Island: {subtypes: [Forest]}}
---
name: marching-equipment-falls-off
description: A creature can't equip a creature.
source: Ruling on March of the Machines, 2004-12-01
rules: ["301.5c", "704.5p"]
players:
  A:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached: Grizzly Bears}, 4 Island]
    hand: [March of the Machines]
  B: {}
script:
  - "A: cast March of the Machines"
  - resolve
expect:
  cards: {Grizzly Bears: {power: 2}, Bonesplitter: {zone: battlefield, power: 1}}
---
name: later-animation-overrides-the-march
description: The Staff's own effect is the later one.
source: Ruling on March of the Machines, 2007-07-15
rules: ["613.4b", "613.7"]
players:
  A:
    battlefield: [March of the Machines, Chimeric Staff, 5 Island]
  B: {}
script:
  - {expect: {cards: {Chimeric Staff: {power: 4}}}}
  - "A: activate Chimeric Staff x=5"
  - resolve
expect:
  cards: {Chimeric Staff: {power: 5, toughness: 5}}
---
name: returned-aura-ignores-hexproof
description: An Aura that is not cast targets nothing.
source: Ruling on Starfield of Nyx, 2015-06-22
rules: ["303.4f"]
start: {turn: 2, active: B, step: end}
players:
  A:
    battlefield: [Starfield of Nyx]
    graveyard: [Dead Weight]
  B:
    battlefield: [Gladecover Scout]
script:
  - until draw
  - "A: choose yes"
expect:
  B: {graveyard: [Gladecover Scout]}
---
name: living-forest-enters-as-a-creature
description: It triggers the Warden, and can't be tapped yet.
source: Ruling on Life and Limb, 2021-03-19
rules: ["603.6b", "302.6"]
players:
  A:
    battlefield: [Life and Limb, Soul Warden]
    hand: [Forest]
  B: {}
script:
  - "A: play Forest"
  - resolve
  - {illegal: "A: activate Forest"}
expect:
  A: {life: 21}
---
name: frog-keeps-what-it-gains-later
description: The later effect wins.
source: Ruling on Turn to Frog, 2014-07-18
rules: ["613.7"]
players:
  A:
    battlefield: [Hill Giant, 3 Island]
    hand: [Turn to Frog, Jump]
  B: {}
script:
  - "A: cast Turn to Frog -> Hill Giant"
  - resolve
  - "A: cast Jump -> Hill Giant"
  - resolve
expect:
  cards: {Hill Giant: {power: 1, has: [flying]}}
---
name: frog-does-not-stop-a-trigger
description: The ability is already on the stack.
source: Ruling on Turn to Frog, 2014-07-18
rules: ["113.7a"]
players:
  A:
    battlefield: [2 Forest]
    hand: [Elvish Visionary]
  B:
    battlefield: [2 Island]
    hand: [Turn to Frog]
script:
  - "A: cast Elvish Visionary"
  - resolve 1
  - "B: cast Turn to Frog -> Elvish Visionary"
  - resolve
expect:
  A: {hand: 1}
---
name: spoiling-spares-a-latecomer
description: The set is fixed on resolution.
source: Ruling on Sudden Spoiling, 2021-03-19
rules: ["611.2c"]
players:
  A:
    battlefield: [Hill Giant, 2 Forest]
    hand: [Grizzly Bears]
  B:
    battlefield: [3 Swamp]
    hand: [Sudden Spoiling]
script:
  - "A: pass"
  - "B: cast Sudden Spoiling -> A"
  - resolve
  - "A: cast Grizzly Bears"
  - resolve
expect:
  cards: {Hill Giant: {power: 0}, Grizzly Bears: {power: 2}}
---
name: spoiling-goes-under-counters-and-boosts
description: Only the base is set.
source: Ruling on Sudden Spoiling, 2021-03-19
rules: ["613.4b", "613.4c"]
players:
  A:
    battlefield: [{card: Hill Giant, counters: {"+1/+1": 1}}, Forest]
    hand: [Giant Growth]
  B:
    battlefield: [3 Swamp]
    hand: [Sudden Spoiling]
script:
  - "A: cast Giant Growth -> Hill Giant"
  - resolve
  - "B: cast Sudden Spoiling -> A"
  - resolve
expect:
  cards: {Hill Giant: {power: 4, toughness: 6}}
---
name: earlier-switch-applies-to-the-treefolk
description: The switch comes last, so the 0/4 is a 4/0.
source: Ruling on Lignify, 2007-10-01
rules: ["613.4d"]
players:
  A:
    battlefield: [2 Forest, Island]
    hand: [Twisted Image, Lignify]
  B:
    battlefield: [Hill Giant]
script:
  - "A: cast Twisted Image -> Hill Giant"
  - resolve
  - "A: cast Lignify -> Hill Giant"
  - resolve
expect:
  B: {graveyard: [Hill Giant]}
---
name: song-unattaches-an-equipment
description: A Forest equips nothing.
source: Ruling on Song of the Dryads, 2014-11-07
rules: ["704.5p"]
players:
  A:
    battlefield: [3 Forest]
    hand: [Song of the Dryads]
  B:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached: Grizzly Bears}]
script:
  - "A: cast Song of the Dryads -> Bonesplitter"
  - resolve
expect:
  cards: {Grizzly Bears: {power: 2}, Bonesplitter: {types: [Land], subtypes: [Forest]}}
---
name: song-leaves-abilities-from-elsewhere
description: It loses only those of its own text.
source: Ruling on Song of the Dryads, 2014-11-07
rules: ["305.7"]
players:
  A:
    battlefield: [3 Forest, Island]
    hand: [Jump, Song of the Dryads]
  B:
    battlefield: [Youthful Knight]
script:
  - "A: cast Jump -> Youthful Knight"
  - resolve
  - "A: cast Song of the Dryads -> Youthful Knight"
  - resolve
expect:
  cards: {Youthful Knight: {has: [flying], lacks: [first strike]}}
---
name: imprisoned-plains-is-a-plains-without-white
description: It keeps its land type, and loses that type's mana.
source: Ruling on Imprisoned in the Moon, 2016-07-13
rules: ["613.1f", "305.6"]
players:
  A:
    battlefield: [Plains, {card: Imprisoned in the Moon, attached: Plains}]
    hand: [Savannah Lions]
  B: {}
script:
  - {illegal: "A: cast Savannah Lions"}
expect:
  cards: {Plains: {subtypes: [Plains]}}
---
name: elk-outlasts-the-crew
description: The Aura itself makes it a creature.
source: Ruling on Kenrith's Transformation, 2019-10-04
rules: ["613.1d"]
players:
  A:
    battlefield: [Sky Skiff, Grizzly Bears, 2 Forest]
    hand: [Kenrith's Transformation]
  B: {}
script:
  - "A: activate Sky Skiff"
  - resolve
  - "A: cast Kenrith's Transformation -> Sky Skiff"
  - resolve
  - until upkeep
expect:
  cards: {Sky Skiff: {types: [Creature], subtypes: [Elk], power: 3}}
---
name: elk-outlasts-oko
description: The effect has no end.
source: Ruling on Oko, Thief of Crowns, 2019-10-04
rules: ["611.2a"]
players:
  A:
    battlefield: ["Oko, Thief of Crowns"]
  B:
    battlefield: [Serra Angel, 3 Swamp]
    hand: [Hero's Downfall]
script:
  - "A: activate Oko, Thief of Crowns #2 -> Serra Angel"
  - resolve
  - "B: cast Hero's Downfall -> Oko, Thief of Crowns"
  - until upkeep
expect:
  cards: {Serra Angel: {power: 3, lacks: [flying]}}
---
name: land-animated-under-dress-down-flies
description: What the later effect grants stays.
source: Ruling on Dress Down, 2021-06-18
rules: ["613.7"]
players:
  A:
    battlefield: [Dress Down, Faerie Conclave, 2 Island]
  B: {}
script:
  - "A: activate Faerie Conclave #2"
  - resolve
expect:
  cards: {Faerie Conclave: {power: 2, has: [flying]}}
---
name: animated-dress-down-stays
description: It loses the ability that would sacrifice it.
source: Ruling on Dress Down, 2021-06-18
rules: ["613.6"]
players:
  A:
    battlefield: [Opalescence, Dress Down, Serra Angel]
  B: {}
script:
  - until upkeep
expect:
  cards: {Dress Down: {zone: battlefield}, Serra Angel: {lacks: [flying]}}
---
name: flooded-land-loses-its-abilities
description: It makes blue, and can't be animated.
source: Ruling on Spreading Seas, 2009-10-01
rules: ["305.7"]
players:
  A:
    battlefield: [Mutavault, {card: Spreading Seas, attached: Mutavault}]
    hand: [Opt]
  B: {}
script:
  - {illegal: "A: activate Mutavault #2"}
  - "A: cast Opt"
expect:
  stack: 1
---
name: goyf-counts-types-and-not-cards
description: Three artifact creatures are two types.
source: Ruling on Tarmogoyf, 2021-03-19
rules: ["604.3"]
players:
  A:
    battlefield: [Tarmogoyf]
    graveyard: [3 Ornithopter]
  B: {}
expect:
  cards: {Tarmogoyf: {power: 2, toughness: 3}}
---
name: goyf-outgrows-the-bolt
description: The Bolt is in the graveyard before anything is checked.
source: Ruling on Tarmogoyf, 2021-03-19
rules: ["608.2n", "704.3"]
players:
  A:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
    graveyard: [Ornithopter]
  B:
    battlefield: [Tarmogoyf]
script:
  - "A: cast Lightning Bolt -> Tarmogoyf"
  - resolve
expect:
  cards: {Tarmogoyf: {zone: battlefield, toughness: 4, damage: 3}}
---
name: old-damage-catches-up-with-ashaya
description: It shrinks to the damage that is marked on it.
source: Ruling on Ashaya, Soul of the Wild, 2020-09-25
rules: ["704.5g", "120.6"]
players:
  A:
    battlefield: [3 Mountain]
    hand: [Stone Rain]
  B:
    battlefield: [{card: "Ashaya, Soul of the Wild", damage: 2}, 2 Forest]
script:
  - "A: cast Stone Rain -> Forest"
  - resolve
expect:
  cards: {"Ashaya, Soul of the Wild": {zone: graveyard}}
---
name: gideon-without-abilities-is-still-a-creature
description: The type changed before the ability was lost.
source: Ruling on Gideon Blackblade, 2019-05-03
rules: ["613.6"]
players:
  A:
    battlefield: [Gideon Blackblade, Dress Down]
  B: {}
expect:
  cards: {Gideon Blackblade: {types: [Creature, Planeswalker], lacks: [indestructible]}}
---
name: two-godheads-shrink-each-other
description: Each is another creature to the other.
source: Ruling on Godhead of Awe, 2008-05-01
rules: ["613.4b"]
players:
  A:
    battlefield: [{card: Godhead of Awe, as: one}]
  B:
    battlefield: [{card: Godhead of Awe, as: two}]
expect:
  cards: {one: {power: 1}, two: {power: 1}}
---
name: entity-for-nothing-kills-the-team
description: Only the one with a counter lives.
source: Ruling on Mirror Entity, 2021-03-19
rules: ["613.4b", "704.5f"]
players:
  A:
    battlefield: [Mirror Entity, Hill Giant, {card: Grizzly Bears, counters: {"+1/+1": 1}}]
  B: {}
script:
  - "A: activate Mirror Entity x=0"
  - resolve
expect:
  A: {battlefield: [Grizzly Bears]}
---
name: hammer-does-not-stop-later-flying
description: The grant is later than the attaching.
source: Ruling on Colossus Hammer, 2019-07-12
rules: ["613.7e"]
players:
  A:
    battlefield: [Serra Angel, {card: Colossus Hammer, attached: Serra Angel}, Island]
    hand: [Jump]
  B: {}
script:
  - {expect: {cards: {Serra Angel: {lacks: [flying]}}}}
  - "A: cast Jump -> Serra Angel"
  - resolve
expect:
  cards: {Serra Angel: {power: 14, has: [flying]}}
---
name: shadow-is-thirteen-in-the-graveyard
description: Its ability works only on the battlefield.
source: Ruling on Death's Shadow, 2020-08-07
rules: ["113.6"]
players:
  A:
    battlefield: [Death's Shadow, Mountain]
    hand: [Shock]
    graveyard: [{card: Death's Shadow, as: dead}]
    life: 12
  B: {}
script:
  - "A: cast Shock -> A"
  - resolve
expect:
  cards: {Death's Shadow: {power: 3}, dead: {power: 13}}
---
name: failed-switch-moves-nothing
description: With one target gone there is no exchange.
source: Ruling on Switcheroo, 2018-07-13
rules: ["701.12a"]
players:
  A:
    battlefield: [Grizzly Bears, 5 Island]
    hand: [Switcheroo]
  B:
    battlefield: [Serra Angel, Mountain]
    hand: [Shock]
script:
  - "A: cast Switcheroo -> Grizzly Bears; Serra Angel"
  - "B: cast Shock -> Grizzly Bears"
  - resolve
expect:
  cards: {Serra Angel: {controller: B}}
---
name: benalia-boosts-only-the-knights-it-finds
description: One that comes later gets nothing.
source: Ruling on History of Benalia, 2018-04-27
rules: ["611.2c", "714.2b"]
start: {turn: 3, step: draw}
players:
  A:
    battlefield: [{card: History of Benalia, counters: {lore: 2}}, White Knight, 2 Plains]
    hand: [Youthful Knight]
  B: {}
script:
  - until main1
  - resolve
  - "A: cast Youthful Knight"
  - resolve
expect:
  cards: {White Knight: {power: 4}, Youthful Knight: {power: 2}}
