name: sleep-lasts-one-untap-step
description: Even a creature that was already tapped stays down. One that arrives later does not.
rules: ["502.3", "611.2c"]
players:
  Ann: {battlefield: [4 Island, Wind Drake], hand: [Sleep]}
  Bob: {battlefield: [Hill Giant, {card: Gray Ogre, tapped: true}, 2 Forest], hand: [Ambush Viper]}
script:
  - "Ann: cast Sleep -> Bob"
  - resolve
  - "Bob: cast Ambush Viper"
  - until turn 2 main1
  - expect:
      cards:
        Hill Giant: {tapped: true}
        Gray Ogre: {tapped: true}
        Ambush Viper: {tapped: false}
        Forest: {tapped: false}
        Wind Drake: {tapped: false}
  - until turn 4 main1
expect:
  cards: {Hill Giant: {tapped: false}, Gray Ogre: {tapped: false}}
---
name: sleep-is-tied-to-the-player
description: A sleeping creature that changes sides untaps in its new controller's untap step.
rules: ["502.3"]
players:
  Ann: {battlefield: [8 Island], hand: [Sleep, Control Magic]}
  Bob: {battlefield: [Hill Giant]}
script:
  - "Ann: cast Sleep -> Bob"
  - resolve
  - "Ann: cast Control Magic -> Hill Giant"
  - until turn 3 upkeep
expect:
  cards: {Hill Giant: {controller: Ann, tapped: false}}
---
name: frozen-for-a-turn-or-for-good
description: Frost Breath wears off after one untap step. Claustrophobia never does.
rules: ["502.3"]
players:
  Ann: {battlefield: [6 Island], hand: [Frost Breath, Claustrophobia]}
  Bob: {battlefield: [Hill Giant, Gray Ogre, Craw Wurm]}
script:
  - illegal: "Ann: cast Frost Breath -> Hill Giant; Gray Ogre; Craw Wurm"
  - "Ann: cast Claustrophobia -> Craw Wurm"
  - "Ann: cast Frost Breath -> Hill Giant; Gray Ogre"
  - until turn 2 main1
  - expect: {cards: {Hill Giant: {tapped: true}, Gray Ogre: {tapped: true}}}
  - until turn 4 main1
expect:
  cards: {Hill Giant: {tapped: false}, Craw Wurm: {tapped: true}}
---
name: damage-and-pumps-end-together
description: The Bears shrink at the same moment as their damage is removed, and so survive.
rules: ["514.2"]
players:
  Ann: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
script:
  - "Ann: cast Lightning Bolt -> Grizzly Bears"
  - "Bob: cast Giant Growth -> Grizzly Bears"
  - until turn 2 upkeep
expect:
  cards: {Grizzly Bears: {zone: battlefield, toughness: 2, damage: 0}}
---
name: the-first-player-skips-a-draw
description: Only the very first turn of the game has no draw.
rules: ["103.8a", "504.1"]
start: {step: upkeep}
players:
  Ann: {}
  Bob: {}
script:
  - until turn 2 main1
expect:
  Ann: {hand: 0}
  Bob: {hand: 1}
---
name: an-earthquake-can-draw-the-game
description: Both players reach zero at once, and it doesn't matter who is further below it.
rules: ["104.4a", "704.5a"]
players:
  Ann: {life: 4, battlefield: [5 Mountain], hand: [Earthquake]}
  Bob: {life: 1}
script:
  - "Ann: cast Earthquake x=4"
  - resolve
expect:
  winner: draw
---
name: losing-comes-before-triggers
description: Blood Artist's drain would save Bob, but the game ends before it is on the stack.
rules: ["704.3", "117.5"]
players:
  Ann: {battlefield: [3 Mountain], hand: [Earthquake]}
  Bob: {life: 2, battlefield: [Blood Artist]}
script:
  - "Ann: cast Earthquake x=2"
  - resolve
expect:
  winner: Ann
  Ann: {life: 18}
---
name: drawing-from-nothing-loses
description: Sign in Blood can be aimed at an opponent who has one card left.
rules: ["121.4", "704.5b"]
players:
  Ann: {battlefield: [2 Swamp], hand: [Sign in Blood]}
  Bob: {library: [Island]}
script:
  - "Ann: cast Sign in Blood -> Bob"
  - resolve
expect:
  winner: Ann
  Bob: {life: 18, hand: [Island]}
