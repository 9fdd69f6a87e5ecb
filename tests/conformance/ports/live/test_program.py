import math

import pytest

from conformance.errors import ConformanceError
from conformance.ports.live import Program


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"command": ()}, "empty"),
        ({"command": ("",)}, "empty"),
        ({"timeout": 0}, "--timeout"),
        ({"timeout": math.nan}, "--timeout"),
        ({"batch_size": 0}, "--batch-size"),
        ({"jobs": 0}, "--jobs"),
    ],
)
def test_settings_that_cant_work_are_refused(settings, words):
    with pytest.raises(ConformanceError, match=words):
        Program(**{"command": ("port",), **settings})
