name: a-fetched-land-is-not-a-land-play
description: The Expanse and Rampant Growth each find a basic land, which arrives tapped.
rules: ["701.23a", "305.4"]
players:
  Ann:
    battlefield: [2 Forest]
    hand: [Terramorphic Expanse, Rampant Growth]
    library: [City of Brass, Island, Swamp, Hill Giant]
  Bob: {}
script:
  - "Ann: play Terramorphic Expanse"
  - "Ann: activate Terramorphic Expanse"
  - resolve
  - illegal: "Ann: choose City of Brass"
  - "Ann: choose Swamp"
  - "Ann: cast Rampant Growth"
  - resolve
  - "Ann: choose Island"
expect:
  Ann: {battlefield: [2 Forest, Swamp, Island], library: 2}
  cards: {Swamp: {tapped: true}, Island: {tapped: true}}
---
name: a-search-may-fail-to-find
description: You may decline to find a basic land, but a search for any card must find one.
rules: ["701.23b", "701.23d"]
players:
  Ann: {battlefield: [Terramorphic Expanse, 2 Swamp], hand: [Demonic Tutor], library: [Island, Nightmare]}
  Bob: {}
script:
  - "Ann: activate Terramorphic Expanse"
  - resolve
  - "Ann: choose none"
  - "Ann: cast Demonic Tutor"
  - resolve
  - illegal: "Ann: choose none"
  - "Ann: choose Nightmare"
expect:
  Ann: {hand: [Nightmare], library: [Island]}
---
name: the-ranger-finds-a-land
description: The land is shown to the opponent on its way to the hand.
rules: ["701.23a", "701.20a"]
players:
  Ann: {battlefield: [3 Forest], hand: [Borderland Ranger], library: [Craw Wurm, Mountain]}
  Bob: {}
script:
  - "Ann: cast Borderland Ranger"
  - resolve
  - "Ann: choose yes"
  - "Ann: choose Mountain"
expect:
  Ann: {hand: [Mountain], library: [Craw Wurm]}
---
name: scry-then-draw
description: A land goes to the bottom, and the card under it is drawn.
rules: ["701.22a"]
players:
  Ann: {battlefield: [Island], hand: [Preordain], library: [Forest, Air Elemental, Swamp]}
  Bob: {}
script:
  - "Ann: cast Preordain"
  - resolve
  - "Ann: choose Forest"
  - until turn 3 main1
expect:
  Ann: {hand: [Air Elemental, Swamp], library: [Forest]}
---
name: who-chooses-the-discard
description: The caster picks for Duress, and the victim picks for Mind Rot.
rules: ["701.9b"]
players:
  Ann: {battlefield: [4 Swamp], hand: [Duress, Mind Rot]}
  Bob: {hand: [Plains, Serra Angel, Pacifism, Wrath of God]}
script:
  - illegal: "Ann: cast Duress -> Ann"
  - "Ann: cast Duress -> Bob"
  - resolve
  - illegal: "Ann: choose Serra Angel"
  - illegal: "Ann: choose Plains"
  - "Ann: choose Wrath of God"
  - "Ann: cast Mind Rot -> Bob"
  - resolve
  - "Bob: choose Plains; Pacifism"
expect:
  Bob: {hand: [Serra Angel]}
---
name: back-from-the-graveyard
description: One spell returns a creature card to the hand, the other straight to the battlefield.
rules: ["400.7", "404.1"]
players:
  Ann: {battlefield: [5 Swamp], hand: [Raise Dead, Zombify], graveyard: [Typhoid Rats, Sengir Vampire]}
  Bob: {graveyard: [Serra Angel]}
script:
  - illegal: "Ann: cast Zombify -> Serra Angel"
  - illegal: "Ann: cast Raise Dead -> Serra Angel"
  - "Ann: cast Raise Dead -> Typhoid Rats"
  - resolve
  - "Ann: cast Zombify -> Sengir Vampire"
  - resolve
expect:
  Ann: {hand: [Typhoid Rats], battlefield: [5 Swamp, Sengir Vampire]}
---
name: what-is-left-behind
description: When a creature leaves, its Aura goes to the graveyard and its Equipment stays.
rules: ["704.5m", "704.5n"]
players:
  Ann: {battlefield: [3 Island], hand: [Time Ebb]}
  Bob:
    battlefield:
      - Gray Ogre
      - {card: Untamed Hunger, attached: Gray Ogre}
      - {card: Bonesplitter, attached: Gray Ogre}
script:
  - "Ann: cast Time Ebb -> Gray Ogre"
  - until turn 2 main1
expect:
  Bob: {hand: [Gray Ogre], battlefield: [Bonesplitter], graveyard: [Untamed Hunger], library: 20}
---
name: a-token-never-comes-back
description: A blinked token is gone for good.
rules: ["111.8", "704.5d"]
players:
  Ann: {battlefield: [3 Plains], hand: [Raise the Alarm, Cloudshift]}
  Bob: {}
script:
  - "Ann: cast Raise the Alarm"
  - resolve
  - "Ann: cast Cloudshift -> Soldier Token"
  - resolve
expect:
  Ann: {battlefield: [3 Plains, Soldier Token], exile: []}
---
name: a-returning-aura-picks-a-new-host
description: An Aura that is not cast doesn't target, so it can even land on a creature with hexproof.
rules: ["303.4f"]
players:
  Ann: {battlefield: [3 Plains, Gray Ogre, {card: Pacifism, attached: Gray Ogre}], hand: [Flickerwisp]}
  Bob: {battlefield: [Sacred Wolf]}
script:
  - "Ann: cast Flickerwisp"
  - resolve
  - "Ann: choose Pacifism"
  - until end
  - resolve
  - "Ann: choose Sacred Wolf"
  - until turn 2 main1
  - illegal: "Bob: attack Sacred Wolf"
expect:
  cards: {Pacifism: {zone: battlefield}}
---
name: an-aura-with-no-host-stays-away
description: With no creature left to enchant, the Aura remains in exile.
rules: ["303.4g"]
players:
  Ann: {battlefield: [3 Plains, Gray Ogre, {card: Pacifism, attached: Gray Ogre}], hand: [Flickerwisp]}
  Bob: {battlefield: [Nantuko Husk, 4 Mountain], hand: [2 Lightning Bolt]}
script:
  - "Ann: cast Flickerwisp"
  - resolve
  - "Ann: choose Pacifism"
  - "Bob: cast Lightning Bolt -> Gray Ogre"
  - "Bob: cast Lightning Bolt -> Flickerwisp"
  - "Bob: activate Nantuko Husk"
  - until end
  - resolve
expect:
  Ann: {exile: [Pacifism]}
---
name: the-legend-rule
description: A player keeps one of two legends with the same name. The opponent's doesn't count.
rules: ["704.5j"]
players:
  Ann:
    battlefield: [{card: "Isamaru, Hound of Konda", tapped: true}, Plains]
    hand: [{card: "Isamaru, Hound of Konda", as: fresh}]
  Bob: {battlefield: ["Isamaru, Hound of Konda"]}
script:
  - "Ann: cast fresh"
  - resolve
  - "Ann: choose fresh"
expect:
  Ann: {graveyard: 1}
  Bob: {graveyard: 0}
  cards: {fresh: {zone: battlefield}}
