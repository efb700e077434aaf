"""Reading the plain, JSON-shaped setup."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64


@final
class Record:
    """One table of the setup. An absent key takes its default, so a setup stored by an older release still opens."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.unread = dict(fields)

    def has(self, key: str) -> bool:
        return self.unread.get(key) is not None

    def take(self, key: str, default: Any) -> Any:
        value = self.unread.pop(key, None)
        return default if value is None else value

    def number(self, key: str, default: i64 = 0) -> i64:
        return i64(int(self.take(key, default)))

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(self.take(key, default))

    def text(self, key: str, default: str = "") -> str:
        return str(self.take(key, default))

    def numbers(self, key: str) -> list[int]:
        return list(self.take(key, []))

    def texts(self, key: str) -> list[str]:
        return list(self.take(key, []))

    def choice(self, key: str, names: list[str], default: i64 = 0) -> i64:
        """The position in `names` of the key's value."""
        return i64(names.index(self.text(key, names[default])))

    def mask(self, key: str, names: list[str]) -> i64:
        return mask_of(self.texts(key), names)

    def table(self, key: str) -> Record:
        return Record(self.take(key, {}))

    def tables(self, key: str) -> list[Record]:
        return [Record(fields) for fields in self.take(key, [])]

    def finish(self) -> None:
        """A key that nothing read would be a rule silently dropped."""
        unknown = [key for key, value in self.unread.items() if value is not None]
        if unknown:
            raise ValueError(f"unknown keys in the setup: {', '.join(unknown)}")


def mask_of(chosen: list[str], names: list[str]) -> i64:
    mask: i64 = 0
    for name in chosen:
        mask |= i64(1) << i64(names.index(name))
    return mask


def names_in(mask: i64, names: list[str]) -> list[str]:
    return [name for bit, name in enumerate(names) if (mask >> i64(bit)) & 1]
