"""Which cards are wanted: opening hands, land drops, discards and the top of the library."""

from collections import Counter
from collections.abc import Iterable

from simulator.bots.board import Advice, Board
from simulator.bots.worth import CARD
from simulator.game.sight import mana_made
from simulator.language.card import Face
from simulator.language.effects import Find, Search
from simulator.language.replacements import EntersTapped
from simulator.language.vocabulary import Zone
from simulator.protocol.answers import Chosen, PlayLand

_LANDS_TO_KEEP = {7: range(2, 6), 6: range(2, 5), 5: range(1, 5)}
_ENOUGH_LANDS = 5
_FOR_THE_DECK = 0.2
"""What the colours of the whole deck count for, beside one that the hand asks for."""


def is_land(face: Face) -> bool:
    return "Land" in face.types


def keep_or_mulligan(board: Board) -> Advice:
    hand = board.hand.values()
    lands = sum(map(is_land, hand))
    counted = f"{lands} land{'s' * (lands != 1)} in {len(hand)} cards"
    if lands == 1 and any(map(_cycles_for_a_card, hand)):
        return Advice(Chosen(("keep",)), f"{counted} will do, with a cheap way to find another")
    if lands not in _LANDS_TO_KEEP.get(len(hand), range(8)):
        return Advice(Chosen(("mulligan",)), f"{counted} is too {'few' if lands < 2 else 'many'}")
    if len(hand) == 7 and lands == 2 and all(is_land(face) or face.mana_value > 3 for face in hand):
        return Advice(Chosen(("mulligan",)), f"{counted}, and nothing cheap to cast")
    return Advice(Chosen(("keep",)), f"{counted} will do")


def _cycles_for_a_card(face: Face) -> bool:
    cheap = (each for each in face.abilities.activated if each.zone is Zone.HAND and each.cost.pay.mana.value <= 1)
    return any(isinstance(step, Search | Find) for ability in cheap for step in ability.do)


def want(board: Board, face: Face, beside: Iterable[Face]) -> float:
    """What a card is worth to the bot, with some others in its hand."""
    others = list(beside)
    lands = [*board.lands, *filter(is_land, others)]
    if is_land(face):
        enough = max([_ENOUGH_LANDS if board.lands else 3, *(min(each.mana_value, 7) for each in others)])
        colours = 0.2 * _new_colours(board, face, lands, others)
        return colours + CARD * (1.8 if len(lands) < 3 else 1.05 if len(lands) < enough else 0.3)
    wait = max(face.mana_value - len(lands) - 1, 0)
    return CARD * (1.1 + 0.06 * min(face.mana_value, len(lands) + 1) - 0.2 * min(wait, 4))


def least_wanted(board: Board, cards: Iterable[int], count: int) -> tuple[int, ...]:
    """Of the hand. One at a time, since giving up one land makes the next dearer."""
    hand, left, chosen = dict(board.hand), list(cards), []
    for _ in range(min(count, len(left))):
        worst = min(left, key=lambda card: want(board, hand[card], (f for c, f in hand.items() if c != card)))
        left.remove(worst)
        del hand[worst]
        chosen.append(worst)
    return tuple(chosen)


def best_land(board: Board, plays: list[PlayLand]) -> Advice:
    """The one that lets the dearest spell be cast now. Failing that, one that enters tapped, or adds a colour."""
    spells = [face for face in board.hand.values() if face.cost and not is_land(face)]

    def merit(play: PlayLand) -> float:
        face = board.sight.face(play.card, play.face)
        if face is None:
            return 0
        tapped = any(isinstance(each, EntersTapped) for each in face.abilities.replacements)
        usable = board.lands if tapped else [*board.lands, face]
        now = max((spell.mana_value for spell in spells if _could_cast(spell, usable)), default=0)
        is_a_spell_too = play.face > 0
        return 3 * now + 2 * tapped + _new_colours(board, face, board.lands, spells) - 4 * is_a_spell_too

    if len({board.sight.face(play.card, play.face) for play in plays}) == 1:
        return Advice(plays[0], "a land each turn pays for bigger spells")
    return Advice(max(plays, key=merit), "of your lands, it does most for the spells in your hand")


def colour_wanted(board: Board, kind: str) -> float:
    """How much the hand asks for a kind of mana. The deck breaks a tie."""
    in_hand = sum(kind in pip for face in board.hand.values() if face.cost for pip in face.cost.pips)
    return in_hand + _FOR_THE_DECK * sum(share for pip, share in board.deck_pips.items() if kind in pip)


def _could_cast(spell: Face, lands: list[Face]) -> bool:
    pips = Counter(spell.cost.pips if spell.cost else ())
    return spell.mana_value <= len(lands) and all(_sources(pip, lands) >= count for pip, count in pips.items())


def _sources(pip: str, lands: Iterable[Face]) -> int:
    """A land that makes no mana is taken to fetch any."""
    return sum(not mana_made(land) or not mana_made(land).isdisjoint(pip) for land in lands)


def _new_colours(board: Board, land: Face, lands: list[Face], spells: Iterable[Face]) -> float:
    """How much it adds of what the other lands lack: for the hand first, and then for the deck."""
    needed = Counter[str]()
    for spell in spells:
        needed |= Counter(spell.cost.pips if spell.cost else ())
    gain = 0.01 * len(mana_made(land))
    for pip in sorted({*needed, *board.deck_pips}):
        if _sources(pip, [land]):
            supply = sum(_share(each) for each in lands if _sources(pip, [each]))
            gain += _FOR_THE_DECK * board.deck_pips.get(pip, 0) / (1 + supply) ** 2
            gain += 1 / (1 + supply / needed[pip]) ** 2 if needed[pip] else 0
    return gain


def _share(land: Face) -> float:
    """A land of several colours makes only one at a time."""
    return 1 if len(mana_made(land) - {"C"}) == 1 or mana_made(land) == {"C"} else 0.6
