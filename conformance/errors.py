"""The one error that users see."""


class ConformanceError(Exception):
    """The check could not be made. The message says what happened, where, and what to do next."""
