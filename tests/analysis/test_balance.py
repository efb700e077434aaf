import pytest
from analysis.targets import near, target_practice
from icepool import d4, d20

import affray
from affray.analysis.balance import balanced, parse_target
from affray.encounter import from_document


@pytest.mark.parametrize("start", [1, 6])
@pytest.mark.parametrize(("target", "count"), [(0.25, 3), (0.2, 2), (0.4, 5)])
def test_it_finds_the_nearest_count_from_either_side(start, target, count):
    report = affray.balance(target_practice(count=start), "imp", "any_dead", target, seed=1)
    tried = {row["count"]: row["any_dead"] for row in report["tried"]}
    assert (report["count"], report["reached"]) == (count, True)
    assert {count - 1, count, count + 1} <= tried.keys()
    assert all(near(tried[imps], 1 - 0.9**imps) for imps in (count - 1, count, count + 1))


def test_it_agrees_with_exact_odds_where_damage_adds_up():
    blow = (d20 >= 11).if_else(d4, 0)
    exact = {imps: float((imps @ blow >= 6).probability(True)) for imps in range(1, 7)}
    report = affray.balance(target_practice(thac0=11, damage="1d4", hp=6), "Imps", "all_down", 0.55, seed=1)
    assert report["count"] == min(exact, key=lambda imps: abs(exact[imps] - 0.55))
    assert near(report["chance"], exact[report["count"]])


def test_more_friends_raise_the_chance_to_win():
    document = target_practice().document
    document["side"][0]["players"], document["side"][1]["players"] = True, False
    assert affray.balance(from_document(document), "Imp", "win", 0.35, seed=1)["count"] == 4  # 1 - 0.9**4


def test_more_friends_lower_the_chance_that_all_go_down():
    report = affray.balance(target_practice(count=2, thac0=5), "Dummy", "all_down", 0.6, seed=1)
    assert report["count"] == 2
    assert near(report["chance"], 0.8**2)


def test_it_spends_its_fights_where_the_answer_is_in_doubt():
    halfway = (0.271 + 0.3439) / 2
    report = affray.balance(target_practice(), "Imp", "any_dead", halfway, fights=8_000, seed=1)
    fights = {row["count"]: row["fights"] for row in report["tried"]}
    assert fights[3] == fights[4] == 8_000
    assert fights[1] <= 400
    assert report["fights"] == sum(fights.values())


def test_it_says_when_one_is_already_too_many():
    report = affray.balance(target_practice(count=3, thac0=5), "Imp", "any_dead", 0.25, seed=1)
    assert (report["count"], report["reached"]) == (1, False)


def test_it_says_when_no_number_is_enough():
    report = affray.balance(target_practice(damage="0"), "Imp", "any_dead", 0.25, most=20, seed=1)
    assert (report["count"], report["reached"]) == (20, False)


def test_hit_points_listed_by_head_are_dealt_round_again():
    encounter = target_practice(count=2, attacker={"hp": [3, 7]})
    found = balanced(encounter, affray.balance(encounter, "Imp", "any_dead", 0.27, seed=1))
    assert found.document["side"][0]["member"][0]["hp"] == [3, 7, 3]
    assert encounter.document["side"][0]["member"][0]["hp"] == [3, 7]


@pytest.mark.parametrize("text", ["any_dead=0.25", "Any-Dead = 25%"])
def test_a_target_is_a_share_or_a_percentage(text):
    assert parse_target(text) == ("any_dead", 0.25)


def test_a_misspelt_member_gets_a_suggestion():
    with pytest.raises(affray.InputError, match='Did you mean "Dummy"'):
        affray.balance(target_practice(), "dumy")
