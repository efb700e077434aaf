"""Trampling, by the article and by the optional overrun and knockdown rules."""

import pytest
from engine.animals.beasts import CRITICAL, HIT, HORN, MISS, attacks, beast, cat, hunt
from engine.scripted import both_editions, dummy, man

pytestmark = both_editions

HOOF = {"name": "hoof", "kind": "trample", "damage": "1d6"}
OVERRUN = {"impact": "overrun"}


def ox(*maneuvers, **keys):
    return beast("trample", *maneuvers, **{"attacks": [HORN], "size": "L", **keys})


def blows(fight, by="Beast"):
    return [blow.name for blow in fight.events("attack", by=by)]


@pytest.mark.rule("animal.trample")
@pytest.mark.parametrize(
    ("hd", "roll", "stunned"), [(8, 16, True), (8, 17, False), ("3+3", 6, True), ("3+3", 7, False)]
)
def test_a_hoof_that_hits_stuns_on_two_percent_for_each_die(edition, hd, roll, stunned):
    fight = attacks(hunt(edition, ox(hd=hd, attacks=[HOOF]), dummy()).first(1).dice("trample-stun", roll), HIT)
    assert ("stunned" in fight["Dummy"]) is stunned
    assert [roll.dice for roll in fight.events("duration")] == [[1, 3, 0]] * stunned


@pytest.mark.rule("animal.trample")
def test_each_hoof_that_hits_has_its_chance_and_no_other_attack(edition):
    fight = attacks(hunt(edition, ox(attacks=[HORN, HOOF, HOOF, HOOF]), dummy()), HIT, HIT, MISS, HIT)
    assert len(fight.events("trample-stun")) == 2


@pytest.mark.rule("animal.trample")
def test_it_tramples_the_prone_but_not_one_who_stands_before_it(edition):
    assert blows(hunt(edition, ox(), dummy()).play_round()) == ["horn"]
    assert blows(attacks(hunt(edition, ox("charge"), dummy(size="L"), distance=50), HIT)) == ["horn", "trample"]


@pytest.mark.rule("animal.trample")
@pytest.mark.parametrize(("size", "trampled"), [("M", True), ("L", False)])
def test_it_tramples_a_smaller_foe_in_the_way_of_its_charge(edition, size, trampled):
    fight = attacks(hunt(edition, ox("charge"), dummy(size=size), distance=50), MISS)
    assert blows(fight) == ["horn"] + ["trample"] * trampled


@pytest.mark.rule("animal.trample")
@pytest.mark.parametrize(("size", "trampled"), [("M", True), ("L", False)])
def test_or_of_its_flight(edition, size, trampled):
    fight = hunt(edition, ox(), man("Hero", size=size)).first(1).order("Beast", "flee").play_round()
    assert blows(fight) == ["trample"] * trampled


@pytest.mark.rule("animal.trample")
@pytest.mark.parametrize(("animal", "victim", "dice"), [("L", "L", 1), ("L", "M", 1), ("L", "S", 2), ("G", "M", 3)])
def test_unlisted_damage_is_a_d4_for_each_step_of_size(edition, animal, victim, dice):
    fight = attacks(hunt(edition, ox("charge", size=animal), dummy(size=victim), distance=50), HIT, HIT)
    assert fight.one("damage", name="trample").dice == [dice, 4, 0]


@pytest.mark.rule("animal.overrun", "animal.charge", "animal.toss")
@pytest.mark.parametrize(("die", "save", "prone"), [(6, None, False), (7, 14, False), (7, 13, True)])
def test_with_the_option_a_knockdown_stands_in_for_the_throw_and_the_toss(edition, die, save, prone):
    bull = beast("charge", "toss", attacks=[HORN], size="L")
    fight = hunt(edition, bull, dummy(), distance=50, options=OVERRUN).first(1).dice("knockdown", die)
    attacks(fight.dice("save", *[save] * (save is not None)), CRITICAL)
    assert fight["Dummy"].conditions == ({"prone"} if prone else set())
    assert (fight.events("throws"), fight.events("tosses"), len(fight.events("save"))) == ([], [], save is not None)


@pytest.mark.rule("animal.overrun")
@pytest.mark.parametrize(
    ("animal", "victim", "die", "needed"), [("M", "S", 8, 5), ("L", "L", 10, 9), ("H", "H", 12, 11)]
)
def test_the_knockdown_die_grows_with_the_animal_and_the_number_with_its_victim(edition, animal, victim, die, needed):
    fight = hunt(
        edition, beast("charge", attacks=[HORN], size=animal), dummy(size=victim), distance=50, options=OVERRUN
    )
    roll = attacks(fight, HIT).one("knockdown")
    assert (roll.dice, roll.needed) == ([1, die, 0], needed)


@pytest.mark.rule("animal.overrun", "animal.leap")
def test_and_for_the_leap(edition):
    fight = attacks(hunt(edition, cat("leap"), dummy(), distance=30, options=OVERRUN).first(1), HIT, HIT)
    assert (len(fight.events("knockdown")), fight["Dummy"].conditions) == (2, set())


@pytest.mark.rule("animal.overrun")
@pytest.mark.parametrize(("size", "needed"), [("L", 14), ("H", 18), ("G", 22)])
def test_one_who_is_overrun_has_a_free_attack_and_then_saves_by_the_difference_in_size(edition, size, needed):
    fight = hunt(edition, ox(size=size), man("Hero"), distance=50, options=OVERRUN).first(1).idle("Hero").play_round()
    assert (blows(fight, "Hero"), fight.one("save").needed) == (["sword"], needed)
    assert ("prone" in fight["Hero"]) is (needed > 20)


@pytest.mark.rule("animal.overrun", "animal.trample")
def test_if_he_fails_he_falls_and_is_trampled_with_no_bonus_for_it(edition):
    fight = hunt(edition, ox(size="H"), dummy(), distance=50, options=OVERRUN).first(1).dice("save", 17)
    attacks(fight, MISS, HIT)
    assert (fight.last("attack").needed, fight.one("damage").dice) == (10, [2, 4, 0])
    assert ("prone" in fight["Dummy"], len(fight.events("trample-stun"))) == (True, 1)


@pytest.mark.rule("animal.overrun")
def test_none_of_it_applies_without_the_option(edition):
    fight = attacks(hunt(edition, ox("charge"), dummy(), distance=50), HIT, HIT)
    assert fight.events(rule="animal.overrun") == []
