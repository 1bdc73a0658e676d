"""Whole noun phrases: targets, choices, pronouns, players and possessives."""

from typing import Any

from msgspec.structs import replace

from simulator.language import expressions as x
from simulator.language.amounts import History, Span
from simulator.language.expressions import AllOf, ControllerOf, Each, Filter, OwnerOf, Range, Ref, Some, Target
from simulator.language.node import substitute
from simulator.language.triggers import IsDealtDamage
from simulator.language.vocabulary import Cause, Status, Zone
from simulator.oracle.grammar.base import (
    OPPONENT,
    PLAYER,
    THIS,
    YOU,
    among,
    cards,
    having,
    listing,
    qualified,
    rule,
    same,
    terminal,
    where,
)
from simulator.oracle.grammar.nouns import Noun, either
from simulator.oracle.sketch import ACTOR, IT, THAT_PLAYER, THEY, Located, is_player, pronoun
from simulator.oracle.tokens import Token

_ANY = Filter.parse("any")
_THE_OTHERS_REVEALED = among(pronoun("revealed"), Filter.parse("another card"))
_OTHER_PLAYERS = {
    Filter.parse("another player"): OPPONENT,
    Filter.parse("another opponent"): Each(having(OPPONENT.each, x.OtherThan(THAT_PLAYER))),
}


def _target(limits: Range | None, other: str, place: int, which: Filter, alike: Any = None) -> Target:
    which = qualified(which, "another") if other else which
    if alike == "one owner":
        which = replace(which, zone=Zone.GRAVEYARD)
    elif limits and limits.at_most != 1 and which.zone is Zone.GRAVEYARD and which.owner in (OPPONENT, PLAYER):
        alike = alike or "one owner"  # `from an opponent's graveyard`
    return Target(which, limits or x.ONE, order=place, alike=alike)


def _some(which: Filter, limits: Range = x.ONE, how: str = "") -> Some | None:
    if which.is_.mentions(Status.SPELL):
        return None
    return Some(which, limits, ACTOR, at_random="random" in how)


def _either_card(first: Noun, second: Noun, place: Any) -> Some | None:
    are_cards = all(each.which.is_.mentions(Status.CARD) for each in (first, second))
    return _some(replace(either([first.which, second.which]), **dict(place.fields))) if are_cards else None


def _it(token: Token) -> Any:
    return IT if token.text.lower().startswith("it") else pronoun("he")


def _that(place: int, noun: Noun) -> Any:
    if noun.which.takes_only_players:
        return None if noun.plural else THAT_PLAYER
    return pronoun("those" if noun.plural else "that", noun.which, place)


def _together(parts: tuple[Any, ...]) -> AllOf | None:
    """`artifacts and creatures you control` is one noun phrase, and not two."""
    if parts[0] in (OPPONENT, PLAYER):  # In `each opponent and each creature they control`, it is each one's own.
        parts = substitute(parts, THAT_PLAYER, parts[0])
    bare = any(isinstance(part, Each) and part.each == Filter(part.each.is_) for part in parts[:-1])
    return None if bare and any(isinstance(part, _Bare) for part in parts[1:]) else AllOf(tuple(map(_clothed, parts)))


class _Bare(Each, frozen=True):
    """A plural with no word such as `all` before it."""


def _clothed(selector: Any) -> Any:
    return Each(selector.each) if isinstance(selector, _Bare) else selector


def _any_of(parts: tuple[Any, ...]) -> Any:
    """`a Forest or a Plains` is one filter."""
    if not all(isinstance(part, Each) for part in parts):
        return AllOf(parts)
    filters = [part.each for part in parts]
    if all(each == Filter(each.is_) and len(each.is_.all_of) == 1 for each in filters):
        return x.each("|".join(str(each.is_) for each in filters))
    return AllOf(parts)


terminal("target_word", lambda token, place: place + 1 if token.word == "target" else None)
terminal("targets_word", lambda token, place: place + 1 if token.word in ("target", "targets") else None)
terminal("it_word", lambda token, _: _it(token) if token.word in ("it", "her") else None)
terminal("its_word", lambda token, _: _it(token) if token.word in ("its", "her") else None)
terminal("that_word", lambda token, place: place + 1 if token.word in ("that", "those") else None)

rule("target", "[<how_many>] {other|another|} <target_word> <thing> [<alike>]", _target)
rule("target", "any {other|} <target_word>", lambda other, place: _target(None, other, place, _ANY))
rule("target", "<how_many> {other|} <targets_word>", lambda limits, other, place: _target(limits, other, place, _ANY))
rule("target", "another <target_word>", lambda place: _target(None, "another", place, _ANY))
rule("alike", "from a single graveyard", "one owner")
rule("alike", "controlled by the same player", "one controller")
rule("alike", "(controlled by different players|with different controllers)", "different controllers")

# One particular object.
rule("one_thing", "~", THIS)
rule("one_thing", "<it_word>", same)
rule(
    "one_thing",
    "<that_word> <kind>",
    lambda place, noun: _that(place, noun) if not noun.which.takes_only_players else None,
)
rule(
    "one_thing",
    "the {creature|card|spell|token|permanent|land|artifact|tokens|cards}",
    lambda noun: pronoun("those" if noun[-1] == "s" else "that", Filter.parse(noun.removesuffix("s"))),
)
rule(
    "one_thing",
    "enchanted "
    "(creature|permanent|land|artifact|enchantment|planeswalker|equipment|wall|forest|swamp|mountain|plains|island)",
    Ref.ENCHANTED,
)
rule("one_thing", "equipped creature", Ref.EQUIPPED)
rule("one_thing", "the sacrificed <kind>", lambda _: Ref.SACRIFICED)
rule("one_thing", "the discarded (card|cards)", x.ThisWay(Cause.DISCARDED))
rule("one_thing", "the milled (card|cards)", x.ThisWay(Cause.MILLED))
rule("one_thing", "the exiled (card|cards|creature card)", pronoun("exiled"))
rule("one_thing", "the (card|cards) exiled with ~", Ref.EXILED_WITH_THIS)
rule("one_thing", "the revealed (card|cards)", pronoun("revealed"))
rule("one_thing", "the (chosen|tapped) (card|cards|creature|creatures|permanent|permanents)", pronoun("chosen"))
rule("one_thing", "(they|them|both creatures)", THEY)

rule("group", "(them|those cards|those creatures|those permanents)", THEY)
rule("group", "(the|) <way> this way", x.ThisWay)
rule("group", "the (cards|card) <way> this way", x.ThisWay)
rule("group", "the (revealed cards|cards revealed this way)", pronoun("revealed"))
rule("group", "the milled cards", x.ThisWay(Cause.MILLED))
rule("group", "the exiled cards", pronoun("exiled"))
rule("group", "(the|) cards exiled with ~", Ref.EXILED_WITH_THIS)

rule("single", "<one_thing>", same)
rule("single", "<target>", same)
rule("single", "<player>", same)
rule("single", "each <thing>", lambda which: _OTHER_PLAYERS.get(which) or Each(which))
rule("single", "all (the|) <thing>", lambda which: Ref.REST if which == _THE_OTHERS_REVEALED else Each(which))
rule("single", "<things>", _Bare)
rule("single", "each of <group>", same)
rule("single", "each of <target>", same)
rule("single", "the rest (of the cards|of the revealed cards|)", Ref.REST)
rule("single", "(the other|the other cards revealed this way)", Ref.REST)
rule("single", "the top [<n>] (card|cards) of <whose> library", lambda count, who: x.Top(count or 1, who))
rule("single", "<n> cards from the top of <whose> library", x.Top)
rule(
    "single",
    "<one_thing> from {your|their|its owner 's} {graveyard|hand}",
    lambda which, whose, zone: Located(which, Zone(zone), is_yours=whose == "your"),
)
rule("single", "<one_thing> from exile", lambda which: Located(which, Zone.EXILE))
rule(
    "single",
    "<whose> {hand|graveyard|library|graveyards}",
    lambda who, zone: Each(cards(Zone(zone.removesuffix("s")), who)),
)
rule("single", "all graveyards", Each(cards(Zone.GRAVEYARD)))
rule("single", "<some>", same)
rule(
    "single",
    "a creature dealt damage this way",
    Each(having(Filter.parse("creature"), where(History(IsDealtDamage(Ref.CANDIDATE), Span.THIS_WAY)))),
)
rule("single", "that player or planeswalker", pronoun("that", Filter.parse("player|Planeswalker")))
rule("single", "(that permanent or player|that creature or player)", pronoun("that", _ANY))
listing("singles", "single")
rule("np", "<single>", _clothed)
rule("np", "<singles>", _together)
rule("what", "<np>", lambda which: which if not is_player(which) else None)
rule("who", "<np>", lambda who: who if is_player(who) and not isinstance(who, Some) else None)
rule("whom", "<np>", same)

rule(
    "some",
    "<how_many> <thing> {at random|chosen at random|of their choice|of your choice|}",
    lambda limits, which, how: _some(which, limits, how),
)
rule("some", "another <thing> (of their choice|)", lambda which: _some(qualified(which, "another")))
rule("some", "<how_many> of <group> {at random|}", lambda limits, group, how: _some(among(group), limits, how))
rule(
    "some",
    "(a|one) <kind> at random <place_of_cards>",
    lambda noun, place: _some(replace(noun.which, **dict(place.fields)), how="random"),
)
rule(
    "some", "a <kind> of their choice with <keyword_name>", lambda noun, name: _some(replace(noun.which, with_=(name,)))
)
rule(
    "some",
    "a <thing> or a <thing>",
    lambda first, second: (
        _some(either([first, second])) if second == Filter(second.is_) or first != Filter(first.is_) else None
    ),
)
rule(
    "some",
    "<how_many> <kind> with total mana value <number> or less <place_of_cards>",
    lambda limits, noun, most, place: (
        Some(replace(noun.which, **dict(place.fields)), limits, ACTOR, mana_value_within=most)
        if limits.at_least == 0
        else None
    ),
)
rule("some", "a <kind> or a <kind> <place_of_cards>", _either_card)
rule(
    "some",
    "any number of <things> with total {power|mana value} <number> or greater",
    lambda which, total, least: Some(which, Range(), ACTOR, **{f"total_{total.replace(' ', '_')}": least}),
)

rule("player", "you", YOU)
rule("player", "(that player|they|them|that opponent|the player)", THAT_PLAYER)
rule("player", "(the|) defending player", Ref.DEFENDING_PLAYER)
rule("player", "(the active player|the attacking player)", Ref.ACTIVE_PLAYER)
rule("player", "(enchanted player|enchanted opponent)", ControllerOf(Ref.ENCHANTED))
rule("player", "the monarch", Ref.MONARCH)
rule("player", "<its> (controller|controllers)", ControllerOf)
rule("player", "<its> (owner|owners)", OwnerOf)
rule("player", "that player or that planeswalker 's controller", ControllerOf(pronoun("that", _ANY)))
rule("player", "(your opponents|each of your opponents)", OPPONENT)

rule("its", "<its_word>", same)
rule("its", "their", THEY)
rule("its", "<one_thing> 's", same)
rule("its", "<target> 's", lambda target: None if is_player(target) else target)
rule("whose", "your", YOU)
rule("whose", "their", THAT_PLAYER)
rule("whose", "<player> 's", same)
rule("whose", "<target> 's", lambda target: target if is_player(target) else None)
rule("whose", "each {player|opponent|other player} 's", lambda who: PLAYER if who == "player" else OPPONENT)

# What an event or a rule is about. Here "a creature" is any creature, and not a choice.
rule("anyone", "<someone>", same)
rule("anyone", "<everyone>", same)
rule("everyone", "each opponent", OPPONENT)
rule("everyone", "each player", PLAYER)
rule("someone", "<player>", same)
rule("someone", "<target>", lambda target: target if is_player(target) else None)
rule("someone", "(a opponent|another player|any opponent|one of your opponents|opponents)", OPPONENT)
rule("someone", "(a player|any player|players)", PLAYER)
rule("anyones", "<whose>", same)
rule("anyones", "a opponent 's", OPPONENT)
rule("anyones", "a player 's", PLAYER)
rule("one_pattern", "<one_thing>", same)
rule("one_pattern", "<target>", same)
rule("one_pattern", "<player>", same)
rule("one_pattern", "(a|each|all|any) <thing>", Each)
rule(
    "one_pattern",
    "another <thing>",
    lambda which: OPPONENT if which == PLAYER.each else Each(qualified(which, "another")),
)
rule("one_pattern", "one of your opponents", OPPONENT)
rule("one_pattern", "<things>", _Bare)
rule("one_pattern", "your commander", Each(replace(Filter.parse("commander"), owner=YOU)))
listing("patterns", "one_pattern", "or|and|and/or")
rule("pattern", "<one_pattern>", _clothed)
rule("pattern", "<patterns>", lambda parts: (whole := _together(parts)) and _any_of(whole.selectors))
rule("player", "that player or that (permanent|creature) 's controller", ControllerOf(pronoun("that", _ANY)))
rule(
    "player",
    "the {owner|controller} of <target>",
    lambda role, which: (OwnerOf if role == "owner" else ControllerOf)(which),
)
rule("one_thing", "the creature you chose or the card you revealed", Ref.CHOSEN)
rule("one_thing", "the revealed <words> card", lambda _: Ref.CHOSEN)
rule("single", "all cards revealed this way that weren't put onto the battlefield", Ref.REST)
