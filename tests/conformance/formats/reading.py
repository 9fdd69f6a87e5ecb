"""Reads and compares files' contents in this process, by the quick way and by the plain one."""

from dataclasses import replace

from conformance import formats
from conformance.comparison import Tolerance, compare
from conformance.values import parse_path
from conformance.values.lazy import is_list


def read(format, content):
    data = content.encode() if isinstance(content, str) else content
    return formats.reader(format)(data, f"a.{format}")


def plain(value):
    if is_list(value):
        return [plain(item) for item in value]
    return {key: plain(item) for key, item in value.items()} if type(value) is dict else value


def value_of(format, content):
    return plain(read(format, content).value)


def paths(format, expected, actual, *fields, **tolerance):
    """The paths of the mismatches, which must be the same with every value parsed beforehand."""
    lazy = read(format, expected).value, read(format, actual).value
    options = {"fields": list(map(parse_path, fields)), "exact_integers": False}
    quick, slow = (
        compare(*values, Tolerance.of(**tolerance), **options)
        for values in (lazy, map(plain, lazy))
    )
    assert repr(replace(quick, kept=())) == repr(replace(slow, kept=()))
    return [mismatch.path for mismatch in quick.mismatches]
