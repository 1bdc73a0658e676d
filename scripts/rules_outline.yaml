# What scripts/rules_tested.py needs beside the scenarios. The words are ours, not those of the rules.

# What the engine knowingly lacks, by section or rule.
missing:
  123: Stickers
  309: Dungeons, and venturing into them
  407: Ante
  "701.29": Fateseal
  "701.30": Clash
  "701.38": Vote
  "701.42": Meld
  "701.53": Incubate
  "701.54": The Ring tempts you
  "701.60": Suspect
  "702.22": Banding
  "702.38": Amplify
  "702.47": Splice onto anything but Arcane
  "702.55": Haunt
  "702.60": Ripple
  "702.72": Champion
  "702.75": Hideaway
  "702.94": Miracle
  "702.95": Soulbond
  "702.99": Cipher
  "702.104": Tribute
  "702.113": Awaken
  "702.119": Emerge
  "702.140": Mutate
  "702.148": Cleave
  "702.155": Read ahead
  "702.165": Backup
  717: Attractions
  718: Prototypes
  719: Cases
  723: Taking over a player
  726: The initiative
  727: Restarting the game
  728: Radiation
  729: Games within games
  730: Merged permanents
  801: Range of influence
  803: Attacking a neighbour
  804: Deploying creatures
  805: Teams that share turns
  807: Grand Melee
  808: Team games
  809: Emperor
  810: Two-Headed Giant
  811: Alternating teams
  901: Planechase
  902: Vanguard
  904: Archenemy
  905: Conspiracy drafts

sections:
  100: Decks and basics
  101: Which rule wins
  102: Who the players are
  103: Setting up and mulligans
  104: Winning, losing and drawing
  105: Colours
  106: Mana and its pool
  107: Numbers, X and symbols
  108: What a card is
  109: What an object is
  110: Permanents and their status
  111: Tokens
  112: What a spell is
  113: Kinds of ability
  114: Emblems
  115: Targeting
  116: Actions that skip the stack
  117: Priority
  118: Paying costs
  119: Life totals
  120: Dealing damage
  121: Drawing
  122: Counters
  123: Stickers
  200: A card's parts
  201: Names
  202: Mana cost and value
  203: Art
  204: Colour indicators
  205: Types and subtypes
  206: Set symbols
  207: Rules text
  208: Power and toughness
  209: Printed loyalty
  210: Printed defense
  211: A vanguard's hand size
  212: A vanguard's life
  213: Small print
  300: The card types
  301: Artifacts and Equipment
  302: Creatures and summoning sickness
  303: Enchantments and Auras
  304: Instants
  305: Lands and land plays
  306: Planeswalkers
  307: Sorceries
  308: Kindred cards
  309: Dungeons
  310: Battles
  311: Plane cards
  312: Phenomenon cards
  313: Vanguard cards
  314: Scheme cards
  315: Conspiracy cards
  400: Zones and moving between them
  401: Libraries
  402: Hands
  403: The battlefield
  404: Graveyards
  405: The stack
  406: Exile
  407: Ante
  408: The command zone
  500: Phases and steps
  501: A turn's start
  502: Untapping
  503: Upkeep
  504: The turn's draw
  505: Main phases
  506: Combat as a whole
  507: Combat's start
  508: Attacking
  509: Blocking
  510: Combat damage
  511: Combat's end
  512: A turn's end
  513: The end step
  514: Cleanup
  600: Spells and effects as a whole
  601: Casting
  602: Activating
  603: Triggers
  604: Static abilities
  605: Abilities that make mana
  606: Planeswalkers' abilities
  607: Abilities that refer to each other
  608: Resolving
  609: Effects in general
  610: Effects that happen once
  611: Effects that last
  612: Changing text
  613: Layers
  614: Replacing events
  615: Preventing damage
  616: Ordering replacements
  700: Terms that cards use
  701: Keyword verbs
  702: Keywords
  703: What a step does by itself
  704: State-based checks
  705: Coins
  706: Dice
  707: Copies
  708: Face-down objects
  709: Cards with two halves
  710: Cards that flip
  711: Levelling up
  712: Cards with two faces
  713: Stand-ins for cards
  714: Sagas
  715: Adventures
  716: Classes
  717: Attractions
  718: Prototypes
  719: Cases
  720: Omens
  721: Stations
  722: Prepared spells
  723: Taking over a player
  724: Ending a turn early
  725: Monarch
  726: Initiative
  727: Restarts
  728: Radiation
  729: Games within games
  730: Merged permanents
  731: Day and night
  732: Shortcuts and loops
  733: Reversing what is illegal
  800: More than two players
  801: Range of influence
  802: Attacking several players
  803: Attacking a neighbour
  804: Deploying creatures
  805: Teams that share turns
  806: Free-for-all
  807: Grand Melee
  808: Team games
  809: Emperor
  810: Two-Headed Giant
  811: Teams seated in turn
  900: Casual play
  901: Planechase
  902: Vanguard
  903: Commander
  904: Archenemy
  905: Conspiracy drafts
