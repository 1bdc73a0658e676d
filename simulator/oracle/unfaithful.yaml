# Wordings that are declined although they parse, as `pattern: what the engine would do wrong`.
# A pattern is a regular expression, searched for in a face's text whatever the case. It describes a wording and never
# names a card. Once the fault is mended, delete its line and renew the list of playable cards.

# Costs and casting

# Damage and replacement

# Characteristics, copies and control

# Hands and libraries

# Graveyards and exile

# Combat and turns
"(^|\\n)each (attacking )?creature [^.]* defending player controls": with several defenders, each attacker would count them all
"at end of combat, then return": the second half would not wait for the end of combat
"this combat by it and each creature it's blocking": it would miss the creatures that are blocked
"each of those creatures [^.]* for as long as it has": one duration would serve for all of them
"only if defending player controls no ": with several opponents, it would ask that of them all
"splice onto arcane—an opponent": the cost of splicing would be taken for an instruction

# Tokens, counters and choices
