"""The Unix socket by which a hand terminal speaks to the game: one line of JSON each way, per connection.

A socket's path ends at about 104 bytes, so both ends use it from inside the game's folder.
"""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, chdir, closing, suppress

import msgspec
from msgspec import Struct

from simulator.terminal.game_dir import GameDir

_OWNER_ONLY_MASK = 0o177
_WORDS_TIMEOUT_SECONDS = 2


class Request(Struct, frozen=True):
    seat: int
    line: str | None = None
    """What was typed, or None to ask only for the words. The game answers a line in the seat's log."""


class Words(Struct, frozen=True):
    """What a typist may complete."""

    verbs: tuple[str, ...] = ()
    names: tuple[str, ...] = ()


@asynccontextmanager
async def serving(game_dir: GameDir, answer: Callable[[Request], Words]) -> AsyncIterator[None]:
    """Answer hand terminals. The caller holds the game's lock, so a socket that is there already is stale."""

    async def attend(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(asyncio.CancelledError):
            try:
                request = msgspec.json.decode(await reader.readline(), type=Request)
            except (OSError, ValueError, msgspec.DecodeError):  # No hand terminal sent that.
                return
            writer.write(msgspec.json.encode(answer(request)) + b"\n")

    game_dir.socket.unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX) as listener:
        _bind(listener, game_dir)
        try:
            with closing(await asyncio.start_unix_server(attend, sock=listener)):
                yield
        finally:
            game_dir.socket.unlink(missing_ok=True)


async def send_line(game_dir: GameDir, seat: int, line: str) -> None:
    """Returns once the game has dealt with the line. Raises OSError if no game hears it."""
    reader, writer = await asyncio.open_unix_connection(sock=_connect(game_dir, Request(seat, line)))
    with closing(writer):
        if not await reader.read():
            raise ConnectionResetError


def fetch_words(game_dir: GameDir, seat: int) -> Words:
    """No words, if no game answers."""
    try:
        with _connect(game_dir, Request(seat)) as connection, connection.makefile("rb") as replies:
            return msgspec.json.decode(replies.readline(), type=Words)
    except (OSError, msgspec.DecodeError):
        return Words()


def _bind(listener: socket.socket, game_dir: GameDir) -> None:
    mask = os.umask(_OWNER_ONLY_MASK)
    try:
        with chdir(game_dir.path):
            listener.bind(game_dir.socket.name)
    finally:
        os.umask(mask)


def _connect(game_dir: GameDir, request: Request) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    try:
        connection.settimeout(_WORDS_TIMEOUT_SECONDS)
        with chdir(game_dir.path):
            connection.connect(game_dir.socket.name)
        connection.sendall(msgspec.json.encode(request) + b"\n")
    except OSError:
        connection.close()
        raise
    return connection
