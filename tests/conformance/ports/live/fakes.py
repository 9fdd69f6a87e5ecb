"""Cases for the fake ports, and ways to run them."""

import sys
from pathlib import Path

import psutil

from conformance.fixtures.case import Case
from conformance.ports import live
from conformance.ports.answer import Lost, Output

PORTS = Path(__file__).parent / "fake_ports"


def cases(count, bad=(), padding=0):
    """Thirty to an operation."""
    return [
        Case(f"op{n // 30}/{n}", f"op{n // 30}", {"n": n, "bad": n in bad, "pad": "x" * padding})
        for n in range(count)
    ]


class Fake:
    """A fake port, which counts its launches in `folder`."""

    def __init__(self, name, folder, **settings):
        self._launches, self._children = folder / "launches", folder / "children"
        env = {"LAUNCHES": str(self._launches), "CHILDREN": str(self._children)}
        command = (sys.executable, "-SB", str(PORTS / f"{name}.py"))
        self.program = live.Program(command, env=env, **settings)

    def ask(self, asked):
        self.cases = asked
        self.said = live.ask(self.program, asked)
        return self.said

    @property
    def launches(self):
        return len(self._launches.read_text().split())

    @property
    def unanswered(self):
        """By number, what every case got that didn't get its right answer."""
        answers = self.said.answers
        return {
            case.input["n"]: answers.get(case.id)
            for case in self.cases
            if answers.get(case.id) != Output(case.input)
        }

    @property
    def verdicts(self):
        return {n: _verdict(answer) for n, answer in self.unanswered.items()}

    def survivors(self):
        pids = [*self._launches.read_text().split(), *self._children.read_text().split()]
        assert len(pids) > 5
        return [pid for pid in map(int, pids) if _runs(pid)]


def _verdict(answer):
    if isinstance(answer, Lost):
        return "timed_out" if answer.timed_out else "crashed"
    return "missing" if answer is None else type(answer).__name__.lower()


def _runs(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
