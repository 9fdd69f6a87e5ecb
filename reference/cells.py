"""The cells of a user's table, as people and spreadsheets write them, made plain."""

import math
import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from .arithmetic.prepare import Dataset

MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none"}
DECIMAL = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?")
GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}([, ][0-9]{3})+(\.[0-9]+)?")
SWAPPED_MARKS = str.maketrans(",.", ".,")


def folded(cell: str) -> str:
    """Without letter case, full-width forms or spaces around it."""
    return unicodedata.normalize("NFKC", cell).strip().lower().replace("\u2212", "-")


def _is_number(text: str) -> bool:
    return bool(DECIMAL.fullmatch(text) or GROUPED.fullmatch(text))


def decimal_mark(cells: Iterable[str], separator: str) -> str | None:
    """The mark of the first cell that is a number in only one way. Else a point, or unknown."""
    for text in map(folded, cells):
        with_point, with_comma = _is_number(text), _is_number(text.translate(SWAPPED_MARKS))
        if with_point != with_comma:
            return "." if with_point else ","
    return "." if separator == "," else None


def _number(text: str, mark: str | None) -> str:
    if mark is None and _is_number(text) and ("," in text or "." in text):
        raise ValueError("that mark may be for decimals or for thousands. Write 1234 or 1.2340")
    if mark == ",":
        text = text.translate(SWAPPED_MARKS)
    if not _is_number(text) or not math.isfinite(value := float(re.sub("[, ]", "", text))):
        raise ValueError(f"it is not a number. Write one such as 12{mark or '.'}5")
    return np.format_float_positional(value + 0.0, trim="-")


def plain_cell(dataset: Dataset, name: str, cell: str, mark: str | None) -> str:
    """A ValueError says what is wrong with it."""
    text = folded(cell)
    if text in MISSING:
        if name not in dataset.filled:
            raise ValueError(f"only {', '.join(dataset.filled)} may be blank. Fill it in")
        return ""
    if name == "Sex":
        if text not in ("male", "female"):
            raise ValueError("it must be male or female")
        return text
    if name == "Survived":
        label = {"true": "1", "false": "0"}.get(text) or _number(text, mark)
        if label not in ("0", "1"):
            raise ValueError("it must be 0 or 1")
        return label
    return _number(text, mark)
