name: a-permission-limits-x
rules: ["601.5"]
players:
  A: {battlefield: [Lurrus of the Dream-Den, 6 Plains], graveyard: [Walking Ballista]}
  B: {}
script: [{illegal: "A: cast Walking Ballista x=2"}, "A: cast Walking Ballista x=1", resolve]
expect:
  cards: {Walking Ballista: {power: 1}}
---
name: a-permission-is-met-by-a-large-x
rules: ["601.5"]
players:
  A: {battlefield: ["Glarb, Calamity's Augur", 5 Mountain], library: [Blaze, Island]}
  B: {}
script: [{illegal: "A: cast Blaze x=2 -> B"}, "A: cast Blaze x=3 -> B", resolve]
expect:
  B: {life: 17}
---
name: the-player-chooses-which-permission-is-used-up
players:
  A: {battlefield: [Lurrus of the Dream-Den, Gisa and Geralf, 5 Swamp], graveyard: [Walking Corpse, Scathe Zombies]}
  B: {}
script: ["A: cast Walking Corpse", "A: choose Lurrus of the Dream-Den", resolve, "A: cast Scathe Zombies", resolve]
expect:
  A: {graveyard: 0}
---
name: the-other-permission-is-left
players:
  A: {battlefield: [Lurrus of the Dream-Den, Gisa and Geralf, 5 Swamp], graveyard: [Walking Corpse, Scathe Zombies]}
  B: {}
script: ["A: cast Walking Corpse", "A: choose Gisa and Geralf", resolve, {illegal: "A: cast Scathe Zombies"}]
---
name: one-effect-lets-it-be-cast-and-another-offers-its-cost
rules: ["118.9"]
players:
  A: {battlefield: [Rooftop Storm, Gisa and Geralf], graveyard: [Walking Corpse, Scathe Zombies]}
  B: {}
script: ["A: cast Walking Corpse with alternative", resolve, {illegal: "A: cast Scathe Zombies with alternative"}]
expect:
  cards: {Walking Corpse: {zone: battlefield}}
---
name: a-dear-offer-does-not-hide-a-free-one
players:
  A: {battlefield: [Fist of Suns, Omniscience], hand: [Hill Giant]}
  B: {}
script: ["A: cast Hill Giant with alternative", resolve]
expect:
  cards: {Hill Giant: {zone: battlefield}}
---
name: cascade-offers-only-the-first-half-of-an-aftermath-card
rules: ["702.127a"]
players:
  A: {battlefield: [7 Forest, Grizzly Bears], hand: [Annoyed Altisaur], library: [Claim // Fame, Island]}
  B: {}
script: ["A: cast Annoyed Altisaur", resolve]
expect:
  A: {library: 2}
---
name: an-offer-to-cast-is-not-flashback
players:
  A: {battlefield: [Harness the Storm, 7 Mountain], hand: [Firebolt], graveyard: [Firebolt]}
  B: {}
script: ["A: cast Firebolt -> B", resolve 1, "A: choose yes", "A: choose B", resolve]
expect:
  A: {graveyard: 2}
  B: {life: 16}
---
name: a-morph-is-a-colourless-spell-on-top-of-the-library
players:
  A: {battlefield: [Mystic Forge, 3 Forest], library: [Skirk Commando, Island]}
  B: {}
script: ["A: cast Skirk Commando with morph", resolve]
expect:
  A: {battlefield: 5}
---
name: a-land-is-played-from-its-adventure
rules: ["715.3d"]
players:
  A: {battlefield: [3 Mountain], hand: ["Lindblum, Industrial Regency"]}
  B: {}
script: ["A: cast Mage Siege", resolve, "A: play Lindblum, Industrial Regency"]
expect:
  A: {exile: 0}
---
name: x-may-say-which-card-pays
players:
  A: {hand: [Nourishing Shoal, Craw Wurm]}
  B: {}
script: ["A: cast Nourishing Shoal with alternative", resolve]
expect:
  A: {life: 26}
---
name: suspend-has-the-timing-that-casting-has
rules: ["702.62a"]
players:
  A: {battlefield: [Vedalken Orrery, Mountain], hand: [Rift Bolt]}
  B: {}
script: [until end, "A: activate Rift Bolt"]
expect:
  A: {exile: [Rift Bolt]}
---
name: what-can-not-be-cast-can-not-be-suspended
rules: ["702.62a"]
players:
  A: {battlefield: [Mountain], hand: [Rift Bolt]}
  B: {battlefield: [Plains], hand: [Silence]}
script: ["B: cast Silence", resolve, {illegal: "A: activate Rift Bolt"}]
---
name: one-spell-uses-up-each-leave-to-cast-the-next-at-any-time
players:
  A: {battlefield: [2 Island, 2 Mountain], hand: [2 Quicken, Lava Spike, Firebolt]}
  B: {}
script:
  - until end
  - "A: cast Quicken"
  - "A: cast Quicken"
  - resolve
  - "A: cast Lava Spike -> B"
  - {illegal: "A: cast Firebolt -> B"}
---
name: a-morph-without-its-abilities-stays-face-down
rules: ["702.37e"]
players:
  A: {battlefield: [6 Mountain], hand: [Skirk Commando]}
  B: {battlefield: [Humility]}
script: ["A: cast Skirk Commando with morph", resolve, {illegal: "A: activate Skirk Commando"}]
---
name: life-still-pays-a-phyrexian-symbol-where-any-mana-would
rules: ["609.4b"]
players:
  A: {battlefield: [Vizier of the Menagerie, 2 Forest], hand: [Porcelain Legionnaire]}
  B: {}
script: ["A: cast Porcelain Legionnaire", resolve]
expect:
  A: {life: 18}
---
name: delve-pays-no-colour-where-any-mana-would
rules: ["702.66a"]
players:
  A: {battlefield: [Vizier of the Menagerie], hand: [Gurmag Angler], graveyard: [8 Shock]}
  B: {}
script: [{illegal: "A: cast Gurmag Angler with delve"}]
---
name: a-reduction-helps-a-symbol-that-two-mana-may-pay
rules: ["601.2b"]
players:
  A: {battlefield: [Goblin Electromancer, 2 Plains, Island], hand: [Spectral Procession]}
  B: {}
script: ["A: cast Spectral Procession", resolve]
expect:
  A: {battlefield: 7}
---
name: mana-for-abilities-of-artifacts-is-not-for-a-card-in-hand
rules: ["109.2"]
players:
  A: {battlefield: [Soldevi Machinist], hand: [Indatha Crystal]}
  B: {}
script: [{illegal: "A: activate Indatha Crystal #2"}]
---
name: mana-for-abilities-is-not-for-special-actions
rules: ["116.1"]
players:
  A: {battlefield: [Omen Hawker], hand: [Saw It Coming]}
  B: {}
script: [{illegal: "A: activate Saw It Coming"}]
---
name: a-land-could-produce-what-another-lets-it
rules: ["106.7"]
players:
  A: {battlefield: [Exotic Orchard, {card: Mountain, tapped: true}], hand: [Shock]}
  B: {battlefield: [Reflecting Pool, Exotic Orchard]}
script: ["A: cast Shock -> B", resolve]
expect:
  B: {life: 18}
---
name: a-land-that-would-add-nothing-could-produce-nothing
rules: ["106.7"]
players:
  A: {battlefield: [Fellwar Stone], hand: [Llanowar Elves]}
  B: {battlefield: [Gaea's Cradle]}
script: [{illegal: "A: cast Llanowar Elves"}]
---
name: lands-whose-mana-depends-on-the-board-pay-automatically
players:
  A: {battlefield: [Urza's Mine, Urza's Power Plant, Urza's Tower], hand: [Ebony Rhino]}
  B: {}
script: ["A: cast Ebony Rhino"]
expect: {stack: 1}
---
name: a-filter-that-is-sacrificed-pays-automatically
players:
  A: {battlefield: [Chromatic Star, Forest], hand: [Shock]}
  B: {}
script: ["A: cast Shock -> B", resolve]
expect:
  A: {hand: 1}
  B: {life: 18}
---
name: a-source-counts-what-is-sacrificed-for-the-same-cost
players:
  A: {battlefield: [Gaea's Cradle, Blood Pet], hand: [Walking Corpse]}
  B: {}
script: ["A: cast Walking Corpse"]
expect: {stack: 1}
---
name: payment-counts-on-a-delayed-mana-trigger
players:
  A: {battlefield: [3 Island], hand: [High Tide, Divination]}
  B: {}
script: ["A: cast High Tide", resolve, "A: cast Divination"]
expect: {stack: 1}
---
name: mana-for-each-is-chosen-for-each
players:
  A: {battlefield: [2 Swamp, 2 Forest], hand: [Culling Ritual, Llanowar Elves, Blood Pet]}
  B: {battlefield: [2 Grizzly Bears]}
script: ["A: cast Culling Ritual", resolve, "A: choose B", "A: choose G", "A: cast Llanowar Elves", resolve, "A: cast Blood Pet"]
expect: {stack: 1}
---
name: a-discount-for-spells-from-a-graveyard
players:
  A: {battlefield: [Patrician Geist, 2 Mountain], graveyard: [Faithless Looting]}
  B: {}
script: ["A: cast Faithless Looting with flashback"]
expect: {stack: 1}
---
name: mana-kept-for-spells-from-exile
players:
  A: {battlefield: [4 Mountain], hand: [Interdimensional Web Watch, Lightning Bolt], library: [Shock, Forest, Forest]}
  B: {}
script:
  - "A: cast Interdimensional Web Watch"
  - resolve
  - resolve
  - "A: activate Interdimensional Web Watch"
  - "A: choose R"
  - "A: choose R"
  - illegal: "A: cast Lightning Bolt -> B"
  - "A: cast Shock -> B"
expect: {stack: 1}
---
name: a-discount-for-abilities-in-a-graveyard
players:
  A: {battlefield: [Embalmer's Tools, Swamp], graveyard: [Reassembling Skeleton]}
  B: {}
script: ["A: activate Reassembling Skeleton"]
expect: {stack: 1}
---
name: a-subtype-covers-both-instant-and-sorcery
players:
  A: {battlefield: [Lucky Clover, 3 Island], hand: [Divination]}
  B: {}
script: ["A: cast Divination"]
expect: {stack: 1}
---
name: flash-on-a-condition-works-from-the-hand
rules: ["113.6e"]
players:
  A: {battlefield: [Desert of the True, 4 Forest, Mountain], hand: [Shock, Colossal Rattlewurm]}
  B: {}
script: ["A: cast Shock -> B", "A: cast Colossal Rattlewurm"]
expect: {stack: 2}
---
name: mana-of-any-colour-does-not-pay-for-colourless
rules: ["106.1a"]
players:
  A: {battlefield: [8 Mountain], hand: [You Find Some Prisoners]}
  B: {library: [Matter Reshaper, Forest, Forest, Forest]}
script:
  - "A: cast You Find Some Prisoners mode 2 -> B"
  - resolve
  - "A: choose Matter Reshaper"
  - illegal: "A: cast Matter Reshaper"
---
name: a-spell-is-face-down-as-it-is-proposed
rules: ["708.4"]
players:
  A: {battlefield: [Obscuring Aether, 2 Forest], hand: [Ainok Survivalist]}
  B: {}
script: ["A: cast Ainok Survivalist with megamorph"]
expect: {stack: 1}
---
name: a-mana-trigger-that-depends-on-being-the-monarch-skips-the-stack
rules: ["605.1b"]
players:
  A: {battlefield: [7 Forest], hand: [Regal Behemoth]}
  B: {}
script: ["A: cast Regal Behemoth", resolve, resolve, "A: activate Forest", "A: choose G"]
expect: {stack: 0}
---
name: a-permanent-s-own-spell-is-not-another-spell
players:
  A: {battlefield: [3 Island], hand: [Dream Thief]}
  B: {}
script: ["A: cast Dream Thief", resolve, resolve]
expect:
  A: {hand: 0}
---
name: a-spell-is-not-another-spell-than-itself
players:
  A: {battlefield: [Island, Mountain], hand: [Slick Sequence]}
  B: {}
script: ["A: cast Slick Sequence -> B", resolve]
expect:
  A: {hand: 0}
---
name: only-the-player-who-was-attacked-stays-silenced
players:
  A: {battlefield: [Xantid Swarm, 4 Mountain], hand: [Relentless Assault]}
  B: {}
  C: {battlefield: [Mountain], hand: [Shock]}
script:
  - "A: attack Xantid Swarm -> B"
  - resolve
  - until main2
  - "A: cast Relentless Assault"
  - resolve
  - until end
  - "A: pass"
  - "B: pass"
  - "C: cast Shock -> A"
expect: {stack: 1}
---
name: what-is-impending-does-not-enter-as-a-creature
rules: ["614.12"]
players:
  A: {battlefield: [4 Plains], hand: [Overlord of the Mistmoors]}
  B: {battlefield: [Imposing Sovereign]}
script: ["A: cast Overlord of the Mistmoors with impending", resolve 1]
expect:
  cards: {Overlord of the Mistmoors: {tapped: false}}
---
name: a-card-exiled-face-down-some-other-way-is-not-foretold
rules: ["702.143a"]
players:
  A: {battlefield: [6 Swamp, 2 Island], hand: [Doomsday Excruciator], library: [Behold the Multiverse, 6 Island]}
  B: {library: [6 Island]}
script:
  - "A: cast Doomsday Excruciator"
  - resolve
  - until turn 2 main1
  - "B: pass"
  - illegal: "A: cast Behold the Multiverse with foretell"
---
name: that-player-is-the-one-whose-graveyard-it-is
players:
  A: {battlefield: [Duskmantle Guildmage, 8 Mountain, Island, 2 Swamp], hand: [Act of Treason, Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - "A: activate Duskmantle Guildmage #1"
  - resolve
  - "A: cast Act of Treason -> Grizzly Bears"
  - resolve
  - "A: cast Shock -> Grizzly Bears"
  - resolve
  - resolve
expect:
  A: {life: 20}
  B: {life: 19}
---
name: a-room-without-abilities-can-be-unlocked
rules: ["709.5e"]
players:
  A: {battlefield: [8 Swamp, Opalescence, Humility], hand: [Unholy Annex // Ritual Chamber]}
  B: {}
script:
  - "A: cast Unholy Annex"
  - resolve
  - "A: activate Unholy Annex #1"
expect:
  cards: {Unholy Annex // Ritual Chamber: {zone: battlefield}}
---
name: having-another-lose-life-is-no-payment
players:
  A: {life: 2, battlefield: ["Ob Nixilis, the Fallen"], hand: [Swamp]}
  B: {life: 2}
script: ["A: play Swamp", "A: choose B", resolve, "A: choose yes"]
expect:
  B: {life: -1}
---
name: a-filter-asks-what-a-land-could-produce-now
rules: ["106.7"]
players:
  A: {battlefield: [3 Mountain], hand: [Obsidian Charmaw]}
  B: {battlefield: [Reflecting Pool, Wastes]}
script: ["A: cast Obsidian Charmaw"]
expect: {stack: 1}
---
name: a-discount-for-one-target-pays-for-the-other-too
rules: ["601.2f"]
players:
  A: {battlefield: [2 Island, Grizzly Bears], hand: ["This Town Ain't Big Enough"]}
  B: {battlefield: [Hill Giant]}
script:
  - {illegal: "A: cast This Town Ain't Big Enough -> Hill Giant"}
  - "A: cast This Town Ain't Big Enough -> Grizzly Bears; Hill Giant"
  - resolve
expect:
  A: {hand: [Grizzly Bears]}
  B: {hand: [Hill Giant]}
---
name: a-copied-ability-is-not-linked-to-the-kicker-that-was-paid
rules: ["607.2i", "702.33e"]
players:
  A: {battlefield: [5 Forest, 4 Plains], hand: [{card: Kavu Titan, as: titan}, Mirrorweave]}
  B: {battlefield: [Skizzik]}
script: ["A: cast titan with kicker", resolve, "A: cast Mirrorweave -> Skizzik", resolve, until end, resolve]
expect:
  cards: {titan: {zone: graveyard}}
---
name: a-kicked-trigger-keeps-its-link-when-its-source-becomes-a-copy
rules: ["607.2i"]
players:
  A: {battlefield: [10 Scrubland], hand: [Nullpriest of Oblivion, Mirrorweave], graveyard: [Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Nullpriest of Oblivion with kicker", resolve 1, "A: cast Mirrorweave -> Grizzly Bears", resolve]
expect:
  cards: {Hill Giant: {zone: battlefield}}
---
name: a-spell-that-gives-itself-flash-is-a-spell-with-flash
rules: ["113.6e", "601.3d"]
players:
  A: {battlefield: [Errant and Giada, Coral Merfolk, 6 Island], library: [2 Crashing Tide, {card: Crashing Tide, as: last}]}
  B: {}
script:
  - until end
  - "A: cast Crashing Tide -> Coral Merfolk"
  - resolve
  - {illegal: "A: cast last -> Errant and Giada"}
expect:
  A: {hand: [Coral Merfolk, Crashing Tide]}
---
name: a-spell-has-no-flash-while-its-condition-fails
rules: ["113.6e"]
players:
  A: {battlefield: [Errant and Giada, 3 Island], library: [Crashing Tide]}
  B: {}
script: [{illegal: "A: cast Crashing Tide -> Errant and Giada"}]
expect: {stack: 0}
---
name: a-card-that-gives-itself-flash-has-none-in-the-library
rules: ["113.6e"]
players:
  A: {battlefield: [4 Island, Desert of the Indomitable], hand: [Mystical Teachings], library: [Colossal Rattlewurm]}
  B: {}
script: ["A: cast Mystical Teachings", resolve]
expect:
  A: {hand: 0}
---
name: what-is-sacrificed-for-a-spell-has-seen-its-targets
rules: ["601.2c"]
players:
  A: {battlefield: [Venerated Rotpriest, Grizzly Bears, 2 Mountain], hand: [Fling]}
  B: {}
script: ["A: cast Fling -> Grizzly Bears", "A: choose Venerated Rotpriest", resolve]
expect:
  B: {poison: 1}
---
name: what-is-targeted-and-sacrificed-triggers-once-as-does-what-stays
rules: ["601.2c"]
players:
  A: {battlefield: [{card: Venerated Rotpriest, as: flung}, Venerated Rotpriest, 2 Mountain], hand: [Fling]}
  B: {}
script: ["A: cast Fling -> flung", "A: choose flung", resolve]
expect:
  B: {poison: 2}
---
name: what-is-sacrificed-for-an-ability-has-seen-its-targets
rules: ["601.2c", "602.2b"]
players:
  A: {battlefield: [Goblin Bombardment, Cephalid Illusionist]}
  B: {}
script: ["A: activate Goblin Bombardment -> Cephalid Illusionist", resolve]
expect:
  A: {library: 17}
---
name: an-ability-lost-in-paying-has-seen-the-targets
rules: ["601.2c"]
players:
  A:
    battlefield: [Grizzly Bears, {card: Livewire Lash, attached: Grizzly Bears}, 2 Mountain]
    hand: [Shrapnel Blast]
  B: {}
script: ["A: cast Shrapnel Blast -> Grizzly Bears", "A: choose B", resolve]
expect:
  B: {life: 18}
---
name: a-first-targeting-counts-for-what-is-then-sacrificed
rules: ["601.2c"]
players:
  A: {battlefield: [Goblin Bombardment, Emberheart Challenger]}
  B: {}
script: ["A: activate Goblin Bombardment -> Emberheart Challenger", resolve]
expect:
  A: {exile: 1}
---
name: what-one-cost-sacrifices-dies-at-once
players:
  A: {battlefield: [Emrakul's Evangel, Grizzly Bears, Vengeful Townsfolk]}
  B: {}
script:
  - "A: activate Emrakul's Evangel"
  - "A: choose Grizzly Bears"
  - resolve
expect: {A: {battlefield: [Vengeful Townsfolk, 2 Eldrazi Horror Token]}, cards: {Vengeful Townsfolk: {power: 4}}}
---
name: two-chosen-lands-are-sacrificed-at-once
players:
  A: {battlefield: [Swamp, Forest, Nefarious Imp], graveyard: ["Jarad, Golgari Lich Lord"]}
  B: {}
script:
  - "A: activate Jarad, Golgari Lich Lord"
expect: {stack: 2, A: {battlefield: [Nefarious Imp]}}
---
name: two-cards-of-one-cost-are-discarded-at-once
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Cryptcaller Chariot], hand: [Foil, Island, Opt]}
script:
  - "A: cast Shock -> B"
  - "B: cast Foil -> Shock"
expect: {stack: 3, B: {graveyard: [Island, Opt]}}
---
name: an-effect-exiles-its-two-choices-at-once
players:
  A: {battlefield: [{card: Fugitive of the Judoon, counters: {lore: 2}}, Universal Automaton, Spellbook, Elite Vanguard, Nefarious Imp]}
  B: {}
script:
  - until turn 3 main1
  - resolve 1
  - "A: choose yes; Universal Automaton"
expect: {stack: 2, A: {exile: [Universal Automaton, Spellbook]}}
---
name: an-offered-cost-is-open-to-a-card-with-an-alternative-of-its-own
rules: ["118.9"]
players:
  Ann: {battlefield: [Omniscience], hand: [2 Unmask, Murder]}
  Bob: {hand: [Opt, Shock]}
script:
  - "Ann: cast Unmask -> Bob"
  - "resolve"
  - "Ann: choose Opt"
  - "Ann: cast Unmask with free -> Bob"
  - "resolve"
expect: {Ann: {hand: [Murder]}, Bob: {hand: 0}}
---
name: a-cards-own-alternative-stays-open-beside-an-offered-cost
rules: ["118.9"]
players:
  Ann: {battlefield: [Omniscience], hand: [Unmask, Murder]}
  Bob: {hand: [Opt]}
script:
  - {illegal: "Ann: cast Unmask with alternative with offered -> Bob"}
  - "Ann: cast Unmask with alternative -> Bob"
  - "resolve"
expect: {Ann: {exile: [Murder]}, Bob: {hand: 0}}
---
name: an-offered-cost-ignores-the-condition-of-the-cards-own
rules: ["118.9"]
players:
  Ann: {battlefield: [Omniscience], hand: ["Admiral's Order"]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - "Bob: cast Shock -> Ann"
  - "Ann: cast Admiral's Order with offered -> Shock"
  - "resolve"
expect: {Ann: {life: 20}}
---
name: no-cost-is-offered-without-an-effect
rules: ["118.9"]
players:
  Ann: {hand: [Unmask, Murder]}
  Bob: {}
script:
  - {illegal: "Ann: cast Unmask with offered -> Bob"}
expect: {Ann: {hand: 2}}
---
name: leave-to-cast-for-free-covers-a-card-with-an-alternative-of-its-own
rules: ["118.9"]
players:
  Ann: {battlefield: [6 Island], hand: [Mind's Desire], library: [Unmask]}
  Bob: {hand: [Opt]}
script:
  - "Ann: cast Mind's Desire"
  - "resolve"
  - "Ann: cast Unmask -> Bob"
  - "resolve"
expect: {Bob: {hand: 0}}
---
name: an-offered-mana-cost-replaces-fireblasts
rules: ["118.9"]
players:
  Ann: {battlefield: [Leyline of Mutation, Plains, Island, Swamp, Mountain, Forest], hand: [Fireblast]}
  Bob: {}
script:
  - "Ann: cast Fireblast -> Bob"
  - "resolve"
expect: {Bob: {life: 16}, cards: {Forest: {tapped: true}}}
---
name: an-offered-cost-can-be-paid-during-a-resolution
rules: ["118.9"]
players:
  Ann: {battlefield: [Leyline of Mutation, Plains, Island, Swamp, Mountain, Forest, Toshiro Umezawa], graveyard: [Opportunity]}
  Bob: {battlefield: [Mogg Fanatic]}
script:
  - "Bob: activate Mogg Fanatic -> Ann"
  - "resolve"
  - "Ann: choose yes; Ann"
expect: {Ann: {hand: 4, exile: [Opportunity]}}
---
name: a-cast-during-a-resolution-has-the-choice-of-offered-costs
rules: ["118.9"]
players:
  Ann: {battlefield: [Leyline of Mutation, Plains, Island, Swamp, Mountain, Forest, Toshiro Umezawa,
    {token: {type: Enchantment, abilities: [{may_play: {each: spell}, only_spells: true, instead: "{2}", only_the_cost: true}]}}],
    graveyard: [Shock]}
  Bob: {battlefield: [Mogg Fanatic]}
script:
  - "Bob: activate Mogg Fanatic -> Ann"
  - "resolve"
  - "Ann: choose yes; Shock with alternative with Leyline of Mutation; Bob"
expect: {Bob: {life: 18}, cards: {Forest: {tapped: true}, Plains: {tapped: true}, Island: {tapped: true}}}
---
name: madness-takes-no-offered-cost
rules: ["118.9"]
players:
  Ann: {battlefield: [Leyline of Mutation, Plains, Island, Swamp, Mountain, Forest, Putrid Imp], hand: [Fiery Temper]}
  Bob: {}
script:
  - "Ann: activate Putrid Imp"
  - "resolve"
  - "Ann: choose yes; Bob"
expect: {Bob: {life: 17}, cards: {Forest: {tapped: false}}}
---
name: a-foretold-card-cast-for-another-cost-was-foretold
rules: ["702.143c"]
players:
  A:
    battlefield:
      - 2 Plains
      - token:
          type: Artifact
          abilities: [{may_play: {each: {is: card, owner: you, zone: exile}}, instead: "{0}"}]
    hand: [Poison the Cup]
    library: [Opt, Shock, Island]
  B: {battlefield: [Memnite]}
script:
  - "A: activate Poison the Cup"
  - "A: cast Poison the Cup -> Memnite"
  - resolve
  - "A: choose Opt; Shock"
  - until turn 3 main1
expect: {A: {hand: [Island]}, B: {graveyard: [Memnite]}}
---
name: a-card-cast-from-exile-without-foretelling-was-not-foretold
rules: ["702.143c"]
players:
  A:
    battlefield:
      - token:
          type: Artifact
          abilities: [{may_play: {each: {is: card, owner: you, zone: exile}}, instead: "{0}"}]
    exile: [Starnheim Unleashed]
  B: {}
script: ["A: cast Starnheim Unleashed", resolve]
expect: {A: {battlefield: 2}}
---
name: a-source-is-tapped-and-then-sacrificed-for-one-spell
rules: ["601.2g"]
players:
  A: {battlefield: [Heart of Ramos], hand: [Goblin Piker]}
  B: {}
script: ["A: cast Goblin Piker with mana", "A: choose Heart of Ramos", resolve]
expect: {A: {battlefield: [Goblin Piker]}}
---
name: a-source-is-tapped-and-then-sacrificed-during-a-resolution
rules: ["608.2g"]
players:
  A: {battlefield: [Heart of Ramos, Island], hand: [Opt], library: [Shock]}
  B: {battlefield: [2 Island], hand: [Quench]}
script: ["A: cast Opt", "B: cast Quench -> Opt", resolve, "A: choose yes; Heart of Ramos; none"]
expect: {A: {hand: [Shock], graveyard: [Opt, Heart of Ramos]}}
---
name: an-opponents-unless-causes-the-discard
players:
  Ann: {hand: [Memnite, Obstinate Baloth]}
  Bob: {battlefield: [Painful Quandary]}
script:
  - "Ann: cast Memnite"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {life: 24, battlefield: [Memnite, Obstinate Baloth]}}
---
name: an-opponents-ward-causes-the-discard
players:
  Ann: {battlefield: [Mountain], hand: [Lightning Bolt, Loxodon Smiter]}
  Bob: {battlefield: [Westgate Regent]}
script:
  - "Ann: cast Lightning Bolt -> Westgate Regent"
  - "resolve"
  - "Ann: choose yes"
expect: {cards: {Loxodon Smiter: {zone: battlefield}, Westgate Regent: {damage: 3}}}
---
name: your-own-unless-is-no-opponents-cause-of-a-discard
players:
  Ann: {battlefield: [Masticore], hand: [Loxodon Smiter]}
  Bob: {}
start: {active: Bob, step: end}
script:
  - "until turn 2 upkeep"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {battlefield: [Masticore], graveyard: [Loxodon Smiter]}}
---
name: activating-an-opponents-permanent-is-your-own-discard
players:
  Ann: {hand: [Loxodon Smiter]}
  Bob: {battlefield: [Oona's Prowler]}
script:
  - "Ann: activate Oona's Prowler"
  - "resolve"
expect: {Ann: {graveyard: [Loxodon Smiter]}}
---
name: taking-the-source-leaves-a-discard-the-opponents-doing
players:
  Ann: {battlefield: [5 Mountain], hand: [Act of Aggression, Loxodon Smiter]}
  Bob: {battlefield: [2 Swamp], hand: [Ravenous Rats]}
start: {active: Bob}
script:
  - "Bob: cast Ravenous Rats"
  - "resolve 1"
  - "Ann: cast Act of Aggression -> Ravenous Rats"
  - "resolve"
expect: {cards: {Ravenous Rats: {controller: Ann}, Loxodon Smiter: {zone: battlefield}}}
---
name: a-card-with-madness-pays-an-opponents-unless
players:
  Ann: {hand: [Memnite, Basking Rootwalla]}
  Bob: {battlefield: [Painful Quandary]}
script:
  - "Ann: cast Memnite"
  - "resolve"
  - "Ann: choose yes; yes"
# The Rootwalla is a second spell, and there is nothing left to discard for it.
expect: {Ann: {life: 15, battlefield: [Memnite, Basking Rootwalla]}}
---
name: the-x-of-a-spell-cast-in-a-resolution-can-use-any-mana-ability
rules: ["601.2g", "608.2g"]
players:
  A: {battlefield: ["Chandra, Flame's Catalyst", 2 Mountain, Springleaf Drum, Ornithopter], graveyard: [Blaze]}
  B: {}
script:
  - "A: activate Chandra, Flame's Catalyst #2 -> Blaze"
  - resolve
  - "A: choose yes"
  - "A: choose 2"
  - "A: choose Springleaf Drum"
  - "A: choose red"
  - "A: choose B"
expect: {B: {life: 18}, A: {exile: [Blaze]}}
---
name: such-an-x-needs-no-mana-ability-if-the-lands-pay
rules: ["601.2g", "608.2g"]
players:
  A: {battlefield: ["Chandra, Flame's Catalyst", 2 Mountain, Springleaf Drum, Ornithopter], graveyard: [Blaze]}
  B: {}
script:
  - "A: activate Chandra, Flame's Catalyst #2 -> Blaze"
  - resolve
  - "A: choose yes"
  - "A: choose 1"
  - "A: choose B"
expect: {B: {life: 19}, cards: {Springleaf Drum: {tapped: false}}}
---
name: such-an-x-is-chosen-again-by-a-player-who-falls-short
rules: ["601.2g", "608.2g"]
players:
  A: {battlefield: ["Chandra, Flame's Catalyst", 2 Mountain, Springleaf Drum, Ornithopter], graveyard: [Blaze]}
  B: {}
script:
  - "A: activate Chandra, Flame's Catalyst #2 -> Blaze"
  - resolve
  - "A: choose yes"
  - "A: choose 5"
  - "A: choose Springleaf Drum"
  - "A: choose red"
  - "A: choose 2"
  - "A: choose B"
expect: {B: {life: 18}, A: {exile: [Blaze]}}
---
name: mana-abilities-alone-pay-for-such-an-x-and-the-rest
rules: ["601.2g", "608.2g"]
players:
  A: {battlefield: ["Chandra, Flame's Catalyst", Skirk Prospector, Raging Goblin], graveyard: [Blaze]}
  B: {}
script:
  - "A: activate Chandra, Flame's Catalyst #2 -> Blaze"
  - resolve
  - "A: choose yes"
  - "A: choose 1"
  - "A: choose Skirk Prospector"
  - "A: choose Raging Goblin"
  - "A: choose Skirk Prospector"
  - "A: choose B"
expect: {B: {life: 19}, A: {graveyard: [Raging Goblin, Skirk Prospector]}}
---
name: a-player-who-makes-no-mana-for-such-a-spell-has-declined-it
rules: ["601.2g", "608.2g"]
players:
  A: {battlefield: ["Chandra, Flame's Catalyst", Springleaf Drum, Ornithopter], graveyard: [Blaze]}
  B: {}
script:
  - "A: activate Chandra, Flame's Catalyst #2 -> Blaze"
  - resolve
  - "A: choose yes"
  - "A: choose 0"
  - "A: choose none"
expect: {B: {life: 20}, A: {graveyard: [Blaze]}}
