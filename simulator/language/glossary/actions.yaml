# 701. Each goes on record as a deed of its own name. `the one` is the player or permanent that takes it.
investigate:
  rule: 701.16a
  means: {create: Clue, who: the one}
populate:
  rule: 701.36a
  means: {create: {copy_of: {some: {is: creature token, controller: you}}}}
bolster:
  rule: 701.39a
  means:
    put: +1/+1
    count: $n
    on:
      some:
        is: creature
        controller: you
        toughness: {at_most: {the: least, of: {toughness_of: the candidate}, among: {each: {is: creature, controller: you}}}}
amass:
  rule: 701.47a
  means:
    - if: {exists: {is: Army creature, controller: you}, count: 0}
      then: {create: {type: Creature — $word Army, colours: black, stats: 0/0}}
    - {put: +1/+1, count: $n, on: {some: {is: Army creature, controller: you}}}
    - if: {object: the chosen, is: non-$word}
      then: {affect: the chosen, adds_subtypes: $word, until: forever}
manifest dread:
  rule: 701.62a
  means:
    - look_at: {top: 2}
    - {return: {some: {is: card, that: {among: the seen}}}, to: battlefield, face_down: manifested}
    - {return: the rest, to: graveyard}
discover:
  rule: 701.57a
  means:
    - x_is: $n
    - {reveal_until: {is: nonland card, mana_value: {at_most: X}}, exiling: true}
    - {may_cast: the chosen, instead: "{0}", if_it_is: {is: object, mana_value: {at_most: X}}}
    - {return: {each: {is: card, zone: exile, that: {among: the chosen}}}, to: hand}
    - {return: the rest, to: library, place: -1, random_order: true}
blight:
  rule: 701.68a
  means: {put: -1/-1, count: $n, on: {some: {is: creature, controller: the one}, chosen_by: the one}, by: the one}
collect evidence:
  rule: 701.59a
  means: {exile: {some: {is: card, zone: graveyard, owner: you}, count: any number, total_mana_value: $n}}
forage:
  rule: 701.61a
  means:
    one_of:
      - {exile: {some: {is: card, zone: graveyard, owner: you}, count: 3}}
      - {sacrifices: Food}
learn:
  rule: 701.48a
  means:
    may: {discard: 1}
    then: {draw: 1}
    else: {may: [{reveal: {some: {is: Lesson card, zone: sideboard, owner: you}}}, {return: the chosen, to: hand}]}

plot:
  rule: 702.170d
  means:
    until: forever
    this_turn:
      may_play: the one
      who: {owner_of: the one}
      only_spells: true
      instead: "{0}"
      if:
        all:
          - {not: {arrived_this_turn: the one}}
          - {turn_of: {owner_of: the one}, steps: [main1, main2]}
          - {exists: {is: spell|ability, that: {other_than: the one}}, count: 0}

explore:
  rule: 701.44a
  means:
    - reveal: {top: 1, of: {controller_of: the one}}
    - if: {object: the seen, is: land}
      then: {return: the seen, to: hand}
      else:
        - {put: +1/+1, on: the one, by: {controller_of: the one}}
        - {may: {return: the seen, to: graveyard}, who: {controller_of: the one}}
connive:
  rule: 701.50a
  means:
    - {draw: 1, who: {controller_of: the one}}
    - {discard: 1, who: {controller_of: the one}}
    - if: {object: {this_way: discarded, latest: true}, is: nonland}
      then: {put: +1/+1, on: the one, by: {controller_of: the one}}
endure:
  rule: 701.63a
  means:
    if: {value: $n}
    then:
      may: {put: +1/+1, count: $n, on: the one, by: {controller_of: the one}}
      who: {controller_of: the one}
      else:
        create: {type: Creature — Spirit, colours: white, stats: 0/0}
        size: {power: $n, toughness: $n}
        who: {controller_of: the one}
monstrosity:
  rule: 701.37a
  means:
    if: {value: {times: {deed: monstrous, of: this}, span: this game}, is: 0}
    then: [{put: +1/+1, count: $n, on: this}, {note: monstrous}]
adapt:
  rule: 701.46a
  means: {if: {no_counters: +1/+1}, then: {put: +1/+1, count: $n, on: this}}
detain:
  rule: 701.35a
  means:
    affect: the one
    rules: [can't attack, can't block, can't have its abilities activated]
    until: your next turn
goad:
  rule: 701.15b
  means:
    affect: the one
    rules: [attacks each combat if able, {it: must attack, whom: {each: opponent}}]
    until: your next turn
airbend:
  rule: 701.65a
  means:
    - exile: the one
    - {this_turn: {may_play: the one, who: {owner_of: the one}, only_spells: true, instead: "{2}"}, until: forever}
earthbend:
  rule: 701.66a
  means:
    - {affect: the one, adds_types: Creature, base: 0/0, gains: haste, until: forever}
    - {put: +1/+1, count: $n, on: the one}
    - next_time: {any_of: [{dies: the one}, {goes: the one, from: battlefield, to: exile}]}
      do: {return: that card, to: battlefield, tapped: true}
become the monarch:
  rule: "725.2"
  means:
    if: {value: {times: {deed: become the monarch, by: the one}, span: this game}, is: 0}
    then:
      who: the one
      emblem:
        - {when: {event: {beginning: end, of: you}, while: {object: you, is: {is: player, that: {among: the monarch}}}}, do: {draw: 1}}
        - when: {event: {deals_damage: creature, to: you, combat: true}, while: {object: you, is: {is: player, that: {among: the monarch}}}}
          do: {act: become the monarch, of: {controller_of: the other object}}
start your engines:
  rule: 702.179d
  means:
    - {note: speed up, of: you}
    - emblem:
        when: {event: {one_or_more: {loses_life: opponent}}, while: {turn_of: you}}
        if: {value: {times: {deed: speed up, by: you}, span: this game}, is: 3 or less}
        once_each_turn: true
        do: {note: speed up, of: you}
