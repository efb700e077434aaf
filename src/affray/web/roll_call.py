"""Who is in a side or a party, in a line. It reads the document alone, so it serves for one with faults."""

import re

from affray.encounter.starts import capitalized
from affray.table.library import Document

MOST_NAMED = 12


def roll_call(side: Document) -> str:
    members = side.get("member", [])
    named = [_headed(member) for member in members[:MOST_NAMED]]
    rest = [f"{len(members) - MOST_NAMED:,} more"] if len(members) > MOST_NAMED else []
    return ", ".join(named + rest) or "Nobody yet"


def _headed(member: Document) -> str:
    name = member.get("name") or member.get("creature") or re.split("[:;\n]", member.get("statblock", "Unnamed"))[0]
    return capitalized(str(name)) + ("" if member.get("count", 1) == 1 else f"\N{NO-BREAK SPACE}×{member['count']}")
