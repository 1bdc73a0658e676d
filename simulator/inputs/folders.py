"""Where the built-in files and the user's own are kept."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_IN_WHEEL = _PACKAGE / "_bundled"


def checkout() -> Path | None:
    """The source checkout that this runs from, if it does."""
    return None if _IN_WHEEL.is_dir() else _PACKAGE.parent


def bundled(folder: str) -> Path:
    """The built-in `cards` or `scenarios`."""
    return (checkout() or _IN_WHEEL) / folder


def home() -> Path:
    """The user's data folder."""
    if override := os.environ.get("MTGSIM_HOME"):
        return Path(override).expanduser()
    from platformdirs import user_data_path

    return user_data_path("mtgsim", appauthor=False)


def cache_folder() -> Path:
    """For what can be made again."""
    if os.environ.get("MTGSIM_HOME"):
        return home() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("mtgsim", appauthor=False)
