import io
import zipfile

import numpy as np
import pytest

from conformance import ConformanceError
from tests.conformance.formats.reading import paths, read, value_of


def saved(*arrays, **named):
    file = io.BytesIO()
    for array in arrays:
        np.save(file, array)
    if named:
        np.savez_compressed(file, **named)
    return file.getvalue()


GRID = np.arange(6.0).reshape(2, 3)


@pytest.mark.parametrize(
    "array", [GRID, np.asfortranarray(GRID), GRID.astype(">f4"), GRID.astype("u1")]
)
def test_an_array_is_its_values_whatever_their_order_and_width(array):
    assert value_of("npy", saved(array)) == [[0, 1, 2], [3, 4, 5]]
    assert paths("npy", saved(np.where(GRID == 5, 7, GRID)), saved(array)) == ["[1][2]"]


@pytest.mark.parametrize(
    ("array", "value"),
    [
        (np.float64(0.5), 0.5),
        (np.array(["木", "b"]), ["木", "b"]),
        (np.array([1 + 2j]), [{"real": 1, "imag": 2}]),
        (np.array([(1, 0.5)], "i8,f8"), [{"f0": 1, "f1": 0.5}]),
        (np.array([0.1], ">f2"), [0.0999755859375]),
        (np.array([b"ab"]), ["ab"]),
        (np.array(["2024-01-02", "NaT"], "M8[D]"), ["2024-01-02", "NaT"]),
        (np.array([([b"a", b"b"], 1)], "(2,)S1,>i4"), [{"f0": ["a", "b"], "f1": 1}]),
    ],
)
def test_scalars_text_complex_numbers_and_records_are_read(array, value):
    assert value_of("npy", saved(array)) == value


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (np.array([1, 0]), np.array([True, False])),
        (np.array([1]), np.array(["1"])),
        (np.array([0.1]), np.array([0.1], "f4")),
        (np.array([2**63 - 1]), np.array([2**63], "u8")),
        (np.zeros((2, 1)), np.zeros(2)),
        (np.zeros((0, 3)), np.zeros((0, 4))),
        (np.array([np.nan]), np.array([0.0])),
    ],
)
def test_nothing_is_cast_or_broadcast_into_agreement(one, other):
    assert paths("npy", saved(one), saved(other))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (saved(np.array([{}])), "Python objects"),
        (saved(GRID, GRID), "more after its array"),
        (saved(GRID)[:-1], "cut off"),
        (saved(np.array([5], "m8[s]")), "timedelta64"),
        (saved(np.array(["a"]))[:-1] + b"\xff", "not Unicode"),
        (saved(np.array([b"\xe9"])), "not Unicode"),
        (b"[1, 2]", "not a numpy array"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_would_be_unpickled_or_read_in_part_is_refused(data, words):
    with pytest.raises(ConformanceError, match=words):
        read("npy", data)


@pytest.mark.parametrize(
    ("version", "names"),
    [((1, 0), ["é"]), ((3, 0), ["é", "番号"]), ((2, 0), [f"column {n}" for n in range(4000)])],
    ids=["1", "3", "2"],
)
def test_records_keep_their_names_in_every_version_of_the_format(version, names):
    array = np.ones(1, [(name, "f8") for name in names])
    np.lib.format.write_array(file := io.BytesIO(), array, version)
    assert value_of("npy", file.getvalue()) == [dict.fromkeys(names, 1)]


def test_an_archive_is_its_arrays_by_name():
    assert paths("npz", saved(w=GRID, b=[1]), saved(w=GRID * (GRID != 4))) == ["w[1][1]", "b"]
    with pytest.raises(ConformanceError, match=r'"x" in a\.npz holds Python objects'):
        read("npz", saved(x=np.array([None])))


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_an_archive_with_a_name_twice_is_refused():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("x.npy", saved(GRID))
        archive.writestr("x.npy", saved(-GRID))
    with pytest.raises(ConformanceError, match="twice"):
        read("npz", file.getvalue())


def test_letting_numpy_find_the_differences_changes_no_verdict():
    generator = np.random.default_rng(0)
    values = {"f8": [0, -0.0, 1, 0.1, 2**53, np.nan, np.inf], "f4": [0, 1, 0.1, np.nan]}
    values |= {"i8": [0, 1, 2**53 + 1, 2**63 - 1], "u8": [0, 1, 2**53, 2**63], "?": [0, 1]}
    for one in values:
        for other in values:
            arrays = (generator.choice(np.array(values[t], t), (12, 8)) for t in (one, other))
            assert paths("npy", *map(saved, arrays))
