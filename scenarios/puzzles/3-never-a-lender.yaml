name: never-a-lender
description: Bob is at 10 life. All the creatures are his.
rules: ["702.19b", "608.2h"]
players:
  Ann:
    life: 4
    battlefield: [5 Mountain]
    hand: [Act of Treason, Fling, Lava Axe]
  Bob:
    life: 10
    battlefield:
      - {card: Craw Wurm, tapped: true}
      - {card: Colossal Dreadmaw, tapped: true}
      - Grizzly Bears
      - {card: 6 Forest, tapped: true}
goal:
  task: Win this turn, with no creature of your own.
  expect: {winner: Ann}
  by: this turn
  hints:
    - Nothing says that you must give back what you borrow.
    - The Bears will block. Which creature hardly cares?
    - Attack first. Fling can wait for your second main phase.
  lesson: You can sacrifice what you control, whoever owns it. Fling uses its last known power (608.2h).
script:
  - "Ann: cast Act of Treason -> Colossal Dreadmaw"
  - resolve
  - "Ann: attack Colossal Dreadmaw"
  - "Bob: block Grizzly Bears -> Colossal Dreadmaw"
  - until main2
  - "Ann: choose 2"
  - "Ann: cast Fling -> Bob"
  - resolve
