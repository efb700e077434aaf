"""Turning undead."""

import pytest
from engine.base.folk import actors, character, undead
from engine.scripted import both_editions, stage

pytestmark = pytest.mark.rule("magic.turning")


def turning(level, *foes, edition="1e", class_="cleric"):
    fight = stage([character(class_, level)], list(foes), edition=edition, distance=40)
    return fight.idle("Hero").order("Hero", "use", using="turn undead")


def result(level, rank, **keys):
    fight = turning(level, undead(turned_as=rank, move=0), **keys).play_round()
    if rolls := fight.events("turning"):
        return rolls[0].needed
    return "D" if fight.events("dies") else "T" if fight.events("affected") else "-"


@pytest.mark.parametrize(
    ("edition", "level", "column"),
    [
        ("1e", 1, [10, 13, 16, 19, 20, "-", "-", "-", "-", "-", "-", "-", "-"]),
        ("1e", 4, ["T", "T", 4, 7, 10, 13, 16, 20, "-", "-", "-", "-", "-"]),
        ("1e", 13, ["D", "D", "D", "D", "D", "T", "T", 4, 7, 10, 13, 16, 19]),
        ("2e", 4, ["T", 4, 7, 10, 13, 16, 19, 20, "-", "-", "-", "-", "-"]),
        ("2e", 11, ["D", "D", "D", "D", "D", "T", "T", 4, 7, 10, 13, 16, 19]),
        ("2e", 14, ["D", "D", "D", "D", "D", "D", "D", "T", "T", 4, 7, 10, 13]),
    ],
)
def test_the_table(edition, level, column):
    assert [result(level, rank, edition=edition) for rank in range(1, 14)] == column


@both_editions
def test_a_paladin_counts_two_levels_lower(edition):
    assert result(3, 1, edition=edition, class_="paladin") == 10


@pytest.mark.parametrize(("edition", "dice"), [("1e", [1, 12, 0]), ("2e", [2, 6, 0])])
def test_how_many_run(edition, dice):
    fight = turning(1, undead(count=9), edition=edition).dice("turning", 10).dice("undead-affected", 5).play_round()
    assert (fight.one("undead-affected").dice, len(fight.events("flees"))) == (dice, 5)


@pytest.mark.parametrize(("edition", "least"), [("1e", 7), ("2e", 4)])
def test_a_star_destroys_more(edition, least):
    assert len(turning(8, undead(count=20), edition=edition).play_round().events("dies")) == least


@both_editions
def test_one_roll_is_read_for_each_kind_the_weakest_first(edition):
    foes = [undead("Ghoul", turned_as=3), undead("Zombie", turned_as=2), undead("Skeleton")]
    fight = turning(1, *foes, edition=edition).dice("turning", 15).dice("undead-affected", 12).play_round()
    assert actors(fight.events("affected")) == ["Skeleton", "Zombie"]


@both_editions
def test_there_is_one_attempt(edition):
    fight = turning(1, undead(), edition=edition).dice("turning", 9).play_round(2)
    assert (fight.events("affected"), "use" in fight.offered("Hero")) == ([], False)


def test_to_turn_them_all_is_to_win():
    assert turning(4, undead()).finish().outcomes == ["held_field", "routed"]
