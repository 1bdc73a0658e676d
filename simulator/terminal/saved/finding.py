"""Which saved game a command means."""

from pathlib import Path

from simulator.terminal.game_dir import GameDir, find_game_dir, logs_folder


def find_saved_game(path: Path | None) -> GameDir:
    """The game of a folder, of a journal, or of a name that `mtgsim games` lists; or else the newest."""
    if path is not None and not path.exists() and (logs_folder() / path).is_dir():
        path = logs_folder() / path
    elif path is not None and path.is_file() and path == GameDir(path.parent).journal:
        path = path.parent
    game_dir = find_game_dir(path)
    if not game_dir.journal.exists():
        lack = f"has no {game_dir.journal.name}" if game_dir.path.exists() else "there is no such folder"
        raise game_dir.error(f"{lack}; `mtgsim games` lists the saved games")
    return game_dir
