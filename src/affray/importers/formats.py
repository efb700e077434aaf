"""Choose a reader by a file's content and name."""

import re
import tomllib
from os import PathLike

from affray.errors import InputError
from affray.importers.files import check_size, decode, read_file
from affray.importers.imported import Imported, Record


def import_file(path: str | PathLike[str], *, edition: str | None = None) -> Imported:
    return import_bytes(read_file(path), name=str(path), edition=edition)


def import_bytes(data: bytes, *, name: str = "", edition: str | None = None) -> Imported:
    check_size(len(data), name)
    return import_text(decode(data, name), edition=edition, name=name)


def import_text(text: str, *, edition: str | None = None, name: str = "") -> Imported:
    if "[[member]]" in text:
        try:
            return Imported(tomllib.loads(text)["member"])
        except tomllib.TOMLDecodeError as error:
            raise InputError(str(error), file=name) from None
    block = re.match(r"\s*([^:(]+)(?:\((\d+)\))?: AC (-?\d+);.*?HD ([^;]+);.*D (\d+-\d+)", text)
    if not block:
        raise InputError("there is no stat block in it", file=name)
    member = {"name": block[1].strip(), "count": int(block[2] or 1), "ac": int(block[3]), "hd": block[4]}
    if move := re.search(r"MV (\d+)", text):
        member["move"] = int(move[1])
    if hp := re.search(r"hp (\d+(?:, \d+)*)", text):
        member["hp"] = [int(points) for points in hp[1].split(",")]
    member["attacks"] = [{"name": "attack", "damage": block[5]}]
    return Imported([member], ["Only AC, MV, HD, hp and D were read."])


def statblock_line(member: Record) -> str:
    return f"{member['name']}: AC {member.get('ac', 10)}; HD {member.get('hd', 1)}"
