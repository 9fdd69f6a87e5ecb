"""A text of Python, rewritten without a suite around it."""

import textwrap
from pathlib import Path
from types import ModuleType

from conformance.modules.source import Source, deviations_of
from conformance.suite.deviation import rules_of


class Rewritten:
    def __init__(self, text):
        self.module = ModuleType("lib")
        source = Source(Path("lib.py"), textwrap.dedent(text).lstrip("\n"), "lib.py", "")
        source.run(self.module)
        self.deviations = {each.name: each for each in deviations_of([source])}

    def f(self, *args, under=""):
        rules = rules_of(self.deviations[name] for name in under.split())
        return rules.run(self.module.f, *args)
