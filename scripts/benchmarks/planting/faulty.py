"""The plain port with planted faults. scripts/faulty_port.py serves it."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager

from benchmarks.planting.faults import FAULTS
from benchmarks.planting.habits import HABITS
from benchmarks.timing import ROOT
from conformance.fixtures.case import Case
from conformance.ports.answer import Output, Refusal, Unsupported
from ports.plain import protocol

PLANTABLE = FAULTS | HABITS


@contextmanager
def planted(*names: str) -> Iterator[None]:
    """While this lasts, the plain port has the faults."""
    with ExitStack() as restoring:
        for name in names:
            if name not in PLANTABLE:
                raise ValueError(f"{name} is no fault. The faults are {', '.join(PLANTABLE)}.")
            for function, replacement in PLANTABLE[name].items():
                module, attribute = sys.modules[function.__module__], function.__name__
                if getattr(module, attribute) is not function:
                    raise ValueError(f"{name} replaces {attribute}, as an earlier fault does.")
                setattr(module, attribute, replacement)
                restoring.callback(setattr, module, attribute, function)
        yield


def faulty_answer(names: Iterable[str], case: Case) -> Output | Refusal | Unsupported:
    """What the port with these faults answers, without a process of its own."""
    with planted(*names):
        line = protocol.respond(json.dumps({"id": case.id, "op": case.op, "input": case.input}))
    said = json.loads(line)
    if "output" in said:
        return Output(said["output"])
    return Refusal(said["error"]) if "error" in said else Unsupported()


def command(*names: str) -> tuple[str, ...]:
    """The command of the port with these faults."""
    return (sys.executable, str(ROOT / "scripts" / "faulty_port.py"), *names)
