name: the-crown-passes-to-the-active-player
rules: ["725.4"]
players:
  Ann: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
  Bob: {}
  Cy: {}
script: ["Ann: cast Thorn of the Black Rose", until turn 3 main1, "Ann: concede", until turn 4 upkeep]
expect: {Bob: {hand: 1}, Cy: {hand: 2}}
---
name: the-crown-of-the-active-player-passes-to-the-next
rules: ["725.4"]
players:
  Ann: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
  Bob: {}
  Cy: {}
script: ["Ann: cast Thorn of the Black Rose", resolve, "Ann: concede", until turn 4 upkeep]
expect: {Bob: {hand: 2}, Cy: {hand: 1}}
---
name: a-light-lets-go-when-its-owner-leaves-but-a-ring-does-not
rules: ["610.3", "800.4d"]
players:
  Ann: {battlefield: [6 Plains], hand: [Banishing Light, Oblivion Ring]}
  Bob: {battlefield: [Gray Ogre, Hill Giant]}
  Cy: {}
script:
  - "Ann: cast Banishing Light"
  - resolve
  - "Ann: choose Gray Ogre"
  - "Ann: cast Oblivion Ring"
  - resolve
  - "Ann: choose Hill Giant"
  - "Ann: concede"
expect: {stack: 0, Bob: {battlefield: [Gray Ogre], exile: [Hill Giant]}}
---
name: leaving-the-game-is-leaving-the-battlefield
description: Bob controls Ann's Thragtusk, so he gets the Beast when it goes with her.
rules: ["603.6c"]
players:
  Ann: {}
  Bob: {battlefield: [{card: Thragtusk, owner: Ann}]}
  Cy: {}
script: ["Ann: concede", resolve]
expect: {Bob: {battlefield: [Beast Token]}}
---
name: an-effect-lasts-until-the-turn-that-never-comes
rules: ["800.4m"]
players:
  Ann: {battlefield: [4 Mountain], hand: [Disrupt Decorum]}
  Bob: {battlefield: [Gray Ogre]}
  Cy: {}
script: ["Ann: cast Disrupt Decorum", resolve, "Ann: concede", until turn 5 main1]
expect: {Cy: {life: 18}}
---
name: a-goaded-creature-attacks-somebody-else
rules: ["701.15b", "508.1d"]
players:
  Ann: {battlefield: [4 Mountain], hand: [Disrupt Decorum]}
  Bob: {battlefield: [Gray Ogre]}
  Cy: {battlefield: [Jace Beleren]}
script:
  - "Ann: cast Disrupt Decorum"
  - until turn 2 main1
  - illegal: "Bob: attack Gray Ogre -> Ann"
  - illegal: "Bob: attack Gray Ogre -> Jace Beleren"
  - "Bob: attack Gray Ogre"
  - until main2
expect: {Ann: {life: 20}, Cy: {life: 18}}
---
name: myriad-attacks-everybody
rules: ["702.116a"]
players:
  Ann: {battlefield: [Warchief Giant]}
  Bob: {}
  Cy: {}
  Dee: {}
script: ["Ann: attack Warchief Giant -> Cy", until main2, "Ann: choose yes", "Ann: choose yes"]
expect: {Ann: {battlefield: 1}, Bob: {life: 15}, Cy: {life: 15}, Dee: {life: 15}}
---
name: encore-sends-one-token-at-each-opponent
rules: ["702.141a"]
players:
  Ann: {battlefield: [4 Mountain], graveyard: [Impulsive Pilferer]}
  Bob: {}
  Cy: {}
script:
  - "Ann: activate Impulsive Pilferer"
  - resolve
  - illegal: "Ann: attack all -> Bob"
  - "Ann: attack all"
  - until main2
expect: {Bob: {life: 19}, Cy: {life: 19}}
---
name: a-ninja-attacks-whom-the-returned-creature-did
rules: ["702.49c"]
players:
  Ann: {battlefield: [Gray Ogre, Hill Giant, 2 Island], hand: [Ninja of the Deep Hours]}
  Bob: {}
  Cy: {}
script:
  - "Ann: attack Gray Ogre -> Bob; Hill Giant -> Cy"
  - until blockers
  - "Ann: activate Ninja of the Deep Hours"
  - "Ann: choose Hill Giant"
  - until main2
  - "Ann: choose yes"
expect: {Bob: {life: 18}, Cy: {life: 18}}
---
name: defending-player-is-the-one-that-the-creature-attacks
rules: ["508.5a", "802.2a"]
players:
  Ann: {battlefield: ["Ulamog's Crusher", Khenra Eternal]}
  Bob: {battlefield: [Giant Spider]}
  Cy: {battlefield: [2 Forest]}
  Dee: {battlefield: [2 Island]}
script:
  - "Ann: attack Ulamog's Crusher -> Dee; Khenra Eternal -> Bob"
  - "Bob: block Giant Spider -> Khenra Eternal"
  - until main2
expect: {Bob: {life: 19}, Cy: {life: 20, battlefield: 2}, Dee: {life: 12, battlefield: 0}}
---
name: a-restriction-is-judged-for-each-defender
rules: ["802.3a"]
players:
  Ann: {battlefield: [Sea Serpent, Veteran Brawlers, Island]}
  Bob: {battlefield: [Island]}
  Cy: {}
script:
  - illegal: "Ann: attack Sea Serpent -> Cy"
  - illegal: "Ann: attack Veteran Brawlers -> Bob"
  - "Ann: attack all"
  - until main2
expect: {Bob: {life: 15}, Cy: {life: 16}}
---
name: a-planeswalkers-controller-defends-it
rules: ["802.4a"]
players:
  Ann: {battlefield: [Gray Ogre, Grizzly Bears]}
  Bob: {battlefield: [Giant Spider]}
  Cy: {battlefield: [Jace Beleren, Craw Wurm]}
script:
  - "Ann: attack Gray Ogre; Grizzly Bears -> Jace Beleren"
  - illegal: "Bob: block Giant Spider -> Gray Ogre"
  - "Cy: block Craw Wurm -> Gray Ogre"
  - until main2
expect: {cards: {Jace Beleren: {counters: {loyalty: 1}}}}
---
name: a-sieges-controller-chooses-its-protector
description: Anyone but Cy may attack it, and when he leaves Ann chooses again.
rules: ["310.8b", "310.8c", "310.10", "310.11a"]
players:
  Ann: {battlefield: [3 Plains, Gray Ogre], hand: [Invasion of Belenon]}
  Bob: {battlefield: [Grizzly Bears]}
  Cy: {battlefield: [Giant Spider]}
  Dee: {}
script:
  - "Ann: cast Invasion of Belenon"
  - resolve
  - "Ann: choose Cy"
  - "Ann: attack Gray Ogre -> Invasion of Belenon"
  - illegal: "Bob: block Grizzly Bears -> Gray Ogre"
  - "Cy: block Giant Spider -> Gray Ogre"
  - until turn 2 main1
  - "Bob: attack Grizzly Bears -> Invasion of Belenon"
  - until turn 3 main1
  - illegal: "Cy: attack Giant Spider -> Invasion of Belenon"
  - "Cy: concede"
  - "Ann: choose Dee"
expect: {cards: {Invasion of Belenon: {counters: {defense: 3}}}}
---
name: a-batch-of-damage-triggers-once-for-each-player
rules: ["603.2c"]
players:
  Ann: {battlefield: [Professional Face-Breaker, 2 Gray Ogre]}
  Bob: {}
  Cy: {}
script: ["Ann: attack Professional Face-Breaker -> Bob; 2 Gray Ogre -> Cy", until main2]
expect: {Ann: {battlefield: [Professional Face-Breaker, 2 Gray Ogre, 2 Treasure Token]}}
---
name: an-opponent-is-one-that-the-controller-picks
rules: ["608.2d"]
players:
  Ann: {battlefield: [4 Island], hand: [Akroan Horse]}
  Bob: {}
  Cy: {}
script: ["Ann: cast Akroan Horse", resolve, "Ann: choose Bob"]
expect: {cards: {Akroan Horse: {controller: Bob}}}
---
name: more-than-an-opponent-is-not-more-than-all-together
rules: ["102.3"]
players:
  Ann: {battlefield: [3 Plains, Okina Nightwatch], hand: [Survival Cache, Fog]}
  Bob: {life: 30, hand: [Fog]}
  Cy: {hand: [Fog]}
script: ["Ann: cast Survival Cache", expect: {cards: {Okina Nightwatch: {power: 4}}}, resolve]
expect: {Ann: {hand: 2}, cards: {Okina Nightwatch: {power: 7}}}
---
name: extort-drains-every-opponent
rules: ["702.101a"]
players:
  Ann: {battlefield: [Syndic of Tithes, 2 Plains], hand: [Soul Warden]}
  Bob: {}
  Cy: {}
  Dee: {}
script: ["Ann: cast Soul Warden", resolve, "Ann: choose yes"]
expect: {Ann: {life: 23}, Bob: {life: 19}, Dee: {life: 19}}
---
name: each-player-chooses-in-turn-and-all-sacrifice-together
rules: ["101.4"]
start: {active: Bob}
players:
  Ann: {battlefield: [Gray Ogre, Hill Giant]}
  Bob: {battlefield: [Swamp], hand: [Innocent Blood]}
  Cy: {battlefield: [Grizzly Bears, Craw Wurm]}
script: ["Bob: cast Innocent Blood", resolve, "Cy: choose Grizzly Bears", "Ann: choose Gray Ogre"]
expect: {Ann: {battlefield: [Hill Giant]}, Cy: {battlefield: [Craw Wurm]}}
---
name: winning-the-game-beats-everybody
rules: ["104.2b"]
start: {active: Cy, step: end}
players:
  Ann: {life: 40, battlefield: [Felidar Sovereign]}
  Bob: {}
  Cy: {}
script: [until turn 2 main1]
expect: {winner: Ann}
---
name: an-opponents-hand-is-one-hand
rules: ["608.2d"]
players:
  Ann: {battlefield: [2 Island], hand: [Sorcerous Spyglass]}
  Bob: {hand: [Fog]}
  Cy: {battlefield: [Prodigal Pyromancer]}
script:
  - "Ann: cast Sorcerous Spyglass"
  - resolve
  - "Ann: choose Bob"
  - "Ann: choose Prodigal Pyromancer"
  - illegal: "Cy: activate Prodigal Pyromancer -> Ann"
expect: {Ann: {battlefield: 3}}
