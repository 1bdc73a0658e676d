name: prison-charges-for-each-attacker
description: Three lands pay for one attacker and not for two.
rules: ["508.1h", "508.1j"]
players:
  A:
    battlefield: [Grizzly Bears, Hill Giant, 3 Forest]
  B:
    battlefield: [Ghostly Prison]
script:
  - {illegal: "A: attack Grizzly Bears; Hill Giant"}
  - "A: attack Hill Giant"
  - until main2
expect:
  B: {life: 17}
  cards: {Grizzly Bears: {tapped: false}}
---
name: prison-and-propaganda-add-up
description: One attacker costs four.
rules: ["508.1h"]
players:
  A:
    battlefield: [Hill Giant, 3 Forest]
    hand: [Forest]
  B:
    battlefield: [Ghostly Prison, Propaganda]
script:
  - {illegal: "A: attack Hill Giant"}
  - "A: play Forest"
  - "A: attack Hill Giant"
  - until main2
expect:
  B: {life: 17}
---
name: prison-does-not-guard-a-planeswalker
description: Attacking Jace is free.
rules: ["508.1h"]
players:
  A:
    battlefield: [Grizzly Bears]
  B:
    battlefield: [Ghostly Prison, Jace Beleren]
script:
  - {illegal: "A: attack Grizzly Bears -> B"}
  - "A: attack Grizzly Bears -> Jace Beleren"
  - until main2
expect:
  cards: {Jace Beleren: {counters: {loyalty: 1}}}
---
name: attack-cost-is-never-forced
description: The Juggernaut stays home although the mana is there.
rules: ["508.1d"]
players:
  A:
    battlefield: [Juggernaut, 2 Forest]
  B:
    battlefield: [Ghostly Prison]
script:
  - until main2
expect:
  B: {life: 20}
---
name: required-attacker-goes-where-it-is-free
description: It must attack, and Jace costs nothing.
rules: ["508.1d"]
players:
  A:
    battlefield: [Juggernaut]
  B:
    battlefield: [Ghostly Prison, Jace Beleren]
script:
  - until main2
expect:
  B: {life: 20, graveyard: [Jace Beleren]}
---
name: attacking-elves-cant-pay-for-themselves
description: They are tapped before the mana is made.
rules: ["508.1f", "508.1i"]
players:
  A:
    battlefield: [Llanowar Elves, Forest]
  B:
    battlefield: [Ghostly Prison]
script:
  - {illegal: "A: attack Llanowar Elves"}
expect:
  cards: {Llanowar Elves: {tapped: false}}
---
name: sphere-counts-enchantments
description: Two enchantments make it two.
rules: ["508.1h"]
players:
  A:
    battlefield: [Hill Giant, Forest]
    hand: [Forest]
  B:
    battlefield: [Sphere of Safety, Glorious Anthem]
script:
  - {illegal: "A: attack Hill Giant"}
  - "A: play Forest"
  - "A: attack Hill Giant"
  - until main2
expect:
  B: {life: 17}
---
name: annex-can-be-paid-in-life
description: Two attackers cost four life.
rules: ["508.1h", "107.4f"]
players:
  A:
    battlefield: [2 Grizzly Bears]
  B:
    battlefield: [Norn's Annex]
script:
  - "A: attack Grizzly Bears; Grizzly Bears"
  - until main2
expect:
  A: {life: 16}
  B: {life: 16}
---
name: archangel-charges-for-blocks
description: One land pays for one blocker, and the Lure forces none.
rules: ["509.1d", "509.1c"]
players:
  A:
    battlefield: [Archangel of Tithes, {card: Lure, attached: Archangel of Tithes}]
  B:
    battlefield: [Giant Spider, Wall of Air, Forest]
script:
  - "A: attack Archangel of Tithes"
  - {illegal: "B: block Giant Spider -> Archangel of Tithes; Wall of Air -> Archangel of Tithes"}
  - "B: block Wall of Air -> Archangel of Tithes"
  - until main2
expect:
  B: {life: 20}
  cards: {Forest: {tapped: true}}
---
name: the-one-attacker-must-be-the-required-one
description: With room for one, the Juggernaut has to be it.
source: Example in rule 508.1d
rules: ["508.1d"]
players:
  A:
    battlefield: [Juggernaut, Grizzly Bears]
  B:
    battlefield: [Silent Arbiter]
script:
  - {illegal: "A: attack Grizzly Bears"}
  - {illegal: "A: attack Juggernaut; Grizzly Bears"}
  - "A: attack Juggernaut"
  - until main2
expect:
  B: {life: 15}
---
name: either-of-two-required-attackers-will-do
description: Only one requirement can be obeyed.
rules: ["508.1d"]
players:
  A:
    battlefield: [{card: Juggernaut, as: one}, {card: Juggernaut, as: two}]
  B:
    battlefield: [Dueling Grounds]
script:
  - "A: attack two"
  - until main2
expect:
  B: {life: 15}
  cards: {one: {tapped: false}}
---
name: arbiter-makes-menace-unblockable
description: Two are too many, and one is too few.
rules: ["509.1b", "702.111b"]
players:
  A:
    battlefield: [Boggart Brute]
  B:
    battlefield: [Silent Arbiter, Grizzly Bears]
script:
  - "A: attack Boggart Brute"
  - {illegal: "B: block Silent Arbiter -> Boggart Brute; Grizzly Bears -> Boggart Brute"}
  - until main2
expect:
  B: {life: 17}
---
name: lure-under-the-arbiter-draws-one
description: As many requirements are obeyed as can be.
rules: ["509.1c"]
players:
  A:
    battlefield: [Prized Unicorn]
  B:
    battlefield: [Silent Arbiter, Grizzly Bears, Hill Giant]
script:
  - "A: attack Prized Unicorn"
  - "B: block Hill Giant -> Prized Unicorn"
  - until main2
expect:
  A: {graveyard: [Prized Unicorn]}
---
name: crawlspace-limits-only-attacks-on-its-player
description: The third can go at Jace.
rules: ["508.1c"]
players:
  A:
    battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]
  B:
    battlefield: [Crawlspace, Jace Beleren]
script:
  - {illegal: "A: attack Grizzly Bears; Hill Giant; Gray Ogre -> B"}
  - "A: attack Grizzly Bears -> B; Gray Ogre -> B; Hill Giant -> Jace Beleren"
  - until main2
expect:
  B: {life: 16, graveyard: [Jace Beleren]}
