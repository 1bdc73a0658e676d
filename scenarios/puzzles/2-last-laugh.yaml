name: last-laugh
description: Bob is at 5 life, and your only creature has no power.
rules: ["603.10a"]
players:
  Ann:
    life: 2
    battlefield: [Blood Artist, 4 Mountain]
    hand: [Pyroclasm, Dragon Fodder, Lightning Elemental]
  Bob:
    life: 5
    battlefield: [Elite Vanguard, Silvercoat Lion, Serra Angel, {card: 5 Plains, tapped: true}]
goal:
  task: Win this turn, with an army of one painter.
  expect: {winner: Ann}
  by: this turn
  hints:
    - Blood Artist does not mind whose creatures die.
    - Nor does it mind dying with them. You need five deaths at once.
  lesson: A creature that dies together with others sees them all die, and itself too (603.10a).
script:
  - "Ann: cast Dragon Fodder"
  - resolve
  - "Ann: cast Pyroclasm"
  - resolve
  - "Ann: choose Bob"
  - "Ann: choose Bob"
  - "Ann: choose Bob"
  - "Ann: choose Bob"
  - "Ann: choose Bob"
