import itertools
import json
import random
import subprocess
import sys

import pytest

from conformance.ports.answer import Malformed, Output
from conformance.ports.live.output import FLOOD_BYTES, PortOutput
from tests.checkout import ROOT
from tests.conformance.ports.live.fakes import Fake, cases

MEASURED = """
import json, pathlib, sys, tracemalloc
from tests.conformance.ports.live.fakes import Fake, cases
port = Fake(sys.argv[1], pathlib.Path(sys.argv[2]), timeout=2)
tracemalloc.start()
said = port.ask(cases(3, bad={1}))
print(json.dumps([port.verdicts, len(said.log), tracemalloc.get_traced_memory()[1] >> 20]))
"""


@pytest.mark.parametrize(
    ("name", "verdict", "megabytes"),
    [
        ("floods_stderr", "timed_out", 20),
        ("floods_stdout", "timed_out", 20),
        ("floods_one_line", "timed_out", 20),
        ("floods_unasked_answers", "timed_out", 30),
        ("floods_repeated_answers", "malformed", 20),
        ("floods_one_answer", "malformed", 150),
    ],
)
def test_an_endless_flood_times_out_in_bounded_memory(name, verdict, megabytes, tmp_path):
    command = [sys.executable, "-c", MEASURED, name, tmp_path]
    verdicts, log, peak = json.loads(subprocess.check_output(command, cwd=ROOT, timeout=120))
    assert verdicts == {"1": verdict}
    assert log < 10_000
    assert peak < megabytes


def test_answers_still_count_after_a_flood(tmp_path):
    port = Fake("floods_then_answers", tmp_path)
    said = port.ask(cases(3, bad={1}))
    assert (port.verdicts, said.faults, port.launches) == ({}, (), 1)


def printed(*ids):
    return PortOutput(set(ids), lambda id_: None, (1, 2))


def test_only_a_first_answer_to_an_asked_case_is_progress():
    output = printed("a", "b")
    lines = [b"log", b'{"id": "z", "output": 1}', *[b'{"id": "a", "output": 1}'] * 2]
    assert [output.stdout(line + b"\n") for line in lines] == [False, False, True, False]


def test_a_second_answer_is_noticed_after_a_flood():
    output = printed("a")
    output.stdout(b'{"id": "a", "output": 1}\n')
    output.stdout(b"x" * FLOOD_BYTES + b"\nx\n")
    output.stdout(b'x\n{"id": "a", "output": 1}\n')
    assert isinstance(output.finish().answers["a"], Malformed)


@pytest.mark.parametrize("seed", range(20))
def test_where_the_chunks_are_cut_makes_no_difference(seed):
    data = '\ufeff{"id": "a", "output": "日本"}\r\n\nlog\n{"id": "b", "output": 2}'.encode()
    cuts = [0, *sorted(random.Random(seed).sample(range(1, len(data)), seed)), len(data)]
    output = printed("a", "b")
    for start, end in itertools.pairwise(cuts):
        output.stdout(data[start:end])
    said = output.finish()
    assert said.answers == {"a": Output("日本"), "b": Output(2)}
    assert said.log == "\nlog\n"
