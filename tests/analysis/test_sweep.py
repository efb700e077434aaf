import csv

import pytest
from analysis.targets import near, target_practice

import affray
from affray.analysis.axes import parse_vary
from affray.report.sweep import sweep_csv


def test_every_cell_matches_arithmetic():
    report = affray.sweep(target_practice(), {"imp.count": [1, 3], "Dummy.ac": [0, 4, 8]}, fights=1_500, seed=1)
    assert [axis["name"] for axis in report["axes"]] == ["Imp.count", "Dummy.ac"]
    assert [cell["values"] for cell in report["cells"]] == [[1, 0], [1, 4], [1, 8], [3, 0], [3, 4], [3, 8]]
    for cell in report["cells"]:
        imps, ac = cell["values"]
        assert near(cell["any_dead"], 1 - ((18 - ac) / 20) ** imps)


def test_a_cell_has_the_odds_of_that_encounter():
    [_, cell] = affray.sweep(target_practice(), {"Imp.count": [1, 2]}, fights=4_500, seed=4)["cells"]
    assert cell["any_dead"] == affray.odds(target_practice(count=2), fights=4_500, seed=4)["sides"][1]["any_dead"]


@pytest.mark.parametrize("name", ["max_rounds", "options.max_rounds"])
def test_an_option_can_be_varied(name):
    [cell] = affray.sweep(target_practice(), {name: [3]}, seed=1)["cells"]
    assert near(cell["any_dead"], 1 - 0.9**3)


def test_a_members_key_on_a_side_is_set_for_all_its_members():
    [cell] = affray.sweep(target_practice(), {"Targets.ac": [8]}, seed=1)["cells"]
    assert near(cell["any_dead"], 0.5)


def test_a_partys_level_carries_its_hit_points_and_thac0():
    fighter = {"hd": None, "class": "fighter", "level": 9, "hp": 80}
    encounter = target_practice(thac0=11, damage="10", target=fighter)
    report = affray.sweep(encounter, {"Targets.level": [1, 2]}, seed=1)
    assert near(report["cells"][0]["all_down"], 0.5)
    assert near(report["cells"][1]["all_down"], 0.5 * 45 / 100)  # 2d10 is 10 or less
    assert any("follow the level" in warning for warning in report["warnings"])


def test_one_members_written_hit_points_stand_with_a_warning():
    encounter = target_practice(thac0=11, damage="10", target={"hd": None, "class": "fighter", "level": 9, "hp": 80})
    report = affray.sweep(encounter, {"Dummy.level": [1]}, fights=200, seed=1)
    assert report["cells"][0]["all_down"]["p"] == 0
    assert any("written hp" in warning for warning in report["warnings"])


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1..3", [1, 2, 3]),
        ("3..1", [3, 2, 1]),
        ("-2..0", [-2, -1, 0]),
        ("0..100:40", [0, 40, 80]),
        ("0.1..0.3:0.1", [0.1, 0.2, 0.3]),
        (" 4, 8 ", [4, 8]),
    ],
)
def test_values_are_a_range_or_a_list(text, values):
    assert parse_vary([f"St. Odo.hp={text}"]) == {"St. Odo.hp": values}


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        (["Imp.count"], "cannot read"),
        (["Imp.count=1..5:0"], "step"),
        (["Imp.count=1..999999999999"], "cells"),
        (["Imp.count=1..100", "Imp.hp=1..100"], "cells"),
        (["Imp.count=1,2", "Imp.count=3"], "twice"),
        (["Imp.count=1,2", "imp.COUNT=3"], "same key"),
        (["Dumy.ac=1"], 'Did you mean "Dummy"'),
        (["Imp.cuont=1"], "count"),
        (["Imp.hp=-1..2"], "Imp.hp=-1"),
    ],
)
def test_a_faulty_axis_is_refused(vary, message):
    with pytest.raises(affray.InputError, match=message):
        affray.sweep(target_practice(), parse_vary(vary))


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1 imp", "-imp", "@imp"])
def test_names_stay_text_in_a_spreadsheet(name):
    report = affray.sweep(target_practice(name=name), {f"{name}.ac": [-2]}, fights=10, seed=1)
    header, row = csv.reader(sweep_csv(report).splitlines())
    assert header[0] == f"'{name}.ac"
    assert row[:2] == ["-2", "10"]
    assert float(row[header.index("any_dead")]) == report["cells"][0]["any_dead"]["p"]
