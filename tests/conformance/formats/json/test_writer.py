import json
import math
import random
import struct

import pytest

from conformance.formats.json.writer import json_line

EDGES = [
    *(f for n in range(-9, 24) for f in (10.0**n, math.nextafter(10.0**n, 0), -1.5 * 10.0**n)),
    *(0.0, -0.0, 5e-324, 1.7976931348623157e308, 2.0**53, 2**63, 2**64, -(2**63) - 1, 10**30),
    *(math.nan, math.inf, None, True, "1,2", "é\x7f", "\ud800", {}, [], [[1.0, 2], []], (1, 2)),
]


def assert_alike(value):
    assert json_line(value) == json.dumps(value).encode() + b"\n"


def test_any_item_of_a_long_list_is_spelt_as_the_standard_library_spells_it():
    for edge in EDGES:
        assert_alike([edge, *range(1500)])
        assert_alike({"é": [{"rows": [[0.5, 1]] * 2000 + [[edge]]}, edge], "more": {1: edge}})


@pytest.mark.parametrize("power", range(-13, 56, 4))
def test_doubles_of_each_size_get_the_same_digits(power):
    draw = random.Random(power)
    bits = (struct.pack("Q", (1023 + power) << 52 | draw.getrandbits(52)) for _ in range(3000))
    numbers = [struct.unpack("d", each)[0] for each in bits]
    assert_alike(numbers + [float(f"{number:.3g}") for number in numbers])


def test_a_long_list_with_nan_can_be_refused():
    with pytest.raises(ValueError, match="Out of range"):
        json_line({"values": [1.0] * 2000 + [math.nan]}, allow_nan=False)
