"""The words of a noun phrase before its modifiers: `nontoken artifact or creature`."""

from functools import cache
from typing import Any

from msgspec import Struct

from simulator.language.english.words import plural
from simulator.language.expressions import Either, Filter, Qualities, Quality
from simulator.language.subtypes import OUTLAWS, SUBTYPES
from simulator.language.vocabulary import CARD_TYPES, SUPERTYPES, Colour, Status
from simulator.oracle.grammar.base import rule, terminal
from simulator.oracle.tokens import Token

_HEADS = {"card": Status.CARD, "spell": Status.SPELL, "token": Status.TOKEN, "permanent": Status.PERMANENT}
_HEADS |= {"source": Status.OBJECT, "ability": Status.ABILITY}
_OTHER_NOUNS = {"player": Status.PLAYER, "opponent": Status.OPPONENT, "commander": Status.COMMANDER}
_OPPOSITES = {"non-outlaw": Status.OUTLAW, "face-up": Status.FACE_DOWN}
_ADJECTIVES: dict[str, str] = {
    **{str(each): each for each in (*Colour, Status.ATTACKING, Status.BLOCKING, Status.BLOCKED, Status.UNBLOCKED)},
    **{
        str(each): each for each in (Status.TAPPED, Status.UNTAPPED, Status.HISTORIC, Status.MODIFIED, Status.FACE_DOWN)
    },
    **{str(each): each for each in (Status.ACTIVATED, Status.TRIGGERED)},
    **{each.lower(): each for each in SUPERTYPES},
    "colorless": Status.COLOURLESS,
    "multicolored": Status.MULTICOLOURED,
    "monocolored": Status.MONOCOLOURED,
    "prepared": Status.PREPARED,
}


class Word(Struct, frozen=True):
    qualities: tuple[Quality, ...]
    """Any of them."""
    role: str
    """`adjective`, `type`, `subtype` or `head`."""
    plural: bool = False

    @property
    def is_only_plural(self) -> bool:
        """Unlike `Merfolk`."""
        return self.plural and all(plural(quality.word) != quality.word for quality in self.qualities)


class Noun(Struct, frozen=True):
    which: Filter
    plural: bool


@cache
def _lexicon() -> dict[str, Word]:
    words = {text: Word((Quality(word),), "adjective") for text, word in _ADJECTIVES.items()}
    nouns = [(each.lower(), (each,), "type") for each in CARD_TYPES] + [(each, (each,), "subtype") for each in SUBTYPES]
    nouns += [(text, (word,), "head") for text, word in _HEADS.items()]
    nouns += [(text, (word,), "type") for text, word in _OTHER_NOUNS.items()]
    for text, meanings, role in (*nouns, ("outlaw", OUTLAWS, "subtype")):
        words[text] = Word(tuple(map(Quality, meanings)), role)
        words[plural(text)] = Word(tuple(map(Quality, meanings)), role, plural=True)
    for text, word in list(words.items()):
        if len(word.qualities) == 1:
            negated = Word((Quality(word.qualities[0].word, negated=True),), "adjective")
            words[f"non-{text}" if text[0].isupper() else f"non{text}"] = negated
    return words | {text: Word((Quality(word, negated=True),), "adjective") for text, word in _OPPOSITES.items()}


def word_of(token: Token, _: int = 0) -> Word | None:
    """A subtype must have its capital. Any other word may have one, at the start of a sentence."""
    lexicon = _lexicon()
    if token.is_name:
        return None
    return lexicon.get(token.text) or lexicon.get(token.word) or lexicon.get(token.text[:1].lower() + token.text[1:])


def _of_role(token: Token, role: str) -> str | None:
    word = word_of(token)
    return word.qualities[0].word if word and word.role == role and len(word.qualities) == 1 else None


def _is_a_phrase(words: tuple[Word, ...]) -> bool:
    """Adjectives come before nouns, and only the last noun is plural."""
    roles = [word.role == "adjective" for word in words]
    is_regular = not any(word.is_only_plural for word in words[:-1])
    return roles == sorted(roles, reverse=True) and is_regular and not roles[-1]


def _plain(words: tuple[Word, ...]) -> Noun | None:
    return (
        Noun(Filter(Qualities(tuple(word.qualities for word in words))), words[-1].plural)
        if _is_a_phrase(words)
        else None
    )


def _alternatives(parts: tuple[tuple[Word, ...], ...]) -> Noun | None:
    """`white or blue creature` has the choice within one word, and `artifact or tapped creature` between phrases."""
    if [part[-1].qualities[0].word for part in parts] == [Status.SPELL, Status.ABILITY] and len(
        parts[0] + parts[1]
    ) == 2:
        return Noun(Filter.parse("spell|ability"), parts[1][0].plural)
    groups = [[word] for word in parts[0]]
    for part in parts[1:]:
        groups[-1].append(part[0])
        groups += [[word] for word in part[1:]]
    if all(_is_one_choice(groups, index) for index, group in enumerate(groups) if len(group) > 1):
        merged = (
            Word(sum((word.qualities for word in group), ()), group[-1].role, group[-1].plural) for group in groups
        )
        return _plain(tuple(merged))
    last = parts[-1]
    shared = last[-1:] if last[-1].qualities[0].word in (Status.CARD, Status.SPELL) and len(last) > 1 else ()
    phrases = [_plain(part if part[-1].role == "head" or part is last else part + shared) for part in parts]
    if not all(phrases) or _could_be_shared(parts):
        return None
    return Noun(either([phrase.which for phrase in phrases if phrase]), last[-1].plural)


def _is_one_choice(groups: list[list[Word]], index: int) -> bool:
    group, before, after = (
        groups[index],
        [each[-1] for each in groups[:index]],
        [each[0] for each in groups[index + 1 :]],
    )
    roles = {word.role for word in group}
    if roles <= {"head", "type"} and {word.qualities[0].word for word in group} == {Status.PERMANENT, Status.PLAYER}:
        return not before and not after
    if "head" in roles:
        return (
            not before
            and not after
            and all(word.qualities[0].word == Status.TOKEN for word in group if word.role == "head")
        )
    if roles == {"adjective"}:
        return True
    if {word.qualities[0].word for word in group} == {"Instant", "Sorcery"} and before and before[-1].role == "subtype":
        return True
    if any(word.role != "adjective" for word in before) or any(word.is_only_plural for word in group[:-1] if after):
        return False
    if len(roles) == 1:
        return all(word.role != "adjective" for word in after) and (not before or _fits_all(before, group))
    only_heads_follow = all(word.role == "head" for word in after)
    return not before and (
        group[0].role == "adjective" or (only_heads_follow and (bool(after) or "adjective" not in roles))
    )


def _fits_all(before: list[Word], group: list[Word]) -> bool:
    """Only a land is basic, and only a creature attacks."""
    narrow = {"Basic", Status.ATTACKING, Status.BLOCKING}
    return group[0].role == "subtype" or narrow.isdisjoint(
        quality.word for word in before for quality in word.qualities
    )


def _could_be_shared(parts: tuple[tuple[Word, ...], ...]) -> bool:
    """In `nontoken creature or Vehicle`, who can say how far the adjective reaches?"""
    first = parts[0]
    is_a_basic_land = first[0].qualities[0].word == "Basic" and first[-1].role == "type"
    is_open = first[0].role == "adjective" and not is_a_basic_land and first[-1].role != "head"
    return is_open and any(part[0].role != "adjective" for part in parts[1:])


def either(filters: list[Filter]) -> Filter:
    heads = [head for head in (Status.CARD, Status.SPELL) if all(each.is_.mentions(head) for each in filters)]
    return Filter(Qualities.parse(heads[0] if heads else "anything"), that=(Either(tuple(filters)),))


def _joined(first: Any, rest: Any) -> Any:
    return (first, *rest)


terminal("word", word_of)
terminal("colour", lambda token, _: Colour(token.word) if token.word in tuple(Colour) else None)
terminal("subtype", lambda token, _: _of_role(token, "subtype"))
terminal("name", lambda token, _: token.text if token.is_name and not token.word else None)
rule("words", "<word>", lambda word: (word,))
rule("words", "<words> <word>", lambda words, word: (*words, word) if len(words) < 6 else None)
rule(
    "words",
    "<words> , <word>",
    lambda words, word: (*words, word) if words[-1].qualities[0].negated and word.qualities[0].negated else None,
)
rule("choice", "<words> (or|and/or|and) <words>", lambda first, second: (first, second))
rule("choice", "<words> , <choice_rest>", _joined)
rule("choice_rest", "<words> , (or|and/or|and) <words>", lambda first, second: (first, second))
rule("choice_rest", "<words> , <choice_rest>", _joined)
rule("choice", "<words> or <words> or <words>", lambda *parts: parts if len(parts[1]) > 1 else None)
rule("kind", "<words>", _plain)
rule("kind", "<choice>", _alternatives)
