"""What an animal can carry and drag, in pounds."""

from typing import Final

from mypy_extensions import i64

TIMES_A_MAN: Final = 5  # pound for pound
MAN_WEIGHS: Final = 170
MAN_CARRIES: Final = 40  # unhindered, at Strength 10
MAN_DRAGS: Final = 115  # the most that he can lift
SNATCHED_PER_DIE: Final = 25


def carries(weight: i64) -> i64:
    return weight * TIMES_A_MAN * MAN_CARRIES // MAN_WEIGHS


def drags(weight: i64) -> i64:
    return weight * TIMES_A_MAN * MAN_DRAGS // MAN_WEIGHS


def snatches(hit_dice: i64) -> i64:
    return SNATCHED_PER_DIE * hit_dice
