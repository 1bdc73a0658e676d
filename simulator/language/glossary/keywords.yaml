# 702. To add a keyword, add an entry: the rules text grammar and the card reader both take their keywords from here.

# Ways to cast a card

kicker: {rule: 702.33a, takes: cost, means: {cast_with: kicker, plus: $cost}}
multikicker: {rule: 702.33c, takes: cost, means: {cast_with: kicker, plus: $cost, repeatable: true}}
entwine: {rule: 702.42a, takes: cost, means: {cast_with: entwine, plus: $cost}}
escalate: {rule: 702.120a, takes: cost, means: {cost_of: this, more: $cost, times: modes beyond the first}}
overload: {rule: 702.96a, takes: cost, means: {cast_with: overload, instead: $cost}}
bestow: {rule: 702.103a, takes: cost, means: {cast_with: bestow, instead: $cost, as: an Aura}}
affinity: {rule: 702.41a, takes: of, means: {cost_of: this, less: "{1}", times: {count: {$of: "", controller: you}}}}
buyback:
  rule: 702.27a
  takes: cost
  means:
    - {cast_with: buyback, plus: $cost}
    - {would_go: this, from: stack, to: graveyard, cause: resolved, instead: hand, if: {value: {times_paid: buyback}}}
bargain:
  rule: 702.166a
  means: {cast_with: bargain, plus: {sacrifice: artifact|enchantment|token}}
flashback:
  rule: 702.34a
  takes: cost
  means: {cast_with: flashback, instead: $cost, from: graveyard, then_exile: true}
harmonize:
  rule: 702.180a
  takes: cost
  means: {cast_with: harmonize, instead: $cost, from: graveyard, then_exile: true, tap_to_reduce: true}

splice onto arcane: {rule: 702.47a, takes: cost, means: []}

impending:
  rule: 702.176a
  takes: [n, cost]
  means:
    - {cast_with: impending, instead: $cost}
    - as_enters: {if: {value: {times_paid: impending}}, then: {enters_with: time, count: $n}}
    - affect: this
      loses_types: Creature
      while: {all: [{value: {times_paid: impending}}, {value: {counters_on: this, kind: time}}]}
    - when: {beginning: end, of: you}
      if: {all: [{value: {times_paid: impending}}, {value: {counters_on: this, kind: time}}]}
      do: {remove: time, from: this}

jump-start:
  rule: 702.133a
  means: {cast_with: jump-start, plus: {discard: 1}, from: graveyard, then_exile: true}
retrace:
  rule: 702.81a
  means:
    cast_with: retrace
    from: graveyard
    plus: {also: {discard_cards: {some: {is: land card, zone: hand, owner: you}}}}
escape: {rule: 702.138a, takes: cost, means: {cast_with: escape, instead: $cost, from: graveyard}}
disturb: {rule: 702.146a, takes: cost, means: {cast_with: disturb, instead: $cost, from: graveyard, as: transformed}}
mayhem:
  rule: 702.187b
  takes: cost
  means: {cast_with: mayhem, instead: $cost, from: graveyard, if: {value: {times: {goes: this, cause: discarded}}}}
spectacle:
  rule: 702.137a
  takes: cost
  means: {cast_with: spectacle, instead: $cost, if: {value: {times: {loses_life: opponent}}}}
surge:
  rule: 702.117a
  takes: cost
  means: {cast_with: surge, instead: $cost, if: {value: {times: {casts: spell, by: you}}}}
prowl:
  rule: 702.76a
  takes: cost
  means:
    cast_with: prowl
    instead: $cost
    if:
      value:
        times:
          deals_damage: {is: object, controller: you, that: {shares: creature type, with: this}}
          to: player
          combat: true
freerunning:
  rule: 702.173a
  takes: cost
  means:
    cast_with: freerunning
    instead: $cost
    if: {value: {times: {deals_damage: {is: Assassin|commander creature, controller: you}, to: player, combat: true}}}
web-slinging:
  rule: 702.188a
  takes: cost
  means:
    cast_with: web-slinging
    instead: [$cost, {also: {return: {some: {is: tapped creature, controller: you}}, to: hand}}]
evoke:
  rule: 702.74a
  takes: cost
  means:
    - {cast_with: evoke, instead: $cost}
    - {when: {enters: this}, if: {value: {times_paid: evoke}}, do: {sacrifice: this, who: {controller_of: this}}}
dash:
  rule: 702.109a
  takes: cost
  means:
    - {cast_with: dash, instead: $cost}
    - {affect: this, gains: haste, while: {value: {times_paid: dash}}}
    - of_the_spell: true
      as_enters:
        if: {value: {times_paid: dash}}
        then: {next_time: {beginning: end}, do: {return: this, to: hand}}
blitz:
  rule: 702.152a
  takes: cost
  means:
    - {cast_with: blitz, instead: $cost}
    - {affect: this, gains: [haste, {when: {dies: this}, do: {draw: 1}}], while: {value: {times_paid: blitz}}}
    - of_the_spell: true
      as_enters: {if: {value: {times_paid: blitz}}, then: {next_time: {beginning: end}, do: {sacrifice: this}}}
warp:
  rule: 702.185a
  takes: cost
  means:
    - {cast_with: warp, instead: $cost, from: hand}
    - of_the_spell: true
      as_enters:
        if: {value: {times_paid: warp}}
        then:
          next_time: {beginning: end}
          do:
            - exile: this
            - until: forever
              this_turn:
                may_play: that card
                who: {owner_of: that card}
                only_spells: true
                if: {not: {arrived_this_turn: that card}}
offspring:
  rule: 702.175a
  takes: cost
  means:
    - {cast_with: offspring, plus: $cost}
    - when: {enters: this}
      if: {value: {times_paid: offspring}}
      do: {create: {copy_of: this, except: {affect: this, base: 1/1}}}
squad:
  rule: 702.157a
  takes: cost
  means:
    - {cast_with: squad, plus: $cost, repeatable: true}
    - {when: {enters: this}, if: {value: {times_paid: squad}}, do: {create: {copy_of: this}, count: {times_paid: squad}}}
replicate:
  rule: 702.56a
  takes: cost
  means:
    - {cast_with: replicate, plus: $cost, repeatable: true}
    - when: {casts: this}
      zone: stack
      if: {value: {times_paid: replicate}}
      do: {copy: this, count: {times_paid: replicate}, new_targets: true}
casualty:
  rule: 702.153a
  takes: n
  means:
    - {cast_with: casualty, plus: {sacrifice: {is: creature, power: {at_least: $n}}}}
    - {when: {casts: this}, zone: stack, if: {value: {times_paid: casualty}}, do: {copy: this, new_targets: true}}
conspire:
  rule: 702.78a
  means:
    - cast_with: conspire
      plus: {also: {tap: {some: {is: untapped creature, controller: you, that: {shares: colour, with: this}}, count: 2}}}
    - {when: {casts: this}, zone: stack, if: {value: {times_paid: conspire}}, do: {copy: this, new_targets: true}}
storm:
  rule: 702.40a
  means:
    when: {casts: this}
    zone: stack
    do: {copy: this, count: {times: {casts: spell}, before: this}, new_targets: true}
cascade:
  rule: 702.85a
  means:
    when: {casts: this}
    zone: stack
    do:
      - x_is: {sum: [{mana_value_of: this}, -1]}
      - {reveal_until: {is: nonland card, mana_value: {at_most: X}}, exiling: true}
      - {may_cast: the chosen, instead: "{0}", if_it_is: {is: object, mana_value: {at_most: X}}}
      - {return: {each: {is: card, zone: exile, that: {among: the seen}}}, to: library, place: -1, random_order: true}
madness:
  rule: 702.35a
  takes: cost
  means:
    - {would_go: this, from: hand, to: graveyard, cause: discarded, instead: exile}
    - when: {goes: this, to: exile, cause: discarded}
      zone: exile
      do:
        - {may_cast: this, instead: $cost, as: madness}
        - {return: {each: {is: card, zone: exile, that: {among: this}}}, to: graveyard}
morph:
  rule: 702.37a
  takes: cost
  means:
    - {cast_with: morph, instead: "{3}", as: face down}
    - {cost: $cost, special: true, only_if: {object: this, is: face-down}, do: {turn_face_up: this}}
megamorph:
  rule: 702.37b
  takes: cost
  means:
    - {cast_with: morph, instead: "{3}", as: face down}
    - cost: $cost
      special: true
      only_if: {object: this, is: face-down}
      do: [{turn_face_up: this}, {put: +1/+1, on: this}]
disguise:
  rule: 702.168a
  takes: cost
  means:
    - {cast_with: disguise, instead: "{3}", as: face down with ward}
    - {cost: $cost, special: true, only_if: {object: this, is: face-down}, do: {turn_face_up: this}}
foretell:
  rule: 702.143a
  takes: cost
  means:
    - cost: "{2}"
      zone: hand
      special: true
      only_if: {turn_of: you}
      do: [{exile: this, face_down: true}, {note: foretell, of: that card}]
    - cast_with: foretell
      instead: $cost
      from: exile
      if: {all: [{value: {times: {deed: foretell, of: this}, span: this game}}, {not: {arrived_this_turn: this}}]}
plot:
  rule: 702.170a
  takes: cost
  means:
    cost: $cost
    zone: hand
    special: true
    as_sorcery: true
    do:
      - exile: this
      - until: forever
        this_turn:
          may_play: that card
          only_spells: true
          instead: "{0}"
          if:
            all:
              - {not: {arrived_this_turn: that card}}
              - {turn_of: you, steps: [main1, main2]}
              - {exists: {is: spell|ability, that: {other_than: that card}}, count: 0}
suspend:
  rule: 702.62a
  takes: [n, cost]
  means:
    - cost: $cost
      zone: hand
      special: true
      keyword: suspend
      do: {exile: this, counters: {enters_with: time, count: $n}}
    - when: {beginning: upkeep, of: you}
      zone: exile
      if: {value: {counters_on: this, kind: time}}
      do: {remove: time, from: this}
    - when: {loses_counters: this, kind: time, last: true}
      zone: exile
      do: {may_cast: this, instead: "{0}", as: suspend}
    - of_the_spell: true
      as_enters:
        if: {all: [{value: {times_paid: suspend}}, {was_cast: this}, {object: this, is: creature}]}
        then: {affect: this, gains: haste, until: {as_long_as: {object: this, is: {is: object, controller: you}}}}

# From a hand or a graveyard

cycling:
  rule: 702.29a
  takes: cost
  means: {cost: [$cost, {also: [{discard_cards: this}, {note: cycle}]}], zone: hand, keyword: cycling, do: {draw: 1}}
typecycling:
  rule: 702.29e
  takes: [of, cost]
  means:
    cost: [$cost, {also: [{discard_cards: this}, {note: cycle}]}]
    zone: hand
    keyword: cycling
    do: {search: $of, to: hand, reveal: true}
transmute:
  rule: 702.53a
  takes: cost
  means:
    cost: [$cost, {also: {discard_cards: this}}]
    zone: hand
    as_sorcery: true
    do:
      search: {is: card, mana_value: {at_least: {mana_value_of: this}, at_most: {mana_value_of: this}}}
      to: hand
      reveal: true
reinforce:
  rule: 702.77a
  takes: [n, cost]
  means: {cost: [$cost, {also: {discard_cards: this}}], zone: hand, do: {put: +1/+1, count: $n, on: {target: creature}}}
ninjutsu:
  rule: 702.49a
  takes: cost
  means:
    cost: [$cost, {also: [{reveal: this}, {return: {some: {is: unblocked creature, controller: you}}, to: hand}]}]
    zone: hand
    do: {return: this, to: battlefield, tapped: true, attacking: true, toward: the chosen}
unearth:
  rule: 702.84a
  takes: cost
  means:
    cost: $cost
    zone: graveyard
    as_sorcery: true
    do:
      - {return: this, to: battlefield}
      - {affect: that card, gains: haste, until: forever}
      - {next_time: {beginning: end}, do: {exile: that card}}
      - {this_turn: {would_go: that card, from: battlefield, instead: exile}, until: forever}
embalm:
  rule: 702.128a
  takes: cost
  means:
    cost: [$cost, {also: {exile: this}}]
    zone: graveyard
    as_sorcery: true
    do: {create: {copy_of: this, except: {affect: this, colours: white, no_cost: true, adds_subtypes: Zombie}}}
eternalize:
  rule: 702.129a
  takes: cost
  means:
    cost: [$cost, {also: {exile: this}}]
    zone: graveyard
    as_sorcery: true
    do: {create: {copy_of: this, except: {affect: this, colours: black, base: 4/4, no_cost: true, adds_subtypes: Zombie}}}
encore:
  rule: 702.141a
  takes: cost
  means:
    cost: [$cost, {also: {exile: this}}]
    zone: graveyard
    as_sorcery: true
    do:
      - for_each: {each: opponent}
        do:
          - {create: {copy_of: this}}
          - {affect: that card, gains: haste, until: forever}
          - {affect: that card, rules: {it: must attack, whom: the one}, until: end of turn}
      - {next_time: {beginning: end}, do: {sacrifice: {this_way: created}}}
scavenge:
  rule: 702.97a
  takes: cost
  means:
    cost: [$cost, {also: {exile: this}}]
    zone: graveyard
    as_sorcery: true
    do: {put: +1/+1, count: {power_of: this}, on: {target: creature}}
dredge:
  rule: 702.52a
  takes: n
  means: {instead_of_drawing: [{mill: $n}, {return: this, to: hand}], optional: true, zone: graveyard}

# Activated on the battlefield

crew:
  rule: 702.122a
  takes: n
  means:
    cost:
      also:
        tap: {some: {is: another untapped creature, controller: you}, count: any number, total_power: $n, in_order_to: crew}
    keyword: crew
    do: [{affect: this, adds_types: [Artifact, Creature], until: end of turn}, {note: crewed}]
saddle:
  rule: 702.171a
  takes: n
  means:
    cost:
      also:
        tap: {some: {is: another untapped creature, controller: you}, count: any number, total_power: $n, in_order_to: saddle}
    as_sorcery: true
    do: {note: saddled}
station:
  rule: 702.184a
  means:
    cost: {also: {tap: {some: {is: another untapped creature, controller: you}}}}
    as_sorcery: true
    do: {put: charge, count: {power_of: the chosen}, on: this}
outlast: {rule: 702.107a, takes: cost, means: {cost: [$cost, "{T}"], as_sorcery: true, do: {put: +1/+1, on: this}}}
level up: {rule: 702.87a, takes: cost, means: {cost: $cost, as_sorcery: true, do: {put: level, on: this}}}
reconfigure:
  rule: 702.151a
  takes: cost
  means:
    - {cost: $cost, as_sorcery: true, do: {attach_to: {target: {is: another creature, controller: you}}}}
    - {cost: $cost, as_sorcery: true, only_if: {object: equipped, is: creature}, do: {unattach: this}}
    - {affect: this, loses_types: Creature, while: {object: equipped, is: creature}}

# As it enters, and when it does

bloodthirst:
  rule: 702.54a
  takes: n
  means: {as_enters: {if: {value: {times: {is_dealt_damage: opponent}}}, then: {enters_with: +1/+1, count: $n}}}
devour:
  rule: 702.82a
  takes: n
  means:
    as_enters:
      - sacrifice: {some: {is: another creature, controller: you}, count: any number}
      - {enters_with: +1/+1, count: {product: [$n, {count: {is: object, that: {among: the chosen}}}]}}
riot:
  rule: 702.136a
  means: {as_enters: {may: {enters_with: +1/+1}, else: {affect: this, gains: haste, until: forever}}}
unleash:
  rule: 702.98a
  means:
    - as_enters: {may: {enters_with: +1/+1}}
    - {affect: this, rules: can't block, while: {value: {counters_on: this, kind: +1/+1}}}
sunburst:
  rule: 702.44a
  means:
    as_enters:
      if: {object: this, is: creature}
      then: {enters_with: +1/+1, count: {spent: colours}}
      else: {enters_with: charge, count: {spent: colours}}
ravenous:
  rule: 702.156a
  means: [{enters_with: +1/+1, count: X}, {when: {enters: this}, if: {value: X, is: 5 or more}, do: {draw: 1}}]
modular:
  rule: 702.43a
  takes: n
  means:
    - {enters_with: +1/+1, count: $n}
    - when: {dies: this}
      do: {may: {put: +1/+1, count: {counters_on: this, kind: +1/+1}, on: {target: artifact creature}}}
graft:
  rule: 702.58a
  takes: n
  means:
    - {enters_with: +1/+1, count: $n}
    - when: {enters: another creature}
      if: {value: {counters_on: this, kind: +1/+1}}
      do:
        if: {exists: {is: creature, zone: battlefield, that: {among: that object}}}
        then: {may: {remove: +1/+1, from: this, onto: that object}}
fabricate:
  rule: 702.123a
  takes: n
  means:
    when: {enters: this}
    do:
      may: {put: +1/+1, count: $n, on: this}
      else: {create: {type: Artifact Creature — Servo, stats: 1/1}, count: $n}
exploit:
  rule: 702.110a
  means: {when: {enters: this}, do: {may: {sacrifices: creature}, then: {note: exploit}}}
evolve:
  rule: 702.100a
  means:
    when: {enters: {is: creature, controller: you}}
    if:
      any:
        - {value: {sum: [{power_of: that object}, {minus: {power_of: this}}]}}
        - {value: {sum: [{toughness_of: that object}, {minus: {toughness_of: this}}]}}
    do: {put: +1/+1, on: this}
living weapon:
  rule: 702.92a
  means:
    when: {enters: this}
    do: [{create: {type: Creature — Phyrexian Germ, colours: black, stats: 0/0}}, {attach_to: that card}]
for mirrodin!:
  rule: 702.163a
  means:
    when: {enters: this}
    do: [{create: {type: Creature — Rebel, colours: red, stats: 2/2}}, {attach_to: that card}]
job select:
  rule: 702.182a
  means: {when: {enters: this}, do: [{create: {type: Creature — Hero, stats: 1/1}}, {attach_to: that card}]}

# Upkeep

echo:
  rule: 702.30a
  takes: cost
  means:
    when: {beginning: upkeep, of: you}
    if: {newly_controlled: this}
    do: {do: {sacrifice: this}, unless: you, pays: $cost}
cumulative upkeep:
  rule: 702.24a
  takes: cost
  means:
    when: {beginning: upkeep, of: you}
    if: {exists: {is: permanent, zone: battlefield, that: {among: this}}}
    do:
      - {put: age, on: this}
      - {do: {sacrifice: this}, unless: you, pays: {$cost: "", times: {counters_on: this, kind: age}}}
fading:
  rule: 702.32a
  takes: n
  means:
    - {enters_with: fade, count: $n}
    - {when: {beginning: upkeep, of: you}, do: {attempt: {remove: fade, from: this}, else: {sacrifice: this}}}
vanishing:
  rule: 702.63a
  takes: n
  means:
    - {enters_with: time, count: $n}
    - {when: {beginning: upkeep, of: you}, if: {value: {counters_on: this, kind: time}}, do: {remove: time, from: this}}
    - {when: {loses_counters: this, kind: time, last: true}, do: {sacrifice: this}}

# Combat

toxic: {rule: 702.164a, takes: n, means: []}
poisonous:
  rule: 702.70a
  takes: n
  means: {when: {deals_damage: this, to: player, combat: true}, do: {put: poison, count: $n, on: that player}}
bushido:
  rule: 702.45a
  takes: n
  means:
    when: {any_of: [{blocks: this}, {becomes_blocked: this}]}
    do: {affect: this, gets: {power: $n, toughness: $n}, until: end of turn}
rampage:
  rule: 702.23a
  takes: n
  means:
    when: {becomes_blocked: this}
    do:
      - x_is: {product: [$n, {sum: [{count: {is: creature, that: {role: blocking, whom: this}}}, -1]}]}
      - {affect: this, gets: +X/+X, until: end of turn}
flanking:
  rule: 702.25a
  means:
    when: {becomes_blocked: this, by: {is: creature, without: flanking}}
    do: {affect: the other object, gets: -1/-1, until: end of turn}
enlist:
  rule: 702.154a
  means:
    when: {attacks: this}
    at_once: true
    do:
      may: {tap: {some: {is: untapped nonattacking non-summoning-sick creature, controller: you}}}
      then:
        - note: enlist
        - trigger_now: {do: {affect: this, gets: {power: {power_of: the chosen}, toughness: 0}, until: end of turn}}

exalted:
  rule: 702.83a
  means:
    when: {attacks: {is: creature, controller: you}, alone: true}
    do: {affect: that object, gets: +1/+1, until: end of turn}
battle cry:
  rule: 702.91a
  means: {when: {attacks: this}, do: {affect: {each: another attacking creature}, gets: +1/+0, until: end of turn}}
melee:
  rule: 702.121a
  means:
    when: {attacks: this}
    do:
      affect: this
      gets: +1/+1
      for_each: {is: opponent, that: {where: {value: {times: {attacks: creature, whom: the candidate}, span: this combat}}}}
      until: end of turn
mentor:
  rule: 702.134a
  means:
    when: {attacks: this}
    do: {put: +1/+1, on: {target: {is: attacking creature, power: {at_most: {sum: [{power_of: this}, -1]}}}}}
training:
  rule: 702.149a
  means:
    when: {event: {attacks: this}, while: {exists: {is: attacking creature, power: {at_least: {sum: [{power_of: this}, 1]}}}}}
    do: {put: +1/+1, on: this}
dethrone:
  rule: 702.105a
  means:
    when:
      attacks: this
      whom:
        is: player
        that:
          where:
            value: {life_of: the candidate}
            is: {at_least: {the: greatest, of: {life_of: the candidate}, among: {each: player}}}
    do: {put: +1/+1, on: this}
annihilator:
  rule: 702.86a
  takes: n
  means:
    when: {attacks: this}
    do:
      sacrifice: {some: {is: permanent, controller: the one}, count: {at_least: $n, at_most: $n}, chosen_by: that player}
      who: that player
afflict: {rule: 702.130a, takes: n, means: {when: {becomes_blocked: this}, do: {lose_life: $n, who: defending player}}}
provoke:
  rule: 702.39a
  means:
    when: {attacks: this}
    do:
      may:
        - untap: {target: {is: creature, controller: defending player}}
        - {affect: the target, rules: {it: must block, whom: this}, until: end of combat}
mobilize:
  rule: 702.181a
  takes: n
  means:
    when: {attacks: this}
    do:
      - {create: {type: Creature — Warrior, colours: red, stats: 1/1}, count: $n, tapped: true, attacking: true}
      - {next_time: {beginning: end}, do: {sacrifice: that card}}
myriad:
  rule: 702.116a
  means:
    when: {attacks: this}
    do:
      - for_each: {each: {is: opponent, that: {other_than: defending player}}}
        do: {may: {create: {copy_of: this}, tapped: true, attacking: true, toward: the one}}
      - if: {exists: {is: object, that: {among: {this_way: created}}}}
        then: {next_time: {beginning: combat-end}, do: {exile: {this_way: created}}}
firebending:
  rule: 702.189a
  takes: n
  means: {when: {attacks: this}, do: {add: "{R}", count: $n, kept_until: end of combat}}
decayed:
  rule: 702.147a
  means:
    - {affect: this, rules: can't block}
    - {when: {attacks: this}, do: {next_time: {beginning: combat-end}, do: {sacrifice: this}}}
renown:
  rule: 702.112a
  takes: n
  means:
    when: {deals_damage: this, to: player, combat: true}
    if: {value: {times: {deed: renowned, of: this}, span: this game}, is: 0}
    do: [{put: +1/+1, count: $n, on: this}, {note: renowned}]
ingest:
  rule: 702.115a
  means: {when: {deals_damage: this, to: player, combat: true}, do: {exile: {top: 1, of: that player}}}

# The rest

afterlife:
  rule: 702.135a
  takes: n
  means:
    when: {dies: this}
    do: {create: {type: Creature — Spirit, colours: [white, black], stats: 1/1, abilities: flying}, count: $n}
soulshift:
  rule: 702.46a
  takes: n
  means:
    when: {dies: this}
    do: {may: {return: {target: {is: Spirit card, zone: graveyard, owner: you, mana_value: {at_most: $n}}}, to: hand}}
extort:
  rule: 702.101a
  means:
    when: {casts: spell, by: you}
    do:
      may: {pay: "{W/B}"}
      then:
        - {lose_life: 1, who: {each: opponent}}
        - gain_life: {times: {loses_life: opponent}, span: this way, total: true}
increment:
  rule: 702.191a
  means:
    when: {casts: spell, by: you}
    if:
      all:
        - {object: this, is: creature}
        - any:
            - {value: {sum: [{spent: mana, on: that object}, {minus: {power_of: this}}]}}
            - {value: {sum: [{spent: mana, on: that object}, {minus: {toughness_of: this}}]}}
    do: {put: +1/+1, on: this}
living metal:
  rule: 702.161a
  means: {affect: this, adds_types: [Artifact, Creature], while: {turn_of: you}}

companion:
  rule: 702.139a  # Being public, it waits with the command zone. The deck's condition is checked as it is loaded.
  means:
    cost: "{3}"
    zone: command
    special: true
    as_sorcery: true
    only_if: {not: {object: this, is: commander}}
    do: {return: this, to: hand}

# These matter only to the building of a Commander deck.

partner: {rule: 702.124a, means: []}
choose a background: {rule: 702.124a, means: []}
doctor's companion: {rule: 702.124a, means: []}
