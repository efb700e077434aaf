"""Being unnerved by a strange place."""

import pytest
from engine.scripted import both_editions, dummy, man, on_scale, stage
from engine.warbands.props import bewitch, character, slay, witch

pytestmark = both_editions

HERO = character("Hero", "fighter")
NATIVE = dummy(race="orc")


def tunnels(edition, ours, theirs=(NATIVE,), source=None, **top):
    return stage(ours, list(theirs), spooky={"kind": "tunnels", "source": source}, edition=edition, **top)


def hireling(edition, **keys):
    return man("Hand", role="hireling", morale=on_scale(edition, 60), **keys)


@pytest.mark.rule("spooking.save")
@pytest.mark.parametrize(
    ("level", "wisdom", "needed"),
    [(1, 10, 17), (2, 10, 17), (3, 10, 16 - 1), (5, 10, 14 - 1), (6, 10, 14 - 2), (1, 17, 17 - 3), (1, 5, 17 + 1)],
)
def test_a_save_against_spells_with_one_for_three_levels_and_wisdom(edition, level, wisdom, needed):
    def tried(roll):
        return tunnels(edition, [character("Hero", "fighter", level, wis=wisdom)]).dice("save", roll).open()

    assert tried(needed).one("save").needed == needed
    assert "spooked" not in tried(needed)["Hero"]
    assert "spooked" in tried(needed - 1)["Hero"]


@pytest.mark.rule("spooking.save")
def test_a_monster_saves_by_its_hit_dice(edition):
    assert tunnels(edition, [man("Brute", hd=6)]).open().one("save").modifiers == {"spooking.save": 2}


@pytest.mark.rule("spooking.save")
def test_the_spooked_are_at_minus_one_to_hit_and_against_fear_alone(edition):
    fight = tunnels(edition, [man("Hero")], [witch(race="orc")]).dice("save", 1).open()
    assert bewitch(fight, "terror", "Hero").modifiers == {"spooking.save": -1}
    assert (fight.one("attack").needed, fight.one("attack").modifiers) == (11, {"spooking.save": -1})
    assert bewitch(fight, "daze", "Hero").modifiers == {}


@pytest.mark.rule("spooking.hireling")
@pytest.mark.parametrize("role", ["hireling", "henchman"])
def test_a_follower_checks_morale_instead(edition, role):
    def tried(over):
        fight = tunnels(edition, [hireling(edition) | {"role": role}, HERO])
        return fight.dice("morale", on_scale(edition, 60) + over).open()

    assert ("spooked" in tried(0)["Hand"], "spooked" in tried(1)["Hand"]) == (False, True)
    assert tried(0).events("save", by="Hand") == []


@pytest.mark.rule("spooking.hireling")
@pytest.mark.parametrize(
    ("spooked", "penalty"), [(["Boss"], -10), (["Captain"], -10), (["Boss", "Captain"], -10), (["Hero"], 0)]
)
def test_a_spooked_employer_or_leader_costs_him_ten_percent_once(edition, spooked, penalty):
    masters = [HERO, character("Boss", "fighter"), character("Captain", "fighter", role="leader")]
    fight = tunnels(edition, [hireling(edition, employer="Boss"), *masters])
    for name in spooked:
        fight.dice("save", 1, by=name)
    assert fight.open().one("morale").needed == on_scale(edition, 60 + penalty)


@pytest.mark.rule("spooking.hireling")
def test_a_spooked_follower_also_loses_five_percent_of_his_morale(edition):
    fight = tunnels(edition, [hireling(edition, hp=16)], [man("Orc", race="orc")])
    fight.dice("morale", on_scale(edition, 100)).open().hits("Orc", 8).play_round()
    assert fight.one("attack", by="Hand").modifiers == {"spooking.save": -1}
    assert fight.one("morale", round=1).modifiers["spooking.hireling"] == on_scale(edition, -5)


@pytest.mark.rule("spooking.save")
def test_one_who_serves_nobody_keeps_his_morale(edition):
    fight = tunnels(edition, [man("Hero", hp=16)], [man("Orc", race="orc")]).dice("save", 1).hits("Orc", 8).play_round()
    assert "spooking.hireling" not in fight.one("morale").modifiers


@pytest.mark.rule("spooking.hireling", "fanatic.zeal")
def test_a_fanatical_follower_has_no_morale_check_to_fail(edition):
    assert tunnels(edition, [hireling(edition, fanatic=True)]).open().events("morale") == []


@pytest.mark.rule("spooking.ends")
@pytest.mark.parametrize(
    ("spell", "lifted"),
    [("bless", True), ("aid", True), ("prayer", True), ("remove fear", True), ("protection from evil", False)],
)
def test_the_spells_that_lift_it(edition, spell, lifted):
    priest = character("Priest", "cleric", 5, spells=[spell])
    fight = tunnels(edition, [HERO, priest], distance=100).idle("Hero").dice("save", 1, by="Hero")
    fight.cast("Priest", spell, "Hero").play_round()
    assert ("spooked" not in fight["Hero"], len(fight.events("lifted", rule="spooking.ends"))) == (lifted, lifted)


@pytest.mark.rule("spooking.ends")
def test_it_does_not_come_back_when_the_spell_runs_out(edition):
    priest = character("Priest", "cleric", 3, spells=["aid"])
    fight = tunnels(edition, [priest], distance=100).idle("Priest").dice("save", 1).cast("Priest", "aid").play_round(6)
    assert fight.one("wears-off").name == "aid"
    assert "spooked" not in fight["Priest"]


@pytest.mark.rule("spooking.ends")
def test_it_ends_when_the_last_of_its_source_falls(edition):
    fight = tunnels(edition, [man("Hero")], [dummy("Moaner", hp=8, count=2), NATIVE], "Moaner").dice("save", 1)
    assert "spooked" in slay(fight, "Hero", "Moaner 1").play_round()["Hero"]
    assert "spooked" not in slay(fight, "Hero", "Moaner 2").play_round()["Hero"]
    assert fight.play_round().last("attack").modifiers == {}


@pytest.mark.rule("spooking.immune", "spooking.culture")
def test_only_strangers_who_can_fear_are_tried(edition):
    ours = [man("Hero"), man("Stout", immune=["fear"]), man("Wild", berserk=True), man("Miner", race="dwarf")]
    fight = tunnels(edition, ours, [dummy("Host")], "Host").open()
    assert [save.actor for save in fight.events("save")] == ["Hero"]
