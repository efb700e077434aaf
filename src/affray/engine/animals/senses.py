"""Keen senses against surprise."""

from typing import Final

from mypy_extensions import i64

from affray.engine.model.fight import Fight
from affray.engine.model.forces import Figure

PER_SENSE: Final = 2


def sharpened(fight: Fight, animal: Figure, chance: i64) -> i64:
    """Its chance of being surprised, given what it would be without its senses."""
    return max(min(chance, fight.options.senses_floor), chance - PER_SENSE * animal.profile.keen_senses)
