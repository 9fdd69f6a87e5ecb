"""Input that has no answer."""


class Refusal(Exception):
    """Its text becomes the `error` of the protocol's answer."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refusal(otherwise)
