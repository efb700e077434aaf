"""A warrior's rate, the sweep, specialisation and two weapons."""

import pytest
from engine.base.folk import character, monster, per_round, targets
from engine.scripted import both_editions, dummy, stage

pytestmark = pytest.mark.rule("attack.roll")


def rates(hero, edition, foe=None):
    return per_round(stage([hero], [foe or dummy(hp=500, ac=-5)], edition=edition), "Hero", 2)


@pytest.mark.parametrize(
    ("class_", "level", "first", "second"),
    [
        ("fighter", 6, [1, 1], [1, 1]),
        ("fighter", 7, [2, 1], [1, 2]),
        ("paladin", 12, [2, 1], [1, 2]),
        ("fighter", 13, [2, 2], [2, 2]),
        ("ranger", 7, [1, 1], [1, 2]),
        ("ranger", 14, [2, 1], [2, 2]),
        ("cleric", 13, [1, 1], [1, 1]),
    ],
)
def test_a_warriors_rate(class_, level, first, second):
    assert [rates(character(class_, level), edition) for edition in ("1e", "2e")] == [first, second]


@pytest.mark.rule("attack.specialist")
@both_editions
@pytest.mark.parametrize(("level", "in_two_rounds"), [(1, 3), (7, 4), (13, 5)])
def test_a_specialists(edition, level, in_two_rounds):
    assert sum(rates(character("fighter", level, specialized=True), edition)) == in_two_rounds


@pytest.mark.rule("attack.specialist")
@both_editions
def test_a_specialist_has_1_to_hit_and_2_to_damage(edition):
    hero = character("fighter", weapons=["long sword"], specialized=True)
    fight = stage([hero], [dummy()], edition=edition).hits("Hero", 3, roll=14).play_round()
    assert fight["Dummy"].hp == 25


@pytest.mark.parametrize(
    ("hero", "edition", "foe", "blows"),
    [
        (character("fighter", 4), "1e", {"hd": "1-1"}, 4),
        (character("fighter", 9), "1e", {"hd": "1/2"}, 9),
        (character("paladin", 3), "1e", {"hd": None, "class": "fighter", "level": 0}, 3),
        (character("fighter", 4, off_hand="dagger"), "1e", {"hd": "1-1"}, 5),
        (character("fighter", 4, weapons=None, attacks=[{"damage": 4}, {"damage": 2}]), "1e", {"hd": "1-1"}, 5),
        (character("fighter", 4), "1e", {"hd": 1}, 1),
        (character("fighter", 4), "2e", {"hd": "1-1"}, 1),
        (character("cleric", 4), "1e", {"hd": "1-1"}, 1),
    ],
)
def test_the_sweep(hero, edition, foe, blows):
    assert rates(hero, edition, dummy(**foe)) == [blows, blows]


def test_a_sweep_goes_on_to_the_next_of_the_lowly():
    fight = stage([character("fighter", 3)], [dummy(count=4, hd="1/2", hp=1)]).dice("attack", 20, 20, 20).play_round()
    assert len(fight.events("dies")) == 3


def test_but_gives_no_extra_blows_at_their_betters():
    fight = stage([character("fighter", 5)], [dummy("Goblin", hd="1-1", hp=1), dummy("Ogre", hd=4)])
    fight.order("Hero", "strike", "Goblin").hits("Hero", 1).play_round()
    assert targets(fight.events("attack")) == ["Goblin"]


@pytest.mark.rule("attack.two-weapons")
@pytest.mark.parametrize(("dexterity", "needed"), [(10, [17, 19]), (16, [16, 18]), (18, [15, 16])])
def test_two_weapons(dexterity, needed):
    fight = stage([character("fighter", dex=dexterity, off_hand="dagger")], [dummy()]).play_round()
    assert [blow.needed for blow in fight.events("attack")] == needed


@pytest.mark.rule("attack.two-weapons")
@both_editions
def test_the_off_hand_adds_one_blow_whatever_his_level(edition):
    assert rates(character("fighter", 13, off_hand="dagger"), edition) == [3, 3]


@both_editions
def test_the_rest_of_a_routine_goes_to_another_foe_in_reach(edition):
    beast = monster("Beast", {"damage": 1}, {"damage": 1})
    fight = stage([beast], [dummy(count=2, hp=1)], edition=edition).dice("attack", 20, 20).finish()
    assert (fight.outcomes[0], len(fight.events("round"))) == ("held_field", 1)
