"""A champion, and the chief for whom he fights."""

import pytest
from engine.scripted import both_editions, dummy, man, stage
from engine.warbands.props import slay

pytestmark = [pytest.mark.rule("champion"), both_editions]

CHIEF = {"creature": "orc", "name": "Chief", "role": "chief"}
CHAMPION = {"creature": "orc", "name": "Champion", "role": "champion", "hp": 8}


def test_he_hits_and_hurts_one_better_than_his_chief(edition):
    fight = stage([CHIEF, CHAMPION], [dummy()], edition=edition).hits("Chief", 4).hits("Champion", 4).play_round()
    chief, champion = fight.events("attack")
    assert (champion.needed, champion.modifiers) == (chief.needed - 1, {"champion": 1})
    chief, champion = fight.events("damage")
    assert (champion.total, champion.modifiers) == (chief.total + 1, {"champion": 1})


def test_by_default_the_chief_fights_beside_him(edition):
    assert stage([CHIEF, CHAMPION], [dummy()], edition=edition).play_round().acts("Chief") == ["strike"]


def test_a_chief_who_holds_back_does_so_until_his_champion_falls(edition):
    fight = stage([CHIEF, CHAMPION], [man("Foe")], options={"chief_holds_back": True}, edition=edition).play_round()
    assert fight.one("attack", by="Foe").target == "Champion"
    assert slay(fight, "Foe", "Champion").play_round().events("attack", by="Chief") == []
    assert fight.idle("Foe").play_round().one("attack", by="Chief").round == 3
