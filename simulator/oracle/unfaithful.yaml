# Wordings that are declined although they parse, as `pattern: what the engine would do wrong`.
# A pattern is a regular expression, searched for in a face's text whatever the case. It describes a wording and never
# names a card. Once the fault is mended, delete its line and renew the list of playable cards.

# Costs and casting

# Damage and replacement

# Characteristics, copies and control

# Hands and libraries

# Graveyards and exile

# Combat and turns

# Tokens, counters and choices
