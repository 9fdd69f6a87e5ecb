"""A set of cases in few words: ids, and patterns such as `roc/* (28 cases)` with exceptions."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

_PATTERN = re.compile(r"(.*/)\* \(([0-9]{1,9}) cases\)")
_FEWEST = 3


class Expanded(NamedTuple):
    """`outdated` are the patterns that match another number of cases than they say."""

    ids: list[str]
    outdated: list[str]


def spell(covered: Collection[str], ids: Iterable[str]) -> tuple[list[str], list[str]]:
    """The words for the `covered` among all `ids`, and the exceptions to their patterns."""
    families = defaultdict(list)
    for name in sorted({*ids, *covered}):
        families[name[: name.find("/") + 1]].append(name)
    words, exceptions = [], []
    for prefix, family in families.items():
        inside = [name for name in family if name in covered]
        outside = [name for name in family if name not in covered]
        if prefix and len(inside) >= max(_FEWEST, 2 * len(outside)):
            words.append(f"{prefix}* ({len(inside)} cases)")
            exceptions += outside
        else:
            words += inside
    return words, exceptions


def expand(words: Iterable[str], exceptions: Collection[str], ids: Collection[str]) -> Expanded:
    found = Expanded([], [])
    for word in words:
        pattern = None if word in ids else _PATTERN.fullmatch(word)
        if pattern is None:
            found.ids.append(word)
            continue
        matched = sorted(n for n in ids if n.startswith(pattern[1]) and n not in exceptions)
        found.ids.extend(matched)
        if len(matched) != int(pattern[2]):
            found.outdated.append(word)
    return found
