"""Keeps the built-in YAML files as they were parsed, since importing and running the parser holds up every start."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, msgpack

from simulator.inputs.folders import cache_folder
from simulator.inputs.strict_yaml import Yaml, parse_documents
from simulator.inputs.text import read_text


class _Parsed(Struct, frozen=True, tag=1):
    """Its tag is the version, which changes if the same text comes to be parsed differently."""

    file: str
    text: str
    documents: list[Yaml]


def read_built_in(path: Path) -> list[Yaml]:
    """Like `read_documents`. A cache that is stale, damaged or can't be written costs only time."""
    # Named for the whole path, so that a checkout and an installed copy don't keep replacing each other's.
    text, kept = read_text(path), cache_folder() / f"{path.stem}-{zlib.crc32(os.fsencode(path)):08x}.msgpack"
    with suppress(OSError, DecodeError, UnicodeDecodeError):
        parsed = msgpack.decode(kept.read_bytes(), type=_Parsed)
        if (parsed.file, parsed.text) == (str(path), text):
            return parsed.documents
    documents = parse_documents(text, str(path))
    with suppress(OSError, UnicodeEncodeError):
        _write_whole(kept, msgpack.encode(_Parsed(str(path), text, documents)))
    return documents


def _write_whole(path: Path, data: bytes) -> None:
    """Several processes may be starting at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
