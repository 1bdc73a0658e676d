name: an-ability-outlives-its-source
description: The Artillery is bounced with its shot on the stack, and the shot still lands.
rules: ["113.7a"]
players:
  Ann: {battlefield: [Goblin Artillery]}
  Bob: {battlefield: [Island, Wind Drake], hand: [Unsummon]}
script:
  - "Ann: activate Goblin Artillery -> Wind Drake"
  - "Bob: cast Unsummon -> Goblin Artillery"
  - resolve 1
  - expect: {Ann: {life: 20, hand: [Goblin Artillery]}, stack: 1}
  - resolve
expect:
  Ann: {life: 17}
  Bob: {graveyard: [Unsummon, Wind Drake]}
---
name: a-sacrificed-source-keeps-its-deathtouch
description: The Fanatic is gone before it deals damage, so the game asks what it was like as it left.
rules: ["113.7a", "702.2e", "702.15c"]
players:
  Ann: {battlefield: [Mogg Fanatic, Basilisk Collar, 2 Mountain]}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - "Ann: activate Basilisk Collar"
  - resolve
  - "Ann: activate Mogg Fanatic -> Colossal Dreadmaw"
  - resolve
expect:
  Ann: {life: 21, graveyard: [Mogg Fanatic]}
  Bob: {graveyard: [Colossal Dreadmaw]}
---
name: swords-counts-the-power-it-last-had
description: A pump in response to Swords to Plowshares saves nothing, but it does buy life.
rules: ["608.2h"]
players:
  Ann: {battlefield: [Plains], hand: [Swords to Plowshares]}
  Bob: {battlefield: [Forest, Centaur Courser], hand: [Giant Growth]}
script:
  - "Ann: cast Swords to Plowshares -> Centaur Courser"
  - "Bob: cast Giant Growth -> Centaur Courser"
  - resolve
expect:
  Ann: {life: 20}
  Bob: {life: 26, exile: [Centaur Courser]}
---
name: a-negative-power-gains-no-life
description: Swords to Plowshares on a creature with less than no power changes nobody's life.
rules: ["107.1b"]
players:
  Ann: {battlefield: [2 Plains, 4 Swamp], hand: [Swords to Plowshares, Death Wind]}
  Bob: {battlefield: [Wall of Fire]}
script:
  - "Ann: cast Death Wind x=3 -> Wall of Fire"
  - resolve
  - expect: {cards: {Wall of Fire: {power: -3, toughness: 2}}}
  - "Ann: cast Swords to Plowshares -> Wall of Fire"
  - resolve
expect:
  Bob: {life: 20, exile: [Wall of Fire]}
---
name: the-thief-pays-for-certain-death
description: Its controller means whoever controlled the creature last, and not its owner.
rules: ["608.2h"]
players:
  Ann: {battlefield: [6 Swamp], hand: [Certain Death]}
  Bob: {battlefield: [{card: Hill Giant, owner: Ann}]}
script:
  - "Ann: cast Certain Death -> Hill Giant"
  - resolve
expect:
  Ann: {life: 22, graveyard: [Hill Giant, Certain Death]}
  Bob: {life: 18}
---
name: fling-a-borrowed-creature
description: Steal a creature, attack with it, and throw it at its owner with its bonus still on.
rules: ["601.2h", "608.2h"]
players:
  Ann: {battlefield: [5 Mountain, Glorious Anthem], hand: [Act of Treason, Fling]}
  Bob: {battlefield: [{card: Craw Wurm, tapped: true}]}
script:
  - illegal: "Ann: cast Fling -> Bob"
  - "Ann: cast Act of Treason -> Craw Wurm"
  - resolve
  - "Ann: attack Craw Wurm"
  - until main2
  - "Ann: cast Fling -> Bob"
  - resolve
expect:
  Bob: {life: 6, graveyard: [Craw Wurm]}
---
name: vendetta-remembers-the-toughness
description: Vendetta costs as much life as the creature's toughness at the moment it was destroyed.
rules: ["608.2h", "701.19c"]
players:
  Ann: {battlefield: [Swamp], hand: [Vendetta]}
  Bob: {battlefield: [Giant Spider, Castle, Dune Beetle]}
script:
  - illegal: "Ann: cast Vendetta -> Dune Beetle"
  - "Ann: cast Vendetta -> Giant Spider"
  - resolve
expect:
  Ann: {life: 14}
  Bob: {graveyard: [Giant Spider]}
---
name: recoil-asks-the-owner-to-discard
description: A stolen creature goes back to its owner's hand, and it is the owner who discards.
rules: ["400.3", "608.2h"]
players:
  Ann: {battlefield: [2 Island, Swamp], hand: [Recoil, Forest]}
  Bob: {battlefield: [{card: Gray Ogre, owner: Ann}], hand: [Plains]}
script:
  - "Ann: cast Recoil -> Gray Ogre"
  - resolve
  - "Ann: choose Forest"
expect:
  Ann: {hand: [Gray Ogre], graveyard: [Forest, Recoil]}
  Bob: {hand: [Plains]}
