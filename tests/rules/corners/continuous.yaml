name: what-is-entering-does-not-count-itself
rules: ["614.12"]
players:
  A: {battlefield: [Rhythm of the Wild, 2 Ornithopter, 4 Forest], hand: [Rusted Relic]}
  B: {}
script: ["A: cast Rusted Relic", resolve]
expect:
  cards: {Rusted Relic: {power: 5}}
---
name: a-static-ability-knows-the-types-with-which-a-permanent-entered
players:
  A: {battlefield: [Armory Mice, "Ashaya, Soul of the Wild"], hand: [2 Ornithopter]}
  B: {}
script: ["A: cast Ornithopter", resolve, "A: cast Ornithopter", resolve]
expect:
  cards: {Armory Mice: {toughness: 1}}
---
name: a-land-that-entered-as-an-artifact-counts-as-one
players:
  A: {battlefield: [Sentinel Sarah Lyons, Mycosynth Lattice, 2 Mountain], hand: [Forest, Shatter]}
  B: {}
script: ["A: play Forest", "A: cast Shatter -> Mycosynth Lattice", resolve]
expect:
  cards: {Sentinel Sarah Lyons: {power: 6}}
---
name: copied-abilities-do-not-use-an-earlier-choice
rules: ["607.5"]
players:
  A: {battlefield: [Grizzly Bears, 9 Island], hand: [Adaptive Automaton, True Polymorph]}
  B: {battlefield: [Brass Herald]}
script:
  - "A: cast Adaptive Automaton"
  - resolve
  - "A: choose Bear"
  - {expect: {cards: {Grizzly Bears: {power: 3}}}}
  - "A: cast True Polymorph -> Adaptive Automaton; Brass Herald"
  - resolve
expect:
  cards: {Grizzly Bears: {power: 2}}
---
name: copied-abilities-do-not-return-what-was-exiled-earlier
rules: ["607.5"]
players:
  A: {battlefield: [3 Plains, 6 Island, Mountain], hand: [{card: Fiend Hunter, as: hunter}, True Polymorph, Lightning Bolt]}
  B: {battlefield: [Grizzly Bears, Faceless Butcher]}
script:
  - "A: cast hunter"
  - resolve
  - "A: choose Grizzly Bears"
  - "A: choose yes"
  - "A: cast True Polymorph -> hunter; Faceless Butcher"
  - resolve
  - "A: cast Lightning Bolt -> hunter"
  - resolve
expect:
  A: {graveyard: 3}
  B: {exile: [Grizzly Bears]}
---
name: a-copied-static-ability-has-the-timestamp-of-the-copy-effect
rules: ["613.7a"]
players:
  A: {battlefield: [Mirage Mirror, Grizzly Bears, Gravity Sphere, 2 Island]}
  B: {battlefield: [Levitation]}
script: ["A: activate Mirage Mirror -> Levitation", resolve]
expect:
  cards: {Grizzly Bears: {has: [flying]}}
---
name: what-is-a-land-by-its-counters-enters-as-a-creature-and-is-seen-as-a-land
rules: ["614.12"]
players:
  A: {battlefield: ["Grumgully, the Generous", Steppe Lynx, Soul Warden, 2 Forest, 2 Island], hand: ["Arixmethes, Slumbering Isle"]}
  B: {}
script: ["A: cast Arixmethes, Slumbering Isle", resolve]
expect:
  A: {life: 20}
  cards: {Steppe Lynx: {power: 2}, "Arixmethes, Slumbering Isle": {counters: {slumber: 5, "+1/+1": 1}}}
---
name: a-copy-of-a-flipped-permanent-is-unflipped-and-can-flip
rules: ["707.2", "710.2"]
players:
  A: {battlefield: [Fervor, 4 Island], hand: [{card: Clone, as: clone}]}
  B: {battlefield: ["Tok-Tok, Volcano Born"]}
script:
  - "A: cast clone"
  - resolve
  - "A: choose yes"
  - {expect: {cards: {clone: {power: 1}}}}
  - "A: attack clone"
  - until main2
expect:
  cards: {clone: {power: 2}}
---
name: a-permanent-that-flipped-as-a-copy-stays-flipped
rules: ["710.4"]
players:
  A: {battlefield: [{card: Mirage Mirror, as: mirror}, 2 Island]}
  B: {battlefield: [Akki Lavarunner]}
script:
  - "A: activate mirror -> Akki Lavarunner"
  - resolve
  - "A: attack mirror"
  - until main2
  - {expect: {cards: {mirror: {power: 2}}}}
  - until turn 3 main1
  - "A: activate mirror -> Akki Lavarunner"
  - resolve
expect:
  cards: {mirror: {power: 2}}
---
name: a-text-change-reaches-a-land-type-that-is-added
rules: ["612.2"]
players:
  A: {battlefield: ["Urborg, Tomb of Yawgmoth", Island], hand: [Mind Bend]}
  B: {battlefield: [Plains]}
script: ["A: cast Mind Bend -> Urborg, Tomb of Yawgmoth", resolve, "A: choose Swamp", "A: choose Forest"]
expect:
  cards: {Plains: {subtypes: [Plains, Forest]}}
---
name: a-link-holds-again-once-a-copy-effect-ends
rules: ["607.2a"]
players:
  A: {battlefield: [3 Plains, 6 Island, Mountain], hand: [{card: Fiend Hunter, as: hunter}, Fleeting Reflection, Lightning Bolt]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - "A: cast hunter"
  - resolve
  - "A: choose Grizzly Bears"
  - "A: choose yes"
  - "A: cast Fleeting Reflection -> hunter; Hill Giant"
  - resolve
  - until turn 3 main1
  - "A: cast Lightning Bolt -> hunter"
  - resolve
expect:
  B: {battlefield: [Grizzly Bears, Hill Giant]}
---
name: what-is-chosen-as-it-enters-counts-for-other-replacements
rules: ["614.12"]
players:
  A: {battlefield: [Bramblewood Paragon, 2 Forest], hand: [Metallic Mimic]}
  B: {}
script: ["A: cast Metallic Mimic", resolve, "A: choose Warrior"]
expect:
  cards: {Metallic Mimic: {counters: {"+1/+1": 1}}}
---
name: what-is-said-to-have-a-size-enters-with-it
rules: ["611.2e"]
players:
  A: {battlefield: ["Admiral Brass, Unsinkable", Garruk's Uprising], graveyard: [Fanatical Firebrand]}
  B: {}
script: [until combat, resolve, "A: choose yes"]
expect:
  A: {hand: 1}
---
name: a-copy-that-is-given-a-colour-does-not-define-its-own
rules: ["707.9d"]
players:
  A: {battlefield: [The Scarab God, 2 Island, 2 Swamp], graveyard: [Transguild Courier]}
  B: {battlefield: [Mountain], hand: [Red Elemental Blast]}
script:
  - "A: activate The Scarab God -> Transguild Courier"
  - resolve
  - {illegal: "B: cast Red Elemental Blast mode 2 -> Transguild Courier"}
expect:
  A: {battlefield: 6}
---
name: what-returns-as-an-enchantment-does-not-enter-as-a-creature
rules: ["611.2e", "614.12"]
players:
  A: {battlefield: [Enduring Innocence, Mountain], hand: [Shock]}
  B: {battlefield: [Authority of the Consuls]}
script: ["A: cast Shock -> Enduring Innocence", resolve]
expect:
  cards: {Enduring Innocence: {zone: battlefield, tapped: false}}
---
name: what-cant-have-counters-enters-without-them
rules: ["614.17d"]
players:
  A: {battlefield: ["Arwen, Weaver of Hope", 3 Forest], hand: [Tatterkite]}
  B: {}
script: ["A: cast Tatterkite", resolve]
expect:
  cards: {Tatterkite: {power: 2}}
---
name: equipment-that-could-not-be-attached-stays-in-the-graveyard
players:
  A: {battlefield: [Tel-Jilad Chosen, 5 Plains], hand: [Mantle of the Ancients], graveyard: [Bonesplitter, Rancor]}
  B: {}
script: ["A: cast Mantle of the Ancients -> Tel-Jilad Chosen", resolve, "A: choose Bonesplitter; Rancor"]
expect:
  A: {graveyard: [Bonesplitter]}
---
name: what-is-phased-out-does-not-become-monstrous
rules: ["702.26b"]
players:
  A: {battlefield: [6 Forest, Arbor Colossus]}
  B: {battlefield: [2 Island], hand: [Reality Ripple]}
script:
  - "A: activate Arbor Colossus"
  - "B: cast Reality Ripple -> Arbor Colossus"
  - resolve
  - until turn 3 main1
  - "A: activate Arbor Colossus"
  - resolve
expect: {cards: {Arbor Colossus: {power: 9}}}
---
name: a-prepared-spell-waits-while-its-permanent-is-phased-out
rules: ["702.26b", "722.3c"]
start: {turn: 2, active: B, step: end}
players:
  A: {battlefield: [3 Mountain, Naktamun Lorespinner]}
  B: {battlefield: [2 Island], hand: [Reality Ripple]}
script:
  - until turn 3 main1
  - "B: cast Reality Ripple -> Naktamun Lorespinner"
  - resolve
  - {illegal: "A: cast Wheel of Fortune"}
  - until turn 5 main1
  - "A: cast Wheel of Fortune"
  - resolve
expect: {A: {hand: 7}}
---
name: turning-face-up-gives-a-change-of-hand-size-a-new-timestamp
rules: ["613.7f"]
players:
  A: {battlefield: [2 Plains, 2 Swamp], hand: [Soul Summons], library: [Gnat Miser, 9 Island]}
  B: {battlefield: [6 Swamp], hand: [Null Profusion, 3 Island]}
script:
  - "A: cast Soul Summons"
  - resolve
  - until turn 2 main1
  - "B: cast Null Profusion"
  - resolve
  - "A: activate Gnat Miser"
  - until turn 3 upkeep
  - "B: choose Island; Island; Island"
expect: {B: {hand: 1}}
---
name: a-copy-that-is-given-a-creature-type-has-no-changeling
rules: ["707.9d"]
players:
  Ann: {battlefield: [Lazotep Quarry, 4 Forest], graveyard: [Woodland Changeling]}
  Bob: {battlefield: [Muraganda Petroglyphs]}
script:
  - "Ann: activate Lazotep Quarry #3 x=2 -> Woodland Changeling"
  - "resolve"
expect: {cards: {Woodland Changeling Token: {power: 6, lacks: [changeling]}}}
---
name: a-copy-that-is-given-a-colour-has-no-devoid
rules: ["707.9d"]
players:
  Ann: {battlefield: [The Scarab God, 2 Island, 2 Swamp], graveyard: [Culling Drone]}
  Bob: {}
script:
  - "Ann: activate The Scarab God -> Culling Drone"
  - "resolve"
expect: {cards: {Culling Drone Token: {lacks: [devoid]}}}
---
name: a-copy-that-gains-a-creature-type-keeps-changeling
rules: ["707.9d"]
players:
  Ann: {battlefield: [2 Island], hand: [{card: Phantasmal Image, as: image}]}
  Bob: {battlefield: [Woodland Changeling]}
script:
  - "Ann: cast Phantasmal Image"
  - "resolve"
  - "Ann: choose yes"
expect: {cards: {image: {has: [changeling]}}}
