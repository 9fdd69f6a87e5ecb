"""Where a line may hold one number in groups of digits, which is read as several numbers."""

import re

_MARK = "[,'\u2019\u00a0\u202f]"
_GROUPS = re.compile(
    rf"""(?<![0-9.]) (?<![0-9]{_MARK}) (?:
        ( [1-9][0-9]{{0,2}} (?: {_MARK}[0-9]{{2,3}} )* ) {_MARK}[0-9]{{3}} (?![0-9])  # 12,34,567.8
      | ( [1-9][0-9]{{0,2}} \.[0-9]{{3}} ) ,[0-9]++ (?![.,][0-9])                     # 1.234,5
    )""",
    re.VERBOSE,
)


def leading_groups(line: str) -> set[int]:
    """The columns, from 0, of the digits that would count for more if they are of such a number.

    >>> [sorted(leading_groups(line)) for line in ("12,345.6", "1.234,5", "1, 234", "0.5,234")]
    [[0, 1], [0, 1, 2, 3, 4], [], []]
    """
    found = _GROUPS.finditer(line)
    return {column for match in found for column in range(*match.span(match.lastindex or 0))}
