"""The facts that a fight leaves behind, as JSON-shaped records. Words are the reports' business.

An event always has `kind`, `rule`, `round` (0 before the first) and `segment` (of surprise; else 0). It may have:

- `actor`, `side`, `target`: ids of the figure concerned, of its side, and of the figure acted on
- `name`: of the attack, power, condition, cause or fate
- `amount`: hit points, feet, rounds or heads, as its kind has it; `hp`: the actor's, after a change
- for a roll: `dice` [count, sides, plus], `roll` (the dice alone), and `amount` (with the plus)
- for a roll of damage: `total`, with every modifier counted
- for a roll with a number to reach: `needed` (on the dice, all modifiers counted), `at_most` (true if low is good),
  `base` (the table's number, before modifiers) and `success`
- `modifiers`: each {value, rule, name, on}. `on` is "roll" (plus is good for the roller, whichever way the dice go),
  "ac" (plus makes the target's AC better), "times" (multiplies the dice of damage) or "divided" (divides the total)
"""

from typing import Any, Final, final

from mypy_extensions import i64

from affray.engine.model.attack import Bonus

Event = dict[str, Any]


@final
class Log:
    def __init__(self) -> None:
        self.events: Final[list[Event]] = []
        self.draft: Event = {}  # what is known of the next event

    def modifier(self, value: i64, rule: str, name: str, on: str) -> None:
        if value != 0:
            self.draft.setdefault("modifiers", []).append({"value": value, "rule": rule, "name": name, "on": on})

    def detail(self, key: str, value: object) -> None:
        self.draft[key] = value

    def count(self, key: str, value: i64) -> None:
        self.draft[key] = value

    def bonuses(self, bonuses: list[Bonus]) -> None:
        for bonus in bonuses:
            self.modifier(bonus.value, bonus.rule, bonus.name, "roll")

    def aim(self, target: i64, name: str) -> None:
        self.draft["target"] = target
        if name:
            self.draft["name"] = name

    def total(self, damage: i64) -> i64:
        total: i64 = self.events[-1].setdefault("total", damage)
        return total

    def take_draft(self) -> Event:
        draft = self.draft
        self.draft = {}
        return draft
