name: a-copied-level-ability-gains-no-second-level
rules: ["716.2a"]
players:
  A: {battlefield: [Ranger Class, Lithoform Engine, 8 Forest]}
  B: {}
script:
  - "A: activate Ranger Class #1"
  - "A: activate Lithoform Engine #1 -> Ranger Class"
  - resolve
  - "A: activate Ranger Class #2"
expect: {stack: 1}
---
name: cumulative-upkeep-puts-its-counters-on-at-once
rules: ["702.24a"]
start: {turn: 2, active: B, step: end}
players:
  A: {battlefield: [{card: Aboroth, counters: {age: 2}}, Winding Constrictor]}
  B: {}
script: [until turn 3 upkeep, resolve, "A: choose yes"]
expect:
  cards: {Aboroth: {counters: {age: 4, "-1/-1": 5}}}
---
name: cumulative-upkeep-sacrifices-at-once
rules: ["702.24a"]
start: {turn: 2, active: B, step: end}
players:
  A: {battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}}, Blood Artist, Grizzly Bears, Hill Giant]}
  B: {}
script:
  - until turn 3 upkeep
  - resolve 1
  - "A: choose yes"
  - "A: choose Blood Artist; Grizzly Bears"
  - "A: choose B"
  - "A: choose B"
  - resolve
expect:
  B: {life: 18}
---
name: a-player-who-attacked-and-has-left-is-no-target
rules: ["800.4a"]
players:
  A: {life: 2, battlefield: [Grizzly Bears]}
  B: {battlefield: [Mountain, 5 Plains], hand: [Shock, Fire and Brimstone]}
  C: {}
script:
  - "A: attack Grizzly Bears -> B"
  - "B: cast Shock -> A"
  - resolve
  - {illegal: "B: cast Fire and Brimstone -> A"}
expect:
  B: {hand: [Fire and Brimstone]}
---
name: mana-kept-until-end-of-turn-lasts-into-the-cleanup-step
rules: ["514.2", "500.5"]
players:
  A: {battlefield: [Grand Warlord Radha], hand: [Fiery Temper, 7 Island]}
  B: {}
script:
  - "A: attack Grand Warlord Radha"
  - resolve
  - "A: choose red"
  - until turn 2 upkeep
  - "A: choose Fiery Temper"
  - "A: choose yes"
  - "A: choose B"
expect:
  B: {life: 14}
---
name: night-does-not-fall-without-an-untap-step
rules: ["502.2"]
players:
  A: {battlefield: [Stasis, Mountain, Forest], hand: [Kessig Naturalist]}
  B: {}
script: ["A: cast Kessig Naturalist", resolve, until turn 3 upkeep]
expect:
  A: {battlefield: [Stasis, Mountain, Forest, Kessig Naturalist]}
---
name: a-trampler-counts-on-the-damage-of-a-later-attacker
rules: ["702.19b"]
players:
  A: {battlefield: [Colossal Dreadmaw, Hill Giant]}
  B: {battlefield: [High Ground, Gray Ogre]}
script:
  - "A: attack Colossal Dreadmaw; Hill Giant"
  - "B: block Gray Ogre -> Colossal Dreadmaw; Gray Ogre -> Hill Giant"
  - until main2
  - "A: choose 0"
  - "B: choose 2; 0"
expect:
  B: {life: 14, graveyard: [Gray Ogre]}
---
name: either-of-two-tramplers-can-deal-with-their-blocker
rules: ["702.19b"]
players:
  A: {battlefield: [Colossal Dreadmaw, War Mammoth]}
  B: {battlefield: [High Ground, Gray Ogre]}
script:
  - "A: attack Colossal Dreadmaw; War Mammoth"
  - "B: block Gray Ogre -> Colossal Dreadmaw; Gray Ogre -> War Mammoth"
  - until main2
  - "A: choose War Mammoth"
  - "A: choose 3"
  - "A: choose 0"
  - "B: choose 2; 0"
expect:
  B: {life: 14, graveyard: [Gray Ogre]}
---
name: a-second-goading-by-one-player-adds-no-requirement
rules: ["701.15d"]
players:
  A: {battlefield: [{card: Sly Instigator, as: first}, {card: Sly Instigator, as: second}, 2 Island]}
  B: {battlefield: [{card: Sly Instigator, as: third}, Island]}
  C: {battlefield: [Grizzly Bears]}
script:
  - "A: activate first -> Grizzly Bears"
  - "A: activate second -> Grizzly Bears"
  - resolve
  - until turn 2 main1
  - "B: activate third -> Grizzly Bears"
  - resolve
  - until turn 3 main1
  - "C: attack Grizzly Bears -> A"
  - until main2
expect:
  A: {life: 18}
---
name: kept-mana-outlasts-an-effect-that-ends-the-turn
rules: ["724.1d"]
players:
  A: {battlefield: [Savage Ventmaw, Sundial of the Infinite], hand: [Fiery Temper, 7 Island]}
  B: {}
script:
  - "A: attack Savage Ventmaw"
  - resolve
  - "A: activate Sundial of the Infinite"
  - until turn 2 upkeep
  - "A: choose Fiery Temper"
  - "A: choose yes"
  - "A: choose B"
expect:
  B: {life: 17}
---
name: what-phased-out-under-a-player-who-has-left-comes-back
rules: ["702.26n"]
players:
  A: {life: 2, battlefield: [3 Mountain, Island], hand: [Act of Treason, Slip Out the Back]}
  B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  C: {}
script:
  - "A: cast Act of Treason -> Grizzly Bears"
  - resolve
  - "A: cast Slip Out the Back -> Grizzly Bears"
  - resolve
  - "B: cast Shock -> A"
  - resolve
  - until turn 3 upkeep
  - {expect: {B: {battlefield: [Mountain]}}}
  - until turn 4 upkeep
expect:
  B: {battlefield: [Grizzly Bears, Mountain]}
---
name: attacks-on-an-opponent-or-their-planeswalker-trigger-for-each-opponent
rules: ["603.2c"]
players:
  A: {battlefield: [Frontier Warmonger, Grizzly Bears, Hill Giant]}
  B: {battlefield: [Jace Beleren]}
  C: {}
script:
  - "A: attack Grizzly Bears -> B; Hill Giant -> Jace Beleren; Frontier Warmonger -> C"
expect: {stack: 2}
---
name: only-once-each-turn-is-once-for-each-controller
rules: ["603.2h"]
players:
  A: {battlefield: [Earth Kingdom General, Forest, Grizzly Bears], hand: [Battlegrowth]}
  B: {battlefield: [5 Mountain, Forest], hand: [Act of Aggression, {card: Battlegrowth, as: second}]}
script:
  - "A: cast Battlegrowth -> Grizzly Bears"
  - resolve
  - "A: choose yes"
  - "B: cast Act of Aggression -> Earth Kingdom General"
  - resolve
  - "B: cast second -> Earth Kingdom General"
  - resolve
  - "B: choose yes"
expect: {A: {life: 21}, B: {life: 21}}
---
name: only-once-each-turn-holds-after-the-source-is-taken
rules: ["603.2h"]
players:
  A: {battlefield: [Earth Kingdom General, 2 Plains, Grizzly Bears], hand: [Basri's Solidarity]}
  B: {battlefield: [5 Mountain], hand: [Act of Aggression]}
script:
  - "A: cast Basri's Solidarity"
  - resolve 1
  - "B: cast Act of Aggression -> Earth Kingdom General"
  - resolve
  - "A: choose yes"
expect: {A: {life: 21}}
---
name: a-name-chosen-while-its-permanent-is-phased-out-is-remembered
rules: ["607.2d", "702.26d"]
players:
  A: {battlefield: [4 Island], hand: [Petrified Hamlet, Reality Ripple]}
  B: {battlefield: [Evolving Wilds]}
script:
  - "A: play Petrified Hamlet"
  - "A: cast Reality Ripple -> Petrified Hamlet"
  - resolve
  - "A: choose Evolving Wilds"
  - until turn 3 main1
  - {illegal: "B: activate Evolving Wilds #1"}
expect: {B: {battlefield: [Evolving Wilds]}}
---
name: what-is-phased-out-leaves-the-game-with-its-owner-and-frees-what-it-held
rules: ["702.26k", "610.3", "610.4"]
players:
  A: {battlefield: [3 Swamp, 8 Plains], hand: [Oubliette, Banishing Light, Clever Concealment]}
  B: {battlefield: [Hill Giant, Sol Ring]}
  C: {}
script:
  - "A: cast Oubliette"
  - resolve
  - "A: cast Banishing Light"
  - resolve
  - "A: cast Clever Concealment -> Oubliette; Banishing Light"
  - resolve
  - {expect: {B: {battlefield: []}}}
  - "A: concede"
expect: {B: {battlefield: [Hill Giant, Sol Ring]}}
---
name: only-once-each-turn-holds-after-the-source-has-left
rules: ["603.2h"]
players:
  Ann: {battlefield: [Earth Kingdom General, 2 Plains, Grizzly Bears], hand: [Basri's Solidarity]}
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - "Ann: cast Basri's Solidarity"
  - "resolve 1"
  - "Bob: cast Unsummon -> Earth Kingdom General"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {life: 21}}
---
name: only-once-each-turn-holds-while-the-source-is-phased-out
rules: ["603.2h"]
players:
  Ann: {battlefield: [Earth Kingdom General, 2 Plains, Grizzly Bears], hand: [Basri's Solidarity]}
  Bob: {battlefield: [2 Island], hand: [Reality Ripple]}
script:
  - "Ann: cast Basri's Solidarity"
  - "resolve 1"
  - "Bob: cast Reality Ripple -> Earth Kingdom General"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {life: 21}}
---
name: only-once-each-turn-is-not-triggered-by-what-it-does
rules: ["603.2h"]
players:
  Ann: {battlefield: [Ondu Spiritdancer, Swamp], hand: [Darkest Hour]}
  Bob: {}
script:
  - "Ann: cast Darkest Hour"
  - "resolve 2"
  - "Ann: choose yes"
expect: {stack: 0, Ann: {battlefield: 4}}
---
name: a-ban-on-a-name-outlasts-the-token-that-had-it
players:
  A:
    battlefield: [3 Island, Plains]
    hand: [Reflector Mage]
  B:
    battlefield: [3 Plains, 3 Island, Savannah Lions]
    hand: [Savannah Lions, Cackling Counterpart]
script:
- 'B: cast Cackling Counterpart -> Savannah Lions'
- resolve
- 'A: cast Reflector Mage'
- resolve
- 'A: choose Savannah Lions Token'
- until turn 2 main1
- {illegal: 'B: cast Savannah Lions'}
- until turn 4 main1
- 'B: cast Savannah Lions'
expect: {stack: 1}
rules: [611.2a]
---
name: a-ban-on-a-name-outlasts-the-returned-card
players:
  A:
    battlefield: [3 Island, Plains]
    hand: [Reflector Mage]
  B:
    battlefield: [Plains, Savannah Lions, Putrid Imp]
    library: [Savannah Lions, Wastes]
script:
- 'A: cast Reflector Mage'
- resolve
- 'A: choose Savannah Lions'
- 'B: activate Putrid Imp'
- until turn 2 main1
- {illegal: 'B: cast Savannah Lions'}
expect:
  B:
    hand: [Savannah Lions]
    graveyard: [Savannah Lions]
rules: [611.2a]
