name: phased-out-creature-dodges-the-wrath
description: It comes back with its counter and its Aura, and nothing triggers.
rules: ["702.26b", "702.26d"]
players:
  A:
    battlefield: [4 Plains]
    hand: [Wrath of God]
  B:
    battlefield: [Grizzly Bears, {card: Holy Strength, attached: Grizzly Bears}, Island, Ajani's Welcome]
    hand: [Slip Out the Back]
script:
  - "A: cast Wrath of God"
  - "B: cast Slip Out the Back -> Grizzly Bears"
  - resolve
  - {expect: {B: {battlefield: [Island, Ajani's Welcome]}}}
  - until upkeep
expect:
  B: {life: 20}
  cards: {Grizzly Bears: {zone: battlefield, power: 4, toughness: 5}}
---
name: phased-in-creature-can-attack
description: It has been its controller's all along.
rules: ["702.26d", "302.6"]
players:
  A:
    battlefield: [Grizzly Bears, 2 Island]
    hand: [Reality Ripple]
  B: {}
script:
  - "A: cast Reality Ripple -> Grizzly Bears"
  - until turn 3 main1
  - "A: attack Grizzly Bears"
  - until main2
expect:
  B: {life: 18}
---
name: phasing-takes-every-other-turn
description: Out in one untap step, and in at the next.
rules: ["702.26a", "502.1"]
players:
  A:
    battlefield: [Breezekeeper]
  B: {}
script:
  - until turn 3 upkeep
  - {expect: {A: {battlefield: 0}}}
  - until turn 5 upkeep
expect:
  A: {battlefield: [Breezekeeper]}
---
name: phasing-out-leaves-combat-and-targets
description: The Shock has no target, and the attack deals nothing.
rules: ["702.26b", "506.4"]
players:
  A:
    battlefield: [Grizzly Bears, 2 Island]
    hand: [Reality Ripple]
  B:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - "A: attack Grizzly Bears"
  - "B: cast Shock -> Grizzly Bears"
  - "A: cast Reality Ripple -> Grizzly Bears"
  - until turn 3 upkeep
expect:
  B: {life: 20}
  cards: {Grizzly Bears: {zone: battlefield}}
---
name: token-survives-phasing
description: It never leaves the battlefield.
rules: ["702.26d"]
players:
  A:
    battlefield: [Forest, 2 Island]
    hand: [Sprout, Reality Ripple]
  B: {}
script:
  - "A: cast Sprout"
  - resolve
  - "A: cast Reality Ripple -> Saproling Token"
  - until turn 3 upkeep
expect:
  A: {battlefield: 4}
---
name: phased-out-priest-keeps-its-prisoner
description: Phasing out is not leaving.
rules: ["702.26d", "610.3"]
players:
  A:
    battlefield: [3 Plains, 2 Island, Mountain]
    hand: [Banisher Priest, Reality Ripple, Shock]
  B:
    battlefield: [Hill Giant]
script:
  - "A: cast Banisher Priest"
  - resolve
  - "A: cast Reality Ripple -> Banisher Priest"
  - until turn 3 main1
  - {expect: {B: {exile: [Hill Giant]}}}
  - "A: cast Shock -> Banisher Priest"
  - resolve
expect:
  B: {battlefield: [Hill Giant]}
---
name: oubliette-holds-until-it-leaves
description: The untap step does not free the creature, which returns tapped.
rules: ["610.4"]
players:
  A:
    battlefield: [3 Swamp]
    hand: [Oubliette]
  B:
    battlefield: [Hill Giant, 2 Plains]
    hand: [Disenchant]
script:
  - "A: cast Oubliette"
  - until turn 2 main1
  - {expect: {B: {battlefield: 2}}}
  - "B: cast Disenchant -> Oubliette"
  - resolve
expect:
  cards: {Hill Giant: {zone: battlefield, tapped: true}}
---
name: protection-lets-attackers-come-for-nothing
description: They can attack, and deal no damage.
source: Ruling on Teferi's Protection, 2017-08-25
rules: ["702.26a", "702.16j"]
players:
  A:
    battlefield: [Hill Giant]
  B:
    battlefield: [3 Plains]
    hand: [Teferi's Protection]
script:
  - "A: attack Hill Giant"
  - "B: cast Teferi's Protection"
  - until main2
  - {expect: {B: {battlefield: 0}}}
  - until upkeep
expect:
  B: {life: 20, battlefield: 3}
