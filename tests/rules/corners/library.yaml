name: a-search-within-a-loop-speaks-of-the-card-of-that-turn
players:
  A: {battlefield: [3 Swamp, 2 Island], hand: [Reap Intellect]}
  B: {hand: [Shock], library: [Shock, Island]}
script: ["A: cast Reap Intellect x=1 -> B", resolve, "A: choose Shock", "A: choose Shock"]
expect:
  B: {exile: 2}
---
name: a-search-for-several-cards-is-one-search
rules: ["701.23h"]
players:
  A: {battlefield: [Krosan Verge, 2 Wastes], library: [Forest, Plains]}
  B: {battlefield: [Archivist of Oghma]}
script: ["A: activate Krosan Verge #2", resolve, "A: choose Forest", "A: choose Plains"]
expect:
  B: {life: 21}
---
name: surveilling-an-empty-library-is-surveilling
rules: ["701.25d"]
players:
  A: {battlefield: [Dimir Spybug, 2 Island], hand: [Contingency Plan], library: []}
  B: {}
script: ["A: cast Contingency Plan", resolve]
expect:
  cards: {Dimir Spybug: {power: 2}}
---
name: the-player-who-draws-chooses-among-replacements
rules: ["616.1"]
players:
  A: {battlefield: [Thought Reflection, Island], hand: [Reach Through Mists]}
  B: {battlefield: [Notion Thief]}
script: ["A: cast Reach Through Mists", resolve, "A: choose Notion Thief"]
expect:
  A: {hand: 0}
  B: {hand: 1}
---
name: a-draw-can-be-dredged-before-it-is-taken-away
rules: ["616.1"]
players:
  A: {battlefield: [Island], hand: [Reach Through Mists], graveyard: [Stinkweed Imp]}
  B: {battlefield: [Hullbreacher]}
script: ["A: cast Reach Through Mists", resolve, "A: choose Stinkweed Imp", "A: choose yes"]
expect:
  A: {hand: [Stinkweed Imp]}
  B: {battlefield: [Hullbreacher]}
---
name: no-reflexive-trigger-after-drawing-too-few
rules: ["603.12"]
players:
  A: {battlefield: [{card: The Royal Scions, counters: {loyalty: 8}}]}
  B: {battlefield: ["Narset, Parter of Veils"]}
script: ["A: activate The Royal Scions #3", resolve]
expect:
  A: {hand: 1}
  B: {life: 20}
---
name: a-reflexive-trigger-after-drawing-enough
players:
  A: {battlefield: [{card: The Royal Scions, counters: {loyalty: 8}}]}
  B: {}
script: ["A: activate The Royal Scions #3", resolve, "A: choose B"]
expect:
  B: {life: 16}
---
name: no-reflexive-trigger-after-milling-too-few
rules: ["603.12"]
players:
  A: {battlefield: [2 Plains, Swamp, Forest], hand: [Yathan Roadwatcher], library: [Grizzly Bears]}
  B: {}
script: ["A: cast Yathan Roadwatcher", resolve]
expect:
  A: {graveyard: [Grizzly Bears]}
---
name: several-optional-draws-are-not-offered-to-one-who-may-draw-one
rules: ["121.2b"]
players:
  A: {battlefield: [Consecrated Sphinx]}
  B: {battlefield: ["Narset, Parter of Veils", Island], hand: [Reach Through Mists]}
script: ["B: cast Reach Through Mists", resolve]
expect:
  A: {hand: 0}
---
name: cards-that-were-chosen-are-still-chosen-once-looked-at
players:
  A: {battlefield: [2 Island, Swamp], hand: [Extract Brain]}
  B: {hand: [Grizzly Bears]}
script: ["A: cast Extract Brain x=1 -> B", resolve, "A: choose yes"]
expect:
  cards: {Grizzly Bears: {zone: battlefield, controller: A}}
---
name: an-opponents-hand-is-not-your-hand
players:
  A: {battlefield: [2 Island, Swamp, "Vega, the Watcher"], hand: [Extract Brain]}
  B: {hand: [Grizzly Bears]}
script: ["A: cast Extract Brain x=1 -> B", resolve, "A: choose yes"]
expect:
  A: {hand: 1}
---
name: the-controller-says-which-creature-explores-first
rules: ["701.44d"]
players:
  A: {battlefield: [Hakbal of the Surging Soul, Coral Merfolk], library: [Shock, Island]}
  B: {}
script: [until combat, resolve, "A: choose Coral Merfolk", "A: choose yes"]
expect:
  A: {hand: [Island]}
  cards: {Coral Merfolk: {power: 3}, Hakbal of the Surging Soul: {power: 3}}
---
name: what-was-exiled-this-way-is-as-it-was-even-once-it-is-back
players:
  A: {battlefield: [6 Island, Talas Scout], hand: [Clone, Siren's Ruse]}
  B: {}
script: ["A: cast Clone", resolve, "A: choose yes", "A: cast Siren's Ruse -> Clone", resolve, "A: choose no"]
expect:
  A: {hand: 1}
---
name: all-decide-to-discard-before-any-draws
rules: ["101.4"]
players:
  A: {battlefield: [Ruin Grinder, 3 Swamp], hand: [Murder]}
  B: {battlefield: [Notion Thief], hand: [Shock]}
script: ["A: cast Murder -> Ruin Grinder", resolve, "A: choose yes", "B: choose yes"]
expect:
  B: {hand: 14}
---
name: a-player-who-cant-search-cant-choose-to-and-so-does-not-shuffle
players:
  A: {battlefield: [Mindlock Orb, 3 Forest, 3 Island], hand: [Borderland Ranger, Reach Through Mists], library: [Shock, 19 Wastes]}
  B: {}
script: ["A: cast Borderland Ranger", resolve, "A: cast Reach Through Mists", resolve]
expect:
  A: {hand: [Shock]}
---
name: to-cast-a-card-is-to-play-it
players:
  A: {battlefield: [Recycle, 2 Forest], hand: [Grizzly Bears, Island]}
  B: {}
script: ["A: cast Grizzly Bears", {expect: {stack: 2}}, resolve, "A: play Island", resolve]
expect:
  A: {hand: 2}
---
name: only-a-card-from-exile-is-played-from-exile
players:
  A: {battlefield: ["Prosper, Tome-Bound", 4 Mountain], hand: [Act on Impulse, Island], library: [Shock, 5 Wastes]}
  B: {}
script: ["A: play Island", "A: cast Act on Impulse", resolve, "A: cast Shock -> B", resolve]
expect:
  A: {battlefield: ["Prosper, Tome-Bound", 4 Mountain, Island, Treasure Token]}
---
name: another-players-creature-is-not-put-into-your-graveyard
players:
  A: {battlefield: [3 Mountain, Viscera Seer], hand: [Act of Treason]}
  B: {battlefield: [Enigma Sphinx]}
script: ["A: cast Act of Treason -> Enigma Sphinx", resolve, "A: activate Viscera Seer", "A: choose Enigma Sphinx", resolve, "A: choose none"]
expect:
  B: {graveyard: [Enigma Sphinx]}
---
name: your-own-creature-is-put-into-your-graveyard
players:
  A: {battlefield: [3 Swamp, Enigma Sphinx], hand: [Murder]}
  B: {}
script: ["A: cast Murder -> Enigma Sphinx", resolve]
expect:
  A: {graveyard: [Murder], library: 21}
---
name: an-opponents-graveyard-is-not-your-graveyard
players:
  A: {battlefield: [4 Island, Secrets of the Dead], hand: [Memory Plunder]}
  B: {graveyard: [Dark Ritual]}
script: ["A: cast Memory Plunder -> Dark Ritual", resolve, "A: choose yes"]
expect:
  A: {hand: 0}
---
name: each-owner-orders-their-own-cards
rules: ["401.4"]
players:
  A: {battlefield: [3 Forest, 4 Island, Glorious Anthem, Fervor], hand: [Harmonic Convergence, Reach Through Mists]}
  B: {battlefield: [Megrim, Levitation]}
script:
  - "A: cast Harmonic Convergence"
  - resolve
  - "A: order Fervor; Glorious Anthem"
  - "B: order Megrim; Levitation"
  - "A: cast Reach Through Mists"
  - resolve
expect:
  A: {hand: [Fervor]}
---
name: whoever-puts-cards-back-in-any-order-orders-them
players:
  A: {battlefield: [4 Swamp], hand: [Agonizing Memories]}
  B: {hand: [Shock, Island]}
script: ["A: cast Agonizing Memories -> B", resolve, "A: order Island; Shock", until turn 2 main1]
expect:
  B: {hand: [Island]}
---
name: an-opponent-who-looks-at-your-library-orders-it
players:
  A: {battlefield: [Mountain], hand: [Tahngarth's Glare], library: [Shock, Island]}
  B: {library: [Swamp]}
script: ["A: cast Tahngarth's Glare -> B", resolve, "B: order Island; Shock"]
expect:
  A: {library: 2}
---
name: each-library-that-takes-a-permanent-is-shuffled
seed: 1
players:
  A: {battlefield: [Floodpits Drowner, 3 Island], hand: [Reach Through Mists]}
  B: {battlefield: [{card: Grizzly Bears, counters: {stun: 1}}]}
script: ["A: activate Floodpits Drowner -> Grizzly Bears", resolve, "A: cast Reach Through Mists", resolve]
expect:
  A: {hand: [Wastes]}
---
name: each-of-several-cards-is-manifested
rules: ["701.40e"]
players:
  A: {battlefield: [3 Forest, 2 Island, Soul Warden], hand: [Ethereal Ambush]}
  B: {}
script: ["A: cast Ethereal Ambush", resolve]
expect:
  A: {life: 22, library: 18}
---
name: a-counter-for-each-card-discarded-is-one-event
players:
  A: {battlefield: [4 Swamp, Winding Constrictor], hand: [Mind Maggots, 2 Grizzly Bears]}
  B: {}
script: ["A: cast Mind Maggots", resolve, "A: choose Grizzly Bears; Grizzly Bears"]
expect:
  cards: {Mind Maggots: {power: 7}}
---
name: an-opponents-graveyard-is-one-graveyard
players:
  A: {battlefield: [Swamp], hand: [Misinformation]}
  B: {graveyard: [Shock, Plains]}
  C: {graveyard: [Island]}
script:
  - {illegal: "A: cast Misinformation -> Shock; Island"}
  - "A: cast Misinformation -> Shock; Plains"
  - resolve
expect:
  B: {graveyard: 0}
---
name: a-token-in-a-hand-cant-be-discarded
rules: ["111.6"]
players:
  A: {battlefield: [2 Island, Swamp, 2 Plains], hand: [Recoil, Raise the Alarm, Shock]}
  B: {}
script: ["A: cast Raise the Alarm", resolve, "A: cast Recoil -> Soldier Token", resolve]
expect:
  A: {hand: 0}
---
name: a-token-on-a-library-cant-be-scried
rules: ["111.6"]
players:
  A: {battlefield: [3 Island, 2 Plains], hand: [Anchor to the Aether, Raise the Alarm], library: [Shock, Swamp]}
  B: {}
script: ["A: cast Raise the Alarm", resolve, "A: cast Anchor to the Aether -> Soldier Token", resolve, "A: choose Shock"]
expect:
  A: {library: 2}
---
name: nothing-more-is-done-to-cards-that-a-replacement-draws
rules: ["121.6c"]
players:
  A: {battlefield: [Sindbad, Thought Reflection], library: [Shock, Opt, Island]}
  B: {}
script: ["A: activate Sindbad", resolve]
expect:
  A: {hand: [Shock, Opt]}
---
name: a-spell-from-an-opponents-hand-does-not-rebound
rules: ["702.88a"]
players:
  A: {battlefield: [2 Island, Swamp], hand: [Extract Brain]}
  B: {hand: [Staggershock]}
script: ["A: cast Extract Brain x=1 -> B", resolve, "A: choose yes; B", resolve]
expect:
  B: {graveyard: [Staggershock]}
---
name: the-exiled-card-is-not-the-permanent-that-it-was
players:
  A: {battlefield: [2 Plains], hand: [Deicide]}
  B: {battlefield: ["Thassa, God of the Sea"], hand: ["Thassa, God of the Sea"]}
script: ["A: cast Deicide -> Thassa, God of the Sea", resolve]
expect:
  B: {hand: 0, exile: 2}
---
name: a-card-that-cant-enter-goes-with-the-rest
rules: ["608.2d"]
players:
  A:
    battlefield: [4 Forest, Island, Grafdigger's Cage]
    hand: [Collected Company, Reach Through Mists]
    library: [Grizzly Bears, 5 Wastes, Shock]
  B: {}
script: ["A: cast Collected Company", resolve, "A: cast Reach Through Mists", resolve]
expect:
  A: {hand: [Shock]}
---
name: counts-of-cards-and-tokens-leave-the-one-to-their-loop
players:
  A:
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - as: tally
        token:
          type: Artifact
          abilities:
            - cost: "{T}"
              do:
                - for_each: {each: {is: Creature}}
                  do:
                    - draw: {power_of: the one}
                    - mill: {power_of: the one}
                    - {create: Clue, count: {power_of: the one}}
  B: {}
script: ["A: activate tally", resolve]
expect: {A: {hand: 5, graveyard: 5, battlefield: 8}}
---
name: a-discard-and-a-search-leave-the-one-to-their-loop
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
                    - {discard: {power_of: the one}, who: the active player}
                    - find: {is: card, that: {shares: name, with: the one}}
                      count: {at_most: {power_of: the one}}
                      who: the active player
                    - {return: the chosen, to: hand}
    hand: [Opt, Shock]
    library: [3 Grizzly Bears, Hill Giant]
  B: {}
script: ["A: activate tally", resolve, "A: choose Grizzly Bears; Grizzly Bears"]
expect: {A: {hand: [2 Grizzly Bears], graveyard: [Opt, Shock]}}
---
name: a-card-that-ends-a-revealing-and-cannot-enter-stays-on-top
players:
  Ann:
    battlefield: [Fireflux Squad, Grizzly Bears]
    library: [Forest, Hill Giant, Island]
  Bob:
    battlefield: [Grafdigger's Cage]
script:
  - "Ann: attack Fireflux Squad; Grizzly Bears"
  - resolve
  - "Ann: choose yes"
  - until turn 3 main1
expect:
  Ann:
    hand: [Hill Giant]
---
name: a-card-that-ends-a-revealing-is-not-among-all-other-cards
players:
  Ann:
    battlefield: [Gamekeeper, Mountain]
    hand: [Shock]
    library: [Forest, Hill Giant, Island]
  Bob:
    battlefield: [Grafdigger's Cage]
script:
  - "Ann: cast Shock -> Gamekeeper"
  - resolve
  - "Ann: choose yes"
expect:
  Ann:
    graveyard: [Shock, Forest]
    library: [Hill Giant, Island]
---
name: a-card-that-cannot-enter-still-counts-as-revealed
players:
  Ann:
    battlefield: [4 Mountain]
    hand: [Madcap Experiment]
    library: [Forest, Ornithopter, Island]
  Bob:
    battlefield: [Grafdigger's Cage]
script:
  - "Ann: cast Madcap Experiment"
  - resolve
  - until turn 3 main1
expect:
  Ann:
    life: 18
    hand: [Ornithopter]
---
name: a-revealed-demon-that-cannot-enter-deals-no-damage
players:
  Ann:
    battlefield: [Aspiring Champion]
    library: [Forest, Renegade Demon]
  Bob:
    battlefield: [Grafdigger's Cage]
script:
  - "Ann: attack Aspiring Champion"
  - until main2
expect:
  Ann: {library: 2}
  Bob: {life: 17}
---
name: a-revealed-aura-with-nothing-to-enchant-stays-on-top
players:
  Ann:
    battlefield: [4 Mountain, Fervor]
    hand: [Reality Scramble]
    library: [Forest, Pacifism, Island]
  Bob: {}
script:
  - "Ann: cast Reality Scramble -> Fervor"
  - resolve
  - until turn 3 main1
expect:
  Ann:
    hand: [Pacifism]
