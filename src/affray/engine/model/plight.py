"""How things stand for a band, as far as its morale is concerned."""

from typing import final

from mypy_extensions import i64

Modifier = tuple[i64, str]


@final
class Plight:
    def __init__(self) -> None:
        self.shocks: i64 = 0
        self.fresh: i64 = 0  # those of them that it has not faced before
        self.slain: i64 = 0  # of the band; the unconscious too
        self.fled: i64 = 0
        self.foes_slain: i64 = 0
        self.foes_fled: i64 = 0
        self.heads: i64 = 0  # still fighting beside it, allies included
        self.foe_heads: i64 = 0
        self.casters = False
        self.foe_casters = False

    def has(self, shocks: i64) -> bool:
        return (self.shocks & shocks) != 0
