import pytest

from conformance.fixtures.case import Case
from conformance.fuzzing.shrinking import simpler
from conformance.fuzzing.varying import RecordedInputs


def varied(*recorded):
    """Many random inputs, and every candidate for shrinking the recorded ones."""
    inputs = RecordedInputs([Case(str(n), "op", fields) for n, fields in enumerate(recorded)])
    random = [inputs.random(1, number).input for number in range(300)]
    smaller = [each for fields in recorded for each in inputs.smaller(fields)]
    plainer = [each for fields in recorded for each in simpler(inputs.schema, fields)]
    return random + smaller + plainer


def test_each_value_keeps_its_kind_and_text_stays_among_that_seen():
    inputs = varied(
        {"n": 3, "rate": 0.5, "mode": "up", "flag": True, "cap": None},
        {"n": 12, "rate": 2.0, "mode": "down", "flag": True, "cap": 1.5},
    )
    kinds = {key: {type(each[key]) for each in inputs} for key in ("n", "rate", "cap")}
    assert kinds == {"n": {int}, "rate": {float}, "cap": {float, type(None)}}
    assert {each["mode"] for each in inputs} == {"up", "down"}
    assert {each["flag"] for each in inputs} == {True, False}
    assert len({each["rate"] for each in inputs}) > 50
    assert min(each["n"] for each in inputs) < 0 < 12 < max(each["n"] for each in inputs) <= 1200


def test_lists_stay_paired_unless_a_case_shows_that_they_are_not():
    inputs = varied(
        {"x": [1.0, 2.0], "more": {"y": ["a", "b"]}, "z": [1, 2]},
        {"x": [1.0, 2.0, 4.0], "more": {"y": ["a", "b", "c"]}, "z": [1]},
    )
    assert all(len(each["x"]) == len(each["more"]["y"]) for each in inputs)
    assert {0, 1, 2, 3, 4} < {len(each["x"]) for each in inputs}
    assert any(len(each["x"]) == len(each["z"]) + 3 for each in inputs)


def test_a_table_stays_rectangular_and_as_long_and_wide_as_what_goes_with_it():
    inputs = varied(
        {"rows": [[1.0, 2.0]] * 3, "labels": ["a"] * 3, "weights": [0.5] * 2},
        {"rows": [[1.0, 2.0, 3.0]] * 4, "labels": ["b"] * 4, "weights": [0.5] * 3},
    )
    assert all(len(each["rows"]) == len(each["labels"]) for each in inputs)
    assert all(len(row) == len(each["weights"]) for each in inputs for row in each["rows"])
    assert len({(len(each["rows"]), len(each["weights"])) for each in inputs}) > 30


def test_a_square_table_stays_square():
    inputs = varied({"matrix": [[1.0, 2.0], [3.0, 4.0]]})
    assert all(len(row) == len(each["matrix"]) for each in inputs for row in each["matrix"])
    assert {1, 2, 3} < {len(each["matrix"]) for each in inputs}


@pytest.mark.parametrize("row", [[1.5, 2.5], ["ann", "admin"], ["ann", 3], [7, 0.5]])
def test_rows_of_one_width_keep_their_columns(row):
    rows = [row for each in varied({"rows": [row] * 3}) for row in each["rows"]]
    assert {tuple(map(type, each)) for each in rows} == {tuple(map(type, row))}
    assert all(a == b for each in rows for a, b in zip(each, row, strict=True) if type(a) is str)


def test_lists_inside_each_record_are_paired_with_each_other_only():
    inputs = varied({"groups": [{"x": [1], "y": [2]}, {"x": [1, 2, 3], "y": [4, 5, 6]}]})
    assert all(len(group["x"]) == len(group["y"]) for each in inputs for group in each["groups"])
    assert any(len(group["x"]) > 3 for each in inputs for group in each["groups"])


def test_only_a_field_that_some_case_lacks_is_ever_left_out():
    inputs = varied({"x": [1, 2], "weights": [1, 2]}, {"x": [1, 2, 3]})
    assert {tuple(each) for each in inputs} == {("x", "weights"), ("x",)}
    assert all(len(each.get("weights", each["x"])) == len(each["x"]) for each in inputs)


def test_a_refused_case_does_not_unpair_the_lists_of_the_valid_ones():
    valid = Case("a", "op", {"x": [1, 2], "y": [3, 4]})
    inputs = RecordedInputs([valid, Case("b", "op", {"x": [[1]], "y": [], "z": {}}, refuses="no")])
    random = [inputs.random(1, number).input for number in range(200)]
    assert all(len(each["x"]) == len(each["y"]) for each in random if "z" not in each)
    assert any("z" in each for each in random)
