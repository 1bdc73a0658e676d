name: inside-out
description: Bob is at 7 life. Your creatures have 2 power between them.
rules: ["613.4d", "704.5f"]
players:
  Ann:
    life: 5
    battlefield: [Dune Beetle, Standing Troops, Castle, 2 Island]
    hand: [2 Twisted Image]
  Bob:
    life: 7
    battlefield: [Fog Bank, {card: 3 Island, tapped: true}]
goal:
  task: Win this turn, with creatures built for defence.
  expect: {winner: Ann}
  by: this turn
  hints:
    - Twisted Image can target any creature. Read Fog Bank's size backwards.
    - Castle helps only untapped creatures. Which of yours stays untapped?
  lesson: A switch applies after every other change of size (613.4d), and toughness 0 is death (704.5f).
script:
  - "Ann: cast Twisted Image -> Fog Bank"
  - resolve
  - "Ann: cast Twisted Image -> Standing Troops"
  - resolve
  - "Ann: attack Dune Beetle; Standing Troops"
  - until damage
