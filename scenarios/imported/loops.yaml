name: three-rings-and-nothing-else-is-a-draw
description: Each Ring must exile another, for ever.
rules: ["104.4b", "732.4"]
players:
  A:
    battlefield: [9 Plains]
    hand: [{card: Oblivion Ring, as: one}, {card: Oblivion Ring, as: two}, {card: Oblivion Ring, as: three}]
  B: {}
script:
  - "A: cast one"
  - resolve
  - "A: cast two"
  - resolve
  - "A: cast three"
  - resolve
expect:
  winner: draw
---
name: bond-and-blood-end-the-game
description: The loop is mandatory, but a player runs out of life.
rules: ["104.4b", "704.5a"]
players:
  A: {battlefield: [Sanguine Bond, Exquisite Blood, Mountain], hand: [Shock]}
  B: {}
script:
  - "A: cast Shock -> B"
  - resolve
expect:
  winner: A
---
name: bond-and-blood-against-an-angel-is-a-draw
description: Nobody can lose, and nobody can stop the triggers.
rules: ["104.4b"]
players:
  A: {battlefield: [Sanguine Bond, Exquisite Blood, Mountain], hand: [Shock]}
  B: {battlefield: [Platinum Angel]}
script:
  - "A: cast Shock -> B"
  - resolve
expect:
  winner: draw
---
name: both-players-dying-is-a-draw
description: They lose at the same time.
rules: ["104.4a"]
players:
  A: {battlefield: [4 Mountain], hand: [Earthquake], life: 3}
  B: {life: 2}
script:
  - "A: cast Earthquake x=3"
  - resolve
expect:
  winner: draw
---
name: optional-loop-stops-when-asked
description: Each copy untaps the original, until the player declines.
rules: ["732.2a"]
players:
  A: {battlefield: [{card: Pestermite, as: mite}, {card: Splinter Twin, attached: mite}]}
  B: {}
script:
  - "A: activate mite"
  - resolve
  - "A: choose mite"
  - "A: choose yes"
  - "A: activate mite"
  - resolve
  - "A: choose mite"
  - "A: choose no"
expect:
  A: {battlefield: [3 Pestermite, Splinter Twin]}
  winner: none
---
name: kiki-and-the-conscripts-as-often-as-wanted
description: The loop is optional, so its player says how many times.
rules: ["732.2a"]
players:
  A:
    battlefield: [{card: "Kiki-Jiki, Mirror Breaker", as: kiki}, {card: Zealous Conscripts, as: conscripts}]
  B: {}
script:
  - "A: activate kiki -> conscripts"
  - resolve
  - "A: choose kiki"
  - repeat 9 last 3
expect:
  A: {battlefield: 12}
  cards: {kiki: {tapped: false}}
---
name: druid-and-vizier-make-any-amount
description: The cost of untapping is paid with no counter.
rules: ["732.2a", "118.11"]
players:
  A: {battlefield: [Vizier of Remedies, Devoted Druid], hand: [Craw Wurm]}
  B: {}
script:
  - "A: activate Devoted Druid #1"
  - "A: activate Devoted Druid #2"
  - resolve
  - repeat 5 last 3
  - "A: cast Craw Wurm"
  - resolve
expect:
  cards: {Craw Wurm: {zone: battlefield}, Devoted Druid: {counters: {}}}
