"""Zeal, lost and regained."""

import pytest
from engine.scripted import both_editions, dummy, man, stage
from engine.warbands.props import bewitch, character, slay, witch

pytestmark = both_editions

ZEALOT = man("Zealot", fanatic=True, faith="Sun")


@pytest.mark.rule("fanatic.zeal")
def test_one_to_hit_and_one_to_damage(edition):
    fight = stage([ZEALOT], [dummy()], edition=edition).hits("Zealot", 4, roll=9).play_round()
    assert (fight.one("attack").modifiers, fight["Dummy"].hp) == ({"fanatic.zeal": 1}, 25)


@pytest.mark.rule("fanatic.zeal")
@pytest.mark.parametrize(
    ("faith", "power", "bonus"), [("Moon", "glare", 1), (None, "glare", 1), ("Sun", "glare", 0), ("Moon", "stink", 0)]
)
def test_one_on_saves_against_an_unbelievers_magic(edition, faith, power, bonus):
    assert bewitch(stage([ZEALOT], [witch(faith=faith)], edition=edition), power, "Zealot").needed == 17 - bonus


@pytest.mark.rule("fanatic.zeal")
def test_he_never_checks_morale(edition):
    fight = stage([ZEALOT | {"count": 2, "hp": 8}], [man("Foe")], edition=edition)
    assert slay(fight, "Foe", "Zealot 1").play_round().events("morale", side=0) == []


@pytest.mark.rule("fanatic.fear")
@pytest.mark.parametrize(("power", "roll", "kept"), [("terror", 16, True), ("terror", 15, False), ("daze", 1, True)])
def test_only_a_failed_save_against_fear_takes_his_zeal(edition, power, roll, kept):
    fight = stage([ZEALOT, dummy()], [witch()], edition=edition)
    bewitch(fight, power, "Zealot", roll)
    assert ("zealous" in fight["Zealot"]) is kept


@pytest.mark.rule("fanatic.fear")
def test_he_is_without_it_until_the_fear_ends(edition):
    fight = stage([ZEALOT | {"move": 1}, dummy()], [witch()], edition=edition).first(1)
    bewitch(fight, "terror", "Zealot", 1)
    assert bewitch(fight, "glare", "Zealot").modifiers == {}
    assert fight.one("zeal-regained").round == fight.one("wears-off", name="terror").round == 2
    assert bewitch(fight, "glare", "Zealot").modifiers == {"fanatic.zeal": 1}


@pytest.mark.rule("fanatic.fear")
def test_remove_fear_gives_it_back_at_once(edition):
    priest = character("Priest", "cleric", 4, spells=["remove fear"])
    fight = stage([ZEALOT, priest], [witch()], edition=edition).idle("Priest")
    bewitch(fight, "terror", "Zealot", 1)
    fight.order("Zealot", "wait").cast("Priest", "remove fear", "Zealot").play_to("end-of-round")
    assert fight["Zealot"].conditions == {"zealous"}


@pytest.mark.rule("fanatic.frenzy")
def test_zeal_and_frenzy_add(edition):
    priest = character("Priest", "cleric", 9, cha=17, role="leader", faith="Sun")
    fight = stage([ZEALOT, priest], [man("Foe")], our={"incite": {"speaker": "Priest", "minutes": 60}}, edition=edition)
    fight.hits("Zealot", 4).order("Foe", "strike", "Zealot").play_round()
    assert fight.one("attack", by="Zealot").modifiers == {"fanatic.zeal": 1}
    assert fight.one("damage").modifiers == {"fanatic.zeal": 1, "frenzy.effects": 1}
    assert fight.one("attack", by="Foe").ac == 6


@pytest.mark.rule("fanatic.frenzy", "frenzy.ends")
def test_a_fear_that_he_resists_ends_the_frenzy_and_leaves_the_zeal(edition):
    fight = stage([ZEALOT | {"frenzied": True}], [witch()], edition=edition)
    assert bewitch(fight, "terror", "Zealot").modifiers == {"fanatic.zeal": 1, "frenzy.effects": 1}
    assert fight["Zealot"].conditions == {"zealous"}


@pytest.mark.rule("fanatic.who")
@pytest.mark.parametrize("keys", [{}, {"fanatic": True}])
def test_a_dervish_has_the_bonuses_once(edition, keys):
    fight = stage([{"creature": "dervish", **keys}], [dummy()], edition=edition).hits("Dervish", 2).play_round()
    assert fight.one("attack").modifiers == fight.one("damage").modifiers == {"fanatic.zeal": 1}
