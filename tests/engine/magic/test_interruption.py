"""A spell is declared, and can be spoiled before it is cast."""

import pytest
from engine.base.folk import caster
from engine.magic.casting import casting, using
from engine.scripted import both_editions, man, stage

pytestmark = [pytest.mark.rule("magic.interruption"), both_editions]


def beset(edition, foe=None, **keys):
    spells = stage([caster("magic missile", **keys)], [foe or man("Foe")], edition=edition).idle("Caster")
    return spells.order("Caster", "use", using="magic missile", question="declare").first(1)


def test_a_hit_loses_the_spell_and_the_round(edition):
    fight = beset(edition).hits("Foe", 1).play_round()
    assert (fight.events("casts"), fight.acts("Caster"), fight["Caster"].supplies) == ([], [], [0])


def test_a_miss_does_not(edition):
    assert casting("magic missile", man("Foe"), edition=edition, distance=0).first(1).play_round()["Foe"].hp == 24


@pytest.mark.parametrize(("roll", "spoiled"), [(1, 1), (20, 0)])
def test_a_failed_save_does(edition, roll, spoiled):
    fight = beset(edition, caster("blindness", name="Witch")).cast("Witch", "blindness").dice("save", roll).play_round()
    assert len(fight.events("spell-spoiled")) == spoiled


def test_a_caster_has_no_dexterity_until_the_spell_is_off(edition):
    fights = [casting("magic missile", man("Foe"), edition=edition, distance=0, dex=16).first(side) for side in (1, 0)]
    assert [fight.play_round().one("attack").ac for fight in fights] == [10, 8]


def test_on_a_tie_both_the_blow_and_the_spell_land(edition):
    fight = casting("magic missile", man("Foe"), edition=edition, distance=0).dice("initiative", 3, 3).hits("Foe", 1)
    assert (fight.play_round()["Foe"].hp, fight["Caster"].hp) == (24, 29)


def test_a_spell_of_a_whole_round_can_be_spoiled_by_those_who_lost_initiative(edition):
    fight = stage([caster("bless", class_="cleric")], [man("Foe")], edition=edition)
    fight.order("Caster", "use", question="declare").hits("Foe", 1).play_round()
    assert fight.one("spell-spoiled").name == "bless"


def test_a_wand_cannot_be_spoiled(edition):
    assert (
        using("wand of magic missiles", man("Foe"), edition=edition).first(1).hits("Foe", 1).play_round()["Foe"].hp
        == 26
    )


def test_a_spell_declared_and_not_cast_is_kept(edition):
    assert beset(edition).play_round()["Caster"].supplies == [1]
