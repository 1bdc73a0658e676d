name: a-new-creature-waits-a-turn
description: A creature can't attack or tap for its ability until its controller starts a turn with it.
rules: ["302.6"]
players:
  Ann: {battlefield: [2 Forest], hand: [Llanowar Elves, Grizzly Bears]}
  Bob: {}
script:
  - "Ann: cast Llanowar Elves"
  - resolve
  - illegal: "Ann: cast Grizzly Bears"
  - illegal: "Ann: activate Llanowar Elves"
  - illegal: "Ann: attack Llanowar Elves"
  - until turn 3 main1
  - "Ann: activate Llanowar Elves"
  - "Ann: cast Grizzly Bears"
  - resolve
expect:
  Ann: {battlefield: [2 Forest, Llanowar Elves, Grizzly Bears]}
  cards: {Llanowar Elves: {tapped: true}}
---
name: sickness-lasts-through-the-opponents-turn
description: A new Assassin can block on the opponent's turn, but can't yet use its tap ability.
rules: ["302.6"]
players:
  Ann: {battlefield: [3 Swamp], hand: [Royal Assassin]}
  Bob: {battlefield: [Hill Giant, Gray Ogre]}
script:
  - "Ann: cast Royal Assassin"
  - resolve
  - until turn 2 main1
  - "Bob: attack Hill Giant"
  - illegal: "Ann: activate Royal Assassin -> Hill Giant"
  - until turn 3 upkeep
  - illegal: "Ann: activate Royal Assassin -> Gray Ogre"
  - "Ann: activate Royal Assassin -> Hill Giant"
  - resolve
expect:
  Ann: {life: 17}
  Bob: {graveyard: [Hill Giant]}
---
name: haste-ignores-sickness
description: Of two creatures cast this turn, only the one with haste may attack.
rules: ["302.6", "702.10b"]
players:
  Ann: {battlefield: [6 Mountain], hand: [Lightning Elemental, Goblin Piker]}
  Bob: {}
script:
  - "Ann: cast Lightning Elemental"
  - resolve
  - "Ann: cast Goblin Piker"
  - resolve
  - illegal: "Ann: attack Lightning Elemental; Goblin Piker"
  - "Ann: attack Lightning Elemental"
  - until main2
expect:
  Bob: {life: 16}
---
name: a-stolen-creature-is-new-to-its-thief
description: Control Magic gives no haste, so the creature waits for its new controller's next turn.
rules: ["302.6", "613.1b"]
players:
  Ann: {battlefield: [4 Island], hand: [Control Magic]}
  Bob: {battlefield: [Serra Angel]}
script:
  - "Ann: cast Control Magic -> Serra Angel"
  - resolve
  - illegal: "Ann: attack Serra Angel"
  - until turn 3 main1
  - "Ann: attack Serra Angel"
  - until main2
expect:
  Bob: {life: 16}
  cards: {Serra Angel: {controller: Ann, tapped: false}}
---
name: a-creature-won-back-is-sick-too
description: Destroying Control Magic brings the creature home, but not in time to attack.
rules: ["302.6"]
players:
  Ann: {battlefield: [Craw Wurm, 3 Forest], hand: [Crushing Canopy]}
  Bob: {battlefield: [{card: Control Magic, attached: Craw Wurm}]}
script:
  - "Ann: cast Crushing Canopy mode 2 -> Control Magic"
  - resolve
  - illegal: "Ann: attack Craw Wurm"
expect:
  cards: {Craw Wurm: {controller: Ann}}
---
name: an-animated-land-counts-from-its-arrival
description: A land that has been here since the turn began may attack as soon as it is a creature.
rules: ["302.6", "205.1b"]
players:
  Ann: {battlefield: [{card: Treetop Village, as: old}, 4 Forest], hand: [{card: Treetop Village, as: new}]}
  Bob: {}
script:
  - "Ann: play new"
  - "Ann: activate new #2"
  - "Ann: activate old #2"
  - resolve
  - expect:
      cards:
        new: {tapped: true}
        old: {types: [Land, Creature], subtypes: [Ape], toughness: 3, has: [trample]}
  - "Ann: attack old"
  - until turn 2 upkeep
expect:
  Bob: {life: 17}
  cards: {old: {types: [Land]}}
