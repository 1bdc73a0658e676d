"""The edge of the table where a player sits: life, zones, mana, and the hidden cards that are known."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from simulator.protocol.views import CardView, PlayerView, shown_name
from simulator.terminal.board.blocks import Block, beside, first_fitting, indented, rule, shortened, spread
from simulator.terminal.board.cards import land_pile
from simulator.terminal.board.scene import COMMA, Scene, titled
from simulator.terminal.board.styles import BOLD, DANGER, GOOD, QUIET, face, seat_style, with_mana
from simulator.terminal.board.text import EMPTY, PLAIN, SPACE, Text

_LOW_LIFE = 5
_GAP = PLAIN("  ")
_LABEL = 9
_SHORT_ZONES = ("hand", "lib", "gy", "ex")
_ROOM_FOR_ZONES = 30


def banner(scene: Scene, player: PlayerView, width: int) -> Text:
    life = _life(player)
    name = (" " + scene.player_name(player.seat).clip(max(4, width - life.width - 8)) + " ").styled(
        seat_style(player.seat, reverse=True)
    )
    title = name + " " + life
    zones = {"hand": player.hand_size, "library": player.library_size, "graveyard": len(player.graveyard)}
    if player.exile:
        zones["exile"] = len(player.exile)
    counts = [
        _GAP.join(QUIET(f"{zone[:letters]} ") + str(count) for zone, count in zones.items()) for letters in (None, 4, 1)
    ]
    if scene.far[1:]:
        short = [QUIET(f"{word} ") + str(count) for word, count in zip(_SHORT_ZONES, zones.values(), strict=False)]
        counts[2:] = (SPACE.join(short[:kept]) for kept in range(len(short), 0, -1))
    line = "━" if player.seat == scene.view.active else "─"
    return rule(width, title, first_fitting(width - title.width - 7, *counts), seat_style(player.seat), line)


def banners(scene: Scene, player: PlayerView, width: int) -> Block:
    """The banner. Where that has no room for poison and commander damage, they get a line, the highest first."""
    counters = sorted((("poison", player.poison), *player.counters), key=lambda each: -each[1])
    said = [f"{count} {kind}" for kind, count in counters if count]
    if not said or (scene.player_name(player.seat) + _life(player)).width + _ROOM_FOR_ZONES <= width:
        return [banner(scene, player, width)]
    by_owner = [each.partition("'s ")[0] for each in said]
    line = first_fitting(width, *(GOOD(f" {', '.join(each)}") for each in (said, by_owner)))
    return [banner(scene, replace(player, poison=0, counters=()), width), line]


def absentees(scene: Scene, width: int) -> Block:
    names = COMMA.join(scene.player_name(player.seat) for player in scene.gone)
    return [(QUIET(" Left the game: ") + names).clip(width)] if scene.gone else []


def summary(scene: Scene, player: PlayerView) -> Text:
    """All that a very small window says of a player."""
    return " " + _GAP.join([scene.player_name(player.seat, bold=True).clip(10), _life(player), _open(player)])


def mana_line(player: PlayerView, width: int) -> Text:
    """Open mana first, as that is what an opponent reads; then the lands that are tapped."""
    lands = [card for card in player.battlefield if "Land" in card.types]
    tapped = [land for land in lands if land.tapped]
    sources = [land for land in lands if not land.tapped] + _other_sources(player)
    head = " " + _open(player).pad(_LABEL - 1) + " " + (_pool(player) + "  " if player.mana_pool else EMPTY)
    by_name = head + _GAP.join(_source(cards[0], len(cards)) for cards in _by_name(sources))
    kinds = Counter(card.produces for card in sources if card.produces)
    by_kind = head + _GAP.join(with_mana(f"{count}×{_symbols(kind, '/')}") for kind, count in kinds.items())
    if not tapped:
        return first_fitting(width, by_name + QUIET("" if lands or sources else "no lands"), by_kind)
    names, count = QUIET(f"tapped: {counted(tapped)} "), QUIET(f"{len(tapped)} tapped ")
    choices = [(by_name, names), (by_name, count), (by_kind, count)]
    left, right = next(((a, b) for a, b in choices if a.width + b.width + 2 <= width), choices[-1])
    return spread(left, right, width)


def mana_piles(player: PlayerView, width: int) -> Block:
    """The lands as little piles, or as one line if there are too many kinds."""
    piles = [land_pile(pile) for pile in _by_name(c for c in player.battlefield if "Land" in c.types)]
    others = _GAP.join(_source(cards[0], len(cards)) for cards in _by_name(_other_sources(player)))
    blocks = [[EMPTY, " " + _open(player) + " "], *piles, [EMPTY, _GAP.join([_pool(player), others])]]
    widths = [max(1, *(line.width for line in block)) for block in blocks]
    if not piles or sum(widths) + len(widths) > width:
        return [mana_line(player, width)]
    return beside(blocks, widths, SPACE)


def known_cards(player: PlayerView, width: int, height: int | None = None) -> Block:
    """The command zone, face-down exile, and the known cards of hand and library, each in at most `height` lines."""
    hand = [SPACE.join([PLAIN(card.name), with_mana(card.cost, QUIET)]) for card in player.hand]
    if hand and (unknown := player.hand_size - len(hand)) > 0:
        hand.append(QUIET(f"{unknown} unknown"))
    library = [QUIET("top " if place == 1 else f"#{place} ") + card.name for place, card in player.library]
    command = [SPACE.join([titled(card), with_mana(card.cost, QUIET)]) for card in player.command]
    if height == 1 and COMMA.join(command).width + _LABEL >= width:
        short = (replace(card, name=card.name.partition(",")[0]) for card in player.command)
        command = [SPACE.join([titled(card), with_mana(card.cost, QUIET)]) for card in short]
    face_down = [QUIET(card.handle) + " " + shown_name(card) for card in player.exile if card.face_down]
    lines = []
    for label, cards in (
        ("Outside" if all(card.is_companion for card in player.command) else "Command", command),
        ("Exile", face_down),
        ("Hand", hand),
        ("Library", library),
    ):
        if cards:
            zone = listing(label, COMMA.join(cards), width)
            if height and len(zone) > height and label == "Hand":
                zone = listing(label, PLAIN(counted(player.hand)), width)
            lines += shortened(zone, height or len(zone), width)
    return lines


def listing(label: str, cards: Text, width: int) -> Block:
    return indented((QUIET(label.ljust(_LABEL - 1)) + " " + cards).wrap(width - 1, indent=_LABEL))


def counted(cards: Iterable[CardView]) -> str:
    """Such as `3 Plains, Mountain`."""
    names = Counter(card.name for card in cards)
    return ", ".join(name if count == 1 else f"{count} {name}" for name, count in names.items())


def _life(player: PlayerView) -> Text:
    life = (DANGER if player.life <= _LOW_LIFE else BOLD)(f"{player.life} life")
    counters = (("poison", player.poison), *player.counters)
    return life + GOOD("".join(f"  {count} {kind}" for kind, count in counters if count))


def _open(player: PlayerView) -> Text:
    return (GOOD if player.open_mana else QUIET)(f"OPEN {player.open_mana}")


def _pool(player: PlayerView) -> Text:
    if not player.mana_pool:
        return EMPTY
    counts = " ".join(f"{count}×{{{kind}}}" for kind, count in Counter(player.mana_pool).items())
    return BOLD("pool ") + first_fitting(18, with_mana(_symbols(player.mana_pool)), with_mana(counts))


def _symbols(letters: str, between: str = "") -> str:
    return between.join(f"{{{letter}}}" for letter in letters)


def _source(card: CardView, count: int) -> Text:
    name = PLAIN(card.name if count == 1 else f"{count} {card.name}")
    return SPACE.join([face(card)(f"{{{'/'.join(card.produces)}}}" if card.produces else ""), name])


def _other_sources(player: PlayerView) -> list[CardView]:
    ready = (card for card in player.battlefield if not card.tapped and not card.summoning_sick)
    return [card for card in ready if card.produces and "Land" not in card.types]


def _by_name(cards: Iterable[CardView]) -> list[list[CardView]]:
    piles: dict[tuple[str, str], list[CardView]] = defaultdict(list)
    for card in cards:
        piles[card.name, card.produces].append(card)
    return list(piles.values())
