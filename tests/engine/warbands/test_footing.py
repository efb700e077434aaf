"""The first days on a ship, in sand or in deep snow."""

import pytest
from engine.scripted import both_editions, dummy, man, stage
from engine.warbands.props import archer

pytestmark = both_editions

GROUNDS = [
    pytest.param("ship", "footing.ship", marks=pytest.mark.rule("footing.ship")),
    pytest.param("desert", "footing.sand-snow", marks=pytest.mark.rule("footing.sand-snow")),
    pytest.param("snow", "footing.sand-snow", marks=pytest.mark.rule("footing.sand-snow")),
]
on_each_ground = pytest.mark.parametrize(("terrain", "rule"), GROUNDS)


def newcomer(edition, terrain, member, days=0, **top):
    options = {"outdoors": False}
    return stage(
        [member | {"days_in_terrain": days}], [man("Foe")], terrain=terrain, edition=edition, options=options, **top
    )


@on_each_ground
@pytest.mark.parametrize(("days", "roll", "unsteady"), [(1, 2, True), (1, 1, False), (3, 4, True), (3, 3, False)])
def test_it_lasts_a_d4_of_days(edition, terrain, rule, days, roll, unsteady):
    fight = newcomer(edition, terrain, man("Hero"), days).dice("footing", roll, rule=rule).open()
    assert (fight.one("footing").dice, "unsteady" in fight["Hero"]) == ([1, 4, 0], unsteady)


@pytest.mark.rule("footing.ship", "footing.sand-snow")
@pytest.mark.parametrize(
    ("terrain", "days", "unsteady"), [("ship", 0, True), ("ship", 4, False), ("snow", None, False), ("hills", 0, False)]
)
def test_when_no_die_is_needed(edition, terrain, days, unsteady):
    fight = newcomer(edition, terrain, man("Hero"), days).open()
    assert (fight.events("footing"), "unsteady" in fight["Hero"]) == ([], unsteady)


@on_each_ground
@pytest.mark.parametrize(("dexterity", "worse"), [(15, 1), (14, 0), (7, 1)])
def test_a_point_of_dexterity_may_cost_one_of_armor(edition, terrain, rule, dexterity, worse):
    blow = newcomer(edition, terrain, man("Hero", dex=dexterity)).play_round().one("attack", by="Foe")
    assert (blow.ac, blow.armor.get(rule, 0)) == (5 + worse, -worse)


@on_each_ground
@pytest.mark.parametrize(("dexterity", "worse"), [(16, 1), (15, 0)])
def test_or_one_with_missiles(edition, terrain, rule, dexterity, worse):
    fight = newcomer(edition, terrain, archer(dex=dexterity), distance=50).idle("Foe").play_round()
    assert fight.one("attack").modifiers.get(rule, 0) == -worse - (terrain == "ship")


@pytest.mark.rule("footing.ship", "footing.sand-snow")
@pytest.mark.parametrize(("terrain", "needed", "feet"), [("ship", 11, 120), ("desert", 10, 80), ("snow", 10, 80)])
def test_a_deck_spoils_his_blows_and_sand_or_snow_his_pace(edition, terrain, needed, feet):
    hero = man("Hero", days_in_terrain=0)
    fight = stage([hero], [dummy()], terrain=terrain, options={"outdoors": False}, edition=edition).play_round()
    assert fight.one("attack").needed == needed
    assert fight.order("Hero", "flee").play_round().one("flees").amount == feet
