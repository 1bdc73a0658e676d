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
