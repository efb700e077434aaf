"""Sizes, in steps."""

from typing import Final

TINY: Final = 0
SMALL: Final = 1
MEDIUM: Final = 2
LARGE: Final = 3
HUGE: Final = 4
GARGANTUAN: Final = 5

NAMES: Final = ["T", "S", "M", "L", "H", "G"]
