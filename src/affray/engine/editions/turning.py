"""The entries of a turning table that are not a number to roll."""

from typing import Final

IMPOSSIBLE: Final = 21
TURNED: Final = 0
DESTROYED: Final = -1
MANY_DESTROYED: Final = -2
