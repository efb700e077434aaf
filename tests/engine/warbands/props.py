"""Figures that put a warband's state of mind to the test."""

from engine.scripted import dummy, man

BOW = {"name": "bow", "damage": "1d6", "kind": "launched", "range": 300}
POWERS = [
    {"name": "terror", "tags": ["mind", "fear"], "condition": "afraid", "rounds": 2},
    {"name": "daze", "tags": ["mind"], "condition": "stunned", "rounds": 1},
    {"name": "mirage", "tags": ["mind", "illusion"], "condition": "stunned", "rounds": 1},
    {"name": "glare", "condition": "blinded", "rounds": 2},
    {"name": "stink", "condition": "nauseated", "rounds": 1, "magical": False},
]


def witch(name="Witch", **keys):
    """Each of her powers allows a save against spells."""
    return dummy(name, powers=[{**power, "save": "spell", "range": 1000} for power in POWERS], **keys)


def bewitch(fight, power, victim, roll=20):
    """Plays a round in which the witch tries a power on him, and gives his save."""
    fight.idle("Witch").order("Witch", "use", victim, power).dice("save", roll, by=victim).play_round()
    return fight.last("save", by=victim)


def archer(name="Archer", **keys):
    return man(name, **{"attacks": [BOW], **keys})


def character(name, calling, level=1, **keys):
    return {"name": name, "class": calling, "level": level, "weapons": ["mace"], **keys}


def slay(fight, killer, victim):
    """Scripts a blow of 8, which is the end of one with no more hit points than that."""
    return fight.order(killer, "strike", victim).hits(killer, 8)
