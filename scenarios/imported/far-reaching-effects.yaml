name: archetype-beats-a-later-grant
description: The Giant can't gain flying.
rules: ["113.11"]
players:
  A:
    battlefield: [Hill Giant, Island]
    hand: [Jump]
  B:
    battlefield: [Archetype of Imagination]
script:
  - "A: cast Jump -> Hill Giant"
  - resolve
expect:
  cards: {Hill Giant: {lacks: [flying]}}
---
name: petroglyphs-see-the-frog
description: It has no abilities by layer 7.
rules: ["613.1f", "613.4c"]
players:
  A:
    battlefield: [Muraganda Petroglyphs, Serra Angel, 2 Island]
    hand: [Turn to Frog]
  B: {}
script:
  - {expect: {cards: {Serra Angel: {power: 4}}}}
  - "A: cast Turn to Frog -> Serra Angel"
  - resolve
expect:
  cards: {Serra Angel: {power: 3}}
---
name: painter-colours-spells
description: A red spell is blue too.
rules: ["613.1e"]
players:
  A:
    battlefield: [3 Mountain]
    hand: [Painter's Servant, Red Elemental Blast]
  B:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - "A: cast Painter's Servant"
  - resolve
  - "A: choose blue"
  - "B: cast Shock -> Painter's Servant"
  - "A: cast Red Elemental Blast mode 1 -> Shock"
  - resolve
expect:
  cards: {Painter's Servant: {damage: 0}}
---
name: conspiracy-reaches-the-hand
description: The Giant is a Goblin spell, and so costs less.
rules: ["613.1d", "601.2f"]
players:
  A:
    battlefield: [5 Swamp, 3 Mountain, Goblin Warchief]
    hand: [Conspiracy, Hill Giant]
  B: {}
script:
  - "A: cast Conspiracy"
  - resolve
  - "A: choose Goblin"
  - "A: cast Hill Giant"
  - resolve
expect:
  cards: {Hill Giant: {subtypes: [Goblin], has: [haste]}}
---
name: lattice-and-march-kill-the-lands
description: The March depends on the Lattice, and the mana may be of any colour.
rules: ["613.8a"]
players:
  A:
    battlefield: [Mycosynth Lattice, 4 Forest]
    hand: [March of the Machines]
  B: {}
script:
  - "A: cast March of the Machines"
  - resolve
expect:
  A: {graveyard: [4 Forest]}
---
name: omen-makes-every-colour
description: A Forest casts a Shock.
rules: ["305.6"]
players:
  A:
    battlefield: [Prismatic Omen, Forest]
    hand: [Shock]
  B: {}
script:
  - "A: cast Shock -> B"
  - resolve
expect:
  B: {life: 18}
---
name: inversion-takes-the-lords-bonus
description: The Elf is no Elf.
rules: ["613.1d"]
players:
  A:
    battlefield: [2 Swamp]
    hand: [Nameless Inversion]
  B:
    battlefield: [Elvish Archdruid, {card: Elvish Warrior, counters: {"+1/+1": 1}}]
script:
  - "A: cast Nameless Inversion -> Elvish Warrior"
  - resolve
expect:
  cards: {Elvish Warrior: {power: 6, toughness: 1}}
---
name: mutation-leaves-an-artifact-insect
description: The enchantment type goes.
rules: ["205.1a"]
players:
  A:
    battlefield: [2 Plains]
    hand: [Darksteel Mutation]
  B:
    battlefield: [Courser of Kruphix]
script:
  - "A: cast Darksteel Mutation -> Courser of Kruphix"
  - resolve
expect:
  cards: {Courser of Kruphix: {types: [Artifact, Creature], power: 0, has: [indestructible]}}
---
name: tree-exchanges-under-its-counters
description: The player gets its whole toughness, and the counter goes on counting.
rules: ["701.12g", "613.4b"]
players:
  A:
    battlefield: [{card: Tree of Perdition, counters: {"+1/+1": 1}}]
  B: {}
script:
  - "A: activate Tree of Perdition"
  - resolve
expect:
  B: {life: 14}
  cards: {Tree of Perdition: {power: 1, toughness: 21}}
---
name: no-exchange-without-a-gain
description: The lower player can't gain life.
rules: ["119.7", "701.12a"]
players:
  A:
    battlefield: [Soul Conduit, 6 Swamp]
    life: 5
  B:
    battlefield: ["Erebos, God of the Dead"]
script:
  - "A: activate Soul Conduit -> A; B"
  - resolve
expect:
  A: {life: 5}
  B: {life: 20}
---
name: conduit-exchanges-life
description: One gains and the other loses.
rules: ["701.12c"]
players:
  A:
    battlefield: [Soul Conduit, 6 Swamp]
    life: 5
  B: {}
script:
  - "A: activate Soul Conduit -> A; B"
  - resolve
expect:
  A: {life: 20}
  B: {life: 5}
---
name: odric-shares-what-is-there
description: Flying and vigilance, and no more.
rules: ["608.2h"]
players:
  A:
    battlefield: ["Odric, Lunarch Marshal", Serra Angel]
  B: {}
script:
  - until main2
expect:
  cards: {"Odric, Lunarch Marshal": {has: [flying, vigilance], lacks: [first strike, trample]}}
---
name: vengevine-counts-only-creature-spells
description: The Shock between them does not matter.
rules: ["603.4"]
players:
  A:
    battlefield: [Mountain]
    hand: [2 Ornithopter, Shock]
    graveyard: [Vengevine]
  B: {}
script:
  - "A: cast Ornithopter"
  - resolve
  - "A: cast Shock -> B"
  - resolve
  - "A: cast Ornithopter"
  - resolve
  - "A: choose yes"
expect:
  cards: {Vengevine: {zone: battlefield}}
---
name: fresh-meat-counts-tokens
description: They were put into the graveyard too.
rules: ["608.2h", "111.7"]
players:
  A:
    battlefield: [5 Forest, 2 Mountain, Grizzly Bears]
    hand: [Sprout, Pyroclasm, Fresh Meat]
  B: {}
script:
  - "A: cast Sprout"
  - resolve
  - "A: cast Pyroclasm"
  - resolve
  - "A: cast Fresh Meat"
  - resolve
expect:
  A: {battlefield: 9}
---
name: relentless-garruk-keeps-his-loyalty
description: He turns over with what is left.
rules: ["603.8", "712.18"]
players:
  A:
    battlefield: [Garruk Relentless]
  B:
    battlefield: [Grizzly Bears]
script:
  - "A: activate Garruk Relentless #1 -> Grizzly Bears"
  - resolve
expect:
  A: {battlefield: ["Garruk, the Veil-Cursed"]}
  cards: {Garruk Relentless: {counters: {loyalty: 1}}}
