name: snapcaster-gives-flashback-with-x
description: X is chosen and paid, and the card is exiled.
source: Ruling on Snapcaster Mage, 2018-12-07
rules: ["702.34a", "107.3a"]
players:
  A:
    battlefield: [2 Island, 3 Mountain]
    hand: [Snapcaster Mage]
    graveyard: [Blaze]
  B: {}
script:
  - "A: cast Snapcaster Mage"
  - resolve
  - "A: cast Blaze x=2 with flashback -> B"
  - resolve
expect:
  B: {life: 18}
  A: {exile: [Blaze]}
---
name: given-flashback-takes-no-other-alternative
description: The Mountains can't be sacrificed for it.
source: Ruling on Snapcaster Mage, 2018-12-07
rules: ["118.9a"]
players:
  A:
    battlefield: [2 Island, 2 Mountain]
    hand: [Snapcaster Mage]
    graveyard: [Fireblast]
  B: {}
script:
  - "A: cast Snapcaster Mage"
  - resolve
  - {illegal: "A: cast Fireblast with flashback -> B"}
  - {illegal: "A: cast Fireblast with flashback with alternative -> B"}
expect:
  B: {life: 20}
---
name: given-flashback-ends-with-the-turn
description: It is gone in the next upkeep.
rules: ["514.2"]
players:
  A:
    battlefield: [2 Island, Mountain]
    hand: [Snapcaster Mage]
    graveyard: [Shock]
  B: {}
script:
  - "A: cast Snapcaster Mage"
  - until upkeep
  - {illegal: "A: cast Shock with flashback -> B"}
expect:
  A: {graveyard: [Shock]}
---
name: second-flashback-is-the-cheaper
description: Firebolt has its own too, for five.
rules: ["702.34a"]
players:
  A:
    battlefield: [2 Island, Mountain]
    hand: [Snapcaster Mage]
    graveyard: [Firebolt]
  B: {}
script:
  - "A: cast Snapcaster Mage"
  - resolve
  - "A: cast Firebolt with flashback -> B"
  - resolve
expect:
  B: {life: 18}
  A: {exile: [Firebolt]}
---
name: past-in-flames-misses-later-cards
description: The Bolt was not in the graveyard yet.
rules: ["611.2c"]
players:
  A:
    battlefield: [7 Mountain]
    hand: [Past in Flames, Lightning Bolt]
    graveyard: [Shock]
  B: {}
script:
  - "A: cast Past in Flames"
  - resolve
  - "A: cast Lightning Bolt -> B"
  - resolve
  - {illegal: "A: cast Lightning Bolt with flashback -> B"}
  - "A: cast Shock with flashback -> B"
  - resolve
expect:
  B: {life: 15}
---
name: breach-lets-a-spell-escape-twice
description: Escape does not exile it.
rules: ["702.138a"]
players:
  A:
    battlefield: [Underworld Breach, 3 Mountain]
    graveyard: [Shock, 6 Forest]
  B: {}
script:
  - "A: cast Shock with escape -> B"
  - "A: choose Forest; Forest; Forest"
  - resolve
  - "A: cast Shock with escape -> B"
  - resolve
  - {illegal: "A: cast Shock with escape -> B"}
expect:
  B: {life: 16}
  A: {graveyard: [Shock]}
---
name: will-plays-the-graveyard-and-exiles-itself
description: A land and a spell are played from there.
rules: ["614.1a", "601.3"]
players:
  A:
    battlefield: [3 Swamp]
    hand: [Yawgmoth's Will]
    graveyard: [Mountain, Shock]
  B: {}
script:
  - "A: cast Yawgmoth's Will"
  - resolve
  - "A: play Mountain"
  - "A: cast Shock -> B"
  - resolve
expect:
  A: {exile: [Yawgmoth's Will, Shock]}
---
name: kess-casts-once-a-turn
description: And the spell is exiled.
rules: ["601.3"]
players:
  A:
    battlefield: ["Kess, Dissident Mage", 2 Mountain]
    graveyard: [Shock, Lightning Bolt]
  B: {}
script:
  - "A: cast Shock -> B"
  - resolve
  - {illegal: "A: cast Lightning Bolt -> B"}
expect:
  A: {exile: [Shock]}
---
name: fist-offers-five-colours
description: But gives no leave to cast from the graveyard.
rules: ["118.9"]
players:
  A:
    battlefield: [Fist of Suns, Plains, Island, Swamp, Mountain, Forest]
    hand: [Craw Wurm]
    graveyard: [Hill Giant]
  B: {}
script:
  - {illegal: "A: cast Hill Giant with alternative"}
  - "A: cast Craw Wurm"
  - resolve
expect:
  cards: {Craw Wurm: {zone: battlefield}}
---
name: aluren-is-for-everyone-at-any-time
description: Up to a mana value of three.
rules: ["118.9", "702.8a"]
players:
  A:
    battlefield: [Aluren]
  B:
    hand: [Gray Ogre, Hill Giant]
script:
  - {illegal: "B: cast Hill Giant"}
  - "B: cast Gray Ogre"
  - resolve
expect:
  B: {battlefield: [Gray Ogre]}
---
name: haakon-comes-only-from-the-graveyard
description: And brings a Knight after him.
rules: ["601.3"]
players:
  A:
    battlefield: [5 Swamp]
    hand: [{card: "Haakon, Stromgald Scourge", as: held}]
    graveyard: [{card: "Haakon, Stromgald Scourge", as: dead}, Black Knight]
  B: {}
script:
  - {illegal: "A: cast held"}
  - "A: cast dead"
  - resolve
  - "A: cast Black Knight"
  - resolve
expect:
  cards: {Black Knight: {zone: battlefield}}
---
name: scepter-casts-a-copy-each-time
description: The card stays in exile.
rules: ["707.12"]
players:
  A:
    battlefield: [4 Mountain]
    hand: [Isochron Scepter, Shock]
  B: {}
script:
  - "A: cast Isochron Scepter"
  - resolve
  - "A: choose yes"
  - "A: activate Isochron Scepter"
  - resolve
  - "A: choose yes; yes; B"
expect:
  B: {life: 18}
  A: {exile: [Shock]}
