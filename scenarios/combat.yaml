name: flyers-need-flying-or-reach-to-block
description: The Bears can only watch, but the Spider reaches the Drake.
rules: ["702.9b", "702.17b"]
players:
  Ann: {battlefield: [Wind Drake]}
  Bob: {battlefield: [Grizzly Bears, Giant Spider]}
script:
  - "Ann: attack Wind Drake"
  - illegal: "Bob: block Grizzly Bears -> Wind Drake"
  - "Bob: block Giant Spider -> Wind Drake"
  - until main2
expect:
  Ann: {graveyard: [Wind Drake]}
  Bob: {life: 20}
---
name: menace-takes-two
description: One blocker is not enough, but the block stands if one of the two is then removed.
rules: ["702.111b", "509.1h"]
players:
  Ann: {battlefield: [Boggart Brute, Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Glory Seeker, Dune Beetle]}
script:
  - "Ann: attack Boggart Brute"
  - illegal: "Bob: block Glory Seeker -> Boggart Brute"
  - "Bob: block Glory Seeker -> Boggart Brute; Dune Beetle -> Boggart Brute"
  - "Ann: cast Lightning Bolt -> Glory Seeker"
  - until main2
expect:
  Bob: {life: 20}
  cards: {Dune Beetle: {damage: 3}, Boggart Brute: {damage: 1}}
---
name: fear-and-intimidate
description: Each lets through only artifact creatures and one colour of blocker.
rules: ["702.36b", "702.13b"]
players:
  Ann: {battlefield: [Severed Legion, Bladetusk Boar]}
  Bob: {battlefield: [Dune Beetle, Wall of Fire, Darksteel Myr]}
script:
  - "Ann: attack Severed Legion; Bladetusk Boar"
  - illegal: "Bob: block Wall of Fire -> Severed Legion"
  - illegal: "Bob: block Dune Beetle -> Bladetusk Boar"
  - "Bob: block Dune Beetle -> Severed Legion; Darksteel Myr -> Bladetusk Boar"
  - until main2
expect:
  Bob: {life: 20, graveyard: []}
  cards: {Darksteel Myr: {damage: 3}}
---
name: landwalk-and-the-unblockable
description: One Swamp is enough to let the Wraith by. The Phantom needs no help.
rules: ["702.14c", "509.1b"]
players:
  Ann: {battlefield: [Bog Wraith, Phantom Warrior]}
  Bob: {battlefield: [Swamp, Standing Troops]}
script:
  - "Ann: attack Bog Wraith; Phantom Warrior"
  - illegal: "Bob: block Standing Troops -> Bog Wraith"
  - illegal: "Bob: block Standing Troops -> Phantom Warrior"
  - until main2
expect:
  Bob: {life: 15}
---
name: flying-after-the-block-is-too-late
description: Mighty Leap doesn't undo a block, though it still wins the fight.
rules: ["509.1h"]
players:
  Ann: {battlefield: [Silvercoat Lion, 2 Plains], hand: [Mighty Leap]}
  Bob: {battlefield: [Hill Giant]}
script:
  - "Ann: attack Silvercoat Lion"
  - "Bob: block Hill Giant -> Silvercoat Lion"
  - "Ann: cast Mighty Leap -> Silvercoat Lion"
  - until main2
expect:
  Bob: {life: 20, graveyard: [Hill Giant]}
  cards: {Silvercoat Lion: {zone: battlefield, has: [flying]}}
---
name: first-strike-kills-before-the-reply
description: The Rats' deathtouch never gets its chance.
rules: ["702.7b", "510.4"]
players:
  Ann: {battlefield: [Typhoid Rats]}
  Bob: {battlefield: [Razorfoot Griffin]}
script:
  - "Ann: attack Typhoid Rats"
  - "Bob: block Razorfoot Griffin -> Typhoid Rats"
  - until main2
expect:
  Ann: {graveyard: [Typhoid Rats]}
  cards: {Razorfoot Griffin: {zone: battlefield, damage: 0}}
---
name: losing-first-strike-gives-no-second-hit
description: A creature that has struck first doesn't strike again as a Frog.
rules: ["702.7c", "510.4"]
players:
  Ann: {battlefield: [White Knight, 2 Island], hand: [Turn to Frog]}
  Bob: {}
script:
  - "Ann: attack White Knight"
  - until first-strike
  - "Ann: cast Turn to Frog -> White Knight"
  - until main2
expect:
  Bob: {life: 18}
---
name: gaining-first-strike-late-loses-no-hit
description: A creature that gains first strike after the first damage still deals its own in the second.
rules: ["702.7c", "510.4"]
players:
  Ann: {battlefield: [White Knight, Patrol Hound], hand: [Plains]}
  Bob: {}
script:
  - "Ann: attack White Knight; Patrol Hound"
  - until first-strike
  - "Ann: activate Patrol Hound"
  - resolve
  - expect: {Bob: {life: 18}, Ann: {graveyard: [Plains]}, cards: {Patrol Hound: {has: [first strike]}}}
  - illegal: "Ann: activate Patrol Hound"
  - until main2
expect:
  Bob: {life: 16}
---
name: double-strike-hits-twice
description: Equipment counts in both damage steps.
rules: ["702.4b", "301.5"]
players:
  Ann: {battlefield: [Fencing Ace, Bonesplitter, Plains]}
  Bob: {}
script:
  - "Ann: activate Bonesplitter"
  - resolve
  - "Ann: attack Fencing Ace"
  - until first-strike
  - expect: {Bob: {life: 17}}
  - until main2
expect:
  Bob: {life: 14}
---
name: trample-with-deathtouch
description: One point is lethal, so the other five trample over.
rules: ["702.19b", "702.2c"]
players:
  Ann: {battlefield: [Colossal Dreadmaw, {card: Basilisk Collar, attached: Colossal Dreadmaw}]}
  Bob: {battlefield: [Wall of Fire]}
script:
  - "Ann: attack Colossal Dreadmaw"
  - "Bob: block Wall of Fire -> Colossal Dreadmaw"
  - until damage
  - illegal: "Ann: choose 0"
  - "Ann: choose 1"
expect:
  Ann: {life: 26}
  Bob: {life: 15, graveyard: [Wall of Fire]}
---
name: trample-ignores-prevention-when-assigning
description: The Fog Bank must be assigned its toughness, though it takes none of it.
rules: ["702.19b", "615.1"]
players:
  Ann: {battlefield: [Colossal Dreadmaw]}
  Bob: {battlefield: [Fog Bank, Glorious Anthem]}
script:
  - "Ann: attack Colossal Dreadmaw"
  - "Bob: block Fog Bank -> Colossal Dreadmaw"
  - until damage
  - illegal: "Ann: choose 2"
  - "Ann: choose 3"
expect:
  Bob: {life: 17}
  cards: {Fog Bank: {zone: battlefield, damage: 0}, Colossal Dreadmaw: {damage: 0}}
---
name: one-guard-blocks-them-all
description: Palace Guard stops three attackers, takes all their damage, and picks one to hit back.
rules: ["509.1a", "510.1d"]
players:
  Ann: {battlefield: [Raging Goblin, Goblin Piker, Elite Vanguard]}
  Bob: {battlefield: [Palace Guard]}
script:
  - "Ann: attack Raging Goblin; Goblin Piker; Elite Vanguard"
  - "Bob: block Palace Guard -> Raging Goblin; Palace Guard -> Goblin Piker; Palace Guard -> Elite Vanguard"
  - until damage
  - "Bob: choose 0; 1; 0"
expect:
  Ann: {graveyard: [Goblin Piker]}
  Bob: {life: 20, graveyard: [Palace Guard]}
---
name: berserkers-must-attack
description: They can't be left at home, and they go by themselves if nothing is declared.
rules: ["508.1d"]
players:
  Ann: {battlefield: [Berserkers of Blood Ridge, Gray Ogre]}
  Bob: {}
script:
  - illegal: "Ann: attack Gray Ogre"
  - until main2
expect:
  Bob: {life: 16}
---
name: cant-beats-must
description: Pacifism keeps even Berserkers at home, and out of the way of attackers too.
rules: ["508.1c", "508.1d"]
start: {active: Bob}
players:
  Ann: {battlefield: [Berserkers of Blood Ridge]}
  Bob: {battlefield: [2 Plains, Glory Seeker], hand: [Pacifism]}
script:
  - "Bob: cast Pacifism -> Berserkers of Blood Ridge"
  - resolve
  - "Bob: attack Glory Seeker"
  - illegal: "Ann: block Berserkers of Blood Ridge -> Glory Seeker"
  - until turn 2 main2
expect:
  Ann: {life: 18}
  Bob: {life: 20}
---
name: a-wall-defends
description: Wall of Fire can't attack, but it can burn what it blocks.
rules: ["702.3b"]
players:
  Ann: {battlefield: [Wall of Fire, 2 Mountain]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - illegal: "Ann: attack Wall of Fire"
  - until turn 2 main1
  - "Bob: attack Grizzly Bears"
  - "Ann: block Wall of Fire -> Grizzly Bears"
  - "Ann: activate Wall of Fire"
  - "Ann: activate Wall of Fire"
  - until main2
expect:
  Bob: {graveyard: [Grizzly Bears]}
---
name: firebreathing-after-blocks
description: Wait to see that nothing blocks, and then spend the mana.
rules: ["509.2", "602.2"]
players:
  Ann: {battlefield: [Shivan Dragon, Fiery Hellhound, 3 Mountain]}
  Bob: {}
script:
  - "Ann: attack Shivan Dragon; Fiery Hellhound"
  - until blockers
  - "Ann: activate Shivan Dragon"
  - "Ann: activate Shivan Dragon"
  - "Ann: activate Fiery Hellhound"
  - until main2
expect:
  Bob: {life: 10}
---
name: attack-triggers-come-before-blocks
description: The Herald lifts the whole attack into the air, but not the creature that stayed home.
rules: ["508.1m", "508.2"]
players:
  Ann: {battlefield: [Victory's Herald, Graceful Cat, Glory Seeker]}
  Bob: {battlefield: [Hill Giant]}
script:
  - "Ann: attack Victory's Herald; Graceful Cat"
  - resolve
  - illegal: "Bob: block Hill Giant -> Graceful Cat"
  - until main2
expect:
  Ann: {life: 27}
  Bob: {life: 13}
  cards: {Glory Seeker: {lacks: [flying, lifelink]}}
---
name: becoming-blocked-triggers-once
description: Two blockers make the Warrior blocked only once.
rules: ["509.3a", "509.3c"]
players:
  Ann: {battlefield: [Deeproot Warrior]}
  Bob: {battlefield: [Royal Trooper, Dune Beetle]}
script:
  - "Ann: attack Deeproot Warrior"
  - "Bob: block Royal Trooper -> Deeproot Warrior; Dune Beetle -> Deeproot Warrior"
  - resolve
expect:
  cards: {Deeproot Warrior: {power: 3}, Royal Trooper: {power: 4, toughness: 4}}
---
name: tricks-for-attackers-and-blockers
description: These spells can target only creatures that are in combat.
rules: ["506.4", "509.1g"]
players:
  Ann: {battlefield: [Hill Giant, Craw Wurm, Canyon Minotaur, Gray Ogre]}
  Bob: {battlefield: [Soul Warden, 7 Plains], hand: [Divine Verdict, Impeccable Timing, Righteousness]}
script:
  - "Ann: attack Hill Giant; Craw Wurm; Canyon Minotaur"
  - illegal: "Bob: cast Divine Verdict -> Gray Ogre"
  - illegal: "Bob: cast Impeccable Timing -> Gray Ogre"
  - illegal: "Bob: cast Righteousness -> Soul Warden"
  - "Bob: block Soul Warden -> Craw Wurm"
  - "Bob: cast Righteousness -> Soul Warden"
  - "Bob: cast Divine Verdict -> Hill Giant"
  - "Bob: cast Impeccable Timing -> Canyon Minotaur"
  - until main2
expect:
  Ann: {battlefield: [Gray Ogre]}
  Bob: {life: 20, battlefield: [Soul Warden, 7 Plains]}
---
name: a-blinked-blocker-still-stops-its-attacker
description: Block, then blink. The attacker stays blocked and hits nothing.
rules: ["506.4", "509.1h"]
players:
  Ann: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Elite Vanguard, Plains], hand: [Cloudshift]}
script:
  - "Ann: attack Craw Wurm"
  - "Bob: block Elite Vanguard -> Craw Wurm"
  - "Bob: cast Cloudshift -> Elite Vanguard"
  - until main2
expect:
  Bob: {life: 20, battlefield: [Elite Vanguard, Plains]}
  cards: {Craw Wurm: {damage: 0}}
---
name: an-ambush-at-instant-speed
description: The Viper arrives after attackers are declared, and can block at once.
rules: ["702.8a", "702.2b"]
players:
  Ann: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [2 Forest], hand: [Ambush Viper, Grizzly Bears]}
script:
  - "Ann: attack Craw Wurm"
  - illegal: "Bob: cast Grizzly Bears"
  - "Bob: cast Ambush Viper"
  - resolve
  - "Bob: block Ambush Viper -> Craw Wurm"
  - until main2
expect:
  Ann: {graveyard: [Craw Wurm]}
  Bob: {life: 20, graveyard: [Ambush Viper]}
---
name: lifelink-saves-you-in-time
description: The life comes with the damage, before the game checks whether anyone has lost.
rules: ["702.15b", "704.3"]
players:
  Ann: {battlefield: [Hill Giant, Gray Ogre]}
  Bob: {life: 2, battlefield: [Vampire Nighthawk]}
script:
  - "Ann: attack Hill Giant; Gray Ogre"
  - "Bob: block Vampire Nighthawk -> Gray Ogre"
  - until main2
expect:
  winner: none
  Bob: {life: 1}
---
name: the-magpie-draws-on-damage
description: The trigger goes on the stack in the combat damage step.
rules: ["510.3a"]
players:
  Ann: {battlefield: [Thieving Magpie]}
  Bob: {}
script:
  - "Ann: attack Thieving Magpie"
  - until damage
  - expect: {stack: 1, Ann: {hand: 0}}
  - resolve
expect:
  Ann: {hand: 1}
  Bob: {life: 19}
---
name: a-frog-keeps-the-blocks-it-made
description: Losing its ability after the declaration doesn't take Palace Guard off either attacker.
rules: ["509.1b", "506.4a"]
players:
  Ann: {battlefield: [Gray Ogre, Hill Giant, 2 Island], hand: [Turn to Frog]}
  Bob: {battlefield: [Palace Guard]}
script:
  - "Ann: attack Gray Ogre; Hill Giant"
  - "Bob: block Palace Guard -> Gray Ogre; Palace Guard -> Hill Giant"
  - "Ann: cast Turn to Frog -> Palace Guard"
  - until damage
  - "Bob: choose 1; 0"
expect:
  Bob: {life: 20, graveyard: [Palace Guard]}
  cards: {Gray Ogre: {damage: 1}}
---
name: a-frog-need-not-attack
description: The Berserkers' duty is an ability, and goes with the rest.
rules: ["508.1d", "613.1f"]
players:
  Ann: {battlefield: [Berserkers of Blood Ridge, 2 Island], hand: [Turn to Frog]}
  Bob: {}
script:
  - "Ann: cast Turn to Frog -> Berserkers of Blood Ridge"
  - until main2
expect:
  Bob: {life: 20}
---
name: borrowed-berserkers-must-attack-for-you
description: With haste they are able to attack, and so they must.
rules: ["508.1d", "702.10b"]
players:
  Ann: {battlefield: [3 Mountain], hand: [Act of Treason]}
  Bob: {battlefield: [Berserkers of Blood Ridge]}
script:
  - "Ann: cast Act of Treason -> Berserkers of Blood Ridge"
  - until main2
expect:
  Bob: {life: 16}
---
name: an-attacker-that-changes-sides-leaves-combat
description: Destroying Control Magic in mid-attack calls the attack off.
rules: ["506.4"]
players:
  Ann: {battlefield: [{card: Control Magic, attached: Craw Wurm}]}
  Bob: {battlefield: [Craw Wurm, 3 Forest], hand: [Crushing Canopy]}
script:
  - "Ann: attack Craw Wurm"
  - "Bob: cast Crushing Canopy mode 2 -> Control Magic"
  - until main2
expect:
  Bob: {life: 20}
  cards: {Craw Wurm: {controller: Bob, tapped: true}}
---
name: first-strike-clears-the-way-for-nothing
description: A double striker that kills its blocker with the first hit is still blocked for the second.
rules: ["510.1c", "509.1h"]
players:
  Ann: {battlefield: [Fencing Ace]}
  Bob: {battlefield: [Elite Vanguard]}
script:
  - "Ann: attack Fencing Ace"
  - "Bob: block Elite Vanguard -> Fencing Ace"
  - until main2
expect:
  Bob: {life: 20, graveyard: [Elite Vanguard]}
  cards: {Fencing Ace: {damage: 0}}
---
name: a-tapped-blocker-still-fights
description: Block, then ping. Tapping doesn't take a blocker out of combat.
rules: ["506.4b", "510.1d"]
players:
  Ann: {battlefield: [Gray Ogre]}
  Bob: {battlefield: [Prodigal Pyromancer]}
script:
  - "Ann: attack Gray Ogre"
  - "Bob: block Prodigal Pyromancer -> Gray Ogre"
  - "Bob: activate Prodigal Pyromancer -> Gray Ogre"
  - until main2
expect:
  Ann: {graveyard: [Gray Ogre]}
  Bob: {life: 20}
