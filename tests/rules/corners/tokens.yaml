name: a-new-target-may-not-make-another-illegal
rules: ["115.7b"]
players:
  A: {battlefield: [2 Mountain], hand: [Arc Trail]}
  B: {battlefield: [Spellskite, Grizzly Bears, Island]}
script: ["A: cast Arc Trail -> Grizzly Bears; Spellskite", "B: activate Spellskite -> Arc Trail", resolve]
expect:
  B: {graveyard: [Grizzly Bears]}
  cards: {Spellskite: {damage: 1}}
---
name: a-target-that-a-new-one-has-made-illegal-must-change-too
rules: ["115.7d"]
players:
  A: {battlefield: [2 Mountain], hand: [Arc Trail]}
  B: {battlefield: [2 Island], hand: [Twincast]}
script:
  - "A: cast Arc Trail -> B; A"
  - "B: cast Twincast -> Arc Trail"
  - resolve
  - "B: choose yes"
  - "B: choose A"
expect: {A: {life: 17}, B: {life: 17}}
---
name: the-one-target-of-several-words-changes-for-all-of-them
players:
  A: {battlefield: [Forest, Plains, Grizzly Bears, Hill Giant], hand: [Seeds of Strength]}
  B: {battlefield: [Torchling, Mountain]}
script:
  - "A: cast Seeds of Strength -> Torchling; Torchling; Torchling"
  - "B: activate Torchling #3 -> Seeds of Strength"
  - resolve
  - "B: choose Grizzly Bears"
expect: {cards: {Grizzly Bears: {power: 5}}}
---
name: an-ability-is-no-target-for-itself
rules: ["115.5"]
players:
  A: {battlefield: [Prodigal Pyromancer, 2 Mountain, Lithoform Engine]}
  B: {}
script:
  - "A: activate Prodigal Pyromancer -> B"
  - "A: activate Lithoform Engine #1"
  - resolve
  - "A: choose no"
expect: {B: {life: 18}}
---
name: the-counters-of-several-withering-sources-are-put-at-once
players:
  A: {battlefield: [Colossal Dreadmaw, Vizier of Remedies]}
  B: {battlefield: [2 Blight Mamba]}
script:
  - "A: attack Colossal Dreadmaw"
  - "B: block Blight Mamba -> Colossal Dreadmaw; Blight Mamba -> Colossal Dreadmaw"
  - until main2
  - "A: choose 3; 3"
expect: {cards: {Colossal Dreadmaw: {counters: {"-1/-1": 1}}}}
---
name: targeting-a-card-in-exile-is-no-crime
rules: ["700.13"]
players:
  A: {battlefield: [Blood Hustler, Time Reaper]}
  B: {exile: [Hill Giant]}
script: ["A: attack Time Reaper", until main2]
expect: {B: {exile: 0}, cards: {Blood Hustler: {power: 1}}}
---
name: the-player-who-is-told-to-is-who-puts-the-counters
players:
  A: {battlefield: [3 Swamp, "Vorinclex, Monstrous Raider"], hand: [Hunted Nightmare]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Hunted Nightmare", resolve]
expect: {cards: {Grizzly Bears: {lacks: [deathtouch]}}}
---
name: a-counter-that-cannot-be-put-is-not-moved
rules: ["122.5"]
players:
  A: {battlefield: [{card: Weapon Rack, counters: {"+1/+1": 3}}, Tatterkite]}
  B: {}
script: ["A: activate Weapon Rack -> Tatterkite", resolve]
expect: {cards: {Weapon Rack: {counters: {"+1/+1": 3}}}}
---
name: a-counter-is-not-moved-to-where-it-is
rules: ["122.5"]
players:
  A: {battlefield: [{card: Simic Fluxmage, counters: {"+1/+1": 1}}, Hardened Scales, 2 Island]}
  B: {}
script: ["A: activate Simic Fluxmage -> Simic Fluxmage", resolve]
expect: {cards: {Simic Fluxmage: {counters: {"+1/+1": 1}}}}
---
name: a-counter-is-moved
players:
  A: {battlefield: [{card: Weapon Rack, counters: {"+1/+1": 3}}, Grizzly Bears]}
  B: {}
script: ["A: activate Weapon Rack -> Grizzly Bears", resolve]
expect: {cards: {Weapon Rack: {counters: {"+1/+1": 2}}, Grizzly Bears: {power: 3}}}
---
name: to-endure-nothing-makes-no-token
rules: ["701.63b"]
players:
  A: {battlefield: [Warden of the Grove, 2 Forest, Soul Warden], hand: [Grizzly Bears]}
  B: {}
script: ["A: cast Grizzly Bears", resolve]
expect: {A: {life: 21}}
---
name: the-creature-that-dealt-the-damage-is-sacrificed
players:
  A: {battlefield: [Mountain, Hill Giant], hand: [Callous Sell-Sword]}
  B: {}
script: ["A: cast Burn Together -> Hill Giant; B", resolve]
expect: {A: {graveyard: [Hill Giant]}, B: {life: 17}}
---
name: a-player-who-is-an-illegal-target-shuffles-nothing-away
rules: ["608.2b"]
players:
  A: {battlefield: [2 Forest], hand: [Krosan Reclamation]}
  B: {battlefield: [2 Plains], hand: [Gilded Light], graveyard: [Shock]}
script: ["A: cast Krosan Reclamation -> B; Shock", "B: cast Gilded Light", resolve]
expect: {B: {graveyard: [Shock, Gilded Light]}}
---
name: a-player-who-is-a-legal-target-shuffles-the-cards-away
players:
  A: {battlefield: [2 Forest], hand: [Krosan Reclamation]}
  B: {graveyard: [Shock]}
script: ["A: cast Krosan Reclamation -> B; Shock", resolve]
expect: {B: {graveyard: 0}}
---
name: tokens-of-several-kinds-enter-together
players:
  A: {battlefield: [5 Forest, Woodland Champion], hand: [Bestial Menace]}
  B: {}
script: ["A: cast Bestial Menace", resolve 1, resolve 1]
expect: {cards: {Woodland Champion: {power: 5}}}
---
name: the-monarch-does-not-become-the-monarch
players:
  A: {battlefield: [9 Swamp], hand: [Custodi Lich, Thorn of the Black Rose]}
  B: {battlefield: [2 Grizzly Bears]}
script: ["A: cast Custodi Lich", resolve, "A: choose B", "B: choose Grizzly Bears", "A: cast Thorn of the Black Rose", resolve]
expect: {B: {battlefield: 1}}
---
name: you-choose-for-each-player-among-their-own
players:
  A: {battlefield: [4 Mountain], hand: ["Krenko's Buzzcrusher"]}
  B: {battlefield: [Mutavault]}
script: ["A: cast Krenko's Buzzcrusher", resolve, "A: choose Mutavault", "B: choose no"]
expect: {B: {graveyard: [Mutavault]}}
---
name: nobody-chooses-to-blight-what-gets-no-counters
rules: ["701.68b"]
players:
  A: {battlefield: [4 Swamp, Solemnity, Grizzly Bears], hand: [Dream Seizer]}
  B: {hand: [Shock]}
script: ["A: cast Dream Seizer", resolve]
expect: {B: {hand: 1}}
---
name: each-player-who-blights-puts-their-own-counter
rules: ["101.4"]
players:
  A: {battlefield: [4 Bayou, Nest of Scarabs], hand: [High Perfect Morcant]}
  B: {battlefield: [Llanowar Elves]}
  C: {battlefield: [Llanowar Elves]}
script: ["A: cast High Perfect Morcant", resolve]
expect: {A: {battlefield: 6}, B: {battlefield: 0}, C: {battlefield: 0}}
---
name: an-ability-that-copies-all-others-does-not-copy-itself
players:
  A: {battlefield: ["Ulalek, Fused Atrocity", 10 Wastes], hand: [Eldrazi Devastator]}
  B: {}
script: ["A: cast Eldrazi Devastator", resolve 1, "A: choose yes"]
expect: {stack: 2}
---
name: the-tenth-permanent-brings-the-blessing-during-a-resolution
rules: ["702.131b"]
players:
  A: {battlefield: [Ocelot Pride, 8 Plains], hand: [Revitalize]}
  B: {}
script: ["A: cast Revitalize", resolve, until end, resolve]
expect: {A: {battlefield: 11}}
---
name: what-is-named-as-it-enters-counts-for-its-counters
players:
  A: {battlefield: [5 Swamp, 2 Grizzly Bears], hand: [Banner of Kinship]}
  B: {}
script: ["A: cast Banner of Kinship", resolve, "A: choose Bear"]
expect: {cards: {Banner of Kinship: {counters: {fellowship: 2}}}}
---
name: the-choice-of-a-player-who-has-left-is-handed-on
rules: ["800.4g"]
players:
  A: {battlefield: ["Drana, the Last Bloodchief"], graveyard: [Grizzly Bears, Hill Giant]}
  B: {}
  C: {}
  D: {}
script:
  - "A: attack Drana, the Last Bloodchief -> B"
  - "B: concede"
  - resolve
  - "A: choose D"
  - "D: choose Grizzly Bears"
expect: {A: {graveyard: [Hill Giant]}}
---
name: other-targets-may-include-one-of-an-earlier-unlike-word
players:
  A: {battlefield: [6 Forest], hand: ["Rhino, Terrible Trampler"]}
  B: {battlefield: [Darksteel Myr]}
script: ["A: cast Rhino, Terrible Trampler", resolve, "A: choose Darksteel Myr", "A: choose Darksteel Myr"]
expect: {cards: {Darksteel Myr: {power: 3}}}
---
name: graft-keeps-a-counter-that-cannot-be-put
rules: ["122.5"]
players:
  A: {battlefield: [{card: Simic Initiate, counters: {"+1/+1": 1}}, 3 Forest], hand: [Tatterkite]}
  B: {}
script: ["A: cast Tatterkite", resolve, "A: choose yes"]
expect: {cards: {Simic Initiate: {counters: {"+1/+1": 1}}}}
---
name: the-player-is-targeted-before-the-cards-in-their-graveyard
players:
  A: {battlefield: [3 Swamp], hand: [Suffer the Past]}
  B: {graveyard: [Grizzly Bears, Hill Giant]}
script: ["A: cast Suffer the Past x=2 -> B; Grizzly Bears; Hill Giant", resolve]
expect: {A: {life: 22}, B: {life: 18, graveyard: 0}}
---
name: a-cost-of-counters-is-put-on-what-can-get-them
players:
  A: {battlefield: [3 Swamp, Tatterkite, Hill Giant], hand: [Lethal Sting]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Lethal Sting -> Grizzly Bears", resolve]
expect: {cards: {Hill Giant: {power: 2}}}
---
name: myriad-exiles-all-its-tokens-with-one-trigger
players:
  Ann: {battlefield: [Dalek Squadron]}
  Bob: {}
  Cy: {}
  Cyril: {}
rules: ["702.116a"]
script:
  - "Ann: attack Dalek Squadron -> Bob"
  - resolve
  - "Ann: choose yes; yes"
  - until combat-end
  - {expect: {stack: 1, Ann: {battlefield: 3}}}
  - resolve
expect: {Ann: {battlefield: [Dalek Squadron]}, Cy: {life: 17}, Cyril: {life: 17}}
---
name: myriad-exiles-a-token-though-the-last-was-declined
players:
  Ann: {battlefield: [Dalek Squadron]}
  Bob: {}
  Cy: {}
  Cyril: {}
rules: ["702.116a"]
script:
  - "Ann: attack Dalek Squadron -> Bob"
  - resolve
  - "Ann: choose yes; no"
  - until main2
expect: {Ann: {battlefield: [Dalek Squadron]}, Cy: {life: 17}, Cyril: {life: 20}}
---
name: myriad-with-no-token-leaves-no-trigger
players:
  Ann: {battlefield: [Dalek Squadron]}
  Bob: {}
  Cy: {}
rules: ["702.116a"]
script:
  - "Ann: attack Dalek Squadron -> Bob"
  - resolve
  - "Ann: choose no"
  - until combat-end
expect: {stack: 0}
---
name: encore-sacrifices-all-its-tokens-with-one-trigger
players:
  Ann: {battlefield: [4 Mountain], graveyard: [Impulsive Pilferer]}
  Bob: {}
  Cy: {}
rules: ["702.141a"]
script:
  - "Ann: activate Impulsive Pilferer"
  - resolve
  - until end
  - {expect: {stack: 1}}
  - resolve
expect: {Ann: {battlefield: [4 Mountain, 2 Treasure Token]}, Bob: {life: 19}, Cy: {life: 19}}
---
name: a-copy-of-an-escaping-spell-does-not-escape-with-counters
players:
  Ann: {battlefield: [Double Down, 5 Swamp], graveyard: [{card: Charred Graverobber, as: card}, 4 Wastes]}
  Bob: {}
rules: ["702.138b", "707.10"]
script:
  - "Ann: cast card with escape"
  - resolve
expect: {cards: {Charred Graverobber Token: {counters: {}}, card: {counters: {"+1/+1": 1}}}}
---
name: a-copy-of-an-escaping-titan-is-sacrificed
players:
  Ann:
    battlefield: [Double Down, Maskwood Nexus, 2 Forest, 2 Island]
    graveyard: ["Uro, Titan of Nature's Wrath", 5 Wastes]
    library: [5 Opt]
  Bob: {}
rules: ["702.138b", "707.10"]
script:
  - "Ann: cast Uro, Titan of Nature's Wrath with escape"
  - resolve 4
  - {expect: {stack: 1, Ann: {battlefield: 6}}}
  - resolve
expect: {Ann: {battlefield: 7, life: 26}}
---
name: a-copy-of-a-foretold-spell-was-not-foretold
players:
  Ann: {battlefield: [2 Swamp, 2 Island], hand: [Poison the Cup, Twincast]}
  Bob: {battlefield: [Memnite, Ornithopter]}
rules: ["702.143c", "707.10"]
script:
  - "Ann: activate Poison the Cup"
  - until turn 3 main1
  - "Ann: cast Poison the Cup with foretell -> Memnite"
  - "Ann: cast Twincast -> Poison the Cup"
  - resolve 2
  - "Ann: choose yes; Ornithopter"
  - {expect: {stack: 1, Bob: {battlefield: [Memnite]}}}
  - resolve
  - "Ann: choose none"
expect: {Bob: {battlefield: 0}}
---
name: a-copy-of-a-suspended-creature-spell-has-no-haste
players:
  Ann: {battlefield: [Double Down, Maskwood Nexus, Mountain], hand: [{card: Keldon Halberdier, as: card}]}
  Bob: {}
rules: ["702.62a", "707.10"]
script:
  - "Ann: activate card"
  - until turn 9 upkeep
  - resolve
  - "Ann: choose yes"
expect: {cards: {Keldon Halberdier Token: {lacks: [haste]}, card: {has: [haste]}}}
---
name: a-copy-of-a-dashed-spell-has-haste
players:
  Ann: {battlefield: [Double Down, 2 Mountain], hand: ["Ragavan, Nimble Pilferer"]}
  Bob: {}
rules: ["702.109a", "707.10"]
script:
  - "Ann: cast Ragavan, Nimble Pilferer with dash"
  - resolve 2
expect: {cards: {"Ragavan, Nimble Pilferer Token": {has: [haste]}}}
