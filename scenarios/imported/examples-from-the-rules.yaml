name: joiner-with-negative-power-makes-nothing
description: A negative amount of mana is none.
source: Example in rule 107.1b
rules: ["107.1b"]
players:
  A:
    battlefield: [Viridian Joiner, Island]
    hand: [Hydrosurge, Llanowar Elves]
  B: {}
script:
  - "A: cast Hydrosurge -> Viridian Joiner"
  - resolve
  - "A: activate Viridian Joiner"
  - {illegal: "A: cast Llanowar Elves"}
expect:
  cards: {Viridian Joiner: {power: -4}}
---
name: colossus-with-negative-power-stays-as-it-is
description: X counts as nothing.
source: Example in rule 107.1b
rules: ["107.1b"]
players:
  A:
    battlefield: [Chameleon Colossus, Island, 4 Forest]
    hand: [Hydrosurge]
  B: {}
script:
  - "A: cast Hydrosurge -> Chameleon Colossus"
  - resolve
  - "A: activate Chameleon Colossus"
  - resolve
expect:
  cards: {Chameleon Colossus: {power: -1, toughness: 4}}
---
name: redirect-swaps-the-targets-of-arc-trail
description: Only the final set of targets has to be legal.
source: Example in rule 115.7e
rules: ["115.7e"]
players:
  A:
    battlefield: [2 Mountain]
    hand: [Arc Trail]
  B:
    battlefield: [Runeclaw Bear, Llanowar Elves, 2 Island]
    hand: [Redirect]
script:
  - "A: cast Arc Trail -> Runeclaw Bear; Llanowar Elves"
  - "B: cast Redirect -> Arc Trail"
  - resolve
  - "B: choose yes; Llanowar Elves; Runeclaw Bear"
expect:
  cards: {Runeclaw Bear: {zone: battlefield, damage: 1}, Llanowar Elves: {zone: graveyard}}
---
name: wither-lifelink-and-prevention-in-one-event
description: One damage gets through, as one counter and two life.
source: Example in rule 120.4d
rules: ["120.4d"]
players:
  A:
    battlefield: [Boon Reflection, Boggart Ram-Gang, {card: Lifelink, attached: Boggart Ram-Gang}]
  B:
    battlefield: [Grizzly Bears, Master Apothecary]
script:
  - "A: attack Boggart Ram-Gang"
  - "B: block Grizzly Bears -> Boggart Ram-Gang"
  - "B: activate Master Apothecary -> Grizzly Bears"
  - until main2
expect:
  A: {life: 22}
  cards: {Grizzly Bears: {power: 1, damage: 0}}
---
name: flying-and-shadow-add-up
description: A flier without shadow can't block it.
source: Example in rule 509.1b
rules: ["509.1b"]
players:
  A:
    battlefield: [Soltari Foot Soldier, {card: Flight, attached: Soltari Foot Soldier}]
  B:
    battlefield: [Wall of Air]
script:
  - "A: attack Soltari Foot Soldier"
  - {illegal: "B: block Wall of Air -> Soltari Foot Soldier"}
  - until main2
expect:
  B: {life: 19}
---
name: required-blocker-drags-a-second-against-menace
description: Both have to block.
source: Example in rule 509.1c
rules: ["509.1c"]
players:
  A:
    battlefield: [Boggart Brute]
  B:
    battlefield: [Watchdog, Grizzly Bears]
script:
  - "A: attack Boggart Brute"
  - {illegal: "B: block Watchdog -> Boggart Brute"}
  - "B: block Watchdog -> Boggart Brute; Grizzly Bears -> Boggart Brute"
expect:
  B: {life: 20}
---
name: damage-is-divided-freely-among-blockers
description: All four can go to the smaller one.
source: Example in rule 510.1c
rules: ["510.1c"]
players:
  A:
    battlefield: [Elvish Regrower]
  B:
    battlefield: [Vampire Spawn, Helpful Hunter]
script:
  - "A: attack Elvish Regrower"
  - "B: block Vampire Spawn -> Elvish Regrower; Helpful Hunter -> Elvish Regrower"
  - until main2
  - "A: choose 0; 4"
expect:
  cards: {Vampire Spawn: {damage: 0}, Helpful Hunter: {zone: graveyard}}
---
name: familiar-still-pays-for-the-reap
description: The cost is locked in before the sacrifice.
source: Example in rule 601.2h
rules: ["601.2h"]
players:
  A:
    battlefield: [Thunderscape Familiar, Swamp]
    hand: [Altar's Reap]
  B: {}
script:
  - "A: cast Altar's Reap"
  - resolve
expect:
  A: {hand: 2}
---
name: horde-casts-the-giant-killer-and-not-its-adventure
description: It goes by the spell that would be cast.
source: Example in rule 601.3e
rules: ["601.3e"]
players:
  A:
    battlefield: [Garruk's Horde, 3 Plains]
    library: [Giant Killer, Forest]
  B:
    battlefield: [Craw Wurm]
script:
  - {illegal: "A: cast Chop Down -> Craw Wurm"}
  - "A: cast Giant Killer"
  - resolve
expect:
  cards: {Giant Killer: {zone: battlefield}}
---
name: egg-triggers-for-each-land
description: One event holds several.
source: Example in rule 603.2c
rules: ["603.2c"]
players:
  A:
    battlefield: [4 Plains, Dingus Egg]
    hand: [Armageddon]
  B:
    battlefield: [2 Forest]
script:
  - "A: cast Armageddon"
  - resolve
expect:
  A: {life: 12}
  B: {life: 16}
---
name: prevented-damage-triggers-nothing
description: It was never dealt.
source: Example in rule 603.2g
rules: ["603.2g"]
players:
  A:
    battlefield: [Mountain]
    hand: [Shock]
  B:
    battlefield: [Boros Reckoner, Plains]
    hand: [Mending Hands]
script:
  - "A: cast Shock -> Boros Reckoner"
  - "B: cast Mending Hands -> Boros Reckoner"
  - resolve
expect:
  A: {life: 20}
---
name: entering-without-abilities-triggers-nothing
description: The effect applies from the moment it enters.
source: Example in rule 603.6b
rules: ["603.6b"]
players:
  A:
    battlefield: [Humility, 2 Forest]
    hand: [Elvish Visionary]
  B: {}
script:
  - "A: cast Elvish Visionary"
  - resolve
expect:
  A: {hand: 0}
---
name: defender-takes-one-off-for-each-cleric
description: The others are dealt both.
source: Example in rule 615.10
rules: ["615.10"]
players:
  A:
    battlefield: [2 Mountain]
    hand: [Pyroclasm]
  B:
    battlefield: [Daunting Defender, Soul Warden, Hill Giant]
script:
  - "A: cast Pyroclasm"
  - resolve
expect:
  cards: {Daunting Defender: {damage: 1}, Hill Giant: {damage: 2}}
---
name: controller-picks-exile-or-the-library
description: The other effect then has nothing to replace.
source: Example in rule 616.1f
rules: ["616.1f"]
players:
  A:
    battlefield: [Rest in Peace, 2 Swamp]
    hand: [Diabolic Edict]
  B:
    battlefield: [Darksteel Colossus]
script:
  - "A: cast Diabolic Edict -> B"
  - resolve
  - "B: choose Darksteel Colossus"
expect:
  B: {library: 21, exile: 0}
---
name: maro-lives-through-the-wheel
description: Nothing is checked in mid-resolution.
source: Example in rule 704.4
rules: ["704.4"]
players:
  A:
    battlefield: [Maro, 3 Mountain]
    hand: [Wheel of Fortune, Forest]
  B: {}
script:
  - "A: cast Wheel of Fortune"
  - resolve
expect:
  cards: {Maro: {zone: battlefield, toughness: 7}}
---
name: wolf-dies-with-both-kinds-of-counter
description: It last had a +1/+1 counter, so it stays dead.
source: Example in rule 704.8
rules: ["704.8"]
players:
  A:
    battlefield: [5 Swamp]
    hand: [Black Sun's Zenith]
  B:
    battlefield: [{card: Young Wolf, counters: {"+1/+1": 1}}]
script:
  - "A: cast Black Sun's Zenith x=3"
  - resolve
expect:
  B: {graveyard: [Young Wolf]}
---
name: clone-of-a-morph-is-a-plain-two-two
description: It is face up, and can't be turned.
source: Example in rule 707.2
rules: ["707.2"]
players:
  A:
    battlefield: [11 Underground Sea]
    hand: [Grinning Demon, {card: Clone, as: clone}]
  B: {}
script:
  - "A: cast Grinning Demon with morph"
  - resolve
  - "A: cast clone"
  - resolve
  - "A: choose yes"
  - {illegal: "A: activate clone"}
expect:
  cards: {clone: {zone: battlefield, power: 2}}
---
name: shapeshifter-keeps-its-growth
description: The boost lies over whatever it copies.
source: Example in rule 707.4
rules: ["707.4"]
players:
  A:
    battlefield: [{card: Unstable Shapeshifter, as: it}, 3 Forest]
    hand: [Giant Growth, Grizzly Bears]
  B: {}
script:
  - "A: cast Giant Growth -> it"
  - resolve
  - "A: cast Grizzly Bears"
  - resolve
expect:
  cards: {it: {power: 5}}
---
name: clone-of-the-behemoth-enters-as-it-does
description: Tapped, and with two fade counters.
source: Example in rule 707.5
rules: ["707.5"]
players:
  A:
    battlefield: [4 Island]
    hand: [{card: Clone, as: clone}]
  B:
    battlefield: [{card: Skyshroud Behemoth, counters: {fade: 1}}]
script:
  - "A: cast clone"
  - resolve
  - "A: choose yes"
expect:
  cards: {clone: {tapped: true, counters: {fade: 2}}}
---
name: clone-of-the-automaton-chooses-anew
description: The choice is not copied.
source: Example in rule 707.6
rules: ["707.6"]
players:
  A:
    battlefield: [7 Island, Grizzly Bears]
    hand: [Adaptive Automaton, Clone]
  B: {}
script:
  - "A: cast Adaptive Automaton"
  - resolve
  - "A: choose Goblin"
  - "A: cast Clone"
  - resolve
  - "A: choose yes; Adaptive Automaton"
  - "A: choose Bear"
expect:
  cards: {Grizzly Bears: {power: 3}}
---
name: token-copy-of-a-werewolf-transforms
description: It has both faces.
source: Example in rule 707.8a
rules: ["707.8a"]
players:
  A:
    battlefield: [Reckless Waif, 3 Island]
    hand: [Cackling Counterpart]
  B: {}
script:
  - "A: cast Cackling Counterpart -> Reckless Waif"
  - until turn 3 draw
expect:
  cards: {Merciless Predator Token: {power: 3}}
---
name: clone-of-a-shapeshifter-has-its-ability
description: So it too becomes the next creature.
source: Example in rule 707.9a
rules: ["707.9a"]
players:
  A:
    battlefield: [Unstable Shapeshifter, 8 Tropical Island]
    hand: [Grizzly Bears, {card: Clone, as: clone}, Ornithopter]
  B: {}
script:
  - "A: cast Grizzly Bears"
  - resolve
  - "A: cast clone"
  - resolve
  - "A: choose yes; Unstable Shapeshifter"
  - "A: cast Ornithopter"
  - resolve
expect:
  cards: {clone: {has: [flying]}}
---
name: gargantuan-of-the-goyf-is-seven
description: It does not copy the defining ability.
source: Example in rule 707.9d
rules: ["707.9d"]
players:
  A:
    battlefield: [7 Island]
    hand: [{card: Quicksilver Gargantuan, as: it}]
  B:
    battlefield: [Tarmogoyf]
script:
  - "A: cast it"
  - resolve
  - "A: choose yes"
expect:
  cards: {it: {power: 7, toughness: 7}}
---
name: copy-of-fling-uses-the-same-sacrifice
description: Three and three.
source: Example in rule 707.10
rules: ["707.10"]
players:
  A:
    battlefield: [Hill Giant, 4 Mountain]
    hand: [Fling, Fork]
  B: {}
script:
  - "A: cast Fling -> B"
  - "A: cast Fork -> Fling"
  - resolve
  - "A: choose no"
expect:
  B: {life: 14}
