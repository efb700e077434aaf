"""What an animal can do."""

from typing import Final

BITING_BONUS: Final = 1 << 0
BITE_AND_RETREAT: Final = 1 << 1
BLEEDING: Final = 1 << 2
CHARGE: Final = 1 << 3
TOSS: Final = 1 << 4
DROWN: Final = 1 << 5
LEAP: Final = 1 << 6
SNATCH: Final = 1 << 7
STRANGLE: Final = 1 << 8
TRAMPLE: Final = 1 << 9

NAMES: Final = [
    "biting-bonus", "bite-and-retreat", "bleeding", "charge", "toss", "drown", "leap", "snatch", "strangle",
    "trample",
]  # fmt: skip

PREDATORY: Final = BLEEDING | DROWN | SNATCH | STRANGLE
