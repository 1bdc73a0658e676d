name: first-game
description: A short game that shows you the commands. You can ignore its advice at any time.
players:
  Ann:
    battlefield: [Forest]
    hand: [Mountain, {card: Grizzly Bears, as: bears}, Lightning Bolt, Giant Growth, Llanowar Elves]
    library: [Forest, Forest, Centaur Courser, Mountain, Giant Spider, Forest, Hill Giant, Craw Wurm, 20 Forest]
  Bob:
    life: 7
    battlefield: [2 Mountain]
    hand: [2 Mountain, Goblin Piker, Lightning Bolt, Lightning Elemental]
    library: [40 Mountain]
goal:
  task: Bring Bob from 7 life to 0.
  expect: {winner: Ann}
  lesson: That is all you need. Next try `mtgsim puzzles`, or a whole game with `mtgsim launch --bot 2=random`.
  replies:
    - play Mountain
    - cast Goblin Piker
    - {when: {turn: 3, step: attackers, stack: 0}, do: cast Lightning Bolt -> bears}
    - cast Lightning Elemental
    - {when: {turn: 4}, do: attack Lightning Elemental}
    - pass
  guide:
    - when: {turn: 1}
      say: Welcome! You are Ann, at the bottom of the board. Lands pay for spells, and you may play one in each of your turns.
      do: play Mountain
    - when: {turn: 1}
      say: Undo takes back one action at a time, as far as you like. Redo does it again.
      do: redo
    - when: {turn: 1}
      say: The Bears cost {1}{G}, which is two lands, one of them a Forest. The lands are tapped for you. Tab completes a name.
      do: cast Grizzly Bears
    - when: {turn: 1, cards: {bears: {zone: battlefield}}}
      say: The z beside the Bears means that they can't attack yet. You can ask the reason for anything.
      do: why Grizzly Bears
    - when: {turn: 1, cards: {bears: {zone: battlefield}}}
      say: A slip is never final. Try taking the Bears back.
      do: undo
    - when: {turn: 1, stack: 0}
      say: Your lands are spent. End your turn, and Bob will take his.
      do: end
    - when: {turn: 3, cards: {Goblin Piker: {zone: battlefield}}}
      say: Bob has cast a creature, and it is your turn again. You can read any card.
      do: show Goblin Piker
    - when: {turn: 3}
      say: Your lands have untapped, and you have drawn another.
      do: play Forest
    - when: {turn: 3, step: main1, stack: 0, cards: {Goblin Piker: {zone: battlefield}}}
      say: The Piker could block and kill your Bears. Name a spell's target after an arrow. Short names work too, as in `cast bolt -> piker`.
      do: cast Lightning Bolt -> Goblin Piker
    - when: {turn: 3, stack: 0}
      say: The way is clear. Several attackers would go between semicolons.
      do: attack Grizzly Bears
    - when: {turn: 3, step: attackers, stack: 0, cards: {Giant Growth: {zone: hand}}}
      say: You could cast an instant now, but keep Giant Growth until you need it. Passing lets Bob act.
      do: pass
    - when: {turn: 3, stack: 1, cards: {Bob's Lightning Bolt: {zone: stack}}}
      say: Bob aims a Bolt at your Bears! It waits on the stack, and you may respond with an instant. The last spell cast resolves first.
      do: cast Giant Growth -> Grizzly Bears
    - when: {turn: 3, step: attackers, stack: 1, cards: {bears: {toughness: 5}}}
      say: The Bears are 5/5 now, so the Bolt won't kill them. Pass, and let it resolve.
      do: pass
    - when: {turn: 4}
      say: Bob attacks with a 4/1. Your Bears are tapped, but the Elves can block, and their 1 damage will kill it.
      do: block Llanowar Elves -> Lightning Elemental
    - when: {turn: 5, step: main1}
      say: One more command to know. It lists all the others.
      do: help
    - when: {Bob: {life: 2}, step: main1}
      say: Bob is at 2 life. Finish it!
      do: attack all

    # From here on the advice fits any turn, for a player who has gone their own way.
    - {say: You have not played a land this turn., do: play Forest}
    - {say: You have not played a land this turn., do: play Mountain}
    - {when: {step: main1}, say: Send in every creature that can attack., do: attack all}
    - {say: You have mana for another creature. It will be able to block., do: cast Llanowar Elves}
    - {say: You have mana for another creature., do: cast Grizzly Bears}
    - {say: You have mana for another creature., do: cast Centaur Courser}
    - {say: You have mana for another creature., do: cast Giant Spider}
    - {say: You have mana for another creature., do: cast Hill Giant}
    - {say: You have mana for another creature., do: cast Craw Wurm}
    - {when: {step: main1, stack: 0}, say: There is no more to do this turn., do: end}
    - {when: {step: main2, stack: 0}, say: There is no more to do this turn., do: end}
    - {say: You could cast an instant now. Passing lets the game go on., do: pass}
    - {say: "You can block, with block BLOCKER -> ATTACKER, or take the damage.", do: block none}
script:
  - "Ann: play Mountain"
  - "Ann: cast Grizzly Bears"
  - until turn 2 main1
  - "Bob: play Mountain"
  - "Bob: cast Goblin Piker"
  - until turn 3 main1
  - "Ann: play Forest"
  - "Ann: cast Lightning Bolt -> Goblin Piker"
  - resolve
  - "Ann: attack Grizzly Bears"
  - "Bob: cast Lightning Bolt -> Grizzly Bears"
  - "Ann: cast Giant Growth -> Grizzly Bears"
  - until main2
  - "Ann: cast Llanowar Elves"
  - until turn 4 main1
  - "Bob: play Mountain"
  - "Bob: cast Lightning Elemental"
  - "Bob: attack Lightning Elemental"
  - "Ann: block Llanowar Elves -> Lightning Elemental"
  - until turn 5 main1
  - "Ann: attack Grizzly Bears"
  - until damage
