"""A venomous animal bites once and is gone."""

import pytest
from engine.animals.beasts import BITE, HIT, MISS, attacks, beast, hunt
from engine.scripted import both_editions, dummy, man

pytestmark = [pytest.mark.rule("animal.bite-and-retreat"), both_editions]

FANGS = BITE | {"damage": 1, "poison": {"onset": 5}}
VIPER = beast("bite-and-retreat", attacks=[FANGS], size="S")


def test_it_stays_until_a_bite_has_hit(edition):
    fight = attacks(hunt(edition, VIPER, dummy()), MISS)
    assert fight["Beast"].place == 0
    assert attacks(fight, HIT)["Beast"].place < 0
    assert fight.finish().acts("Beast") == ["strike", "strike", "lurk"]
    assert fight.outcomes == ["withdrew", "held_field"]


def test_those_that_have_bitten_and_gone_are_no_loss_to_the_rest(edition):
    fight = hunt(edition, VIPER | {"count": 4}, dummy(), options={"morale": True})
    fight.dice("attack", HIT, by="Beast 1").dice("attack", HIT, by="Beast 2").play_round(3)
    assert "fled" in fight["Beast 1"] and "fled" in fight["Beast 2"]
    assert [check for check in fight.events("morale") if check.actor != "Dummy"] == []


def test_it_makes_no_second_bite_in_the_round(edition):
    fight = attacks(hunt(edition, VIPER | {"attacks": [FANGS | {"rate": 2}]}, dummy()), HIT)
    assert len(fight.events("attack")) == 1


@pytest.mark.parametrize(("move", "bites"), [(6, 2), (12, 1)])
def test_it_bites_again_only_when_it_cannot_get_away(edition, move, bites):
    fight = attacks(hunt(edition, VIPER | {"move": move}, man("Hero")), HIT).play_round()
    assert len(fight.events("attack", by="Beast")) == bites


def test_poison_still_running_is_counted_in_the_result(edition):
    fight = hunt(edition, VIPER, dummy("Bitten"), dummy("Friend")).order("Beast", "strike", "Bitten")
    attacks(fight.dice("save", 1), HIT).finish()
    assert fight.fight.round == 2
    assert (fight["Bitten"].fate, fight.outcomes) == ("died_of_poison_after_the_fight", ["withdrew", "held_field"])


def test_a_lone_victim_who_dies_of_it_has_not_won(edition):
    fight = attacks(hunt(edition, VIPER, dummy()).dice("save", 1), HIT).finish()
    assert (fight.outcomes, fight.one("over").winners) == (["withdrew", "wiped_out"], [0])


def test_by_the_book_it_fights_on(edition):
    fight = attacks(hunt(edition, VIPER, dummy(), options={"animal_tactics": False}), HIT).play_round()
    assert fight.acts("Beast") == ["strike", "strike"]


@pytest.mark.parametrize("creature", ["poisonous snake", "giant centipede", "large spider"])
def test_snakes_centipedes_and_spiders_do_so(edition, creature):
    fight = attacks(hunt(edition, {"creature": creature, "name": "Beast"}, dummy()), 20).finish()
    assert (len(fight.events("attack")), fight["Beast"].fate) == (1, "withdrew")
