"""Animals with round numbers: each needs 10 to hit a `man`, and so is critical on 14."""

from engine.scripted import stage

CLAW = {"name": "claw", "kind": "claw", "damage": "1d4"}
BITE = {"name": "bite", "kind": "bite", "damage": "1d8"}
HORN = {"name": "horn", "kind": "horn", "damage": "1d8"}
HIT, CRITICAL, MISS = 10, 19, 1


def beast(*maneuvers, **keys):
    figures = {"hd": 3, "thac0": 15, "ac": 5, "size": "M", "weight": 200, "move": 12, "attacks": [BITE]}
    return {"name": "Beast", "type": "animal", "animal": True, "maneuvers": list(maneuvers), **figures, **keys}


def cat(*maneuvers, **keys):
    return beast(*maneuvers, **{"attacks": [BITE, CLAW, CLAW], **keys})


def hunt(edition, animal, *quarry, options=None, **top):
    """The animal goes first, and nobody checks morale."""
    return stage([animal], list(quarry), edition=edition, options={"morale": False, **(options or {})}, **top)


def attacks(fight, *rolls, by="Beast"):
    """Plays a round in which its attacks roll these."""
    return fight.dice("attack", *rolls, by=by).play_round()
