name: protection-from-black
description: The Knight can't be targeted, damaged or blocked by anything black.
rules: ["702.16b", "702.16e", "702.16f"]
players:
  Ann: {battlefield: [White Knight]}
  Bob:
    battlefield: [Dune Beetle, Sengir Vampire, {card: Bog Wraith, counters: {+1/+1: 1}}, Swamp]
    hand: [Tragic Slip]
script:
  - illegal: "Bob: cast Tragic Slip -> White Knight"
  - until turn 2 main1
  - "Bob: attack Bog Wraith"
  - "Ann: block White Knight -> Bog Wraith"
  - until turn 3 main1
  - "Ann: attack White Knight"
  - illegal: "Bob: block Dune Beetle -> White Knight"
  - until main2
expect:
  Bob: {life: 18}
  cards: {White Knight: {zone: battlefield}}
---
name: protection-throws-off-an-aura
description: A black Aura sticks to the Knight only for as long as it is a Frog.
rules: ["702.16c", "704.5m", "514.3a"]
players:
  Ann: {battlefield: [White Knight, 2 Island, 3 Swamp], hand: [Turn to Frog, Untamed Hunger]}
  Bob: {}
script:
  - illegal: "Ann: cast Untamed Hunger -> White Knight"
  - "Ann: activate Island"
  - "Ann: activate Island"
  - "Ann: cast Turn to Frog -> White Knight"
  - resolve
  - "Ann: cast Untamed Hunger -> White Knight"
  - resolve
  - expect: {cards: {White Knight: {power: 3, has: [menace]}}}
  - until turn 2 upkeep
expect:
  Ann: {graveyard: [Turn to Frog, Untamed Hunger]}
---
name: hexproof-and-shroud
description: Hexproof stops the opponent's spells. Shroud stops your own as well.
rules: ["702.11b", "702.18a"]
players:
  Ann: {battlefield: [Sacred Wolf, Nimble Mongoose, Forest], hand: [Giant Growth]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - illegal: "Ann: cast Giant Growth -> Nimble Mongoose"
  - "Ann: cast Giant Growth -> Sacred Wolf"
  - illegal: "Bob: cast Lightning Bolt -> Sacred Wolf"
  - resolve
expect:
  cards: {Sacred Wolf: {power: 6, toughness: 4}}
---
name: an-edict-does-not-target-the-creature
description: Neither hexproof nor indestructible helps against a sacrifice, but its controller picks.
rules: ["701.21a", "115.1"]
players:
  Ann: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
  Bob: {battlefield: [Sacred Wolf, Darksteel Myr]}
script:
  - "Ann: cast Diabolic Edict -> Bob"
  - resolve
  - "Bob: choose Darksteel Myr"
expect:
  Bob: {battlefield: [Sacred Wolf]}
---
name: ward-taxes-the-opponent
description: A Bolt at the Guard needs two more mana, or it is countered.
rules: ["702.21a"]
players:
  Ann: {battlefield: [4 Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Tomakul Honor Guard]}
script:
  - "Ann: cast Lightning Bolt -> Tomakul Honor Guard"
  - resolve
  - "Ann: choose no"
  - expect: {Bob: {graveyard: []}}
  - undo
  - resolve
  - "Ann: choose yes"
expect:
  Bob: {graveyard: [Tomakul Honor Guard]}
---
name: ward-counters-abilities-too
description: With no mana to pay, the Pyromancer's ability is countered.
rules: ["702.21a", "701.6a"]
players:
  Ann: {battlefield: [Prodigal Pyromancer]}
  Bob: {battlefield: [Tomakul Honor Guard]}
script:
  - "Ann: activate Prodigal Pyromancer -> Tomakul Honor Guard"
  - resolve
expect:
  Bob: {graveyard: []}
  cards: {Prodigal Pyromancer: {tapped: true}}
---
name: no-target-no-effect-at-all
description: When its only target is gone, the rest of the spell doesn't happen either.
rules: ["608.2b"]
players:
  Ann: {battlefield: [6 Swamp], hand: [2 Essence Extraction]}
  Bob: {battlefield: [Island, Wind Drake, Hill Giant], hand: [Unsummon]}
script:
  - "Ann: cast Essence Extraction -> Wind Drake"
  - "Bob: cast Unsummon -> Wind Drake"
  - resolve
  - expect: {Ann: {life: 20}}
  - "Ann: cast Essence Extraction -> Hill Giant"
  - resolve
expect:
  Ann: {life: 23}
  Bob: {graveyard: [Unsummon, Hill Giant]}
---
name: a-target-must-still-fit
description: Shrinking your own creature can put it out of Reprisal's reach.
rules: ["608.2b"]
players:
  Ann: {battlefield: [4 Plains], hand: [2 Reprisal]}
  Bob: {battlefield: [Air Elemental, Craw Wurm, Swamp], hand: [Tragic Slip]}
script:
  - "Ann: cast Reprisal -> Air Elemental"
  - "Bob: cast Tragic Slip -> Air Elemental"
  - resolve
  - "Ann: cast Reprisal -> Craw Wurm"
  - resolve
expect:
  Bob: {battlefield: [Air Elemental, Swamp]}
---
name: a-frog-is-no-vampire
description: The Slayer's target changes its creature type in response, and escapes.
rules: ["608.2b", "205.1a"]
players:
  Ann: {battlefield: [2 Undead Slayer, 2 Plains]}
  Bob: {battlefield: [Sengir Vampire, Cursed Minotaur, 2 Island], hand: [Turn to Frog]}
script:
  - "Ann: activate Undead Slayer -> Sengir Vampire"
  - "Bob: cast Turn to Frog -> Sengir Vampire"
  - resolve
  - "Ann: activate Undead Slayer -> Cursed Minotaur"
  - resolve
expect:
  Bob: {exile: [Cursed Minotaur]}
---
name: fireball-charges-for-each-target
description: Seven mana buy X=4 at three targets, which is 1 each after rounding down.
rules: ["601.2f"]
players:
  Ann: {battlefield: [7 Mountain], hand: [Fireball]}
  Bob: {battlefield: [Elite Vanguard, Gray Ogre]}
script:
  - illegal: "Ann: cast Fireball x=5 -> Elite Vanguard; Gray Ogre; Bob"
  - "Ann: cast Fireball x=4 -> Elite Vanguard; Gray Ogre; Bob"
  - resolve
expect:
  Bob: {life: 19, graveyard: [Elite Vanguard]}
  cards: {Gray Ogre: {damage: 1}}
---
name: fireball-divides-among-what-is-left
description: Saving one target sends its share to the other.
rules: ["608.2b"]
players:
  Ann: {battlefield: [6 Mountain], hand: [Fireball]}
  Bob: {battlefield: [Wind Drake, Air Elemental, Island], hand: [Unsummon]}
script:
  - "Ann: cast Fireball x=4 -> Wind Drake; Air Elemental"
  - "Bob: cast Unsummon -> Wind Drake"
  - resolve
expect:
  Bob: {graveyard: [Unsummon, Air Elemental]}
---
name: a-fight-needs-two
description: Both creatures deal damage at once, and a creature can't be picked to fight itself.
rules: ["701.14a", "701.14b"]
players:
  Ann: {battlefield: [Centaur Courser, 2 Forest], hand: [Pit Fight]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - illegal: "Ann: cast Pit Fight -> Centaur Courser; Centaur Courser"
  - illegal: "Ann: cast Pit Fight -> Gray Ogre; Centaur Courser"
  - "Ann: cast Pit Fight -> Centaur Courser; Gray Ogre"
  - resolve
expect:
  Bob: {graveyard: [Gray Ogre]}
  cards: {Centaur Courser: {damage: 2}}
---
name: a-bite-comes-from-the-creature
description: The creature is the source of the damage, so its deathtouch counts.
rules: ["120.7", "702.2b"]
players:
  Ann: {battlefield: [Typhoid Rats, 2 Forest], hand: [Rabid Bite]}
  Bob: {battlefield: [Colossal Dreadmaw]}
script:
  - "Ann: cast Rabid Bite -> Typhoid Rats; Colossal Dreadmaw"
  - resolve
expect:
  Bob: {graveyard: [Colossal Dreadmaw]}
  cards: {Typhoid Rats: {damage: 0}}
---
name: a-mode-needs-its-target
description: Each mode has its own kind of target.
rules: ["700.2a"]
players:
  Ann: {battlefield: [4 Mountain, 3 Forest], hand: [2 Abrade, Crushing Canopy]}
  Bob: {battlefield: [Hill Giant, Bonesplitter, Serra Angel]}
script:
  - illegal: "Ann: cast Crushing Canopy mode 1 -> Hill Giant"
  - "Ann: cast Crushing Canopy mode 1 -> Serra Angel"
  - illegal: "Ann: cast Abrade mode 2 -> Hill Giant"
  - "Ann: cast Abrade mode 2 -> Bonesplitter"
  - "Ann: cast Abrade mode 1 -> Hill Giant"
  - resolve
expect:
  Bob: {battlefield: []}
---
name: one-stance-answers-another
description: The same card destroys a large creature, or saves one.
rules: ["700.2", "702.12b"]
players:
  Ann: {battlefield: [4 Plains], hand: [2 Valorous Stance]}
  Bob: {battlefield: [2 Plains, Serra Angel, Giant Spider, Hill Giant], hand: [Valorous Stance]}
script:
  - illegal: "Ann: cast Valorous Stance mode 2 -> Hill Giant"
  - "Ann: cast Valorous Stance mode 2 -> Serra Angel"
  - "Ann: cast Valorous Stance mode 2 -> Giant Spider"
  - "Bob: cast Valorous Stance mode 1 -> Serra Angel"
  - resolve
expect:
  Bob: {battlefield: [2 Plains, Serra Angel, Hill Giant]}
---
name: fireball-may-have-no-target-or-too-many
description: With no targets, or more targets than X, it resolves and deals no damage.
rules: ["601.2c", "107.1a"]
players:
  Ann: {battlefield: [5 Mountain], hand: [2 Fireball]}
  Bob: {battlefield: [Elite Vanguard]}
script:
  - "Ann: cast Fireball x=1"
  - resolve
  - "Ann: cast Fireball x=1 -> Elite Vanguard; Bob"
  - resolve
expect:
  Ann: {graveyard: [2 Fireball]}
  Bob: {life: 20, graveyard: []}
---
name: artillery-spares-you-if-it-misses
description: With its one target gone, the ability doesn't resolve, and its controller takes nothing.
rules: ["608.2b"]
players:
  Ann: {battlefield: [Goblin Artillery]}
  Bob: {battlefield: [Silvercoat Lion, Plains], hand: [Cloudshift]}
script:
  - "Ann: activate Goblin Artillery -> Silvercoat Lion"
  - "Bob: cast Cloudshift -> Silvercoat Lion"
  - resolve
expect:
  Ann: {life: 20}
  cards: {Silvercoat Lion: {damage: 0}}
---
name: an-aura-spell-can-lose-its-target
description: Kill the creature in response, and the Aura goes straight to the graveyard.
rules: ["608.3b", "303.4a"]
players:
  Ann: {battlefield: [Silvercoat Lion, 4 Plains], hand: [Armored Ascension]}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - "Ann: cast Armored Ascension -> Silvercoat Lion"
  - "Bob: cast Lightning Bolt -> Silvercoat Lion"
  - resolve
expect:
  Ann: {graveyard: [Silvercoat Lion, Armored Ascension]}
