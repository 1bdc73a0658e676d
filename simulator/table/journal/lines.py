"""One line of a journal: JSON with a checksum. Every version of the format keeps this shape."""

import codecs
import re
import zlib
from typing import TypeVar

import msgspec

from simulator.inputs.errors import InputError, Place

T = TypeVar("T")
_LINE = re.compile(rb'\{"sum":"([0-9a-f]{8})","data":(.*)\}')


def encode_line(data: object, number: int) -> bytes:
    payload = msgspec.json.encode(data)
    return b'{"sum":"%b","data":%b}\n' % (_checksum(payload, number), payload)


def decode_line(line: bytes, kind: type[T], place: Place) -> T:
    assert place.line is not None
    found = _LINE.fullmatch(line.removeprefix(codecs.BOM_UTF8).strip())
    if not found:
        raise damage("this is not one of its lines", place)
    if found[1] != _checksum(found[2], place.line):
        raise damage("this line was changed, or is not in its place", place)
    try:
        return msgspec.json.decode(found[2], type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise damage(str(error), place) from None


def damage(cause: str, place: Place) -> InputError:
    return InputError(f"the journal is damaged: {cause}. The file has been left as it is", place)


def _checksum(payload: bytes, number: int) -> bytes:
    """It starts from the line's number, so that a lost or repeated line shows too."""
    return b"%08x" % zlib.crc32(payload, number)
