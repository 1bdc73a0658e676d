name: wait-for-it
description: Bob is at 5 life, and has one blocker.
rules: ["509.2"]
players:
  Ann:
    life: 3
    battlefield: [Grizzly Bears, Gray Ogre, Forest]
    hand: [Giant Growth]
  Bob:
    life: 5
    battlefield: [Giant Spider, {card: 4 Forest, tapped: true}]
goal:
  task: Win this turn, past one blocker.
  expect: {winner: Ann}
  by: this turn
  hints:
    - Bob blocks whichever attacker would hurt him most.
    - Giant Growth is an instant. Let Bob choose first.
  lesson: You can act after blockers are declared, when it is too late to change them (509.2).
script:
  - "Ann: attack Grizzly Bears; Gray Ogre"
  - "Bob: block Giant Spider -> Gray Ogre"
  - "Ann: cast Giant Growth -> Grizzly Bears"
  - until damage
