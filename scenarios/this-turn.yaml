name: the-vampire-remembers-whom-it-bit
description: A creature that the Vampire only wounded still feeds it by dying later in the turn.
rules: ["608.2i", "700.4"]
players:
  Ann: {battlefield: [Sengir Vampire, 2 Mountain], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [{card: Giant Spider, counters: {+1/+1: 1}}, Gray Ogre]}
script:
  - "Ann: attack Sengir Vampire"
  - "Bob: block Giant Spider -> Sengir Vampire"
  - until main2
  - "Ann: cast Lightning Bolt -> Gray Ogre"
  - resolve
  - expect: {cards: {Sengir Vampire: {power: 4}}}
  - "Ann: cast Lightning Bolt -> Giant Spider"
  - resolve
expect:
  cards: {Sengir Vampire: {power: 5, counters: {+1/+1: 1}}}
---
name: the-vampire-forgets-overnight
description: Last turn's bite doesn't count.
rules: ["608.2i", "514.2"]
players:
  Ann: {battlefield: [Sengir Vampire, 2 Swamp], hand: [Smother]}
  Bob: {battlefield: [{card: Griffin Sentinel, counters: {+1/+1: 2}}, Air Elemental]}
script:
  - "Ann: attack Sengir Vampire"
  - "Bob: block Griffin Sentinel -> Sengir Vampire"
  - until turn 2 upkeep
  - illegal: "Ann: cast Smother -> Air Elemental"
  - "Ann: cast Smother -> Griffin Sentinel"
  - resolve
expect:
  Bob: {graveyard: [Griffin Sentinel]}
  cards: {Sengir Vampire: {power: 4}}
---
name: morbid-sees-a-sacrifice
description: Tragic Slip is a scratch until a creature has died this turn, and then it kills anything.
rules: ["608.2i", "700.4"]
players:
  Ann: {battlefield: [Mogg Fanatic, 2 Swamp], hand: [2 Tragic Slip]}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - "Ann: cast Tragic Slip -> Colossal Dreadmaw"
  - resolve
  - expect: {cards: {Colossal Dreadmaw: {power: 5, toughness: 5}}}
  - "Ann: activate Mogg Fanatic -> Bob"
  - resolve
  - "Ann: cast Tragic Slip -> Colossal Dreadmaw"
  - resolve
expect:
  Bob: {life: 19, graveyard: [Colossal Dreadmaw]}
---
name: raid-needs-an-attack-first
description: The same creature brings a friend only if it is cast after an attack.
rules: ["603.4"]
players:
  Ann: {battlefield: [6 Plains, Elite Vanguard], hand: [2 Mardu Hordechief]}
  Bob: {}
script:
  - "Ann: cast Mardu Hordechief"
  - resolve
  - expect: {Ann: {battlefield: 8}}
  - "Ann: attack Elite Vanguard"
  - until main2
  - "Ann: cast Mardu Hordechief"
  - resolve
expect:
  Ann: {battlefield: [6 Plains, Elite Vanguard, 2 Mardu Hordechief, Warrior Token]}
---
name: the-whelp-counts-each-turn-afresh
description: Three breaths a turn are safe. The fourth costs the Whelp its life at the end step.
rules: ["603.7", "608.2i"]
players:
  Ann: {battlefield: [Dragon Whelp, 7 Mountain]}
  Bob: {}
script:
  - "Ann: activate Dragon Whelp"
  - "Ann: activate Dragon Whelp"
  - "Ann: activate Dragon Whelp"
  - until turn 2 upkeep
  - "Ann: activate Dragon Whelp"
  - resolve
  - "Ann: activate Dragon Whelp"
  - resolve
  - "Ann: activate Dragon Whelp"
  - resolve
  - "Ann: activate Dragon Whelp"
  - until main2
  - expect: {cards: {Dragon Whelp: {zone: battlefield, power: 6}}}
  - until end
  - resolve
expect:
  Ann: {graveyard: [Dragon Whelp]}
---
name: once-each-turn-means-anyones-turn
description: Rootwalla grows once on its controller's turn, and once more on the opponent's.
rules: ["602.5b"]
players:
  Ann: {battlefield: [Rootwalla, 4 Forest]}
  Bob: {}
script:
  - "Ann: activate Rootwalla"
  - illegal: "Ann: activate Rootwalla"
  - until turn 2 upkeep
  - "Ann: activate Rootwalla"
  - resolve
expect:
  cards: {Rootwalla: {power: 4, toughness: 4}}
---
name: a-vampire-that-dies-too-gets-nothing
description: Its ability triggers, but the Vampire is no longer there to take the counter.
rules: ["603.10a", "400.7"]
players:
  Ann: {battlefield: [Sengir Vampire]}
  Bob: {battlefield: [Serra Angel]}
script:
  - "Ann: attack Sengir Vampire"
  - "Bob: block Serra Angel -> Sengir Vampire"
  - until damage
  - expect: {stack: 1}
  - resolve
expect:
  cards: {Sengir Vampire: {zone: graveyard, counters: {+1/+1: 0}}}
---
name: a-whelp-given-back-cannot-be-sacrificed
description: Four breaths in the end step come due a turn later, when the thief no longer has the Whelp.
rules: ["701.21a", "603.7"]
players:
  Ann: {battlefield: [7 Mountain], hand: [Act of Treason]}
  Bob: {battlefield: [Dragon Whelp]}
script:
  - "Ann: cast Act of Treason -> Dragon Whelp"
  - until end
  - "Ann: activate Dragon Whelp"
  - resolve
  - "Ann: activate Dragon Whelp"
  - resolve
  - "Ann: activate Dragon Whelp"
  - resolve
  - "Ann: activate Dragon Whelp"
  - until turn 2 end
  - expect: {stack: 1}
  - resolve
expect:
  Bob: {battlefield: [Dragon Whelp]}
