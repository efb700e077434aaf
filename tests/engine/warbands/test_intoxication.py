"""Drink, alone and on top of frenzy and battle lust."""

import pytest
from engine.scripted import both_editions, dummy, man, on_scale, stage
from engine.warbands.props import archer, bewitch, witch

pytestmark = [pytest.mark.rule("intoxication"), both_editions]


def by_degree(name, *values):
    return pytest.mark.parametrize(("degree", name), list(zip(("slight", "moderate", "great"), values, strict=True)))


@by_degree("penalty", 0, 1, 5)
def test_to_hit(edition, degree, penalty):
    fight = stage([man("Sot", intoxication=degree)], [dummy()], edition=edition).play_round()
    assert fight.one("attack").needed == 10 + penalty


@by_degree("extra", 0, 1, 3)
def test_extra_hit_points_are_lost_first(edition, degree, extra):
    fight = stage([man("Sot", intoxication=degree)], [man("Foe")], edition=edition).hits("Foe", 5).play_round()
    assert fight["Sot"].hp == 30 - 5 + extra


@by_degree("percent", 5, 10, 15)
def test_morale(edition, degree, percent):
    fight = stage([man("Sot", intoxication=degree, hp=10)], [man("Foe")], edition=edition).hits("Foe", 8).play_round()
    assert fight.one("morale").modifiers["intoxication"] == on_scale(edition, percent)


@by_degree("bravery", 1, 2, 4)
def test_bravery_helps_against_fear_alone(edition, degree, bravery):
    fight = stage([man("Sot", intoxication=degree)], [witch()], edition=edition)
    assert bewitch(fight, "terror", "Sot").modifiers["intoxication"] == bravery
    assert "intoxication" not in bewitch(fight, "daze", "Sot").modifiers


@by_degree("adjustment", 3, 0, 0)
def test_wisdom_18_falls_to_17_or_14_or_11(edition, degree, adjustment):
    fight = stage([man("Sot", intoxication=degree, wis=18)], [witch()], edition=edition)
    assert bewitch(fight, "daze", "Sot").needed == 17 - adjustment


@by_degree("lost", 0, 2, 4)
def test_dexterity_18_falls_to_16_or_13_and_armor_with_it(edition, degree, lost):
    fight = stage([man("Foe")], [dummy("Sot", intoxication=degree, dex=18)], edition=edition).play_round()
    assert fight.one("attack").ac == 5 + lost


def test_lost_dexterity_spoils_his_aim(edition):
    fight = stage([archer(intoxication="moderate", dex=17)], [dummy()], distance=50, edition=edition).play_round()
    assert fight.one("attack").reasons == {"drunk": -1, "Dexterity lost to drink": -2}


@by_degree("bonus", 0, 1, 5)
def test_a_drinkers_magic_is_easier_to_resist(edition, degree, bonus):
    fight = stage([man("Hero")], [witch(intoxication=degree)], edition=edition)
    assert bewitch(fight, "glare", "Hero").needed == 17 - bonus
    assert bewitch(fight, "stink", "Hero").needed == 17


@pytest.mark.rule("frenzy.effects", "frenzy.morale")
def test_it_adds_to_frenzy(edition):
    sot = man("Sot", intoxication="moderate", frenzied=True, hp=10, dex=16, morale=on_scale(edition, 60))
    fight = stage([sot], [man("Foe")], edition=edition).hits("Sot", 4).hits("Foe", 6).play_round()
    assert fight.one("attack", by="Sot").modifiers == {"intoxication": -1}
    assert fight.one("damage", by="Sot").total == 5
    assert fight.one("attack", by="Foe").armor == {"intoxication": -2, "frenzy.effects": -1}
    assert fight.one("morale").needed == on_scale(edition, 70)


@pytest.mark.rule("berserk.attacks", "berserk.last-stand")
def test_it_adds_to_battle_lust(edition):
    sot = man("Sot", intoxication="great", berserk="accurate", hp=5)
    fight = stage([sot], [man("Foe")], edition=edition).first(1).hits("Foe", 5 + 3).play_round()
    assert fight["Sot"].hp == 0
    assert fight.one("attack", by="Sot").modifiers == {"intoxication": -5, "berserk.attacks": 2}
