name: Kitchen Finks
cost: "{1}{G/W}{G/W}"
type: Creature — Ouphe
stats: 3/2
abilities:
  - persist
  - {when: {enters: this}, do: {gain_life: 2}}
---
name: Pit Fight
cost: "{1}{R/G}"
type: Instant
spell: {fight: {target: {is: creature, controller: you}}, against: {target: another creature}}
---
name: Recoil
cost: "{1}{U}{B}"
type: Instant
spell:
  - {return: {target: permanent}, to: hand}
  - {discard: 1, who: {owner_of: the target}}
