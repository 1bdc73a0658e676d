name: Plains
type: Basic Land — Plains
---
name: Island
type: Basic Land — Island
---
name: Swamp
type: Basic Land — Swamp
---
name: Mountain
type: Basic Land — Mountain
---
name: Forest
type: Basic Land — Forest
---
name: Wastes
type: Basic Land
abilities:
  - {cost: "{T}", do: {add: "{C}"}}
---
name: Terramorphic Expanse
type: Land
abilities:
  - cost: {pay: "{T}", sacrifice: this}
    do: {search: basic land card, to: battlefield, tapped: true}
