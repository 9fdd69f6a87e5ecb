"""The plain port, with faults that only long lines, large inputs or endless recursion show."""

import sys
from ctypes import c_int32

import pytest

import conformance
from benchmarks.planting.faulty import PLANTABLE, faulty_answer
from conformance import fixtures
from conformance.ports.answer import Refusal
from conformance.result import Status
from ports.plain import generator, roc, sums, tree
from tests.checkout import ROOT
from tests.conformance.fuzzing.ports import fuzzed, in_process

READS_64_KIB = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
from ports.plain import protocol
while line := sys.stdin.readline(2**16):
    print(protocol.respond(line), flush=True)
"""


@pytest.fixture
def planted(monkeypatch):
    def plant(function, replacement):
        monkeypatch.setitem(PLANTABLE, "planted", {function: replacement})
        return lambda case: faulty_answer(["planted"], case)

    return plant


def test_a_port_with_line_buffers_of_64_kib_fails_core_and_is_told_why():
    [port] = conformance.check([sys.executable, "-c", READS_64_KIB], explain=False).ports
    assert {r.case.id: r.status for r in port.cases if not r} == {"echo/long-line": Status.CRASHED}
    assert any("longer than 64 KiB" in note for note in port.notes)


def test_an_unguarded_midpoint_recurses_for_ever_on_adjacent_doubles(planted):
    [case] = fixtures.load(only=["tree/adjacent-doubles-no-depth-limit"])
    answer = planted(tree.threshold, tree.middle)(case)
    assert isinstance(answer, Refusal)
    assert "recursion" in answer.text


def test_fuzz_finds_an_auc_whose_pairs_overflow_int32_and_tells_it_briefly(planted, monkeypatch):
    area = roc.area

    def overflowing(fp, tp):
        return area(fp, tp) * (fp[-1] * tp[-1] / c_int32(fp[-1] * tp[-1]).value)

    port = in_process(monkeypatch, planted(area, overflowing))
    result, [case] = fuzzed(port, "roc", inputs=50, explain=False)
    positives, rows = sum(case.input["positives"]), len(case.input["positives"])
    assert 2**31 <= positives * (rows - positives) < 1.2 * 2**31
    assert len(result.cases[0].note) < 2000
    assert f"{rows:,} items" in result.cases[0].note


def test_fuzz_finds_a_sum_that_recurses_once_for_each_term(planted, monkeypatch):
    def total(terms):
        return total(terms[:-1]) + terms[-1] if terms else 0.0

    port = in_process(monkeypatch, planted(sums.total, total))
    [case] = fuzzed(port, "mean", inputs=10, explain=False).found
    assert 800 < len(case.input["values"]) < 1100


def test_fuzz_finds_row_numbers_of_16_bits(planted, monkeypatch):
    shuffle = generator.shuffle
    answer = planted(shuffle, lambda count, seed: [row % 2**16 for row in shuffle(count, seed)])
    [case] = fuzzed(in_process(monkeypatch, answer), "shuffle", inputs=50, explain=False).found
    assert 2**16 < case.input["count"] < 1.1 * 2**16
