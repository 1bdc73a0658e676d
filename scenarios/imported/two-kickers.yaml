name: both-kickers-bring-both-triggers
description: Said twice, kicker means both.
rules: ["702.33b", "702.33f"]
players:
  A:
    battlefield: [5 Taiga, Plains]
    hand: [Thornscape Battlemage]
  B:
    battlefield: [Ornithopter]
script:
  - "A: cast Thornscape Battlemage with kicker with kicker"
  - resolve
  - "A: choose B"
  - resolve
expect:
  B: {life: 18}
  cards: {Ornithopter: {zone: graveyard}}
---
name: second-kicker-alone
description: Only the ability that is linked to it triggers.
rules: ["702.33f"]
players:
  A:
    battlefield: [5 Taiga, Plains]
    hand: [Thornscape Battlemage]
  B:
    battlefield: [Ornithopter]
script:
  - "A: cast Thornscape Battlemage with kicker2"
  - resolve
expect:
  B: {life: 20}
  cards: {Ornithopter: {zone: graveyard}}
---
name: either-kicker-makes-a-kicked-spell
description: The Goblin sees a kicked spell.
rules: ["702.33d"]
players:
  A:
    battlefield: [5 Taiga, Plains, Bloodstone Goblin]
    hand: [Thornscape Battlemage]
  B:
    battlefield: [Ornithopter]
script:
  - "A: cast Thornscape Battlemage with kicker2"
  - resolve
expect:
  cards: {Bloodstone Goblin: {power: 3}}
---
name: archive-trap-is-free-after-a-search
description: It is not before the opponent has searched.
rules: ["118.9"]
players:
  A:
    battlefield: [Evolving Wilds]
    library: [Forest, 15 Opt]
  B:
    hand: [Archive Trap]
script:
  - {illegal: "B: cast Archive Trap -> A"}
  - "A: activate Evolving Wilds"
  - resolve
  - "B: cast Archive Trap -> A"
  - resolve
expect:
  A: {library: 2}
---
name: archangel-kicked-once-burns-once
description: The second ability needs both kickers.
rules: ["702.33d"]
players:
  A:
    battlefield: [4 Plains, Swamp]
    hand: [Archangel of Wrath]
  B: {}
script:
  - "A: cast Archangel of Wrath with kicker"
  - resolve
  - "A: choose B"
  - resolve
expect:
  B: {life: 18}
