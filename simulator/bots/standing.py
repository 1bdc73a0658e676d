"""Who is ahead as a turn begins, as a chance of winning."""

from math import exp, log

from simulator.bots.attacking import damage_past, threats_among
from simulator.bots.board import Board, Unit
from simulator.bots.combat import hit, may_block
from simulator.bots.hands import is_land
from simulator.bots.worth import permanent_worth
from simulator.game.game import Game
from simulator.game.sight import Sight
from simulator.language.vocabulary import Rule, Zone

WEIGHTS = {
    "has the turn": 0.39,
    "life": 0.28,
    "log life": 0.95,
    "creatures": 1.04,
    "other permanents": 0.99,
    "log lands": 0.29,
    "log lands soon": 1.33,
    "permanents to cast": 0.73,
    "other spells": 0.32,
    "danger": -0.74,
    "danger now": -1.53,
    "unblockable": -0.50,
    "empty library": -0.58,
}
"""What each feature adds to a player's log odds. `python -m benchmarks.standing` fits them to games of `greedy`."""

_ENOUGH_LANDS = 5
_FEW_CARDS = 6


class Standing:
    """It looks at every hand, so it is only for a game that a bot has sampled."""

    def __init__(self, game: Game, seat: int) -> None:
        board = Board(Sight(game, seat))
        self.features = {player: _features(board, Sight(game, player)) for player in board.lives}

    def chance_of(self, seat: int) -> float:
        strengths = {
            player: sum(WEIGHTS[name] * value for name, value in features.items())
            for player, features in self.features.items()
        }
        best = max(strengths.values())
        odds = {player: exp(strength - best) for player, strength in strengths.items()}
        return odds.get(seat, 0) / sum(odds.values())

    @property
    def is_sharp(self) -> bool:
        """Whether someone is so near death that it is better to play on than to guess."""
        return any(each["danger"] + each["danger now"] > 0.6 for each in self.features.values())


def _features(board: Board, sight: Sight) -> dict[str, float]:
    player, hand = sight.seat, sight.hand().values()
    own = [unit for unit in board.units.values() if unit.controller == player]
    creatures = [unit for unit in own if unit.is_creature]
    lands = sum(is_land(unit.face) for unit in own)
    lands_soon = lands + min(sum(map(is_land, hand)), 2)
    castable = [face for face in hand if face.is_permanent and not is_land(face) and face.mana_value <= lands_soon]
    life = max(min(board.lives[player], 20 - 2 * sight.poison(player) if sight.poison(player) else 60), 1)
    is_active = player == board.active
    danger, unblockable = _threats_to(board, player, creatures)
    return {
        "has the turn": is_active,
        "life": life / 10,
        "log life": log(life + 1),
        "creatures": sum(unit.worth for unit in creatures) / 10,
        "other permanents": sum(unit.worth for unit in own if not unit.is_creature and not is_land(unit.face)) / 10,
        "log lands": log(min(lands, 8) + 1),
        "log lands soon": log(min(lands_soon, _ENOUGH_LANDS) + 1),
        "permanents to cast": sum(map(permanent_worth, castable)) / 10,
        "other spells": sum(not is_land(face) for face in hand) - len(castable),
        "danger": min(danger / life, 1) * is_active,
        "danger now": min(danger / life, 1) * (not is_active),
        "unblockable": min(unblockable / life, 1) ** 0.5,
        "empty library": max(1 - sight.count(Zone.LIBRARY, player) / _FEW_CARDS, 0),
    }


def _threats_to(board: Board, player: int, creatures: list[Unit]) -> tuple[float, int]:
    """From the most dangerous opponent: the damage that is hard to stop, and the part that nothing could block."""
    home = [unit for unit in creatures if Rule.CANT_BLOCK not in unit.traits and not unit.tapped]
    worst = (0.0, 0)
    for opponent in board.lives.keys() - {player}:
        threats = threats_among(unit for unit in board.units.values() if unit.controller == opponent)
        sure, deterred = damage_past(home, threats)
        unblockable = sum(hit(each) for each in threats if not any(may_block(unit, each) for unit in creatures))
        worst = max(worst, (sure + deterred / 2, unblockable))
    return worst
