name: harms-way-turns-a-bolt-around
description: Two of the three damage go to a new target, and the Lion survives the third.
rules: ["614.9", "609.7a"]
players:
  Ann: {battlefield: [Mountain, Goblin Piker], hand: [Lightning Bolt]}
  Bob: {battlefield: [Plains, Silvercoat Lion], hand: [Harm's Way]}
script:
  - "Ann: cast Lightning Bolt -> Silvercoat Lion"
  - "Bob: cast Harm's Way -> Goblin Piker"
  - resolve
  - "Bob: choose Lightning Bolt"
expect:
  Ann: {graveyard: [Lightning Bolt, Goblin Piker]}
  cards: {Silvercoat Lion: {zone: battlefield, damage: 1}}
---
name: harms-way-splits-a-sweeper
description: Against Pyroclasm, one point may be taken from each of two creatures.
rules: ["614.9", "615.7"]
players:
  Ann: {battlefield: [2 Mountain], hand: [Pyroclasm]}
  Bob: {battlefield: [Plains, Silvercoat Lion, Glory Seeker, Elite Vanguard], hand: [Harm's Way]}
script:
  - "Ann: cast Pyroclasm"
  - "Bob: cast Harm's Way -> Ann"
  - resolve
  - "Bob: choose Pyroclasm"
  - "Bob: choose 1; 1; 0"
expect:
  Ann: {life: 18}
  Bob: {battlefield: [Plains, Silvercoat Lion, Glory Seeker]}
---
name: harms-way-keeps-what-it-has-not-used
description: A double striker's two hits of one are both sent back, and another attacker's is not.
rules: ["614.9", "609.7a"]
players:
  Ann: {battlefield: [Fencing Ace, Gray Ogre]}
  Bob: {battlefield: [Plains], hand: [Harm's Way]}
script:
  - "Ann: attack Fencing Ace; Gray Ogre"
  - "Bob: cast Harm's Way -> Ann"
  - resolve
  - "Bob: choose Fencing Ace"
  - until main2
expect:
  Ann: {life: 18}
  Bob: {life: 18}
---
name: harms-way-needs-somewhere-to-send-it
description: With the new recipient gone, the damage lands where it was aimed.
rules: ["614.9"]
players:
  Ann: {battlefield: [Hill Giant, Mogg Fanatic]}
  Bob: {battlefield: [Plains], hand: [Harm's Way]}
script:
  - "Ann: attack Hill Giant"
  - "Bob: cast Harm's Way -> Mogg Fanatic"
  - resolve
  - "Bob: choose Hill Giant"
  - "Ann: activate Mogg Fanatic -> Bob"
  - until main2
expect:
  Bob: {life: 16}
---
name: redirected-damage-keeps-its-source
description: The Nighthawk's damage still has deathtouch and lifelink when it hits its own side.
rules: ["614.9", "702.2b", "702.15b"]
players:
  Ann: {battlefield: [Vampire Nighthawk, Craw Wurm]}
  Bob: {battlefield: [Plains], hand: [Harm's Way]}
script:
  - "Ann: attack Vampire Nighthawk"
  - "Bob: cast Harm's Way -> Craw Wurm"
  - resolve
  - "Bob: choose Vampire Nighthawk"
  - until main2
expect:
  Ann: {life: 22, graveyard: [Craw Wurm]}
  Bob: {life: 20}
---
name: one-shot-at-yourself-is-one-amount
description: The Artillery deals 5 to its own controller, and Harm's Way moves 2 with nothing to ask.
rules: ["614.9", "120.4b"]
players:
  Ann: {battlefield: [Goblin Artillery, Plains], hand: [Harm's Way]}
  Bob: {}
script:
  - "Ann: activate Goblin Artillery -> Ann"
  - "Ann: cast Harm's Way -> Bob"
  - resolve
  - "Ann: choose Goblin Artillery"
expect:
  Ann: {life: 17}
  Bob: {life: 18}
---
name: fog-stops-only-combat-damage
description: The attack comes to nothing, but a Bolt afterwards still hurts.
rules: ["615.1"]
players:
  Ann: {battlefield: [Vampire Nighthawk, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Forest], hand: [Fog]}
script:
  - "Ann: attack Vampire Nighthawk"
  - "Bob: cast Fog"
  - until main2
  - "Ann: cast Lightning Bolt -> Bob"
  - resolve
expect:
  Ann: {life: 20}
  Bob: {life: 17}
---
name: the-victim-orders-the-effects
description: Preventing 1 and then doubling hurts less than doubling and then preventing 1.
rules: ["616.1", "615.7"]
players:
  Ann: {battlefield: [Furnace of Rath, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Samite Healer]}
script:
  - "Ann: cast Lightning Bolt -> Bob"
  - "Bob: activate Samite Healer -> Bob"
  - resolve
  - "Bob: choose Samite Healer"
  - expect: {Bob: {life: 16}}
  - undo
  - resolve
  - "Bob: choose Furnace of Rath"
expect:
  Bob: {life: 15}
---
name: the-pariah-takes-the-blame
description: On an indestructible creature, Pariah soaks up every point.
rules: ["614.9", "702.12b"]
players:
  Ann: {battlefield: [Darksteel Myr, 3 Plains], hand: [Pariah]}
  Bob: {battlefield: [5 Mountain], hand: [Lava Axe]}
script:
  - "Ann: cast Pariah -> Darksteel Myr"
  - until turn 2 main1
  - illegal: "Bob: cast Lava Axe -> Darksteel Myr"
  - "Bob: cast Lava Axe -> Ann"
  - resolve
expect:
  Ann: {life: 20}
  cards: {Darksteel Myr: {zone: battlefield, damage: 5}}
---
name: two-pariahs-are-a-choice
description: The damaged player says which Aura takes the damage.
rules: ["616.1"]
players:
  Ann: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob:
    battlefield:
      - Gray Ogre
      - Dune Beetle
      - {card: Pariah, attached: Gray Ogre}
      - {card: Pariah, as: second, attached: Dune Beetle}
script:
  - "Ann: cast Lightning Bolt -> Bob"
  - resolve
  - "Bob: choose second"
expect:
  Bob: {life: 20, graveyard: []}
  cards: {Dune Beetle: {damage: 3}}
---
name: regeneration-replaces-destruction
description: The Skeletons end up tapped, healed and out of combat.
rules: ["701.19a"]
players:
  Ann: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - "Ann: attack Craw Wurm"
  - "Bob: block Drudge Skeletons -> Craw Wurm"
  - "Bob: activate Drudge Skeletons"
  - until main2
expect:
  Bob: {life: 20}
  cards: {Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}}
---
name: wrath-allows-no-regeneration
description: A shield is no use against Wrath of God, but being indestructible is.
rules: ["701.19c", "702.12b"]
players:
  Ann: {battlefield: [4 Plains], hand: [Wrath of God]}
  Bob: {battlefield: [Drudge Skeletons, Darksteel Myr, Sacred Wolf, Swamp]}
script:
  - "Ann: cast Wrath of God"
  - "Bob: activate Drudge Skeletons"
  - resolve
expect:
  Bob: {battlefield: [Darksteel Myr, Swamp]}
---
name: exiled-instead-means-it-never-died
description: Magma Spray gets round undying.
rules: ["614.6", "700.4"]
players:
  Ann: {battlefield: [Mountain], hand: [Magma Spray]}
  Bob: {battlefield: [Young Wolf, Blood Artist]}
script:
  - "Ann: cast Magma Spray -> Young Wolf"
  - resolve
expect:
  Ann: {life: 20}
  Bob: {exile: [Young Wolf]}
---
name: entering-tapped
description: The Sovereign slows the opponent's creatures, and not her own side's.
rules: ["614.1d", "614.12"]
players:
  Ann: {battlefield: [Imposing Sovereign, Plains], hand: [Elite Vanguard]}
  Bob: {battlefield: [Mountain], hand: [Raging Goblin, Azorius Guildgate]}
script:
  - "Ann: cast Elite Vanguard"
  - resolve
  - expect: {cards: {Elite Vanguard: {tapped: false}}}
  - until turn 2 main1
  - "Bob: play Azorius Guildgate"
  - "Bob: cast Raging Goblin"
  - resolve
  - illegal: "Bob: attack Raging Goblin"
expect:
  cards: {Raging Goblin: {tapped: true}, Azorius Guildgate: {tapped: true}}
---
name: x-is-forgotten-by-a-blink
description: Endless One enters with X counters when it is cast, and with none when it is blinked.
rules: ["107.3m", "614.1c"]
players:
  Ann: {battlefield: [5 Plains], hand: [Endless One, Cloudshift]}
  Bob: {}
script:
  - "Ann: cast Endless One x=4"
  - resolve
  - expect: {cards: {Endless One: {power: 4, counters: {+1/+1: 4}}}}
  - "Ann: cast Cloudshift -> Endless One"
  - resolve
expect:
  Ann: {graveyard: [Cloudshift, Endless One]}
---
name: harms-way-chooses-between-you-and-your-creature
description: Against Earthquake, the two points may come off the player, a creature, or one of each.
rules: ["614.9", "615.7"]
players:
  Ann: {life: 5, battlefield: [4 Mountain], hand: [Earthquake]}
  Bob: {life: 3, battlefield: [Plains, Hill Giant], hand: [Harm's Way]}
script:
  - "Ann: cast Earthquake x=3"
  - "Bob: cast Harm's Way -> Ann"
  - resolve
  - "Bob: choose Earthquake"
  - "Bob: choose 1; 1"
expect:
  winner: Bob
  Bob: {life: 1}
  cards: {Hill Giant: {damage: 2}}
---
name: harms-way-follows-a-spell-onto-the-battlefield
description: A creature chosen while it is still a spell is the same source once it has resolved.
rules: ["609.7a", "400.7c"]
players:
  Ann: {battlefield: [4 Mountain], hand: [Lightning Elemental]}
  Bob: {battlefield: [Plains], hand: [Harm's Way]}
script:
  - "Ann: cast Lightning Elemental"
  - "Bob: cast Harm's Way -> Ann"
  - resolve
  - "Bob: choose Lightning Elemental"
  - "Ann: attack Lightning Elemental"
  - until main2
expect:
  Ann: {life: 18}
  Bob: {life: 18}
---
name: harms-way-can-name-a-source-that-is-gone
description: The Fanatic has been sacrificed, but its ability on the stack still refers to it.
rules: ["609.7a", "113.7a"]
players:
  Ann: {battlefield: [Mogg Fanatic]}
  Bob: {battlefield: [Plains, Elite Vanguard], hand: [Harm's Way]}
script:
  - "Ann: activate Mogg Fanatic -> Elite Vanguard"
  - "Bob: cast Harm's Way -> Ann"
  - resolve
  - "Bob: choose Mogg Fanatic"
expect:
  Ann: {life: 19}
  Bob: {graveyard: [Harm's Way]}
---
name: redirected-damage-can-still-be-prevented
description: A white spell may target the Knight, and the black damage sent its way is prevented.
rules: ["614.9", "702.16e"]
players:
  Ann: {battlefield: [Sengir Vampire]}
  Bob: {battlefield: [Plains, White Knight], hand: [Harm's Way]}
script:
  - "Ann: attack Sengir Vampire"
  - "Bob: cast Harm's Way -> White Knight"
  - resolve
  - "Bob: choose Sengir Vampire"
  - until main2
expect:
  Bob: {life: 18}
  cards: {White Knight: {zone: battlefield, damage: 0}}
---
name: two-harms-ways-do-not-loop
description: Each effect gets one chance at the damage, so it goes there and back and then lands.
rules: ["614.5", "616.1"]
players:
  Ann: {battlefield: [Mountain, Plains], hand: [Lightning Bolt, Harm's Way]}
  Bob: {battlefield: [Plains], hand: [Harm's Way]}
script:
  - "Ann: cast Lightning Bolt -> Bob"
  - "Bob: cast Harm's Way -> Ann"
  - "Ann: cast Harm's Way -> Bob"
  - resolve
  - "Ann: choose Lightning Bolt"
  - "Bob: choose Lightning Bolt"
expect:
  Ann: {life: 20}
  Bob: {life: 17}
---
name: redirected-combat-damage-still-triggers
description: The Paladin has dealt combat damage to its own controller, who may exile a red permanent.
rules: ["614.9", "603.2"]
players:
  Ann: {battlefield: [Lightwielder Paladin, Gray Ogre]}
  Bob: {battlefield: [Plains], hand: [Harm's Way]}
script:
  - "Ann: attack Lightwielder Paladin"
  - "Bob: cast Harm's Way -> Ann"
  - resolve
  - "Bob: choose Lightwielder Paladin"
  - until first-strike
  - expect: {stack: 1}
  - resolve
  - "Ann: choose no"
expect:
  Ann: {life: 18, exile: []}
  Bob: {life: 18}
