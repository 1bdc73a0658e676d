# Why each disagreement is the peer's, by the Comprehensive Rules. Faults of ours are mended, and so are not here.
settlements:
  - rule: "205.1a"
    why: A God that stops being a creature loses its creature type too. The peer keeps the subtype.
    positions: {25: 458169, 56: 989280, 87: 175158, 88: 989280, 102: 175158, 116: 581392, 169: 989280, 175: 458169,
      178: 611633, 202: 657007, 233: 385984, 247: 960365, 253: 460342, 275: 989280, 325: 150803, 368: 175158}
  - rule: "611.3a"
    why: >-
      What a static ability gives to attacking creatures ends when they stop attacking. The peer still shows it in the
      second main phase.
    positions: {29: 399155, 44: 599044, 67: 336977, 191: 122376, 294: 653360, 378: 826319, 133: 694694}
  - rule: "115.1c"
    why: Amulet of Kroog shields one target. The peer asks for none, and prevents the next damage to anything.
    positions: {12: 576432, 80: 108911, 188: 544315, 276: 719880, 292: 4844, 343: 877310, 361: 526713}
  - rule: "601.2c"
    why: Searing Blaze can target a player and a creature of that player. The peer does not let it be cast.
    positions: {61: 474565, 290: 41914, 362: 41914}
  - rule: "601.2c"
    why: Fireball takes any number of targets, even if each then gets no damage. The peer stops at X of them.
    positions: {364: 678495}
  - rule: "611.3a"
    why: Ancestral Mask counts the other enchantments. The peer counts the Mask as well.
    positions: {4: 1996, 303: 966868}
  - rule: "603.2"
    why: Kira gives each creature a trigger that counters Profane Command. The peer lets the spell resolve.
    positions: {9: 503312}
  - rule: "603.2"
    why: Flameblade Angel also triggers on damage to a permanent. The peer watches only damage to the player.
    positions: {36: 108911}
  - rule: "205.1b"
    why: Genju of the Spires says that the Mountain is still a land. The peer makes the Aura a land.
    positions: {49: 473195, 72: 479702}
  - rule: "601.2d"
    why: Ajani, Mentor of Heroes divides three counters among his targets. The peer puts three on each.
    positions: {51: 23925}
  - rule: "603.4"
    why: >-
      Three creatures attack the controller of Mangara, the Diplomat, so the condition holds. The peer draws no card.
    positions: {101: 286144}
  - rule: "608.2h"
    why: >-
      Dreamborn Muse counts the hand of the player whose upkeep it is. The peer asks for a target, and counts that hand.
    positions: {122: 985732}
  - rule: "607.2a"
    why: Fiend Hunter returns only what it exiled, here nothing. The peer returns a card that was discarded earlier.
    positions: {125: 121979}
  - rule: "608.2c"
    why: Hurkyl's Recall returns the artifacts of its target. The peer returns the other player's.
    positions: {135: 456107}
  - rule: "115.1c"
    why: Goblin Snowman can target only a creature that it is blocking. The peer allows it outside combat.
    positions: {141: 615918}
  - rule: "702.82a"
    why: A token with devour can devour as it enters. The peer gives Dragon Broodmother's token no such choice.
    positions: {143: 444043}
  - rule: "118.12a"
    why: Under Killing Wave each creature is paid for or sacrificed. In the peer, nobody pays and nothing dies.
    positions: {145: 605489}
  - rule: "118.12"
    why: Flameblast Dragon's controller may pay as its trigger resolves. The peer never offers the payment.
    positions: {203: 48950}
  - rule: "303.4m"
    why: Animate Artifact animates what it enchants. The peer animates the Aura, which dies.
    positions: {213: 728462}
  - rule: "303.4m"
    why: >-
      Ghostblade Eidolon enchants nothing while it is a creature. The peer gives it its own bonus once an Aura is on it.
    positions: {339: 183348}
  - rule: "603.2"
    why: Fecundity offers a card to the controller of each creature that dies. The peer offers none.
    positions: {218: 959500}
  - rule: "115.1d"
    why: Wall of Reverence targets a creature of its controller. The peer takes one of the opponent's.
    positions: {229: 611237}
  - rule: "111.10k"
    why: The token that Monstrous Rage makes is named Monster. The peer names it Monster Role.
    positions: {230: 711133}
  - rule: "608.2h"
    why: >-
      Kicked, Orim's Thunder deals damage by the mana value that the destroyed permanent last had. The peer deals none.
    positions: {243: 108864}
  - rule: "614.1a"
    why: What Anger of the Gods kills is exiled. The peer puts it into the graveyard.
    positions: {270: 735814}
  - rule: "608.2c"
    why: Insurrection takes every creature and gives it haste. The peer does neither.
    positions: {299: 113965}
  - rule: "608.2c"
    why: Hidetsugu's Second Rite does nothing to a target at 20 life. The peer deals its damage, and to the caster.
    positions: {312: 17431}
  - rule: "601.2f"
    why: Goreclaw makes only creature spells cheaper. The peer takes one mana off Titanic Growth.
    positions: {329: 894999}
  - rule: "611.2a"
    why: The haste that Puppeteer Clique gives has no duration. The peer ends it with the turn.
    positions: {336: 978275}
  - rule: "608.2h"
    why: >-
      Curse of the Swine gives each Boar to the controller of an exiled creature. The peer gives both to the caster.
    positions: {352: 641087}
  - rule: "601.2g"
    why: >-
      An effect has made a player's mana sources unlike, or has picked one of them, and the engines tap different ones.
    positions: {55: 777863, 210: 734479, 215: 42861, 273: 256541, 288: 375687, 367: 536718}
    both_legal: true
  - rule: "510.1c"
    why: >-
      Rhox may assign its damage as though it were not blocked. Our side takes the option, and the peer's does not.
    positions: {289: 903079}
    both_legal: true
