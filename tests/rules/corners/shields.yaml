name: each-damage-event-has-its-own-order-before-a-shield-is-divided
rules: ["615.7", "616.1"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [Plains, Urza's Armor], hand: [Mending Hands]}
script:
  - "B: cast Mending Hands -> B"
  - resolve
  - "A: attack Grizzly Bears; Hill Giant"
  - until main2
  - "B: choose Urza's Armor"
  - "B: choose Urza's Armor"
expect:
  B: {life: 20}
---
name: each-damage-event-has-its-own-order-before-a-one-use-shield
rules: ["615.8", "616.1"]
players:
  A: {battlefield: [Colossal Dreadmaw, Furnace of Rath]}
  B: {battlefield: [Plains, Grizzly Bears], hand: [Awe Strike]}
script:
  - "A: attack Colossal Dreadmaw"
  - "B: block Grizzly Bears -> Colossal Dreadmaw"
  - "B: cast Awe Strike -> Colossal Dreadmaw"
  - resolve
  - until main2
  - "A: choose 2"
  - "B: choose Furnace of Rath"
  - "B: choose Furnace of Rath"
expect:
  B: {life: 32}
---
name: attachments-that-one-player-chooses-in-turn-move-together
rules: ["608.2f"]
players:
  A:
    battlefield:
      - Mountain
      - Plains
      - Grizzly Bears
      - Hill Giant
      - {card: Sword of Fire and Ice, attached: Grizzly Bears}
      - {card: Firebreathing, attached: Hill Giant}
    hand: [Inventory Management]
  B: {}
script:
  - "A: cast Inventory Management"
  - resolve
  - "A: choose yes"
expect:
  A: {graveyard: [Inventory Management, Firebreathing]}
---
name: what-several-searches-find-is-exiled-together
rules: ["608.2f"]
players:
  A: {battlefield: [3 Island, 3 Swamp], hand: [Reap Intellect]}
  B: {battlefield: [Desecrated Tomb], hand: [Grizzly Bears, Hill Giant], graveyard: [{card: Grizzly Bears, as: bears}, {card: Hill Giant, as: giant}]}
script:
  - "A: cast Reap Intellect x=2 -> B"
  - resolve
  - "A: choose Grizzly Bears; Hill Giant"
  - "A: choose bears"
  - "A: choose giant"
expect:
  B: {battlefield: [Desecrated Tomb, Bat Token], exile: 4}
---
name: one-of-two-redirections-takes-all-the-damage-dealt-at-once
rules: ["614.9"]
players:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {battlefield: [{card: Protector of the Crown, as: first}, {card: Empyrial Archangel, as: second}]}
script: ["A: attack Grizzly Bears; Hill Giant", until main2, "B: choose second"]
expect:
  cards: {first: {damage: 0}, second: {damage: 5}}
---
name: a-permanent-adds-to-the-counters-that-it-alone-enters-with
rules: ["614.12"]
players:
  A: {battlefield: [4 Forest, "Grumgully, the Generous"], hand: ["Mowu, Loyal Companion"]}
  B: {}
script: ["A: cast Mowu, Loyal Companion", resolve]
expect:
  cards: {"Mowu, Loyal Companion": {counters: {"+1/+1": 2}}}
---
name: that-player-is-the-one-under-whose-control-it-entered
players:
  A: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  B: {battlefield: [Blood Seeker, 5 Mountain], hand: [Act of Aggression]}
script: ["A: cast Grizzly Bears", resolve 1, "B: cast Act of Aggression -> Grizzly Bears", resolve, "B: choose yes"]
expect:
  A: {life: 19}
---
name: a-card-discarded-for-its-own-ability-can-be-the-chosen-source
rules: ["609.7a", "602.2a"]
players:
  A: {battlefield: [2 Mountain], hand: [Twinshot Sniper]}
  B: {battlefield: [Mountain, Plains], hand: [Deflecting Palm]}
script: ["A: activate Twinshot Sniper -> B", "B: cast Deflecting Palm", resolve, "B: choose Twinshot Sniper"]
expect:
  A: {life: 18}
  B: {life: 20}
---
name: a-card-discarded-for-its-own-ability-is-a-source-of-its-colour
rules: ["609.7a", "609.7b"]
players:
  A: {battlefield: [2 Mountain, Hill Giant], hand: [Twinshot Sniper]}
  B: {battlefield: [Plains, "Circle of Protection: Red"]}
script:
  - "A: activate Twinshot Sniper -> B"
  - "B: activate Circle of Protection: Red"
  - resolve
  - "B: choose Twinshot Sniper"
expect:
  B: {life: 20}
---
name: an-emblem-can-be-the-chosen-source-before-it-triggers
rules: ["609.7a"]
players:
  A: {battlefield: [{card: "Koth, Fire of Resistance", counters: {loyalty: 7}}], hand: [Mountain]}
  B: {battlefield: [Mountain, Plains], hand: [Deflecting Palm]}
script:
  - "A: activate Koth, Fire of Resistance #3"
  - resolve
  - "B: cast Deflecting Palm"
  - resolve
  - "B: choose Emblem of Koth, Fire of Resistance"
  - "A: play Mountain"
  - "A: choose B"
  - resolve
expect:
  A: {life: 16}
  B: {life: 20}
---
name: a-creature-of-your-choice-is-no-spell-and-no-card-in-the-command-zone
rules: ["109.2"]
players:
  A: {battlefield: [Hill Giant, 2 Forest], hand: [Ashcoat Bear], command: ["Isamaru, Hound of Konda"]}
  B: {battlefield: ["Ajani's Aid"]}
script: ["A: attack Hill Giant", "A: cast Ashcoat Bear", "B: activate Ajani's Aid", resolve, until main2]
expect:
  B: {life: 20}
---
name: life-gained-by-prevention-counts-before-a-floor-does
rules: ["120.4d"]
players:
  A: {battlefield: [Craw Wurm, Colossal Dreadmaw]}
  B: {life: 2, battlefield: [Fortune Thief, Plains], hand: [Awe Strike]}
script: ["A: attack Craw Wurm; Colossal Dreadmaw", "B: cast Awe Strike -> Craw Wurm", resolve, until main2]
expect:
  B: {life: 2}
---
name: a-floor-still-holds-when-prevention-gains-too-little
rules: ["120.4d"]
players:
  A: {battlefield: [Grizzly Bears, Colossal Dreadmaw]}
  B: {life: 2, battlefield: [Worship, Hill Giant, Plains], hand: [Awe Strike]}
script: ["A: attack Grizzly Bears; Colossal Dreadmaw", "B: cast Awe Strike -> Grizzly Bears", resolve, until main2]
expect:
  B: {life: 1}
---
name: beside-a-floor-prevention-of-all-the-damage-still-gains-life
rules: ["615.5"]
players:
  A: {battlefield: [Craw Wurm]}
  B: {life: 2, battlefield: [Fortune Thief, Plains], hand: [Awe Strike]}
script: ["A: attack Craw Wurm", "B: cast Awe Strike -> Craw Wurm", resolve, until main2]
expect:
  B: {life: 8}
---
name: damage-that-a-shield-deals-back-is-not-dealt-this-way
players:
  A:
    battlefield: [6 Swamp]
    hand: [Corrupt]
  B:
    battlefield: [Mountain, Plains]
    hand: [Deflecting Palm]
script: ['A: cast Corrupt -> B', 'B: cast Deflecting Palm', resolve, 'B: choose Corrupt']
expect:
  A: {life: 14}
  B: {life: 20}
rules: ['615.5']
---
name: damage-beside-what-a-shield-deals-back-is-dealt-this-way
players:
  A:
    battlefield: [3 Swamp]
    hand: [Syphon Soul]
  B:
    battlefield: [Mountain, Plains]
    hand: [Deflecting Palm]
  C: {}
script: ['A: cast Syphon Soul', 'B: cast Deflecting Palm', resolve, 'B: choose Syphon Soul']
expect:
  A: {life: 20}
  B: {life: 20}
  C: {life: 18}
rules: ['615.5']
---
name: a-player-whom-a-shield-hits-back-is-not-dealt-damage-this-way
players:
  A:
    battlefield: [3 Mountain, 2 Plains, Screaming Nemesis]
    hand: [Shock, Lightning Helix]
  B:
    battlefield: [Mountain, Plains]
    hand: [Deflecting Palm]
script: ['A: cast Shock -> Screaming Nemesis', resolve 1, 'A: choose B', 'B: cast Deflecting Palm', resolve, 'B: choose
    Screaming Nemesis', 'A: cast Lightning Helix -> B', resolve]
expect:
  A: {life: 21}
  B: {life: 17}
rules: ['615.5']
---
name: a-creature-that-a-shield-hits-is-not-kept-from-blocking
players:
  A: {battlefield: [{card: "Huatli, Warrior Poet", as: huatli}, Hill Giant]}
  B: {battlefield: [2 Plains, Savannah Lions, Wall of Swords], hand: ["Acolyte's Reward"]}
script:
  - "A: activate huatli #3 x=1 -> Savannah Lions"
  - "B: cast Acolyte's Reward -> Savannah Lions; Wall of Swords"
  - resolve
  - "A: attack Hill Giant"
  - "B: block Wall of Swords -> Hill Giant"
expect: {cards: {Wall of Swords: {damage: 1}}}
rules: ['615.5']
