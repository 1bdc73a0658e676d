name: Ambush Viper
cost: "{1}{G}"
type: Creature — Snake
stats: 2/1
abilities: [flash, deathtouch]
---
name: Beast Within
cost: "{2}{G}"
type: Instant
spell:
  - destroy: {target: permanent}
  - {create: {type: Creature — Beast, colours: green, stats: 3/3}, who: {controller_of: the target}}
---
name: Birds of Paradise
cost: "{G}"
type: Creature — Bird
stats: 0/1
abilities:
  - flying
  - {cost: "{T}", do: {add: any colour}}
---
name: Borderland Ranger
cost: "{2}{G}"
type: Creature — Human Scout Ranger
stats: 2/2
abilities:
  - when: {enters: this}
    do: {may: {search: basic land card, reveal: true, to: hand}}
---
name: Centaur Courser
cost: "{2}{G}"
type: Creature — Centaur Warrior
stats: 3/3
---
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
name: Crushing Canopy
cost: "{2}{G}"
type: Instant
spell:
  choose_one:
    - destroy: {target: {is: creature, with: flying}}
    - destroy: {target: enchantment}
---
name: Deeproot Warrior
cost: "{1}{G}"
type: Creature — Merfolk Warrior
stats: 2/2
abilities:
  - when: {becomes_blocked: this}
    do: {affect: this, gets: +1/+1, until: end of turn}
---
name: Dragonscale Boon
cost: "{3}{G}"
type: Instant
spell:
  - {put: +1/+1, count: 2, on: {target: creature}}
  - untap: the target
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
name: Giant Spider
cost: "{3}{G}"
type: Creature — Spider
stats: 2/4
abilities: [reach]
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
name: Nimble Mongoose
cost: "{G}"
type: Creature — Mongoose
stats: 1/1
abilities:
  - shroud
  - affect: this
    gets: +2/+2
    while: {exists: {is: card, zone: graveyard, owner: you}, count: 7 or more}
---
name: Overrun
cost: "{2}{G}{G}{G}"
type: Sorcery
spell: {affect: {each: {is: creature, controller: you}}, gets: +3/+3, gains: trample, until: end of turn}
---
name: Rabid Bite
cost: "{1}{G}"
type: Sorcery
spell:
  by: {target: {is: creature, controller: you}}
  damage: {power_of: the target}
  to: {target: {is: creature, controller: opponent}}
---
name: Radjan Spirit
cost: "{3}{G}"
type: Creature — Spirit
stats: 3/2
abilities:
  - cost: "{T}"
    do: {affect: {target: creature}, loses: [flying], until: end of turn}
---
name: Rampant Growth
cost: "{1}{G}"
type: Sorcery
spell: {search: basic land card, to: battlefield, tapped: true}
---
name: Rootwalla
cost: "{2}{G}"
type: Creature — Lizard
stats: 2/2
abilities:
  - cost: "{1}{G}"
    do: {affect: this, gets: +2/+2, until: end of turn}
    once_each_turn: true
---
name: Sacred Wolf
cost: "{2}{G}"
type: Creature — Wolf
stats: 3/1
abilities: [hexproof]
---
name: Thragtusk
cost: "{4}{G}"
type: Creature — Beast
stats: 5/3
abilities:
  - {when: {enters: this}, do: {gain_life: 5}}
  - when: {leaves: this}
    do: {create: {type: Creature — Beast, colours: green, stats: 3/3}}
---
name: Tomakul Honor Guard
cost: "{1}{G}"
type: Creature — Human Soldier
stats: 3/1
abilities: [{ward: "{2}"}]
---
name: Young Wolf
cost: "{G}"
type: Creature — Wolf
stats: 1/1
abilities: [undying]
