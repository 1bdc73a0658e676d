name: any-other-target-can-be-a-player
players:
  A: {battlefield: [2 Mountain], hand: [Arc Trail]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Arc Trail -> Grizzly Bears; B", resolve]
expect:
  B: {life: 19, graveyard: [Grizzly Bears]}
---
name: another-card-is-not-the-one-that-just-died
players:
  A: {battlefield: [Myr Retriever, Mountain], hand: [Shock]}
  B: {}
script: ["A: cast Shock -> Myr Retriever", resolve]
expect:
  A: {hand: 0, graveyard: [Myr Retriever, Shock]}
---
name: this-way-outlasts-the-resolution
players:
  A: {battlefield: [3 Mountain], hand: [Anger of the Gods]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Anger of the Gods", resolve]
expect:
  B: {exile: [Grizzly Bears], graveyard: []}
---
name: a-spell-is-cast-from-the-top-of-the-library
players:
  A: {battlefield: [Future Sight, Mountain], library: [Shock]}
  B: {}
script: ["A: cast Shock -> B", resolve]
expect:
  B: {life: 18}
---
name: a-flagbearer-must-be-the-target
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Standard Bearer, Grizzly Bears]}
script: [{illegal: "A: cast Shock -> Grizzly Bears"}, "A: cast Shock -> Standard Bearer", resolve]
expect:
  B: {graveyard: [Standard Bearer]}
---
name: a-creature-can-exploit-itself
players:
  A: {battlefield: [4 Swamp], hand: [Vulturous Aven]}
  B: {}
script: ["A: cast Vulturous Aven", resolve, "A: choose yes"]
expect:
  A: {life: 18, hand: 2, graveyard: [Vulturous Aven]}
---
name: triggered-mana-counts-towards-a-cost
players:
  A: {battlefield: [Forest, Plains], hand: [Wild Growth, Grizzly Bears]}
  B: {}
script: ["A: cast Wild Growth -> Plains", resolve, "A: cast Grizzly Bears", resolve]
expect:
  A: {hand: 0}
---
name: a-shield-counter-stops-one-destruction
players:
  A: {battlefield: [6 Swamp], hand: [2 Murder]}
  B: {battlefield: [{card: Grizzly Bears, counters: {shield: 1}}]}
script:
  - "A: cast Murder -> Grizzly Bears"
  - resolve
  - {expect: {B: {battlefield: [Grizzly Bears]}}}
  - "A: cast Murder -> Grizzly Bears"
  - resolve
expect:
  B: {graveyard: [Grizzly Bears]}
---
name: one-shield-counter-stops-all-the-damage-of-a-moment
players:
  A: {battlefield: [{card: Ornithopter, counters: {shield: 2}}]}
  B: {battlefield: [Wall of Swords, Serra Angel]}
script: ["A: attack Ornithopter", "B: block Wall of Swords -> Ornithopter; Serra Angel -> Ornithopter", until main2]
expect:
  cards: {Ornithopter: {damage: 0, counters: {shield: 1}}}
---
name: a-late-attacker-deals-damage-after-first-strike
players:
  A: {battlefield: [Youthful Knight, 2 Island], hand: [Ninja of the Deep Hours]}
  B: {}
script:
  - "A: attack Youthful Knight"
  - until first-strike
  - "A: activate Ninja of the Deep Hours"
  - resolve
  - until main2
  - "A: choose no"
expect:
  B: {life: 16}
---
name: convoke-offers-only-creatures-that-could-pay
players:
  A: {battlefield: [Savannah Lions, Grizzly Bears], hand: [Gather Courage]}
  B: {}
script: ["A: cast Gather Courage with convoke -> Savannah Lions", resolve]
expect:
  cards: {Savannah Lions: {power: 4, tapped: false}, Grizzly Bears: {tapped: true}}
---
name: a-station-symbol-sets-a-base-size
rules: ["721.2b"]
players:
  A: {battlefield: [Godhead of Awe, {card: Sledge-Class Seedship, counters: {charge: 7}}]}
  B: {}
script: ["A: pass"]
expect: {cards: {Sledge-Class Seedship: {power: 4, toughness: 5}}}
---
name: a-copy-of-a-double-faced-spell-can-transform
rules: ["707.10g"]
players:
  A: {battlefield: [Cosmic Crucible, Plains, 3 Grizzly Bears], hand: [{card: Legion's Landing, as: original}]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - "A: cast Legion's Landing"
  - resolve 1
  - "A: choose yes"
  - resolve 2
  - "B: cast Counterspell -> original"
  - resolve
  - "A: attack Grizzly Bears; Grizzly Bears; Grizzly Bears"
  - resolve
expect: {A: {battlefield: [Cosmic Crucible, Plains, 3 Grizzly Bears, Vampire Token, "Adanto, the First Fort"]}}
---
name: a-saga-that-enters-without-abilities-gets-no-lore-counter
rules: ["714.3a", "614.12"]
players:
  A: {battlefield: [3 Plains], hand: ["Summon: Choco/Mog"]}
  B: {battlefield: [Humility]}
script: ["A: cast Summon: Choco/Mog", resolve]
expect: {cards: {"Summon: Choco/Mog": {zone: battlefield, counters: {lore: 0}}}}
---
name: mana-can-be-made-for-one-of-two-ways-to-pay
rules: ["608.2g"]
players:
  A: {battlefield: [Nimble Hobbit, Plains, Ashnod's Altar, Ornithopter]}
  B: {battlefield: [Hill Giant]}
script: ["A: attack Nimble Hobbit", resolve, "A: choose yes", "A: choose Ashnod's Altar", "A: choose Ornithopter"]
expect: {A: {graveyard: [Ornithopter]}, cards: {Hill Giant: {tapped: true}}}
---
name: who-makes-no-mana-has-paid-in-neither-way
rules: ["608.2g"]
players:
  A: {battlefield: [Nimble Hobbit, Plains, Ashnod's Altar]}
  B: {battlefield: [Hill Giant]}
script: ["A: attack Nimble Hobbit", resolve, "A: choose yes", "A: choose none"]
expect: {cards: {Hill Giant: {tapped: false}}}
---
name: a-land-could-produce-what-its-trigger-adds
players:
  A: {battlefield: [Exotic Orchard], hand: [Shock]}
  B: {battlefield: [Crumbling Vestige]}
script: ["A: cast Shock -> B", resolve]
expect:
  B: {life: 18}
---
name: a-copy-that-enters-as-a-creature-gets-its-extra-counter
players:
  A: {battlefield: [Gideon Blackblade, 4 Island], hand: [{card: Spark Double, as: double}]}
  B: {}
script: ["A: cast double", resolve, "A: choose yes"]
expect:
  cards: {double: {counters: {loyalty: 5, "+1/+1": 1}}}
---
name: leave-to-play-lands-takes-in-the-back-of-a-modal-card
players:
  A: {battlefield: [Augur of Autumn, Crucible of Worlds, Exploration, 2 Plains], library: [Sejiri Shelter], graveyard: [Bala Ged Recovery]}
  B: {}
script:
  - {illegal: "A: cast Sejiri Shelter -> Augur of Autumn"}
  - "A: play Sejiri Glacier"
  - "A: play Bala Ged Sanctuary"
expect:
  A: {library: 0, graveyard: 0, battlefield: 7}
---
name: a-land-could-not-produce-what-its-treasures-do
players:
  A: {battlefield: [Exotic Orchard], hand: [Shock]}
  B: {battlefield: [Treasure Vault]}
script: [{illegal: "A: cast Shock -> B"}]
expect:
  A: {hand: [Shock]}
---
name: one-or-more-leaves-out-a-muffled-creature-that-comes-first
rules: ["603.2c"]
players:
  Ann: {battlefield: [Ingenious Artillerist, Torpor Orb, 6 Plains], graveyard: [Ornithopter, Spellbook], hand: [Open the Vaults]}
  Bob: {}
script: ["Ann: cast Open the Vaults", "resolve"]
expect: {Bob: {life: 19}}
---
name: one-or-more-leaves-out-a-muffled-creature-that-comes-last
rules: ["603.2c"]
players:
  Ann: {battlefield: [Ingenious Artillerist, Torpor Orb, 6 Plains], graveyard: [Spellbook, Ornithopter], hand: [Open the Vaults]}
  Bob: {}
script: ["Ann: cast Open the Vaults", "resolve"]
expect: {Bob: {life: 19}}
---
name: one-or-more-triggers-again-for-a-wizard-that-comes-first
rules: ["603.2d"]
players:
  Ann: {battlefield: [Ingenious Artillerist, 'Naban, Dean of Iteration', 6 Plains], graveyard: [Universal Automaton, Spellbook], hand: [Open the Vaults]}
  Bob: {}
script: ["Ann: cast Open the Vaults", "resolve"]
expect: {Bob: {life: 16}}
---
name: one-or-more-triggers-again-for-a-wizard-that-comes-last
rules: ["603.2d"]
players:
  Ann: {battlefield: [Ingenious Artillerist, 'Naban, Dean of Iteration', 6 Plains], graveyard: [Spellbook, Universal Automaton], hand: [Open the Vaults]}
  Bob: {}
script: ["Ann: cast Open the Vaults", "resolve"]
expect: {Bob: {life: 16}}
---
name: one-or-more-triggers-again-only-once-for-each-law
rules: ["603.2d"]
players:
  Ann: {battlefield: [Ingenious Artillerist, 2 Panharmonicon, 2 Plains], hand: [Servo Exhibition]}
  Bob: {}
script: ["Ann: cast Servo Exhibition", resolve]
expect: {Bob: {life: 14}}
---
name: the-controller-of-the-one-leaves-the-one-to-its-loop
players:
  A:
    battlefield:
      - Grizzly Bears
      - as: tally
        token:
          type: Artifact
          abilities:
            - cost: "{T}"
              do:
                - for_each: {each: {is: Creature}}
                  do:
                    - {draw: {power_of: the one}, who: {owner_of: the one}}
                    - {lose_life: {power_of: the one}, who: {controller_of: the one}}
  B: {battlefield: [Hill Giant]}
script: ["A: activate tally", resolve]
expect: {A: {hand: 2, life: 18}, B: {hand: 3, life: 17}}
---
name: x-is-0-in-a-free-spell-whose-additional-cost-has-an-x
rules: ["107.3b"]
players:
  A: {battlefield: [Omniscience], hand: [Aether Tide, Bond of Agony, Hill Giant]}
  B: {battlefield: [Craw Wurm]}
script:
  - {illegal: "A: cast Aether Tide x=1 with offered -> Craw Wurm"}
  - {illegal: "A: cast Bond of Agony x=5 with offered"}
  - "A: cast Bond of Agony x=0 with offered"
  - resolve
expect:
  A: {life: 20, graveyard: [Bond of Agony]}
  B: {life: 20}
---
name: x-is-chosen-for-a-free-spell-with-none-in-its-mana-cost
rules: ["107.3a"]
players:
  A: {battlefield: [Omniscience], hand: [Toxic Deluge]}
  B: {battlefield: [Craw Wurm]}
script: ["A: cast Toxic Deluge x=4 with offered", resolve]
expect:
  A: {life: 16}
  B: {graveyard: [Craw Wurm]}
---
name: naming-an-offered-cost-leaves-a-cards-own-permission-unsaid
players:
  A:
    battlefield: [Rooftop Storm, Walking Corpse, Swamp]
    graveyard: [Gravecrawler]
  B: {}
script: ["A: cast Gravecrawler with offered", resolve]
expect:
  cards: {Gravecrawler: {zone: battlefield}, Swamp: {tapped: false}}
---
name: a-spell-with-conditional-flash-takes-an-offered-cost
rules: ["601.3d"]
players:
  A:
    battlefield: [Omniscience, 5 Swamp]
    hand: [Graveyard Shift]
    graveyard: [Forest, Shock, Grizzly Bears, Murder, Hill Giant]
  B: {}
script: [until end, "A: cast Graveyard Shift with offered -> Hill Giant", resolve]
expect:
  cards: {Hill Giant: {zone: battlefield}, Swamp: {tapped: false}}
---
name: a-room-set-up-by-its-first-door-has-only-that-one-unlocked
rules: ["709.5"]
players:
  A: {battlefield: [Glassworks, 2 Swamp], hand: [Feed the Swarm]}
  B: {battlefield: [Restricted Office // Lecture Hall]}
script: ["A: cast Feed the Swarm -> Restricted Office", resolve, until end, resolve]
expect:
  A: {life: 16}
  B: {life: 20}
