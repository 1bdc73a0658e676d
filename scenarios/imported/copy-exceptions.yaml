name: cryptoplasm-keeps-its-ability
description: It stays a Giant until it copies something else.
source: Ruling on Cryptoplasm, 2011-06-01
rules: ["707.9a"]
start: {turn: 2, active: B, step: end}
players:
  A:
    battlefield: [{card: Cryptoplasm, as: it}]
  B:
    battlefield: [Hill Giant, Craw Wurm]
script:
  - until draw
  - "A: choose Hill Giant; yes"
  - {expect: {cards: {it: {power: 3}}}}
  - until turn 5 draw
  - "A: choose Craw Wurm; yes"
expect:
  cards: {it: {power: 6}}
---
name: stage-copies-the-depths-without-ice
description: It stays tapped, and has no counters.
source: Ruling on Thespian's Stage, 2018-12-07
rules: ["707.2", "704.5j"]
players:
  A:
    battlefield: [{card: Thespian's Stage, as: stage}, {card: Dark Depths, counters: {ice: 10}}, 2 Swamp]
  B: {}
script:
  - "A: activate stage #2 -> Dark Depths"
  - resolve 1
  - "A: choose stage"
  - {expect: {cards: {stage: {tapped: true}}}}
  - resolve
expect:
  cards: {Marit Lage: {power: 20}}
---
name: doppelganger-stays-blue
description: So the Terror kills its copy of a black creature.
rules: ["707.9c"]
players:
  A:
    battlefield: [5 Island]
    hand: [{card: Vesuvan Doppelganger, as: it}]
  B:
    battlefield: [Walking Corpse, 2 Swamp]
    hand: [Terror]
script:
  - "A: cast it"
  - resolve
  - "A: choose yes"
  - "B: cast Terror -> it"
  - resolve
expect:
  cards: {it: {zone: graveyard}}
---
name: lazav-keeps-his-name
description: He is a hexproof legend the size of the Wurm.
rules: ["707.9b"]
players:
  A:
    battlefield: ["Lazav, Dimir Mastermind", 2 Swamp]
    hand: [Doom Blade]
  B:
    battlefield: [Craw Wurm]
script:
  - "A: cast Doom Blade -> Craw Wurm"
  - resolve
  - "A: choose yes"
expect:
  A: {battlefield: ["Lazav, Dimir Mastermind", 2 Swamp]}
  cards: {"Lazav, Dimir Mastermind": {power: 6, has: [hexproof]}}
---
name: spark-double-is-no-legend
description: It has one more loyalty, and no +1/+1 counter.
source: Ruling on Spark Double, 2019-05-03
rules: ["707.9b", "707.9f"]
players:
  A:
    battlefield: [Jace Beleren, 4 Island]
    hand: [{card: Spark Double, as: it}]
  B: {}
script:
  - "A: cast it"
  - resolve
  - "A: choose yes"
expect:
  cards: {it: {zone: battlefield, counters: {loyalty: 4, "+1/+1": 0}}}
---
name: altered-ego-brings-x-counters
description: On top of what it copies.
rules: ["707.9e", "107.3m"]
players:
  A:
    battlefield: [3 Forest, 3 Island]
    hand: [{card: Altered Ego, as: it}]
  B:
    battlefield: [Hill Giant]
script:
  - "A: cast it x=2"
  - resolve
  - "A: choose yes"
expect:
  cards: {it: {power: 5}}
---
name: vesuva-is-tapped-only-as-a-copy
description: Copying nothing, it enters untapped.
source: Ruling on Vesuva, 2021-03-19
rules: ["707.9e"]
players:
  A:
    battlefield: [Forest, Exploration]
    hand: [{card: Vesuva, as: one}, {card: Vesuva, as: two}]
  B: {}
script:
  - "A: play one"
  - "A: choose yes"
  - "A: play two"
  - "A: choose no"
expect:
  cards: {one: {tapped: true, subtypes: [Forest]}, two: {tapped: false}}
---
name: mirrorweave-of-a-living-land
description: The others become plain lands, and it stays a creature.
source: Ruling on Mirrorweave, 2008-05-01
rules: ["707.2"]
players:
  A:
    battlefield: [{card: Mutavault, as: vault}, 5 Island]
    hand: [Mirrorweave]
  B:
    battlefield: [{card: Hill Giant, as: giant}]
script:
  - "A: activate vault #2"
  - resolve
  - "A: cast Mirrorweave -> vault"
  - resolve
expect:
  cards: {giant: {types: [Land]}, vault: {power: 2}}
---
name: mirrorweave-leaves-a-morph-face-down
description: It is still a 2/2.
rules: ["708.10"]
players:
  A:
    battlefield: [7 Island, Craw Wurm]
    hand: [{card: Willbender, as: it}, Mirrorweave]
  B: {}
script:
  - "A: cast it with morph"
  - resolve
  - "A: cast Mirrorweave -> Craw Wurm"
  - resolve
expect:
  cards: {it: {power: 2}}
---
name: astral-dragons-flying-is-copiable
description: A Clone of a token flies too.
rules: ["707.9a"]
players:
  A:
    battlefield: [12 Island, Sol Ring]
    hand: [Astral Dragon, {card: Clone, as: it}]
  B: {}
script:
  - "A: cast Astral Dragon"
  - resolve
  - "A: choose Sol Ring"
  - "A: cast it"
  - resolve
  - "A: choose yes; Sol Ring Token"
expect:
  cards: {it: {power: 3, has: [flying]}}
---
name: fork-makes-a-red-copy
description: The Knight's protection from black does not stop it.
rules: ["707.10", "707.9b"]
players:
  A:
    battlefield: [Swamp, 2 Mountain]
    hand: [Disfigure, Fork]
  B:
    battlefield: [Grizzly Bears, White Knight]
script:
  - "A: cast Disfigure -> Grizzly Bears"
  - "A: cast Fork -> Disfigure"
  - resolve
  - "A: choose yes; White Knight"
expect:
  B: {battlefield: 0}
---
name: double-major-makes-a-token-that-is-no-legend
description: Both stay.
rules: ["707.10f"]
players:
  A:
    battlefield: [Plains, Forest, Island]
    hand: ["Isamaru, Hound of Konda", Double Major]
  B: {}
script:
  - "A: cast Isamaru, Hound of Konda"
  - "A: cast Double Major"
  - resolve
expect:
  A: {battlefield: 5}
---
name: spellskite-takes-only-what-it-legally-can
description: It draws the Bolt, and not the Lava Spike.
source: Ruling on Spellskite, 2020-08-07
rules: ["115.7b"]
players:
  A:
    battlefield: [2 Mountain]
    hand: [Lightning Bolt, Lava Spike]
  B:
    battlefield: [Spellskite, 2 Island]
script:
  - "A: cast Lava Spike -> B"
  - "B: activate Spellskite -> Lava Spike"
  - resolve
  - "A: cast Lightning Bolt -> B"
  - "B: activate Spellskite -> Lightning Bolt"
  - resolve
expect:
  B: {life: 17}
  cards: {Spellskite: {damage: 3}}
---
name: ixidron-silences-the-warden
description: They are face down before it enters. A double-faced card stays as it is.
source: Ruling on Ixidron, 2006-09-25
rules: ["708.2a", "614.12", "712.16"]
players:
  A:
    battlefield: [5 Island]
    hand: [Ixidron]
  B:
    battlefield: [{card: Soul Warden, as: warden}, {card: Serra Angel, as: angel}, Delver of Secrets]
script:
  - "A: cast Ixidron"
  - resolve
expect:
  B: {life: 20}
  cards: {Ixidron: {power: 2}, angel: {power: 2, lacks: [flying]}, Delver of Secrets: {power: 1}}
---
name: backslid-morph-can-be-turned-up-again
description: It need not have been cast face down.
rules: ["702.37e", "708.2a"]
players:
  A:
    battlefield: [{card: Exalted Angel, as: it}, 4 Plains, 2 Island]
    hand: [Backslide]
  B: {}
script:
  - "A: activate Island"
  - "A: activate Island"
  - "A: cast Backslide -> it"
  - resolve
  - {expect: {cards: {it: {power: 2}}}}
  - "A: activate it"
expect:
  cards: {it: {power: 4}}
