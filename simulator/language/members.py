"""The commonest enum members, by plain names. In Python 3.11 `Zone.HAND` costs as much as three function calls."""

from simulator.language.vocabulary import Cause, Zone

LIBRARY, HAND, BATTLEFIELD, GRAVEYARD = Zone.LIBRARY, Zone.HAND, Zone.BATTLEFIELD, Zone.GRAVEYARD
STACK, EXILE, COMMAND = Zone.STACK, Zone.EXILE, Zone.COMMAND
CAST, CREATED, DESTROYED, DRAWN = Cause.CAST, Cause.CREATED, Cause.DESTROYED, Cause.DRAWN
PLAYED, RESOLVED, SACRIFICED = Cause.PLAYED, Cause.RESOLVED, Cause.SACRIFICED
