"""Creating tokens, and copies."""

from typing import Any

from msgspec.structs import replace

from simulator.language import effects as e
from simulator.language import glossary
from simulator.language.amounts import Size
from simulator.language.building import with_abilities
from simulator.language.card import Face
from simulator.language.expressions import Ref
from simulator.language.vocabulary import CARD_TYPES, SUPERTYPES, Colour
from simulator.oracle.grammar.base import listing, rule, same, terminal, verb
from simulator.oracle.grammar.changes import becoming, change, merged
from simulator.oracle.grammar.verbs import per
from simulator.oracle.sketch import ACTOR


def _token(supertype: Any, size: Size | None, description: e.Affect) -> e.Create | None:
    """111.3, 111.4"""
    kinds = {*description.types, *description.adds_types, *[supertype.title()] * bool(supertype)}
    types, supertypes = (tuple(kind for kind in every if kind in kinds) for every in (CARD_TYPES, SUPERTYPES))
    if not types or description.base or (size and "Creature" not in types and "Vehicle" not in description.subtypes):
        return None
    colours = tuple(colour for colour in Colour if colour in (description.colours or ()))
    face = Face(
        f"{' '.join(description.subtypes) or types[-1]} Token", None, colours, supertypes, types, description.subtypes
    )
    made = e.Create(with_abilities(face, ()), who=ACTOR)
    if size and isinstance(size.power, int) and isinstance(size.toughness, int):
        return replace(made, create=replace(face, power=size.power, toughness=size.toughness))
    return replace(made, size=size)


def _predefined(name: str) -> e.Create | None:
    face = glossary.token(name)
    return e.Create(face, who=ACTOR) if face else None


def having_abilities(made: e.Create, abilities: tuple[Any, ...]) -> e.Create | None:
    face = made.create
    if isinstance(face, e.Copy):
        exceptions = merged(face.except_ or change(affect=Ref.THIS), change(gains=abilities))
        return replace(made, create=replace(face, except_=exceptions))
    return replace(made, create=with_abilities(face, (*face.abilities.written, *abilities)))


def _named(made: e.Create, name: str) -> e.Create | None:
    return replace(made, create=replace(made.create, name=name)) if isinstance(made.create, Face) else None


def _counted(count: Any, tapped: str, made: e.Create) -> e.Create:
    return replace(
        made, count=count, tapped=made.tapped or bool(tapped), attacking=made.attacking or "attacking" in tapped
    )


def all_exceptions(changes: tuple[e.Affect, ...]) -> e.Affect | None:
    whole: e.Affect | None = change()
    for each in changes:
        whole = merged(whole, each)
    return whole and replace(whole, affect=Ref.THIS)


terminal("capital", lambda token, _: token.text if token.text[:1].isupper() and token.text.isalpha() else None)
rule("token", "{legendary|} [<size>] <token_kind> (token|tokens)", _token)
rule("token", "<capital> (token|tokens)", _predefined)
rule(
    "token",
    "{cursed|monster|royal|sorcerer|virtuous|wicked|young hero} role token",
    lambda role: _predefined(f"{role.title()} Role"),
)
rule("token", "<token> with <granted>", having_abilities)
rule("token", "<token> named <name>", _named)
rule("token", "<token> (that's|that are) tapped and attacking", lambda made: replace(made, tapped=True, attacking=True))
rule("token", "<token> (that's|that are) attacking", lambda made: replace(made, attacking=True))
rule("token", "<token> attached to <what>", lambda made, host: replace(made, attached_to=host))
rule("token_kind", "<description>", lambda words: becoming(None, words))
rule(
    "copy_token",
    "(token that's a copy|tokens that are copies) of <what> [<exceptions>]",
    lambda which, exceptions: e.Create(e.Copy(which, exceptions), who=ACTOR),
)
rule("any_token", "<token>", same)
rule("any_token", "<copy_token>", same)
rule(
    "tokens",
    "<count> {tapped|tapped and attacking|} <any_token> [<per>]",
    lambda count, tapped, made, each: _counted(per(count, each), tapped, made),
)
rule(
    "tokens",
    "a number of {tapped|} <any_token> equal to <amount>",
    lambda tapped, made, count: _counted(count, tapped, made),
)
rule("tokens", "<proper_name> , a <token>", lambda name, made: _named(made, name))
rule("proper_name", "<capital>", same)
rule(
    "proper_name",
    "<proper_name> {of the|of|the|} <capital>",
    lambda first, joint, last: " ".join(filter(None, (first, joint, last))),
)
listing("several_tokens", "tokens")
verb("create <tokens>", same)
verb("create <several_tokens>", lambda made: (made[0], *(replace(each, at_once=True) for each in made[1:])))

rule("exception", "(it|the token|they|those tokens|) <change>", same)
rule("exception", "(it's|they're) <identity>", same)
rule("exception", "(it's|they're) <size>", lambda size: change(base=size))
rule("exception", "(it's|they're) not legendary", change(loses_types=("Legendary",)))
rule("exception", "it has no mana cost", change(no_cost=True))
listing("exception_list", "exception")
rule("exceptions", "(,|) except <exception>", lambda one: all_exceptions((one,)))
rule("exceptions", "(,|) except <exception_list>", all_exceptions)
