"""What an animal can carry and drag, and so which kills it leaves with."""

import pytest
from engine.animals.beasts import HIT, attacks, beast, hunt
from engine.scripted import both_editions, dummy

from affray.engine.animals.strength import carries, drags

pytestmark = pytest.mark.rule("animal.strength")


def kill(edition, animal, **victim):
    fight = hunt(edition, animal, dummy("Victim", hp=1, **victim), dummy("Friend"))
    return attacks(fight.order("Beast", "strike", "Victim"), HIT)


def test_twice_a_mans_weight_is_ten_times_as_strong():
    # A man of 170 lb and Strength 10 carries 40 lb freely and can lift 115.
    assert (carries(2 * 170), drags(2 * 170)) == (10 * 40, 10 * 115)


@both_editions
@pytest.mark.parametrize(("weight", "leaves"), [(230, True), (231, False)])
def test_a_hunter_leaves_with_a_kill_that_it_can_drag(edition, weight, leaves):
    fight = kill(edition, beast("strangle", weight=68), weight=weight)
    assert len(fight.events("takes-meal")) == leaves


@both_editions
def test_that_is_no_plain_win_for_those_who_are_left(edition):
    fight = kill(edition, beast("strangle")).finish()
    assert fight.outcomes == ["left_with_prey", "lost_companion"]
    assert "carried_off" in fight["Victim"]


@both_editions
@pytest.mark.parametrize(
    ("animal", "victim"),
    [(beast("strangle", trained=True), {}), (beast(), {}), (beast("strangle"), {"type": "undead"})],
)
def test_a_trained_animal_a_grazer_and_one_that_has_killed_no_meat_all_stay(edition, animal, victim):
    assert kill(edition, animal, **victim).play_round().acts("Beast") == ["strike", "strike"]


@both_editions
@pytest.mark.parametrize(("weight", "feet"), [(80, 120), (81, 40)])
def test_a_kill_too_heavy_to_carry_slows_it_to_a_third(edition, weight, feet):
    assert kill(edition, beast("strangle", weight=68), weight=weight).play_round().one("flees").amount == feet
