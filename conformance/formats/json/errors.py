"""Why a text gives no value to compare."""

from conformance.errors import ConformanceError


class JsonError(Exception):
    """`problem` continues "the text ...". `line` and `column` count from 1; 0 is unknown."""

    def __init__(self, problem: str, remedy: str, line: int = 0, column: int = 0) -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy
        self.line = line
        self.column = column

    def in_file(self, name: str, lines_before: int = 0) -> ConformanceError:
        line = f", line {lines_before + self.line}," if self.line else ""
        column = f" column {self.column}," if self.column else ""
        return ConformanceError(f"{name}{line}{column} {self.problem}. {self.remedy}")


class NotJsonError(JsonError):
    """The text is not JSON at all, as against JSON that is ambiguous or beyond a limit."""
