name: an-upkeep-of-two-draws-cant-be-paid-where-one-is-allowed
rules: ["121.2b"]
start: {turn: 2, active: B, step: end}
players:
  A: {battlefield: [{card: Psychic Vortex, counters: {age: 1}}]}
  B: {battlefield: ["Narset, Parter of Veils"]}
script: [until turn 3 upkeep, resolve]
expect:
  A: {hand: 0, graveyard: [Psychic Vortex]}
---
name: a-new-hand-cant-be-chosen-by-one-who-cant-draw-it
rules: ["121.2b"]
players:
  A: {battlefield: [Ruin Grinder, 3 Swamp, "Narset, Parter of Veils"], hand: [Murder]}
  B: {hand: [Shock]}
script: ["A: cast Murder -> Ruin Grinder", resolve, "A: choose yes"]
expect:
  A: {hand: 7}
  B: {hand: [Shock]}
---
name: the-cards-looked-at-can-be-put-back-when-there-are-none
players:
  A: {battlefield: [5 Island], hand: [Petals of Insight], library: []}
  B: {}
script: ["A: cast Petals of Insight", resolve, "A: choose yes"]
expect:
  A: {hand: [Petals of Insight]}
  winner: none
---
name: otherwise-covers-an-offer-that-is-declined
players:
  A: {battlefield: [Aid from the Cowl, Mogg Fanatic, Island], hand: [Reach Through Mists], library: [Hill Giant, Shock]}
  B: {}
script:
  - "A: activate Mogg Fanatic -> B"
  - until end
  - resolve
  - "A: choose no"
  - "A: choose yes"
  - "A: cast Reach Through Mists"
  - resolve
expect:
  A: {hand: [Shock]}
---
name: no-targets-may-be-shuffled-in
players:
  A: {battlefield: [2 Forest], hand: [Cathartic Parting]}
  B: {battlefield: [Mind Stone]}
script: ["A: cast Cathartic Parting -> Mind Stone", resolve, "A: choose yes"]
expect:
  B: {battlefield: 0}
---
name: cards-are-manifested-one-at-a-time
rules: ["701.40e"]
players:
  A: {battlefield: [3 Forest, 2 Island, Valley Questcaller, Maskwood Nexus], hand: [Ethereal Ambush]}
  B: {}
script: ["A: cast Ethereal Ambush", resolve 1]
expect: {stack: 2}
---
name: the-library-can-be-left-out-though-the-graveyard-has-nothing
players:
  A: {battlefield: [2 Forest], hand: [Finale of Devastation]}
  B: {battlefield: [Archivist of Oghma]}
script: ["A: cast Finale of Devastation x=0", resolve, "A: choose no"]
expect:
  B: {hand: 0, life: 20}
---
name: a-milled-card-that-is-shuffled-in-cant-be-found
rules: ["701.17c"]
players:
  A: {battlefield: [4 Mountain, Heretic's Punishment], library: [Progenitus, Shock, Island]}
  B: {}
script: ["A: activate Heretic's Punishment -> B", resolve]
expect:
  B: {life: 19}
