name: Abrade
cost: "{1}{R}"
type: Instant
spell:
  choose_one:
    - {damage: 3, to: {target: creature}}
    - destroy: {target: artifact}
---
name: Act of Treason
cost: "{2}{R}"
type: Sorcery
spell:
  - {affect: {target: creature}, controlled_by: you, until: end of turn}
  - untap: the target
  - {affect: the target, gains: haste, until: end of turn}
---
name: Berserkers of Blood Ridge
cost: "{4}{R}"
type: Creature — Human Berserker
stats: 4/4
abilities:
  - {affect: this, rules: attacks each combat if able}
---
name: Bladetusk Boar
cost: "{3}{R}"
type: Creature — Boar
stats: 3/2
abilities: [intimidate]
---
name: Boggart Brute
cost: "{2}{R}"
type: Creature — Goblin Warrior
stats: 3/2
abilities: [menace]
---
name: Canyon Minotaur
cost: "{3}{R}"
type: Creature — Minotaur Warrior
stats: 3/3
---
name: Dragon Fodder
cost: "{1}{R}"
type: Sorcery
spell: {create: {type: Creature — Goblin, colours: red, stats: 1/1}, count: 2}
---
name: Dragon Whelp
cost: "{2}{R}{R}"
type: Creature — Dragon
stats: 2/3
abilities:
  - flying
  - cost: "{R}"
    do:
      - {affect: this, gets: +1/+0, until: end of turn}
      - if: {activated_this_turn: 4 or more}
        then: {next_time: {beginning: end}, do: {sacrifice: this}}
---
name: Earthquake
cost: "{X}{R}"
type: Sorcery
spell: {damage: X, to: [{each: {is: creature, without: flying}}, {each: player}]}
---
name: Fiery Hellhound
cost: "{1}{R}{R}"
type: Creature — Elemental Dog
stats: 2/2
abilities:
  - cost: "{R}"
    do: {affect: this, gets: +1/+0, until: end of turn}
---
name: Fireball
cost: "{X}{R}"
type: Sorcery
abilities:
  - costs_more: targets beyond the first
spell: {damage: X, to: {target: any, count: any number}, divided_evenly: true}
---
name: Fling
cost: "{1}{R}"
type: Instant
abilities:
  - additional_cost: {sacrifice: creature}
spell: {damage: {power_of: the sacrificed}, to: {target: any}}
---
name: Furnace of Rath
cost: "{1}{R}{R}{R}"
type: Enchantment
abilities:
  - multiply_damage: 2
---
name: Goblin Artillery
cost: "{1}{R}{R}"
type: Creature — Goblin Warrior
stats: 1/3
abilities:
  - cost: "{T}"
    do: {damage: 2, to: {target: any}, and: {damage: 3, to: you}}
---
name: Goblin King
cost: "{1}{R}{R}"
type: Creature — Goblin
stats: 2/2
abilities:
  - {affect: {each: another Goblin}, gets: +1/+1, gains: {landwalk: Mountain}}
---
name: Goblin Piker
cost: "{1}{R}"
type: Creature — Goblin Warrior
stats: 2/1
---
name: Gray Ogre
cost: "{2}{R}"
type: Creature — Ogre
stats: 2/2
---
name: Hill Giant
cost: "{3}{R}"
type: Creature — Giant
stats: 3/3
---
name: Kird Ape
cost: "{R}"
type: Creature — Ape
stats: 1/1
abilities:
  - {affect: this, gets: +1/+2, while: {exists: {is: Forest, controller: you}}}
---
name: Krenko, Mob Boss
cost: "{2}{R}{R}"
type: Legendary Creature — Goblin Warrior
stats: 3/3
abilities:
  - cost: "{T}"
    do:
      create: {type: Creature — Goblin, colours: red, stats: 1/1}
      count: {count: {is: Goblin, controller: you}}
---
name: Lava Axe
cost: "{4}{R}"
type: Sorcery
spell: {damage: 5, to: {target: player|planeswalker}}
---
name: Lightning Bolt
cost: "{R}"
type: Instant
spell: {damage: 3, to: {target: any}}
---
name: Lightning Elemental
cost: "{3}{R}"
type: Creature — Elemental
stats: 4/1
abilities: [haste]
---
name: Magma Spray
cost: "{R}"
type: Instant
spell:
  - {damage: 2, to: {target: creature}}
  - this_turn: {exile_instead_of_dying: the target}
---
name: Mogg Fanatic
cost: "{R}"
type: Creature — Goblin
stats: 1/1
abilities:
  - cost: {sacrifice: this}
    do: {damage: 1, to: {target: any}}
---
name: Prodigal Pyromancer
cost: "{2}{R}"
type: Creature — Human Wizard
stats: 1/1
abilities:
  - cost: "{T}"
    do: {damage: 1, to: {target: any}}
---
name: Pyroclasm
cost: "{1}{R}"
type: Sorcery
spell: {damage: 2, to: {each: creature}}
---
name: Raging Goblin
cost: "{R}"
type: Creature — Goblin Berserker
stats: 1/1
abilities: [haste]
---
name: Seismic Strike
cost: "{2}{R}"
type: Instant
spell: {damage: {count: {is: Mountain, controller: you}}, to: {target: creature}}
---
name: Shivan Dragon
cost: "{4}{R}{R}"
type: Creature — Dragon
stats: 5/5
abilities:
  - flying
  - cost: "{R}"
    do: {affect: this, gets: +1/+0, until: end of turn}
---
name: Siege-Gang Commander
cost: "{3}{R}{R}"
type: Creature — Goblin
stats: 2/2
abilities:
  - when: {enters: this}
    do: {create: {type: Creature — Goblin, colours: red, stats: 1/1}, count: 3}
  - cost: {pay: "{1}{R}", sacrifice: Goblin}
    do: {damage: 2, to: {target: any}}
---
name: Wall of Fire
cost: "{1}{R}{R}"
type: Creature — Wall
stats: 0/5
abilities:
  - defender
  - cost: "{R}"
    do: {affect: this, gets: +1/+0, until: end of turn}
---
name: Wily Goblin
cost: "{R}{R}"
type: Creature — Goblin Pirate
stats: 1/1
abilities:
  - when: {enters: this}
    do:
      create:
        type: Artifact — Treasure
        abilities:
          - {cost: {pay: "{T}", sacrifice: this}, do: {add: any colour}}
