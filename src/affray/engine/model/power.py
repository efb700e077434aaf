"""Spells, items and innate powers, with their formulas already worked out for their user's level."""

from typing import Any, Final, final

from mypy_extensions import i64

from affray.engine.model import condition, saving, tag
from affray.engine.model.attack import UNLIMITED, Attack
from affray.engine.model.dice import read_dice
from affray.engine.model.record import Record

SPELL: Final = 0
ITEM: Final = 1
INNATE: Final = 2
SOURCES: Final = ["spell", "item", "innate"]

FULL: Final = 0
FREE: Final = 1
AURA: Final = 2
ACTIONS: Final = ["full", "free", "aura"]

FOE: Final = 0
ALLY: Final = 1
SELF: Final = 2
TARGETS: Final = ["foe", "ally", "self"]

ALL: Final = 0
PERSONS: Final = 1
LIVING: Final = 2
UNDEAD: Final = 3
ANIMALS: Final = 4
UNENGAGED: Final = 5
SUBJECTS: Final = ["all", "persons", "living", "undead", "animals", "unengaged"]

WHOLE_ROUND: Final = 10


@final
class Bonuses:
    """The modifiers of a spell or of the referee. Plus is good for the bearer, in AC too."""

    def __init__(self, record: Record) -> None:
        self.to_hit: Final = record.number("to_hit")
        self.damage: Final = record.number("damage")
        self.ac: Final = record.number("ac")
        self.save: Final = record.number("save")
        self.fear_save: Final = record.number("fear_save")
        self.morale: Final = record.number("morale")  # steps of 5% or one 2e point
        self.against_evil: Final = record.flag("against_evil")
        record.finish()
        self.worth: Final = self.to_hit + self.damage + self.ac + self.save
        self.any: Final = (self.to_hit | self.damage | self.ac | self.save | self.fear_save | self.morale) != 0

    def fields(self) -> dict[str, Any]:
        return {
            "to_hit": self.to_hit,
            "damage": self.damage,
            "ac": self.ac,
            "save": self.save,
            "fear_save": self.fear_save,
            "morale": self.morale,
            "against_evil": self.against_evil,
        }


NO_BONUSES: Final = Bonuses(Record({}))


@final
class Power:
    def __init__(self, record: Record, index: i64) -> None:
        self.index: Final = index
        self.name: Final = record.text("name")
        self.source: Final = record.choice("source", SOURCES)
        self.action: Final = record.choice("action", ACTIONS)
        self.supply: Final = record.number("supply", UNLIMITED)
        self.chance: Final = record.number("chance", 100)
        self.level: Final = record.number("level", 1)
        self.casting_time: Final = record.number("casting_time", 1)
        self.target: Final = record.choice("target", TARGETS)
        self.targets: Final = read_dice(record, "targets")  # none: one, or all in its area
        self.range: Final = record.number("range")  # feet; 0 is touch
        self.span: Final = record.number("span")  # feet of the line that its area covers; 0 if it has no area
        self.area: Final = record.number("area")  # square feet
        self.affects: Final = record.choice("affects", SUBJECTS)
        self.max_hd: Final = record.number("max_hd", 1000)
        self.attack_roll: Final = record.flag("attack_roll")
        self.damage: Final = read_dice(record, "damage")
        self.damage_is_hp: Final = record.flag("damage_is_hp")
        self.lingering: Final = read_dice(record, "lingering")
        self.healing: Final = read_dice(record, "healing")
        self.temporary_hp: Final = read_dice(record, "temporary_hp")
        self.save: Final = record.choice("save", saving.NAMES, saving.NONE)
        self.save_bonus: Final = record.number("save_bonus")
        self.save_bonus_by_targets: Final = record.numbers("save_bonus_by_targets")
        self.save_from_hd: Final = record.number("save_from_hd")
        self.save_halves: Final = record.flag("save_halves")
        self.condition: Final = record.mask("conditions", condition.NAMES)
        self.bonuses: Final = Bonuses(record.table("bonuses"))
        self.foe_bonuses: Final = Bonuses(record.table("foe_bonuses"))  # for foes in an area aimed at allies
        self.rounds: Final = read_dice(record, "rounds")  # none is the whole fight
        self.cures: Final = record.mask("cures", condition.NAMES)
        self.tags: Final = record.mask("tags", tag.NAMES)  # "magic" if it is magical; "sleep" brings that spell's rule
        self.turns_undead: Final = record.flag("turns_undead")  # at `level`, by the edition's table
        record.finish()
        self.harms: Final = self.damage_is_hp or not self.damage.is_zero()
        ranges = [self.range // 3, 2 * self.range // 3, self.range]
        self.delivery: Final = Attack(Record({"name": self.name, "ranges": ranges}))  # for its attack roll
