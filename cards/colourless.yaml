name: Basilisk Collar
cost: "{1}"
type: Artifact — Equipment
abilities:
  - {affect: equipped, gains: [deathtouch, lifelink]}
  - equip: "{2}"
---
name: Bonesplitter
cost: "{1}"
type: Artifact — Equipment
abilities:
  - {affect: equipped, gets: +2/+0}
  - equip: "{1}"
---
name: Darksteel Myr
cost: "{3}"
type: Artifact Creature — Myr
stats: 0/1
abilities: [indestructible]
---
name: Endless One
cost: "{X}"
type: Creature — Eldrazi
stats: 0/0
abilities:
  - {enters_with: +1/+1, count: X}
---
name: Phyrexian Altar
cost: "{3}"
type: Artifact
abilities:
  - {cost: {sacrifice: creature}, do: {add: any colour}}
---
name: Triskelion
cost: "{6}"
type: Artifact Creature — Construct
stats: 1/1
abilities:
  - {enters_with: +1/+1, count: 3}
  - cost: {remove_counter: +1/+1}
    do: {damage: 1, to: {target: any}}
