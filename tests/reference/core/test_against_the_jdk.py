from tests.reference.asking import answered, ask
from tests.reference.programs.running import java


def test_random_ints_are_those_of_java_util_random():
    asked = [fields for fields, _ in answered("random_ints", 300)]
    asked += [
        {"seed": 5, "bound": b, "count": 20_000} for b in (7, 2**30 + 1, 715827883, 2**31 - 1)
    ]
    theirs = java(("ints", f["seed"], f["bound"], f["count"]) for f in asked)
    assert [ask("random_ints", **fields)["values"] for fields in asked] == theirs


def test_shuffle_is_collections_shuffle():
    asked = [fields for fields, _ in answered("shuffle", 200)]
    asked += [{"seed": 0, "count": 891}, {"seed": -(2**53), "count": 300_000}]
    theirs = java(("shuffle", fields["seed"], fields["count"]) for fields in asked)
    assert [ask("shuffle", **fields)["order"] for fields in asked] == theirs
