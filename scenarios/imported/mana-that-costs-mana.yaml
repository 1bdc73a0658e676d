name: a-signet-is-paid-for-with-a-land
description: The Mountain's mana goes through the Signet.
rules: ["601.2g", "605.3a"]
players:
  A:
    battlefield: [Mountain, Azorius Signet]
    hand: [Meddling Mage, Coral Merfolk]
  B: {}
script:
  - "A: cast Coral Merfolk"
  - resolve
expect:
  cards: {Coral Merfolk: {zone: battlefield}, Azorius Signet: {tapped: true}}
---
name: signets-cannot-pay-for-each-other
description: One of them has to be paid for first.
rules: ["601.2g", "118.3"]
players:
  A:
    battlefield: [Azorius Signet, Dimir Signet]
    hand: [Coral Merfolk]
  B: {}
script:
  - {illegal: "A: cast Coral Merfolk"}
expect:
  cards: {Azorius Signet: {tapped: false}}
---
name: one-land-starts-a-chain-of-signets
description: Each adds one more.
rules: ["601.2g", "605.3a"]
players:
  A:
    battlefield: [Forest, Azorius Signet, Rakdos Signet, Dimir Signet]
    hand: [Hill Giant]
  B: {}
script:
  - "A: cast Hill Giant"
  - resolve
expect:
  cards: {Hill Giant: {zone: battlefield}}
---
name: a-signet-is-used-before-a-second-land
description: So a land is left for the second spell.
rules: ["601.2g"]
players:
  A:
    battlefield: [2 Island, Azorius Signet]
    hand: [Coral Merfolk, Flying Men]
  B: {}
script:
  - "A: cast Coral Merfolk"
  - resolve
  - "A: cast Flying Men"
  - resolve
expect:
  cards: {Flying Men: {zone: battlefield}}
---
name: a-filter-land-needs-one-of-its-colours
description: The Island pays for it. The Mountain could not.
rules: ["601.2g", "107.4e"]
players:
  A:
    battlefield: [Mystic Gate, Island]
    hand: [White Knight]
  B:
    battlefield: [{card: Mystic Gate, as: his}, Mountain]
    hand: [Raise the Alarm]
script:
  - "A: cast White Knight"
  - {illegal: "B: cast Raise the Alarm"}
  - resolve
expect:
  cards: {White Knight: {zone: battlefield}}
---
name: a-prism-changes-a-colour
description: It makes no more mana than went in.
rules: ["601.2g"]
players:
  A:
    battlefield: [Forest, Prophetic Prism]
    hand: [Shock, Grizzly Bears]
  B: {}
script:
  - {illegal: "A: cast Grizzly Bears"}
  - "A: cast Shock -> B"
  - resolve
expect:
  B: {life: 18}
---
name: a-signet-pays-for-mana-leak
description: Mana abilities can be used while a spell resolves.
rules: ["118.12", "605.3a"]
players:
  A:
    battlefield: [3 Mountain, Rakdos Signet]
    hand: [Shock]
  B:
    battlefield: [2 Island]
    hand: [Mana Leak]
script:
  - "A: cast Shock -> B"
  - "B: cast Mana Leak -> Shock"
  - resolve
  - "A: choose yes"
  - resolve
expect:
  B: {life: 18}
