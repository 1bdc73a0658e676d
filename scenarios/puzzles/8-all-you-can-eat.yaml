name: all-you-can-eat
description: Bob is at 20 life, with a wall, and a Lightning Bolt for your Husk.
rules: ["405.5", "702.79a", "702.93a"]
players:
  Ann:
    life: 4
    battlefield: [Nantuko Husk, Young Wolf, Kitchen Finks, Swamp, 2 Mountain]
    hand: [Tragic Slip, Fling]
  Bob:
    battlefield: [Standing Troops, Mountain, {card: 3 Plains, tapped: true}]
    hand: [Lightning Bolt]
goal:
  task: Win this turn, from 20 life and against a Lightning Bolt.
  expect: {winner: Ann}
  by: this turn
  replies:
    - cast Lightning Bolt -> Nantuko Husk
  hints:
    - The Wolf and the Finks can each be eaten twice.
    - When Bob answers a meal with his Bolt, answer the Bolt with another.
    - Something must have died before Tragic Slip. The Husk deals its damage twice.
  lesson: The stack resolves from the top, so the last word wins (405.5). Keep a cost in reserve to have it.
script:
  - "Ann: activate Nantuko Husk"
  - "Ann: choose Young Wolf"
  - "Bob: cast Lightning Bolt -> Nantuko Husk"
  - "Ann: activate Nantuko Husk"
  - "Ann: choose Kitchen Finks"
  - resolve
  - "Ann: cast Tragic Slip -> Standing Troops"
  - resolve
  - "Ann: activate Nantuko Husk"
  - "Ann: choose Young Wolf"
  - resolve
  - "Ann: activate Nantuko Husk"
  - "Ann: choose Kitchen Finks"
  - resolve
  - "Ann: attack Nantuko Husk"
  - until main2
  - "Ann: cast Fling -> Bob"
  - resolve
