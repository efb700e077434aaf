"""Being thrown by a charge, or tossed."""

import pytest
from engine.animals.beasts import CRITICAL, HIT, HORN, MISS, attacks, beast, hunt
from engine.scripted import both_editions, dummy, man

pytestmark = both_editions


def charge(edition, *maneuvers, victim=None, **top):
    animal = beast("charge", *maneuvers, attacks=[HORN], size="L")
    return hunt(edition, animal, victim or dummy("Victim"), **{"distance": 50, **top})


@pytest.mark.rule("animal.charge")
@pytest.mark.parametrize(("save", "conditions"), [(14, {"prone"}), (13, {"prone", "stunned"})])
def test_a_hit_throws_him_and_he_saves_or_is_stunned(edition, save, conditions):
    fight = attacks(charge(edition).dice("throws", 3).dice("save", save).first(1), HIT - 2)
    assert (fight.one("throws").dice, fight.one("throws").amount) == ([1, 6, 4], 7)
    assert fight["Victim"].conditions == conditions


@pytest.mark.rule("animal.charge")
@pytest.mark.parametrize(("first", "acts_in"), [(0, 3), (1, 4)])
def test_the_stun_costs_him_a_d3_of_turns(edition, first, acts_in):
    fight = attacks(charge(edition).first(first).dice("save", 1).dice("duration", 2), HIT).play_round(3)
    assert fight.one("duration").dice == [1, 3, 0]
    assert fight.one("stands-up").round == acts_in


@pytest.mark.rule("animal.charge")
@pytest.mark.parametrize(("size", "roll", "thrown"), [("L", HIT, True), ("H", HIT, False), ("M", MISS, False)])
def test_not_one_who_is_missed_or_larger(edition, size, roll, thrown):
    assert len(attacks(charge(edition, victim=dummy(size=size)), roll).events("throws")) == thrown


@pytest.mark.rule("animal.charge", "animal.toss")
def test_a_blow_from_a_standstill_throws_nobody(edition):
    fight = attacks(charge(edition, "toss", distance=0), CRITICAL)
    assert (fight["Victim"].hp, fight["Victim"].conditions) == (29, set())


@pytest.mark.rule("animal.charge")
def test_a_charge_falls_on_one_foe_even_when_blows_go_at_random(edition):
    animal = beast("charge", attacks=[HORN] * 6, size="L")
    fight = hunt(edition, animal, dummy("Near"), dummy("Far", count=5), distance=50, our={"targeting": "random"})
    fight.order("Beast", "charge", "Near").dice("attack", *[MISS] * 5, HIT).play_round()
    assert {event.target for event in [*fight.events("attack"), fight.one("throws")]} == {"Near"}


@pytest.mark.rule("animal.toss")
@pytest.mark.parametrize(("save", "stunned"), [(16, False), (15, True)])
def test_a_critical_charge_tosses_him_with_a_save_at_minus_two(edition, save, stunned):
    fight = attacks(charge(edition, "toss").first(1).dice("save", save).dice("tosses", 6), HIT - 2 + 4)
    assert (fight.one("tosses").amount, fight.events("throws")) == (10, [])
    assert fight.one("save").modifiers == {"animal.toss": -2}
    assert [roll.dice for roll in fight.events("duration")] == [[1, 4, 1]] * stunned
    assert ("prone" in fight["Victim"], "stunned" in fight["Victim"], fight["Victim"].hp) == (True, stunned, 29)


@pytest.mark.rule("animal.toss")
@pytest.mark.parametrize(("maneuvers", "roll"), [(["toss"], HIT - 2 + 3), ([], CRITICAL)])
def test_any_other_charge_only_throws(edition, maneuvers, roll):
    fight = attacks(charge(edition, *maneuvers), roll)
    assert (len(fight.events("throws")), fight.events("tosses")) == (1, [])


@pytest.mark.rule("animal.charge", "animal.toss", "animal.trample")
def test_a_rhinoceros_charges_tosses_and_tramples(edition):
    fight = hunt(edition, {"creature": "rhinoceros", "name": "Beast"}, man("Victim"), distance=100, terrain="plains")
    attacks(fight, CRITICAL, HIT)
    told = [event.kind for event in fight.events(by="Beast") if event.kind in ("charges", "tosses", "trample-stun")]
    assert told == ["charges", "tosses", "trample-stun"]
