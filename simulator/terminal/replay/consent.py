"""Who must agree before the secrets of a game are shown."""

from simulator.terminal.replay.recording import Recording, Viewpoint

FORK = "fork it, with all hands and libraries"
EXPORT = "export all hands and libraries"


def showing(recording: Recording, viewpoint: Viewpoint) -> str | None:
    """What is asked for, to look from a viewpoint."""
    if isinstance(viewpoint, int):
        return f"show {recording.names[viewpoint]}'s hand"
    return f"show {'both' if len(recording.names) == 2 else 'all'} hands" if viewpoint == "open" else None


def questions(recording: Recording, request: str | None) -> dict[str, str]:
    """By the name of each player who must agree. A bot always does, and a finished game has no secrets."""
    if request is None or recording.finished:
        return {}
    people = (name for seat, name in recording.names.items() if seat not in recording.saved.opening.bots)
    return {name: f"{name}, the game is not over: {request}?" for name in people}


def is_yes(answer: str) -> bool:
    return answer.strip().lower() in ("y", "yes")
