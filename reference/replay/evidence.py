"""A port's answer, and how well a replay fits it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from operator import getitem

import numpy as np

from reference.arithmetic.arrays import Input, Json, Path
from reference.deviations.deviation import Deviation
from reference.operation import Operation, print_numbers, printed
from reference.refusal import Refusal
from reference.replay.trial import Trial
from reference.rules import SPECIFICATION


class Fit(Enum):
    """`NEAR` and `FAR` are of a previewed value. They only steer the order of the search."""

    EXACT = auto()
    NEAR = auto()
    FAR = auto()
    WRONG = auto()


@dataclass(frozen=True, eq=False)
class Evidence:
    """Whoever checked the answer says what counts as the same one.

    `output` is None for a refusal. `allows` tells whether a value may stand at a path of it.
    """

    operation: Operation
    input: Input
    output: Json
    matches: Callable[[Json | Refusal], bool]
    allows: Callable[[Path, Json], bool]

    def answer(self, trial: Trial) -> Json | Refusal:
        return trial.remembered(("answer", self), lambda: self.operation.answer(trial, self.input))

    def fit(self, trial: Trial) -> Fit:
        return Fit(trial.remembered(("fit", self), lambda: self._fit(trial)))

    def _fit(self, trial: Trial) -> Fit:
        preview = self.operation.preview
        try:
            with np.errstate(all="ignore"):
                for path, value in preview(trial, **self.input) if preview else ():
                    if not self.allows(path, printed(trial, value)):
                        return Fit.NEAR if self._near(path, value) else Fit.FAR
        except (Refusal, OverflowError, RecursionError):
            pass  # The whole answer is a refusal too.
        return Fit.EXACT if self.matches(self.answer(trial)) else Fit.WRONG

    def _near(self, path: Path, value: Json) -> bool:
        try:
            return math.isclose(reduce(getitem, path, self.output), value, rel_tol=1e-5)
        except (LookupError, TypeError, OverflowError):
            return False

    def may_come_from(self, deviation: Deviation) -> bool:
        """Printing twice changes no more than printing once, which rules most ways of it out."""
        reprint = deviation.replaces.get(print_numbers)
        if reprint is None or self.output is None:
            return True
        with np.errstate(all="ignore"):
            return self.matches(reprint(SPECIFICATION, self.output))
