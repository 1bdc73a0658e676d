name: a-card-that-is-manifested-enters-as-a-creature-card
rules: ["701.40f"]
players:
  A: {battlefield: [2 Plains, "Grafdigger's Cage"], hand: [Soul Summons], library: [2 Island]}
  B: {}
script: ["A: cast Soul Summons", resolve]
expect:
  A: {library: 2}
---
name: a-face-down-card-in-exile-does-not-let-itself-be-cast
rules: ["406.3a"]
players:
  A: {battlefield: [9 Swamp], hand: [Doomsday Excruciator], library: [Eternal Scourge, 6 Island]}
  B: {}
script: ["A: cast Doomsday Excruciator", resolve, {illegal: "A: cast Eternal Scourge"}]
expect:
  A: {exile: 1}
---
name: an-aura-with-nothing-to-enchant-is-not-among-the-choices
rules: ["608.2d"]
players:
  A: {battlefield: [2 Swamp, 2 Forest, Grizzly Bears], hand: [Rise of the Witch-king], graveyard: [Pacifism, Hill Giant]}
  B: {}
script: ["A: cast Rise of the Witch-king", resolve, "A: choose yes"]
expect:
  cards: {Hill Giant: {zone: battlefield}}
---
name: putting-a-card-onto-the-battlefield-is-not-offered-if-none-can-enter
rules: ["608.2d"]
players:
  A: {battlefield: [2 Swamp, 2 Forest, Grizzly Bears], hand: [Rise of the Witch-king], graveyard: [Pacifism]}
  B: {}
script: ["A: cast Rise of the Witch-king", resolve]
expect:
  A: {graveyard: 3}
---
name: a-copy-with-one-face-has-not-returned-transformed
rules: ["712.14a"]
players:
  A: {battlefield: [4 Island, Mountain, Grizzly Bears], hand: [Clone, Shock]}
  B: {battlefield: ["Liliana, Heretical Healer"]}
script:
  - "A: cast Clone"
  - resolve
  - "A: choose yes"
  - "A: choose Liliana, Heretical Healer"
  - "A: cast Shock -> Grizzly Bears"
  - resolve
expect:
  A: {battlefield: 5, exile: [Clone]}
---
name: a-card-with-two-faces-has-returned-transformed
players:
  A: {battlefield: [Mountain, Grizzly Bears, "Liliana, Heretical Healer"], hand: [Shock]}
  B: {}
script: ["A: cast Shock -> Grizzly Bears", resolve]
expect:
  A: {battlefield: [Mountain, "Liliana, Defiant Necromancer", Zombie Token]}
---
name: the-active-player-chooses-first-for-what-enters-together
rules: ["101.4"]
start: {active: B}
players:
  A: {battlefield: [Grizzly Bears], graveyard: [Pacifism]}
  B: {battlefield: [6 Plains, Hill Giant], hand: [Open the Vaults], graveyard: [Holy Strength]}
script: ["B: cast Open the Vaults", resolve, "B: choose Hill Giant", "A: choose Grizzly Bears"]
expect:
  cards: {Hill Giant: {power: 4}}
---
name: a-creature-card-put-somewhere-this-way-is-judged-as-a-card
players:
  A: {battlefield: [3 Swamp], hand: [Come Back Wrong]}
  B: {battlefield: [Mutavault, Island]}
script: ["B: activate Mutavault #2", resolve, "A: cast Come Back Wrong -> Mutavault", resolve]
expect:
  B: {graveyard: [Mutavault]}
---
name: a-discount-for-targeting-a-card-finds-it-in-the-graveyard
players:
  A: {battlefield: [2 Swamp], hand: [No One Left Behind], graveyard: [Craw Wurm, Grizzly Bears]}
  B: {}
script:
  - {illegal: "A: cast No One Left Behind -> Craw Wurm"}
  - "A: cast No One Left Behind -> Grizzly Bears"
  - resolve
expect: {cards: {Grizzly Bears: {zone: battlefield}}}
---
name: you-still-cast-a-creature-that-is-then-stolen
players:
  A: {battlefield: [Swamp, Walking Corpse], graveyard: [Prized Amalgam, Gravecrawler]}
  B: {battlefield: [5 Mountain], hand: [Act of Aggression]}
script:
  - "A: cast Gravecrawler with graveyard"
  - resolve 1
  - "B: cast Act of Aggression -> Gravecrawler"
  - resolve
  - until end
  - resolve
expect: {cards: {Prized Amalgam: {zone: battlefield}}}
---
name: a-search-of-the-graveyard-alone-must-find-what-is-there
rules: ["701.23b"]
players:
  A: {battlefield: [3 Plains], hand: [Tale of Momo], graveyard: [Woodland Changeling]}
  B: {}
script: ["A: cast Tale of Momo", resolve, "A: choose no"]
expect: {A: {hand: [Woodland Changeling]}}
---
name: a-permanent-that-has-phased-out-still-exiles-until-it-leaves
rules: ["610.3b", "702.26d"]
players:
  A: {battlefield: [5 Swamp, Island], hand: [Deep-Cavern Bat, Slip Out the Back, Murder]}
  B: {hand: [Shock]}
script:
  - "A: cast Deep-Cavern Bat"
  - resolve 1
  - "A: cast Slip Out the Back -> Deep-Cavern Bat"
  - resolve
  - "A: choose yes"
  - until turn 3 main1
  - expect: {cards: {Shock: {zone: exile}}}
  - "A: cast Murder -> Deep-Cavern Bat"
  - resolve
expect:
  cards: {Shock: {zone: hand}}
---
name: a-permanent-that-has-phased-out-still-phases-another-out-until-it-leaves
rules: ["610.4b", "702.26d"]
players:
  A: {battlefield: [4 Swamp, 6 Plains], hand: [Oubliette, Clever Concealment]}
  B: {battlefield: [Hill Giant]}
script: ["A: cast Oubliette", resolve 1, "A: cast Clever Concealment -> Oubliette", resolve, until turn 4 main1]
expect:
  B: {battlefield: 0}
---
name: a-land-that-never-enters-has-still-been-played
rules: ["305.2a", "614.6"]
players:
  A: {battlefield: [City of Traitors], hand: [Lake of the Dead, Forest]}
  B: {}
script: ["A: play Lake of the Dead", resolve, {illegal: "A: play Forest"}]
expect: {A: {graveyard: [Lake of the Dead, City of Traitors]}}
---
name: an-unpaid-land-played-from-the-graveyard-stays-there
rules: ["305.2a", "614.6"]
players:
  A: {battlefield: [Crucible of Worlds], graveyard: [Lotus Vale], hand: [Forest]}
  B: {}
script: ["A: play Lotus Vale", {illegal: "A: play Forest"}, {illegal: "A: play Lotus Vale"}]
expect: {A: {graveyard: [Lotus Vale]}}
---
name: an-unpaid-land-is-exiled-in-place-of-the-graveyard
rules: ["305.2a", "616.2"]
players:
  A: {battlefield: [Rest in Peace], hand: [Lake of the Dead, Forest]}
  B: {}
script: ["A: play Lake of the Dead", {illegal: "A: play Forest"}]
expect: {A: {exile: [Lake of the Dead]}}
---
name: devourers-that-enter-together-sacrifice-at-once
rules: ["702.82a"]
players:
  A: {battlefield: [9 Swamp, Grizzly Bears, Hill Giant, Zulaport Cutthroat], hand: [Rise of the Dark Realms], graveyard: [Gorger Wurm, Predator Dragon]}
  B: {}
script:
  - "A: cast Rise of the Dark Realms"
  - resolve
  - "A: choose Zulaport Cutthroat"
  - "A: choose Grizzly Bears; Hill Giant"
expect: {B: {life: 17}, cards: {Gorger Wurm: {counters: {"+1/+1": 1}}, Predator Dragon: {counters: {"+1/+1": 4}}}}
---
name: one-creature-feeds-only-one-devourer
rules: ["614.13b"]
players:
  A: {battlefield: [9 Swamp, Hardened Scales, Grizzly Bears], hand: [Rise of the Dark Realms], graveyard: [Gorger Wurm, Predator Dragon]}
  B: {}
script: ["A: cast Rise of the Dark Realms", resolve, "A: choose Grizzly Bears"]
expect: {cards: {Gorger Wurm: {counters: {"+1/+1": 2}}, Predator Dragon: {counters: {}}}}
---
name: doubled-tokens-devour-at-once
players:
  A: {battlefield: [Dragon Broodmother, Parallel Lives, Grizzly Bears, Zulaport Cutthroat]}
  B: {}
script: ["until turn 2 upkeep", resolve, "A: choose Zulaport Cutthroat", "A: choose Grizzly Bears"]
expect: {A: {battlefield: 4}, B: {life: 18}}
---
name: a-copy-of-an-exiled-card-is-cast-from-exile
rules: ["707.12"]
players:
  A: {battlefield: [Quintorius Kand, 4 Mountain], hand: [Isochron Scepter, Shock]}
  B: {}
script:
  - "A: cast Isochron Scepter"
  - resolve
  - "A: choose yes"
  - "A: activate Isochron Scepter"
  - resolve
  - "A: choose yes; yes"
  - "A: choose B"
expect: {B: {life: 16}}
---
name: a-prepared-spell-is-cast-from-exile
rules: ["722.3c"]
players:
  A: {battlefield: [Quintorius Kand, 6 Mountain], hand: [Blazing Firesinger]}
  B: {}
script: ["A: cast Blazing Firesinger", resolve, "A: cast Seething Song", resolve]
expect: {B: {life: 18}}
---
name: a-cast-copy-knows-that-it-was-cast
rules: ["707.12"]
players:
  A: {battlefield: [9 Island], hand: [Mnemonic Deluge], graveyard: [See the Truth]}
  B: {}
script:
  - "A: cast Mnemonic Deluge -> See the Truth"
  - resolve
  - "A: choose yes"
  - "A: choose See the Truth"
  - "A: choose no"
expect: {A: {hand: 3}}
---
name: a-copy-of-a-spell-is-cast-from-nowhere
rules: ["707.10"]
players:
  A: {battlefield: [7 Island], hand: [Twincast], graveyard: [Secrets of the Key]}
  B: {}
script: ["A: cast Secrets of the Key with flashback", "A: cast Twincast -> Secrets of the Key", resolve]
expect: {A: {battlefield: [7 Island, 3 Clue Token]}}
---
name: what-enters-alongside-cannot-be-exiled-on-the-way-in
rules: ["614.13a"]
players:
  A: {battlefield: [6 Plains], hand: [Open the Vaults], graveyard: [Dermotaxi, Ornithopter, Grizzly Bears]}
  B: {}
script: ["A: cast Open the Vaults", resolve]
expect: {A: {exile: [Grizzly Bears]}, cards: {Ornithopter: {zone: battlefield}}}
---
name: an-omen-may-give-way-to-another-replacement
players:
  Ann: {battlefield: [2 Island, Rest in Peace], hand: [Dirgur Island Dragon]}
  Bob: {}
rules: ["616.1", "720.3d"]
script: ["Ann: cast Skimming Strike", resolve, "Ann: choose Rest in Peace"]
expect: {Ann: {exile: [Dirgur Island Dragon], library: 19}}
---
name: an-omens-shuffle-may-be-chosen-over-another-replacement
players:
  Ann: {battlefield: [2 Island], hand: [Dirgur Island Dragon]}
  Bob: {battlefield: [Leyline of the Void]}
rules: ["616.1", "720.3d"]
script: ["Ann: cast Skimming Strike", resolve, "Ann: choose Omen"]
expect: {Ann: {exile: 0, library: 20}}
---
name: an-adventure-asks-nothing-beside-an-effect-that-only-exiles
players:
  Ann: {battlefield: [5 Mountain, Rest in Peace], hand: [Bonecrusher Giant]}
  Bob: {}
rules: ["715.3d"]
script: ["Ann: cast Stomp -> Bob", resolve, "Ann: cast Bonecrusher Giant", resolve]
expect: {cards: {Bonecrusher Giant: {zone: battlefield}}}
---
name: a-planeswalker-that-enters-without-abilities-gets-no-loyalty
players:
  Ann: {battlefield: [3 Plains, Humility], hand: [Gideon Blackblade]}
  Bob: {}
rules: ["306.5b", "614.12"]
script: ["Ann: cast Gideon Blackblade", resolve]
expect: {Ann: {graveyard: [Gideon Blackblade]}}
---
name: a-planeswalker-that-keeps-its-abilities-gets-its-loyalty
players:
  Ann: {battlefield: [3 Island, Humility], hand: [Jace Beleren]}
  Bob: {}
rules: ["306.5b"]
script: ["Ann: cast Jace Beleren", resolve]
expect: {cards: {Jace Beleren: {counters: {loyalty: 3}}}}
---
name: lands-that-enter-together-sacrifice-at-once
players:
  Ann:
    battlefield: [4 Forest, Swamp, Plains, The Gitrog Monster]
    hand: [Splendid Reclamation]
    graveyard: [Lake of the Dead, Kjeldoran Outpost]
  Bob: {}
rules: ["614.12", "614.13b"]
script: ["Ann: cast Splendid Reclamation", resolve]
expect: {Ann: {hand: 1, graveyard: [Swamp, Plains, Splendid Reclamation]}}
---
name: of-lands-that-enter-together-one-is-left-unpaid
players:
  Ann: {battlefield: [3 Forest, Swamp], hand: [Splendid Reclamation], graveyard: [2 Lake of the Dead]}
  Bob: {}
rules: ["614.13b"]
script: ["Ann: cast Splendid Reclamation", resolve]
expect: {Ann: {graveyard: [Swamp, Lake of the Dead, Splendid Reclamation], battlefield: 4}}
---
name: an-aura-that-has-fallen-off-copies-nothing
start: {step: end, active: Bob}
players:
  Ann: {battlefield: [Grizzly Bears, {card: Ghastly Mimicry, attached: Grizzly Bears}]}
  Bob: {battlefield: [Mountain], hand: [Shock]}
rules: ["608.2h"]
script: [until turn 2 upkeep, "Bob: cast Shock -> Grizzly Bears", resolve]
expect: {Ann: {battlefield: 0}}
---
name: an-aura-that-left-first-copies-what-it-enchanted
start: {step: end, active: Bob}
players:
  Ann: {battlefield: [Grizzly Bears, {card: Followed Footsteps, attached: Grizzly Bears}]}
  Bob: {battlefield: [Mountain, Plains], hand: [Shock, Demystify]}
rules: ["608.2h"]
script:
  - until turn 2 upkeep
  - "Bob: cast Shock -> Grizzly Bears"
  - "Bob: cast Demystify -> Followed Footsteps"
  - resolve
expect: {Ann: {battlefield: 1, graveyard: 2}}
---
name: a-chosen-card-that-cannot-enter-goes-with-the-rest
players:
  Ann: {battlefield: [5 Mountain], hand: [Hew the Entwood], library: [Ornithopter, Island, Swamp]}
  Bob: {battlefield: [Grafdigger's Cage]}
script:
  - "Ann: cast Hew the Entwood"
  - resolve
  - "Ann: choose Mountain"
  - "Ann: choose Ornithopter"
  - until turn 3 main1
expect: {Ann: {hand: [Island]}}
---
name: an-omen-may-give-way-to-the-exile-of-its-permission
players:
  Ann: {battlefield: [2 Island, "Kess, Dissident Mage"], graveyard: [Dirgur Island Dragon]}
  Bob: {}
rules: ["616.1", "720.3d"]
script: ["Ann: cast Skimming Strike", resolve, "Ann: choose 1"]
expect: {Ann: {exile: [Dirgur Island Dragon]}}
---
name: what-follows-a-delayed-action-waits-for-it
players:
  Ann: {battlefield: [Conqueror's Galleon, Craw Wurm]}
  Bob: {}
script: ["Ann: activate Conqueror's Galleon", resolve, "Ann: attack Conqueror's Galleon", until main2]
expect: {Bob: {life: 18}, Ann: {battlefield: [Conqueror's Foothold, Craw Wurm]}}
---
name: a-copy-of-an-omen-shuffles-its-owners-library
players:
  Ann: {battlefield: [4 Island], hand: [Dirgur Island Dragon, Twincast], library: [Plains, Swamp, 40 Wastes]}
  Bob: {}
rules: ["720.3d"]
script: ["Ann: cast Skimming Strike", "Ann: cast Twincast -> Skimming Strike", resolve]
expect: {Ann: {hand: [Plains, Wastes]}}
---
name: a-library-is-shuffled-though-what-was-to-go-in-has-left
players:
  Ann: {battlefield: [Blitz Hellion, Island], hand: [Unsummon], library: [Swamp, 40 Wastes]}
  Bob: {}
rules: ["701.24c"]
script: [until end, "Ann: cast Unsummon -> Blitz Hellion", resolve, until turn 3 main1]
expect: {Ann: {hand: [Blitz Hellion, Wastes]}}
---
name: an-unpaid-land-played-from-the-graveyard-has-been-played
players:
  Ann: {battlefield: [Crucible of Worlds, City of Traitors], graveyard: [Lake of the Dead]}
  Bob: {}
rules: ["305.2a"]
script: ["Ann: play Lake of the Dead", resolve]
expect: {Ann: {graveyard: [Lake of the Dead, City of Traitors]}}
---
name: each-player-must-have-so-little-life
start: {step: end, active: Bob}
players:
  Ann: {life: 10, battlefield: [Cryptolith Fragment]}
  Bob: {life: 11}
script:
  - until turn 2 main1
  - {expect: {Ann: {battlefield: [Cryptolith Fragment]}}}
  - "Ann: activate Cryptolith Fragment"
  - "Ann: choose red"
  - until turn 4 main1
expect: {Ann: {battlefield: [Aurora of Emrakul]}}
---
name: several-kinds-of-counter-at-once-trigger-once
players:
  Ann: {battlefield: [4 Island, 4 Plains, Generous Patron], hand: [Contentious Plan]}
  Bob: {battlefield: [{card: Hill Giant, counters: {"+1/+1": 1, stun: 1}}]}
rules: ["603.2c"]
script: ["Ann: cast Contentious Plan", resolve, "Ann: choose Hill Giant"]
expect: {Ann: {hand: 2}, cards: {Hill Giant: {counters: {"+1/+1": 2, stun: 2}}}}
---
name: that-player-is-the-one-who-sacrificed-their-control-magic
players:
  Ann: {battlefield: [Hill Giant, {card: Strangling Grasp, attached: Hill Giant}]}
  Bob: {battlefield: [{card: Control Magic, attached: Hill Giant}]}
script:
  - "until turn 3 upkeep"
  - "resolve"
  - "Bob: choose Control Magic"
expect: {Bob: {life: 19}, Ann: {life: 20}}
---
name: counters-on-an-exiled-card-can-be-seen
players:
  Ann: {battlefield: [5 Forest, Grizzly Bears], hand: [Cyclical Evolution]}
  Bob: {}
script:
  - "Ann: cast Cyclical Evolution -> Grizzly Bears"
  - "resolve"
  - "until turn 3 main1"
expect: {cards: {Cyclical Evolution: {zone: exile, counters: {time: 2}}}}
---
name: the-player-who-sacrifices-a-land-copies-the-chain
players:
  Ann: {battlefield: [Island, Grizzly Bears], hand: [Chain of Vapor]}
  Bob: {battlefield: [Forest, Hill Giant]}
script:
  - "Ann: cast Chain of Vapor -> Hill Giant"
  - "resolve 1"
  - "Bob: choose yes; yes; yes; Grizzly Bears"
  - "resolve"
  - "Ann: choose no"
expect: {Bob: {hand: [Hill Giant], graveyard: [Forest]}, Ann: {hand: [Grizzly Bears]}}
---
name: the-player-who-sacrificed-copies-the-chain-though-control-has-changed
players:
  Ann: {battlefield: [2 Plains, Hill Giant], hand: [Chain of Silence]}
  Bob: {battlefield: ["Ashaya, Soul of the Wild", 4 Island], hand: [Sower of Temptation]}
script:
  - "until turn 2 main1"
  - "Bob: cast Sower of Temptation"
  - "resolve 1"
  - "Bob: choose Hill Giant"
  - "resolve"
  - "Ann: cast Chain of Silence -> Hill Giant"
  - "resolve 1"
  - "Bob: choose yes; Sower of Temptation"
  - "Bob: choose no"
expect: {cards: {Hill Giant: {controller: Ann}}, stack: 0}
---
name: several-kinds-of-counter-are-put-on-as-one-event
players:
  Ann: {battlefield: [3 Swamp, Generous Patron], graveyard: [Qarsi Revenant]}
  Bob: {battlefield: [Hill Giant]}
script:
  - "Ann: activate Qarsi Revenant -> Hill Giant"
  - "resolve"
expect: {Ann: {hand: 1}, cards: {Hill Giant: {has: [flying, deathtouch, lifelink]}}}
---
name: each-kind-of-counter-put-on-together-is-added-to
players:
  Ann: {battlefield: [2 Swamp, Winding Constrictor], hand: [Unexpected Fangs]}
  Bob: {}
script:
  - "Ann: cast Unexpected Fangs -> Winding Constrictor"
  - "resolve"
expect: {cards: {Winding Constrictor: {counters: {"+1/+1": 2, lifelink: 2}}}}
---
name: what-follows-several-kinds-of-counter-still-happens
players:
  Ann: {battlefield: [Forest, Generous Patron], hand: [Gift of the Viper]}
  Bob: {battlefield: [{card: Hill Giant, tapped: true}]}
script:
  - "Ann: cast Gift of the Viper -> Hill Giant"
  - "resolve"
expect: {Ann: {hand: 1}, cards: {Hill Giant: {tapped: false, power: 4, has: [reach, deathtouch]}}}
---
name: a-blinked-token-is-not-there-to-be-asked-about
rules: ["111.8"]
players:
  A:
    battlefield: [2 Island, {token: {type: Creature — Otter, stats: 1/1}, as: otter}, Storm Crow]
    hand: [2 Splash Portal]
  B: {}
script:
  - "A: cast Splash Portal -> otter"
  - resolve
  - {expect: {A: {hand: [Splash Portal]}}}
  - "A: cast Splash Portal -> Storm Crow"
  - resolve
expect: {A: {hand: [Wastes]}}
---
name: an-elf-that-could-not-return-brings-no-tokens
players:
  A: {battlefield: [5 Swamp], hand: [Return Upon the Tide], graveyard: [Llanowar Elves]}
  B: {battlefield: [Grafdigger's Cage]}
script: ["A: cast Return Upon the Tide -> Llanowar Elves", resolve]
expect: {A: {battlefield: [5 Swamp]}}
---
name: a-wolf-that-is-put-in-is-asked-about-on-the-battlefield
players:
  A: {battlefield: [2 Forest, Howlpack Piper], hand: [Young Wolf]}
  B: {}
script: ["A: activate Howlpack Piper", resolve, "A: choose yes"]
expect: {cards: {Howlpack Piper: {tapped: false}, Young Wolf: {zone: battlefield}}}
