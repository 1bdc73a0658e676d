"""The game's only source of randomness."""

import random


class Chance:
    """Each random event has a label, and a label has one outcome for ever. So an undo can't re-roll it.

    `outcomes` can be saved and filled in again, which keeps old games alive if the generator changes.
    """

    def __init__(self, seed: int, outcomes: dict[str, list[int]] | None = None) -> None:
        self._seed = seed
        self.outcomes = dict(outcomes or {})

    def permutation(self, label: str, size: int) -> list[int]:
        if label not in self.outcomes:
            self.outcomes[label] = random.Random(f"{self._seed}/{label}").sample(range(size), size)
        return self.outcomes[label]
