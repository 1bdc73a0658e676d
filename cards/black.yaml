name: Alley Strangler
cost: "{2}{B}"
type: Creature — Aetherborn Rogue
stats: 2/3
abilities: [menace]
---
name: Blood Artist
cost: "{1}{B}"
type: Creature — Vampire
stats: 0/1
abilities:
  - when: {dies: [this, another creature]}
    do: [{lose_life: 1, who: {target: player}}, {gain_life: 1}]
---
name: Bloodhunter Bat
cost: "{3}{B}"
type: Creature — Bat
stats: 2/2
abilities:
  - flying
  - when: {enters: this}
    do: [{lose_life: 2, who: {target: player}}, {gain_life: 2}]
---
name: Bog Wraith
cost: "{3}{B}"
type: Creature — Wraith
stats: 3/3
abilities: [{landwalk: Swamp}]
---
name: Certain Death
cost: "{5}{B}"
type: Sorcery
spell:
  - destroy: {target: creature}
  - {lose_life: 2, who: {controller_of: the target}}
  - gain_life: 2
---
name: Cursed Minotaur
cost: "{2}{B}"
type: Creature — Zombie Minotaur
stats: 3/2
abilities: [menace]
---
name: Dark Ritual
cost: "{B}"
type: Instant
spell: {add: "{B}{B}{B}"}
---
name: Death Wind
cost: "{X}{B}"
type: Instant
spell: {affect: {target: creature}, gets: -X/-X, until: end of turn}
---
name: Demonic Tutor
cost: "{1}{B}"
type: Sorcery
spell: {search: card, to: hand}
---
name: Diabolic Edict
cost: "{1}{B}"
type: Instant
spell: {sacrifices: creature, who: {target: player}}
---
name: Doomed Dissenter
cost: "{1}{B}"
type: Creature — Human
stats: 1/1
abilities:
  - when: {dies: this}
    do: {create: {type: Creature — Zombie, colours: black, stats: 2/2}}
---
name: Drudge Skeletons
cost: "{1}{B}"
type: Creature — Skeleton
stats: 1/1
abilities:
  - {cost: "{B}", do: {regenerate: this}}
---
name: Dune Beetle
cost: "{1}{B}"
type: Creature — Insect
stats: 1/4
---
name: Duress
cost: "{B}"
type: Sorcery
spell: {choose_to_discard: noncreature nonland card, from: {target: opponent}}
---
name: Essence Extraction
cost: "{1}{B}{B}"
type: Instant
spell: [{damage: 3, to: {target: creature}}, {gain_life: 3}]
---
name: Gravedigger
cost: "{3}{B}"
type: Creature — Zombie
stats: 2/2
abilities:
  - when: {enters: this}
    do: {may: {return: {target: {is: creature card, zone: graveyard, owner: you}}, to: hand}}
---
name: Greed
cost: "{3}{B}"
type: Enchantment
abilities:
  - {cost: {pay: "{B}", life: 2}, do: {draw: 1}}
---
name: Mind Rot
cost: "{2}{B}"
type: Sorcery
spell: {discard: 2, who: {target: player}}
---
name: Nantuko Husk
cost: "{2}{B}"
type: Creature — Zombie Insect
stats: 2/2
abilities:
  - cost: {sacrifice: creature}
    do: {affect: this, gets: +2/+2, until: end of turn}
---
name: Nightmare
cost: "{5}{B}"
type: Creature — Nightmare Horse
stats: "*/*"
abilities:
  - flying
  - size_is:
      power: {count: {is: Swamp, controller: you}}
      toughness: {count: {is: Swamp, controller: you}}
---
name: Raise Dead
cost: "{B}"
type: Sorcery
spell: {return: {target: {is: creature card, zone: graveyard, owner: you}}, to: hand}
---
name: Royal Assassin
cost: "{1}{B}{B}"
type: Creature — Human Assassin
stats: 1/1
abilities:
  - {cost: "{T}", do: {destroy: {target: tapped creature}}}
---
name: Sengir Vampire
cost: "{3}{B}{B}"
type: Creature — Vampire
stats: 4/4
abilities:
  - flying
  - when: {dies: {is: creature, damaged_this_turn_by: this}}
    do: {put: +1/+1, on: this}
---
name: Severed Legion
cost: "{1}{B}{B}"
type: Creature — Zombie
stats: 2/2
abilities: [fear]
---
name: Sign in Blood
cost: "{B}{B}"
type: Sorcery
spell: [{draw: 2, who: {target: player}}, {lose_life: 2, who: the target}]
---
name: Slaughter Pact
cost: "{0}"
type: Instant
colours: black
spell:
  - destroy: {target: nonblack creature}
  - next_time: {beginning: upkeep, of: you}
    do: {do: {lose_game: you}, unless: you, pays: "{2}{B}"}
---
name: Smother
cost: "{1}{B}"
type: Instant
spell: {destroy: {target: {is: creature, mana_value: 3 or less}}, no_regeneration: true}
---
name: Tattered Mummy
cost: "{1}{B}"
type: Creature — Zombie Jackal
stats: 1/2
abilities:
  - {when: {dies: this}, do: {lose_life: 2, who: {each: opponent}}}
---
name: Tragic Slip
cost: "{B}"
type: Instant
spell:
  if: {died_this_turn: creature}
  then: {affect: {target: creature}, gets: -13/-13, until: end of turn}
  else: {affect: the target, gets: -1/-1, until: end of turn}
---
name: Typhoid Rats
cost: "{B}"
type: Creature — Rat
stats: 1/1
abilities: [deathtouch]
---
name: Untamed Hunger
cost: "{2}{B}"
type: Enchantment — Aura
abilities:
  - enchant: creature
  - {affect: enchanted, gets: +2/+1, gains: menace}
---
name: Vampire Nighthawk
cost: "{1}{B}{B}"
type: Creature — Vampire Shaman
stats: 2/3
abilities: [flying, deathtouch, lifelink]
---
name: Vendetta
cost: "{B}"
type: Instant
spell:
  - {destroy: {target: nonblack creature}, no_regeneration: true}
  - lose_life: {toughness_of: the target}
---
name: Zombify
cost: "{3}{B}"
type: Sorcery
spell: {return: {target: {is: creature card, zone: graveyard, owner: you}}, to: battlefield}
