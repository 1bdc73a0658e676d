name: a-light-touch
description: Bob is at 4 life, behind 9 toughness.
rules: ["702.2c", "702.19b"]
players:
  Ann:
    life: 6
    battlefield: [Colossal Dreadmaw, Bonesplitter, Basilisk Collar, 2 Forest]
    hand: [Giant Growth]
  Bob:
    life: 4
    battlefield: [Wall of Fire, Standing Troops, {card: 2 Mountain, tapped: true}, {card: 2 Plains, tapped: true}]
goal:
  task: Win this turn, through two walls of flesh and flame.
  expect: {winner: Ann}
  by: this turn
  hints:
    - Bob will block with both. Even 11 power leaves him alive.
    - Trample asks for lethal damage on each blocker. How little can be lethal?
  lesson: With deathtouch 1 damage is lethal, so all the rest can trample over (702.2c).
script:
  - "Ann: activate Basilisk Collar -> Colossal Dreadmaw"
  - resolve
  - "Ann: attack Colossal Dreadmaw"
  - "Bob: block Wall of Fire -> Colossal Dreadmaw; Standing Troops -> Colossal Dreadmaw"
  - until damage
  - "Ann: choose 1; 1"
