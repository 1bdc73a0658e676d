name: Control Magic
cost: "{2}{U}{U}"
type: Enchantment — Aura
abilities:
  - enchant: creature
  - {affect: enchanted, controlled_by: you}
---
name: Counterspell
cost: "{U}{U}"
type: Instant
spell: {counter: {target: spell}}
---
name: Divination
cost: "{2}{U}"
type: Sorcery
spell: {draw: 2}
---
name: Negate
cost: "{1}{U}"
type: Instant
spell: {counter: {target: noncreature spell}}
---
name: Sleep
cost: "{2}{U}{U}"
type: Sorcery
spell:
  - tap: {each: {is: creature, controller: {target: player}}}
  - {skip_untap: {each: {is: creature, controller: the target}}, of: the target}
---
name: Turn to Frog
cost: "{1}{U}"
type: Instant
spell:
  affect: {target: creature}
  loses: all abilities
  colours: blue
  subtypes: Frog
  base: 1/1
  until: end of turn
---
name: Unsummon
cost: "{U}"
type: Instant
spell: {return: {target: creature}, to: hand}
