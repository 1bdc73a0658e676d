name: Colossal Dreadmaw
cost: "{4}{G}{G}"
type: Creature — Dinosaur
stats: 6/6
abilities: [trample]
---
name: Craw Wurm
cost: "{4}{G}{G}"
type: Creature — Wurm
stats: 6/4
---
name: Fog
cost: "{G}"
type: Instant
spell: {this_turn: {prevent: all, combat: true}}
---
name: Giant Growth
cost: "{G}"
type: Instant
spell: {affect: {target: creature}, gets: +3/+3, until: end of turn}
---
name: Grizzly Bears
cost: "{1}{G}"
type: Creature — Bear
stats: 2/2
---
name: Llanowar Elves
cost: "{G}"
type: Creature — Elf Druid
stats: 1/1
abilities:
  - {cost: "{T}", do: {add: "{G}"}}
---
name: Young Wolf
cost: "{G}"
type: Creature — Wolf
stats: 1/1
abilities: [undying]
