name: countering-a-counterspell
description: The last spell cast resolves first, so the creature gets through.
rules: ["701.6a", "405.5"]
players:
  Ann: {battlefield: [5 Island], hand: [Wind Drake, Negate]}
  Bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - "Ann: cast Wind Drake"
  - "Bob: cast Counterspell -> Wind Drake"
  - "Ann: cast Negate -> Counterspell"
  - resolve
  - expect: {Ann: {battlefield: [5 Island, Wind Drake]}}
  - undo 2
  - resolve
expect:
  Ann: {graveyard: [Wind Drake]}
---
name: mana-leak-can-be-paid-off
description: With three lands to spare the first spell survives. The second has none.
rules: ["118.12a"]
players:
  Ann: {battlefield: [5 Mountain], hand: [2 Lightning Bolt]}
  Bob: {battlefield: [4 Island], hand: [2 Mana Leak]}
script:
  - "Ann: cast Lightning Bolt -> Bob"
  - "Bob: cast Mana Leak -> Lightning Bolt"
  - resolve
  - "Ann: choose yes"
  - "Ann: cast Lightning Bolt -> Bob"
  - "Bob: cast Mana Leak -> Lightning Bolt"
  - resolve
expect:
  Bob: {life: 17}
  Ann: {graveyard: [2 Lightning Bolt]}
---
name: sorceries-wait-for-an-empty-stack
description: Lands, sorceries and equipping all need your own main phase and an empty stack.
rules: ["307.1", "305.1", "702.6a"]
players:
  Ann: {battlefield: [6 Island, Bonesplitter, Wind Drake], hand: [2 Divination, Island]}
  Bob: {}
script:
  - "Ann: cast Divination"
  - illegal: "Ann: cast Divination"
  - illegal: "Ann: play Island"
  - illegal: "Ann: activate Bonesplitter"
  - resolve
  - until combat
  - illegal: "Ann: cast Divination"
expect:
  Ann: {hand: 4}
---
name: a-ritual-on-the-first-turn
description: Mana from a spell stays in the pool until the phase ends.
rules: ["106.4"]
players:
  Ann: {hand: [Swamp, Dark Ritual, Vampire Nighthawk]}
  Bob: {}
script:
  - "Ann: play Swamp"
  - "Ann: cast Dark Ritual"
  - resolve
  - "Ann: cast Vampire Nighthawk"
  - resolve
expect:
  Ann: {battlefield: [Swamp, Vampire Nighthawk]}
---
name: mana-of-any-colour
description: The Birds are free. The City hurts, by a trigger that goes on top of the spell.
rules: ["605.3b", "603.2"]
players:
  Ann: {battlefield: [Birds of Paradise, City of Brass], hand: [White Knight]}
  Bob: {}
script:
  - "Ann: cast White Knight"
  - resolve 1
  - expect: {Ann: {life: 19}, stack: 1}
  - resolve
expect:
  cards: {White Knight: {zone: battlefield}}
---
name: lands-with-other-ideas
description: Colourless mana pays the generic part, and either colour pays a hybrid symbol.
rules: ["605.1a", "107.4e"]
players:
  Ann: {battlefield: [Wastes, Azorius Guildgate, Treetop Village], hand: [Kitchen Finks]}
  Bob: {}
script:
  - "Ann: cast Kitchen Finks"
  - resolve
expect:
  Ann: {life: 22}
---
name: coffers-count-swamps
description: Two Swamps pay for the Coffers. With the third, that makes four.
rules: ["605.1a", "605.3a"]
players:
  Ann: {battlefield: [3 Swamp, Cabal Coffers], hand: [Bog Wraith]}
  Bob: {battlefield: [Swamp]}
script:
  - "Ann: cast Bog Wraith"
  - resolve
expect:
  cards: {Bog Wraith: {zone: battlefield}, Swamp: {tapped: true}}
---
name: the-carnarium-bounces-a-land
description: It enters tapped and takes a land back, and from then on it makes two mana.
rules: ["608.2d", "305.2"]
players:
  Ann: {battlefield: [Forest], hand: [Rakdos Carnarium, Goblin Piker]}
  Bob: {battlefield: [Island]}
script:
  - "Ann: play Rakdos Carnarium"
  - resolve
  - illegal: "Ann: choose Island"
  - "Ann: choose Forest"
  - illegal: "Ann: play Forest"
  - illegal: "Ann: cast Goblin Piker"
  - until turn 3 main1
  - "Ann: cast Goblin Piker"
  - resolve
expect:
  Ann: {battlefield: [Rakdos Carnarium, Goblin Piker]}
---
name: treasure-and-altar
description: The Treasure is spent automatically. A creature goes to the Altar only by hand.
rules: ["111.10a", "605.3b"]
players:
  Ann: {battlefield: [2 Mountain, Phyrexian Altar], hand: [Wily Goblin, Glory Seeker]}
  Bob: {}
script:
  - "Ann: cast Wily Goblin"
  - resolve
  - illegal: "Ann: cast Glory Seeker"
  - "Ann: activate Phyrexian Altar"
  - "Ann: choose white"
  - "Ann: cast Glory Seeker"
  - resolve
expect:
  Ann: {battlefield: [2 Mountain, Phyrexian Altar, Glory Seeker], graveyard: [Wily Goblin]}
---
name: tap-it-for-mana-then-sacrifice-it
description: Mana is made before costs are paid, so the Elves can help to pay for their own flight.
rules: ["601.2g", "601.2h"]
players:
  Ann: {battlefield: [Mountain, Llanowar Elves], hand: [Fling]}
  Bob: {}
script:
  - "Ann: cast Fling -> Bob"
  - resolve
expect:
  Bob: {life: 19}
  Ann: {battlefield: [Mountain]}
---
name: life-can-be-paid-only-if-you-have-it
description: At 3 life Greed works once.
rules: ["119.4"]
players:
  Ann: {life: 3, battlefield: [Greed, 2 Swamp]}
  Bob: {}
script:
  - "Ann: activate Greed"
  - resolve
  - illegal: "Ann: activate Greed"
expect:
  Ann: {life: 1, hand: 1}
---
name: counters-as-ammunition
description: Triskelion needs no tap, so it can fire all three counters on the turn it arrives.
rules: ["602.2b", "614.1c"]
players:
  Ann: {battlefield: [6 Wastes], hand: [Triskelion]}
  Bob: {battlefield: [Gray Ogre]}
script:
  - "Ann: cast Triskelion"
  - resolve
  - "Ann: activate Triskelion -> Gray Ogre"
  - "Ann: activate Triskelion -> Gray Ogre"
  - "Ann: activate Triskelion -> Bob"
  - illegal: "Ann: activate Triskelion -> Bob"
  - resolve
expect:
  Bob: {life: 19, graveyard: [Gray Ogre]}
  cards: {Triskelion: {power: 1}}
---
name: goblins-make-goblins
description: Krenko counts as his ability resolves, so a Goblin thrown in response is one fewer.
rules: ["608.2h", "111.2"]
players:
  Ann: {battlefield: ["Krenko, Mob Boss", 7 Mountain], hand: [Siege-Gang Commander]}
  Bob: {battlefield: [Goblin Piker]}
script:
  - "Ann: cast Siege-Gang Commander"
  - resolve
  - "Ann: activate Krenko, Mob Boss"
  - "Ann: activate Siege-Gang Commander -> Bob"
  - "Ann: choose Goblin Token"
  - resolve
expect:
  Ann: {battlefield: ["Krenko, Mob Boss", 7 Mountain, Siege-Gang Commander, 6 Goblin Token]}
  Bob: {life: 18}
---
name: a-count-is-taken-on-resolution
description: Losing a Mountain in response makes Seismic Strike one point weaker.
rules: ["608.2h"]
players:
  Ann: {battlefield: [4 Mountain], hand: [Seismic Strike]}
  Bob: {battlefield: [Giant Spider, 3 Forest, Mountain], hand: [Beast Within]}
script:
  - "Ann: cast Seismic Strike -> Giant Spider"
  - "Bob: cast Beast Within -> Ann's Mountain"
  - resolve
expect:
  Ann: {battlefield: [3 Mountain, Beast Token]}
  cards: {Giant Spider: {damage: 3}}
