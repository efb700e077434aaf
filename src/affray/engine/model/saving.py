"""The columns of the saving throw table."""

from typing import Final

DEATH: Final = 0  # paralysis and poison too
WAND: Final = 1
PETRIFICATION: Final = 2
BREATH: Final = 3
SPELL: Final = 4
NONE: Final = 5

NAMES: Final = ["death", "wand", "petrification", "breath", "spell", "none"]
