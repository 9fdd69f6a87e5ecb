"""How a suite's arithmetic says that an input has no answer."""


class Refused(Exception):
    """The input has no answer. The text becomes the `error` of the protocol's answer."""


class Unsettled(Refused):
    """The suite crashed or hung on the input, so no answer is right and the input is no case."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refused(otherwise)
