"""The search against a simulated port, where launches and timeouts can be counted exactly."""

import random

import pytest

from conformance.ports.answer import Lost, Output, Transcript
from conformance.ports.live import Program
from conformance.ports.live.history import History
from conformance.ports.live.isolation import FULL_WAITS, PROBES, Isolation
from conformance.ports.live.launch import Launch
from tests.conformance.ports.live.fakes import cases

HANG = None
AT_THE_END = 10**6


class Simulated:
    """`endings` maps a case's number to how it ends the port; `slow` ones outlast a peek.

    The port lets its answers through `block` at a time.
    """

    peek = 1

    def __init__(self, endings, block=1, *, slow=(), backwards=False, batch_size=None):
        self.program = Program(("simulated",), timeout=100, batch_size=batch_size)
        self.endings, self.block, self.slow, self.backwards = endings, block, slow, backwards
        self.runs = []

    def launch(self, batch, wait):
        done, status = [], 0
        for case in batch[:: -1 if self.backwards else 1]:
            number = case.input["n"]
            if number in self.endings or (number in self.slow and wait < 100):
                status = self.endings.get(number, HANG)
                del done[len(done) - len(done) % self.block :]
                break
            done.append(case)
        answers = {case.id: Output(0) for case in done}
        left = tuple(case for case in batch if case.id not in answers)
        self.runs.append(Launch(tuple(batch), tuple(done), left, status, wait, "", False))
        return self.runs[-1], Transcript(answers)

    def check(self, count):
        """Holds that the bad cases, and no others, are blamed, each in the right way."""
        asked = cases(count)
        said = self.settle(asked)
        assert said.answers.keys() == {case.id for case in asked}
        answers = enumerate(said.answers[case.id] for case in asked)
        lost = {n: answer.timed_out for n, answer in answers if isinstance(answer, Lost)}
        assert lost == {n: ending is HANG for n, ending in self.endings.items()}
        assert said.faults == said.advice == ()
        return self

    def settle(self, asked):
        history = History(asked, frozenset(case.id for case in asked), 100, lambda id_: None)
        return Isolation(self, history).ask()

    @property
    def timeouts(self):
        return sum(run.status is HANG and run.waited == 100 for run in self.runs)


@pytest.mark.parametrize("seed", range(200))
def test_exactly_the_bad_cases_are_blamed(seed):
    rng = random.Random(seed)
    count = rng.choice([1, 2, 3, 10, 100])
    bad = rng.sample(range(count), min(count, rng.randrange(PROBES)))
    port = Simulated(
        {n: rng.choice([0, 1, -11, HANG]) for n in bad},
        rng.choice([1, 7, AT_THE_END]),
        slow=rng.sample(range(count), count // 5) if len(bad) < FULL_WAITS else (),
        backwards=rng.random() < 0.3,
        batch_size=rng.choice([None, None, 1, 2, 3, 16]),
    ).check(count)
    assert max(len(run.batch) for run in port.runs) <= (port.program.batch_size or count)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(("block", "launches"), [(1, 8), (AT_THE_END, 42)])
def test_three_crashes_in_400_take_few_launches(block, launches, seed):
    bad = random.Random(seed).sample(range(400), 3)
    assert len(Simulated(dict.fromkeys(bad, 1), block).check(400).runs) <= launches


@pytest.mark.parametrize("status", [0, 1])
@pytest.mark.parametrize("block", [1, AT_THE_END])
@pytest.mark.parametrize("first", [0, 90, 370])
def test_a_whole_crashing_operation_takes_about_a_launch_a_case(first, block, status):
    port = Simulated(dict.fromkeys(range(first, first + 30), status), block).check(400)
    assert len(port.runs) <= 30 + 26


def test_a_port_with_only_the_simplest_operation_is_not_given_up():
    asked = cases(400, padding=50)
    asked[120:150] = cases(150)[120:]
    said = Simulated({n: 1 for n in range(400) if n // 30 != 4}, AT_THE_END).settle(asked)
    assert sum(isinstance(answer, Output) for answer in said.answers.values()) == 30


@pytest.mark.parametrize(("block", "timeouts"), [(1, 1), (7, 2), (AT_THE_END, 2)])
def test_a_hang_costs_one_timeout_or_two_if_answers_are_held_back(block, timeouts):
    assert Simulated({200: HANG}, block).check(400).timeouts == timeouts


@pytest.mark.parametrize("block", [1, AT_THE_END])
def test_a_whole_hanging_operation_costs_a_few_timeouts(block):
    port = Simulated(dict.fromkeys(range(90, 120), HANG), block).check(400)
    assert port.timeouts <= FULL_WAITS + 1


def test_a_slow_case_is_not_blamed_for_the_hang_after_it():
    Simulated({15: HANG}, 7, slow={14}).check(40)


def test_hanging_on_everything_costs_two_timeouts():
    port = Simulated(dict.fromkeys(range(400), HANG))
    assert port.settle(cases(400)).faults
    assert (port.timeouts, len(port.runs)) == (2, 1 + PROBES)


def test_a_chance_crash_is_not_hidden_behind_a_case_that_crashes_otherwise():
    class Unlucky(Simulated):
        def launch(self, batch, wait):
            self.endings = {50: 1} if self.runs else {10: -11}
            return super().launch(batch, wait)

    [fault] = Unlucky({}).settle(cases(100)).faults
    assert "SIGSEGV" in fault
