name: tokens-made-for-each-object-enter-together
rules: ["608.2f"]
players:
  A: {battlefield: [Soul Warden, Essence Warden, 9 Island], hand: [Clone Legion]}
  B: {}
script: ["A: cast Clone Legion -> A", resolve]
expect:
  A: {life: 26}
---
name: damage-from-each-creature-is-dealt-together
rules: ["608.2f"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, 6 Forest], hand: ["Kamahl's Will"]}
  B: {battlefield: [{card: Phantom Centaur, counters: {"+1/+1": 3}}]}
script: ["A: cast Kamahl's Will mode 2 -> Phantom Centaur", resolve]
expect:
  cards: {Phantom Centaur: {counters: {"+1/+1": 2}}}
---
name: each-player-chooses-before-any-sacrifices
rules: ["608.2e"]
players:
  A: {battlefield: [Grizzly Bears, Swamp, Mountain], hand: [Fatal Grudge]}
  B: {battlefield: [Samurai of the Pale Curtain]}
  C: {battlefield: [Runeclaw Bear, Centaur Courser]}
script: ["A: cast Fatal Grudge", resolve, "C: choose Runeclaw Bear"]
expect:
  C: {graveyard: [], exile: [Runeclaw Bear]}
---
name: a-prevention-effect-is-followed-once-for-damage-dealt-together
rules: ["615.13"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: ["Ajani's Pridemate", 8 Plains], hand: [Chant of Vitu-Ghazi]}
script: ["A: attack Grizzly Bears; Hill Giant", "B: cast Chant of Vitu-Ghazi", resolve, until main2]
expect:
  B: {life: 25}
  cards: {"Ajani's Pridemate": {counters: {"+1/+1": 1}}}
---
name: a-cycled-creature-card-is-no-creature-as-it-deals-damage
rules: ["109.2"]
players:
  A: {battlefield: [Goblin Piker, 2 Mountain], hand: [Gempalm Incinerator]}
  B: {battlefield: [Tephraderm, Plains], hand: [Ethereal Haze]}
script: ["A: activate Gempalm Incinerator", "A: choose Tephraderm", "B: cast Ethereal Haze", resolve, "A: choose yes"]
expect:
  cards: {Tephraderm: {damage: 1}}
---
name: a-player-must-have-been-dealt-the-damage-that-a-target-asks-for
players:
  A: {battlefield: [Wicked Akuba, Swamp]}
  B: {}
script:
  - {illegal: "A: activate Wicked Akuba -> B"}
  - "A: attack Wicked Akuba"
  - until main2
  - "A: activate Wicked Akuba -> B"
  - resolve
expect:
  B: {life: 17}
---
name: a-floor-on-life-counts-the-lifelink-of-the-same-damage
rules: ["120.4"]
players:
  A: {battlefield: [Grizzly Bears, Craw Wurm]}
  B: {life: 3, battlefield: [Worship, Vampire Nighthawk]}
script: ["A: attack Grizzly Bears; Craw Wurm", "B: block Vampire Nighthawk -> Grizzly Bears", until main2]
expect:
  B: {life: 1}
---
name: a-negative-life-total-is-doubled
rules: ["107.1b"]
players:
  A: {life: 1, battlefield: [Platinum Angel, Mountain, 6 Plains], hand: [Lightning Bolt, Beacon of Immortality]}
  B: {}
script: ["A: cast Lightning Bolt -> A", resolve, "A: cast Beacon of Immortality -> A", resolve]
expect:
  A: {life: -4}
---
name: damage-prevented-for-a-spell-is-prevented-for-the-permanent-it-becomes
rules: ["400.7c"]
players:
  A: {battlefield: [Mountain], hand: [Raging Goblin]}
  B: {battlefield: [Shieldmage Elder, Fugitive Wizard]}
script: ["A: cast Raging Goblin", "B: activate Shieldmage Elder #2 -> Raging Goblin", resolve, "A: attack Raging Goblin", until main2]
expect:
  B: {life: 20}
---
name: that-creature-is-what-dealt-the-damage-to-the-enchanted-player
players:
  A: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Curse of Stalked Prey]}
  B: {}
script: ["A: cast Curse of Stalked Prey -> B", resolve, "A: attack Grizzly Bears", until main2]
expect:
  cards: {Grizzly Bears: {counters: {"+1/+1": 1}}}
---
name: tokens-for-deaths-replaced-together-enter-together
players:
  A: {battlefield: ["Kalitas, Traitor of Ghet", Woodland Champion, 4 Mountain], hand: [Seismic Shudder]}
  B: {battlefield: [2 Llanowar Elves]}
script: ["A: cast Seismic Shudder", resolve 1, {expect: {stack: 1}}, resolve]
expect:
  cards: {Woodland Champion: {counters: {"+1/+1": 2}}}
---
name: a-player-chooses-which-of-two-alike-effects-gets-the-counters
rules: ["616.1"]
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [{card: Force Bubble, as: first}, {card: Force Bubble, as: second}]}
script: ["A: cast Shock -> B", resolve, "B: choose second"]
expect:
  cards: {second: {counters: {depletion: 2}}}
---
name: a-creature-that-fights-itself-deals-one-amount
rules: ["701.14c"]
players:
  A: {battlefield: [Daybreak Ranger, Tor Wauki the Younger, Mountain, {card: Spirit Link, attached: Daybreak Ranger}]}
  B: {}
script: [until turn 3 main1, "A: activate Nightfall Predator -> Nightfall Predator", resolve]
expect:
  A: {life: 29}
---
name: an-owner-orders-the-cards-put-on-their-library-for-each-object
rules: ["401.4"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [5 Island], hand: [Aetherspouts]}
script:
  - "A: attack Grizzly Bears; Hill Giant"
  - "B: cast Aetherspouts"
  - resolve
  - "A: choose 1"
  - "A: choose 1"
  - "A: order Grizzly Bears; Hill Giant"
  - until turn 3 main1
expect:
  A: {hand: [Grizzly Bears]}
---
name: what-cannot-be-done-in-full-is-not-done-in-part
rules: ["118.12"]
players:
  A: {battlefield: [Forest], hand: [Scorched Ruins]}
  B: {}
script: ["A: play Scorched Ruins"]
expect:
  A: {battlefield: [Forest], graveyard: [Scorched Ruins]}
---
name: a-card-that-has-left-the-graveyard-cannot-be-exiled-as-a-cost
rules: ["118.12"]
players:
  A: {battlefield: [Kinzu of the Bleak Coven, Grizzly Bears, Mountain], hand: [Shock]}
  B: {battlefield: ["Tormod's Crypt"]}
script: ["A: cast Shock -> Grizzly Bears", resolve 1, "B: activate Tormod's Crypt -> A", resolve]
expect:
  A: {life: 20, battlefield: 2}
---
name: that-creature-is-the-one-enchanted-as-the-step-began
players:
  A: {battlefield: [Grizzly Bears, Hill Giant, Island, {card: Lingering Death, attached: Grizzly Bears}], hand: [Aura Finesse]}
  B: {}
script: [until end, "A: cast Aura Finesse -> Lingering Death; Hill Giant", resolve]
expect:
  A: {graveyard: [Grizzly Bears, Aura Finesse]}
---
name: each-of-several-creatures-deals-its-own-power
players:
  A: {battlefield: [2 Forest, Young Wolf, Watchwolf, Grizzly Bears], hand: [Moonlight Hunt]}
  B: {battlefield: [Colossal Dreadmaw]}
script: ["A: cast Moonlight Hunt -> Colossal Dreadmaw", resolve]
expect: {cards: {Colossal Dreadmaw: {damage: 4}}}
---
name: each-of-several-creatures-deals-its-own-power-to-a-player
players:
  A: {battlefield: [Sarkhan the Mad, Shivan Dragon, Dragon Whelp]}
  B: {}
script: ["A: activate Sarkhan the Mad #3 -> B", resolve]
expect: {B: {life: 13}}
---
name: each-of-those-creatures-deals-its-own-power-back
players:
  A: {battlefield: [8 Mountain], hand: [Alpha Brawl]}
  B: {battlefield: [Colossal Dreadmaw, Grizzly Bears, Hill Giant]}
script: ["A: cast Alpha Brawl -> Colossal Dreadmaw", resolve]
expect: {B: {graveyard: [Grizzly Bears, Hill Giant]}, cards: {Colossal Dreadmaw: {damage: 5}}}
---
name: an-instruction-for-just-one-leaves-the-one-to-its-loop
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
                    - gain_life: {power_of: the one}
                    - {put: charge, "on": this, count: {power_of: the one}}
  B: {}
script: ["A: activate tally", resolve]
expect: {A: {life: 25}, cards: {tally: {counters: {charge: 5}}}}
---
name: each-player-has-their-own-shield-go-first
players:
  Ann: {battlefield: [Plains, Swamp, Thrashing Wumpus], hand: [Awe Strike]}
  Bob: {battlefield: [Plains], hand: [Awe Strike]}
rules: ["616.1", "615.8"]
script:
  - "Ann: activate Thrashing Wumpus"
  - "Ann: cast Awe Strike -> Thrashing Wumpus"
  - "Bob: cast Awe Strike -> Thrashing Wumpus"
  - resolve
  - "Ann: choose 1; 1"
  - "Bob: choose 2"
expect: {Ann: {life: 21}, Bob: {life: 22}}
