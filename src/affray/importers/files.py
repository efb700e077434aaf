"""Files as bytes, and bytes as text, within one size limit."""

from os import PathLike
from pathlib import Path

import charset_normalizer

from affray.errors import InputError

MAX_BYTES = 5_000_000
# What editors and spreadsheets write for English text. A wider field turns a short file's "é" into another letter.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
ANY_MESS = 10.0


def check_size(size: int, name: str = "") -> None:
    if size > MAX_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB", file=name)


def read_file(path: str | PathLike[str]) -> bytes:
    """A file's bytes. One that is missing, a folder or too large is an InputError."""
    if Path(path).is_dir():
        raise InputError("this is a folder, not a file", file=str(path))
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file", file=str(path)) from None
    except (OSError, ValueError) as error:
        raise InputError(f"it cannot be read ({getattr(error, 'strerror', error)})", file=str(path)) from None
    check_size(len(data), str(path))
    return data


def decode(data: bytes, name: str = "") -> str:
    """Bytes as text, with no byte-order mark and one kind of line end."""
    readings = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=ANY_MESS)
    # The library ranks by how much a reading looks like prose, and so would spell UTF-8's minus sign "âˆ’".
    match = max(readings, key=lambda each: each.encoding == "utf_8" and b"\0" not in data[:4], default=None)
    if match is None:
        raise InputError("it is not text in a known encoding", file=name, suggestion="Save it as UTF-8.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")
