name: turns-go-round-and-the-first-player-draws
description: With three or more players nobody skips their first draw.
rules: ["103.8c", "800.7"]
start: {step: upkeep}
players: {Ann: {}, Bob: {}, Cy: {}, Dee: {}}
script: [until turn 3 main1]
expect: {Ann: {hand: 1}, Bob: {hand: 1}, Cy: {hand: 1}, Dee: {hand: 0}}
---
name: a-spell-waits-for-all-four-to-pass
description: Priority goes round the whole table before anything resolves.
rules: ["117.3d", "117.4"]
players:
  Ann: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {}
  Cy: {}
  Dee: {}
script:
  - "Ann: cast Lightning Bolt -> Bob"
  - "Cy: pass"
  - expect: {stack: 1}
  - "Dee: pass"
expect: {stack: 0, Bob: {life: 17}}
---
name: triggers-stack-in-turn-order
description: Bob is active, so Ann's trigger goes on last, after Cy's, and resolves first.
rules: ["101.4", "603.3b"]
start: {active: Bob}
players:
  Ann: {battlefield: [Soul Warden]}
  Bob: {battlefield: [Soul Warden, Mountain], hand: [Raging Goblin]}
  Cy: {battlefield: [Soul Warden]}
script:
  - "Bob: cast Raging Goblin"
  - resolve 2
  - expect: {Ann: {life: 21}, Bob: {life: 20}, Cy: {life: 20}}
  - resolve 1
expect: {Bob: {life: 20}, Cy: {life: 21}}
---
name: each-opponent-is-all-of-them
description: Every other player at the table is an opponent.
rules: ["102.3"]
players:
  Ann: {battlefield: [Tattered Mummy, Mountain], hand: [Lightning Bolt]}
  Bob: {}
  Cy: {}
  Dee: {}
script: ["Ann: cast Lightning Bolt -> Tattered Mummy", resolve]
expect: {Ann: {life: 20}, Bob: {life: 18}, Cy: {life: 18}, Dee: {life: 18}}
---
name: target-opponent-is-one-of-them
description: A target is one player, however many opponents there are.
rules: ["115.1"]
players:
  Ann: {battlefield: [Swamp], hand: [Duress]}
  Bob: {hand: [Fog]}
  Cy: {hand: [Sleep]}
script:
  - illegal: "Ann: cast Duress -> Ann"
  - "Ann: cast Duress -> Cy"
  - resolve
expect: {Bob: {hand: [Fog]}, Cy: {graveyard: [Sleep]}}
---
name: each-defender-blocks-only-their-own-attackers
description: An attack can be split among opponents, and each blocks for themselves.
rules: ["802.3", "802.4", "802.4a"]
players:
  Ann: {battlefield: [Grizzly Bears, Gray Ogre, Hill Giant]}
  Bob: {battlefield: [Giant Spider]}
  Cy: {battlefield: [Craw Wurm]}
  Dee: {battlefield: [Serra Angel]}
script:
  - "Ann: attack Grizzly Bears -> Bob; Gray Ogre; Hill Giant -> Dee"
  - illegal: "Bob: block Giant Spider -> Gray Ogre"
  - illegal: "Cy: block Craw Wurm -> Hill Giant"
  - "Bob: block Giant Spider -> Grizzly Bears"
  - "Dee: block Serra Angel -> Hill Giant"
  - until main2
expect:
  Ann: {battlefield: [Gray Ogre]}
  Bob: {life: 20}
  Dee: {life: 18}
---
name: landwalk-looks-at-the-player-attacked
description: Only the lands of the player whom that creature attacks count.
rules: ["702.14c", "802.2a"]
players:
  Ann: {battlefield: [Bog Wraith]}
  Bob: {battlefield: [Swamp]}
  Cy: {battlefield: [Giant Spider]}
script: ["Ann: attack Bog Wraith -> Cy", "Cy: block Giant Spider -> Bog Wraith", until main2]
expect: {Cy: {life: 20}}
---
name: a-loser-leaves-with-all-they-own
description: Bob's Pacifism goes, and so does his Wurm, though Cy controls it.
rules: ["800.4a", "104.3b"]
players:
  Ann: {battlefield: [Mountain, Gray Ogre], hand: [Lightning Bolt]}
  Bob: {life: 3, battlefield: [{card: Pacifism, attached: Gray Ogre}], hand: [Fog], graveyard: [Sleep]}
  Cy: {battlefield: [{card: Craw Wurm, owner: Bob}, Blood Artist]}
script: ["Ann: cast Lightning Bolt -> Bob", resolve, "Ann: attack Gray Ogre", until main2]
expect:
  winner: none
  Ann: {life: 20}
  Bob: {left: true, hand: 0, graveyard: 0, library: 0, battlefield: 0}
  Cy: {life: 18, battlefield: [Blood Artist]}
---
name: a-stolen-creature-comes-back-when-the-thief-leaves
description: Effects that give a player control end as that player leaves the game.
rules: ["800.4a"]
players:
  Ann: {battlefield: [3 Mountain, 4 Island], hand: [Act of Treason, Control Magic]}
  Bob: {battlefield: [Craw Wurm]}
  Cy: {battlefield: [Hill Giant]}
script:
  - "Ann: cast Act of Treason -> Craw Wurm pay 3 Mountain"
  - resolve
  - "Ann: cast Control Magic -> Hill Giant"
  - resolve
  - "Ann: concede"
expect:
  cards: {Craw Wurm: {controller: Bob, has: [haste]}, Hill Giant: {controller: Cy}}
---
name: what-entered-under-the-leaver-is-exiled
description: It has no earlier controller to go back to.
rules: ["800.4a"]
players:
  Ann: {}
  Bob: {battlefield: [{card: Serra Angel, owner: Cy}]}
  Cy: {}
script: ["Bob: concede"]
expect: {Cy: {exile: [Serra Angel], battlefield: 0}}
---
name: a-borrowed-creature-with-nobody-to-return-to-is-exiled
description: The loan ends, and the player who would control it has left the game.
rules: ["800.4c"]
players:
  Ann: {battlefield: [3 Mountain], hand: [Act of Treason]}
  Bob: {battlefield: [{card: Serra Angel, owner: Cy}]}
  Cy: {}
script:
  - "Ann: cast Act of Treason -> Serra Angel"
  - resolve
  - "Bob: concede"
  - expect: {cards: {Serra Angel: {controller: Ann, zone: battlefield}}}
  - until turn 2 upkeep
expect: {Cy: {exile: [Serra Angel]}}
---
name: the-leavers-spells-and-abilities-leave-the-stack
description: They never resolve.
rules: ["800.4a"]
players:
  Ann: {}
  Bob: {battlefield: [Mountain, Prodigal Pyromancer], hand: [Lightning Bolt]}
  Cy: {}
script: ["Bob: activate Prodigal Pyromancer -> Ann", "Bob: cast Lightning Bolt -> Ann", "Bob: concede"]
expect: {stack: 0, Ann: {life: 20}}
---
name: a-player-who-has-left-is-no-target
description: A spell that targets only that player does nothing.
rules: ["608.2b", "800.4a"]
players:
  Ann: {battlefield: [2 Mountain, 4 Swamp], hand: [Lightning Bolt, Bloodhunter Bat]}
  Bob: {}
  Cy: {}
script:
  - "Ann: cast Bloodhunter Bat pay 4 Swamp"
  - resolve 1
  - "Ann: choose Bob"
  - "Bob: concede"
  - resolve
  - illegal: "Ann: cast Lightning Bolt -> Bob"
expect: {Ann: {life: 20}}
---
name: the-leavers-triggers-never-reach-the-stack
description: Bob's Artist dies as he loses. Cy's sees it die.
rules: ["800.4d", "704.3"]
players:
  Ann: {battlefield: [2 Mountain], hand: [Earthquake]}
  Bob: {life: 1, battlefield: [Blood Artist]}
  Cy: {battlefield: [{card: Blood Artist, counters: {+1/+1: 1}}]}
script: ["Ann: cast Earthquake x=1", resolve, "Cy: choose Ann"]
expect: {Ann: {life: 18}, Bob: {left: true}, Cy: {life: 20}}
---
name: no-combat-damage-goes-to-a-player-who-has-left
description: The creatures that attacked them deal no damage to them.
rules: ["800.4e"]
players:
  Ann: {battlefield: [Vampire Nighthawk, Gray Ogre]}
  Bob: {}
  Cy: {}
script: ["Ann: attack Vampire Nighthawk -> Bob; Gray Ogre -> Cy", "Bob: concede", until main2]
expect: {Ann: {life: 20}, Cy: {life: 18}}
---
name: a-turn-goes-on-without-its-player
description: Bob has priority in what is left of Ann's turn, and her seat is skipped afterwards.
rules: ["800.4j", "800.4k"]
players:
  Ann: {}
  Bob: {battlefield: [Mountain], hand: [Lightning Bolt, Raging Goblin]}
  Cy: {}
script:
  - "Ann: concede"
  - illegal: "Bob: cast Raging Goblin"
  - until end
  - "Bob: cast Lightning Bolt -> Cy"
  - expect: {turn: 1, step: end}
  - until turn 4 main1
expect: {Bob: {hand: 3}, Cy: {life: 17, hand: 1}}
---
name: the-last-player-wins
description: The game goes on until one player is left.
rules: ["104.2a"]
players:
  Ann: {battlefield: [3 Mountain], hand: [Earthquake]}
  Bob: {life: 2}
  Cy: {life: 1}
  Dee: {}
script: ["Dee: concede", "Ann: cast Earthquake x=2", resolve]
expect: {winner: Ann}
---
name: the-last-players-can-lose-together
description: If all who are left lose at once, the game is a draw.
rules: ["104.4a"]
players:
  Ann: {life: 2, battlefield: [3 Mountain], hand: [Earthquake]}
  Bob: {life: 2}
  Cy: {}
script: ["Cy: concede", "Ann: cast Earthquake x=2", resolve]
expect: {winner: draw}
---
name: an-unpaid-pact-removes-only-its-caster
description: One player loses, and the others play on.
rules: ["104.3e"]
start: {active: Cy, step: end}
players:
  Ann: {hand: [Slaughter Pact]}
  Bob: {battlefield: [Gray Ogre]}
  Cy: {}
script: ["Ann: cast Slaughter Pact -> Gray Ogre", until turn 3 main1]
expect: {winner: none, Ann: {left: true}, Bob: {hand: 1}}
---
name: commander-damage-is-counted-for-each-player
description: Isamaru deals 12 to Bob and 12 to Cy, and neither loses until one is hit again.
rules: ["903.10a"]
players:
  Ann: {battlefield: [Plains, 10 Glorious Anthem], command: ["Isamaru, Hound of Konda"]}
  Bob: {life: 40}
  Cy: {life: 40}
script:
  - "Ann: cast Isamaru, Hound of Konda"
  - until turn 4 main1
  - "Ann: attack Isamaru, Hound of Konda -> Bob"
  - until turn 7 main1
  - "Ann: attack Isamaru, Hound of Konda -> Cy"
  - until turn 10 main1
  - expect: {Bob: {left: false}, Cy: {left: false}}
  - "Ann: attack Isamaru, Hound of Konda -> Bob"
  - until main2
expect: {winner: none, Bob: {left: true, life: 16}, Cy: {left: false}}
