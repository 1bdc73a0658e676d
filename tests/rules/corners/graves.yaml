name: a-card-does-not-see-itself-leave-the-graveyard
rules: ["603.10a"]
players:
  A: {battlefield: [4 Swamp], hand: [Zombify], graveyard: ["Tormod, the Desecrator"]}
  B: {}
script: ["A: cast Zombify -> Tormod, the Desecrator", resolve]
expect:
  A: {battlefield: 5}
---
name: a-permanent-that-goes-with-them-sees-cards-leave-the-graveyard
rules: ["603.10a"]
players:
  A: {battlefield: [4 Swamp, 4 Island, "Tormod, the Desecrator"], hand: [Soulquake], graveyard: [Hill Giant]}
  B: {}
script: ["A: cast Soulquake", resolve]
expect:
  A: {battlefield: 9, hand: 2}
---
name: a-card-sees-what-reaches-the-graveyard-with-it-from-anywhere
rules: ["603.6c"]
players:
  A: {battlefield: [Island, 2 Forest], hand: [Tome Scour], library: [Centaur Vinecrasher, Plains, 5 Shock]}
  B: {}
script: ["A: cast Tome Scour -> A", resolve, "A: choose yes"]
expect:
  A: {hand: [Centaur Vinecrasher]}
---
name: targets-must-still-have-different-controllers
rules: ["608.2b"]
players:
  A: {battlefield: [2 Island, Grizzly Bears], hand: [Run Away Together]}
  B: {battlefield: [5 Mountain, Hill Giant], hand: [Word of Seizing]}
script: ["A: cast Run Away Together -> Grizzly Bears; Hill Giant", "B: cast Word of Seizing -> Grizzly Bears", resolve]
expect:
  cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}}
---
name: exiling-this-and-other-cards-takes-all-of-them
rules: ["118.12"]
players:
  A: {battlefield: [3 Mountain], hand: ["Dragon's Approach"], graveyard: ["Dragon's Approach"], library: [Shivan Dragon]}
  B: {}
script: ["A: cast Dragon's Approach", resolve]
expect:
  A: {graveyard: 2, library: 1}
---
name: a-card-that-exiles-itself-is-no-evidence
players:
  A: {battlefield: [Mountain, Lamplight Phoenix], hand: [Lightning Bolt]}
  B: {}
script: ["A: cast Lightning Bolt -> Lamplight Phoenix", resolve]
expect:
  cards: {Lamplight Phoenix: {zone: graveyard}}
---
name: what-it-exiles-as-it-enters-is-linked-though-it-was-not-cast
rules: ["607.2b"]
players:
  A: {battlefield: [4 Swamp], hand: [Zombify], graveyard: [Living Lore, Divination]}
  B: {}
script: ["A: cast Zombify -> Living Lore", resolve]
expect:
  cards: {Living Lore: {zone: battlefield, power: 3}}
---
name: what-paid-a-cost-that-another-card-gave-is-not-linked
rules: ["607.2a"]
players:
  A: {battlefield: [5 Plains, Underworld Breach], hand: [Disenchant], graveyard: [Journey to Nowhere, 3 Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Journey to Nowhere with escape", resolve, "A: cast Disenchant -> Journey to Nowhere", resolve]
expect:
  A: {exile: 3}
  B: {battlefield: [Grizzly Bears]}
---
name: an-aura-that-falls-off-into-exile-is-not-found
rules: ["400.7f"]
players:
  A: {battlefield: [4 Plains, 3 Swamp], hand: [Angelic Destiny, Murder]}
  B: {battlefield: [Leyline of the Void, Grizzly Bears]}
script: ["A: cast Angelic Destiny -> Grizzly Bears", resolve, "A: cast Murder -> Grizzly Bears", resolve]
expect:
  cards: {Angelic Destiny: {zone: exile}}
---
name: a-discarded-card-that-misses-the-graveyard-is-not-taken-from-it
players:
  A: {battlefield: ["Tinybones, Bauble Burglar", Leyline of the Void, 3 Swamp], hand: [Mind Rot]}
  B: {hand: [Forest]}
script: ["A: cast Mind Rot -> B", resolve, {illegal: "A: play Forest"}]
expect:
  B: {exile: [Forest]}
---
name: an-aura-that-goes-with-its-artifact-sees-it-go
rules: ["603.10a"]
players:
  A: {battlefield: [6 Plains, Ornithopter, {card: Viridian Harvest, attached: Ornithopter}], hand: ["Akroma's Vengeance"]}
  B: {}
script: ["A: cast Akroma's Vengeance", resolve]
expect:
  A: {life: 26}
---
name: a-card-leaves-the-graveyard-as-what-it-was-there
rules: ["603.10a"]
players:
  A: {battlefield: [5 Swamp, Desecrated Tomb, Mosswood Dreadknight], hand: [Murder]}
  B: {}
script: ["A: cast Murder -> Mosswood Dreadknight", resolve, "A: cast Dread Whispers", resolve]
expect:
  cards: {Bat Token: {zone: battlefield}}
---
name: what-was-attached-is-counted-once-the-creature-has-gone
rules: ["608.2h"]
players:
  A: {battlefield: ["Valduk, Keeper of the Flame", {card: Bonesplitter, attached: "Valduk, Keeper of the Flame"}]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script: [until combat, "B: cast Lightning Bolt -> Valduk, Keeper of the Flame", resolve]
expect:
  cards: {Elemental Token: {zone: battlefield}}
---
name: a-dead-creature-is-asked-about-as-the-card-it-now-is
players:
  A:
    battlefield: [3 Swamp, Grizzly Bears, Maskwood Nexus, {card: "Oathkeeper, Takeno's Daisho", attached: Grizzly Bears}]
    hand: [Murder]
  B: {battlefield: [2 Plains], hand: [Disenchant]}
script: ["A: cast Murder -> Grizzly Bears", resolve 1, "B: cast Disenchant -> Maskwood Nexus", resolve]
expect:
  cards: {Grizzly Bears: {zone: graveyard}}
---
name: a-name-is-the-one-that-the-creature-had
rules: ["608.2h"]
players:
  A: {battlefield: [4 Island, Plains, Forest, Hill Giant], hand: [Cytoshape, Reflector Mage]}
  B: {battlefield: [2 Forest, Ambush Viper]}
script:
  - "A: cast Cytoshape -> Ambush Viper"
  - resolve
  - "A: choose Hill Giant"
  - "A: cast Reflector Mage"
  - resolve
  - "B: cast Ambush Viper"
  - resolve
expect:
  B: {hand: 0}
---
name: surveilling-is-over-once-the-cards-have-moved
rules: ["701.25d"]
players:
  A: {battlefield: [Island], hand: [Consider], library: [Blood Operative, 3 Island]}
  B: {}
script: ["A: cast Consider", resolve, "A: choose Blood Operative", "A: choose yes"]
expect:
  A: {life: 17, hand: [Island, Blood Operative]}
---
name: what-is-airbent-together-leaves-together
rules: ["701.65a"]
players:
  A: {battlefield: [6 Plains, Nefarious Imp, Grizzly Bears, Hill Giant], hand: ["Appa, Steadfast Guardian"]}
  B: {}
script:
  - "A: cast Appa, Steadfast Guardian"
  - resolve 2
  - "A: choose Grizzly Bears; Hill Giant"
  - {expect: {stack: 1}}
  - resolve
  - "A: choose none"
  - "A: cast Hill Giant with alternative"
  - resolve
expect:
  A: {exile: [Grizzly Bears]}
---
name: a-card-that-could-not-enter-is-not-exiled-later
players:
  A: {battlefield: [2 Swamp, "Grafdigger's Cage"], hand: ["Goryo's Vengeance"], graveyard: ["Isamaru, Hound of Konda"]}
  B: {}
script: ["A: cast Goryo's Vengeance -> Isamaru, Hound of Konda", resolve, until end, resolve]
expect:
  A: {exile: 0}
---
name: an-aura-with-nothing-to-enchant-is-not-offered
rules: ["303.4g"]
players:
  A: {battlefield: [Mountain, Matter Reshaper], hand: [Shock], library: [Pacifism, Island]}
  B: {}
script: ["A: cast Shock -> Matter Reshaper", resolve]
expect:
  A: {hand: [Pacifism]}
---
name: an-aura-that-goes-to-a-hand-with-its-creature-is-not-found
rules: ["400.7f"]
players:
  A: {battlefield: [7 Island, Shivan Dragon], hand: [Cyclonic Rift]}
  B: {battlefield: [Grizzly Bears, {card: Traveling Plague, attached: Grizzly Bears}]}
script: ["A: cast Cyclonic Rift with overload", resolve]
expect:
  B: {hand: [Grizzly Bears, Traveling Plague]}
---
name: a-creature-of-another-player-does-not-go-to-your-graveyard
players:
  A: {battlefield: [Mountain, Saffi Eriksdotter], hand: [Shock]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: activate Saffi Eriksdotter -> Grizzly Bears", resolve, "A: cast Shock -> Grizzly Bears", resolve]
expect:
  B: {graveyard: [Grizzly Bears]}
---
name: a-creature-of-your-own-does
players:
  A: {battlefield: [Mountain, Saffi Eriksdotter, Grizzly Bears], hand: [Shock]}
  B: {}
script: ["A: activate Saffi Eriksdotter -> Grizzly Bears", resolve, "A: cast Shock -> Grizzly Bears", resolve]
expect:
  A: {battlefield: [Mountain, Grizzly Bears]}
---
name: each-owner-may-cast-only-their-own-exiled-card
players:
  A: {battlefield: [2 Island, Plains, 2 Mountain, Panharmonicon], hand: [Spell Queller, 2 Lightning Bolt]}
  B: {battlefield: [Island], hand: [Opt]}
script:
  - "A: cast Lightning Bolt -> B"
  - "B: cast Opt"
  - "A: cast Spell Queller"
  - resolve
  - "A: choose Opt"
  - "A: choose Lightning Bolt"
  - "A: cast Lightning Bolt -> Spell Queller"
  - resolve
  - "A: choose no"
  - "B: choose yes"
  - "B: choose none"
expect:
  A: {exile: [Lightning Bolt]}
  B: {graveyard: [Opt]}
---
name: what-a-granted-ability-exiles-is-not-linked
rules: ["607.2a"]
players:
  A: {battlefield: [Island, Fiend Hunter, {card: Kaldra Compleat, attached: Fiend Hunter}], hand: [Unsummon]}
  B: {battlefield: [Wall of Stone]}
script:
  - "A: attack Fiend Hunter"
  - "B: block Wall of Stone -> Fiend Hunter"
  - until main2
  - "A: cast Unsummon -> Fiend Hunter"
  - resolve
expect:
  B: {exile: [Wall of Stone]}
---
name: a-spell-that-copies-an-aura-with-nothing-to-enchant-goes-to-the-graveyard
rules: ["303.4g"]
players:
  A: {battlefield: [3 Island], hand: [Copy Enchantment]}
  B: {battlefield: [Grizzly Bears, {card: Sheltered by Ghosts, attached: Grizzly Bears}]}
script: ["A: cast Copy Enchantment", resolve, "A: choose yes"]
expect:
  A: {graveyard: [Copy Enchantment]}
---
name: what-would-go-to-the-graveyard-instead-of-entering-stays-there
players:
  A: {battlefield: [3 Plains], hand: [Sevinne's Reclamation], graveyard: [Mox Diamond]}
  B: {}
script: ["A: cast Sevinne's Reclamation -> Mox Diamond", resolve]
expect:
  cards: {Mox Diamond: {zone: graveyard}}
---
name: another-players-hand-is-not-their-hand
players:
  A: {battlefield: [5 Mountain], hand: [Mindclaw Shaman]}
  B: {battlefield: [Drannith Magistrate], hand: [Divination]}
script: ["A: cast Mindclaw Shaman", resolve]
expect:
  B: {hand: [Divination]}
---
name: rebound-may-give-way-to-another-replacement
players:
  Ann: {battlefield: [3 Mountain, Rest in Peace], hand: [Staggershock]}
  Bob: {}
rules: ["616.1", "702.88a"]
script:
  - "Ann: cast Staggershock -> Bob"
  - resolve
  - "Ann: choose Rest in Peace"
  - until turn 3 upkeep
expect: {stack: 0, Ann: {exile: [Staggershock]}}
---
name: rebound-may-be-chosen-over-another-replacement
players:
  Ann: {battlefield: [3 Mountain, Rest in Peace], hand: [Staggershock]}
  Bob: {}
rules: ["616.1", "702.88a"]
script:
  - "Ann: cast Staggershock -> Bob"
  - resolve
  - "Ann: choose Rebound"
  - until turn 3 upkeep
  - resolve
  - "Ann: choose yes; Bob"
expect: {Bob: {life: 16}}
---
name: buyback-may-be-chosen-over-the-exile-that-came-with-a-permission
players:
  Ann: {battlefield: [3 Swamp, 3 Island, "Kess, Dissident Mage"], graveyard: [Walk the Aeons]}
  Bob: {}
rules: ["616.1", "702.27a"]
script:
  - "Ann: cast Walk the Aeons with buyback -> Ann"
  - resolve
  - "Ann: choose 1"
expect: {Ann: {hand: [Walk the Aeons]}}
---
name: the-exile-that-came-with-a-permission-may-be-chosen-over-buyback
players:
  Ann: {battlefield: [3 Swamp, 3 Island, "Kess, Dissident Mage"], graveyard: [Walk the Aeons]}
  Bob: {}
rules: ["616.1"]
script:
  - "Ann: cast Walk the Aeons with buyback -> Ann"
  - resolve
  - "Ann: choose 2"
expect: {Ann: {exile: [Walk the Aeons]}}
---
name: a-shuffle-may-be-chosen-over-a-finality-counter
players:
  Ann: {battlefield: [{card: Darksteel Colossus, counters: {finality: 1}}, 2 Swamp], hand: [Diabolic Edict]}
  Bob: {}
rules: ["616.1", "122.1h"]
script:
  - "Ann: cast Diabolic Edict -> Ann"
  - resolve
  - "Ann: choose 1"
expect: {cards: {Darksteel Colossus: {zone: library}}}
---
name: a-finality-counter-asks-nothing-beside-another-exile
players:
  Ann: {battlefield: [{card: Hill Giant, counters: {finality: 1}}, Rest in Peace, 2 Swamp], hand: [Diabolic Edict]}
  Bob: {}
rules: ["122.1h"]
script:
  - "Ann: cast Diabolic Edict -> Ann"
  - resolve
expect: {cards: {Hill Giant: {zone: exile}}}
---
name: hushbringer-dying-too-still-silences-a-graveyard
rules: ["603.10a"]
players:
  Ann: {battlefield: [Hushbringer, Hill Giant, 4 Plains], hand: [Wrath of God], graveyard: [Nether Traitor]}
  Bob: {}
script:
  - "Ann: cast Wrath of God"
  - "resolve 1"
expect: {stack: 0}
---
name: hushbringer-returning-silences-what-waits-for-it-to-leave-the-graveyard
rules: ["603.6a"]
players:
  Ann: {battlefield: [Desecrated Tomb, 4 Swamp], hand: [Zombify], graveyard: [Hushbringer]}
  Bob: {}
script:
  - "Ann: cast Zombify -> Hushbringer"
  - "resolve 1"
expect: {stack: 0}
---
name: yarok-returning-doubles-what-waits-for-it-to-leave-the-graveyard
rules: ["603.2d"]
players:
  Ann: {battlefield: [Desecrated Tomb, 4 Swamp], hand: [Zombify], graveyard: ["Yarok, the Desecrated"]}
  Bob: {}
script:
  - "Ann: cast Zombify -> Yarok, the Desecrated"
  - "resolve 1"
expect: {stack: 2}
---
name: hushbringer-allows-a-sacrifice-trigger-that-has-another-event
rules: ["603.2"]
players:
  Ann: {battlefield: [Hushbringer, Carrot Cake, March of the Machines, 2 Plains]}
  Bob: {}
script:
  - "Ann: activate Carrot Cake"
expect: {stack: 2}
---
name: teysa-does-not-double-a-sacrifice-trigger-that-has-another-event
rules: ["603.2d"]
players:
  Ann: {battlefield: [Teysa Karlov, Carrot Cake, March of the Machines, 2 Plains]}
  Bob: {}
script:
  - "Ann: activate Carrot Cake"
expect: {stack: 2}
---
name: a-discarded-card-is-found-where-madness-left-it
rules: ["400.7k"]
players:
  Ann: {battlefield: [Containment Construct, Putrid Imp], hand: [Fiery Temper]}
  Bob: {}
script: ["Ann: activate Putrid Imp", "Ann: order Fiery Temper; Containment Construct", "resolve", "Ann: choose yes"]
expect: {Ann: {exile: [Fiery Temper]}}
---
name: a-card-taken-after-madness-can-be-played
rules: ["702.35c"]
players:
  Ann: {battlefield: ['Moonstone, Harsh Mistress', Putrid Imp, 3 Mountain], hand: [Fiery Temper]}
  Bob: {}
script: ["Ann: activate Putrid Imp", "Ann: order Fiery Temper; Moonstone, Harsh Mistress", "resolve", "Ann: choose no", "Ann: choose yes", "Ann: cast Fiery Temper -> Bob", "resolve"]
expect: {Bob: {life: 17}}
---
name: a-card-that-waits-for-madness-is-not-in-the-graveyard
rules: ["702.35c"]
players:
  Ann: {battlefield: [Bag of Holding, Putrid Imp], hand: [Fiery Temper]}
  Bob: {}
script: ["Ann: activate Putrid Imp", "Ann: order Bag of Holding; Fiery Temper", "resolve"]
expect: {Ann: {graveyard: [Fiery Temper]}}
---
name: a-card-cast-with-madness-is-no-longer-the-discarded-card
rules: ["702.35c"]
players:
  Ann: {battlefield: [Bag of Holding, Putrid Imp, Mountain], hand: [Fiery Temper]}
  Bob: {}
script: ["Ann: activate Putrid Imp", "Ann: order Fiery Temper; Bag of Holding", "resolve", "Ann: choose yes; Bob"]
expect: {Ann: {graveyard: [Fiery Temper]}, Bob: {life: 17}}
---
name: a-discarded-card-that-is-exiled-instead-gives-no-leave-to-play-it
players:
  Ann: {battlefield: [Containment Construct, Rest in Peace, Putrid Imp, Mountain], hand: [Shock]}
  Bob: {}
script: ["Ann: activate Putrid Imp", {expect: {stack: 2}}, "resolve", {illegal: 'Ann: cast Shock -> Bob'}]
expect: {Ann: {exile: [Shock]}}
---
name: a-discarded-card-is-cast-from-the-graveyard-after-madness
rules: ["702.35c"]
players:
  Ann: {battlefield: ['Oskar, Rubbish Reclaimer', Putrid Imp, 3 Mountain], hand: [Fiery Temper]}
  Bob: {}
script: ["Ann: activate Putrid Imp", "Ann: order Fiery Temper; Oskar, Rubbish Reclaimer", "resolve", "Ann: choose no", "Ann: choose yes; Bob"]
expect: {Bob: {life: 17}}
---
name: a-genju-that-you-do-not-own-is-not-in-your-graveyard
players:
  Ann: {battlefield: [{card: Mountain, as: m}, {card: Genju of the Spires, attached: m, owner: Bob}, 3 Mountain], hand: [Stone Rain]}
  Bob: {}
rules: ["400.3"]
script:
  - "Ann: cast Stone Rain -> m"
  - "resolve"
expect: {Bob: {graveyard: [Genju of the Spires]}}
---
name: a-genju-that-you-own-comes-back-from-an-opponents-land
players:
  Ann: {battlefield: [{card: Genju of the Spires, attached: m}, 3 Mountain], hand: [Stone Rain]}
  Bob: {battlefield: [{card: Mountain, as: m}]}
rules: ["400.3"]
script:
  - "Ann: cast Stone Rain -> m"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {hand: [Genju of the Spires]}}
---
name: an-aura-that-you-do-not-own-does-not-return-from-your-graveyard
players:
  Ann: {battlefield: [Hill Giant, Grizzly Bears, {card: Screams from Within, attached: Grizzly Bears, owner: Bob}, Mountain], hand: [Shock]}
  Bob: {}
rules: ["400.3"]
script:
  - "Ann: cast Shock -> Grizzly Bears"
  - "resolve"
expect: {Bob: {graveyard: [Screams from Within]}}
---
name: an-aura-that-you-own-returns-from-your-graveyard
players:
  Ann: {battlefield: [Hill Giant, Grizzly Bears, {card: Screams from Within, attached: Grizzly Bears}, Mountain], hand: [Shock]}
  Bob: {}
rules: ["400.3"]
script:
  - "Ann: cast Shock -> Grizzly Bears"
  - "resolve"
expect: {cards: {Hill Giant: {power: 2}}}
---
name: a-stolen-creature-is-not-exiled-from-your-graveyard
players:
  Ann: {battlefield: [{card: Skyfisher Spider, owner: Bob}, Mountain], hand: [Lightning Bolt], graveyard: [Hill Giant]}
  Bob: {}
rules: ["400.3"]
script:
  - "Ann: cast Lightning Bolt -> Skyfisher Spider"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {life: 21}, Bob: {graveyard: [Skyfisher Spider]}}
---
name: your-own-creature-is-exiled-from-your-graveyard
players:
  Ann: {battlefield: [{card: Skyfisher Spider}, Mountain], hand: [Lightning Bolt], graveyard: [Hill Giant]}
  Bob: {}
rules: ["400.3"]
script:
  - "Ann: cast Lightning Bolt -> Skyfisher Spider"
  - "resolve"
  - "Ann: choose yes"
expect: {Ann: {life: 22, exile: [Skyfisher Spider]}}
---
name: an-aura-returns-to-a-creature-of-a-shared-type
players:
  Ann: {battlefield: [Hill Giant, Runeclaw Bear, Grizzly Bears, {card: Reins of the Vinesteed, attached: Grizzly Bears}, 3 Swamp], hand: [Murder]}
  Bob: {}
script:
  - "Ann: cast Murder -> Grizzly Bears"
  - "resolve"
  - "Ann: choose yes"
expect: {cards: {Runeclaw Bear: {power: 4}}}
---
name: a-card-is-not-in-the-graveyard-while-it-dies
players:
  Ann: {battlefield: [Boneyard Scourge, 5 Swamp], hand: [Murder]}
  Bob: {}
script:
  - "Ann: cast Murder -> Boneyard Scourge"
  - "resolve 1"
expect: {stack: 0, cards: {Boneyard Scourge: {zone: graveyard}}}
---
name: only-the-card-already-in-the-graveyard-sees-a-wipe
players:
  Ann: {battlefield: [Furious Forebear, Shivan Dragon, 6 Swamp], hand: [Damnation], graveyard: [Boneyard Scourge]}
  Bob: {}
script:
  - "Ann: cast Damnation"
  - "resolve 1"
  - {expect: {stack: 1}}
  - "resolve"
  - "Ann: choose yes"
expect: {cards: {Boneyard Scourge: {zone: battlefield}, Furious Forebear: {zone: graveyard}}}
---
name: a-land-that-cant-enter-cant-be-played
rules: ["101.2", "305.1"]
players:
  A: {battlefield: ["Kunoros, Hound of Athreos", Crucible of Worlds], graveyard: [Dryad Arbor, Forest]}
  B: {}
script: [{illegal: "A: play Dryad Arbor"}, "A: play Forest"]
expect: {A: {graveyard: [Dryad Arbor]}}
---
name: a-card-sees-a-death-as-it-leaves-the-graveyard
rules: ["603.10a"]
players:
  A:
    battlefield:
      - Grizzly Bears
      - as: swap
        token:
          type: Artifact
          abilities:
            - {would_go: {each: Creature}, from: battlefield, to: exile, instead: graveyard}
            - cost: "{T}"
              do: {exile: [{each: Creature}, {each: {is: card, zone: graveyard}}]}
    graveyard: [Nether Traitor]
  B: {}
script: ["A: activate swap", resolve 1]
expect: {stack: 1, A: {graveyard: [Grizzly Bears], exile: [Nether Traitor]}}
