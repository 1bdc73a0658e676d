name: each-other-opponent-is-not-the-one-who-was-hit
players:
  A: {battlefield: [Hydra Omnivore]}
  B: {}
  C: {}
script: ["A: attack Hydra Omnivore -> B", until main2]
expect:
  B: {life: 12}
  C: {life: 12}
---
name: an-opponents-token-enters-attacking-on-their-turn
rules: ["506.3b"]
players:
  A: {battlefield: [Elvish Warrior]}
  B: {battlefield: ["Najeela, the Blade-Blossom"]}
script: ["A: attack Elvish Warrior", resolve, "B: choose yes", until main2]
expect:
  B: {life: 17}
---
name: a-duration-that-ended-on-the-stack-does-not-begin-again
rules: ["611.2b"]
players:
  A: {battlefield: [Willow Satyr, Icy Manipulator, Forest]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", as: Isamaru}, Plains], hand: [Burst of Energy]}
script:
  - "A: activate Willow Satyr -> Isamaru"
  - "B: cast Burst of Energy -> Willow Satyr"
  - resolve 1
  - "A: activate Icy Manipulator -> Willow Satyr"
  - resolve
expect:
  cards: {Isamaru: {controller: B}, Willow Satyr: {tapped: true}}
---
name: without-attackers-blockers-are-never-declared
rules: ["506.7f"]
players:
  A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Chaotic Strike]}
  B: {}
script: [until attackers, "A: pass", "B: pass", {illegal: "A: cast Chaotic Strike -> Grizzly Bears"}]
---
name: after-blockers-are-declared
players:
  A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Chaotic Strike]}
  B: {}
script: ["A: attack Grizzly Bears", until blockers, "A: cast Chaotic Strike -> Grizzly Bears"]
expect: {stack: 1}
---
name: this-combat-is-not-this-turn
players:
  A: {battlefield: [Kjeldoran Home Guard, 4 Mountain], hand: [Relentless Assault]}
  B: {}
script: ["A: attack Kjeldoran Home Guard", until main2, "A: cast Relentless Assault", resolve, until end]
expect:
  cards: {Kjeldoran Home Guard: {toughness: 5}}
---
name: a-third-main-phase-is-not-the-second
rules: ["505.1b"]
players:
  A: {battlefield: [Ninja Pizza, 4 Mountain], hand: [Relentless Assault]}
  B: {}
script: ["A: cast Relentless Assault", resolve, until end]
expect:
  A: {battlefield: 6}
---
name: only-a-main-phase-is-this-main-phase
players:
  A: {battlefield: [Vedalken Orrery, Luminarch Aspirant, 4 Mountain], hand: [Relentless Assault]}
  B: {}
script: [until combat, "A: cast Relentless Assault", resolve, until end]
expect:
  cards: {Luminarch Aspirant: {power: 2}}
---
name: a-creature-tapped-this-way-can-be-chosen
players:
  A: {battlefield: [5 Island], hand: [Suppression Ray, Aether Hub]}
  B: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script:
  - "A: play Aether Hub"
  - resolve
  - "A: cast Suppression Ray -> B"
  - resolve
  - "A: choose yes"
  - "A: choose 1"
  - "A: choose Grizzly Bears"
expect:
  cards: {Grizzly Bears: {counters: {stun: 1}}}
---
name: nothing-blocks-a-creature-that-has-left-combat
rules: ["506.4"]
players:
  A: {battlefield: [Grizzly Bears, Reconnaissance]}
  B: {battlefield: [Wall of Nets]}
script:
  - "A: attack Grizzly Bears"
  - "B: block Wall of Nets -> Grizzly Bears"
  - "A: activate Reconnaissance -> Grizzly Bears"
  - until main2
expect:
  cards: {Grizzly Bears: {zone: battlefield}}
---
name: a-planeswalker-that-changes-sides-leaves-combat
rules: ["506.4", "506.4c"]
players:
  A: {battlefield: [Grizzly Bears, 5 Mountain], hand: [Word of Seizing]}
  B: {battlefield: [Jace Beleren]}
script: ["A: attack Grizzly Bears -> Jace Beleren", "A: cast Word of Seizing -> Jace Beleren", until main2]
expect:
  cards: {Jace Beleren: {counters: {loyalty: 3}}}
---
name: nobodys-creatures-untap-in-that-untap-step
players:
  A: {battlefield: [Seedborn Muse, {card: Grizzly Bears, tapped: true}, 3 Plains], hand: [Blinding Beam]}
  B: {}
script: ["A: cast Blinding Beam mode 2 -> B", until turn 2 upkeep]
expect:
  cards: {Grizzly Bears: {tapped: true}}
---
name: that-player-stays-the-same-when-the-target-changes-sides
players:
  A: {battlefield: [Hill Giant, 7 Mountain], hand: [Mark for Death, Act of Treason]}
  B: {battlefield: [Grizzly Bears, Runeclaw Bear]}
script:
  - "A: cast Mark for Death -> Grizzly Bears"
  - resolve
  - "A: cast Act of Treason -> Grizzly Bears"
  - resolve
  - "A: attack Hill Giant"
  - {illegal: "B: block Runeclaw Bear -> Hill Giant"}
---
name: a-goaded-creature-attacks-the-goader-rather-than-nobody
rules: ["508.1d"]
players:
  A: {battlefield: ["Maeve, Insidious Singer", 3 Island]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Propaganda]}
script:
  - "A: activate Maeve, Insidious Singer -> Grizzly Bears"
  - until turn 2 main1
  - "B: attack Grizzly Bears -> A"
  - until main2
expect:
  A: {life: 18}
---
name: a-creature-that-must-attack-you-attacks-nobody-else
rules: ["508.1d"]
start: {active: B}
players:
  A: {battlefield: [Alluring Siren]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - "A: activate Alluring Siren -> Grizzly Bears"
  - resolve
  - {illegal: "B: attack Grizzly Bears -> C"}
  - until main2
expect:
  A: {life: 18}
---
name: a-creature-that-attacked-counts-after-it-has-died
players:
  A: {battlefield: [Grizzly Bears, 3 Mountain], hand: [Witchstalker Frenzy]}
  B: {battlefield: [Hill Giant]}
script:
  - "A: attack Grizzly Bears"
  - "B: block Hill Giant -> Grizzly Bears"
  - until main2
  - "A: cast Witchstalker Frenzy -> Hill Giant"
expect: {stack: 1}
---
name: an-opponent-who-lost-life-counts-after-leaving-the-game
players:
  A: {battlefield: ["Teysa, Opulent Oligarch", Mountain], hand: [Lightning Bolt]}
  B: {life: 3}
  C: {}
script: ["A: cast Lightning Bolt -> B", until end, resolve]
expect:
  A: {battlefield: ["Teysa, Opulent Oligarch", Mountain, Clue Token]}
---
name: a-creature-that-phases-out-still-misses-its-untap-step
players:
  A: {battlefield: [Lead Golem, Teferi's Veil]}
  B: {}
script: ["A: attack Lead Golem", until turn 3 upkeep]
expect:
  cards: {Lead Golem: {tapped: true}}
---
name: a-ninja-attacks-what-the-returned-creature-did
rules: ["702.49c"]
players:
  A: {battlefield: [Grizzly Bears, 2 Island], hand: [Ninja of the Deep Hours]}
  B: {battlefield: [Jace Beleren]}
script:
  - "A: attack Grizzly Bears -> Jace Beleren"
  - until blockers
  - "A: activate Ninja of the Deep Hours"
  - until main2
expect:
  cards: {Jace Beleren: {counters: {loyalty: 1}}}
---
name: melee-counts-the-opponents-of-this-combat
rules: ["702.121a"]
players:
  A: {battlefield: [Wings of the Guard, 4 Mountain], hand: [Relentless Assault]}
  B: {}
  C: {}
script:
  - "A: attack Wings of the Guard -> B"
  - until main2
  - "A: cast Relentless Assault"
  - resolve
  - "A: attack Wings of the Guard -> C"
  - resolve
expect:
  cards: {Wings of the Guard: {power: 3}}
---
name: losing-hexproof-loses-hexproof-from-a-colour
rules: ["702.11e"]
players:
  A: {battlefield: [Shadowspear, 4 Swamp], hand: [Murder]}
  B: {battlefield: [Knight of Grace]}
script:
  - {illegal: "A: cast Murder -> Knight of Grace"}
  - "A: activate Shadowspear #1"
  - resolve
  - "A: cast Murder -> Knight of Grace"
  - resolve
expect:
  B: {graveyard: [Knight of Grace]}
---
name: hexproof-is-shared-in-the-form-that-it-is-had
rules: ["702.11e"]
players:
  A: {battlefield: ["Odric, Lunarch Marshal", Knight of Grace, Grizzly Bears]}
  B: {battlefield: [3 Swamp, Mountain], hand: [Murder, Shock]}
script:
  - until combat
  - resolve
  - {illegal: "B: cast Murder -> Grizzly Bears"}
  - "B: cast Shock -> Grizzly Bears"
  - resolve
expect:
  A: {graveyard: [Grizzly Bears]}
---
name: a-static-ability-judges-attackers-as-they-attacked
players:
  A: {battlefield: [Deepway Navigator, Coral Merfolk, Merfolk of the Pearl Trident]}
  B: {battlefield: [2 Island], hand: [Turn to Frog]}
script:
  - "A: attack Deepway Navigator; Coral Merfolk; Merfolk of the Pearl Trident"
  - "B: cast Turn to Frog -> Coral Merfolk"
  - resolve
expect:
  cards: {Merfolk of the Pearl Trident: {power: 2}}
---
name: a-creature-must-block-a-target-that-has-become-illegal
players:
  Ann: {battlefield: [4 Forest, Grizzly Bears], hand: [Feral Contest]}
  Bob: {battlefield: [Hill Giant, 2 Island], hand: [Mage's Guile]}
rules: ["608.2b"]
script:
  - "Ann: cast Feral Contest -> Grizzly Bears; Hill Giant"
  - "Bob: cast Mage's Guile -> Grizzly Bears"
  - resolve
  - "Ann: attack Grizzly Bears"
  - until main2
expect: {Bob: {life: 20}, cards: {Hill Giant: {damage: 2}}}
---
name: a-target-that-has-become-illegal-need-not-block
players:
  Ann: {battlefield: [5 Forest, Grizzly Bears], hand: [Monstrous Step]}
  Bob: {battlefield: [Hill Giant, 2 Island], hand: [Mage's Guile]}
rules: ["608.2b"]
script:
  - "Ann: cast Monstrous Step -> Grizzly Bears; Hill Giant"
  - "Bob: cast Mage's Guile -> Hill Giant"
  - resolve
  - "Ann: attack Grizzly Bears"
  - until main2
expect: {Bob: {life: 11}}
---
name: a-sacrificed-blocker-remembers-an-attacker-that-then-leaves-combat
rules: ["608.2b"]
players:
  A: {battlefield: [Grizzly Bears, Reconnaissance]}
  B: {battlefield: [Tinder Wall, Mountain]}
script:
  - "A: attack Grizzly Bears"
  - "B: block Tinder Wall -> Grizzly Bears"
  - "B: activate Tinder Wall #2 -> Grizzly Bears"
  - "A: activate Reconnaissance -> Grizzly Bears"
  - resolve
expect: {A: {graveyard: [Grizzly Bears]}}
---
name: a-dead-blocker-forgets-an-attacker-that-left-combat-first
rules: ["506.4"]
players:
  A: {battlefield: [Grizzly Bears, Reconnaissance, Mountain], hand: [Shock]}
  B: {battlefield: [Abu Ja'far]}
script:
  - "A: attack Grizzly Bears"
  - "B: block Abu Ja'far -> Grizzly Bears"
  - "A: cast Shock -> Abu Ja'far"
  - "A: activate Reconnaissance -> Grizzly Bears"
  - resolve
expect: {A: {graveyard: [Shock]}, B: {graveyard: [Abu Ja'far]}}
---
name: a-dead-attacker-remembers-a-blocker-that-then-leaves-combat
rules: ["608.2h"]
players:
  A: {battlefield: [Abu Ja'far]}
  B: {battlefield: [Grizzly Bears, Labyrinth of Skophos, 5 Mountain], hand: [Shock]}
script:
  - "A: attack Abu Ja'far"
  - "B: block Grizzly Bears -> Abu Ja'far"
  - "B: cast Shock -> Abu Ja'far"
  - resolve 1
  - "B: activate Labyrinth of Skophos #2 -> Grizzly Bears"
  - resolve
expect: {B: {graveyard: [Shock, Grizzly Bears]}}
