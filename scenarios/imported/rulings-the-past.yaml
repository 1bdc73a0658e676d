name: ring-that-leaves-early-exiles-for-good
description: The return resolves first, and finds nothing.
source: Ruling on Oblivion Ring, 2007-10-01
rules: ["607.2a"]
players:
  A:
    battlefield: [3 Plains, 2 Island]
    hand: [Oblivion Ring, Boomerang]
  B:
    battlefield: [Hill Giant]
script:
  - "A: cast Oblivion Ring"
  - resolve 1
  - "A: cast Boomerang -> Oblivion Ring"
  - resolve
expect:
  B: {exile: [Hill Giant]}
---
name: aura-with-no-host-stays-in-exile
description: There is no creature to come back to.
source: Ruling on Oblivion Ring, 2008-10-01
rules: ["303.4g"]
players:
  A:
    battlefield: [5 Plains, Mountain]
    hand: [Oblivion Ring, Shock, Disenchant]
  B:
    battlefield: [Grizzly Bears, {card: Holy Strength, attached: Grizzly Bears}]
script:
  - "A: cast Oblivion Ring"
  - resolve
  - "A: choose Holy Strength"
  - "A: cast Shock -> Grizzly Bears"
  - resolve
  - "A: cast Disenchant -> Oblivion Ring"
  - resolve
expect:
  B: {exile: [Holy Strength]}
---
name: hunted-token-does-not-return
description: It has ceased to exist.
source: Ruling on Fiend Hunter, 2018-12-07
rules: ["111.8"]
players:
  A:
    battlefield: [3 Plains, Forest, Mountain]
    hand: [Sprout, Fiend Hunter, Lightning Bolt]
  B: {}
script:
  - "A: cast Sprout"
  - resolve
  - "A: cast Fiend Hunter"
  - resolve
  - "A: choose yes"
  - "A: cast Lightning Bolt -> Fiend Hunter"
  - resolve
expect:
  A: {battlefield: 5, exile: 0}
---
name: freed-clone-cant-copy-the-priest
description: They are never on the battlefield together.
source: Ruling on Banisher Priest, 2013-07-01
rules: ["610.3"]
players:
  A:
    battlefield: [3 Plains, Mountain]
    hand: [Banisher Priest, Shock]
  B:
    battlefield: [{card: Clone, counters: {"+1/+1": 1}}]
script:
  - "A: cast Banisher Priest"
  - resolve
  - "A: cast Shock -> Banisher Priest"
  - resolve
expect:
  B: {graveyard: [Clone]}
---
name: sculler-killed-early-keeps-the-card
description: The return resolves before the exile.
source: Ruling on Tidehollow Sculler, 2021-03-19
rules: ["607.2a"]
players:
  A:
    battlefield: [Plains, Swamp, Mountain]
    hand: [Tidehollow Sculler, Shock]
  B:
    hand: [Hill Giant]
script:
  - "A: cast Tidehollow Sculler"
  - resolve 1
  - "A: cast Shock -> Tidehollow Sculler"
  - resolve
expect:
  B: {exile: [Hill Giant]}
---
name: apparition-killed-early-gives-no-token
description: Nothing is exiled yet when it leaves.
source: Ruling on Skyclave Apparition, 2020-09-25
rules: ["607.2a"]
players:
  A:
    battlefield: [3 Plains, Mountain]
    hand: [Skyclave Apparition, Shock]
  B:
    battlefield: [Hill Giant, Soul Warden]
script:
  - "A: cast Skyclave Apparition"
  - resolve 1
  - "A: choose Hill Giant"
  - "A: cast Shock -> Skyclave Apparition"
  - resolve
expect:
  B: {exile: [Hill Giant], battlefield: [Soul Warden], life: 21}
---
name: cutthroat-sees-those-who-die-with-it
description: Three deaths are three triggers.
source: Ruling on Zulaport Cutthroat, 2021-03-19
rules: ["603.10a"]
players:
  A:
    battlefield: [Zulaport Cutthroat, 2 Grizzly Bears, 2 Mountain]
    hand: [Pyroclasm]
  B: {}
script:
  - "A: cast Pyroclasm"
  - resolve
expect:
  A: {life: 23}
  B: {life: 17}
---
name: pact-triggers-for-each-death
description: Two die together, and two are sacrificed.
source: Ruling on Grave Pact, 2004-10-04
rules: ["603.2c"]
players:
  A:
    battlefield: [Grave Pact, 2 Grizzly Bears, 2 Mountain]
    hand: [Pyroclasm]
  B:
    battlefield: [Hill Giant, Craw Wurm]
script:
  - "A: cast Pyroclasm"
  - resolve
  - "B: choose Hill Giant"
expect:
  B: {battlefield: 0}
---
name: redcap-hits-with-the-power-it-died-with
description: The boost counts, and the one that persist returns deals its own one.
source: Ruling on Murderous Redcap, 2008-05-01
rules: ["608.2h"]
players:
  A:
    battlefield: [4 Swamp, Forest, Carrion Feeder]
    hand: [Murderous Redcap, Giant Growth]
  B: {}
script:
  - "A: cast Murderous Redcap"
  - resolve 1
  - "A: choose B"
  - "A: cast Giant Growth -> Murderous Redcap"
  - resolve 1
  - "A: activate Carrion Feeder"
  - "A: choose Murderous Redcap"
  - resolve
  - "A: choose B"
expect:
  B: {life: 14}
---
name: mikaeus-bonus-is-no-counter
description: Undying still triggers.
source: Ruling on Mikaeus, the Unhallowed, 2018-12-07
rules: ["702.93a"]
players:
  A:
    battlefield: ["Mikaeus, the Unhallowed", Grizzly Bears, Mountain]
    hand: [Lightning Bolt]
  B: {}
script:
  - "A: cast Lightning Bolt -> Grizzly Bears"
  - resolve
expect:
  cards: {Grizzly Bears: {zone: battlefield, power: 4}}
---
name: dying-mikaeus-still-avenges
description: The damage triggers it before he dies.
source: Ruling on Mikaeus, the Unhallowed, 2018-12-07
rules: ["510.3a", "113.7a"]
players:
  A:
    battlefield: [Craw Wurm, Elite Vanguard]
  B:
    battlefield: ["Mikaeus, the Unhallowed"]
script:
  - "A: attack Craw Wurm; Elite Vanguard"
  - "B: block Mikaeus, the Unhallowed -> Craw Wurm"
  - until main2
expect:
  A: {battlefield: 0}
  B: {battlefield: 0, life: 18}
---
name: walker-pays-x-twice
description: Four mana is two counters.
source: Ruling on Hangarback Walker, 2015-06-22
rules: ["107.3i"]
players:
  A:
    battlefield: [5 Wastes]
    hand: [Hangarback Walker]
  B: {}
script:
  - {illegal: "A: cast Hangarback Walker x=3"}
  - "A: cast Hangarback Walker x=2"
  - resolve
expect:
  cards: {Hangarback Walker: {power: 2}}
---
name: vampire-feeds-on-a-later-death
description: It only has to have dealt damage to it this turn.
source: Ruling on Sengir Vampire, 2011-09-22
rules: ["603.10a"]
players:
  A:
    battlefield: [Sengir Vampire, 2 Swamp]
    hand: [Doom Blade]
  B:
    battlefield: [Wall of Air]
script:
  - "A: attack Sengir Vampire"
  - "B: block Wall of Air -> Sengir Vampire"
  - until main2
  - "A: cast Doom Blade -> Wall of Air"
  - resolve
expect:
  cards: {Sengir Vampire: {power: 5}}
---
name: reward-skips-a-countered-creature
description: It came from the stack.
source: Ruling on Faith's Reward, 2012-07-01
rules: ["400.7"]
players:
  A:
    battlefield: [4 Plains, Mountain, Savannah Lions]
    hand: [Ornithopter, Shock, Faith's Reward]
  B:
    battlefield: [2 Island]
    hand: [Counterspell]
script:
  - "A: cast Ornithopter"
  - "B: cast Counterspell -> Ornithopter"
  - resolve
  - "A: cast Shock -> Savannah Lions"
  - resolve
  - "A: cast Faith's Reward"
  - resolve
expect:
  cards: {Savannah Lions: {zone: battlefield}, Ornithopter: {zone: graveyard}}
---
name: push-checks-only-as-it-resolves
description: Revolt comes true in response, by a bounce.
source: Ruling on Fatal Push, 2020-08-07
rules: ["608.2c"]
players:
  A:
    battlefield: [Swamp, Island, Ornithopter]
    hand: [Fatal Push, Unsummon]
  B:
    battlefield: [Hill Giant]
script:
  - "A: cast Fatal Push -> Hill Giant"
  - "A: cast Unsummon -> Ornithopter"
  - resolve
expect:
  B: {graveyard: [Hill Giant]}
---
name: reservoir-counts-as-it-resolves
description: A spell in response makes both triggers worth two.
source: Ruling on Aetherflux Reservoir, 2016-09-20
rules: ["608.2h"]
players:
  A:
    battlefield: [Aetherflux Reservoir, 2 Mountain]
    hand: [2 Shock]
  B: {}
script:
  - "A: cast Shock -> B"
  - "A: cast Shock -> B"
  - resolve
expect:
  A: {life: 24}
---
name: reservoir-counts-spells-from-before-it
description: Its own casting is one of them.
source: Ruling on Aetherflux Reservoir, 2016-09-20
rules: ["608.2h"]
players:
  A:
    battlefield: [4 Wastes]
    hand: [Aetherflux Reservoir, Ornithopter]
  B: {}
script:
  - "A: cast Aetherflux Reservoir"
  - resolve
  - "A: cast Ornithopter"
  - resolve
expect:
  A: {life: 22}
---
name: madness-does-not-wake-the-amalgam
description: The creature was cast from exile.
source: Ruling on Prized Amalgam, 2021-03-19
rules: ["702.35a"]
players:
  A:
    battlefield: [Putrid Imp]
    hand: [Basking Rootwalla]
    graveyard: [Prized Amalgam]
  B: {}
script:
  - "A: activate Putrid Imp"
  - resolve
  - "A: choose yes"
  - until upkeep
expect:
  cards: {Basking Rootwalla: {zone: battlefield}, Prized Amalgam: {zone: graveyard}}
---
name: traitor-misses-a-death-beside-its-own
description: It was not in the graveyard beforehand.
source: Ruling on Nether Traitor, 2021-03-19
rules: ["603.10a"]
players:
  A:
    battlefield: [Nether Traitor, Grizzly Bears, 2 Mountain, Swamp]
    hand: [Pyroclasm]
  B: {}
script:
  - "A: cast Pyroclasm"
  - resolve 1
expect:
  stack: 0
---
name: bridge-must-stay-until-it-resolves
description: Exiled in response, it makes no Zombie.
source: Ruling on Bridge from Below, 2018-12-07
rules: ["603.4"]
players:
  A:
    battlefield: [Grizzly Bears, Mountain]
    hand: [Shock]
    graveyard: [Bridge from Below]
  B:
    battlefield: [Tormod's Crypt]
script:
  - "A: cast Shock -> Grizzly Bears"
  - resolve 1
  - {expect: {stack: 1}}
  - "B: activate Tormod's Crypt -> A"
  - resolve
expect:
  A: {battlefield: [Mountain]}
---
name: sovereign-checks-again
description: A Shock in response is enough.
source: Ruling on Felidar Sovereign, 2015-08-25
rules: ["603.4"]
start: {turn: 2, active: B, step: end}
players:
  A:
    battlefield: [Felidar Sovereign]
    life: 41
  B:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - until upkeep
  - {expect: {stack: 1}}
  - "B: cast Shock -> A"
  - resolve
expect:
  winner: none
---
name: stifled-depths-trigger-again
description: The state still holds.
source: Ruling on Dark Depths, 2020-08-07
rules: ["603.8"]
players:
  A:
    battlefield: [{card: Dark Depths, counters: {ice: 1}}, 3 Swamp]
  B:
    battlefield: [Island]
    hand: [Stifle]
script:
  - "A: activate Dark Depths"
  - resolve 1
  - "B: cast Stifle"
  - resolve
expect:
  cards: {Marit Lage: {power: 20}}
---
name: destroyed-depths-make-nothing
description: It can't be sacrificed any more.
source: Ruling on Dark Depths, 2020-08-07
rules: ["118.12"]
players:
  A:
    battlefield: [{card: Dark Depths, counters: {ice: 1}}, 3 Swamp]
  B:
    battlefield: [Strip Mine]
script:
  - "A: activate Dark Depths"
  - resolve 1
  - "B: activate Strip Mine #2 -> Dark Depths"
  - resolve
expect:
  A: {battlefield: 3}
---
name: marchesa-loses-a-card-that-left-the-graveyard
description: It is a new object in exile.
source: Ruling on Marchesa, the Black Rose, 2014-05-29
rules: ["603.7c"]
players:
  A:
    battlefield: ["Marchesa, the Black Rose", {card: Grizzly Bears, counters: {"+1/+1": 1}}]
  B:
    battlefield: [Mountain, Tormod's Crypt]
    hand: [Lightning Bolt]
script:
  - "B: cast Lightning Bolt -> Grizzly Bears"
  - resolve
  - "B: activate Tormod's Crypt -> A"
  - until upkeep
expect:
  cards: {Grizzly Bears: {zone: exile}}
---
name: destiny-that-never-landed-stays-dead
description: It enchanted nothing.
source: Ruling on Angelic Destiny, 2011-09-22
rules: ["608.3b"]
players:
  A:
    battlefield: [Grizzly Bears, 4 Plains]
    hand: [Angelic Destiny]
  B:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - "A: cast Angelic Destiny -> Grizzly Bears"
  - "B: cast Shock -> Grizzly Bears"
  - resolve
expect:
  A: {graveyard: [Grizzly Bears, Angelic Destiny]}
---
name: flickered-card-misses-the-end-step
description: It returns without the wisp, too late for its own trigger.
source: Ruling on Flickerwisp, 2021-03-19
rules: ["513.2", "603.7a"]
players:
  A:
    battlefield: [3 Plains, Ball Lightning, Mountain]
    hand: [Flickerwisp, Shock]
  B: {}
script:
  - "A: cast Flickerwisp"
  - resolve
  - "A: choose Ball Lightning"
  - "A: cast Shock -> Flickerwisp"
  - until upkeep
expect:
  cards: {Ball Lightning: {zone: battlefield}}
---
name: aetherling-exiled-by-another-stays
description: Its own ability exiled nothing.
source: Ruling on Aetherling, 2013-04-15
rules: ["603.7c"]
players:
  A:
    battlefield: [Aetherling, Island]
  B:
    battlefield: [Plains]
    hand: [Swords to Plowshares]
script:
  - "A: activate Aetherling #1"
  - "B: cast Swords to Plowshares -> Aetherling"
  - until upkeep
expect:
  A: {exile: [Aetherling]}
---
name: vela-sees-all-who-leave-with-her
description: Three are bounced at once.
source: Ruling on Vela the Night-Clad, 2012-06-01
rules: ["603.10a"]
players:
  A:
    battlefield: [Vela the Night-Clad, 2 Grizzly Bears, 5 Island]
    hand: [Evacuation]
  B: {}
script:
  - "A: cast Evacuation"
  - resolve
expect:
  B: {life: 17}
---
name: jori-as-the-second-spell-draws-nothing
description: Nor does the third spell count as a second.
source: Ruling on Jori En, Ruin Diver, 2016-01-22
rules: ["113.6"]
players:
  A:
    battlefield: [2 Island, Mountain]
    hand: [2 Ornithopter, "Jori En, Ruin Diver"]
  B: {}
script:
  - "A: cast Ornithopter"
  - resolve
  - "A: cast Jori En, Ruin Diver"
  - resolve
  - "A: cast Ornithopter"
  - resolve
expect:
  A: {hand: 0}
---
name: horror-wakes-before-the-spell-resolves
description: The Bears are gone when the Shock would hit.
source: Ruling on Thing in the Ice, 2016-04-08
rules: ["405.5", "701.27a"]
players:
  A:
    battlefield: [{card: Thing in the Ice, counters: {ice: 1}}, Mountain]
    hand: [Shock]
  B:
    battlefield: [Grizzly Bears]
script:
  - "A: cast Shock -> Grizzly Bears"
  - resolve
expect:
  B: {hand: [Grizzly Bears]}
---
name: thing-without-ice-waits-for-a-spell
description: Losing the counters another way does not turn it.
source: Ruling on Thing in the Ice, 2016-04-08
rules: ["603.2"]
players:
  A:
    battlefield: [{card: Thing in the Ice, counters: {ice: 4}}, Vampire Hexmage]
  B: {}
script:
  - "A: activate Vampire Hexmage -> Thing in the Ice"
  - resolve
expect:
  cards: {Thing in the Ice: {power: 0, counters: {}}}
---
name: avacyn-turns-once-for-two-deaths
description: The second delayed trigger does not turn her back.
source: Ruling on Archangel Avacyn, 2016-04-08
rules: ["701.27f"]
players:
  A:
    battlefield: [Archangel Avacyn, 2 Grizzly Bears, 2 Mountain]
    hand: [Pyroclasm]
  B: {}
script:
  - "A: cast Pyroclasm"
  - until draw
expect:
  B: {life: 17}
  cards: {Archangel Avacyn: {power: 6}}
---
name: liliana-makes-one-zombie-for-two-deaths
description: The second trigger finds her gone.
source: Ruling on Liliana, Heretical Healer, 2015-06-22
rules: ["400.7", "118.12"]
players:
  A:
    battlefield: ["Liliana, Heretical Healer", 2 Grizzly Bears, 2 Mountain]
    hand: [Pyroclasm]
  B: {}
script:
  - "A: cast Pyroclasm"
  - resolve
expect:
  A: {battlefield: [2 Mountain, "Liliana, Defiant Necromancer", Zombie Token]}
