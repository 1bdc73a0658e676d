name: ending-the-turn-drops-triggers-and-the-end-step
description: The Traveler leaves no Spirit, the Annex never triggers, and the spell exiles itself.
rules: ["724.1a", "724.1b", "724.1d", "724.1e"]
players:
  A: {battlefield: [5 Plains, Unholy Annex], hand: [Ultima]}
  B: {battlefield: [Doomed Traveler]}
script: ["A: cast Ultima", resolve]
expect:
  turn: 2
  A: {exile: [Ultima], life: 20}
  B: {battlefield: 0}
---
name: ending-the-turn-in-combat-exiles-the-stack
description: The Growth never resolves, and no damage is dealt.
rules: ["724.1b", "724.1d"]
players:
  A: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
  B: {battlefield: [6 Island], hand: [Time Stop]}
script:
  - "A: attack Grizzly Bears"
  - "A: cast Giant Growth -> Grizzly Bears"
  - "B: cast Time Stop"
  - resolve
  - until main2
expect:
  turn: 2
  A: {exile: [Giant Growth]}
  B: {life: 20, exile: [Time Stop]}
---
name: a-saga-keeps-the-abilities-that-it-gains
description: It makes a Construct in response to its last chapter, which finds only a cost of exactly {0} or {1}.
rules: ["714.2b", "714.4", "202.1"]
players:
  A: {battlefield: [2 Island], hand: ["Urza's Saga"], library: [4 Wastes, Chalice of the Void, Sol Ring, Portable Hole]}
  B: {}
script:
  - "A: play Urza's Saga"
  - resolve
  - until turn 5 main1
  - "A: activate Urza's Saga #2"
  - resolve
expect:
  A: {graveyard: ["Urza's Saga"]}
  cards: {Construct Token: {power: 2}, Sol Ring: {zone: battlefield}}
---
name: a-reflexive-trigger-with-an-if-waits-until-that-holds
description: The third counter sets off nothing, and the fourth does.
rules: ["603.4", "603.12"]
players:
  A: {battlefield: [{card: Earthbender Ascension, counters: {quest: 2}}, Grizzly Bears, Exploration], hand: [2 Forest]}
  B: {}
script:
  - "A: play Forest"
  - resolve 1
  - {expect: {stack: 0}}
  - "A: play Forest"
  - resolve 1
  - {expect: {stack: 1}}
  - resolve
expect:
  cards: {Grizzly Bears: {power: 3, has: [trample]}}
---
name: counters-instead-of-damage-is-not-prevention
description: It works although damage can't be prevented, and only on noncombat damage to creatures.
rules: ["614.1a", "615.12"]
players:
  A: {battlefield: [Soul-Scar Mage, Leyline of Punishment, 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Hill Giant]}
script: ["A: cast Shock -> Hill Giant", resolve, "A: cast Shock -> B", resolve]
expect:
  B: {life: 18}
  cards: {Hill Giant: {damage: 0, counters: {"-1/-1": 2}}}
---
name: what-the-spell-damaged-is-exiled-if-it-dies
description: The Giant survives the Torch, and is exiled when the Shock kills it. The Bears just die.
rules: ["614.1a"]
players:
  A: {battlefield: [3 Mountain], hand: [Torch the Tower, 2 Shock]}
  B: {battlefield: [Hill Giant, Grizzly Bears]}
script:
  - "A: cast Torch the Tower -> Hill Giant"
  - resolve
  - "A: cast Shock -> Hill Giant"
  - "A: cast Shock -> Grizzly Bears"
  - resolve
expect:
  B: {exile: [Hill Giant], graveyard: [Grizzly Bears]}
---
name: what-any-of-your-sources-damaged-is-exiled
description: The Shock has left the stack by the time that the Bears die.
rules: ["614.1a", "608.2h"]
players:
  A: {battlefield: [Mountain, Etching of Kumano], hand: [Shock]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Shock -> Grizzly Bears", resolve]
expect:
  B: {exile: [Grizzly Bears]}
---
name: a-player-dealt-damage-this-way-never-gains-life
description: It lasts beyond the turn, and is only for that player.
rules: ["119.7", "611.2a"]
players:
  A: {battlefield: [Mountain, Screaming Nemesis, 2 Plains], hand: [Shock, Revitalize]}
  B: {battlefield: [2 Plains], hand: [Revitalize]}
script:
  - "A: cast Shock -> Screaming Nemesis"
  - resolve
  - "A: choose B"
  - until turn 2 main1
  - "B: cast Revitalize"
  - "A: cast Revitalize"
  - resolve
expect:
  A: {life: 23}
  B: {life: 18}
---
name: returning-a-squirrel-makes-a-food
description: The card that was returned is the one that counts.
rules: ["608.2c"]
players:
  A: {battlefield: [4 Forest], hand: [2 Cache Grab], library: [Squirrel Sovereign, 4 Wastes, Squirrel Mob, 9 Wastes]}
  B: {}
script:
  - "A: cast Cache Grab"
  - resolve
  - "A: choose yes; Squirrel Sovereign"
  - {expect: {A: {battlefield: 5}}}
  - "A: cast Cache Grab"
  - resolve
  - "A: choose no"
expect:
  A: {battlefield: 5}
---
name: a-counter-only-if-something-was-returned
description: The first Pixie returns nothing.
rules: ["608.2c"]
players:
  A: {battlefield: [2 Plains, Ornithopter], hand: [{card: Nurturing Pixie, as: first}, {card: Nurturing Pixie, as: second}]}
  B: {}
script: ["A: cast first", resolve, "A: choose none", "A: cast second", resolve, "A: choose Ornithopter"]
expect:
  cards: {first: {power: 1}, second: {power: 2}, Ornithopter: {zone: hand}}
---
name: any-amount-of-energy-may-be-paid
description: Two of the three are paid now, so the next spell can deal four.
rules: ["107.14", "118.12"]
players:
  A: {battlefield: [2 Mountain], hand: [2 Galvanic Discharge]}
  B: {battlefield: [Colossal Dreadmaw]}
script:
  - "A: cast Galvanic Discharge"
  - resolve
  - "A: choose yes; 2"
  - {expect: {cards: {Colossal Dreadmaw: {damage: 2}}}}
  - "A: cast Galvanic Discharge"
  - resolve
  - "A: choose yes; 4"
expect:
  B: {graveyard: [Colossal Dreadmaw]}
---
name: keywords-follow-the-colours-that-a-creature-is-given
description: The Leyline gives every basic land type and every colour, so the Scion is cheap and has all five keywords.
rules: ["305.6", "613.1e", "613.1f"]
players:
  A: {battlefield: [Leyline of the Guildpact, 2 Wastes], hand: [Scion of Draco]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Scion of Draco", resolve]
expect:
  cards:
    Scion of Draco: {has: [vigilance, hexproof, lifelink, first strike, trample]}
    Grizzly Bears: {lacks: [trample]}
---
name: one-of-each-type-is-kept
description: The Ornithopter can be kept as the artifact or the creature. Lands are not at stake.
rules: ["101.4", "701.21a"]
players:
  A: {battlefield: [{card: "Ajani, Nacatl Avenger", counters: {loyalty: 5}}, Savannah Lions]}
  B: {battlefield: [Ornithopter, Sol Ring, Grizzly Bears, Hill Giant, Glorious Anthem, 2 Forest]}
script: ["A: activate Ajani, Nacatl Avenger #3", resolve, "B: choose Ornithopter; Hill Giant"]
expect:
  A: {battlefield: 2}
  B: {graveyard: [Sol Ring, Grizzly Bears]}
---
name: he-is-the-card-and-not-its-token
description: The damage comes from the planeswalker, so the Cat's lifelink gains nothing.
rules: ["603.12", "120.2b"]
players:
  A: {battlefield: ["Ajani, Nacatl Avenger", Gray Ogre, True Conviction]}
  B: {}
script: ["A: activate Ajani, Nacatl Avenger #2", resolve, "A: choose B"]
expect:
  A: {life: 20}
  B: {life: 18}
---
name: a-card-of-each-type-is-taken
description: The artifact creature is taken as the artifact, which leaves room for a creature.
rules: ["205.2a", "608.2d"]
players:
  A:
    battlefield: [4 Savannah, 3 Underground Sea]
    hand: ["Atraxa, Grand Unifier"]
    library: [Ornithopter, Grizzly Bears, Shock, 7 Forest, Island]
  B: {}
script: ["A: cast Atraxa, Grand Unifier", resolve, "A: choose Ornithopter", "A: choose Forest", "A: choose Grizzly Bears", "A: choose none"]
expect:
  A: {hand: [Ornithopter, Grizzly Bears, Forest], library: 8}
---
name: one-more-card-for-each-instruction-to-draw
description: Two cards become three, and not four. With three in hand it no longer applies.
rules: ["121.2a", "616.1g"]
players:
  A: {battlefield: [Quantum Riddler, 6 Island], hand: [2 Divination]}
  B: {}
script: ["A: cast Divination", resolve, {expect: {A: {hand: 4}}}, "A: cast Divination", resolve]
expect:
  A: {hand: 5}
---
name: a-counter-only-if-it-came-back-under-your-control
description: The opponent's creature returns to its owner, and gives none.
rules: ["603.7c"]
players:
  A: {battlefield: ["Phelia, Exuberant Shepherd", Ornithopter]}
  B: {battlefield: [Grizzly Bears]}
script:
  - "A: attack Phelia, Exuberant Shepherd"
  - "A: choose Grizzly Bears"
  - until turn 3 main1
  - {expect: {cards: {"Phelia, Exuberant Shepherd": {power: 2}, Grizzly Bears: {zone: battlefield}}}}
  - "A: attack Phelia, Exuberant Shepherd"
  - "A: choose Ornithopter"
  - until turn 4 main1
expect:
  cards: {"Phelia, Exuberant Shepherd": {power: 3}}
---
name: a-name-chosen-by-a-trigger-is-remembered
description: The named land makes mana, but can't use its other ability.
rules: ["607.2d", "602.5"]
players:
  A: {hand: [Petrified Hamlet]}
  B: {battlefield: [Evolving Wilds], hand: [Ornithopter]}
script:
  - "A: play Petrified Hamlet"
  - resolve
  - "A: choose Evolving Wilds"
  - {illegal: "B: activate Evolving Wilds #1"}
  - "B: activate Evolving Wilds #2"
expect:
  cards: {Evolving Wilds: {tapped: true}}
---
name: two-to-the-power-of-x
description: X is three, so eight cards are drawn.
rules: ["107.3a"]
players:
  A: {battlefield: [8 Island], hand: [Mathemagics]}
  B: {}
script: ["A: cast Mathemagics x=3 -> A", resolve]
expect:
  A: {hand: 8}
---
name: each-pick-narrows-a-total-mana-value
description: After the Ogre only the Lions still fit.
rules: ["608.2d"]
players:
  A: {battlefield: [4 Swamp], hand: [Lively Dirge], graveyard: [Gray Ogre, Grizzly Bears, Savannah Lions]}
  B: {}
script:
  - "A: cast Lively Dirge mode 2"
  - resolve
  - "A: choose Gray Ogre"
  - {illegal: "A: choose Grizzly Bears"}
  - "A: choose Savannah Lions"
expect:
  A: {graveyard: [Grizzly Bears, Lively Dirge]}
---
name: a-turn-is-skipped-for-each-head
description: With this seed, three of the five coins come up heads.
rules: ["705.1", "614.10"]
seed: 2
players:
  A: {battlefield: [{card: "Ral Zarek, Guest Lecturer", counters: {loyalty: 7}}]}
  B: {}
script: ["A: activate Ral Zarek, Guest Lecturer #4", resolve, until turn 5 main1]
expect:
  A: {hand: 3}
  B: {hand: 1}
---
name: a-mountain-doubles-the-damage
description: Three nonland cards are revealed, and all four go to the bottom.
rules: ["701.20a", "614.15"]
players:
  A: {battlefield: [Goblin Charbelcher, 3 Wastes], library: [3 Shock, Mountain, Island]}
  B: {}
script: ["A: activate Goblin Charbelcher -> B", resolve, until turn 3 main1]
expect:
  A: {hand: [Island]}
  B: {life: 14}
---
name: twice-x-is-divided-as-it-is-cast
description: With X at six there are twelve points to share.
rules: ["601.2d"]
players:
  A: {battlefield: [8 Mountain], hand: [Shatterskull Smashing]}
  B: {battlefield: [Colossal Dreadmaw, Craw Wurm]}
script: ["A: cast Shatterskull Smashing x=6 -> Colossal Dreadmaw; Craw Wurm", "A: choose 6; 6", resolve]
expect:
  B: {battlefield: 0}
---
name: all-but-six-cards-are-exiled
description: Each library is measured by itself.
rules: ["406.3"]
players:
  A: {battlefield: [6 Swamp], hand: [Doomsday Excruciator], library: [9 Wastes]}
  B: {library: [12 Wastes]}
script: ["A: cast Doomsday Excruciator", resolve]
expect:
  A: {library: 6, exile: 3}
  B: {library: 6, exile: 6}
---
name: a-card-is-drawn-for-each-exiled-from-the-hand
description: The copy from the graveyard earns nothing.
rules: ["701.23a"]
players:
  A: {battlefield: [4 Swamp], hand: [The End]}
  B: {battlefield: [{card: Hill Giant, as: giant}], hand: [Hill Giant], graveyard: [Hill Giant]}
script: ["A: cast The End -> giant", resolve]
expect:
  B: {exile: 3, hand: [Wastes]}
---
name: a-process-is-repeated-for-each-type
description: There is a creature to sacrifice, but no enchantment and no planeswalker.
rules: ["608.2c"]
players:
  A: {battlefield: [5 Swamp], hand: [Invoke Despair]}
  B: {battlefield: [Hill Giant]}
script: ["A: cast Invoke Despair", resolve]
expect:
  A: {hand: 2}
  B: {life: 16, battlefield: 0}
---
name: zero-is-even
description: The Ogre's three is odd, so it stays.
rules: ["202.3"]
players:
  A: {battlefield: [4 Swamp], hand: [Extinction Event]}
  B: {battlefield: [Hill Giant, Gray Ogre, Ornithopter]}
script: ["A: cast Extinction Event", resolve, "A: choose 2"]
expect:
  B: {battlefield: [Gray Ogre]}
---
name: an-option-is-taken-once-each-turn
description: Declining leaves it open. Once it is taken, nothing more triggers.
rules: ["603.2h"]
players:
  A: {battlefield: [Ancient Cornucopia, 3 Mountain], hand: [3 Shock]}
  B: {}
script: ["A: cast Shock -> B", resolve, "A: choose no", "A: cast Shock -> B", resolve, "A: choose yes", "A: cast Shock -> B"]
expect:
  stack: 1
  A: {life: 21}
---
name: a-vehicle-is-as-big-as-what-it-exiled
description: A card that was exiled by something else doesn't count.
rules: ["607.2a", "604.3"]
players:
  A: {battlefield: [Unlicensed Hearse, Hill Giant]}
  B: {graveyard: [Shock, Forest], exile: [Island]}
script: ["A: activate Unlicensed Hearse #1 -> Shock; Forest", resolve, "A: activate Unlicensed Hearse #2", resolve]
expect:
  cards: {Unlicensed Hearse: {power: 2, toughness: 2}}
---
name: a-player-cant-search-with-their-own-abilities
description: The Wilds find nothing, but the search that the other player's spell allows still works.
rules: ["701.23a", "101.2"]
players:
  A: {battlefield: ["Ashiok, Dream Render", Plains], hand: [Path to Exile]}
  B: {battlefield: [Evolving Wilds, Hill Giant], library: [5 Forest]}
script: ["B: activate Evolving Wilds", resolve, {expect: {B: {library: 5}}}, "A: cast Path to Exile", resolve, "B: choose yes"]
expect:
  B: {battlefield: [Forest]}
---
name: searching-a-library-sets-off-a-trigger
description: The Librarian grows, and draws.
rules: ["701.23a", "603.2"]
players:
  A: {battlefield: ["Wan Shi Tong, Librarian"]}
  B: {battlefield: [Evolving Wilds], library: [5 Forest]}
script: ["B: activate Evolving Wilds", resolve]
expect:
  A: {hand: 1}
---
name: an-outlaw-is-safe-from-the-sheriffs-end
description: A Rogue is an outlaw, and a Giant is not.
rules: ["700.12"]
players:
  A: {battlefield: [2 Swamp], hand: [Shoot the Sheriff]}
  B: {battlefield: [Nurturing Pixie, Hill Giant]}
script: [{illegal: "A: cast Shoot the Sheriff -> Nurturing Pixie"}, "A: cast Shoot the Sheriff -> Hill Giant", resolve]
expect:
  B: {graveyard: [Hill Giant]}
---
name: a-pilot-crews-as-though-it-were-stronger
description: The last counter makes a 1/1 Pilot, which is enough for crew 3.
rules: ["702.122a"]
players:
  A: {battlefield: [{card: Reckoner Bankbuster, counters: {charge: 1}}, Plains, Plains], library: [Island]}
  B: {}
script:
  - "A: activate Reckoner Bankbuster #1"
  - resolve
  - "A: activate Reckoner Bankbuster #2"
  - resolve
expect:
  cards: {Reckoner Bankbuster: {types: [Artifact, Creature]}, Pilot Token: {power: 1, tapped: true}}
---
name: crewing-by-toughness-is-no-help-in-saddling
rules: ["702.122a", "702.171a"]
players:
  A: {battlefield: [Giant Ox, Reckoner Bankbuster, Gilded Ghoda]}
  B: {}
script:
  - {illegal: "A: activate Gilded Ghoda"}
  - "A: activate Reckoner Bankbuster #2"
  - "A: choose Giant Ox"
  - resolve
expect:
  cards: {Reckoner Bankbuster: {types: [Artifact, Creature]}, Giant Ox: {tapped: true}, Gilded Ghoda: {tapped: false}}
---
name: only-the-attack-on-the-most-life-makes-a-token
description: B has more life, so the Preacher makes a Vampire and draws nothing.
rules: ["508.3a"]
players:
  A: {life: 19, battlefield: [Preacher of the Schism], library: [Island]}
  B: {}
script:
  - "A: attack Preacher of the Schism"
  - resolve
expect:
  A: {life: 19, hand: [], battlefield: [Preacher of the Schism, Vampire Token]}
---
name: only-the-attacker-with-the-most-life-draws
rules: ["508.3a"]
players:
  A: {life: 21, battlefield: [Preacher of the Schism], library: [Island]}
  B: {}
script:
  - "A: attack Preacher of the Schism"
  - resolve
expect:
  A: {life: 20, hand: [Island], battlefield: [Preacher of the Schism]}
---
name: what-is-both-owned-and-controlled-comes-back-at-the-end-step
rules: ["603.7c", "400.7"]
players:
  A: {battlefield: [{card: Hill Giant, tapped: true}, Savannah Lions, Plains, Plains, Plains, Plains, Plains], hand: ["Yorion, Sky Nomad"]}
  B: {}
script:
  - "A: cast Yorion, Sky Nomad"
  - resolve
  - "A: choose Hill Giant"
  - {expect: {A: {exile: [Hill Giant]}}}
  - until end
  - resolve
expect:
  A: {exile: []}
  cards: {Hill Giant: {tapped: false}}
---
name: damage-to-one-player-adds-up-over-the-turn
rules: ["603.4", "702.4b"]
players:
  A: {battlefield: [{card: Vessel of the All-Consuming, counters: {+1/+1: 2}}, Mountain, Mountain], hand: [Temur Battle Rage]}
  B: {}
script:
  - "A: cast Temur Battle Rage -> Vessel of the All-Consuming"
  - resolve
  - "A: attack Vessel of the All-Consuming"
  - until end
expect:
  winner: A
---
name: a-copy-of-a-dead-creature-keeps-its-name-and-exiles-the-card
rules: ["707.9b", "603.12"]
players:
  A: {battlefield: [Island, Island, Swamp, Swamp], hand: [Superior Spider-Man]}
  B: {graveyard: [Wind Drake, Hill Giant]}
script:
  - "A: cast Superior Spider-Man"
  - resolve 1
  - "A: choose yes"
  - "A: choose Wind Drake"
  - {expect: {B: {graveyard: [Wind Drake, Hill Giant]}}}
  - resolve
expect:
  B: {graveyard: [Hill Giant], exile: [Wind Drake]}
  cards: {Superior Spider-Man: {power: 4, toughness: 4, has: [flying]}}
---
name: a-noncreature-spell-cant-be-cast-from-a-graveyard
rules: ["601.3"]
players:
  A: {battlefield: [Island, Island, Island], graveyard: [Think Twice], hand: [Opt]}
  B: {battlefield: [Soulless Jailer]}
script:
  - {illegal: "A: cast Think Twice with flashback"}
  - "A: cast Opt"
expect:
  A: {graveyard: [Think Twice], hand: []}
---
name: entering-triggers-twice-for-one-player-and-not-for-the-other
rules: ["603.2d"]
players:
  A: {battlefield: ["Elesh Norn, Mother of Machines", Soul Warden, Plains], hand: [Savannah Lions]}
  B: {battlefield: [Essence Warden]}
script:
  - "A: cast Savannah Lions"
  - resolve
expect:
  A: {life: 22}
  B: {life: 20}
