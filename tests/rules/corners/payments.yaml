name: a-mana-ability-with-another-cost-pays-an-attack-tax
rules: ["508.1i"]
players:
  A: {battlefield: [Springleaf Drum, Forest, Grizzly Bears, Hill Giant]}
  B: {battlefield: [Propaganda]}
script: ["A: attack Hill Giant", "A: choose Springleaf Drum", "A: choose red", until main2]
expect: {B: {life: 17}, cards: {Grizzly Bears: {tapped: true}}}
---
name: an-attacker-cannot-be-tapped-for-the-tax
rules: ["508.1f"]
players:
  A: {battlefield: [Springleaf Drum, Forest, Hill Giant]}
  B: {battlefield: [Propaganda]}
script: [{illegal: "A: attack Hill Giant"}, until main2]
expect: {B: {life: 20}, cards: {Hill Giant: {tapped: false}, Springleaf Drum: {tapped: false}}}
---
name: a-vigilant-attacker-can-be-tapped-for-the-tax
rules: ["508.1f"]
players:
  A: {battlefield: [Loam Dryad, Forest, Serra Angel]}
  B: {battlefield: [Propaganda]}
script: ["A: attack Serra Angel", "A: choose Loam Dryad", "A: choose red", until main2]
expect: {B: {life: 16}, cards: {Serra Angel: {tapped: true}}}
---
name: an-attacker-does-not-pay-for-a-mana-ability-that-pays-the-tax
rules: ["508.1f"]
players:
  A: {battlefield: [Llanowar Elves, Chromatic Sphere]}
  B: {battlefield: [Propaganda]}
script: [{illegal: "A: attack Llanowar Elves"}, until main2]
expect: {B: {life: 20}, cards: {Llanowar Elves: {tapped: false}}}
---
name: a-mana-ability-with-another-cost-pays-during-a-resolution
rules: ["608.2g"]
players:
  A: {battlefield: [Mountain, Wall of Roots], hand: [Shock]}
  B: {battlefield: [Island], hand: [Force Spike]}
script: ["A: cast Shock -> B", "B: cast Force Spike -> Shock", resolve, "A: choose yes", "A: choose Wall of Roots"]
expect: {B: {life: 18}, cards: {Wall of Roots: {toughness: 4}}}
---
name: a-player-who-agrees-to-pay-and-falls-short-has-not-paid
players:
  A: {battlefield: [Mountain, Wall of Roots], hand: [Shock]}
  B: {battlefield: [2 Island], hand: [Mana Leak]}
script: ["A: cast Shock -> B", "B: cast Mana Leak -> Shock", resolve, "A: choose yes", "A: choose Wall of Roots"]
expect: {B: {life: 20}, stack: 0}
---
name: a-mana-ability-that-is-only-an-instant-is-not-offered-for-a-payment
players:
  A: {battlefield: [Mountain, Lion's Eye Diamond], hand: [Shock]}
  B: {battlefield: [Island], hand: [Force Spike]}
script: ["A: cast Shock -> B", "B: cast Force Spike -> Shock", resolve]
expect: {B: {life: 20}}
---
name: automatic-payment-takes-a-discount-off-a-filter
players:
  A: {battlefield: [Forensic Gadgeteer, Celestial Prism, Forest], hand: [Shock]}
  B: {}
script: ["A: cast Shock -> B", resolve]
expect: {B: {life: 18}}
---
name: a-permission-to-spend-any-mana-does-not-recolour-convokers
players:
  A: {battlefield: [Vizier of the Menagerie, 6 Hill Giant, Island], hand: [Siege Wurm]}
  B: {}
script:
  - "A: cast Siege Wurm with convoke"
  - "A: choose Vizier of the Menagerie; Hill Giant; Hill Giant; Hill Giant; Hill Giant; Hill Giant"
  - resolve
expect: {cards: {Siege Wurm: {zone: battlefield}, Island: {tapped: true}}}
---
name: off-colour-convokers-pay-no-coloured-symbol
players:
  A: {battlefield: [Vizier of the Menagerie, 6 Hill Giant], hand: [Siege Wurm]}
  B: {}
script: [{illegal: "A: cast Siege Wurm with convoke"}]
---
name: escape-exiles-the-card-that-was-discarded-for-it
rules: ["601.2h"]
players:
  A: {battlefield: [Underworld Breach, 2 Mountain], graveyard: [Thrill of Possibility, 2 Island], hand: [Forest]}
  B: {}
script: ["A: cast Thrill of Possibility with escape", resolve]
expect: {A: {exile: [Island, Island, Forest], hand: 2}}
---
name: escape-exiles-the-creature-that-was-sacrificed-for-it
players:
  A: {battlefield: [Underworld Breach, Swamp, Grizzly Bears], graveyard: [Village Rites, 2 Island]}
  B: {}
script: ["A: cast Village Rites with escape", resolve]
expect: {A: {exile: [Island, Island, Grizzly Bears], hand: 2}}
---
name: escape-can-not-exile-a-discarded-card-with-madness
players:
  A: {battlefield: [Underworld Breach, 2 Mountain], graveyard: [Thrill of Possibility, 2 Island], hand: [Fiery Temper]}
  B: {}
script: [{illegal: "A: cast Thrill of Possibility with escape"}]
---
name: a-spell-cast-from-the-graveyard-does-not-count-itself-there
rules: ["601.2a"]
players:
  A: {battlefield: [Underworld Breach, 4 Swamp, Forest], graveyard: [Molderhulk, 3 Grizzly Bears], hand: [Forest]}
  B: {}
script:
  - {illegal: "A: cast Molderhulk with escape"}
  - "A: play Forest"
  - "A: cast Molderhulk with escape"
expect: {stack: 1}
---
name: a-coloured-legendary-land-gives-its-colour
players:
  A: {battlefield: [Plaza of Heroes, {card: Pendelhaven, tapped: true}, Darkest Hour, Living Plane], hand: [Dark Ritual]}
  B: {}
script: ["A: cast Dark Ritual"]
expect: {stack: 1}
---
name: a-copy-can-not-be-aimed-at-the-original-that-was-returned
players:
  A: {battlefield: [Mountain, 2 Island], hand: [Shock, Narset's Reversal]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - "A: cast Shock -> B"
  - "B: cast Counterspell -> Shock"
  - "A: cast Narset's Reversal -> Counterspell"
  - resolve 1
  - "A: choose yes"
  - "A: choose Narset's Reversal"
  - resolve
expect: {B: {life: 18, hand: [Counterspell]}}
---
name: a-bonus-of-any-colour-pays-an-attack-tax
players:
  A: {battlefield: [Forest, {card: Fertile Ground, attached: Forest}, Hill Giant]}
  B: {battlefield: [Propaganda]}
script: ["A: attack Hill Giant", "A: choose Forest", "A: choose red", until main2]
expect: {B: {life: 17}}
---
name: a-cost-is-fixed-before-mana-is-made-by-hand
rules: ["601.2f", "601.2g"]
players:
  A: {battlefield: [Krark-Clan Ironworks, Ornithopter], hand: [Frogmite]}
  B: {}
script:
  - {illegal: "A: cast Frogmite"}
  - "A: cast Frogmite with mana"
  - "A: choose Krark-Clan Ironworks"
  - "A: choose Ornithopter"
  - resolve
expect: {A: {battlefield: [Krark-Clan Ironworks, Frogmite]}}
---
name: a-spell-is-not-cast-on-mana-that-never-comes
players:
  A: {battlefield: [Forest], hand: [Frogmite]}
  B: {}
script: [{illegal: "A: cast Frogmite with mana"}]
---
name: an-attacker-chooses-life-for-a-phyrexian-tax
rules: ["107.4f"]
players:
  A: {battlefield: [2 Plains, Grizzly Bears, Hill Giant], hand: [Savannah Lions]}
  B: {battlefield: [Norn's Annex]}
script: ["A: attack Grizzly Bears; Hill Giant", "A: choose life for 1, mana for 1", until main2, "A: cast Savannah Lions"]
expect: {A: {life: 18}, B: {life: 15}}
---
name: mana-sources-together-take-no-more-life-than-there-is
rules: ["119.4"]
players:
  A: {life: 2, battlefield: [2 Mana Confluence, Fiery Islet], hand: [Burnished Hart]}
  B: {}
script: [{illegal: "A: cast Burnished Hart"}]
---
name: life-for-mana-counts-with-the-rest-of-the-cost
rules: ["119.4"]
players:
  A: {life: 2, battlefield: [Mana Confluence, Greed], hand: [Vault Skirge]}
  B: {}
script: [{illegal: "A: activate Greed"}, {illegal: "A: cast Vault Skirge"}]
---
name: a-source-is-sacrificed-where-life-is-short
rules: ["119.4"]
players:
  A: {life: 2, battlefield: [Platinum Angel, 3 Mana Confluence, Lotus Petal], hand: [Burnished Hart]}
  B: {}
script: ["A: cast Burnished Hart"]
expect: {A: {life: 0, graveyard: [Lotus Petal]}}
---
name: no-life-is-paid-for-mana-by-a-player-who-cannot-lose-it
rules: ["119.8"]
players:
  A: {battlefield: [Mana Confluence, Platinum Emperion], hand: [Shock]}
  B: {}
script: [{illegal: "A: cast Shock -> B"}]
---
name: an-x-paid-on-resolution-can-come-from-any-mana-ability
rules: ["608.2g"]
players:
  A: {battlefield: [3 Island, Grizzly Bears, Ashnod's Altar, Ornithopter], hand: [Stark's Ingenuity]}
  B: {}
script:
  - "A: cast Stark's Ingenuity -> Grizzly Bears"
  - resolve
  - "A: choose yes; 2; Ashnod's Altar; Ornithopter"
expect: {A: {hand: 2, graveyard: [Ornithopter]}}
---
name: an-x-that-proves-too-dear-is-chosen-again
rules: ["608.2g"]
players:
  A: {battlefield: [4 Island, Grizzly Bears, Ashnod's Altar], hand: [Stark's Ingenuity]}
  B: {}
script:
  - "A: cast Stark's Ingenuity -> Grizzly Bears"
  - resolve
  - "A: choose yes; 5; none; 1"
expect: {A: {hand: 1, graveyard: 0}}
---
name: a-cast-that-can-be-cancelled-gives-no-look-at-the-library
rules: ["733.1"]
players:
  A: {battlefield: [Millikin, "Selvala, Explorer Returned", 2 Forest], hand: [Centaur Courser]}
  B: {}
script: [{illegal: "A: cast Centaur Courser with mana"}, "A: activate Millikin", "A: cast Centaur Courser", resolve]
expect: {A: {graveyard: 1}, cards: {Centaur Courser: {zone: battlefield}}}
---
name: a-card-drawn-during-a-cast-makes-no-mana-for-it
rules: ["121.8"]
players:
  A: {battlefield: [Sungrass Egg, 2 Island], hand: [Centaur Courser, Grizzly Bears], library: [Elvish Spirit Guide, Opt]}
  B: {}
script:
  - {illegal: "A: cast Centaur Courser with mana"}
  - "A: choose Sungrass Egg"
  - "A: cast Grizzly Bears with mana"
  - "A: choose Sungrass Egg"
expect: {stack: 1, A: {hand: [Centaur Courser, Elvish Spirit Guide], library: [Opt]}}
---
name: payment-counts-on-a-bonus-of-either-type-that-a-land-made
players:
  Ann: {battlefield: [Simic Growth Chamber, Zendikar Resurgent], hand: [Cancel, Wind Drake, Trained Armodon]}
  Bob: {}
rules: ["605.1b"]
script: ["Ann: cast Trained Armodon", resolve]
expect: {cards: {Trained Armodon: {zone: battlefield}}}
---
name: payment-counts-on-bonuses-of-any-colour
players:
  Ann:
    battlefield: [Forest, {card: Fertile Ground, attached: Forest}, {card: Fertile Ground, attached: Forest}]
    hand: [Woolly Thoctar, Mantis Rider]
  Bob: {}
rules: ["605.1b"]
script: [{illegal: "Ann: cast Mantis Rider"}, "Ann: cast Woolly Thoctar", resolve]
expect: {cards: {Woolly Thoctar: {zone: battlefield}}}
---
name: a-bonus-that-the-payment-does-not-need-is-the-players-choice
players:
  Ann: {battlefield: [Forest, {card: Fertile Ground, attached: Forest}], hand: [Llanowar Elves, Shock]}
  Bob: {}
rules: ["605.1b"]
script: ["Ann: cast Llanowar Elves", "Ann: choose red", "Ann: cast Shock -> Bob", resolve]
expect: {Bob: {life: 18}}
---
name: a-discard-can-be-exiled-beside-a-replacement-for-other-cards
players:
  Ann:
    battlefield: [2 Mountain, Underworld Breach, Leyline of the Void]
    hand: [Island]
    graveyard: [Thrill of Possibility, 2 Forest]
  Bob: {}
rules: ["601.2h"]
script: ["Ann: cast Thrill of Possibility with escape", resolve]
expect: {Ann: {exile: [Island, 2 Forest], hand: 2}}
---
name: a-discard-that-is-diverted-cannot-be-exiled-from-the-graveyard
players:
  Ann: {battlefield: [2 Mountain, Underworld Breach], hand: [Island], graveyard: [Thrill of Possibility, 2 Forest]}
  Bob: {battlefield: [Leyline of the Void]}
rules: ["601.2h"]
script: [{illegal: "Ann: cast Thrill of Possibility with escape"}]
expect: {stack: 0}
---
name: a-source-sacrificed-to-its-own-ability-stays-in-the-graveyard
players:
  Ann: {battlefield: [Plains, Ghost Council of Orzhova]}
  Bob: {}
rules: ["400.7"]
script: ["Ann: activate Ghost Council of Orzhova", resolve, until turn 2 main1]
expect: {Ann: {graveyard: [Ghost Council of Orzhova]}}
---
name: a-source-exiled-for-its-own-ability-stays-in-exile
players:
  Ann: {graveyard: [Salvage Titan, 2 Ornithopter]}
  Bob: {}
rules: ["400.7"]
script: ["Ann: activate Salvage Titan", resolve]
expect: {Ann: {exile: 3, hand: 0}}
---
name: energy-that-can-be-paid-must-be
players:
  Ann: {battlefield: [3 Forest], hand: [Greenbelt Rampager]}
  Bob: {}
script: ["Ann: cast Greenbelt Rampager", resolve, repeat 2 last 2]
expect: {Ann: {hand: 0}, cards: {Greenbelt Rampager: {zone: battlefield}}}
---
name: a-source-that-costs-mana-pays-for-less-than-it-makes
rules: ["601.2g"]
players:
  A: {battlefield: [Coal Golem, 3 Island], hand: [2 Shock]}
  B: {}
script: ["A: cast Shock -> B", "A: cast Shock -> B", resolve]
expect: {A: {graveyard: [Coal Golem, 2 Shock]}, B: {life: 16}}
---
name: a-toll-is-paid-though-much-mana-is-left-over
rules: ["601.2g"]
players:
  A:
    battlefield:
      - Cabal Coffers
      - 2 Island
      - {card: Swamp, tapped: true}
      - {card: Swamp, tapped: true}
      - {card: Swamp, tapped: true}
      - {card: Swamp, tapped: true}
      - {card: Swamp, tapped: true}
    hand: [Walking Corpse]
  B: {}
script: ["A: cast Walking Corpse", resolve]
expect: {cards: {Walking Corpse: {zone: battlefield}, Cabal Coffers: {tapped: true}}}
---
name: what-a-source-makes-does-not-pay-its-own-toll
players:
  A: {battlefield: [Coal Golem, 2 Island], hand: [Shock]}
  B: {}
script: [{illegal: "A: cast Shock -> B"}]
expect: {A: {hand: [Shock], graveyard: 0}}
---
name: the-lands-tapped-for-a-cost-are-not-those-that-its-mana-needs
rules: ["601.2g"]
players:
  A: {battlefield: [Forest, 4 Island], hand: [Fear of Exposure]}
  B: {}
script: ["A: cast Fear of Exposure", "A: choose Island; Island", resolve]
expect: {cards: {Fear of Exposure: {zone: battlefield}}}
---
name: no-land-both-makes-mana-and-is-tapped-for-a-cost
players:
  A: {battlefield: [Forest, 3 Island], hand: [Fear of Exposure]}
  B: {}
script: [{illegal: "A: cast Fear of Exposure"}]
expect: {A: {hand: [Fear of Exposure]}}
---
name: a-source-that-makes-two-mana-is-spared-a-tap
players:
  A: {battlefield: [Palladium Myr, 3 Forest], hand: [Fear of Exposure]}
  B: {}
script: ["A: cast Fear of Exposure", "A: choose Forest; Forest", resolve]
expect: {cards: {Fear of Exposure: {zone: battlefield}}}
---
name: the-creature-that-dies-for-mana-is-not-the-one-sacrificed-to-the-spell
players:
  A: {battlefield: [Goldhound, Llanowar Elves], hand: [Mutual Destruction]}
  B: {battlefield: [Hill Giant]}
script: ["A: cast Mutual Destruction -> Hill Giant", resolve]
expect: {A: {battlefield: 0}, B: {graveyard: [Hill Giant]}}
---
name: the-land-that-dies-for-mana-is-not-one-sacrificed-to-a-kicker
players:
  A: {battlefield: [Crystal Vein, Swamp, {card: Island, tapped: true}], hand: [Bog Down]}
  B: {hand: [3 Opt]}
script: ["A: cast Bog Down with kicker -> B", "A: choose Swamp", resolve]
expect: {A: {battlefield: 0}, B: {hand: 0}}
---
name: an-ability-taps-the-creature-whose-mana-it-does-not-need
players:
  A: {battlefield: [The Shire, Llanowar Elves, Avacyn's Pilgrim, Plains]}
  B: {}
script: ["A: activate The Shire #2", resolve]
expect: {A: {battlefield: 5}}
---
name: any-number-sacrificed-as-a-cost-can-include-a-mana-creature
rules: ["601.2h"]
players:
  Ann: {battlefield: [5 Swamp, Hill Giant, Grizzly Bears, Llanowar Elves], hand: [Vicious Betrayal]}
  Bob: {}
script: ["Ann: cast Vicious Betrayal -> Hill Giant", "Ann: choose Grizzly Bears; Llanowar Elves", resolve]
expect: {cards: {Hill Giant: {power: 7}}}
---
name: a-mana-creature-pays-and-is-then-one-of-any-number-sacrificed
rules: ["601.2g", "601.2h"]
players:
  Ann: {battlefield: [4 Swamp, Hill Giant, Grizzly Bears, Llanowar Elves], hand: [Vicious Betrayal]}
  Bob: {}
script: ["Ann: cast Vicious Betrayal -> Hill Giant", "Ann: choose Llanowar Elves; Grizzly Bears", resolve]
expect: {cards: {Hill Giant: {power: 7}}}
---
name: any-number-sacrificed-as-a-cost-spares-only-what-must-be-sacrificed-for-mana
rules: ["601.2g", "601.2h"]
players:
  Ann: {battlefield: [Island, Blood Pet, Hill Giant, Grizzly Bears], hand: [Corpse Cobble]}
  Bob: {}
script:
  - "Ann: cast Corpse Cobble"
  - "Ann: choose Hill Giant"
  - {illegal: "Ann: choose Blood Pet"}
  - "Ann: choose Grizzly Bears"
  - resolve
expect: {cards: {Zombie Token: {power: 5}}}
---
name: any-number-picked-one-at-a-time-can-stop-early
rules: ["601.2h"]
players:
  Ann: {battlefield: [Island, Blood Pet, Hill Giant, Grizzly Bears], hand: [Corpse Cobble]}
  Bob: {}
script: ["Ann: cast Corpse Cobble", "Ann: choose Hill Giant", "Ann: choose none", resolve]
expect: {cards: {Zombie Token: {power: 3}, Grizzly Bears: {zone: battlefield}}}
---
name: a-spell-cast-during-a-resolution-can-use-any-mana-ability
rules: ["601.2g"]
players:
  A: {battlefield: ["Nashi, Moon's Legacy", Cryptex], graveyard: [Typhoid Rats, Hill Giant]}
  B: {}
script:
  - "A: attack Nashi, Moon's Legacy"
  - "A: choose Typhoid Rats"
  - "resolve"
  - "A: choose yes"
  - "A: choose Cryptex"
  - "A: choose black"
expect: {A: {battlefield: 3, exile: 2}}
---
name: a-player-who-makes-no-mana-for-an-offered-spell-has-declined-it
rules: ["601.2g"]
players:
  A: {battlefield: ["Nashi, Moon's Legacy", Cryptex], graveyard: [Typhoid Rats, Hill Giant]}
  B: {}
script:
  - "A: attack Nashi, Moon's Legacy"
  - "A: choose Typhoid Rats"
  - "resolve"
  - "A: choose yes"
  - "A: choose none"
expect: {A: {battlefield: 2, exile: [Typhoid Rats]}, stack: 0}
---
name: mana-of-the-wrong-colour-does-not-cast-an-offered-spell
rules: ["601.2g"]
players:
  A: {battlefield: ["Nashi, Moon's Legacy", Cryptex], graveyard: [Typhoid Rats, Hill Giant]}
  B: {}
script:
  - "A: attack Nashi, Moon's Legacy"
  - "A: choose Typhoid Rats"
  - "resolve"
  - "A: choose yes"
  - "A: choose Cryptex"
  - "A: choose red"
expect: {A: {battlefield: 2, exile: 2}, stack: 0}
---
name: the-tax-on-a-free-spell-can-be-paid-with-any-mana-ability
rules: ["601.2g"]
players:
  A: {battlefield: [7 Island, Cryptex], graveyard: [Hill Giant], hand: [Chancellor of the Spires]}
  B: {graveyard: [Divination], battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - "A: cast Chancellor of the Spires"
  - "resolve"
  - "A: choose yes"
  - "A: choose Cryptex"
  - "A: choose blue"
expect: {A: {hand: 2}}
---
name: a-madness-cost-can-be-paid-with-any-mana-ability
rules: ["601.2g"]
players:
  A: {battlefield: [Putrid Imp, Springleaf Drum], hand: [Fiery Temper]}
  B: {}
script:
  - "A: activate Putrid Imp"
  - "resolve"
  - "A: choose yes"
  - "A: choose Springleaf Drum"
  - "A: choose red"
  - "A: choose B"
expect: {B: {life: 17}}
---
name: sacrificing-all-creatures-leaves-one-free-to-be-sacrificed-for-the-mana
rules: ["601.2g"]
players:
  A: {battlefield: [5 Mountain, Grizzly Bears, Blood Pet], hand: [Soulblast]}
  B: {}
script:
  - "A: cast Soulblast -> B"
  - "resolve"
expect: {B: {life: 18}}
---
name: a-creature-that-the-mana-does-not-need-is-sacrificed-with-all-the-rest
rules: ["601.2g"]
players:
  A: {battlefield: [6 Mountain, Grizzly Bears, Blood Pet], hand: [Soulblast]}
  B: {}
script:
  - "A: cast Soulblast -> B"
  - "resolve"
expect: {B: {life: 17}}
---
name: sacrificing-all-permanents-leaves-a-petal-free-to-make-the-mana
rules: ["601.2g"]
players:
  A: {battlefield: [2 Swamp, Lotus Petal], hand: ["Kaervek's Spite"]}
  B: {}
script:
  - "A: cast Kaervek's Spite -> B"
  - "resolve"
expect: {B: {life: 15}, A: {battlefield: 0}}
---
name: a-card-sacrificed-for-mana-is-exiled-for-the-same-payment
rules: ["601.2g"]
players:
  A: {battlefield: ["Ultimecia, Time Sorceress", 4 Island, 3 Swamp, Lotus Petal], graveyard: [7 Forest]}
  B: {}
script:
  - "until end"
  - "resolve"
  - "A: choose yes"
  - "A: choose Lotus Petal"
  - "A: choose black"
expect: {A: {exile: 8}, cards: {"Ultimecia, Omnipotent": {power: 7}}}
---
name: a-payment-that-still-lacks-cards-to-exile-is-declined
rules: ["601.2g"]
players:
  A: {battlefield: ["Ultimecia, Time Sorceress", 4 Island, 3 Swamp, Lotus Petal], graveyard: [7 Forest]}
  B: {}
script:
  - "until end"
  - "resolve"
  - "A: choose yes"
  - "A: choose none"
expect: {A: {exile: 0}, cards: {Island: {tapped: false}}}
---
name: a-creature-sacrificed-for-mana-is-exiled-for-the-same-spell
rules: ["601.2g"]
players:
  A: {battlefield: [2 Island, Blood Pet], hand: [Stitched Drake]}
  B: {}
script:
  - "A: cast Stitched Drake with mana"
  - "A: choose Blood Pet"
  - "resolve"
expect: {A: {exile: [Blood Pet]}, cards: {Stitched Drake: {zone: battlefield}}}
---
name: making-mana-by-hand-does-not-excuse-a-card-to-exile
rules: ["601.2g"]
players:
  A: {battlefield: [3 Island], hand: [Stitched Drake]}
  B: {}
script:
  - {illegal: "A: cast Stitched Drake with mana"}
expect: {A: {hand: 1}}
---
name: a-card-sacrificed-for-mana-helps-a-spell-escape
rules: ["601.2g"]
players:
  A: {battlefield: [2 Swamp, Lotus Petal, Underworld Breach], graveyard: [Divination, 2 Forest]}
  B: {}
script:
  - "A: cast Divination with escape with mana"
  - "A: choose Lotus Petal"
  - "A: choose blue"
  - "resolve"
expect: {A: {exile: 3, hand: 2}}
---
name: mana-in-any-combination-pays-a-madness-cost
rules: ["605.3a"]
players:
  A:
    battlefield: [Putrid Imp, Prismatic Geoscope, {card: Plains, tapped: true}, {card: Island, tapped: true}]
    hand: [Fiery Temper]
  B: {}
script:
  - "A: activate Putrid Imp"
  - "resolve"
  - "A: choose yes"
  - "A: choose Prismatic Geoscope"
  - "A: choose red"
  - "A: choose blue"
  - "A: choose B"
expect: {B: {life: 17}}
---
name: a-mana-ability-that-needs-no-tap-pays-a-madness-cost
rules: ["605.3a"]
players:
  A: {battlefield: [Putrid Imp, Skyshroud Elf, Island], hand: [Fiery Temper]}
  B: {}
script:
  - "A: activate Putrid Imp"
  - "resolve"
  - "A: choose yes"
  - "A: choose Skyshroud Elf"
  - "A: choose red"
  - "A: choose B"
expect: {B: {life: 17}}
---
name: a-dampened-land-could-produce-no-combination-of-colours
rules: ["106.7"]
players:
  Ann: {battlefield: [Exotic Orchard, Damping Sphere], hand: [Ponder]}
  Bob: {battlefield: [Cascading Cataracts]}
script: [{illegal: "Ann: cast Ponder"}]
expect: {stack: 0}
---
name: a-land-could-produce-each-colour-of-a-combination
rules: ["106.7"]
players:
  Ann: {battlefield: [Exotic Orchard], hand: [Ponder]}
  Bob: {battlefield: [Cascading Cataracts]}
script: ["Ann: cast Ponder"]
expect: {stack: 1}
---
name: a-pool-reflects-only-colourless-from-a-dampened-combination
rules: ["106.7"]
players:
  Ann: {battlefield: [Reflecting Pool, Damping Sphere, {card: Baxter Building, tapped: true}], hand: [Ponder, Sol Ring]}
  Bob: {}
script: [{illegal: "Ann: cast Ponder"}, "Ann: cast Sol Ring"]
expect: {stack: 1}
---
name: mana-for-each-card-revealed-is-one-tapping-for-mana
rules: ["106.12a"]
players:
  A:
    battlefield: ["Selvala, Explorer Returned", Leyline of Abundance]
    hand: [Giant Spider, Leatherback Baloth]
    library: [3 Opt]
  B: {library: [3 Opt]}
script:
  - {illegal: "A: cast Leatherback Baloth"}
  - "A: activate Selvala, Explorer Returned"
  - {illegal: "A: cast Giant Spider"}
  - "A: cast Leatherback Baloth"
  - resolve
expect: {A: {life: 22}, cards: {Leatherback Baloth: {zone: battlefield}}}
---
name: a-tap-that-makes-no-mana-earns-no-more
rules: ["106.12a"]
players:
  A: {battlefield: ["Selvala, Explorer Returned", Leyline of Abundance], hand: [Llanowar Elves]}
  B: {}
script: ["A: activate Selvala, Explorer Returned", {illegal: "A: cast Llanowar Elves"}]
expect: {A: {life: 20, hand: [Llanowar Elves, Wastes]}}
---
name: mana-for-each-card-in-a-targets-graveyard
players:
  A: {battlefield: [3 Swamp], hand: [Spoils of Evil, Mind Stone]}
  B: {graveyard: [Ornithopter, Hill Giant, Opt]}
script: ["A: cast Spoils of Evil -> B", resolve, "A: cast Mind Stone", resolve]
expect: {A: {life: 22}, cards: {Mind Stone: {zone: battlefield}}}
