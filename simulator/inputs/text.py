"""Text from files and people."""

import codecs
import unicodedata
from functools import lru_cache
from pathlib import Path

from simulator.inputs.errors import InputError, Place

MAX_FILE_BYTES = 4_000_000
_BREAKS_AND_CONTROLS = ("Cc", "Cf", "Cs", "Zl", "Zp")


def read_text(path: Path) -> str:
    """A file in UTF-8, or in UTF-16 with its byte order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"can't be read: {error.strerror}", Place(str(path))) from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"is over the limit of {MAX_FILE_BYTES:,} bytes", Place(str(path)))
    try:
        return data.decode("utf-16" if data[:2] in (codecs.BOM_LE, codecs.BOM_BE) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("is not UTF-8 text; save it as UTF-8", Place(str(path), line)) from None


def plain(text: str) -> str:
    r"""One line that is safe to print: control characters are spelled out, and so do nothing.

    >>> plain("Ann\x1b[2J")
    'Ann\\x1b[2J'
    """
    if text.isprintable():
        return text
    return "".join(
        char.encode("unicode_escape").decode() if unicodedata.category(char) in _BREAKS_AND_CONTROLS else char
        for char in text
    )


def plain_lines(text: str) -> str:
    """Like `plain`, but line breaks stay."""
    return "\n".join(map(plain, text.split("\n")))


def cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return len(text) if text.isascii() else _wide_cells(text)


@lru_cache(maxsize=4096)
def _wide_cells(text: str) -> int:
    from wcwidth import wcwidth  # Slow to import.

    return sum(max(0, wcwidth(char)) for char in text)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A name without its case, accents and punctuation, for matching what people type.

    >>> name_key("Harm’s  Way") == name_key("harms way")
    True
    """
    letters = unicodedata.normalize("NFKD", name.casefold().replace("-", " "))
    return " ".join("".join(char for char in letters if char.isalnum() or char.isspace()).split())
