name: a-room-enters-with-the-door-that-was-cast
description: Unlocking it as it enters sets off its trigger. The other door's text is not there yet.
rules: ["709.5", "709.5d", "709.5h"]
players:
  A: {battlefield: [2 Mountain], hand: [Roaring Furnace // Steaming Sauna, 3 Island]}
  B: {battlefield: [Hill Giant]}
script:
  - "A: cast Roaring Furnace"
  - resolve
  - until end
expect:
  stack: 0
  A: {hand: 3}
  B: {graveyard: [Hill Giant]}
---
name: unlocking-is-a-special-action-at-sorcery-speed
description: The door opens at once, and only its trigger uses the stack. Then both doors work.
rules: ["116.2m", "709.5e", "709.5h"]
players:
  A: {battlefield: [9 Swamp], hand: [Unholy Annex // Ritual Chamber, Dark Ritual]}
  B: {}
script:
  - "A: cast Unholy Annex"
  - resolve
  - "A: cast Dark Ritual"
  - {illegal: "A: activate Unholy Annex"}
  - resolve
  - "A: activate Unholy Annex"
  - {expect: {stack: 1}}
  - resolve
  - {illegal: "A: activate Unholy Annex"}
  - until end
  - resolve
expect:
  A: {life: 22, hand: 1}
  B: {life: 18}
  cards: {Demon Token: {power: 6, has: [flying]}}
---
name: a-room-has-the-mana-value-of-its-unlocked-doors
description: Three with one door, and eight with both.
rules: ["709.5", "202.3d"]
players:
  A: {battlefield: [8 Swamp], hand: [Unholy Annex // Ritual Chamber]}
  B: {battlefield: [4 Bayou], hand: [2 Abrupt Decay]}
script:
  - "A: cast Unholy Annex"
  - resolve
  - "A: activate Unholy Annex"
  - {illegal: "B: cast Abrupt Decay -> Unholy Annex"}
  - undo
  - "B: cast Abrupt Decay -> Unholy Annex"
  - resolve
expect:
  A: {graveyard: [Unholy Annex // Ritual Chamber]}
---
name: a-room-that-was-not-cast-enters-locked
description: No Demon comes until a door is paid for. Opening the second one sets off the Leech.
rules: ["709.5d", "709.5i"]
players:
  A: {battlefield: [12 Scrubland, Balemurk Leech], hand: [Replenish], graveyard: [Unholy Annex // Ritual Chamber]}
  B: {}
script:
  - "A: cast Replenish"
  - resolve
  - {expect: {A: {battlefield: 14}, B: {life: 19}}}
  - "A: activate Unholy Annex #1"
  - {expect: {stack: 0}}
  - "A: activate Unholy Annex"
  - resolve
expect:
  A: {battlefield: 15}
  B: {life: 18}
---
name: a-copy-of-a-room-enters-locked
description: It has both doors, and neither is unlocked until it is paid for.
rules: ["709.5b", "709.5c"]
players:
  A: {battlefield: [8 Underground Sea], hand: [Copy Enchantment]}
  B: {battlefield: [Ritual Chamber]}
script:
  - "A: cast Copy Enchantment"
  - resolve
  - "A: choose yes"
  - {expect: {stack: 0, A: {battlefield: 9}}}
  - "A: activate Copy Enchantment #2"
  - resolve
expect:
  cards: {Demon Token: {controller: A}}
---
name: a-promised-gift-comes-first-and-widens-the-target
description: Without the gift only a creature can be returned.
rules: ["702.174f", "702.174j", "702.174m"]
players:
  A: {battlefield: [Island], hand: [Into the Flood Maw]}
  B: {battlefield: [Glorious Anthem, Grizzly Bears]}
script:
  - {illegal: "A: cast Into the Flood Maw -> Glorious Anthem"}
  - "A: cast Into the Flood Maw with gift -> Glorious Anthem"
  - resolve
expect:
  B: {hand: [Glorious Anthem]}
  cards: {Fish Token: {controller: B, tapped: true, power: 1}}
---
name: no-promise-no-gift
description: The spell does just its plain part.
rules: ["702.174b"]
players:
  A: {battlefield: [Island], hand: [Into the Flood Maw]}
  B: {battlefield: [Grizzly Bears]}
script: ["A: cast Into the Flood Maw -> Grizzly Bears", resolve]
expect:
  B: {battlefield: 0, hand: [Grizzly Bears]}
---
name: a-permanent-gives-its-gift-as-it-enters
description: The gift is a trigger, and giving it sets off the Gerbils.
rules: ["702.174b", "702.174c", "702.174e"]
players:
  A: {battlefield: [3 Forest, Jolly Gerbils], hand: [Scrapshooter]}
  B: {battlefield: [Ornithopter]}
script: ["A: cast Scrapshooter with gift", resolve]
expect:
  A: {hand: 1}
  B: {hand: 1, graveyard: [Ornithopter]}
---
name: a-gift-is-promised-to-one-of-several-opponents
description: It need not be the player whose creature is returned.
rules: ["702.174a"]
players:
  A: {battlefield: [Island], hand: [Into the Flood Maw]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script: ["A: cast Into the Flood Maw with gift", "A: choose C", resolve]
expect:
  B: {battlefield: 0}
  cards: {Fish Token: {controller: C}}
