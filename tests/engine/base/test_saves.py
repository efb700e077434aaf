"""Saving throws."""

import pytest
from engine.base.folk import character, monster
from engine.scripted import both_editions, man, stage

pytestmark = pytest.mark.rule("save.roll")

COLUMNS = ["death", "wand", "petrification", "breath", "spell"]


def tried(victim, saves=COLUMNS, edition="1e", tags=(), rolls=()):
    """A fight in which he has had to make each of these saves."""
    touches = [
        {"damage": 0, "automatic": True, "effect": {"condition": "blinded", "save": save, "tags": list(tags)}}
        for save in saves
    ]
    return stage([man("Witch", attacks=touches)], [victim], edition=edition).dice("save", *rolls).play_round()


def numbers(victim, **keys):
    return [save.needed for save in tried(victim, **keys).events("save")]


@both_editions
@pytest.mark.parametrize(
    ("class_", "level", "row"),
    [
        ("fighter", 0, [16, 18, 17, 20, 19]),
        ("fighter", 2, [14, 16, 15, 17, 17]),
        ("fighter", 9, [8, 10, 9, 9, 11]),
        ("cavalier", 17, [3, 5, 4, 4, 6]),
        ("cleric", 3, [10, 14, 13, 16, 15]),
        ("druid", 7, [7, 11, 10, 13, 12]),
        ("magic-user", 5, [14, 11, 13, 15, 12]),
        ("illusionist", 11, [11, 7, 9, 11, 8]),
        ("thief", 4, [13, 14, 12, 16, 15]),
        ("monk", 5, [12, 12, 11, 15, 13]),
        (["cleric", "magic-user"], [1, 1], [10, 11, 13, 15, 12]),
    ],
)
def test_by_class(edition, class_, level, row):
    assert numbers(character(class_, level), edition=edition) == row


@pytest.mark.parametrize(
    ("hd", "intelligence", "row"),
    [
        ("1-1", 10, [16, 18, 17, 20, 19]),
        ("4", 10, [13, 15, 14, 16, 16]),
        ("4+1", 10, [11, 13, 12, 13, 14]),
        ("5+5", 10, [10, 12, 11, 12, 13]),
        ("7", 1, [10, 12, 11, 12, 13]),
        ("7", 0, [10, 15, 14, 16, 16]),
    ],
)
def test_monsters_save_as_warriors_and_the_mindless_at_half_their_dice(hd, intelligence, row):
    assert numbers(monster(hd=hd, int=intelligence)) == row


@pytest.mark.parametrize(("roll", "blinded"), [(16, True), (17, False)])
def test_the_number_saves(roll, blinded):
    assert ("blinded" in tried(character("fighter"), ["spell"], rolls=[roll])["Hero"]) == blinded


@pytest.mark.parametrize(("edition", "blinded"), [("1e", True), ("2e", False)])
def test_a_1_always_fails_in_1e(edition, blinded):
    assert ("blinded" in tried(character("fighter", save_bonus=18), ["spell"], edition, rolls=[1])["Hero"]) == blinded


@pytest.mark.rule("save.wisdom")
@pytest.mark.parametrize(("wisdom", "tags", "needed"), [(18, ["mind"], 13), (4, ["mind"], 19), (18, [], 17)])
def test_wisdom_counts_against_magic_of_the_mind(wisdom, tags, needed):
    assert numbers(character("fighter", wis=wisdom), saves=["spell"], tags=tags) == [needed]


@pytest.mark.rule("save.ring", "save.paladin")
@pytest.mark.parametrize("hero", [character("paladin"), character("fighter", items=["ring of protection +2"])])
def test_a_ring_or_a_paladins_grace_counts_on_every_save(hero):
    assert numbers(hero) == [12, 14, 13, 15, 15]


@pytest.mark.rule("save.race")
@pytest.mark.parametrize(
    ("race", "row"),
    [("dwarf", [10, 14, 12, 17, 13]), ("halfling", [10, 14, 12, 17, 13]), ("gnome", [14, 14, 12, 17, 13])],
)
def test_the_short_folk_are_hardy_against_poison_and_magic(race, row):
    assert (
        numbers(character("fighter", race=race, con=14), saves=["poison", "paralysis", "wand", "breath", "spell"])
        == row
    )
