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
