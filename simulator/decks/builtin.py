"""The starter decks."""

from pathlib import Path

from simulator.inputs.folders import bundled

DEFAULT_DECKS = ("vanguard", "wildwood")


def builtin_decks() -> dict[str, Path]:
    return {path.stem: path for path in sorted((bundled("cards") / "decks").glob("*.txt"))}
