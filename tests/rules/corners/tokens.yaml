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
