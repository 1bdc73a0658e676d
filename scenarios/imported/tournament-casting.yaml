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
rules: ["106.6", "400.7b"]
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
