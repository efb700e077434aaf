"""Withdrawing, running, pursuit, and a party's retreat."""

import pytest
from engine.base.folk import character, monster
from engine.scripted import both_editions, dummy, man, stage


def running(edition, hero=None, foe=None, act="flee", **top):
    """The foe has had his ordinary blow at the hero, who now goes."""
    return stage([hero or man("Hero")], [foe or man("Foe")], edition=edition, **top).first(1).order("Hero", act)


@pytest.mark.rule("move.withdraw")
@both_editions
def test_a_withdrawal_is_a_third_of_a_move_and_draws_no_blow(edition):
    fight = running(edition, act="withdraw").play_round()
    assert (fight["Hero"].place, len(fight.events("attack"))) == (-40, 1)


@pytest.mark.rule("move.flee")
@pytest.mark.parametrize(("edition", "bonus", "blows"), [("1e", 4, 1), ("2e", 2, 2)])
def test_flight_draws_a_blow_in_1e_and_a_routine_in_2e(edition, bonus, blows):
    hero = character("fighter", armor="leather", shield=True, dex=16)
    fight = running(edition, hero, monster("Foe", {"damage": 1}, {"damage": 1})).play_round()
    assert [blow.needed for blow in fight.events("attack")] == [15 - 5] * 2 + [15 - 8 - bonus] * blows
    assert fight["Hero"].place == -120


@pytest.mark.rule("move.flee")
@both_editions
def test_from_each_who_is_on_him(edition):
    assert len(running(edition, foe=man("Foe", count=3)).play_round().events("parting-blow")) == 3


@pytest.mark.rule("move.flee")
@both_editions
def test_one_whom_it_fells_goes_nowhere(edition):
    fight = running(edition, man("Hero", hp=1)).dice("attack", 1, 20).finish()
    assert (fight["Hero"].place, fight.outcomes) == (0, ["wiped_out", "held_field"])


@pytest.mark.rule("move.flee")
@both_editions
@pytest.mark.parametrize(("move", "pursue", "caught"), [(12, True, False), (18, True, True), (18, False, False)])
def test_only_a_faster_foe_who_pursues_catches_him(edition, move, pursue, caught):
    fight = running(edition, foe=man("Foe", move=move), their={"pursue": pursue}).finish()
    assert (bool(fight.events("attack", round=2)), fight.outcomes) == (caught, ["retreated", "held_field"])


@pytest.mark.rule("morale.failure")
@both_editions
def test_surrender_ends_it(edition):
    assert running(edition, act="surrender").finish().outcomes == ["surrendered", "held_field"]


def party_losing(lost, **our):
    party = [character("fighter", count=4, hp=1), man("Porter", role="hireling", hp=1)]
    fight = stage(party, [man("Foe", move=1, attacks=[{"damage": 1, "rate": 4}])], our={"players": True, **our})
    fight.order("Foe", "strike", lost[0]).dice("attack", *[20] * len(lost), by="Foe")
    return fight


@pytest.mark.rule("morale.retreat")
@pytest.mark.parametrize(
    ("victim", "share", "retreats"), [("Hero 1", 0.25, True), ("Hero 1", 0.5, False), ("Porter", 0.2, False)]
)
def test_a_party_leaves_when_that_share_of_its_characters_is_down(victim, share, retreats):
    assert bool(party_losing([victim], retreat_at=share).play_round().events("retreat-ordered")) == retreats


@pytest.mark.rule("morale.retreat", "death.fallen")
def test_and_takes_its_fallen_with_it():
    fight = party_losing(["Hero 1"], retreat_at=0.25).finish()
    assert (fight.outcomes[0], "dead" in fight["Hero 1"]) == ("retreated", False)


@pytest.mark.rule("morale.retreat")
@both_editions
def test_a_party_does_not_stay_to_fight_what_it_cannot_hurt(edition):
    fight = stage([character("fighter")], [dummy(hit_only_by="+1")], our={"players": True}, edition=edition)
    assert fight.finish().outcomes == ["retreated", "held_field"]
