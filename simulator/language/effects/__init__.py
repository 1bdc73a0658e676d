"""The instructions that a spell or ability follows as it resolves. Each is a member of `Effect`."""

# ruff: noqa: F403, F405
from typing import TypeAlias

from simulator.language.effects.cards import *
from simulator.language.effects.control import *
from simulator.language.effects.lasting import *
from simulator.language.effects.objects import *
from simulator.language.effects.players import *
from simulator.language.effects.stack import *
from simulator.language.replacements import EntersTapped, EntersWithCounters

Effect: TypeAlias = (
    Damage | Fight | GainLife | LoseLife | SetLife | LoseGame | WinGame | AddMana | ExtraTurn | SkipTurn | ExtraCombat
    | Emblem | Draw | Mill | Discard | DiscardCards | DiscardChosen | Scry | Surveil | Look | Reveal | RevealUntil
    | Find | Search | Shuffle | Destroy | Exile | Return | Sacrifice | SacrificeChosen | Tap | Untap | SkipUntap
    | Create | PutCounters | RemoveCounters | SameCounters | Proliferate | Attach | Unattach | Transform | TurnFaceUp
    | TurnFaceDown | PhaseOut | ExchangeLife | Deflect
    | RemoveFromCombat | Exchange | Counter | CopySpell | Retarget | CastNow | Affect | Regenerate | ChangeText
    | Decree | Delay | Reflex | ChooseSource | ChoosePermanent | Pick | Name | Pay | SetX | If | May | Attempt | Unless
    | OneOf | ForEach | Repeat | Flip | Roll | Act | Note | Modal | EntersTapped | EntersWithCounters
    | EndTurn | Promise | Give | Unlock | Prepare | PickEach
)  # fmt: skip
Program: TypeAlias = tuple[Effect, ...]
Moving: TypeAlias = Destroy | DiscardCards | Exile | Return | Sacrifice
"""Each has what it moves as its first field. With `at_once`, it is one action with the instruction before."""
