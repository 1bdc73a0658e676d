name: a-frog-keeps-its-bonuses
description: Turn to Frog sets the base size. Counters, Equipment and anthems still add to it.
rules: ["613.4b", "613.4c"]
players:
  Ann: {battlefield: [2 Island], hand: [Turn to Frog]}
  Bob:
    battlefield:
      - {card: Serra Angel, counters: {+1/+1: 1}}
      - {card: Bonesplitter, attached: Serra Angel}
      - Glorious Anthem
script:
  - "Ann: cast Turn to Frog -> Serra Angel"
  - resolve
expect:
  cards: {Serra Angel: {power: 5, toughness: 3, subtypes: [Frog], lacks: [flying, vigilance]}}
---
name: colour-comes-before-size
description: A blue Frog is no longer white, so Honor of the Pure passes it by.
rules: ["613.1e", "613.1g"]
players:
  Ann: {battlefield: [Honor of the Pure, Silvercoat Lion, Glory Seeker, 2 Island], hand: [Turn to Frog]}
  Bob: {battlefield: [Elite Vanguard]}
script:
  - "Ann: cast Turn to Frog -> Silvercoat Lion"
  - resolve
expect:
  cards: {Silvercoat Lion: {power: 1}, Glory Seeker: {power: 3}, Elite Vanguard: {power: 2}}
---
name: abilities-go-by-timestamp
description: The Frog loses the menace it was given earlier, and keeps the flying it is given later.
rules: ["613.7", "613.1f"]
players:
  Ann:
    battlefield: [Alley Strangler, 3 Swamp, 2 Island, 4 Plains]
    hand: [Untamed Hunger, Turn to Frog, Armored Ascension]
  Bob: {battlefield: [3 Plains]}
script:
  - "Ann: activate Swamp"
  - "Ann: activate Swamp"
  - "Ann: activate Swamp"
  - "Ann: cast Untamed Hunger -> Alley Strangler"
  - resolve
  - "Ann: activate Island"
  - "Ann: activate Island"
  - "Ann: cast Turn to Frog -> Alley Strangler"
  - resolve
  - "Ann: cast Armored Ascension -> Alley Strangler"
  - resolve
expect:
  cards: {Alley Strangler: {power: 7, toughness: 6, has: [flying], lacks: [menace]}}
---
name: equipping-again-renews-the-timestamp
description: Moving the Collar onto a Frog gives it abilities that the Frog effect can't take away.
rules: ["613.7e"]
players:
  Ann:
    battlefield: [Gray Ogre, Hill Giant, {card: Basilisk Collar, attached: Hill Giant}, 4 Island]
    hand: [Turn to Frog]
  Bob: {}
script:
  - "Ann: cast Turn to Frog -> Gray Ogre"
  - resolve
  - "Ann: activate Basilisk Collar -> Gray Ogre"
  - resolve
expect:
  cards: {Gray Ogre: {has: [deathtouch, lifelink]}, Hill Giant: {lacks: [deathtouch]}}
---
name: a-pacified-frog-stays-pacified
description: Pacifism is the Aura's ability, so the creature has nothing to lose.
rules: ["613.11"]
players:
  Ann: {battlefield: [Craw Wurm, 2 Island], hand: [Turn to Frog]}
  Bob: {battlefield: [{card: Pacifism, attached: Craw Wurm}]}
script:
  - "Ann: cast Turn to Frog -> Craw Wurm"
  - resolve
  - illegal: "Ann: attack Craw Wurm"
expect:
  cards: {Craw Wurm: {power: 1}}
---
name: a-frog-lord-leads-nobody
description: With the King's ability gone, damage that a Goblin had survived becomes lethal.
rules: ["613.1f", "704.5g"]
players:
  Ann: {battlefield: [2 Island, Prodigal Pyromancer, Mountain], hand: [Turn to Frog]}
  Bob: {battlefield: [Goblin King, Raging Goblin]}
script:
  - "Ann: activate Prodigal Pyromancer -> Raging Goblin"
  - resolve
  - expect: {cards: {Raging Goblin: {zone: battlefield, has: [mountainwalk]}, Goblin King: {power: 2}}}
  - "Ann: cast Turn to Frog -> Goblin King"
  - resolve
expect:
  Bob: {graveyard: [Raging Goblin]}
---
name: nightmare-counts-swamps-as-they-are
description: A Swamp that has become an Island shrinks the Nightmare, and taps for blue.
rules: ["604.3", "305.7", "613.4a"]
players:
  Ann: {battlefield: [2 Island, Swamp], hand: [Spreading Seas]}
  Bob: {battlefield: [Nightmare, {card: Swamp, as: flooded}, 2 Swamp], hand: [Unsummon]}
script:
  - "Ann: cast Spreading Seas -> flooded"
  - resolve
  - expect: {Ann: {hand: 1}, cards: {Nightmare: {power: 2, toughness: 2}, flooded: {subtypes: [Island]}}}
  - "Bob: cast Unsummon -> Nightmare"
  - resolve
expect:
  cards: {Nightmare: {zone: hand, power: 2}}
---
name: the-later-theft-wins
description: Act of Treason overrides Control Magic for a turn, and then the Aura takes over again.
rules: ["613.1b", "613.7"]
players:
  Ann: {battlefield: [Hill Giant, 3 Mountain], hand: [Act of Treason]}
  Bob: {battlefield: [{card: Control Magic, attached: Hill Giant}]}
script:
  - "Ann: cast Act of Treason -> Hill Giant"
  - resolve
  - "Ann: attack Hill Giant"
  - until turn 2 main1
  - "Bob: attack Hill Giant"
  - until main2
expect:
  Ann: {life: 17}
  Bob: {life: 17}
---
name: a-borrowed-creature-can-be-kept
description: Control Magic on a borrowed creature outlasts the loan.
rules: ["613.7", "514.2"]
players:
  Ann: {battlefield: [3 Mountain, 4 Island], hand: [Act of Treason, Control Magic]}
  Bob: {battlefield: [Air Elemental]}
script:
  - "Ann: activate Mountain"
  - "Ann: activate Mountain"
  - "Ann: activate Mountain"
  - "Ann: cast Act of Treason -> Air Elemental"
  - resolve
  - "Ann: cast Control Magic -> Air Elemental"
  - until turn 2 main1
expect:
  cards: {Air Elemental: {controller: Ann, lacks: [haste]}}
---
name: an-aura-counts-for-its-own-controller
description: The stolen creature's Aura still counts the Plains of the player who cast it.
rules: ["303.4e", "109.5"]
players:
  Ann: {battlefield: [3 Mountain, Plains], hand: [Act of Treason]}
  Bob: {battlefield: [Glory Seeker, {card: Armored Ascension, attached: Glory Seeker}, 4 Plains]}
script:
  - "Ann: cast Act of Treason -> Glory Seeker"
  - resolve
expect:
  cards: {Glory Seeker: {controller: Ann, power: 6}, Armored Ascension: {controller: Bob}}
---
name: a-switch-applies-last
description: A later +1/+0 on a switched Hellhound ends up in its toughness.
rules: ["613.4d"]
players:
  Ann: {battlefield: [Fiery Hellhound, Island, Mountain], hand: [Twisted Image]}
  Bob: {}
script:
  - "Ann: cast Twisted Image -> Fiery Hellhound"
  - resolve
  - "Ann: activate Fiery Hellhound"
  - resolve
expect:
  Ann: {hand: 1}
  cards: {Fiery Hellhound: {power: 2, toughness: 3}}
---
name: a-spell-fixes-whom-it-affects
description: A charge boosts only the creatures that are there. An anthem also greets latecomers.
rules: ["611.2c", "611.3a"]
players:
  Ann:
    battlefield: [Glory Seeker, Intangible Virtue, 8 Plains]
    hand: [Glorious Charge, Inspired Charge, Raise the Alarm]
  Bob: {battlefield: [Gray Ogre]}
script:
  - "Ann: cast Glorious Charge"
  - "Ann: cast Inspired Charge"
  - resolve
  - "Ann: cast Raise the Alarm"
  - resolve
expect:
  cards:
    Glory Seeker: {power: 5, toughness: 4}
    Soldier Token: {power: 2, has: [vigilance]}
    Gray Ogre: {power: 2}
---
name: the-eagle-rallies-for-one-turn
description: The team attacks bigger and without tapping, and is back to normal next turn.
rules: ["702.20b", "514.2"]
players:
  Ann: {battlefield: [Bastion Enforcer, 5 Plains], hand: [Dawnfeather Eagle]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - "Ann: cast Dawnfeather Eagle"
  - resolve
  - "Ann: attack Bastion Enforcer"
  - until main2
  - expect: {cards: {Bastion Enforcer: {tapped: false}, Dawnfeather Eagle: {power: 4}, Gray Ogre: {power: 2}}}
  - until turn 2 upkeep
expect:
  Bob: {life: 16}
  cards: {Bastion Enforcer: {power: 3, lacks: [vigilance]}}
---
name: overrun-ends-the-game
description: Small creatures become large tramplers, and a blocker barely slows them.
rules: ["702.19b", "611.2c"]
players:
  Ann: {battlefield: [Grizzly Bears, Centaur Courser, 5 Forest], hand: [Overrun]}
  Bob: {life: 9, battlefield: [Gray Ogre]}
script:
  - "Ann: cast Overrun"
  - resolve
  - "Ann: attack Grizzly Bears; Centaur Courser"
  - "Bob: block Gray Ogre -> Grizzly Bears"
  - until damage
  - "Ann: choose 2"
expect:
  winner: Ann
---
name: lords-add-up
description: Each lord boosts the other Soldiers, but not itself and not the enemy's.
rules: ["613.4c"]
players:
  Ann: {battlefield: [Veteran Swordsmith, 6 Plains], hand: [Captain of the Watch]}
  Bob: {battlefield: [Glory Seeker]}
script:
  - "Ann: cast Captain of the Watch"
  - resolve
expect:
  Ann: {battlefield: 11}
  cards:
    Soldier Token: {power: 3, toughness: 2, has: [vigilance]}
    Captain of the Watch: {power: 4, toughness: 3}
    Veteran Swordsmith: {power: 4}
    Glory Seeker: {power: 2}
---
name: as-long-as-is-checked-all-the-time
description: The Ape grows with the first Forest, and the Monk with the thirtieth point of life.
rules: ["611.3a"]
players:
  Ann: {life: 29, battlefield: [Kird Ape, Serra Ascendant], hand: [Forest]}
  Bob: {battlefield: [Forest]}
script:
  - expect: {cards: {Kird Ape: {power: 1}, Serra Ascendant: {power: 1}}}
  - "Ann: play Forest"
  - "Ann: attack Serra Ascendant"
  - until main2
expect:
  cards: {Kird Ape: {power: 2, toughness: 3}, Serra Ascendant: {power: 6, has: [flying]}}
---
name: the-castle-guards-only-the-untapped
description: Attacking taps a creature, and it loses the bonus at once.
rules: ["611.3a", "508.1f"]
players:
  Ann: {battlefield: [Castle, Glory Seeker, Serra Angel]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - "Ann: attack Glory Seeker; Serra Angel"
expect:
  cards: {Glory Seeker: {toughness: 2}, Serra Angel: {toughness: 6}, Gray Ogre: {toughness: 2}}
---
name: threshold-counts-your-graveyard
description: Two milled cards and the spell itself make seven.
rules: ["611.3a", "701.17a"]
players:
  Ann: {battlefield: [Nimble Mongoose, Island], hand: [Thought Scour], graveyard: [4 Forest]}
  Bob: {graveyard: [7 Swamp]}
script:
  - expect: {cards: {Nimble Mongoose: {power: 1}}}
  - "Ann: cast Thought Scour -> Ann"
  - resolve
expect:
  Ann: {hand: 1, library: 17}
  cards: {Nimble Mongoose: {power: 3}}
---
name: a-clone-copies-only-the-print
description: Clone gets the creature's text, enters trigger and all, but not its counters or Auras.
rules: ["707.2", "613.1a"]
players:
  Ann: {battlefield: [4 Island], hand: [Clone]}
  Bob: {battlefield: [{card: Thragtusk, counters: {+1/+1: 2}}, {card: Untamed Hunger, attached: Thragtusk}]}
script:
  - "Ann: cast Clone"
  - resolve
  - "Ann: choose yes"
expect:
  Ann: {life: 25}
  cards: {Ann's Thragtusk: {power: 5, lacks: [menace]}, Bob's Thragtusk: {power: 9, has: [menace]}}
---
name: a-clone-of-nothing-dies
description: Copying is optional, and without it Clone is 0/0.
rules: ["704.5f"]
players:
  Ann: {battlefield: [4 Island], hand: [Clone]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - "Ann: cast Clone"
  - resolve
  - "Ann: choose no"
expect:
  Ann: {graveyard: [Clone]}
---
name: changing-a-word-changes-the-protection
description: Mind Bend turns protection from black into protection from red, in time to stop a Bolt.
rules: ["612.1", "613.1c"]
players:
  Ann: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [White Knight, Island], hand: [Mind Bend]}
script:
  - "Ann: cast Lightning Bolt -> White Knight"
  - "Bob: cast Mind Bend -> White Knight"
  - resolve
  - "Bob: choose black"
  - "Bob: choose red"
expect:
  cards: {White Knight: {zone: battlefield, has: [protection from red], lacks: [protection from black]}}
---
name: grounding-a-flyer
description: Without flying the Drake is caught by an Earthquake that the Pegasus rides out.
rules: ["613.1f"]
players:
  Ann: {battlefield: [Radjan Spirit, 3 Mountain], hand: [Earthquake]}
  Bob: {battlefield: [Wind Drake, Stormfront Pegasus]}
script:
  - "Ann: activate Radjan Spirit -> Wind Drake"
  - resolve
  - "Ann: cast Earthquake x=2"
  - resolve
expect:
  Ann: {life: 18}
  Bob: {life: 18, battlefield: [Stormfront Pegasus]}
---
name: a-new-word-finds-a-new-creature
description: Honor of the Pure is bent to green, which is the colour that the Village takes on.
rules: ["612.2", "613.1c", "613.1e"]
players:
  Ann: {battlefield: [Honor of the Pure, Treetop Village, Glory Seeker, 2 Forest, Island], hand: [Mind Bend]}
  Bob: {}
script:
  - "Ann: cast Mind Bend -> Honor of the Pure"
  - resolve
  - "Ann: choose white"
  - "Ann: choose green"
  - "Ann: activate Treetop Village #2"
  - resolve
expect:
  cards: {Treetop Village: {power: 4}, Glory Seeker: {power: 2}}
---
name: a-bent-land-makes-other-mana
description: A Forest whose type line says Mountain taps for red, and no longer feeds the Ape.
rules: ["612.1", "305.6"]
players:
  Ann: {battlefield: [Kird Ape, Forest, Island], hand: [Mind Bend, Raging Goblin]}
  Bob: {}
script:
  - "Ann: cast Mind Bend -> Forest"
  - resolve
  - "Ann: choose Forest"
  - "Ann: choose Mountain"
  - "Ann: cast Raging Goblin"
  - resolve
expect:
  cards: {Kird Ape: {power: 1}, Raging Goblin: {zone: battlefield}}
---
name: the-older-effect-may-have-to-wait
description: The Captain's gift is older than the Frog, but depends on it, and so never applies.
rules: ["613.8a", "613.8b"]
players:
  Ann: {battlefield: [Captain of the Watch, Glory Seeker]}
  Bob: {battlefield: [2 Island], hand: [Turn to Frog]}
script:
  - "Bob: cast Turn to Frog -> Captain of the Watch"
  - resolve
expect:
  cards: {Glory Seeker: {power: 2, lacks: [vigilance]}}
---
name: a-frogged-nightmare-is-one-one
description: The Frog's size replaces what the Swamps gave, and the Nightmare returns with the turn's end.
rules: ["613.1f", "613.4b"]
players:
  Ann: {battlefield: [Nightmare, 3 Swamp]}
  Bob: {battlefield: [2 Island], hand: [Turn to Frog]}
script:
  - "Bob: cast Turn to Frog -> Nightmare"
  - resolve
  - expect: {cards: {Nightmare: {power: 1, toughness: 1}}}
  - until turn 2 upkeep
expect:
  cards: {Nightmare: {power: 3, has: [flying]}}
---
name: a-clone-of-a-clone
description: A copy of a copy is the original, and enters with the original's counters.
rules: ["707.3", "614.12"]
players:
  Ann: {battlefield: [8 Island], hand: [{card: Clone, as: first}, {card: Clone, as: second}]}
  Bob: {battlefield: [{card: Triskelion, as: original}]}
script:
  - "Ann: cast first"
  - resolve
  - "Ann: choose yes"
  - "Ann: cast second"
  - resolve
  - "Ann: choose yes"
  - "Ann: choose first"
expect:
  cards: {second: {power: 4, types: [Artifact, Creature]}, original: {power: 1}}
