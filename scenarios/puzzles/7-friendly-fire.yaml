name: friendly-fire
description: Bob is at 4 life and you are at 3. Your cannon fires both ways.
rules: ["120.3f", "704.3"]
players:
  Ann:
    life: 3
    battlefield: [Goblin Artillery, Basilisk Collar, 4 Mountain, Plains]
    hand: [Spirit Link, Act of Treason]
  Bob:
    life: 4
    battlefield: [Craw Wurm, Giant Spider, Centaur Courser, {card: 6 Forest, tapped: true}]
goal:
  task: Win this turn, and live to tell of it.
  expect: {winner: Ann}
  by: this turn
  hints:
    - Spirit Link says "whenever", so it waits on the stack. Lifelink does not.
    - You need two shots. Act of Treason does three things, and you want one of them.
  lesson: Lifelink gains life as the damage is dealt (120.3f). A trigger comes too late to save you (704.3).
script:
  - "Ann: activate Basilisk Collar -> Goblin Artillery"
  - resolve
  - "Ann: activate Goblin Artillery -> Bob"
  - resolve
  - "Ann: cast Act of Treason -> Goblin Artillery"
  - resolve
  - "Ann: activate Goblin Artillery -> Bob"
  - resolve
