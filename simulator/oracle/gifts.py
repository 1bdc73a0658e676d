"""702.174: gift, which on an instant or sorcery is part of the spell."""

from msgspec.structs import replace

from simulator.language import abilities as a
from simulator.language import effects as e
from simulator.language import expressions as x
from simulator.language import glossary
from simulator.language.amounts import TimesPaid
from simulator.language.building import typed
from simulator.language.card import Face
from simulator.language.conditions import Compare
from simulator.language.costs import Cost
from simulator.language.expressions import Ref
from simulator.language.triggers import Enters
from simulator.language.vocabulary import Colour
from simulator.oracle.declined import Declined

_WAS_PROMISED = Compare(TimesPaid("gift"))
_PROMISE = a.CastWith("gift", plus=Cost(also=(e.Promise(x.each("opponent")),)))


def gift_in(line: str) -> e.Give | None:
    """702.174d-i"""
    gift: e.Effect
    match line.split():
        case ["Gift", "a", "card"]:
            gift = e.Draw(1, Ref.THE_ONE)
        case ["Gift", "an", "extra", "turn"]:
            gift = e.ExtraTurn(1, Ref.THE_ONE)
        case ["Gift", "a", "tapped", "Fish"]:
            gift = e.Create(_blue("Fish", 1), who=Ref.THE_ONE, tapped=True)
        case ["Gift", "an", "Octopus"]:
            gift = e.Create(_blue("Octopus", 8), who=Ref.THE_ONE)
        case ["Gift", "a", "Food" | "Treasure" as name] if token := glossary.token(name):
            gift = e.Create(token, who=Ref.THE_ONE)
        case _:
            return None
    return e.Give((gift,))


def gift_abilities(gift: e.Give, face: Face) -> tuple[a.Ability, ...]:
    return (_PROMISE, a.Triggered((gift,), Enters(Ref.THIS), _WAS_PROMISED)) if face.is_permanent else (_PROMISE,)


def given_first(gift: e.Give, spell: a.Spell) -> a.Spell:
    """702.174j"""
    if spell.modal:
        raise Declined("a spell with modes can't give a gift")
    return a.Spell((e.If(_WAS_PROMISED, (gift,)), *spell.do))


def _blue(subtype: str, size: int) -> Face:
    return replace(typed("", f"Creature — {subtype}"), colours=(Colour.U,), power=size, toughness=size)
