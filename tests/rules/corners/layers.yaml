name: an-effect-for-as-long-as-its-source-is-tapped-ends-when-that-leaves
rules: ["611.2b"]
players:
  A: {battlefield: [Tawnos's Weaponry, Grizzly Bears, 4 Mountain], hand: [Shatter]}
  B: {}
script: ["A: activate Tawnos's Weaponry -> Grizzly Bears", resolve, "A: cast Shatter -> Tawnos's Weaponry", resolve]
expect:
  cards: {Grizzly Bears: {power: 2}}
---
name: granted-protection-is-from-what-was-chosen-for-its-source
rules: ["607.2d"]
players:
  A: {battlefield: [Metallic Sliver, 5 Plains, Mountain], hand: [Ward Sliver, Shock]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - "A: cast Ward Sliver"
  - resolve
  - "A: choose red"
  - {illegal: "B: cast Lightning Bolt -> Metallic Sliver"}
---
name: granted-riot-applies-as-the-creature-enters
rules: ["614.12"]
players:
  A: {battlefield: [Rhythm of the Wild, 2 Forest], hand: [Grizzly Bears]}
  B: {}
script: ["A: cast Grizzly Bears", resolve, "A: choose yes"]
expect:
  cards: {Grizzly Bears: {power: 3}}
---
name: a-keyword-counter-has-a-timestamp
rules: ["613.7c"]
players:
  A: {battlefield: [Grizzly Bears, 3 Forest, 6 Island], hand: [Fully Grown, Turn to Frog]}
  B: {}
script:
  - "A: cast Fully Grown -> Grizzly Bears"
  - resolve
  - "A: cast Turn to Frog -> Grizzly Bears"
  - resolve
expect:
  cards: {Grizzly Bears: {lacks: [trample]}}
---
name: a-later-keyword-counter-outlasts-the-loss-of-abilities
rules: ["613.7c"]
players:
  A: {battlefield: [Grizzly Bears, 3 Forest, 6 Island], hand: [Fully Grown, Turn to Frog]}
  B: {}
script:
  - "A: cast Turn to Frog -> Grizzly Bears"
  - resolve
  - "A: cast Fully Grown -> Grizzly Bears"
  - resolve
expect:
  cards: {Grizzly Bears: {has: [trample]}}
---
name: a-permanent-gets-a-new-timestamp-as-it-transforms
rules: ["613.7g"]
players:
  A: {battlefield: [Poppet Stitcher, Levitation, 3 Mountain], hand: [Hordeling Outburst]}
  B: {}
script: ["A: cast Hordeling Outburst", resolve, until turn 3 upkeep, resolve, "A: choose yes"]
expect:
  cards: {Goblin Token: {power: 3, lacks: [flying]}}
---
name: only-the-newest-world-permanent-stays
rules: ["704.5k"]
players:
  A: {battlefield: [Forest], hand: [Concordant Crossroads]}
  B: {battlefield: [Chaosphere]}
script: ["A: cast Concordant Crossroads", resolve]
expect:
  cards: {Chaosphere: {zone: graveyard}, Concordant Crossroads: {zone: battlefield}}
---
name: each-other-opponent-leaves-out-the-one-who-was-hit
players:
  A: {battlefield: [Hydra Omnivore]}
  B: {}
  C: {}
script: ["A: attack Hydra Omnivore -> B", until main2]
expect: {B: {life: 12}, C: {life: 12}}
---
name: a-copy-of-a-back-face-has-no-mana-value
rules: ["202.3b"]
players:
  A: {battlefield: [Ambitious Farmhand, Grizzly Bears, Hill Giant, 3 Plains, 4 Island], hand: [Clone]}
  B: {battlefield: [Ratchet Bomb]}
script:
  - "A: activate Ambitious Farmhand"
  - resolve
  - "A: cast Clone"
  - resolve
  - "A: choose yes"
  - "A: choose Seasoned Cathar"
  - "B: activate Ratchet Bomb #2"
  - resolve
expect:
  A: {graveyard: [Clone]}
---
name: what-entered-this-turn-is-judged-as-it-entered
players:
  A: {battlefield: [Bellowing Elk, 2 Mountain], hand: [Smuggler's Copter]}
  B: {}
script: ["A: cast Smuggler's Copter", resolve, "A: activate Smuggler's Copter", resolve]
expect:
  cards: {Bellowing Elk: {lacks: [trample]}}
---
name: a-creature-that-has-been-turned-up-still-entered-face-down
players:
  A: {battlefield: [Tunnel Tipster, 4 Mountain], hand: [Proteus Machine]}
  B: {}
script:
  - "A: cast Proteus Machine with morph"
  - resolve
  - "A: activate Proteus Machine"
  - resolve
  - "A: choose Mole"
  - until end
  - resolve
expect:
  cards: {Tunnel Tipster: {power: 2}}
---
name: an-aura-that-cannot-enchant-its-host-stays-where-it-is
rules: ["303.4i"]
players:
  A: {battlefield: [4 Island], hand: [Iridescent Drake], graveyard: [Abundant Growth]}
  B: {}
script: ["A: cast Iridescent Drake", resolve]
expect:
  A: {hand: 0, graveyard: [Abundant Growth]}
---
name: a-copy-that-is-given-changeling-has-every-creature-type
rules: ["604.3a"]
players:
  A: {battlefield: [Goblin King, 5 Island], hand: [Omni-Changeling]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Omni-Changeling", resolve, "A: choose yes", "A: choose Grizzly Bears"]
expect:
  cards: {A's Grizzly Bears: {power: 3}}
---
name: an-aura-is-offered-only-what-it-can-enchant
rules: ["303.4i"]
players:
  A: {battlefield: [Nomad Mythmaker, White Knight, Plains], graveyard: [Unholy Strength]}
  B: {}
script: ["A: activate Nomad Mythmaker -> Unholy Strength", resolve]
expect:
  cards: {Nomad Mythmaker: {power: 4}}
---
name: what-was-found-is-attached-to-the-creature-that-is-chosen-next
players:
  A: {battlefield: [Stonehewer Giant, Grizzly Bears, 2 Plains], library: [Bonesplitter, 5 Plains]}
  B: {}
script: ["A: activate Stonehewer Giant", resolve, "A: choose Bonesplitter", "A: choose Grizzly Bears"]
expect:
  cards: {Grizzly Bears: {power: 4}}
---
name: an-aura-that-is-moved-to-another-creature-cannot-stay
players:
  A: {battlefield: [Crown of the Ages, 4 Plains, Grizzly Bears]}
  B: {battlefield: [Hill Giant, {card: Holy Strength, attached: Hill Giant}]}
script: ["A: activate Crown of the Ages -> Holy Strength", resolve]
expect:
  cards: {Grizzly Bears: {power: 3}}
---
name: a-card-that-is-all-colours-is-so-in-every-zone
rules: ["604.3"]
players:
  A: {battlefield: [4 Plains], hand: [Transguild Courier]}
  B: {battlefield: [Mountain], hand: [Red Elemental Blast]}
script: ["A: cast Transguild Courier", "B: cast Red Elemental Blast mode 1 -> Transguild Courier", resolve]
expect:
  A: {graveyard: [Transguild Courier]}
---
name: a-defining-ability-applies-before-an-older-effect
rules: ["613.3"]
players:
  A: {battlefield: [Darkest Hour, Honor of the Pure, Transguild Courier]}
  B: {}
script: []
expect:
  cards: {Transguild Courier: {power: 3}}
---
name: becoming-a-copy-again-renews-what-is-once-each-turn
players:
  A: {battlefield: ["Lazav, the Multifarious", 6 Forest], graveyard: [Basking Rootwalla]}
  B: {}
script:
  - "A: activate Lazav, the Multifarious x=1 -> Basking Rootwalla"
  - resolve
  - "A: activate Lazav, the Multifarious #1"
  - resolve
  - {illegal: "A: activate Lazav, the Multifarious #1"}
  - "A: activate Lazav, the Multifarious #2 x=1 -> Basking Rootwalla"
  - resolve
  - "A: activate Lazav, the Multifarious #1"
  - resolve
expect:
  cards: {"Lazav, the Multifarious": {power: 5}}
---
name: a-duration-after-a-choice-of-abilities-covers-the-whole-sentence
players:
  A: {battlefield: [Grizzly Bears, Swamp], hand: [Alchemist's Gift]}
  B: {}
script: ["A: cast Alchemist's Gift -> Grizzly Bears", resolve, "A: choose 1", until turn 2 upkeep]
expect:
  cards: {Grizzly Bears: {power: 2}}
---
name: a-god-does-not-count-its-own-devotion-as-it-enters
rules: ["614.12"]
players:
  A: {battlefield: [2 Mahamoti Djinn, 3 Island], hand: ["Thassa, God of the Sea"]}
  B: {battlefield: [Imposing Sovereign]}
script: ["A: cast Thassa, God of the Sea", resolve]
expect:
  cards: {"Thassa, God of the Sea": {tapped: false, types: [Enchantment, Creature]}}
---
name: a-vehicle-card-has-its-printed-power
rules: ["208.3"]
players:
  A: {battlefield: [4 Plains, Fervor], hand: [Bishop of Binding]}
  B: {battlefield: [Smuggler's Copter, Grizzly Bears]}
script:
  - "A: cast Bishop of Binding"
  - "B: activate Smuggler's Copter"
  - resolve
  - "A: choose Smuggler's Copter"
  - "A: attack Bishop of Binding"
  - resolve
expect:
  cards: {Bishop of Binding: {power: 4}}
---
name: an-aura-that-could-not-enchant-it-cannot-be-chosen
players:
  A: {battlefield: [4 Plains], graveyard: [Evershrike], hand: [Abundant Growth]}
  B: {}
script: ["A: activate Evershrike x=1", resolve]
expect:
  A: {exile: [Evershrike], hand: [Abundant Growth]}
---
name: a-duration-that-ended-before-the-resolution-does-not-start-again
rules: ["611.2b"]
players:
  A: {battlefield: [Tawnos's Weaponry, Voltaic Key, Grizzly Bears, Hill Giant, 5 Mountain]}
  B: {}
script:
  - "A: activate Tawnos's Weaponry -> Grizzly Bears"
  - "A: activate Voltaic Key -> Tawnos's Weaponry"
  - resolve 1
  - "A: activate Tawnos's Weaponry -> Hill Giant"
  - resolve
expect:
  cards: {Grizzly Bears: {power: 2}, Hill Giant: {power: 4}}
---
name: what-cannot-be-gained-is-not-gained-for-later
rules: ["113.11"]
players:
  A: {battlefield: [Grizzly Bears, Island, 3 Swamp], hand: [Jump, Murder]}
  B: {battlefield: [Archetype of Imagination]}
script: ["A: cast Jump -> Grizzly Bears", resolve, "A: cast Murder -> Archetype of Imagination", resolve]
expect:
  cards: {Grizzly Bears: {lacks: [flying]}}
---
name: with-no-colour-chosen-there-is-no-protection
rules: ["607.5a"]
players:
  A: {battlefield: [Grizzly Bears, 3 Plains, Muraganda Petroglyphs], hand: [Aven Warcraft]}
  B: {}
script: ["A: cast Aven Warcraft", resolve]
expect:
  cards: {Grizzly Bears: {power: 4, toughness: 6}}
---
name: whoever-copies-several-spells-orders-the-copies
rules: ["405.3"]
players:
  A: {battlefield: ["Ulalek, Fused Atrocity", Leyline of Anticipation, 18 Wastes], hand: [Eldrazi Devastator, Ornithopter]}
  B: {}
script:
  - "A: cast Ornithopter"
  - "A: cast Eldrazi Devastator"
  - resolve 1
  - "A: choose yes"
  - "A: choose Ornithopter; Eldrazi Devastator"
  - resolve 1
expect:
  A: {battlefield: ["Ulalek, Fused Atrocity", Leyline of Anticipation, 18 Wastes, Ornithopter]}
---
name: a-copy-of-a-bestowed-aura-is-a-creature
rules: ["707.2"]
players:
  A: {battlefield: [Grizzly Bears, 5 Plains, 6 Island], hand: [Hopeful Eidolon, Copy Enchantment]}
  B: {}
script:
  - "A: cast Hopeful Eidolon with bestow -> Grizzly Bears"
  - resolve
  - "A: cast Copy Enchantment"
  - resolve
  - "A: choose yes"
expect:
  cards: {Copy Enchantment: {types: [Enchantment, Creature]}, Grizzly Bears: {power: 3}}
---
name: nothing-follows-from-attaching-what-has-gone
players:
  A: {battlefield: [Grizzly Bears, 4 Plains], hand: [Magitek Scythe]}
  B: {battlefield: [2 Mountain], hand: [Shatter]}
script: ["A: cast Magitek Scythe", resolve 1, "B: cast Shatter -> Magitek Scythe", resolve]
expect:
  cards: {Grizzly Bears: {lacks: [first strike]}}
---
name: equipment-whose-host-has-gone-enters-unattached
rules: ["301.5e"]
players:
  A: {battlefield: [5 Mountain], hand: [Magnetic Snuffler], graveyard: [Bonesplitter]}
  B: {battlefield: [2 Mountain], hand: [Shatter]}
script: ["A: cast Magnetic Snuffler", resolve 1, "B: cast Shatter -> Magnetic Snuffler", resolve]
expect:
  cards: {Bonesplitter: {zone: battlefield}}
---
name: a-spell-that-copies-an-aura-with-nothing-to-enchant-goes-to-the-graveyard
rules: ["303.4g"]
players:
  A: {battlefield: [3 Island], hand: [Copy Enchantment]}
  B: {battlefield: [Grizzly Bears, {card: Cartouche of Strength, attached: Grizzly Bears}]}
script: ["A: cast Copy Enchantment", resolve, "A: choose yes"]
expect:
  A: {graveyard: [Copy Enchantment]}
---
name: a-state-trigger-sees-what-holds-only-during-a-resolution
rules: ["603.8"]
players:
  A: {battlefield: [Veiled Crocodile, 3 Mountain], hand: [Wheel of Fortune, Shock]}
  B: {hand: [Shock]}
script: ["A: cast Wheel of Fortune", resolve]
expect:
  cards: {Veiled Crocodile: {types: [Creature]}}
---
name: each-instance-of-a-trigger-has-its-own-once-each-turn
players:
  A: {battlefield: [2 Cursed Wombat, Grizzly Bears, Forest], hand: [Battlegrowth]}
  B: {}
script: ["A: cast Battlegrowth -> Grizzly Bears", resolve]
expect:
  cards: {Grizzly Bears: {power: 5}}
---
name: blitz-dash-and-warp-end-a-creature-that-has-no-abilities
rules: ["608.3g"]
players:
  A: {battlefield: [Humility, 8 Mountain], hand: ["Jaxis, the Troublemaker", Zurgo Bellstriker, Nova Hellkite]}
  B: {}
script:
  - "A: cast Jaxis, the Troublemaker with blitz"
  - resolve
  - "A: cast Zurgo Bellstriker with dash"
  - resolve
  - "A: cast Nova Hellkite with warp"
  - resolve
  - until turn 2 upkeep
expect: {A: {graveyard: ["Jaxis, the Troublemaker"], hand: [Zurgo Bellstriker], exile: [Nova Hellkite]}}
---
name: suspend-gives-haste-to-a-creature-that-has-no-abilities
rules: ["702.62a"]
players:
  A: {battlefield: [Humility, Mountain], hand: [Keldon Halberdier]}
  B: {}
script: ["A: activate Keldon Halberdier", until turn 9 upkeep, resolve, "A: choose yes"]
expect: {cards: {Keldon Halberdier: {zone: battlefield, has: [haste], lacks: [first strike]}}}
---
name: a-text-change-alters-which-landwalk-is-lost
rules: ["612.2"]
players:
  Ann: {battlefield: [Mystic Decree, Merfolk Seastalkers, Island], hand: [Mind Bend]}
  Bob: {battlefield: [Island, Hill Giant]}
script: ["Ann: cast Mind Bend -> Mystic Decree", "resolve", "Ann: choose Island; Forest", "Ann: attack Merfolk Seastalkers", {illegal: 'Bob: block Hill Giant -> Merfolk Seastalkers'}, "until main2"]
expect: {Bob: {life: 18}}
---
name: a-text-change-alters-which-landwalk-is-asked-for
rules: ["612.2"]
players:
  Ann: {battlefield: [Merfolk Assassin, Island], hand: [Mind Bend]}
  Bob: {battlefield: [Merfolk Seastalkers, Bog Wraith]}
script: ["Ann: cast Mind Bend -> Merfolk Assassin", "resolve", "Ann: choose Island; Swamp", "Ann: activate Merfolk Assassin -> Bog Wraith", "resolve"]
expect: {Bob: {graveyard: [Bog Wraith]}}
---
name: a-text-change-leaves-the-loss-of-all-abilities-alone
rules: ["612.2"]
players:
  Ann: {battlefield: [Humility, Serra Angel, Island], hand: [Mind Bend]}
  Bob: {}
script: ["Ann: cast Mind Bend -> Humility", resolve, "Ann: choose Island; Swamp"]
expect: {cards: {Serra Angel: {lacks: [flying]}}}
---
name: reconfigured-equipment-that-is-a-creature-again-comes-off
rules: ["704.5p"]
players:
  A: {battlefield: [Chainflail Centipede, Grizzly Bears, 6 Island], hand: [March of the Machines]}
  B: {}
script:
  - "A: activate Chainflail Centipede #1 -> Grizzly Bears"
  - resolve
  - "A: cast March of the Machines"
  - resolve
  - "A: attack Grizzly Bears"
  - resolve
expect: {cards: {Grizzly Bears: {power: 2}, Chainflail Centipede: {power: 2}}}
---
name: what-enters-with-flying-is-seen-to-enter-with-it
players:
  Ann: {battlefield: [Dragon Tempest, 3 Mountain, Island], hand: [Rakavolver]}
  Bob: {}
rules: ["603.6b", "614.1c"]
script: ["Ann: cast Rakavolver with kicker2", "resolve"]
expect: {cards: {Rakavolver: {has: [flying, haste]}}}
---
name: a-type-given-on-entry-is-seen-by-other-replacements
players:
  Ann: {battlefield: [Master Biomancer, 4 Forest], hand: [Metallic Mimic, Grizzly Bears]}
  Bob: {}
rules: ["614.12"]
script: ["Ann: cast Metallic Mimic", "resolve", "Ann: choose Mutant", "Ann: cast Grizzly Bears", "resolve"]
expect: {cards: {Grizzly Bears: {counters: {"+1/+1": 3}}}}
---
name: impending-is-lost-before-it-gives-counters
players:
  Ann: {battlefield: [2 Swamp], hand: [Overlord of the Balemurk]}
  Bob: {battlefield: [Dress Down]}
rules: ["614.12", "702.176a"]
script: ["Ann: cast Overlord of the Balemurk with impending", "resolve 1"]
expect: {cards: {Overlord of the Balemurk: {types: [Enchantment, Creature], counters: {}}}}
---
name: impending-without-its-counters-enters-as-a-creature
players:
  Ann: {battlefield: [2 Swamp], hand: [Overlord of the Balemurk]}
  Bob: {battlefield: [Solemnity, Imposing Sovereign]}
rules: ["614.12", "702.176a"]
script: ["Ann: cast Overlord of the Balemurk with impending", "resolve 1"]
expect: {cards: {Overlord of the Balemurk: {types: [Enchantment, Creature], tapped: true}}}
---
name: what-is-impending-is-a-creature-until-it-is-given-its-counters
players:
  Ann: {battlefield: [2 Swamp, 'Grumgully, the Generous'], hand: [Overlord of the Balemurk]}
  Bob: {}
rules: ["614.12", "616.1"]
script: ["Ann: cast Overlord of the Balemurk with impending", "resolve 1"]
expect: {cards: {Overlord of the Balemurk: {counters: {time: 5, "+1/+1": 1}}}}
---
name: counters-for-creatures-only-are-not-added-to-what-is-impending
players:
  Ann: {battlefield: [2 Swamp, Winding Constrictor], hand: [Overlord of the Balemurk]}
  Bob: {}
rules: ["614.12"]
script: ["Ann: cast Overlord of the Balemurk with impending", "resolve 1"]
expect: {cards: {Overlord of the Balemurk: {counters: {time: 5}}}}
---
name: a-creature-that-loses-what-defines-its-power-keeps-its-printed-toughness
players:
  Ann: {battlefield: [Nightstalker Engine], graveyard: [Hill Giant]}
  Bob: {battlefield: [2 Island], hand: [Merfolk Trickster]}
rules: ["208.2a"]
script: ["Bob: cast Merfolk Trickster", resolve]
expect: {cards: {Nightstalker Engine: {zone: battlefield, power: 0, toughness: 3}}}
---
name: one-plus-a-star-is-one-without-the-ability-that-defines-it
players:
  Ann: {battlefield: [Tarmogoyf], graveyard: [Hill Giant, Opt]}
  Bob: {battlefield: [2 Island], hand: [Merfolk Trickster]}
rules: ["208.2a"]
script:
  - {expect: {cards: {Tarmogoyf: {power: 2, toughness: 3}}}}
  - "Bob: cast Merfolk Trickster"
  - resolve
expect: {cards: {Tarmogoyf: {zone: battlefield, power: 0, toughness: 1}}}
---
name: a-face-down-copy-of-a-creature-without-morph-cannot-be-turned-up
players:
  Ann: {battlefield: [10 Island, Hill Giant], hand: [Mirrorweave, {card: Whetwheel, as: wheel}]}
  Bob: {}
rules: ["702.37e", "708.10"]
script:
  - "Ann: cast wheel with morph"
  - resolve
  - "Ann: cast Mirrorweave -> Hill Giant"
  - resolve
  - {illegal: "Ann: activate wheel"}
  - until turn 2 upkeep
  - "Ann: activate wheel"
expect: {cards: {wheel: {types: [Artifact]}}}
---
name: a-face-down-copy-is-turned-up-for-the-morph-cost-that-it-copied
players:
  Ann: {battlefield: [8 Island], hand: [Mirrorweave, {card: Exalted Angel, as: angel}]}
  Bob: {battlefield: [Coral Trickster]}
rules: ["702.37e", "708.10"]
script: ["Ann: cast angel with morph", resolve, "Ann: cast Mirrorweave -> Coral Trickster", resolve, "Ann: activate angel", "Ann: choose angel"]
expect: {stack: 1, cards: {angel: {power: 2, toughness: 1}}}
---
name: a-manifested-copy-is-turned-up-for-the-mana-cost-of-its-own-card
players:
  Ann: {battlefield: [6 Plains], hand: [Soul Summons, Mirrorweave], library: [{card: Memnite, as: hidden}]}
  Bob: {battlefield: [Craw Wurm]}
rules: ["701.40b", "708.10"]
script: ["Ann: cast Soul Summons", resolve, "Ann: cast Mirrorweave -> Craw Wurm", resolve, "Ann: activate hidden"]
expect: {cards: {hidden: {power: 6, toughness: 4}}}
---
name: copies-of-a-face-down-creature-share-no-name
players:
  Ann:
    battlefield: [7 Island, 2 Swamp, 2 Forest, {card: Hill Giant, as: giant}, {card: Craw Wurm, as: wurm}]
    hand: [Mirrorweave, Maelstrom Pulse, {card: Whetwheel, as: wheel}]
  Bob: {}
rules: ["707.2", "708.2a"]
script: ["Ann: cast wheel with morph", resolve, "Ann: cast Mirrorweave -> wheel", resolve, "Ann: cast Maelstrom Pulse -> giant", resolve]
expect: {cards: {giant: {zone: graveyard}, wurm: {zone: battlefield}, wheel: {zone: battlefield}}}
---
name: the-legend-rule-spares-legends-without-a-name
players:
  Ann: {battlefield: [6 Island], hand: [{card: Whetwheel, as: wheel}, {card: Exalted Angel, as: angel}]}
  Bob: {battlefield: [Leyline of Singularity]}
rules: ["704.5j", "708.2a"]
script: ["Ann: cast wheel with morph", resolve, "Ann: cast angel with morph", resolve]
expect: {cards: {wheel: {zone: battlefield}, angel: {zone: battlefield}}}
---
name: a-manifested-land-that-copies-a-morph-can-be-turned-up
players:
  Ann: {battlefield: [2 Plains, 7 Island], hand: [Soul Summons, Mirrorweave], library: [{card: Tundra, as: hidden}]}
  Bob: {battlefield: [Ascending Aven]}
rules: ["702.37e", "708.10"]
script: ["Ann: cast Soul Summons", resolve, "Ann: cast Mirrorweave -> Ascending Aven", resolve, "Ann: activate hidden"]
expect: {cards: {hidden: {power: 3, has: [flying]}}}
