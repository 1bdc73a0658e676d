name: bridge-looks-only-at-the-declaration
description: An attacker that grows afterwards stays in combat.
source: Ruling on Ensnaring Bridge, 2020-08-07
rules: ["506.4a", "508.1c"]
players:
  A:
    battlefield: [Grizzly Bears, Hill Giant, Forest]
    hand: [Giant Growth]
  B:
    battlefield: [Ensnaring Bridge]
    hand: [2 Forest]
script:
  - {illegal: "A: attack Hill Giant"}
  - "A: attack Grizzly Bears"
  - "A: cast Giant Growth -> Grizzly Bears"
  - until main2
expect:
  B: {life: 15}
---
name: lure-gives-nobody-reach
description: Only the creatures that could block it anyway have to.
source: Ruling on Lure, 2017-11-17
rules: ["509.1c"]
players:
  A:
    battlefield: [Serra Angel, {card: Lure, attached: Serra Angel}]
  B:
    battlefield: [Grizzly Bears, Giant Spider]
script:
  - "A: attack Serra Angel"
  - {illegal: "B: block Grizzly Bears -> Serra Angel; Giant Spider -> Serra Angel"}
  - until main2
expect:
  B: {life: 20, battlefield: [Grizzly Bears]}
---
name: two-rabblemasters-push-each-other
description: Each is another Goblin to the other.
source: Ruling on Goblin Rabblemaster, 2014-07-18
rules: ["508.1d"]
start: {step: combat}
players:
  A:
    battlefield: [{card: Goblin Rabblemaster, as: one}, {card: Goblin Rabblemaster, as: two}]
  B: {}
script:
  - {illegal: "A: attack one"}
  - "A: attack one; two"
  - until main2
expect:
  B: {life: 14}
---
name: two-flunkies-are-company
description: Neither is alone.
source: Ruling on Mogg Flunkies, 2018-03-16
rules: ["508.1c"]
players:
  A:
    battlefield: [{card: Mogg Flunkies, as: one}, {card: Mogg Flunkies, as: two}]
  B: {}
script:
  - {illegal: "A: attack one"}
  - "A: attack one; two"
  - until main2
expect:
  B: {life: 14}
---
name: pegasus-stays-when-its-company-dies
description: The restriction is only on declaring it.
source: Ruling on Loyal Pegasus, 2019-07-12
rules: ["506.4a"]
players:
  A:
    battlefield: [Loyal Pegasus, Grizzly Bears]
  B:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - "A: attack Loyal Pegasus; Grizzly Bears"
  - "B: cast Shock -> Grizzly Bears"
  - until main2
expect:
  B: {life: 18}
---
name: maze-stops-a-vigilant-attacker
description: There is nothing to untap, and the damage is still prevented.
source: Ruling on Maze of Ith, 2020-08-07
rules: ["609.3"]
players:
  A:
    battlefield: [Serra Angel]
  B:
    battlefield: [Maze of Ith]
script:
  - "A: attack Serra Angel"
  - "B: activate Maze of Ith -> Serra Angel"
  - until main2
expect:
  B: {life: 20}
---
name: recalled-attacker-keeps-its-trigger
description: The Angel comes although the Geist has left combat.
source: Ruling on Reconnaissance, 2004-10-04
rules: ["506.4", "113.7a"]
players:
  A:
    battlefield: [Reconnaissance, Geist of Saint Traft]
  B: {}
script:
  - "A: attack Geist of Saint Traft"
  - "A: activate Reconnaissance -> Geist of Saint Traft"
  - until main2
expect:
  B: {life: 16}
  cards: {Geist of Saint Traft: {tapped: false}}
---
name: aurelia-adds-no-main-phase
description: The next main phase comes only after the second combat.
source: Ruling on Aurelia, the Warleader, 2024-11-08
rules: ["500.8"]
players:
  A:
    battlefield: ["Aurelia, the Warleader"]
  B: {}
script:
  - "A: attack Aurelia, the Warleader"
  - until damage
  - until combat
  - {expect: {turn: 1}}
  - "A: attack Aurelia, the Warleader"
  - until main2
expect:
  B: {life: 14}
---
name: new-nexus-is-sick-once-animated
description: As a creature it has not been there long enough.
source: Ruling on Inkmoth Nexus, 2011-06-01
rules: ["302.6"]
players:
  A:
    battlefield: [Forest]
    hand: [Inkmoth Nexus]
  B: {}
script:
  - "A: play Inkmoth Nexus"
  - "A: activate Forest"
  - "A: activate Inkmoth Nexus #2"
  - resolve
  - {illegal: "A: activate Inkmoth Nexus #1"}
  - {illegal: "A: attack Inkmoth Nexus"}
expect:
  cards: {Inkmoth Nexus: {tapped: false, has: [infect]}}
---
name: reckoner-returns-all-of-a-lethal-blow
description: It is dealt six, dies, and deals six.
source: Ruling on Boros Reckoner, 2017-03-14
rules: ["603.2", "113.7a"]
players:
  A:
    battlefield: [Craw Wurm]
  B:
    battlefield: [Boros Reckoner]
script:
  - "A: attack Craw Wurm"
  - "B: block Boros Reckoner -> Craw Wurm"
  - until main2
  - "B: choose A"
expect:
  A: {life: 14}
  B: {graveyard: [Boros Reckoner]}
---
name: both-of-the-geists-angels-go
description: The delayed trigger knows every token that was made.
source: Ruling on Geist of Saint Traft, 2020-08-07
rules: ["603.7c", "614.1a"]
players:
  A:
    battlefield: [Geist of Saint Traft, Parallel Lives]
  B: {}
script:
  - "A: attack Geist of Saint Traft"
  - until main2
expect:
  A: {battlefield: [Geist of Saint Traft, Parallel Lives]}
  B: {life: 10}
---
name: thassa-is-too-late-after-the-block
description: A block that was made stands.
source: Ruling on Thassa, God of the Sea, 2013-09-15
rules: ["509.1h"]
players:
  A:
    battlefield: ["Thassa, God of the Sea", Grizzly Bears, 2 Island]
  B:
    battlefield: [Wall of Stone]
script:
  - "A: attack Grizzly Bears"
  - "B: block Wall of Stone -> Grizzly Bears"
  - "A: activate Thassa, God of the Sea -> Grizzly Bears"
  - until main2
expect:
  B: {life: 20}
---
name: doran-leaves-power-alone
description: It hits for five, and still has no power.
source: Ruling on Doran, the Siege Tower, 2007-10-01
rules: ["510.1a"]
players:
  A:
    battlefield: ["Doran, the Siege Tower"]
  B: {}
script:
  - "A: attack Doran, the Siege Tower"
  - until main2
expect:
  B: {life: 15}
  cards: {"Doran, the Siege Tower": {power: 0}}
---
name: phoenix-attacks-in-the-combat-it-returns-for
description: It is back before attackers are declared.
source: Ruling on Arclight Phoenix, 2018-10-05
rules: ["507.2", "603.4"]
players:
  A:
    battlefield: [3 Mountain]
    hand: [3 Shock]
    graveyard: [Arclight Phoenix]
  B: {}
script:
  - "A: cast Shock -> B"
  - "A: cast Shock -> B"
  - "A: cast Shock -> B"
  - resolve
  - "A: attack Arclight Phoenix"
  - until main2
expect:
  B: {life: 11}
---
name: landing-counts-only-declared-attackers
description: The Geist's Angel makes three, but it never attacked.
source: Ruling on Legion's Landing, 2017-09-29
rules: ["508.4"]
players:
  A:
    battlefield: [Legion's Landing, Geist of Saint Traft, Grizzly Bears]
  B: {}
script:
  - "A: attack Geist of Saint Traft; Grizzly Bears"
  - until main2
expect:
  A: {battlefield: [Legion's Landing, Geist of Saint Traft, Grizzly Bears]}
  B: {life: 12}
---
name: landing-turns-though-an-attacker-dies
description: Three attacked, whatever becomes of them.
source: Ruling on Legion's Landing, 2017-09-29
rules: ["603.2"]
players:
  A:
    battlefield: [Legion's Landing, 3 Grizzly Bears]
  B:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - "A: attack Grizzly Bears; Grizzly Bears; Grizzly Bears"
  - "B: cast Shock -> Grizzly Bears"
  - resolve
expect:
  cards: {Legion's Landing: {types: [Land]}}
