name: undo-takes-back-a-line-with-its-answers
description: The Clone is back on the stack, and copies something else.
rules: ["707.5"]
players:
  A: {battlefield: [4 Island], hand: [{card: Clone, as: copy}]}
  B: {battlefield: [Hill Giant, Wind Drake]}
script:
  - "A: cast Clone"
  - resolve
  - "A: choose yes"
  - "A: choose Hill Giant"
  - undo
  - resolve
  - "A: choose yes; Wind Drake"
expect:
  cards: {copy: {power: 2, toughness: 2, has: [flying]}}
---
name: mana-abilities-count-in-the-numbering
description: The pump is the third ability of the land.
rules: ["602.1"]
players:
  A: {battlefield: [{card: Mishra's Factory, as: worker}, {card: Mishra's Factory, as: helper}, Wastes]}
  B: {}
script:
  - "A: activate Wastes"
  - "A: activate worker #2"
  - resolve
  - "A: activate helper #3 -> worker"
  - resolve
expect:
  cards: {worker: {power: 3, toughness: 3}}
---
name: keyword-abilities-count-in-the-numbering
description: Equip comes after the printed ability.
rules: ["702.6a"]
players:
  A: {battlefield: [Ring of Evos Isle, Hill Giant, 3 Island]}
  B: {}
script:
  - "A: activate Ring of Evos Isle #2 -> Hill Giant"
  - resolve
  - "A: activate Ring of Evos Isle #1"
  - resolve
expect:
  cards: {Hill Giant: {has: [hexproof]}}
---
name: cycling-is-numbered-after-the-mana-ability
description: From the hand it is the only ability that works.
rules: ["702.29a"]
players:
  A: {battlefield: [2 Plains], hand: [{card: Secluded Steppe, as: first}, {card: Secluded Steppe, as: second}]}
  B: {}
script:
  - "A: activate first #2"
  - "A: activate second"
  - resolve
expect:
  A: {hand: [2 Wastes]}
---
name: cycling-trigger-searches-before-the-draw
description: One kind of basic land leaves nothing to ask.
rules: ["702.29c"]
players:
  A: {battlefield: [4 Forest], hand: [Krosan Tusker], library: [Island, Opt, Opt]}
  B: {}
script:
  - "A: activate Krosan Tusker"
  - resolve
  - "A: choose yes"
expect:
  A: {hand: [Island, Opt]}
---
name: active-players-triggers-resolve-last
description: The other player's drain wins the race.
rules: ["603.3b", "101.4"]
players:
  A: {battlefield: [Zulaport Cutthroat, 4 Plains], hand: [Day of Judgment], life: 1}
  B: {battlefield: [Zulaport Cutthroat], life: 1}
script:
  - "A: cast Day of Judgment"
  - resolve
expect:
  winner: B
---
name: each-player-chooses-in-turn-order
description: The sacrifices happen together.
rules: ["101.4"]
players:
  A: {battlefield: [Swamp, Hill Giant, Grizzly Bears], hand: [Innocent Blood]}
  B: {battlefield: [Wind Drake, Ornithopter]}
script:
  - "A: cast Innocent Blood"
  - resolve
  - "A: choose Grizzly Bears"
  - "B: choose Ornithopter"
expect:
  A: {battlefield: [Swamp, Hill Giant]}
  B: {battlefield: [Wind Drake]}
---
name: optional-trigger-targets-first
description: The target is chosen on the stack, and the yes on resolution.
rules: ["603.3d", "603.5"]
players:
  A: {battlefield: [3 Forest], hand: [Eternal Witness], graveyard: [Opt, Shock]}
  B: {}
script:
  - "A: cast Eternal Witness"
  - resolve
  - "A: choose Shock"
  - "A: choose yes"
expect:
  A: {hand: [Shock]}
---
name: modal-trigger-is-answered-by-number
description: The mode is chosen as it goes on the stack.
rules: ["700.2b"]
players:
  A: {battlefield: [2 Plains], hand: [Charming Prince]}
  B: {}
script:
  - "A: cast Charming Prince"
  - resolve
  - "A: choose 2"
expect:
  A: {life: 23}
---
name: up-to-one-target-can-be-none
description: A planeswalker's ability needs no target.
rules: ["115.6"]
players:
  A: {battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]}
  B: {battlefield: [Hill Giant]}
script:
  - "A: activate ajani #1"
  - resolve
expect:
  cards: {ajani: {counters: {loyalty: 5}}, Hill Giant: {power: 3, toughness: 3}}
---
name: storm-copy-with-two-answers-on-a-line
description: One line can answer for every copy.
rules: ["707.10c"]
players:
  A: {battlefield: [2 Mountain], hand: [2 Ornithopter, Grapeshot]}
  B: {battlefield: [Llanowar Elves, Elvish Mystic]}
script:
  - "A: cast Ornithopter"
  - resolve
  - "A: cast Ornithopter"
  - resolve
  - "A: cast Grapeshot -> B"
  - resolve
  - "A: choose yes; Llanowar Elves; yes; Elvish Mystic"
expect:
  B: {life: 19, battlefield: 0}
---
name: new-targets-for-a-copy-with-two
description: Each target is asked for in turn.
rules: ["707.10c"]
players:
  A: {battlefield: [3 Tropical Island, Hill Giant, Craw Wurm], hand: [Prey Upon, Twincast]}
  B: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - "A: cast Prey Upon -> Hill Giant; Grizzly Bears"
  - "A: cast Twincast -> Prey Upon"
  - resolve
  - "A: choose yes"
  - "A: choose Craw Wurm; Llanowar Elves"
expect:
  B: {battlefield: 0}
  cards: {Craw Wurm: {damage: 1}}
---
name: surveil-two-names-both
description: The order of the graveyard is not asked.
rules: ["701.25a"]
players:
  A: {battlefield: [3 Island], hand: [Dimir Informant, Swamp], library: [Hill Giant, Opt, Forest, Plains]}
  B: {}
script:
  - "A: play Swamp"
  - "A: cast Dimir Informant"
  - resolve
  - "A: choose Hill Giant; Opt"
expect:
  A: {graveyard: [Hill Giant, Opt], library: [Forest, Plains]}
---
name: proliferate-with-nothing-to-choose
description: With no counters anywhere, nothing is asked.
rules: ["701.34a"]
players:
  A: {battlefield: [3 Island], hand: [Steady Progress]}
  B: {}
script:
  - "A: cast Steady Progress"
  - resolve
expect:
  A: {hand: 1}
---
name: colour-is-chosen-for-a-petal
description: The mana floats until it is spent.
rules: ["106.1"]
players:
  A: {battlefield: [Lotus Petal], hand: [Duress]}
  B: {hand: [Opt]}
script:
  - "A: activate Lotus Petal"
  - "A: choose black"
  - "A: cast Duress -> B"
  - resolve
expect:
  B: {graveyard: [Opt]}
---
name: convoke-with-more-lands-than-needed
description: The creature may still help.
rules: ["702.51a"]
players:
  A: {battlefield: [4 Mountain, Raging Goblin], hand: [Stoke the Flames]}
  B: {}
script:
  - "A: cast Stoke the Flames with convoke -> B"
  - "A: choose Raging Goblin"
  - resolve
expect:
  cards: {Raging Goblin: {tapped: true}}
  B: {life: 16}
---
name: convoke-with-a-creature-of-the-wrong-colour-spare
description: Only the green creature can pay, so there is one answer.
rules: ["702.51a"]
players:
  A: {battlefield: [Savannah Lions, Grizzly Bears], hand: [Gather Courage]}
  B: {}
script:
  - "A: cast Gather Courage with convoke -> Savannah Lions"
  - resolve
expect:
  cards: {Grizzly Bears: {tapped: true}, Savannah Lions: {tapped: false, power: 4, toughness: 3}}
---
name: delve-takes-every-card-it-needs
description: The lands cover only the rest.
rules: ["702.66a"]
players:
  A: {battlefield: [3 Island], hand: [Treasure Cruise], graveyard: [Opt, Shock, Duress, Forest, Swamp]}
  B: {}
script:
  - "A: cast Treasure Cruise with delve"
  - resolve
expect:
  A: {exile: 5, hand: 3}
---
name: fused-halves-share-a-target
description: A fused spell has the cost of both halves.
rules: ["702.102b"]
players:
  A: {battlefield: [5 Volcanic Island], hand: [Turn // Burn]}
  B: {battlefield: [Craw Wurm]}
script:
  - "A: cast Turn // Burn with fuse -> Craw Wurm; Craw Wurm"
  - resolve
expect:
  cards: {Craw Wurm: {zone: graveyard}}
  A: {graveyard: [Turn // Burn]}
---
name: blocker-of-two-needs-no-answer-with-no-power
description: With no damage to divide, nothing is asked.
rules: ["510.1d"]
players:
  A: {battlefield: [Savannah Lions, Llanowar Elves]}
  B: {battlefield: [Wall of Glare]}
script:
  - "A: attack Savannah Lions; Llanowar Elves"
  - "B: block Wall of Glare -> Llanowar Elves; Wall of Glare -> Savannah Lions"
  - until main2
expect:
  cards: {Wall of Glare: {damage: 3}}
  B: {life: 20}
---
name: keywords-with-numbers-and-costs-can-be-checked
description: A check names the keyword alone.
rules: ["702.1"]
players:
  A:
    battlefield: [Benalish Cavalry, Devoted Retainer, White Knight, Bog Wraith, Branchblight Stalker, Tomakul Honor Guard, Young Wolf, Akrasan Squire]
  B: {}
expect:
  cards:
    Benalish Cavalry: {has: [flanking]}
    Devoted Retainer: {has: [bushido]}
    White Knight: {has: [protection from black]}
    Bog Wraith: {has: [swampwalk]}
    Branchblight Stalker: {has: [toxic]}
    Tomakul Honor Guard: {has: [ward]}
    Young Wolf: {has: [undying]}
    Akrasan Squire: {has: [exalted]}
---
name: phyrexian-symbol-paid-with-life-by-choice
description: The land stays untapped.
rules: ["107.4f"]
players:
  A: {battlefield: [Island], hand: [Gitaxian Probe]}
  B: {}
script:
  - "A: cast Gitaxian Probe with life -> B"
  - resolve
expect:
  A: {life: 18}
  cards: {Island: {tapped: false}}
---
name: morph-turns-up-after-blocks
description: The face-down card's only ability is the special action.
rules: ["702.37e"]
players:
  A: {battlefield: [7 Plains], hand: [{card: Exalted Angel, as: angel}]}
  B: {}
script:
  - "A: cast angel with morph"
  - resolve
  - until turn 3 main1
  - "A: attack angel"
  - until blockers
  - "A: activate angel"
  - until main2
expect:
  B: {life: 16}
  A: {life: 24}
---
name: saga-set-up-with-no-lore
description: Its first chapter comes in the next main phase.
rules: ["714.3b"]
players:
  A: {battlefield: [{card: History of Benalia, counters: {lore: 0}}]}
  B: {}
script:
  - until turn 3 main1
  - resolve
expect:
  cards: {History of Benalia: {counters: {lore: 1}}}
  A: {battlefield: 2}
---
name: legend-rule-between-walkers
description: The one that stays is named.
rules: ["704.5j"]
players:
  A: {battlefield: [{card: Jace Beleren, as: old}, 3 Island], hand: [{card: Jace Beleren, as: new}]}
  B: {}
script:
  - "A: cast new"
  - resolve
  - "A: choose new"
expect:
  cards: {old: {zone: graveyard}, new: {counters: {loyalty: 3}}}
---
name: extra-cost-with-several-cards-to-give
description: The sacrifice is asked for after the targets.
rules: ["601.2h"]
players:
  A: {battlefield: [2 Mountain, Hill Giant, Grizzly Bears], hand: [Fling]}
  B: {}
script:
  - "A: cast Fling -> B"
  - "A: choose Hill Giant"
  - resolve
expect:
  B: {life: 17}
---
name: second-land-of-a-name-is-found
description: A line takes the first card for which it is legal.
rules: ["305.2"]
players:
  A: {battlefield: [Forest, Wooded Foothills], hand: [Wooded Foothills], library: [Mountain, Taiga]}
  B: {}
script:
  - "A: play Wooded Foothills"
  - "A: activate Wooded Foothills"
  - resolve
  - "A: choose Taiga"
  - "A: activate Wooded Foothills"
  - resolve
expect:
  A: {life: 18, battlefield: [Forest, Taiga, Mountain]}
---
name: no-declines-a-choice-of-any-number
description: Devour is optional, so it can be answered with no.
rules: ["702.82a"]
players:
  A: {battlefield: [5 Taiga, Grizzly Bears], hand: [Gorger Wurm]}
  B: {}
script:
  - "A: cast Gorger Wurm"
  - resolve
  - "A: choose no"
expect:
  cards: {Gorger Wurm: {power: 5, toughness: 5}, Grizzly Bears: {zone: battlefield}}
---
name: yes-takes-the-only-candidate
description: After yes, one creature leaves nothing to ask.
rules: ["702.82a"]
players:
  A: {battlefield: [5 Taiga, Grizzly Bears], hand: [Gorger Wurm]}
  B: {}
script:
  - "A: cast Gorger Wurm"
  - resolve
  - "A: choose yes"
expect:
  cards: {Gorger Wurm: {power: 6, toughness: 6}, Grizzly Bears: {zone: graveyard}}
---
name: late-attack-is-refused-without-answers
description: With no further combat, the line owes nothing to the damage step.
rules: ["508.1"]
players:
  A: {battlefield: [Hill Giant, Craw Wurm]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - "A: attack Hill Giant"
  - "B: block Grizzly Bears -> Hill Giant; Grizzly Bears -> Hill Giant"
  - {illegal: "A: attack Craw Wurm"}
expect:
  step: blockers
  cards: {Craw Wurm: {tapped: false}}
---
name: saga-ends-when-its-last-chapter-has-no-target
description: The ability never reaches the stack, so the Saga is sacrificed before anyone gets priority.
rules: ["603.3d", "704.5s"]
players:
  A: {battlefield: [{card: Welcome to Sweettooth, counters: {lore: 2}}]}
  B: {}
script:
  - until turn 3 main1
expect:
  cards: {Welcome to Sweettooth: {zone: graveyard}}
