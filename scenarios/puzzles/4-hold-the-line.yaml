name: hold-the-line
description: You are at 2 life, with one Goblin against three attackers.
rules: ["509.1h", "702.111b"]
start: {turn: 1, active: Bob, step: combat}
players:
  Ann:
    life: 2
    battlefield: [Mogg Fanatic, 2 Plains]
    hand: [Raise the Alarm]
  Bob:
    battlefield: [Craw Wurm, Boggart Brute, Stormfront Pegasus]
goal:
  task: Live to see your turn.
  expect: {turn: 2, winner: none}
  by: turn 2
  replies: [attack all]
  hints:
    - Menace needs two blockers, and they must be there before blocks.
    - The Fanatic has two jobs to do, and the order matters.
  lesson: A creature stays blocked when its blocker has gone, and without trample it deals no damage (509.1h).
script:
  - "Bob: attack Craw Wurm; Boggart Brute; Stormfront Pegasus"
  - "Ann: cast Raise the Alarm"
  - resolve
  - "Ann: block Mogg Fanatic -> Craw Wurm; Soldier Token -> Boggart Brute; Soldier Token -> Boggart Brute"
  - "Ann: activate Mogg Fanatic -> Stormfront Pegasus"
  - until turn 2 main1
  - "Bob: choose 1; 2"
