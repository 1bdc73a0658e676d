name: a-card-put-onto-the-battlefield-is-no-longer-among-them
players:
  A: {battlefield: [6 Forest], hand: ["Wakanda Forever!"], library: [Hill Giant, 5 Shock]}
  B: {}
script: ["A: cast Wakanda Forever!", resolve, "A: choose yes"]
expect:
  A: {hand: 0}
  cards: {Hill Giant: {zone: battlefield}}
---
name: each-creature-gets-a-shield-of-its-own
players:
  A: {battlefield: [Kitsune Palliator, Grizzly Bears, 2 Mountain], hand: [Pyroclasm]}
  B: {battlefield: [Runeclaw Bear]}
script: ["A: activate Kitsune Palliator", resolve, "A: cast Pyroclasm", resolve]
expect:
  cards: {Grizzly Bears: {damage: 1}, Runeclaw Bear: {damage: 1}}
---
name: a-permanent-enters-as-what-the-effect-says-it-is
rules: ["611.2e"]
players:
  A: {battlefield: [Soul Warden, Enduring Curiosity, 3 Swamp], hand: [Murder]}
  B: {}
script: ["A: cast Murder -> Enduring Curiosity", resolve]
expect:
  A: {life: 20}
  cards: {Enduring Curiosity: {zone: battlefield, types: [Enchantment]}}
---
name: a-permanent-enters-with-the-type-that-the-effect-adds
rules: ["611.2e"]
players:
  A: {battlefield: [Wayward Servant, 5 Swamp], hand: [Rise from the Grave], graveyard: [Hill Giant]}
  B: {}
script: ["A: cast Rise from the Grave -> Hill Giant", resolve]
expect:
  B: {life: 19}
---
name: a-search-for-all-finds-those-in-plain-sight
rules: ["701.23b"]
players:
  A: {battlefield: [4 Forest], hand: [Splinter]}
  B: {battlefield: [Ornithopter], graveyard: [Ornithopter]}
script: ["A: cast Splinter -> Ornithopter", resolve]
expect:
  B: {exile: 2}
---
name: each-card-exiled-this-way-may-be-played
players:
  A: {battlefield: [10 Swamp], hand: [Heartless Conscription]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Heartless Conscription", resolve, "A: cast Grizzly Bears", resolve]
expect:
  cards: {Grizzly Bears: {zone: battlefield, controller: A}}
---
name: an-emblem-keeps-the-type-that-was-chosen
players:
  A: {battlefield: [{card: "Oko, Shadowmoor Scion", counters: {loyalty: 7}}, Grizzly Bears]}
  B: {}
script: ["A: activate Oko, Shadowmoor Scion #3", resolve, "A: choose Bear"]
expect:
  cards: {Grizzly Bears: {power: 5}}
---
name: what-a-replacement-effect-exiles-is-not-exiled-this-way
players:
  A: {battlefield: [5 Swamp, Leyline of the Void], hand: [Living Death]}
  B: {battlefield: [Hill Giant]}
script: ["A: cast Living Death", resolve]
expect:
  B: {exile: [Hill Giant]}
---
name: a-card-keeps-its-mana-value-though-it-enters-as-a-copy
players:
  A: {battlefield: [Swamp, Grizzly Bears], hand: [Reanimate], graveyard: [Clone]}
  B: {}
script: ["A: cast Reanimate -> Clone", resolve, "A: choose yes"]
expect:
  A: {life: 16}
---
name: a-copy-of-a-spell-was-not-cast-during-your-main-phase
players:
  A: {battlefield: [2 Plains, 4 Island], hand: [Sphinx's Insight, Twincast]}
  B: {}
script: ["A: cast Sphinx's Insight", "A: cast Twincast -> Sphinx's Insight", resolve]
expect:
  A: {life: 22, hand: 4}
---
name: an-untapped-creature-can-be-provoked
rules: ["702.39a"]
players:
  A: {battlefield: [Goblin Grappler]}
  B: {battlefield: [Hill Giant]}
script: ["A: attack Goblin Grappler", resolve, "A: choose yes", until main2]
expect:
  A: {graveyard: [Goblin Grappler]}
---
name: an-untapped-creature-can-be-untapped-and-taken
players:
  A: {battlefield: [Bringer of the Red Dawn]}
  B: {battlefield: [Hill Giant]}
script: [until turn 3 upkeep, "A: choose Hill Giant", resolve, "A: choose yes"]
expect:
  cards: {Hill Giant: {controller: A}}
---
name: a-creature-that-attacks-twice-is-one-creature
players:
  A: {battlefield: [Minas Tirith, Serra Angel, 4 Mountain, 4 Plains], hand: [Relentless Assault]}
  B: {}
script:
  - "A: attack Serra Angel"
  - until main2
  - "A: cast Relentless Assault"
  - resolve
  - "A: attack Serra Angel"
  - illegal: "A: activate Minas Tirith #2"
---
name: a-suspended-creature-has-haste-until-it-changes-hands
rules: ["702.62a"]
players:
  A: {battlefield: [4 Forest], hand: [Nantuko Shaman]}
  B: {battlefield: [4 Island], hand: [Control Magic]}
script:
  - "A: activate Nantuko Shaman"
  - until turn 3 upkeep
  - resolve
  - "A: choose yes"
  - expect: {cards: {Nantuko Shaman: {has: [haste]}}}
  - until turn 4 main1
  - "B: cast Control Magic -> Nantuko Shaman"
  - resolve
expect:
  cards: {Nantuko Shaman: {lacks: [haste]}}
---
name: a-search-of-the-hand-need-not-take-in-the-library
players:
  A: {battlefield: [Dark Supplicant, 2 Soul Warden], hand: [Scion of Darkness]}
  B: {}
script: ["A: activate Dark Supplicant", resolve, "A: choose no"]
expect:
  cards: {Scion of Darkness: {zone: battlefield}}
---
name: minus-x-never-makes-a-creature-bigger
rules: ["107.1b"]
players:
  A: {battlefield: [2 Swamp], hand: [Flunk]}
  B: {battlefield: [Hill Giant], hand: [9 Forest]}
script: ["A: cast Flunk -> Hill Giant", resolve]
expect:
  cards: {Hill Giant: {power: 3, toughness: 3}}
---
name: a-negative-power-adds-nothing-but-is-doubled
rules: ["107.1b"]
players:
  A:
    battlefield: [5 Mountain, {card: Hill Giant, counters: {"-1/-0": 5}}]
    hand: [Fatal Frenzy, Unleash Fury]
  B: {}
script: ["A: cast Fatal Frenzy -> Hill Giant", resolve, "A: cast Unleash Fury -> Hill Giant", resolve]
expect:
  cards: {Hill Giant: {power: -4}}
---
name: a-target-that-is-exiled-as-this-card-is-not-returned
rules: ["400.7"]
players:
  A: {battlefield: [Body Snatcher, Mountain], hand: [Shock]}
  B: {}
script: ["A: cast Shock -> Body Snatcher", resolve]
expect:
  A: {exile: [Body Snatcher]}
---
name: automatic-payment-gives-sunburst-every-colour-that-it-can
rules: ["702.44a"]
players:
  A: {battlefield: [3 Forest, Island, Swamp], hand: [Baton of Courage]}
  B: {}
script: ["A: cast Baton of Courage", resolve]
expect:
  cards: {Baton of Courage: {counters: {charge: 3}}}
---
name: a-card-that-is-every-creature-type-is-so-in-every-zone
rules: ["604.3"]
players:
  A: {battlefield: [Swamp], hand: [Boggart Birth Rite], graveyard: [Mistform Ultimus]}
  B: {}
script: ["A: cast Boggart Birth Rite -> Mistform Ultimus", resolve]
expect:
  A: {hand: [Mistform Ultimus]}
---
name: before-attackers-are-declared-means-in-the-first-combat
players:
  A: {battlefield: [Shu Farmer, Hill Giant, 4 Mountain], hand: [Relentless Assault]}
  B: {}
script:
  - until combat
  - "A: activate Shu Farmer"
  - undo
  - until main2
  - "A: cast Relentless Assault"
  - resolve
  - until combat
  - illegal: "A: activate Shu Farmer"
expect: {turn: 1, step: combat}
---
name: from-anywhere-does-not-look-back
rules: ["603.6c"]
players:
  A: {battlefield: [Profane Memento, 6 Plains, Mountain], hand: ["Akroma's Vengeance", Shock]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
script: ["A: cast Shock -> Grizzly Bears", resolve, "A: cast Akroma's Vengeance", resolve]
expect:
  A: {life: 21}
---
name: a-search-of-library-and-graveyard-takes-in-both
players:
  A: {battlefield: [5 Forest], hand: ["Nissa's Encouragement"], graveyard: [Brambleweft Behemoth], library: [Forest]}
  B: {}
script: ["A: cast Nissa's Encouragement", resolve, "A: choose Forest"]
expect:
  A: {hand: [Forest, Brambleweft Behemoth]}
---
name: a-saga-whose-last-chapter-has-no-target-is-sacrificed-at-once
rules: ["603.3d", "704.5s"]
start: {step: draw}
players:
  A: {battlefield: [{card: Welcome to Sweettooth, counters: {lore: 2}}]}
  B: {}
script: [until main1]
expect:
  A: {graveyard: [Welcome to Sweettooth]}
---
name: lands-that-come-later-miss-the-untap-step-too
rules: ["611.2c"]
players:
  A: {battlefield: [2 Island], hand: [Mana Vapors, Timber Gorge]}
  B: {}
script:
  - "A: cast Mana Vapors -> A"
  - resolve
  - "A: play Timber Gorge"
  - until turn 3 upkeep
  - expect: {cards: {Timber Gorge: {tapped: true}, Island: {tapped: true}}}
  - until turn 5 upkeep
expect: {cards: {Timber Gorge: {tapped: false}}}
---
name: one-creature-chosen-three-times-is-not-a-single-target
rules: ["115.9a"]
players:
  A: {battlefield: [Forest, Plains, Mountain, Grizzly Bears], hand: [Seeds of Strength, Shock]}
  B: {battlefield: [Island], hand: [Divert]}
script:
  - "A: cast Seeds of Strength -> Grizzly Bears; Grizzly Bears; Grizzly Bears"
  - "A: cast Shock -> B"
  - illegal: "B: cast Divert -> Seeds of Strength"
  - "B: cast Divert -> Shock"
expect: {stack: 3}
---
name: each-card-exiled-takes-two-off-the-cost
rules: ["601.2f"]
players:
  A: {battlefield: [Plains], hand: [March of Otherworldly Light, Holy Strength, Serra Angel]}
  B: {battlefield: [Hill Giant]}
script: ["A: cast March of Otherworldly Light x=4 with extra -> Hill Giant", "A: choose Holy Strength", resolve]
expect:
  A: {exile: [Holy Strength, Serra Angel]}
  B: {exile: [Hill Giant]}
---
name: a-chosen-source-must-still-be-of-its-colour
rules: ["609.7b"]
players:
  A: {battlefield: [2 Plains, Island, 2 Pilgrim of Virtue, Scathe Zombies, Vampire Noble], hand: [Cerulean Wisps]}
  B: {}
script:
  - "A: activate Pilgrim of Virtue"
  - resolve
  - "A: choose Scathe Zombies"
  - "A: activate Pilgrim of Virtue"
  - resolve
  - "A: choose Vampire Noble"
  - "A: cast Cerulean Wisps -> Scathe Zombies"
  - resolve
  - "A: attack Scathe Zombies; Vampire Noble"
  - until main2
expect: {B: {life: 18}}
---
name: a-player-named-twice-draws-twice
players:
  A: {battlefield: [Diviner Spirit, 3 Plains], hand: ["Sivvi's Valor"]}
  B: {battlefield: [Hill Giant]}
script:
  - "A: cast Sivvi's Valor -> Hill Giant"
  - resolve
  - "A: attack Diviner Spirit"
  - "B: block Hill Giant -> Diviner Spirit"
  - until main2
expect: {A: {life: 18, hand: 4}}
---
name: what-several-players-put-onto-the-battlefield-enters-together
rules: ["101.4"]
players:
  A: {battlefield: [2 Forest], hand: [Tempting Wurm]}
  B: {hand: [Hill Giant]}
  C: {hand: [Soul Warden]}
script: ["A: cast Tempting Wurm", resolve, "B: choose Hill Giant", "C: choose Soul Warden"]
expect:
  B: {battlefield: [Hill Giant]}
  C: {life: 21}
