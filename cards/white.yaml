name: Armored Ascension
cost: "{3}{W}"
type: Enchantment — Aura
abilities:
  - enchant: creature
  - {affect: enchanted, gets: +1/+1, for_each: {is: Plains, controller: you}, gains: flying}
---
name: Bastion Enforcer
cost: "{2}{W}"
type: Creature — Dwarf Soldier
stats: 3/2
---
name: Cloudshift
cost: "{W}"
type: Instant
spell:
  - exile: {target: {is: creature, controller: you}}
  - {return: that card, to: battlefield}
---
name: Dawnfeather Eagle
cost: "{4}{W}"
type: Creature — Bird
stats: 3/3
abilities:
  - flying
  - when: {enters: this}
    do: {affect: {each: {is: creature, controller: you}}, gets: +1/+1, gains: vigilance, until: end of turn}
---
name: Divine Verdict
cost: "{3}{W}"
type: Instant
spell: {destroy: {target: attacking|blocking creature}}
---
name: Elite Vanguard
cost: "{W}"
type: Creature — Human Soldier
stats: 2/1
---
name: Glorious Anthem
cost: "{1}{W}{W}"
type: Enchantment
abilities:
  - {affect: {each: {is: creature, controller: you}}, gets: +1/+1}
---
name: Glorious Charge
cost: "{1}{W}"
type: Instant
spell: {affect: {each: {is: creature, controller: you}}, gets: +1/+1, until: end of turn}
---
name: Glory Seeker
cost: "{1}{W}"
type: Creature — Human Soldier
stats: 2/2
---
name: Graceful Cat
cost: "{2}{W}"
type: Creature — Cat
stats: 2/2
abilities:
  - when: {attacks: this}
    do: {affect: this, gets: +1/+1, until: end of turn}
---
name: Griffin Sentinel
cost: "{2}{W}"
type: Creature — Griffin
stats: 1/3
abilities: [flying, vigilance]
---
name: Harm's Way
cost: "{W}"
type: Instant
spell:
  - choose: a source
  - this_turn:
      redirect: 2
      by: the chosen source
      to: [you, {is: permanent, controller: you}]
      onto: {target: any}
---
name: Honor of the Pure
cost: "{1}{W}"
type: Enchantment
abilities:
  - {affect: {each: {is: white creature, controller: you}}, gets: +1/+1}
---
name: Impeccable Timing
cost: "{1}{W}"
type: Instant
spell: {damage: 3, to: {target: attacking|blocking creature}}
---
name: Inspired Charge
cost: "{2}{W}{W}"
type: Instant
spell: {affect: {each: {is: creature, controller: you}}, gets: +2/+1, until: end of turn}
---
name: Lightwielder Paladin
cost: "{3}{W}{W}"
type: Creature — Human Knight
stats: 4/4
abilities:
  - first strike
  - when: {deals_damage: this, to: player, combat: true}
    do: {may: {exile: {target: {is: black|red permanent, controller: that player}}}}
---
name: Mighty Leap
cost: "{1}{W}"
type: Instant
spell: {affect: {target: creature}, gets: +2/+2, gains: flying, until: end of turn}
---
name: Pacifism
cost: "{1}{W}"
type: Enchantment — Aura
abilities:
  - enchant: creature
  - {affect: enchanted, rules: [can't attack, can't block]}
---
name: Palace Guard
cost: "{2}{W}"
type: Creature — Human Soldier
stats: 1/4
abilities:
  - {affect: this, rules: can block any number of creatures}
---
name: Razorfoot Griffin
cost: "{3}{W}"
type: Creature — Griffin
stats: 2/2
abilities: [flying, first strike]
---
name: Righteousness
cost: "{W}"
type: Instant
spell: {affect: {target: blocking creature}, gets: +7/+7, until: end of turn}
---
name: Serra Angel
cost: "{3}{W}{W}"
type: Creature — Angel
stats: 4/4
abilities: [flying, vigilance]
---
name: Silvercoat Lion
cost: "{1}{W}"
type: Creature — Cat
stats: 2/2
---
name: Soul Warden
cost: "{W}"
type: Creature — Human Cleric
stats: 1/1
abilities:
  - {when: {enters: another creature}, do: {gain_life: 1}}
---
name: Standing Troops
cost: "{2}{W}"
type: Creature — Human Soldier
stats: 1/4
abilities: [vigilance]
---
name: Stormfront Pegasus
cost: "{1}{W}"
type: Creature — Pegasus
stats: 2/1
abilities: [flying]
---
name: Swords to Plowshares
cost: "{W}"
type: Instant
spell:
  - exile: {target: creature}
  - {gain_life: {power_of: the target}, who: {controller_of: the target}}
---
name: Undead Slayer
cost: "{2}{W}"
type: Creature — Human Cleric
stats: 2/2
abilities:
  - cost: "{W}, {T}"
    do: {exile: {target: Skeleton|Vampire|Zombie}}
---
name: Victory's Herald
cost: "{3}{W}{W}{W}"
type: Creature — Angel
stats: 4/4
abilities:
  - flying
  - when: {attacks: this}
    do: {affect: {each: attacking creature}, gains: [flying, lifelink], until: end of turn}
---
name: White Knight
cost: "{W}{W}"
type: Creature — Human Knight
stats: 2/2
abilities: [first strike, {protection: black}]
---
name: Wrath of God
cost: "{2}{W}{W}"
type: Sorcery
spell: {destroy: {each: creature}, no_regeneration: true}
