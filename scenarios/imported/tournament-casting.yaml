name: an-impending-permanent-is-no-creature-until-its-time-is-up
description: It still has its enters trigger, and loses a counter in each of its controller's end steps.
rules: ["702.176a"]
players:
  A: {battlefield: [2 Swamp], hand: [Overlord of the Balemurk], library: [Grizzly Bears, 30 Wastes]}
  B: {}
script:
  - "A: cast Overlord of the Balemurk with impending"
  - resolve
  - "A: choose yes"
  - {expect: {A: {hand: [Grizzly Bears]}, cards: {Overlord of the Balemurk: {types: [Enchantment], counters: {time: 5}}}}}
  - until turn 9 main1
  - {expect: {cards: {Overlord of the Balemurk: {types: [Enchantment], counters: {time: 1}}}}}
  - until end
  - resolve
expect:
  cards: {Overlord of the Balemurk: {types: [Enchantment, Creature], power: 5}}
---
name: harmonize-takes-a-creatures-power-off-the-cost
description: Two lands are enough with a Giant, and the card is then exiled.
rules: ["702.180a", "702.180b"]
players:
  A: {battlefield: [2 Island, Hill Giant, Grizzly Bears], graveyard: [Winternight Stories]}
  B: {}
script:
  - "A: cast Winternight Stories with harmonize"
  - resolve
expect:
  A: {hand: 1, exile: [Winternight Stories]}
  cards: {Hill Giant: {tapped: true}, Grizzly Bears: {tapped: false}}
---
name: a-creature-harmonizes-or-makes-mana-but-not-both
description: The Elves are worth one mana either way, so X can't be more than one.
rules: ["702.180a", "601.2f"]
players:
  A: {battlefield: [4 Forest, Llanowar Elves], graveyard: ["Nature's Rhythm"], library: [Savannah Lions]}
  B: {}
script:
  - {illegal: "A: cast Nature's Rhythm x=2 with harmonize"}
  - "A: cast Nature's Rhythm x=1 with harmonize"
  - "A: choose Llanowar Elves"
  - resolve
expect:
  cards: {Savannah Lions: {zone: battlefield}}
---
name: a-spliced-card-adds-its-text-and-stays-in-hand
description: Its cost is paid too, and it has a target of its own.
rules: ["702.47a", "702.47d"]
players:
  A: {battlefield: [3 Mountain], hand: [Lava Spike, Glacial Ray]}
  B: {battlefield: [Grizzly Bears]}
script:
  - "A: cast Lava Spike with splice -> B"
  - "A: choose Grizzly Bears"
  - resolve
expect:
  A: {hand: [Glacial Ray], graveyard: [Lava Spike]}
  B: {life: 17, graveyard: [Grizzly Bears]}
---
name: a-card-is-not-spliced-onto-itself
description: With one copy there is nothing to splice.
rules: ["702.47a"]
players:
  A: {battlefield: [4 Mountain], hand: [Desperate Ritual]}
  B: {}
script: [{illegal: "A: cast Desperate Ritual with splice"}, "A: cast Desperate Ritual"]
expect: {stack: 1}
---
name: only-the-next-spell-cant-be-countered
description: The first Bolt resolves, and the second is countered.
rules: ["101.2", "611.2c"]
players:
  A: {battlefield: [Mistrise Village, Island, 2 Mountain], hand: [{card: Lightning Bolt, as: first}, {card: Shock, as: second}]}
  B: {battlefield: [4 Island], hand: [2 Counterspell]}
script:
  - "A: activate Mistrise Village #2"
  - resolve
  - "A: cast first -> B"
  - "B: cast Counterspell -> first"
  - resolve
  - "A: cast second -> B"
  - "B: cast Counterspell -> second"
  - resolve
expect:
  B: {life: 17}
---
name: only-the-next-spell-costs-less
description: The Berserker's discount goes to one spell.
rules: ["601.2f"]
players:
  A: {battlefield: [Hardened Berserker, 3 Forest], hand: [3 Grizzly Bears]}
  B: {}
script:
  - "A: attack Hardened Berserker"
  - until main2
  - "A: cast Grizzly Bears"
  - resolve
  - "A: cast Grizzly Bears"
  - resolve
  - {illegal: "A: cast Grizzly Bears"}
expect:
  A: {hand: 1}
---
name: mana-gives-haste-to-each-creature-that-it-is-spent-on
description: The third creature is paid for by a Mountain, and has none. It ends with the turn.
rules: ["106.6", "400.7a"]
players:
  A:
    battlefield: [Arena of Glory, 2 Mountain]
    hand: [{card: "Mons's Goblin Raiders", as: one}, {card: "Mons's Goblin Raiders", as: two}, {card: "Mons's Goblin Raiders", as: three}]
  B: {}
script:
  - "A: activate Arena of Glory #2"
  - "A: cast one"
  - resolve
  - "A: cast two"
  - resolve
  - "A: cast three"
  - resolve
  - {expect: {cards: {one: {has: [haste]}, two: {has: [haste]}, three: {lacks: [haste]}}}}
  - until turn 3 main1
expect:
  cards: {one: {lacks: [haste]}, Arena of Glory: {tapped: true}}
---
name: mana-can-make-a-spell-uncounterable
description: Automatic payment takes the Cavern's mana for the chosen type, though a Forest would do.
rules: ["106.6"]
players:
  A: {battlefield: [2 Forest], hand: [Cavern of Souls, Grizzly Bears]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - "A: play Cavern of Souls"
  - "A: choose Bear"
  - "A: cast Grizzly Bears"
  - "B: cast Counterspell -> Grizzly Bears"
  - resolve
expect:
  cards: {Grizzly Bears: {zone: battlefield}}
---
name: an-opponent-casts-only-at-sorcery-speed
description: Not on the other player's turn, and not in response on their own.
rules: ["307.5", "601.3"]
players:
  A: {battlefield: ["Teferi, Time Raveler"]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {illegal: "B: cast Shock -> A"}
  - until turn 2 main1
  - "B: cast Shock -> A"
  - {illegal: "B: cast Shock -> A"}
  - resolve
  - "B: cast Shock -> A"
  - resolve
expect:
  A: {life: 16}
---
name: a-creature-cast-next-enters-with-a-counter
description: Only the first one does.
rules: ["603.7b", "614.1c"]
start: {step: draw}
players:
  A:
    battlefield: [{card: Kumano Faces Kakkazan, counters: {lore: 1}}, 4 Forest]
    hand: [{card: Grizzly Bears, as: first}, {card: Grizzly Bears, as: second}]
  B: {}
script: [until main1, resolve, "A: cast first", resolve, "A: cast second", resolve]
expect:
  cards: {first: {power: 3}, second: {power: 2}}
---
name: spells-that-their-caster-has-cast-are-counted
description: One damage for the first spell, and two for the second.
rules: ["603.2", "608.2h"]
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Magebane Lizard]}
script: ["A: cast Shock -> B", resolve, "A: cast Shock -> B", resolve]
expect:
  A: {life: 17}
---
name: only-one-more-spell-this-turn
description: There is mana for the second Shock, but it can't be cast.
rules: ["601.3"]
players:
  A: {battlefield: [4 Mountain], hand: [Irencrag Feat, 2 Shock]}
  B: {}
script: ["A: cast Irencrag Feat", resolve, "A: cast Shock -> B", resolve, {illegal: "A: cast Shock -> B"}]
expect:
  B: {life: 18}
---
name: a-card-with-an-adventure-counts-in-the-graveyard
description: The Shock and the Giant take two off the cost, and the Bears none.
rules: ["715.2a", "601.2f"]
players:
  A: {battlefield: [3 Mountain], hand: [Hearth Elemental, Mountain], graveyard: [Shock, Bonecrusher Giant, Grizzly Bears]}
  B: {}
script: [{illegal: "A: cast Hearth Elemental"}, "A: play Mountain", "A: cast Hearth Elemental"]
expect: {stack: 1}
---
name: only-the-adventure-is-cast-from-the-graveyard
description: It then waits in exile, from where the creature can be cast.
rules: ["715.3", "601.3e"]
players:
  A: {battlefield: [Mosswood Dreadknight, 5 Bayou, Mountain], hand: [Shock]}
  B: {}
script:
  - "A: cast Shock -> Mosswood Dreadknight"
  - resolve
  - {illegal: "A: cast Mosswood Dreadknight"}
  - "A: cast Dread Whispers"
  - resolve
  - "A: cast Mosswood Dreadknight"
expect:
  A: {life: 19, hand: 1}
---
name: life-cant-pay-for-spells-or-abilities
description: Neither a Phyrexian symbol nor a fetch land can be paid for, but a mana ability can.
rules: ["119.4", "107.4f"]
players:
  A: {battlefield: ["Karn's Sylex", Wooded Foothills, Mana Confluence], hand: [Gut Shot]}
  B: {}
script: [{illegal: "A: activate Wooded Foothills"}, "A: cast Gut Shot -> B", resolve]
expect:
  A: {life: 19}
  cards: {Mana Confluence: {tapped: true}}
---
name: phyrexian-mana-needs-life-that-may-be-paid
description: With no land, the spell can't be cast at all.
rules: ["107.4f"]
players:
  A: {battlefield: ["Karn's Sylex"], hand: [Gut Shot]}
  B: {}
script: [{illegal: "A: cast Gut Shot -> B"}]
expect: {stack: 0}
---
name: lands-that-could-make-colourless-mana-count
description: The Wastes count although one is tapped, and the Forest doesn't.
rules: ["106.7"]
players:
  A: {battlefield: [2 Mountain], hand: [Obsidian Charmaw, Mountain]}
  B: {battlefield: [Wastes, {card: Wastes, tapped: true}, Forest]}
script: [{illegal: "A: cast Obsidian Charmaw"}, "A: play Mountain", "A: cast Obsidian Charmaw"]
expect: {stack: 1}
---
name: an-emblem-gives-storm
description: The second Shock is copied once.
rules: ["702.40a", "114.4"]
players:
  A: {battlefield: [{card: "Ral, Crackling Wit", counters: {loyalty: 10}}, 2 Mountain], hand: [2 Shock]}
  B: {}
script:
  - "A: activate Ral, Crackling Wit #3"
  - resolve
  - "A: cast Shock -> B"
  - resolve
  - "A: cast Shock -> B"
  - resolve
  - "A: choose no"
expect:
  B: {life: 14}
---
name: a-dampened-land-makes-one-colourless-mana
description: The Tomb and one Wastes are not enough for three mana. A Sol Ring is no land, and still makes two.
rules: ["106.12b"]
players:
  A: {battlefield: [Damping Sphere, Ancient Tomb, Mountain], hand: [Gray Ogre]}
  B: {battlefield: [Sol Ring], hand: [Millstone]}
script:
  - {illegal: "A: cast Gray Ogre"}
  - "A: activate Ancient Tomb"
  - {illegal: "A: cast Gray Ogre"}
  - until turn 2 main1
  - "B: cast Millstone"
expect: {stack: 1}
---
name: each-spell-costs-more-than-its-casters-last
description: The second Shock takes two lands, and the other player's first takes one.
rules: ["601.2f"]
players:
  A: {battlefield: [Damping Sphere, 4 Mountain], hand: [3 Shock]}
  B: {battlefield: [Mountain], hand: [Shock]}
script: ["A: cast Shock -> B", "A: cast Shock -> B", {illegal: "A: cast Shock -> B"}, "B: cast Shock -> A"]
expect: {stack: 3}
---
name: an-exiled-spell-becomes-plotted
description: Its owner casts it on a later turn, as a sorcery, for just the two mana that the Interrupter adds.
rules: ["702.170c", "702.170d"]
players:
  A: {battlefield: [3 Mountain], hand: [Shock]}
  B: {battlefield: [3 Plains], hand: [Aven Interrupter]}
script:
  - "A: cast Shock -> B"
  - "B: cast Aven Interrupter"
  - resolve
  - {illegal: "A: cast Shock -> B"}
  - until turn 3 upkeep
  - {illegal: "A: cast Shock -> B"}
  - until main1
  - "A: cast Shock -> B"
  - resolve
expect:
  B: {life: 18}
  cards: {Mountain: {tapped: true}}
---
name: one-ability-triggers-from-the-stack-and-in-combat
description: One permanent goes as it is cast, and another as it attacks.
rules: ["113.6k"]
players:
  A: {battlefield: [8 Wastes, Fervor], hand: [Cityscape Leveler]}
  B: {battlefield: [Hill Giant, Millstone]}
script: ["A: cast Cityscape Leveler", "A: choose Hill Giant", resolve, "A: attack Cityscape Leveler", "A: choose Millstone", resolve]
expect:
  B: {graveyard: [Hill Giant, Millstone], battlefield: 2}
---
name: the-owner-of-an-exiled-card-is-searched-for-its-name
description: The copy in hand goes too, and is replaced.
rules: ["701.59a", "701.23a"]
players:
  A: {battlefield: [5 Swamp], hand: [Deadly Cover-Up], graveyard: [Craw Wurm]}
  B: {battlefield: [Hill Giant], hand: [Hill Giant, Shock]}
script: ["A: cast Deadly Cover-Up with extra", resolve]
expect:
  B: {exile: [Hill Giant, Hill Giant], hand: [Shock, Wastes]}
