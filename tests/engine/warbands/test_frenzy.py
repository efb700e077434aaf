"""A mob in a frenzy."""

import pytest
from engine.scripted import both_editions, dummy, man, on_scale, stage
from engine.warbands.props import BOW, archer, bewitch, character, slay, witch

pytestmark = both_editions

RIOTER = man("Rioter", frenzied=True)


def riot(edition, heads, **our):
    mob = RIOTER | {"count": heads, "hp": 8, "morale": on_scale(edition, 60)}
    return stage([mob], [man("Guard")], our=our, edition=edition)


@pytest.mark.rule("frenzy.effects")
def test_one_more_damage_and_one_worse_armor(edition):
    fight = stage([RIOTER | {"ac": 6}], [man("Guard")], edition=edition).hits("Rioter", 4).play_round()
    assert fight.one("attack", by="Rioter").modifiers == {}
    assert (fight.one("damage").modifiers, fight["Guard"].hp) == ({"frenzy.effects": 1}, 25)
    blow = fight.one("attack", by="Guard")
    assert (blow.ac, blow.needed, blow.armor) == (7, 8, {"frenzy.effects": -1})


@pytest.mark.rule("frenzy.effects")
@pytest.mark.parametrize(("power", "bonus"), [("daze", 1), ("terror", 1), ("mirage", -1), ("glare", 0)])
def test_saves_are_better_against_mind_magic_and_worse_against_illusions(edition, power, bonus):
    assert bewitch(stage([RIOTER], [witch()], edition=edition), power, "Rioter").needed == 17 - bonus


@pytest.mark.rule("frenzy.morale")
def test_no_morale_check_until_half_are_lost(edition):
    fight = riot(edition, 4)
    assert slay(fight, "Guard", "Rioter 1").play_round().events("morale", side=0) == []
    check = slay(fight, "Guard", "Rioter 2").play_round().one("morale", side=0)
    assert (check.rule, check.needed, check.modifiers) == ("frenzy.morale", on_scale(edition, 60), {})
    assert "frenzied" in fight["Rioter 3"]


@pytest.mark.rule("frenzy.morale")
@pytest.mark.parametrize(("steps", "needed"), [(2, 70), (-2, 60)])
def test_bonuses_count_on_that_check_and_penalties_do_not(edition, steps, needed):
    fight = slay(riot(edition, 2, morale_modifier=steps), "Guard", "Rioter 1").play_round()
    assert fight.one("morale", side=0).needed == on_scale(edition, needed)


@pytest.mark.rule("frenzy.ends")
def test_a_failed_morale_check_ends_it(edition):
    fight = slay(riot(edition, 2), "Guard", "Rioter 1").dice("morale", on_scale(edition, 60) + 1).play_round()
    assert fight.one("lifted", rule="frenzy.ends").actor == "Rioter 2"
    assert fight["Rioter 2"].conditions == {"withdrawing"}


@pytest.mark.rule("frenzy.ends")
@pytest.mark.parametrize(("power", "roll", "ends"), [("terror", 20, True), ("terror", 1, True), ("daze", 1, False)])
def test_any_save_against_fear_ends_it(edition, power, roll, ends):
    fight = stage([RIOTER], [witch()], edition=edition)
    bewitch(fight, power, "Rioter", roll)
    assert ("frenzied" not in fight["Rioter"]) is ends


@pytest.mark.rule("frenzy.ends")
def test_its_effects_go_with_it(edition):
    fight = stage([RIOTER], [witch()], edition=edition)
    bewitch(fight, "terror", "Rioter")
    assert fight.hits("Rioter", 4).play_round().one("damage").total == 4


@pytest.mark.rule("frenzy.resist", "frenzy.incite")
@pytest.mark.parametrize(("wisdom", "roll", "roused"), [(10, 16, True), (10, 17, False), (5, 17, True)])
def test_a_player_character_who_listens_must_save_against_spells(edition, wisdom, roll, roused):
    party = [
        character("Hero", "fighter", wis=wisdom),
        character("Speaker", "cleric", cha=16),
        man("Hand", role="hireling"),
    ]
    our = {"players": True, "incite": {"speaker": "Speaker", "minutes": 60}}
    fight = stage(party, [dummy()], our=our, edition=edition).dice("save", roll, rule="frenzy.resist").open()
    assert ["frenzied" in fight[name] for name in ("Hero", "Speaker", "Hand")] == [roused, False, True]


@pytest.mark.rule("frenzy.unruly")
@pytest.mark.parametrize(("frenzied", "victim"), [(True, "Guard"), (False, "Clerk")])
def test_a_mob_goes_for_the_nearest_foe_whatever_its_orders(edition, frenzied, victim):
    foes = [dummy("Guard"), dummy("Clerk", hp=3, rank="rear")]
    sword_and_bow = [*RIOTER["attacks"], BOW]
    rioter = RIOTER | {"frenzied": frenzied, "attacks": sword_and_bow}
    fight = stage([rioter], foes, our={"targeting": "weakest"}, distance=50, edition=edition).play_round()
    assert fight.one("order", by="Rioter").target == victim
    assert (fight["Rioter"].place == 50) is frenzied


@pytest.mark.rule("frenzy.unruly")
def test_a_mob_holds_neither_cover_nor_rank(edition):
    ours = [dummy("Lurker", attacks=RIOTER["attacks"]), RIOTER | {"rank": "rear"}]
    fight = stage(ours, [archer()], our={"ambush": {"cover": 50}}, distance=50, edition=edition).open()
    assert ("covered" in fight["Lurker"], "covered" in fight["Rioter"]) == (True, False)
    assert fight.play_round()["Rioter"].place == 50


@pytest.mark.rule("frenzy.unruly")
def test_a_mob_does_not_withdraw_on_order(edition):
    ours = [RIOTER, man("Calm"), man("Unlucky", hp=8)]
    fight = slay(stage(ours, [man("Guard")], our={"retreat_at": 0.3}, edition=edition), "Guard", "Unlucky").play_round()
    assert ("withdrawing" in fight["Calm"], "withdrawing" in fight["Rioter"]) == (True, False)
