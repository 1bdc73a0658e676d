name: new-targets-that-do-not-go-together-are-refused
rules: ["115.7d"]
players:
  A: {battlefield: [4 Island, Grizzly Bears, Llanowar Elves], hand: [Run Away Together, Twincast]}
  B: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - "A: cast Run Away Together -> Grizzly Bears; Hill Giant"
  - "A: cast Twincast -> Run Away Together"
  - resolve 1
  - "A: choose yes"
  - {illegal: "A: choose Hill Giant; Craw Wurm"}
  - "A: choose Llanowar Elves; Craw Wurm"
  - resolve
expect: {A: {hand: 2}, B: {hand: 2}}
---
name: damage-for-each-card-is-dealt-at-once
players:
  A: {battlefield: [3 Island, Mountain], hand: [Culmination of Studies], library: [2 Shock, Island]}
  B: {battlefield: ["Urza's Armor"]}
script: ["A: cast Culmination of Studies x=2", resolve]
expect: {B: {life: 19}}
---
name: new-targets-may-swap-their-shares
rules: ["115.7e", "115.7f"]
players:
  A: {battlefield: [3 Mountain, 2 Island], hand: [Arc Lightning, Twincast]}
  B: {}
  C: {}
script:
  - "A: cast Arc Lightning -> B; C"
  - "A: choose 2; 1"
  - "A: cast Twincast -> Arc Lightning"
  - resolve
  - "A: choose yes"
  - "A: choose C; B"
expect: {B: {life: 17}, C: {life: 17}}
---
name: changing-another-target-leaves-the-division-alone
rules: ["115.7f"]
players:
  A: {battlefield: [Mountain, Forest, Plains], hand: [Fiery Justice]}
  B: {battlefield: [2 Island], hand: [Redirect]}
  C: {}
script:
  - "A: cast Fiery Justice -> C"
  - "A: choose C"
  - "B: cast Redirect -> Fiery Justice"
  - resolve
  - "B: choose yes"
  - "B: choose C"
  - "B: choose B"
expect: {B: {life: 25}, C: {life: 15}}
---
name: a-land-of-both-types-is-kept-for-the-type-that-has-no-other
rules: ["118.3"]
players:
  A: {battlefield: [Overgrown Tomb, Swamp], graveyard: ["Jarad, Golgari Lich Lord"]}
  B: {}
script: ["A: activate Jarad, Golgari Lich Lord #2", "A: choose Swamp", resolve]
expect: {A: {hand: 1, battlefield: 0}}
---
name: riot-gives-haste-when-no-counter-can-be-put-on
rules: ["702.136a", "614.17d"]
players:
  A: {battlefield: [Mountain, Forest, Solemnity], hand: [Zhur-Taa Goblin]}
  B: {}
script: ["A: cast Zhur-Taa Goblin", resolve]
expect:
  cards: {Zhur-Taa Goblin: {has: [haste], counters: {}}}
---
name: granted-riot-gives-haste-to-a-creature-that-bars-its-own-counters
rules: ["702.136a", "614.17d"]
players:
  A: {battlefield: [3 Plains, Rhythm of the Wild], hand: [Tatterkite]}
  B: {}
script: ["A: cast Tatterkite", resolve]
expect:
  cards: {Tatterkite: {has: [haste], counters: {}}}
---
name: riot-still-offers-its-counter-when-another-kind-is-barred
rules: ["702.136a"]
players:
  A: {battlefield: [Mountain, Forest, "Melira, Sylvok Outcast"], hand: [Zhur-Taa Goblin]}
  B: {}
script: ["A: cast Zhur-Taa Goblin", resolve, "A: choose yes"]
expect:
  cards: {Zhur-Taa Goblin: {lacks: [haste], counters: {"+1/+1": 1}}}
---
name: a-spliced-card-may-bring-the-demanded-target
players:
  Ann: {battlefield: [Forest, 2 Mountain, Grizzly Bears], hand: [Kodama's Might, Glacial Ray]}
  Bob: {battlefield: [Standard Bearer]}
rules: ["601.2b", "601.2c"]
script: ["Ann: cast Kodama's Might with splice -> Grizzly Bears", resolve]
expect: {Bob: {graveyard: [Standard Bearer]}, cards: {Grizzly Bears: {power: 4}}}
---
name: a-splice-that-cannot-bring-the-demanded-target-excuses-nothing
players:
  Ann: {battlefield: [Forest, 2 Mountain, Grizzly Bears], hand: [Kodama's Might, Desperate Ritual]}
  Bob: {battlefield: [Standard Bearer]}
rules: ["601.2c"]
script: [{illegal: "Ann: cast Kodama's Might with splice -> Grizzly Bears"}]
expect: {stack: 0}
---
name: a-battle-keeps-its-protector-through-phasing
players:
  Ann: {battlefield: [7 Plains], hand: [Invasion of Dominaria, Clever Concealment]}
  Bob: {}
  Cy: {}
rules: ["702.26d", "310.8a"]
script:
  - "Ann: cast Invasion of Dominaria"
  - resolve
  - "Ann: choose Cy"
  - "Ann: cast Clever Concealment -> Invasion of Dominaria"
  - resolve
  - until turn 4 main1
expect: {cards: {Invasion of Dominaria: {zone: battlefield}}}
---
name: equipment-is-attached-to-each-new-token
players:
  Ann: {battlefield: [4 Mountain, Bonesplitter, Short Sword], hand: [Reckless Crew]}
  Bob: {}
script: ["Ann: cast Reckless Crew", resolve, "Ann: choose yes; Bonesplitter; yes; Short Sword"]
expect: {cards: {Dwarf Berserker Token: {power: 4}}}
---
name: equipment-picked-for-two-tokens-goes-on-one
players:
  Ann: {battlefield: [4 Mountain, Bonesplitter, Short Sword], hand: [Reckless Crew]}
  Bob: {}
script: ["Ann: cast Reckless Crew", resolve, "Ann: choose yes; Bonesplitter; yes; Bonesplitter"]
expect: {cards: {Dwarf Berserker Token: {power: 2}}}
---
name: an-option-of-a-player-who-has-left-is-handed-on
players:
  Ann: {battlefield: [Shakedown Heavy]}
  Bob: {}
  Cy: {}
rules: ["800.4g"]
script: ["Ann: attack Shakedown Heavy -> Bob", "Bob: concede", resolve, "Cy: choose yes"]
expect: {Ann: {hand: 1}}
---
name: counterlash-offers-a-spell-of-the-countered-type
players:
  Ann: {battlefield: [6 Island], hand: [Counterlash, Hill Giant, Opt]}
  Bob: {battlefield: [2 Forest], hand: [Ashcoat Bear]}
script:
  - "Ann: pass"
  - "Bob: cast Ashcoat Bear"
  - "Ann: cast Counterlash -> Ashcoat Bear"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {hand: [Opt]}, cards: {Hill Giant: {zone: battlefield}}}
---
name: counterlash-compares-the-spells-and-not-their-cards
players:
  Ann: {battlefield: [6 Island], hand: [Counterlash, Hill Giant, Giant Killer]}
  Bob: {battlefield: [2 Mountain, Craw Wurm], hand: [Bonecrusher Giant]}
script:
  - "Ann: pass"
  - "Bob: cast Stomp -> Ann"
  - "Ann: cast Counterlash -> Bonecrusher Giant"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {hand: [Hill Giant], exile: 1}, cards: {Craw Wurm: {zone: graveyard}}}
---
name: a-free-spell-is-limited-by-the-counters-on-the-source
players:
  Ann: {battlefield: [Brain in a Jar, Wastes], hand: [Dark Ritual, Divination]}
  Bob: {}
script:
  - "Ann: activate Brain in a Jar #1"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {hand: [Divination], graveyard: [Dark Ritual]}}
---
name: a-free-spell-is-limited-by-the-last-known-power-of-the-source
players:
  Ann: {battlefield: [{card: Velomachus Lorehold, as: dragon}], library: [Divination, Time Stretch, 9 Forest]}
  Bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - "Ann: attack dragon"
  - "Bob: cast Unsummon -> dragon"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {hand: 3, graveyard: [Divination]}}
---
name: a-free-spell-is-limited-by-the-countered-spell-with-its-x
start: {active: Bob}
players:
  Ann: {battlefield: [4 Volcanic Island], hand: [Reinterpret, Hill Giant, Craw Wurm]}
  Bob: {battlefield: [4 Mountain], hand: [Blaze]}
script:
  - "Bob: cast Blaze x=3 -> Ann"
  - "Ann: cast Reinterpret -> Blaze"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {hand: [Craw Wurm]}, cards: {Hill Giant: {zone: battlefield}}}
---
name: a-free-spell-is-limited-by-the-permanent-that-was-returned
players:
  Ann: {battlefield: [4 Island], hand: [Press the Enemy, Divination, Time Stretch]}
  Bob: {battlefield: [Hill Giant]}
script:
  - "Ann: cast Press the Enemy -> Hill Giant"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {hand: 3, graveyard: [Press the Enemy, Divination]}}
