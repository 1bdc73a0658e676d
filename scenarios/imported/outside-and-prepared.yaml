name: learning-fetches-a-lesson-from-the-sideboard
description: The card is in the game from then on, and only a Lesson will do.
rules: ["701.48a", "400.11b"]
players:
  A: {battlefield: [4 Mountain], hand: [Academic Dispute, Forest], sideboard: [Shock, Environmental Sciences]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Academic Dispute", resolve, "A: choose no", "A: choose no", "A: choose yes"]
expect:
  A: {hand: [Forest, Environmental Sciences]}
---
name: learning-can-swap-a-card-instead
description: Whoever discards gets no Lesson.
rules: ["701.48a"]
players:
  A: {battlefield: [Mountain], hand: [Academic Dispute, Forest], sideboard: [Environmental Sciences]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Academic Dispute", resolve, "A: choose no", "A: choose yes"]
expect:
  A: {hand: [Wastes], graveyard: [Forest, Academic Dispute]}
---
name: an-artifact-comes-from-outside-or-from-exile
description: One comes each way, and the opponent's sideboard is out of reach.
rules: ["400.11b"]
players:
  A: {battlefield: ["Karn, the Great Creator"], sideboard: [Ornithopter, Shock], exile: [Sol Ring]}
  B: {sideboard: [Millstone]}
script:
  - "A: activate Karn, the Great Creator #2"
  - resolve
  - "A: choose yes; 1"
  - {expect: {A: {hand: [Ornithopter]}}}
  - until turn 3 main1
  - "A: activate Karn, the Great Creator #2"
  - resolve
  - "A: choose yes"
expect:
  A: {hand: [Ornithopter, Wastes, Sol Ring]}
---
name: a-prepared-creature-lets-a-copy-be-cast-once
description: The card itself can't be cast as its spell, and the copy goes nowhere afterwards.
rules: ["722.3", "722.3c"]
players:
  A: {battlefield: [9 Forest], hand: [Emeritus of Abundance], graveyard: [Shock]}
  B: {}
script:
  - {illegal: "A: cast Regrowth -> Shock"}
  - "A: cast Emeritus of Abundance"
  - resolve
  - "A: cast Regrowth -> Shock"
  - resolve
  - {expect: {A: {hand: [Shock], graveyard: 0, exile: 0}}}
  - until turn 3 main1
  - "A: attack Emeritus of Abundance"
  - resolve
  - {expect: {A: {exile: 1}}}
  - until turn 5 main1
  - "A: attack Emeritus of Abundance"
  - resolve
expect:
  A: {exile: 1}
---
name: the-prepared-copy-goes-with-its-creature
description: Once the creature has died, there is nothing to cast.
rules: ["722.3c"]
players:
  A: {battlefield: [5 Forest], hand: [Emeritus of Abundance]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
script: ["A: cast Emeritus of Abundance", resolve, {expect: {A: {exile: 1}}}, "B: cast Murder", resolve]
expect:
  A: {exile: 0}
---
name: a-harnessed-stone-has-its-last-ability
description: Nothing returns in the upkeep before it is harnessed.
rules: ["701.64a", "702.186b"]
players:
  A: {battlefield: [The Soul Stone, 7 Swamp, Grizzly Bears], graveyard: [Hill Giant]}
  B: {}
script:
  - until turn 3 main1
  - {expect: {A: {graveyard: [Hill Giant]}}}
  - "A: activate The Soul Stone #2"
  - until turn 5 main1
expect:
  cards: {Hill Giant: {zone: battlefield}}
---
name: a-spacecraft-becomes-a-creature-at-its-number
description: Three counters are not enough, and six are.
rules: ["721.2b", "702.184a"]
players:
  A: {battlefield: [Extinguisher Battleship, 2 Hill Giant]}
  B: {}
script:
  - "A: activate Extinguisher Battleship"
  - "A: choose Hill Giant"
  - resolve
  - {expect: {cards: {Extinguisher Battleship: {types: [Artifact], lacks: [flying]}}}}
  - "A: activate Extinguisher Battleship"
  - resolve
expect:
  cards: {Extinguisher Battleship: {types: [Artifact, Creature], power: 10, has: [flying, trample]}}
---
name: a-summoning-sick-creature-cant-be-enlisted
description: Only the Giant can be tapped, so nothing is asked about which.
rules: ["702.154a", "702.154c"]
players:
  A: {battlefield: [Guardian of New Benalia, Hill Giant, Plains], hand: [Savannah Lions]}
  B: {}
script:
  - "A: cast Savannah Lions"
  - resolve
  - "A: attack Guardian of New Benalia"
  - "A: choose yes"
  - resolve
  - "A: choose none"
expect:
  cards: {Guardian of New Benalia: {power: 5}, Hill Giant: {tapped: true}, Savannah Lions: {tapped: false}}
