name: a-dying-creature-sees-its-own-death
description: Abilities that watch for a death look back to the moment before it, so both of these trigger.
rules: ["603.10", "603.10a"]
players:
  Ann: {battlefield: [2 Mountain], hand: [Pyroclasm]}
  Bob: {battlefield: [Tattered Mummy, Doomed Dissenter]}
script:
  - "Ann: cast Pyroclasm"
  - resolve
expect:
  Ann: {life: 18}
  Bob: {life: 20, battlefield: [Zombie Token]}
  cards: {Zombie Token: {power: 2, toughness: 2}}
---
name: looking-back-finds-no-ability
description: A Mummy that dies as a Frog had no ability a moment before, so nothing triggers.
rules: ["603.10a"]
players:
  Ann: {battlefield: [2 Island, Prodigal Pyromancer], hand: [Turn to Frog]}
  Bob: {battlefield: [Tattered Mummy]}
script:
  - "Ann: cast Turn to Frog -> Tattered Mummy"
  - resolve
  - "Ann: activate Prodigal Pyromancer -> Tattered Mummy"
  - resolve
expect:
  Ann: {life: 20}
  Bob: {graveyard: [Tattered Mummy]}
---
name: the-artist-drains-for-tokens
description: A token dies like any creature, and only then ceases to exist.
rules: ["111.7", "603.10a"]
players:
  Ann: {battlefield: [Blood Artist, Nantuko Husk, 2 Mountain], hand: [Dragon Fodder]}
  Bob: {}
script:
  - "Ann: cast Dragon Fodder"
  - resolve
  - "Ann: activate Nantuko Husk"
  - "Ann: choose Goblin Token"
  - "Ann: choose Bob"
  - resolve
expect:
  Ann: {life: 21, battlefield: 5, graveyard: [Dragon Fodder]}
  Bob: {life: 19}
  cards: {Nantuko Husk: {power: 4}}
---
name: the-active-players-trigger-resolves-last
description: Two Mummies die together with both players at 2. The player whose turn it is loses.
rules: ["603.3b", "101.4"]
players:
  Ann: {life: 2, battlefield: [Tattered Mummy, 2 Mountain], hand: [Pyroclasm]}
  Bob: {life: 2, battlefield: [Tattered Mummy]}
script:
  - "Ann: cast Pyroclasm"
  - resolve
expect:
  winner: Bob
  Bob: {life: 2}
---
name: you-order-your-own-triggers
description: Two of Ann's abilities trigger at once, and she says which resolves first.
rules: ["603.3b"]
players:
  Ann: {battlefield: [Soul Warden, 4 Swamp], hand: [Bloodhunter Bat]}
  Bob: {}
script:
  - "Ann: cast Bloodhunter Bat"
  - resolve 1
  - "Ann: order Bloodhunter Bat; Soul Warden"
  - "Ann: choose Bob"
  - resolve 1
  - expect: {Ann: {life: 22}, Bob: {life: 18}, stack: 1}
  - resolve
expect:
  Ann: {life: 23}
---
name: each-token-is-its-own-arrival
description: Two tokens make two gains of life, and each gain grows the Pridemate.
rules: ["603.2c", "603.6a"]
players:
  Ann: {battlefield: [Soul Warden, Ajani's Pridemate, 2 Plains], hand: [Raise the Alarm]}
  Bob: {battlefield: [{card: Ajani's Pridemate, as: rival}]}
script:
  - "Ann: cast Raise the Alarm"
  - resolve
expect:
  Ann: {life: 22}
  cards: {Ann's Ajani's Pridemate: {power: 4, counters: {+1/+1: 2}}, rival: {power: 2}}
---
name: undying-works-once
description: The Wolf comes back with a counter, and with that counter it stays dead.
rules: ["702.93a"]
players:
  Ann: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [Young Wolf]}
script:
  - "Ann: cast Lightning Bolt -> Young Wolf"
  - resolve
  - expect: {cards: {Young Wolf: {zone: battlefield, power: 2}}}
  - "Ann: cast Lightning Bolt -> Young Wolf"
  - resolve
expect:
  Bob: {graveyard: [Young Wolf]}
---
name: undying-returns-it-to-its-owner
description: The thief controls the trigger, but the Wolf goes home.
rules: ["702.93a", "603.3a"]
players:
  Ann: {battlefield: [5 Mountain], hand: [Act of Treason, Fling]}
  Bob: {battlefield: [Young Wolf]}
script:
  - "Ann: cast Act of Treason -> Young Wolf"
  - resolve
  - "Ann: cast Fling -> Bob"
  - resolve
expect:
  Bob: {life: 19, battlefield: [Young Wolf]}
---
name: opposite-counters-reset-persist
description: A +1/+1 counter cancels the -1/-1 counter, so the Finks can persist again.
rules: ["702.79a", "704.5q"]
players:
  Ann:
    battlefield: [{card: Kitchen Finks, tapped: true, counters: {-1/-1: 1}}, 4 Forest]
    hand: [Dragonscale Boon]
  Bob: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
script:
  - "Ann: cast Dragonscale Boon -> Kitchen Finks"
  - resolve
  - expect: {cards: {Kitchen Finks: {power: 4, tapped: false, counters: {+1/+1: 1, -1/-1: 0}}}}
  - "Bob: cast Diabolic Edict -> Ann"
  - resolve
expect:
  Ann: {life: 22}
  cards: {Kitchen Finks: {zone: battlefield, power: 2, toughness: 1}}
---
name: leaving-is-not-only-dying
description: A blinked Thragtusk has both left and entered, and pays out for each.
rules: ["603.6c", "400.7"]
players:
  Ann: {battlefield: [Thragtusk, Plains], hand: [Cloudshift]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - illegal: "Ann: cast Cloudshift -> Gray Ogre"
  - "Ann: cast Cloudshift -> Thragtusk"
  - resolve
expect:
  Ann: {life: 25, battlefield: [Thragtusk, Plains, Beast Token]}
---
name: gravedigger-targets-first-and-asks-later
description: The target is chosen as the ability goes on the stack, and the "may" as it resolves.
rules: ["603.3d", "603.5"]
players:
  Ann: {battlefield: [4 Swamp], hand: [Gravedigger], graveyard: [Dune Beetle, Nightmare, Swamp]}
  Bob: {graveyard: [Serra Angel]}
script:
  - "Ann: cast Gravedigger"
  - resolve 1
  - illegal: "Ann: choose Serra Angel"
  - illegal: "Ann: choose Swamp"
  - "Ann: choose Nightmare"
  - resolve
  - "Ann: choose yes"
expect:
  Ann: {hand: [Nightmare], graveyard: [Dune Beetle, Swamp]}
---
name: a-trigger-with-no-target-is-dropped
description: With an empty graveyard, Gravedigger's ability never stays on the stack.
rules: ["603.3d"]
players:
  Ann: {battlefield: [4 Swamp], hand: [Gravedigger]}
  Bob: {}
script:
  - "Ann: cast Gravedigger"
  - resolve 1
expect:
  stack: 0
  cards: {Gravedigger: {zone: battlefield}}
---
name: a-trigger-must-take-what-target-there-is
description: On an empty board, Man-o'-War has to return itself.
rules: ["603.3d"]
players:
  Ann: {battlefield: [3 Island], hand: [Man-o'-War]}
  Bob: {}
script:
  - "Ann: cast Man-o'-War"
  - resolve
expect:
  Ann: {hand: [Man-o'-War]}
  cards: {Island: {tapped: true}}
---
name: the-paladin-exiles-from-the-player-it-hit
description: Only a black or red permanent of the damaged player will do, and a Mountain has no colour.
rules: ["603.2", "510.2"]
players:
  Ann: {battlefield: [Lightwielder Paladin, Gray Ogre]}
  Bob: {battlefield: [Mountain, Furnace of Rath, {card: Dune Beetle, tapped: true}, Glorious Anthem]}
script:
  - "Ann: attack Lightwielder Paladin"
  - until first-strike
  - illegal: "Ann: choose Mountain"
  - illegal: "Ann: choose Gray Ogre"
  - illegal: "Ann: choose Glorious Anthem"
  - "Ann: choose Furnace of Rath"
  - resolve
  - "Ann: choose yes"
expect:
  Bob: {life: 12, exile: [Furnace of Rath]}
---
name: prowess-resolves-before-the-spell
description: Casting is what triggers these, so they pay off even though the spell is countered.
rules: ["702.108a", "603.3"]
players:
  Ann: {battlefield: [Jeskai Windscout, "Talrand, Sky Summoner", 6 Island], hand: [Divination, Wind Drake]}
  Bob: {battlefield: [2 Island], hand: [Negate]}
script:
  - "Ann: cast Wind Drake"
  - illegal: "Bob: cast Negate -> Wind Drake"
  - resolve
  - "Ann: cast Divination"
  - "Bob: cast Negate -> Divination"
  - resolve
expect:
  Ann: {hand: [], battlefield: 10}
  cards: {Jeskai Windscout: {power: 3}, Drake Token: {power: 2, has: [flying]}}
---
name: a-delayed-trigger-waits-for-the-end-step
description: Flickerwisp clears a blocker away for the turn. It returns to its owner as the turn ends.
rules: ["603.7"]
players:
  Ann: {battlefield: [3 Plains], hand: [Flickerwisp]}
  Bob: {battlefield: [Hill Giant, Swamp]}
script:
  - "Ann: cast Flickerwisp"
  - resolve 1
  - illegal: "Ann: choose Flickerwisp"
  - "Ann: choose Hill Giant"
  - until main2
  - expect: {Bob: {exile: [Hill Giant]}}
  - until end
  - resolve
expect:
  Bob: {battlefield: [Hill Giant, Swamp]}
---
name: the-pact-comes-due
description: Slaughter Pact is free now. Its caster pays at their next upkeep, or loses.
rules: ["603.7", "118.12a", "104.3e"]
players:
  Ann: {battlefield: [3 Swamp], hand: [Slaughter Pact]}
  Bob: {battlefield: [Serra Angel, Dune Beetle]}
script:
  - illegal: "Ann: cast Slaughter Pact -> Dune Beetle"
  - "Ann: cast Slaughter Pact -> Serra Angel"
  - until turn 3 upkeep
  - resolve
  - "Ann: choose yes"
  - expect: {winner: none, Bob: {graveyard: [Serra Angel]}, cards: {Swamp: {tapped: true}}}
  - undo
  - resolve
  - "Ann: choose no"
expect:
  winner: Bob
---
name: spirit-link-is-not-lifelink
description: The Aura's controller gains the life, even from an enemy creature, and only afterwards.
rules: ["603.2", "702.15b"]
start: {active: Bob}
players:
  Ann: {battlefield: [{card: Spirit Link, attached: Craw Wurm}]}
  Bob: {battlefield: [Craw Wurm]}
script:
  - "Bob: attack Craw Wurm"
  - until damage
  - expect: {Ann: {life: 14}, stack: 1}
  - resolve
expect:
  Ann: {life: 20}
  Bob: {life: 20}
