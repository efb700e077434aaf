"""Dice, and the generator that rolls them."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.model.record import Record

LOW_32: Final = 0xFFFFFFFF
# Marsaglia's multiply-with-carry. Below 2**31, so no value passes 63 bits and both builds agree.
MULTIPLIER: Final = 2051013963


@final
class Dice:
    """`count` dice of `sides`, and `plus`. A plain number has no dice."""

    def __init__(self, count: i64, sides: i64, plus: i64 = 0) -> None:
        self.count: Final = count
        self.sides: Final = sides
        self.plus: Final = plus

    def most(self) -> i64:
        return self.count * self.sides + self.plus

    def mean(self) -> float:
        return float(self.count * (self.sides + 1)) / 2 + float(self.plus)

    def is_zero(self) -> bool:
        return self.count == 0 and self.plus == 0


def read_dice(record: Record, key: str) -> Dice:
    """Dice are written [count, sides, plus]."""
    count, sides, plus = record.numbers(key) or [0, 0, 0]
    return Dice(count, sides, plus)


def _scramble(value: i64) -> i64:
    value &= LOW_32
    value = ((value ^ (value >> 16)) * 0x21F0AAAD) & LOW_32
    value = ((value ^ (value >> 15)) * 0x735A2D97) & LOW_32
    return value ^ (value >> 15)


@final
class Generator:
    def __init__(self) -> None:
        self.state: i64 = 1

    def seed(self, seed: i64, index: i64) -> None:
        """Fight `index` of a run gets the same dice whichever worker plays it. Both are from 0 to 2**62."""
        key = _scramble(_scramble(seed >> 32) + (seed & LOW_32) + 0x1E3779B9)
        low = _scramble(_scramble(index) + _scramble(index >> 32) + key)
        carry = _scramble(_scramble(low + (index >> 32) + 0x3C6EF372) + _scramble(seed) + (index & LOW_32))
        self.state = ((1 + carry % (MULTIPLIER - 2)) << 32) | low

    def below(self, limit: i64) -> i64:
        state = (self.state & LOW_32) * MULTIPLIER + (self.state >> 32)
        self.state = state
        return ((state & LOW_32) * limit) >> 32

    def throw(self, count: i64, sides: i64) -> i64:
        total = count
        while count > 0:
            total += self.below(sides)
            count -= 1
        return total
