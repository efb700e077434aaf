"""The attack matrices and THAC0, and what a hit does."""

import pytest
from engine.base.folk import character, monster
from engine.scripted import both_editions, dummy, man, stage

pytestmark = pytest.mark.rule("attack.roll")

CLAW = {"name": "claw", "damage": "1d4"}
FIRST_EDITION = {
    "fighter": {0: 21, 1: 20, 2: 20, 3: 18, 6: 16, 7: 14, 10: 12, 11: 10, 14: 8, 15: 6, 17: 4, 25: 4},
    "cleric": {3: 20, 4: 18, 9: 16, 10: 14, 15: 12, 16: 10, 19: 9},
    "magic-user": {5: 21, 6: 19, 15: 16, 16: 13, 21: 11},
    "thief": {4: 21, 5: 19, 12: 16, 13: 14, 20: 12, 21: 10},
    "monk": {4: 18},
}
SECOND_EDITION = {
    "fighter": {0: 20, 1: 20, 2: 19, 12: 9},
    "cleric": {3: 20, 4: 18, 7: 16, 19: 8},
    "magic-user": {3: 20, 4: 19, 10: 17},
    "thief": {2: 20, 3: 19, 10: 16},
}


def needed(attacker, ac, edition):
    return stage([attacker], [dummy(ac=ac)], edition=edition).play_round().events("attack")[0].needed


@pytest.mark.parametrize(("edition", "table"), [("1e", FIRST_EDITION), ("2e", SECOND_EDITION)])
def test_classes(edition, table):
    for class_, row in table.items():
        assert {level: needed(character(class_, level), 1, edition) + 1 for level in row} == row, class_


@pytest.mark.parametrize(
    ("edition", "row"),
    [
        ("1e", {"1/2": 21, "1-1": 20, "1": 19, "1+1": 18, "2": 16, "3+3": 16, "3+4": 15, "5+3": 15, "5+4": 13}),
        ("1e", {"8": 12, "10": 10, "12": 9, "14": 8, "16": 7, "30": 7}),
        ("2e", {"1/2": 20, "1-1": 20, "1": 19, "2+2": 19, "2+3": 17, "4+1": 17, "5": 15, "8": 13, "16": 5}),
    ],
)
def test_monsters(edition, row):
    assert {hd: needed(monster("Beast", CLAW, hd=hd, thac0=None), 1, edition) + 1 for hd in row} == row


def test_the_1e_matrix_repeats_20_six_times():
    assert [needed(man("Hero", thac0=20), ac, "1e") for ac in (1, 0, -5, -6, -7)] == [19, 20, 20, 21, 22]


def test_a_1e_bonus_goes_on_the_die_and_a_change_of_ac_along_the_matrix():
    hero = man("Hero", thac0=20, attacks=[{"damage": 1, "to_hit": 2}])
    assert needed(hero, -4, "1e") == 18


@pytest.mark.parametrize(
    ("edition", "thac0", "ac", "roll", "hit"),
    [("1e", 20, -6, 20, False), ("2e", 20, -6, 20, True), ("1e", 5, 10, 1, True), ("2e", 5, 10, 1, False)],
)
def test_a_natural_1_or_20_is_automatic_only_in_2e(edition, thac0, ac, roll, hit):
    fight = stage([man("Hero", thac0=thac0)], [dummy(ac=ac)], edition=edition).dice("attack", roll).play_round()
    assert (fight["Dummy"].hp < 30) == hit


@both_editions
@pytest.mark.parametrize(("roll", "hp"), [(9, 30), (10, 29)])
def test_the_number_needed_hits(edition, roll, hp):
    assert stage([man("Hero")], [dummy()], edition=edition).dice("attack", roll).play_round()["Dummy"].hp == hp


@pytest.mark.rule("attack.strength", "attack.magic", "attack.damage")
def test_strength_and_magic():
    hero = character("fighter", str="18/76", weapons=["long sword +1"])
    fight = stage([hero], [dummy()]).hits("Hero", 5).play_round()
    assert fight.one("attack").modifiers == {"attack.strength": 2, "attack.magic": 1}
    assert fight["Dummy"].hp == 30 - 5 - 4 - 1


@pytest.mark.rule("attack.damage")
@pytest.mark.parametrize(("size", "sides"), [("M", 8), ("L", 12), ("H", 12)])
def test_a_long_sword_against_the_large(size, sides):
    fight = stage([character("fighter", weapons=["long sword"])], [dummy(size=size)]).hits("Hero", 1).play_round()
    assert fight.one("damage").dice == [1, sides, 0]


@pytest.mark.rule("attack.damage")
@pytest.mark.parametrize(("damage", "hp"), [("1d4-3", 29), (0, 30)])
def test_a_hit_does_at_least_a_point_unless_it_is_written_as_none(damage, hp):
    fight = stage([man("Hero", attacks=[{"damage": damage}])], [dummy()]).dice("attack", 20).play_round()
    assert fight["Dummy"].hp == hp
