name: melira-keeps-persist-clean
description: The Finks return with no counter.
rules: ["614.17", "702.79a"]
players:
  A:
    battlefield: ["Melira, Sylvok Outcast", Kitchen Finks, Mountain]
    hand: [Shock]
  B: {}
script:
  - "A: cast Shock -> Kitchen Finks"
  - resolve
expect:
  A: {life: 22}
  cards: {Kitchen Finks: {zone: battlefield, counters: {}}}
---
name: forbidden-counter-cant-be-paid
description: The Druid can't untap.
rules: ["614.17b"]
players:
  A:
    battlefield: [Solemnity, {card: Devoted Druid, tapped: true}]
  B: {}
script:
  - {illegal: "A: activate Devoted Druid #2"}
expect:
  cards: {Devoted Druid: {tapped: true}}
---
name: solemnity-stops-poison-and-ice
description: The Depths enter bare, and infect does nothing.
rules: ["614.17", "603.8"]
players:
  A:
    battlefield: [Solemnity, Glistener Elf]
    hand: [Dark Depths]
  B: {}
script:
  - "A: play Dark Depths"
  - resolve
  - "A: attack Glistener Elf"
  - until main2
expect:
  B: {poison: 0, life: 20}
  cards: {Marit Lage: {power: 20}}
---
name: emperion-takes-damage-and-keeps-its-life
description: Lifelink still gains, and life can't be paid.
source: Ruling on Platinum Emperion, 2018-12-07
rules: ["119.8", "702.15b"]
players:
  A:
    battlefield: [Child of Night]
  B:
    battlefield: [Platinum Emperion, Swamp]
    hand: [Snuff Out]
script:
  - "A: attack Child of Night"
  - until main2
  - {illegal: "B: cast Snuff Out -> Platinum Emperion"}
expect:
  A: {life: 22}
  B: {life: 20}
---
name: worship-leaves-one-life
description: Only damage is held back.
rules: ["614.1a", "120.3a"]
players:
  A:
    battlefield: [Mountain, Swamp]
    hand: [Lightning Bolt, Bump in the Night]
  B:
    battlefield: [Worship, Grizzly Bears]
    life: 2
script:
  - "A: cast Lightning Bolt -> B"
  - resolve
  - {expect: {B: {life: 1}}}
  - "A: cast Bump in the Night -> B"
  - resolve
expect:
  winner: A
---
name: cage-judges-the-card-in-the-graveyard
description: The creature card stays, and nothing is cast from there.
source: Ruling on Grafdigger's Cage, 2019-07-12
rules: ["614.17"]
players:
  A:
    battlefield: [Grafdigger's Cage, 4 Swamp, 5 Mountain]
    hand: [Zombify]
    graveyard: [Hill Giant, Firebolt]
  B: {}
script:
  - {illegal: "A: cast Firebolt with flashback -> B"}
  - "A: cast Zombify -> Hill Giant"
  - resolve
expect:
  cards: {Hill Giant: {zone: graveyard}}
---
name: sigarda-ignores-an-edict
description: Nothing is asked, and nothing is sacrificed.
source: Ruling on Sigarda, Host of Herons, 2018-12-07
rules: ["101.2"]
players:
  A:
    battlefield: [2 Swamp]
    hand: [Diabolic Edict]
  B:
    battlefield: ["Sigarda, Host of Herons", Grizzly Bears, Carrion Feeder]
script:
  - "A: cast Diabolic Edict -> B"
  - resolve
  - {expect: {B: {battlefield: 3}}}
  - "B: activate Carrion Feeder"
  - "B: choose Grizzly Bears"
expect:
  B: {graveyard: [Grizzly Bears]}
---
name: immerwolf-keeps-a-werewolf-turned
description: Two spells were cast, and it stays.
rules: ["701.27a", "101.2"]
players:
  A:
    battlefield: [Immerwolf, Merciless Predator]
    hand: [2 Ornithopter]
  B: {}
script:
  - "A: cast Ornithopter"
  - resolve
  - "A: cast Ornithopter"
  - until draw
expect:
  A: {battlefield: [Immerwolf, Merciless Predator, 2 Ornithopter]}
---
name: orb-stops-evoke-and-all
description: The Mulldrifter draws nothing, and stays.
rules: ["603.2", "702.74a"]
players:
  A:
    battlefield: [Torpor Orb, Soul Warden, 3 Island]
    hand: [Mulldrifter]
  B: {}
script:
  - "A: cast Mulldrifter with evoke"
  - resolve
expect:
  A: {hand: 0, life: 20}
  cards: {Mulldrifter: {zone: battlefield}}
---
name: hushbringer-looks-back
description: It silences those who die with it.
rules: ["603.10a"]
players:
  A:
    battlefield: [Hushbringer, Doomed Traveler, 2 Mountain]
    hand: [Pyroclasm]
  B: {}
script:
  - "A: cast Pyroclasm"
  - resolve
expect:
  A: {battlefield: [2 Mountain]}
---
name: panharmonicon-links-both-exiles
description: Both cards come back.
source: Ruling on Panharmonicon, 2021-03-19
rules: ["603.2d", "607.3"]
players:
  A:
    battlefield: [Panharmonicon, 3 Plains, Mountain]
    hand: [Fiend Hunter, Lightning Bolt]
  B:
    battlefield: [Hill Giant, Gray Ogre]
script:
  - "A: cast Fiend Hunter"
  - resolve
  - "A: choose Hill Giant"
  - "A: choose Gray Ogre"
  - "A: choose yes"
  - "A: choose yes"
  - {expect: {B: {exile: 2}}}
  - "A: cast Lightning Bolt -> Fiend Hunter"
  - resolve
expect:
  B: {battlefield: 2}
---
name: teysa-doubles-dying-but-not-sacrificing
description: Two Spirits, and one counter.
source: Ruling on Teysa Karlov, 2019-01-25
rules: ["603.2d"]
players:
  A:
    battlefield: [Teysa Karlov, Doomed Traveler, Mortician Beetle, Viscera Seer]
  B: {}
script:
  - "A: activate Viscera Seer"
  - "A: choose Doomed Traveler"
  - resolve
  - "A: choose yes"
  - "A: choose none"
expect:
  A: {battlefield: 5}
  cards: {Mortician Beetle: {power: 2}}
---
name: trinisphere-comes-last
description: The reduction is undone.
source: Ruling on Trinisphere, 2020-08-07
rules: ["601.2f"]
players:
  A:
    battlefield: [Trinisphere, Goblin Electromancer, 2 Island]
    hand: [Divination, Island]
  B: {}
script:
  - {illegal: "A: cast Divination"}
  - "A: play Island"
  - "A: cast Divination"
  - resolve
expect:
  A: {hand: 2}
---
name: trinisphere-takes-no-life-for-mana
description: The Probe costs two life and three mana.
rules: ["601.2f", "107.4f"]
players:
  A:
    battlefield: [Trinisphere, 2 Mountain]
    hand: [Gitaxian Probe, Mountain]
  B: {}
script:
  - {illegal: "A: cast Gitaxian Probe -> B"}
  - "A: play Mountain"
  - "A: cast Gitaxian Probe -> B"
  - resolve
expect:
  A: {life: 18}
  cards: {Mountain: {tapped: true}}
---
name: grounds-leave-one-mana
description: An ability that costs two still costs one.
source: Ruling on Training Grounds, 2010-06-15
rules: ["601.2f", "602.2b"]
players:
  A:
    battlefield: [Training Grounds, Dragon Engine, Island]
  B: {}
script:
  - "A: activate Dragon Engine"
  - resolve
  - {illegal: "A: activate Dragon Engine"}
expect:
  cards: {Dragon Engine: {power: 2}}
---
name: grid-taxes-the-other-turn
description: Only the player whose turn it is not pays more.
rules: ["601.2f"]
players:
  A:
    battlefield: [Defense Grid, Mountain]
    hand: [Shock]
  B:
    battlefield: [3 Mountain]
    hand: [Lightning Bolt]
script:
  - "A: cast Shock -> B"
  - {illegal: "B: cast Lightning Bolt -> A"}
expect:
  stack: 1
---
name: magistrate-allows-only-the-hand
description: No flashback.
rules: ["601.3"]
players:
  A:
    battlefield: [6 Mountain]
    hand: [Shock]
    graveyard: [Firebolt]
  B:
    battlefield: [Drannith Magistrate]
script:
  - {illegal: "A: cast Firebolt with flashback -> B"}
  - "A: cast Shock -> B"
  - resolve
expect:
  B: {life: 18}
---
name: teferi-slows-the-opponent
description: An instant waits for its player's own main phase and an empty stack.
rules: ["601.3", "307.1"]
players:
  A:
    battlefield: ["Teferi, Time Raveler"]
  B:
    battlefield: [2 Mountain]
    hand: [Shock, Lightning Bolt]
script:
  - {illegal: "B: cast Shock -> A"}
  - until turn 2 main1
  - "B: cast Shock -> A"
  - {illegal: "B: cast Lightning Bolt -> A"}
  - resolve
expect:
  A: {life: 18}
---
name: canonist-counts-only-nonartifacts
description: An artifact can still follow.
rules: ["601.3"]
players:
  A:
    battlefield: [Ethersworn Canonist, 2 Mountain]
    hand: [2 Shock, Ornithopter]
  B: {}
script:
  - "A: cast Shock -> B"
  - resolve
  - {illegal: "A: cast Shock -> B"}
  - "A: cast Ornithopter"
expect:
  stack: 1
