"""Creature data and look-up."""

from affray.bestiary.creature import Creature
from affray.bestiary.lookup import Bestiary, load

__all__ = ["Bestiary", "Creature", "load"]
