name: madness-works-under-rest-in-peace
description: The card was still discarded.
source: Ruling on Rest in Peace, 2018-03-16
rules: ["702.35a", "616.1"]
players:
  A:
    battlefield: [Putrid Imp, Mountain]
    hand: [Fiery Temper]
  B:
    battlefield: [Rest in Peace]
script:
  - "A: activate Putrid Imp"
  - "A: choose Fiery Temper"
  - resolve
  - "A: choose yes; B"
expect:
  B: {life: 17}
  A: {exile: [Fiery Temper]}
---
name: rest-in-peace-takes-itself-and-not-its-killer
description: It is gone when the spell finishes resolving.
source: Ruling on Rest in Peace, 2018-03-16
rules: ["614.6", "608.2n"]
players:
  A:
    battlefield: [2 Plains]
    hand: [Disenchant]
  B:
    battlefield: [Rest in Peace]
script:
  - "A: cast Disenchant -> Rest in Peace"
  - resolve
expect:
  A: {graveyard: [Disenchant]}
  B: {exile: [Rest in Peace]}
---
name: nothing-dies-under-the-leyline
description: An exiled creature has no dies trigger.
source: Ruling on Leyline of the Void, 2021-03-19
rules: ["700.4", "614.6"]
players:
  A:
    battlefield: [Leyline of the Void, Mountain]
    hand: [Shock]
  B:
    battlefield: [Doomed Traveler]
script:
  - "A: cast Shock -> Doomed Traveler"
  - resolve
expect:
  B: {battlefield: 0, exile: [Doomed Traveler]}
---
name: two-seasons-make-four
description: Each applies once.
source: Ruling on Doubling Season, 2024-11-08
rules: ["614.5"]
players:
  A:
    battlefield: [2 Doubling Season, Forest]
    hand: [Sprout]
  B: {}
script:
  - "A: cast Sprout"
  - resolve
expect:
  A: {battlefield: 7}
---
name: season-doubles-loyalty-but-not-its-cost
description: A cost is not an effect.
source: Ruling on Doubling Season, 2024-11-08
rules: ["306.5b", "606.4"]
players:
  A:
    battlefield: [Doubling Season, 3 Island]
    hand: [Jace Beleren]
  B: {}
script:
  - "A: cast Jace Beleren"
  - resolve
  - "A: activate Jace Beleren #1"
expect:
  cards: {Jace Beleren: {counters: {loyalty: 8}}}
---
name: each-scales-adds-one-on-entering
description: Entering with counters is having them put on.
source: Ruling on Hardened Scales, 2014-09-20
rules: ["122.6"]
players:
  A:
    battlefield: [2 Hardened Scales, Forest]
    hand: [Arcbound Worker]
  B: {}
script:
  - "A: cast Arcbound Worker"
  - resolve
expect:
  cards: {Arcbound Worker: {power: 3}}
---
name: furnace-doubles-after-the-division
description: One and one become two and two.
source: Ruling on Furnace of Rath, 2004-10-04
rules: ["601.2d", "614.1a"]
players:
  A:
    battlefield: [Furnace of Rath, Mountain]
    hand: [Forked Bolt]
  B:
    battlefield: [Hill Giant]
script:
  - "A: cast Forked Bolt -> B; Hill Giant"
  - resolve
expect:
  B: {life: 18}
  cards: {Hill Giant: {damage: 2}}
---
name: two-furnaces-quadruple
description: Each doubles once.
source: Ruling on Furnace of Rath, 2004-10-04
rules: ["614.5"]
players:
  A:
    battlefield: [2 Furnace of Rath, Mountain]
    hand: [Shock]
  B: {}
script:
  - "A: cast Shock -> B"
  - resolve
expect:
  B: {life: 12}
---
name: torbran-adds-nothing-to-what-is-prevented
description: The victim applies the shield first.
source: Ruling on Torbran, Thane of Red Fell, 2019-10-04
rules: ["616.1", "120.8"]
players:
  A:
    battlefield: ["Torbran, Thane of Red Fell", Prodigal Pyromancer]
  B:
    battlefield: [Samite Healer]
script:
  - "A: activate Prodigal Pyromancer -> B"
  - "B: activate Samite Healer -> B"
  - resolve
  - "B: choose Samite Healer"
expect:
  B: {life: 20}
---
name: pariah-on-their-creature
description: Their own spell kills it.
source: Ruling on Pariah, 2004-10-04
rules: ["614.9"]
players:
  A:
    battlefield: [Mountain, Grizzly Bears]
    hand: [Shock]
  B:
    battlefield: [{card: Pariah, attached: Grizzly Bears}]
script:
  - "A: cast Shock -> B"
  - resolve
expect:
  B: {life: 20}
  cards: {Grizzly Bears: {zone: graveyard}}
---
name: one-giant-takes-the-whole-blow
description: The damage can't be split between two.
source: Ruling on Palisade Giant, 2012-10-01
rules: ["616.1", "614.5"]
players:
  A:
    battlefield: [Craw Wurm]
  B:
    battlefield: [{card: Palisade Giant, as: one}, {card: Palisade Giant, as: two}]
script:
  - "A: attack Craw Wurm"
  - until main2
  - "B: choose one"
expect:
  B: {life: 20}
  cards: {one: {damage: 0}, two: {damage: 6}}
---
name: harms-way-keeps-what-is-left
description: One damage uses up half of it.
source: Ruling on Harm's Way, 2009-10-01
rules: ["615.7", "614.9"]
players:
  A:
    battlefield: [Prodigal Pyromancer, Island]
    hand: [Cerulean Wisps]
  B:
    battlefield: [Plains]
    hand: [Harm's Way]
script:
  - "A: activate Prodigal Pyromancer -> B"
  - "B: cast Harm's Way -> A"
  - resolve
  - "B: choose Prodigal Pyromancer"
  - "A: cast Cerulean Wisps -> Prodigal Pyromancer"
  - resolve
  - "A: activate Prodigal Pyromancer -> B"
  - resolve
expect:
  A: {life: 18}
  B: {life: 20}
---
name: faithmender-doubles-a-new-life-total
description: Going from 3 to 20 is a gain of 17.
source: Ruling on Rhox Faithmender, 2012-07-01
rules: ["119.5"]
players:
  A:
    battlefield: [Rhox Faithmender, 9 Plains]
    hand: [Blessed Wind]
    life: 3
  B: {}
script:
  - "A: cast Blessed Wind -> A"
  - resolve
expect:
  A: {life: 37}
---
name: two-faithmenders-quadruple
description: Each doubles once.
source: Ruling on Rhox Faithmender, 2012-07-01
rules: ["614.5"]
players:
  A:
    battlefield: [2 Rhox Faithmender, 2 Plains]
    hand: [Revitalize]
  B: {}
script:
  - "A: cast Revitalize"
  - resolve
expect:
  A: {life: 32}
---
name: skullcrack-leaves-the-rest-of-a-spell
description: The card is still drawn.
source: Ruling on Skullcrack, 2013-01-24
rules: ["119.7", "609.3"]
players:
  A:
    battlefield: [2 Plains]
    hand: [Revitalize]
  B:
    battlefield: [2 Mountain]
    hand: [Skullcrack]
script:
  - "A: cast Revitalize"
  - "B: cast Skullcrack -> A"
  - resolve
expect:
  A: {life: 17, hand: 1}
---
name: skullcrack-stops-a-higher-life-total
description: Setting it higher would be a gain.
source: Ruling on Skullcrack, 2013-01-24
rules: ["119.7"]
players:
  A:
    battlefield: [9 Plains]
    hand: [Blessed Wind]
    life: 10
  B:
    battlefield: [2 Mountain]
    hand: [Skullcrack]
script:
  - "A: cast Blessed Wind -> A"
  - "B: cast Skullcrack -> A"
  - resolve
expect:
  A: {life: 7}
---
name: reflection-doubles-each-draw
description: Three draws are six.
source: Ruling on Thought Reflection, 2020-08-07
rules: ["121.2"]
players:
  A:
    battlefield: [Thought Reflection, 4 Forest]
    hand: [Harmonize]
  B: {}
script:
  - "A: cast Harmonize"
  - resolve
expect:
  A: {hand: 6}
---
name: narset-lets-one-of-three-through
description: The draws are one at a time.
source: Ruling on Narset, Parter of Veils, 2019-05-03
rules: ["121.2b"]
players:
  A:
    battlefield: [4 Forest]
    hand: [Harmonize]
  B:
    battlefield: ["Narset, Parter of Veils"]
script:
  - "A: cast Harmonize"
  - resolve
expect:
  A: {hand: 1}
---
name: narset-forbids-an-optional-double-draw
description: A player can't choose what can't be done in full.
source: Ruling on Narset, Parter of Veils, 2019-05-03
rules: ["121.2b"]
players:
  A:
    battlefield: [Drelnoch]
  B:
    battlefield: ["Narset, Parter of Veils", Wall of Stone]
script:
  - "A: attack Drelnoch -> B"
  - "B: block Wall of Stone -> Drelnoch"
  - resolve
expect:
  A: {hand: 0}
---
name: maniac-neither-wins-nor-loses-against-the-angel
description: The draw was replaced all the same.
source: Ruling on Laboratory Maniac, 2021-03-19
rules: ["614.6", "121.4"]
players:
  A:
    battlefield: [Laboratory Maniac, 3 Island]
    hand: [Divination]
    library: []
  B:
    battlefield: [Platinum Angel]
script:
  - "A: cast Divination"
  - resolve
expect:
  winner: none
---
name: smiter-was-still-discarded
description: Only where it goes is replaced.
source: Ruling on Loxodon Smiter, 2012-10-01
rules: ["614.6", "701.9a"]
players:
  A:
    battlefield: [Liliana's Caress, Swamp]
    hand: [Raven's Crime]
  B:
    hand: [Loxodon Smiter]
script:
  - "A: cast Raven's Crime -> B"
  - resolve
expect:
  B: {life: 18, battlefield: [Loxodon Smiter]}
---
name: priest-spares-itself-and-its-company
description: Its ability is not there yet.
source: Ruling on Containment Priest, 2021-03-19
rules: ["614.12"]
players:
  A:
    battlefield: [9 Swamp]
    hand: [Rise of the Dark Realms]
    graveyard: [Containment Priest, Hill Giant]
  B: {}
script:
  - "A: cast Rise of the Dark Realms"
  - resolve
expect:
  cards: {Containment Priest: {zone: battlefield}, Hill Giant: {zone: battlefield}}
---
name: thalia-taps-a-land-that-met-its-condition
description: Her effect applies on its own.
source: Ruling on Thalia, Heretic Cathar, 2016-07-13
rules: ["614.1d"]
players:
  A:
    battlefield: [Plains]
    hand: [Glacial Fortress]
  B:
    battlefield: ["Thalia, Heretic Cathar"]
script:
  - "A: play Glacial Fortress"
expect:
  cards: {Glacial Fortress: {tapped: true}}
---
name: anger-exiles-what-dies-later
description: The Wurm survives the damage, and not the turn.
source: Ruling on Anger of the Gods, 2021-03-19
rules: ["614.1a"]
players:
  A:
    battlefield: [3 Mountain, 2 Swamp]
    hand: [Anger of the Gods, Doom Blade]
  B:
    battlefield: [Craw Wurm]
script:
  - "A: cast Anger of the Gods"
  - resolve
  - "A: cast Doom Blade -> Craw Wurm"
  - resolve
expect:
  B: {exile: [Craw Wurm]}
---
name: remanded-flashback-is-exiled
description: It would leave the stack, so it goes to exile.
source: Ruling on Remand, 2021-03-19
rules: ["702.34a"]
players:
  A:
    battlefield: [5 Mountain]
    graveyard: [Firebolt]
  B:
    battlefield: [2 Island]
    hand: [Remand]
script:
  - "A: cast Firebolt with flashback -> B"
  - "B: cast Remand -> Firebolt"
  - resolve
expect:
  A: {exile: [Firebolt], hand: 0}
---
name: remand-draws-off-an-uncounterable-spell
description: The spell stays and resolves.
source: Ruling on Remand, 2021-03-19
rules: ["609.3"]
players:
  A:
    battlefield: [2 Forest, Plains]
    hand: [Loxodon Smiter]
  B:
    battlefield: [2 Island]
    hand: [Remand]
script:
  - "A: cast Loxodon Smiter"
  - "B: cast Remand -> Loxodon Smiter"
  - resolve
expect:
  B: {hand: 1}
  cards: {Loxodon Smiter: {zone: battlefield}}
---
name: mimic-judges-a-clone-by-what-it-copies
description: It enters as a Bear, and not as a Shapeshifter.
source: Ruling on Metallic Mimic, 2017-02-09
rules: ["614.12", "616.1c"]
players:
  A:
    battlefield: [6 Island]
    hand: [Metallic Mimic, Clone]
  B:
    battlefield: [Grizzly Bears]
script:
  - "A: cast Metallic Mimic"
  - resolve
  - "A: choose Shapeshifter"
  - "A: cast Clone"
  - resolve
  - "A: choose yes; Grizzly Bears"
expect:
  cards: {Clone: {power: 2, counters: {}}}
---
name: moonlight-exiles-tokens
description: A token is never cast.
source: Ruling on Hallowed Moonlight, 2015-06-22
rules: ["111.7", "614.1a"]
players:
  A:
    battlefield: [2 Plains, Soul Warden]
    hand: [Raise the Alarm]
  B:
    battlefield: [2 Plains]
    hand: [Hallowed Moonlight]
script:
  - "A: cast Raise the Alarm"
  - "B: cast Hallowed Moonlight"
  - resolve
expect:
  A: {battlefield: 3, life: 20}
---
name: hydra-loses-counters-to-unpreventable-damage
description: The prevention fails, and the rest of the effect happens.
source: Ruling on Protean Hydra, 2009-10-01
rules: ["615.12"]
players:
  A:
    battlefield: [3 Mountain]
    hand: [Skullcrack, Shock]
  B:
    battlefield: [{card: Protean Hydra, counters: {"+1/+1": 6}}]
script:
  - "A: cast Skullcrack -> B"
  - resolve
  - "A: cast Shock -> Protean Hydra"
  - resolve
expect:
  cards: {Protean Hydra: {damage: 2, toughness: 4}}
---
name: hydra-regrows-for-each-counter
description: Two lost are four gained.
source: Ruling on Protean Hydra, 2009-10-01
rules: ["603.2c", "615.5"]
players:
  A:
    battlefield: [Mountain]
    hand: [Shock]
  B:
    battlefield: [{card: Protean Hydra, counters: {"+1/+1": 3}}]
script:
  - "A: cast Shock -> Protean Hydra"
  - until upkeep
expect:
  cards: {Protean Hydra: {power: 5}}
