# Wordings that are declined although they parse, as `pattern: what the engine would do wrong`.
# A pattern is a regular expression, searched for in a face's text whatever the case. It describes a wording and never
# names a card. Once the fault is mended, delete its line and renew the list of playable cards.

# Costs and casting
'Activated abilities of [^.]* that target': it would ask what the permanent targets, not the ability
'play a land or cast a spell from anywhere other': a land played from the hand would count
'remains exiled, you may play it if': the condition would be checked once, not when the card is played
'if the spell''s mana value is less[^.]*\. Otherwise': a card that could be cast and is not would stay in exile
'\{S\} was spent': it is not kept whether the mana spent was from a snow source
'can''t cast spells with the same mana value': the value of X in either spell would be overlooked
'Whenever a player[^.]*each other player': the others would be the controller's opponents, whoever the player was
'that land produced, and [^.]* deals': a land that is tapped and makes no mana would not trigger it
'only to cast spells with flashback': a card that has been given flashback would not count

# Damage and replacement
'that card deals damage equal to its power': it would take the power that the card had before it was exiled
'the next time a creature of the chosen type would deal': of several that deal damage at once, the player could not choose one
'a source an opponent controls deals damage to you, that player': it would be whoever has come to control the source since
'destroy target \w+ and it can''t be regenerated': its source would be the one that can't be regenerated
'dies, if [^.]* dealt damage to it this turn': it would ask whether its source had damaged itself
'an? (\w+) you control deals damage to a creature, that \1 deals': the creature that was damaged would deal the damage
'destroys? (?!all)\w+ lands (you|they) control': a land with indestructible could be chosen

# Characteristics, copies and control
'has cascade as long as': the ability would be had only on the battlefield
'gain control of that permanent, it loses all abilities': its source would lose the abilities, and not that permanent
'," and it loses all other abilities': it would lose the ability that it is given too
'has .*mobilize X, where X is its power': X would always be 0
'has soulshift X': X would be counted after it has died
'is attached to a creature, destroy that creature': the Equipment would be destroyed, and not the creature
'to another permanent of that type': no permanent would count as being of that type
'other than the creature tapped this way': it would never have a legal target
'Whenever all [\w-]+ creatures you control attack': it would trigger for each attacker
'no permanents of the chosen color': it would trigger for a copy that has no chosen colour
'to the battlefield\. Put an? \w+ counter on it\. It''s an? ': it would have that type only after it had entered
'battlefield under your control\. If it''s a creature, it''s an? ': it would have that type only after it had entered
'creature you control that has an Adventure': a copy of such a creature would not count

# Hands and libraries
'shares a creature type with each': sharing one with any of them would be enough
'reveals a card at random[^.]*\. [^.]* damage to that creature': the revealed card would be taken for that creature
'any number of cards at random': the player would not be asked how many
'for each card drawn this way': it would miss the cards that a replacement effect had the player draw
'from a player''s graveyard on top of [^.]*\. That player': with no card as a target, there would be no such player
'may reveal [^.]* from among them, then put the rest': the rest would stay on top if nothing were revealed
'discard a creature card this way, [^.]* that card''s power': it would take the power that the card had in the hand
'Whenever you attack, you may exile the top card[^.]*\. If that card': with no card exiled, it would mean the attackers
'Sacrifice an? \w+ creature, an? \w+ creature, and': a creature of several colors could make the cost seem unpayable

# Graveyards and exile
'deals [^.]*damage[^.]* and that creature deals': the two would deal their damage in turn, and not at once
'When you do, [^.]* attached to that token': with several tokens created, only the first could be the host
'target Equipment attached to that creature': it would be exiled although the creature was no longer a legal target
'from your graveyard\. Create X [^.]* the exiled card''s toughness': it would take the toughness that the card had in the graveyard
"greatest power among creature cards put into your graveyard this way": it would take the power that they had before they moved
"for each card, put that card": it would go through the permanents, and not the cards that were looked at
"pay \\{X\\}\\. if you do, [^.]*target [^.]* with mana value X": the target would be chosen before X is known
"this turn, sacrifice [^.]*\\. when the creature leaves": the second trigger would be set only once the first had fired
"when you cast this spell, [^\\n]* if you do, [^.]* gains \"when this creature leaves": the permanent would not keep what the spell gained

# Combat and turns
'Enchanted creature gets [^.]*\.\nOther creatures you control': the enchanted creature would be one of the others
"(^|\\n)each (attacking )?creature [^.]* defending player controls": with several defenders, each attacker would count them all
"this combat by it and each creature it's blocking": it would miss the creatures that are blocked
"each of those creatures [^.]* for as long as it has": one duration would serve for all of them
"only if defending player controls no ": with several opponents, it would ask that of them all
"cumulative upkeep—put a [^.]* counter on a creature": the counters for one creature would be put on it one at a time
"gets [^.]* and attacks this turn if able\\.\\noverload": creatures that came later would have to attack too
"splice onto arcane—an opponent": the cost of splicing would be taken for an instruction

# Tokens, counters and choices
'sacrifices an? [^.]* and an? (land|planeswalker|nonartifact)': the permanents would be chosen and sacrificed in turn
counters are put on planeswalkers: it would trigger once for each planeswalker
exile a creature with the greatest power among: any player's creature with that power could be chosen
you and another target player: you could be the target
each equipped creature and equipment: only Equipment that is itself equipped would count
that creature's power to each creature: the power would be that of each recipient
divided as you choose among X target: there could be more targets than damage
instead choose target: both targets would be asked for, and only one of them used
