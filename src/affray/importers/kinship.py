"""What a stat block leaves the referee to know: that skeletons are undead, and a bear's first two attacks are claws."""

from affray import bestiary
from affray.importers.draft import Draft
from affray.importers.imported import Record

PEOPLES = ("humanoid", "demihuman", "giant", "undead")
LONGEST_KIND = 3


def add_kinship(draft: Draft) -> None:
    """Take the type, and names for unnamed attacks, from the bestiary's creature of that name. No figure is taken."""
    member = draft.member
    if "class" in member or not (kin := kin_of(member.get("name", ""), draft.edition or "1e")):
        return
    if kin.get("type", "human") != "human":
        member.setdefault("type", kin["type"])
    attacks = member.get("attacks", [])
    usual = [attack for attack in kin.get("attacks", []) if "when" not in attack]
    if len(usual) == len(attacks) and all(attack["name"] == "attack" for attack in attacks):
        for attack, known in zip(attacks, usual, strict=True):
            if known.get("kind") in ("claw", "bite", "horn"):
                attack |= {"name": known["name"], "kind": known["kind"]}


def kin_of(name: str, edition: str) -> Record | None:
    """The creature that a name ends with ("Starving wolves"), or the people that it begins with ("Gnoll guards")."""
    creatures = bestiary.load()
    words = name.partition(",")[0].partition(" of ")[0].split()
    endings = [" ".join(words[-length:]) for length in range(LONGEST_KIND, 0, -1)]
    if creature := next(filter(None, map(creatures.find, dict.fromkeys([name, *endings]))), None):
        return creature.record(edition)
    people = creatures.find(words[0]) if words else None
    kind = people.record(edition).get("type") if people else None
    return {"type": kind} if kind in PEOPLES else None
