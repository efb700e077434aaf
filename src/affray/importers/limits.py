"""Figures that no creature has, which come from a slip in the text or in the reading."""

import re
from fractions import Fraction

from affray.importers.draft import Draft
from affray.importers.phrases import shortened

LONGEST_NAME = 100
MOST_HIT_DICE = 100
MOST_ATTACKS = 50
RANGES = {
    "count": (1, 10_000), "ac": (-20, 20), "hp": (1, 10_000), "max_hp": (1, 10_000), "move": (0, 200),
    "morale": (0, 200), "surprised_on": (0, 10), "surprises_on": (0, 10), "xp": (0, 1_000_000),
}  # fmt: skip


def drop_the_impossible(draft: Draft) -> None:
    member = draft.member
    for key, (least, most) in RANGES.items():
        values = member[key] if isinstance(member.get(key), list) else [member.get(key)]
        if any(isinstance(value, int) and not least <= value <= most for value in values):
            draft.assume(key, ", ".join(map(str, values)), f"is not between {least} and {most:,}, and is not used")
            del member[key]
    if int(re.split(r"\D", member.get("hd", "1"))[0]) > MOST_HIT_DICE:
        draft.assume("HD", member.pop("hd"), f"is more than {MOST_HIT_DICE}, and is not used")
    rates = [Fraction(attack.get("rate", 1)) for attack in member.get("attacks", ())]
    if sum(rates) > MOST_ATTACKS or 0 in rates:
        draft.warn(f"its number of attacks is not between 1 and {MOST_ATTACKS}; only the first is kept")
        member["attacks"] = [{key: value for key, value in member["attacks"][0].items() if key != "rate"}]
    for record in (member, *member.get("attacks", ())):
        for key in ("name", "race", "group"):
            if key in record:
                record[key] = shortened(record[key], LONGEST_NAME)
    if "items" in member:
        member["items"] = [shortened(item, LONGEST_NAME) for item in member["items"]]
