name: image-of-a-walker-has-no-x
description: It enters with no counters, and dies.
source: Ruling on Phantasmal Image, 2017-03-14
rules: ["107.3m", "707.2"]
players:
  A:
    battlefield: [2 Island]
    hand: [Phantasmal Image]
  B:
    battlefield: [{card: Endless One, counters: {"+1/+1": 4}}]
script:
  - "A: cast Phantasmal Image"
  - resolve
  - "A: choose yes"
expect:
  A: {graveyard: [Phantasmal Image]}
---
name: metamorph-of-a-clone-is-what-the-clone-is
description: And an artifact besides.
source: Ruling on Phyrexian Metamorph, 2011-06-01
rules: ["707.3"]
players:
  A:
    battlefield: [8 Island]
    hand: [{card: Clone, as: clone}, {card: Phyrexian Metamorph, as: morph}]
  B:
    battlefield: [Hill Giant]
script:
  - "A: cast clone"
  - resolve
  - "A: choose yes"
  - "A: cast morph"
  - resolve
  - "A: choose yes; clone"
expect:
  cards: {morph: {power: 3, types: [Artifact, Creature]}}
---
name: metamorph-of-a-ring-is-no-creature
description: It takes the types that it copies.
source: Ruling on Phyrexian Metamorph, 2011-06-01
rules: ["707.2"]
players:
  A:
    battlefield: [4 Island]
    hand: [{card: Phyrexian Metamorph, as: morph}]
  B:
    battlefield: [Sol Ring]
script:
  - "A: cast morph"
  - resolve
  - "A: choose yes"
expect:
  cards: {morph: {zone: battlefield, types: [Artifact]}}
---
name: gargantuan-of-a-land-is-sized-by-its-animation
description: It enters as a plain land, and is later a 2/2.
source: Ruling on Quicksilver Gargantuan, 2011-01-01
rules: ["707.9b", "613.4b"]
players:
  A:
    battlefield: [{card: Mutavault, as: vault}, 9 Island]
    hand: [{card: Quicksilver Gargantuan, as: copy}]
  B: {}
script:
  - "A: activate Island"
  - "A: activate vault #2"
  - resolve
  - "A: cast copy"
  - resolve
  - "A: choose yes"
  - {expect: {cards: {copy: {types: [Land]}}}}
  - "A: activate copy #2"
  - resolve
expect:
  cards: {copy: {power: 2}}
---
name: body-double-may-copy-nothing
description: Then it is a 0/0.
source: Ruling on Body Double, 2007-02-01
rules: ["704.5f"]
players:
  A:
    battlefield: [5 Island]
    hand: [Body Double]
    graveyard: [Hill Giant]
  B: {}
script:
  - "A: cast Body Double"
  - resolve
  - "A: choose no"
expect:
  A: {graveyard: [Hill Giant, Body Double]}
---
name: mimic-cant-copy-what-enters-with-it
description: The Giant is not on the battlefield yet.
source: Ruling on Progenitor Mimic, 2013-04-15
rules: ["614.12"]
players:
  A:
    battlefield: [9 Swamp]
    hand: [Rise of the Dark Realms]
    graveyard: [Progenitor Mimic, Hill Giant]
  B: {}
script:
  - "A: cast Rise of the Dark Realms"
  - resolve
expect:
  cards: {Progenitor Mimic: {zone: graveyard}, Hill Giant: {zone: battlefield}}
---
name: clone-of-kikis-token-is-hasty-and-stays
description: Haste is copied, and the sacrifice is not.
source: Ruling on Kiki-Jiki, Mirror Breaker, 2021-03-19
rules: ["707.9a", "603.7c"]
players:
  A:
    battlefield: ["Kiki-Jiki, Mirror Breaker", Hill Giant, 4 Island]
    hand: [{card: Clone, as: clone}]
  B: {}
script:
  - "A: activate Kiki-Jiki, Mirror Breaker -> Hill Giant"
  - resolve
  - "A: cast clone"
  - resolve
  - "A: choose yes; Hill Giant Token"
  - until upkeep
expect:
  A: {battlefield: 7}
  cards: {clone: {zone: battlefield, has: [haste]}}
---
name: both-of-kikis-tokens-are-sacrificed
description: The doubled one too.
source: Ruling on Kiki-Jiki, Mirror Breaker, 2021-03-19
rules: ["603.7c"]
players:
  A:
    battlefield: ["Kiki-Jiki, Mirror Breaker", Hill Giant, Parallel Lives]
  B: {}
script:
  - "A: activate Kiki-Jiki, Mirror Breaker -> Hill Giant"
  - resolve
  - {expect: {A: {battlefield: 5}}}
  - until upkeep
expect:
  A: {battlefield: 3}
---
name: five-wardens-see-each-other
description: Each sees the other four.
source: Ruling on Rite of Replication, 2024-11-08
rules: ["603.6a"]
players:
  A:
    battlefield: [9 Island]
    hand: [Rite of Replication]
  B:
    battlefield: [Soul Warden]
script:
  - "A: cast Rite of Replication with kicker -> Soul Warden"
  - resolve
expect:
  A: {life: 40}
  B: {life: 25}
---
name: copy-of-the-helms-token-is-no-legend-and-has-no-haste
description: The exception is copied, and the later effect is not.
source: Ruling on Helm of the Host, 2018-04-27
rules: ["707.9b", "707.2"]
players:
  A:
    battlefield: ["Isamaru, Hound of Konda", {card: Helm of the Host, attached: "Isamaru, Hound of Konda"}, 4 Island]
    hand: [{card: Clone, as: clone}]
  B: {}
script:
  - until main2
  - "A: cast clone"
  - resolve
  - "A: choose yes; Isamaru, Hound of Konda Token"
expect:
  A: {battlefield: 8}
  cards: {clone: {power: 2, lacks: [haste]}}
---
name: twincast-draws-for-its-own-caster
description: The copy's you is whoever copied it.
source: Ruling on Twincast, 2009-10-01
rules: ["707.10", "109.5"]
players:
  A:
    battlefield: [3 Island]
    hand: [Divination]
  B:
    battlefield: [2 Island]
    hand: [Twincast]
script:
  - "A: cast Divination"
  - "B: cast Twincast -> Divination"
  - resolve
expect:
  A: {hand: 2}
  B: {hand: 2}
---
name: reverberate-keeps-the-mode
description: The copy deals damage too, and leaves the Ring.
source: Ruling on Reverberate, 2010-08-15
rules: ["707.10", "700.2g"]
players:
  A:
    battlefield: [2 Mountain, Hill Giant, Sol Ring]
    hand: [Abrade]
  B:
    battlefield: [2 Mountain, Gray Ogre]
    hand: [Reverberate]
script:
  - "A: cast Abrade mode 1 -> Gray Ogre"
  - "B: cast Reverberate -> Abrade"
  - resolve
  - "B: choose yes; Hill Giant"
expect:
  cards: {Hill Giant: {zone: graveyard}, Gray Ogre: {zone: graveyard}, Sol Ring: {zone: battlefield}}
---
name: resonator-keeps-the-division
description: Four and one, twice.
source: Ruling on Strionic Resonator, 2018-03-16
rules: ["707.10"]
players:
  A:
    battlefield: [Strionic Resonator, 10 Mountain]
    hand: [Bogardan Hellkite]
  B:
    battlefield: [Wall of Stone]
script:
  - "A: cast Bogardan Hellkite"
  - resolve 1
  - "A: choose B; Wall of Stone"
  - "A: choose 4; 1"
  - "A: activate Strionic Resonator"
  - resolve
  - "A: choose no"
expect:
  B: {life: 12}
  cards: {Wall of Stone: {damage: 2}}
---
name: dead-rat-is-still-copied
description: The token is a Pack Rat, without the counter.
source: Ruling on Pack Rat, 2012-10-01
rules: ["608.2h", "707.2"]
players:
  A:
    battlefield: [{card: Pack Rat, as: rat, counters: {"+1/+1": 1}}, 3 Swamp]
    hand: [Forest]
  B:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - "A: activate rat"
  - "B: cast Shock -> rat"
  - resolve
expect:
  cards: {rat: {zone: graveyard}, Pack Rat Token: {power: 1}}
---
name: storm-copies-a-countered-spell
description: The trigger uses what the spell last was.
source: Ruling on Thousand-Year Storm, 2018-10-05
rules: ["608.2h", "707.10"]
players:
  A:
    battlefield: [Thousand-Year Storm, 2 Mountain]
    hand: [Shock, Lightning Bolt]
  B:
    battlefield: [2 Island]
    hand: [Counterspell]
script:
  - "A: cast Shock -> B"
  - resolve
  - "A: cast Lightning Bolt -> B"
  - "B: cast Counterspell -> Lightning Bolt"
  - resolve
  - "A: choose no"
expect:
  B: {life: 15}
---
name: clover-copies-a-countered-adventure
description: The card goes to the graveyard, and the copy resolves.
source: Ruling on Lucky Clover, 2019-10-04
rules: ["715.3b", "608.2h"]
players:
  A:
    battlefield: [Lucky Clover, 2 Mountain]
    hand: [Bonecrusher Giant]
  B:
    battlefield: [2 Island]
    hand: [Counterspell]
script:
  - "A: cast Stomp -> B"
  - "B: cast Counterspell -> Stomp"
  - resolve
  - "A: choose no"
expect:
  B: {life: 18}
  A: {graveyard: [Bonecrusher Giant]}
---
name: clone-of-the-cathar-does-not-return
description: It has no back face to return with.
source: Ruling on Loyal Cathar, 2016-04-08
rules: ["712.14a"]
players:
  A:
    battlefield: [4 Island, Mountain, Loyal Cathar]
    hand: [{card: Clone, as: clone}, Shock]
  B: {}
script:
  - "A: cast clone"
  - resolve
  - "A: choose yes"
  - "A: cast Shock -> clone"
  - until upkeep
expect:
  cards: {clone: {zone: graveyard}}
