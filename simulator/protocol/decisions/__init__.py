"""The few shapes of question that the game asks.

A decision states its options and constraints. Nothing lists every possible attack, block or division.
"""

from simulator.protocol.decisions.choices import Choose, ChooseNumber, Divide, Option, Priority, Share, Topic
from simulator.protocol.decisions.declarations import Blocker, DeclareAttackers, DeclareBlockers

__all__ = [
    "Blocker",
    "Choose",
    "ChooseNumber",
    "Decision",
    "DeclareAttackers",
    "DeclareBlockers",
    "Divide",
    "Option",
    "Priority",
    "Share",
    "Topic",
]

Decision = Priority | Choose | ChooseNumber | Divide | DeclareAttackers | DeclareBlockers
