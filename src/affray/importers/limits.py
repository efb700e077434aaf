"""Figures that no creature has, which come from a slip in the text or in the reading."""

from affray.importers.draft import Draft
from affray.importers.phrases import shortened

LONGEST_NAME = 100
RANGES = {
    "count": (1, 10_000), "ac": (-20, 20), "hp": (1, 10_000), "max_hp": (1, 10_000), "move": (0, 200),
    "morale": (0, 200), "surprised_on": (0, 10), "surprises_on": (0, 10),
}  # fmt: skip


def drop_the_impossible(draft: Draft) -> None:
    member = draft.member
    for key, (least, most) in RANGES.items():
        values = member[key] if isinstance(member.get(key), list) else [member.get(key)]
        if any(isinstance(value, int) and not least <= value <= most for value in values):
            draft.assume(key, ", ".join(map(str, values)), f"is not between {least} and {most:,}, and is not used")
            del member[key]
    for record in (member, *member.get("attacks", ())):
        for key in ("name", "race", "group"):
            if key in record:
                record[key] = shortened(record[key], LONGEST_NAME)
    if "items" in member:
        member["items"] = [shortened(item, LONGEST_NAME) for item in member["items"]]
