name: phantom-loses-one-counter-to-a-double-block
description: The damage of both comes at once.
rules: ["615.5"]
players:
  A:
    battlefield: [{card: Phantom Centaur, counters: {"+1/+1": 3}}]
  B:
    battlefield: [Hill Giant, Gray Ogre]
script:
  - "A: attack Phantom Centaur"
  - "B: block Hill Giant -> Phantom Centaur; Gray Ogre -> Phantom Centaur"
  - until main2
  - "A: choose 3; 2"
expect:
  cards: {Phantom Centaur: {power: 4, damage: 0}}
---
name: vigor-gives-nothing-for-unpreventable-damage
description: The first Shock is two counters, and the second is damage.
rules: ["615.12"]
players:
  A:
    battlefield: [4 Mountain]
    hand: [2 Shock, Skullcrack]
  B:
    battlefield: [Vigor, Hill Giant]
script:
  - "A: cast Shock -> Hill Giant"
  - resolve
  - "A: cast Skullcrack -> B"
  - resolve
  - "A: cast Shock -> Hill Giant"
  - resolve
expect:
  cards: {Hill Giant: {power: 5, damage: 2}}
---
name: soul-scar-is-no-prevention
description: It works when damage can't be prevented.
source: Ruling on Soul-Scar Mage, 2017-04-18
rules: ["614.1a"]
players:
  A:
    battlefield: [Soul-Scar Mage, 3 Mountain]
    hand: [Skullcrack, Shock]
  B:
    battlefield: [Hill Giant]
script:
  - "A: cast Skullcrack -> B"
  - resolve
  - "A: cast Shock -> Hill Giant"
  - resolve
expect:
  cards: {Hill Giant: {power: 1, damage: 0}}
---
name: phytohydra-grows-on-damage
description: By as much as would be dealt.
rules: ["614.1a"]
players:
  A:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  B:
    battlefield: [Phytohydra]
script:
  - "A: cast Lightning Bolt -> Phytohydra"
  - resolve
expect:
  cards: {Phytohydra: {power: 4}}
---
name: swans-draw-for-the-sources-controller
description: Three damage is three cards.
rules: ["615.5"]
players:
  A:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  B:
    battlefield: [Swans of Bryn Argoll]
script:
  - "A: cast Lightning Bolt -> Swans of Bryn Argoll"
  - resolve
expect:
  A: {hand: 3}
  B: {hand: 0}
---
name: palm-sends-the-damage-back
description: To the controller of the source.
rules: ["615.5", "609.7a"]
players:
  A:
    battlefield: [Hill Giant]
  B:
    battlefield: [Mountain, Plains]
    hand: [Deflecting Palm]
script:
  - "A: attack Hill Giant"
  - "B: cast Deflecting Palm"
  - resolve
  - "B: choose Hill Giant"
  - until main2
expect:
  A: {life: 17}
  B: {life: 20}
---
name: test-of-faith-counts-what-it-stopped
description: Two of its three.
rules: ["615.5", "615.7"]
players:
  A:
    battlefield: [Mountain]
    hand: [Shock]
  B:
    battlefield: [Grizzly Bears, 2 Plains]
    hand: [Test of Faith]
script:
  - "A: cast Shock -> Grizzly Bears"
  - "B: cast Test of Faith -> Grizzly Bears"
  - resolve
expect:
  cards: {Grizzly Bears: {power: 4}}
---
name: gisela-rounds-the-prevention-up
description: Of three, one is dealt.
rules: ["615.10"]
players:
  A:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  B:
    battlefield: ["Gisela, Blade of Goldnight"]
script:
  - "A: cast Lightning Bolt -> B"
  - resolve
expect:
  B: {life: 19}
---
name: two-remedies-are-as-one
description: There is no gain left for the second.
source: Ruling on Tainted Remedy, 2015-06-22
rules: ["614.5"]
players:
  A:
    battlefield: [2 Plains]
    hand: [Revitalize]
  B:
    battlefield: [2 Tainted Remedy]
script:
  - "A: cast Revitalize"
  - resolve
expect:
  A: {life: 17}
---
name: remedy-before-the-doubler
description: The player picks the smaller loss.
rules: ["616.1"]
players:
  A:
    battlefield: [2 Plains, Boon Reflection]
    hand: [Revitalize]
  B:
    battlefield: [Tainted Remedy]
script:
  - "A: cast Revitalize"
  - resolve
  - "A: choose Tainted Remedy"
expect:
  A: {life: 17}
---
name: vizier-lets-the-druid-untap-for-nothing
description: The cost counts as paid.
rules: ["614.1a", "118.11"]
players:
  A:
    battlefield: [Vizier of Remedies, Devoted Druid]
  B: {}
script:
  - "A: activate Devoted Druid #1"
  - "A: activate Devoted Druid #2"
  - resolve
expect:
  cards: {Devoted Druid: {tapped: false, counters: {}}}
---
name: constrictor-adds-to-every-kind
description: Poison too.
rules: ["614.1a"]
players:
  A:
    battlefield: [Glistener Elf]
  B:
    battlefield: [Winding Constrictor]
script:
  - "A: attack Glistener Elf"
  - until main2
expect:
  B: {poison: 2}
---
name: vorinclex-doubles-and-halves
description: His side's Jace has six, and the other's has one.
rules: ["122.6a", "614.1a"]
players:
  A:
    battlefield: ["Vorinclex, Monstrous Raider", 3 Island]
    hand: [{card: Jace Beleren, as: mine}]
  B:
    battlefield: [3 Island]
    hand: [{card: Jace Beleren, as: theirs}]
script:
  - "A: cast mine"
  - until turn 2 main1
  - "B: cast theirs"
  - resolve
expect:
  cards: {mine: {counters: {loyalty: 6}}, theirs: {counters: {loyalty: 1}}}
---
name: biomancer-makes-mutants
description: With counters for its power.
rules: ["614.1c"]
players:
  A:
    battlefield: [Master Biomancer, 2 Forest]
    hand: [Grizzly Bears]
  B: {}
script:
  - "A: cast Grizzly Bears"
  - resolve
expect:
  cards: {Grizzly Bears: {power: 4, subtypes: [Bear, Mutant]}}
---
name: kalitas-dies-with-his-victims
description: He still exiles them, and makes the Zombies.
rules: ["614.4"]
players:
  A:
    battlefield: ["Kalitas, Traitor of Ghet", 4 Plains]
    hand: [Wrath of God]
  B:
    battlefield: [Doomed Traveler, Hill Giant]
script:
  - "A: cast Wrath of God"
  - resolve
expect:
  A: {battlefield: [4 Plains, 2 Zombie Token]}
  B: {exile: 2, battlefield: 0}
---
name: anafenza-exiles-from-everywhere
description: A creature card that is discarded, and one that dies.
rules: ["614.1a"]
players:
  A:
    battlefield: ["Anafenza, the Foremost", Swamp, Mountain]
    hand: [Raven's Crime, Shock]
  B:
    battlefield: [Gray Ogre]
    hand: [Hill Giant]
script:
  - "A: cast Raven's Crime -> B"
  - resolve
  - "A: cast Shock -> Gray Ogre"
  - resolve
expect:
  B: {exile: [Hill Giant, Gray Ogre]}
---
name: thief-takes-the-draws-and-leaves-the-discard
description: The rest of the spell happens.
source: Ruling on Notion Thief, 2018-03-16
rules: ["614.6"]
players:
  A:
    battlefield: [Mountain]
    hand: [Faithless Looting, 2 Forest]
  B:
    battlefield: [Notion Thief]
script:
  - "A: cast Faithless Looting"
  - resolve
expect:
  A: {hand: 0}
  B: {hand: 2}
---
name: two-thieves-cancel-out
description: Each applies once.
source: Ruling on Notion Thief, 2018-03-16
rules: ["614.5"]
players:
  A:
    battlefield: [Notion Thief, 3 Island]
    hand: [Divination]
  B:
    battlefield: [Notion Thief]
script:
  - "A: cast Divination"
  - resolve
expect:
  A: {hand: 2}
  B: {hand: 0}
---
name: unpaid-diamond-never-enters
description: The Fireweaver sees only the one that was paid for.
source: Ruling on Mox Diamond, 2008-05-01
rules: ["614.1c", "614.12"]
players:
  A:
    battlefield: [Reckless Fireweaver]
    hand: [{card: Mox Diamond, as: one}, {card: Mox Diamond, as: two}, Forest]
  B: {}
script:
  - "A: cast one"
  - resolve
  - "A: choose no"
  - "A: cast two"
  - resolve
  - "A: choose yes"
expect:
  B: {life: 19}
  cards: {one: {zone: graveyard}, two: {zone: battlefield}}
---
name: flameblade-answers-the-source
description: The damage goes to the controller of what dealt it.
rules: ["603.2"]
players:
  A:
    battlefield: [Mountain]
    hand: [Shock]
  B:
    battlefield: [Flameblade Angel]
script:
  - "A: cast Shock -> Flameblade Angel"
  - resolve
  - "B: choose yes"
expect:
  A: {life: 19}
  B: {life: 20}
---
name: evolution-fetches-what-it-found
description: And not what it sacrificed.
rules: ["608.2c"]
players:
  A:
    battlefield: [Grizzly Bears, 3 Forest]
    hand: [Eldritch Evolution]
    library: [Hill Giant, Craw Wurm]
  B: {}
script:
  - "A: cast Eldritch Evolution"
  - resolve
expect:
  cards: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}
