name: crawler-needs-its-zombie-only-to-be-cast
description: Once on the stack it resolves anyway.
source: Ruling on Gravecrawler, 2011-01-22
rules: ["601.3"]
players:
  A:
    battlefield: [Swamp, Walking Corpse]
    graveyard: [Gravecrawler]
  B:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - "A: cast Gravecrawler"
  - "B: cast Shock -> Walking Corpse"
  - resolve
expect:
  cards: {Gravecrawler: {zone: battlefield}}
---
name: crawler-keeps-a-creatures-timing
description: Not in the upkeep.
source: Ruling on Gravecrawler, 2011-01-22
rules: ["302.1"]
start: {step: upkeep}
players:
  A:
    battlefield: [Swamp, Walking Corpse]
    graveyard: [Gravecrawler]
  B: {}
script:
  - {illegal: "A: cast Gravecrawler"}
  - until main1
  - "A: cast Gravecrawler"
expect:
  stack: 1
---
name: griffin-is-paid-for-from-exile
description: Three lands are not enough.
source: Ruling on Misthollow Griffin, 2012-05-01
rules: ["601.2f"]
players:
  A:
    battlefield: [3 Island]
    hand: [Island]
    exile: [Misthollow Griffin]
  B: {}
script:
  - {illegal: "A: cast Misthollow Griffin"}
  - "A: play Island"
  - "A: cast Misthollow Griffin"
  - resolve
expect:
  cards: {Misthollow Griffin: {zone: battlefield}}
---
name: gearhulk-still-owes-the-sacrifice
description: A free spell has its additional costs.
source: Ruling on Torrential Gearhulk, 2016-09-20
rules: ["118.9d"]
players:
  A:
    battlefield: [6 Island]
    hand: [Torrential Gearhulk]
    graveyard: [Fling]
  B: {}
script:
  - "A: cast Torrential Gearhulk"
  - resolve
  - "A: choose yes; B"
expect:
  B: {life: 15}
  A: {graveyard: [Torrential Gearhulk], exile: [Fling]}
---
name: dwellers-spell-can-go-to-hand
description: Only a trip to the graveyard is replaced.
source: Ruling on Goblin Dark-Dwellers, 2016-01-22
rules: ["614.1a"]
players:
  A:
    battlefield: [5 Mountain]
    hand: [Goblin Dark-Dwellers]
    graveyard: [Shock]
  B:
    battlefield: [2 Island]
    hand: [Remand]
script:
  - "A: cast Goblin Dark-Dwellers"
  - resolve 2
  - "A: choose yes; B"
  - "B: cast Remand -> Shock"
  - resolve
expect:
  A: {hand: [Shock]}
---
name: omniscience-leaves-kicker-to-pay
description: The spell is free, and the kicker is not.
source: Ruling on Omniscience, 2018-07-13
rules: ["118.9d"]
players:
  A:
    battlefield: [Omniscience, 4 Plains]
    hand: [Burst Lightning]
  B: {}
script:
  - "A: cast Burst Lightning with kicker -> B"
  - resolve
expect:
  B: {life: 16}
  cards: {Plains: {tapped: true}}
---
name: thalia-taxes-her-own-side
description: One Mountain does not pay for a Shock.
source: Ruling on Thalia, Guardian of Thraben, 2018-03-16
rules: ["601.2f"]
players:
  A:
    battlefield: ["Thalia, Guardian of Thraben", Mountain]
    hand: [Shock]
  B: {}
script:
  - {illegal: "A: cast Shock -> B"}
expect:
  B: {life: 20}
---
name: two-electromancers-take-two-off
description: Reductions add up.
source: Ruling on Goblin Electromancer, 2017-03-14
rules: ["601.2f"]
players:
  A:
    battlefield: [2 Goblin Electromancer, Island]
    hand: [Divination]
  B: {}
script:
  - "A: cast Divination"
  - resolve
expect:
  A: {hand: 2}
---
name: animar-grows-too-late-for-that-spell
description: The counter helps only the next one, even if this one is countered.
source: Ruling on Animar, Soul of Elements, 2018-03-16
rules: ["601.2i"]
players:
  A:
    battlefield: ["Animar, Soul of Elements", Forest]
    hand: [Grizzly Bears, Ornithopter]
  B:
    battlefield: [2 Island]
    hand: [Counterspell]
script:
  - {illegal: "A: cast Grizzly Bears"}
  - "A: cast Ornithopter"
  - "B: cast Counterspell -> Ornithopter"
  - resolve
  - "A: cast Grizzly Bears"
  - resolve
expect:
  cards: {"Animar, Soul of Elements": {power: 3}, Grizzly Bears: {zone: battlefield}}
---
name: pod-turns-a-token-into-a-one-drop
description: A token has a mana value of 0.
source: Ruling on Birthing Pod, 2011-06-01
rules: ["202.3a"]
players:
  A:
    battlefield: [Birthing Pod, 3 Forest]
    hand: [Sprout]
    library: [Grizzly Bears, Llanowar Elves]
  B: {}
script:
  - "A: cast Sprout"
  - resolve
  - "A: activate Birthing Pod"
  - resolve
expect:
  cards: {Llanowar Elves: {zone: battlefield}}
---
name: cheap-procession-is-still-worth-six
description: The Chalice on three lets it pass.
source: Ruling on Spectral Procession, 2008-05-01
rules: ["202.3f"]
players:
  A:
    battlefield: [3 Plains]
    hand: [Spectral Procession]
  B:
    battlefield: [{card: Chalice of the Void, counters: {charge: 3}}]
script:
  - "A: cast Spectral Procession"
  - resolve
expect:
  A: {battlefield: 6}
---
name: ziggurat-does-not-unearth
description: That is an ability, and not a creature spell.
source: Ruling on Ancient Ziggurat, 2009-02-01
rules: ["106.6"]
players:
  A:
    battlefield: [Ancient Ziggurat]
    graveyard: [Dregscape Zombie]
  B: {}
script:
  - {illegal: "A: activate Dregscape Zombie"}
expect:
  A: {graveyard: [Dregscape Zombie]}
---
name: ziggurat-pays-for-evoke
description: It is a creature spell at any price.
source: Ruling on Ancient Ziggurat, 2009-02-01
rules: ["106.6", "702.74a"]
players:
  A:
    battlefield: [3 Ancient Ziggurat]
    hand: [Mulldrifter]
  B: {}
script:
  - "A: cast Mulldrifter with evoke"
  - resolve
expect:
  A: {hand: 2, graveyard: [Mulldrifter]}
---
name: new-creatures-can-convoke
description: Convoke has no tap symbol.
source: Ruling on Chord of Calling, 2021-03-19
rules: ["702.51a", "302.6"]
players:
  A:
    battlefield: [3 Forest]
    hand: [Sprout, Chord of Calling]
    library: [Ornithopter]
  B: {}
script:
  - "A: cast Sprout"
  - resolve
  - "A: cast Chord of Calling x=0 with convoke"
  - resolve
expect:
  cards: {Ornithopter: {zone: battlefield}, Saproling Token: {tapped: true}}
---
name: evoke-is-taxed-and-reduced
description: The increase is added to the alternative cost.
source: Ruling on Mulldrifter, 2021-03-19
rules: ["601.2f", "118.9d"]
players:
  A:
    battlefield: [3 Island, Sphere of Resistance]
    hand: [Mulldrifter, Island]
  B: {}
script:
  - {illegal: "A: cast Mulldrifter with evoke"}
  - "A: play Island"
  - "A: cast Mulldrifter with evoke"
  - resolve
expect:
  A: {hand: 2}
---
name: wanderers-cascades-both-look-below-eight
description: The first spell does not lower the second search.
source: Ruling on Maelstrom Wanderer, 2020-11-10
rules: ["702.85a", "702.85c"]
players:
  A:
    battlefield: [3 Forest, 3 Island, 2 Mountain]
    hand: [Maelstrom Wanderer]
    library: [Grizzly Bears, Craw Wurm]
  B: {}
script:
  - "A: cast Maelstrom Wanderer"
  - resolve
  - "A: choose yes"
  - "A: choose yes"
expect:
  cards: {Grizzly Bears: {zone: battlefield}, Craw Wurm: {zone: battlefield}}
---
name: negative-power-counts-against-ghalta
description: Six and minus one make five.
source: Ruling on Ghalta, Primal Hunger, 2018-01-19
rules: ["107.1b", "601.2f"]
players:
  A:
    battlefield: [Craw Wurm, Char-Rumbler, 6 Forest]
    hand: ["Ghalta, Primal Hunger", Forest]
  B: {}
script:
  - {illegal: "A: cast Ghalta, Primal Hunger"}
  - "A: play Forest"
  - "A: cast Ghalta, Primal Hunger"
expect:
  stack: 1
---
name: colourless-gives-explosives-nothing
description: Three mana of two colours make two counters.
source: Ruling on Engineered Explosives, 2020-08-07
rules: ["702.44a", "105.4"]
players:
  A:
    battlefield: [Forest, Island, Wastes]
    hand: [Engineered Explosives]
  B: {}
script:
  - "A: cast Engineered Explosives x=3"
  - resolve
expect:
  cards: {Engineered Explosives: {counters: {charge: 2}}}
---
name: sacrificed-chalice-does-not-trigger
description: It is gone before the spell is cast.
source: Ruling on Chalice of the Void, 2021-03-19
rules: ["601.2i"]
players:
  A:
    battlefield: [{card: Chalice of the Void, counters: {charge: 2}}, 2 Mountain]
    hand: [Shrapnel Blast]
  B: {}
script:
  - "A: cast Shrapnel Blast -> B"
  - resolve
expect:
  B: {life: 15}
---
name: destroyed-chalice-still-counters
description: It has triggered already.
source: Ruling on Chalice of the Void, 2021-03-19
rules: ["113.7a"]
players:
  A:
    battlefield: [3 Mountain]
    hand: [Shock, Shatter]
  B:
    battlefield: [{card: Chalice of the Void, counters: {charge: 1}}]
script:
  - "A: cast Shock -> B"
  - "A: cast Shatter -> Chalice of the Void"
  - resolve
expect:
  B: {life: 20, graveyard: [Chalice of the Void]}
---
name: new-elves-can-pay-the-druid
description: The cost has no tap symbol.
source: Ruling on Heritage Druid, 2016-06-08
rules: ["302.6"]
players:
  A:
    battlefield: [3 Forest]
    hand: [Heritage Druid, 2 Norwood Ranger, Centaur Courser]
  B: {}
script:
  - "A: cast Heritage Druid"
  - resolve
  - "A: cast Norwood Ranger"
  - resolve
  - "A: cast Norwood Ranger"
  - resolve
  - "A: activate Heritage Druid"
  - "A: cast Centaur Courser"
  - resolve
expect:
  cards: {Centaur Courser: {zone: battlefield}}
---
name: rule-of-law-counts-itself
description: It looks at the whole turn.
source: Ruling on Rule of Law, 2019-07-12
rules: ["601.3"]
players:
  A:
    battlefield: [4 Plains]
    hand: [Rule of Law, Savannah Lions]
  B: {}
script:
  - "A: cast Rule of Law"
  - resolve
  - {illegal: "A: cast Savannah Lions"}
expect:
  A: {hand: [Savannah Lions]}
---
name: rule-of-law-counts-a-countered-spell
description: It was cast all the same.
source: Ruling on Rule of Law, 2019-07-12
rules: ["601.3"]
players:
  A:
    battlefield: [Rule of Law, 2 Mountain]
    hand: [2 Shock]
  B:
    battlefield: [2 Island]
    hand: [Counterspell]
script:
  - "A: cast Shock -> B"
  - "B: cast Counterspell -> Shock"
  - resolve
  - {illegal: "A: cast Shock -> B"}
expect:
  B: {life: 20}
---
name: stolen-spell-outlasts-the-hostage-taker
description: The card is a new object once it is cast.
source: Ruling on Hostage Taker, 2017-09-29
rules: ["400.7", "610.3"]
players:
  A:
    battlefield: [3 Island, 3 Swamp]
    hand: [Hostage Taker]
  B:
    battlefield: [Grizzly Bears, Mountain]
    hand: [Lightning Bolt]
script:
  - "A: cast Hostage Taker"
  - resolve
  - "A: cast Grizzly Bears"
  - "B: cast Lightning Bolt -> Hostage Taker"
  - resolve
expect:
  cards: {Grizzly Bears: {zone: battlefield, controller: A}}
---
name: queller-takes-an-uncounterable-spell
description: Exiling is not countering.
source: Ruling on Spell Queller, 2016-07-13
rules: ["701.6a"]
players:
  A:
    battlefield: [2 Forest, Plains]
    hand: [Loxodon Smiter]
  B:
    battlefield: [2 Island, Plains]
    hand: [Spell Queller]
script:
  - "A: cast Loxodon Smiter"
  - "B: cast Spell Queller"
  - resolve
expect:
  A: {exile: [Loxodon Smiter]}
---
name: swift-end-without-a-target-is-no-adventure
description: It does not resolve, so it is not exiled.
source: Ruling on Murderous Rider, 2019-10-04
rules: ["715.3d", "608.2b"]
players:
  A:
    battlefield: [3 Swamp]
    hand: [Murderous Rider]
  B:
    battlefield: [Grizzly Bears, Island]
    hand: [Unsummon]
script:
  - "A: cast Swift End -> Grizzly Bears"
  - "B: cast Unsummon -> Grizzly Bears"
  - resolve
expect:
  A: {life: 20, graveyard: [Murderous Rider]}
---
name: away-is-chosen-after-far
description: The player picks from what is left, and hexproof is no help.
source: Ruling on Far, 2013-04-15
rules: ["702.102d"]
players:
  A:
    battlefield: [3 Swamp, 2 Island]
    hand: [Far // Away]
  B:
    battlefield: [Grizzly Bears, Gladecover Scout]
script:
  - "A: cast Far // Away with fuse -> Grizzly Bears; B"
  - resolve
expect:
  B: {hand: [Grizzly Bears], graveyard: [Gladecover Scout]}
