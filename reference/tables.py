"""A user's `Survived.csv` and `cinema.csv`, as saved by hand or by a spreadsheet, made plain."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer
import numpy as np

from reference.arithmetic.evaluation import evaluate
from reference.arithmetic.prepare import DATASETS, Dataset
from reference.refusal import Refusal
from reference.rules import SPECIFICATION
from reference.synthetic import csv_text

FILES = {"survived": "Survived.csv", "cinema": "cinema.csv"}
MOST_BYTES = 32 << 20
HEADER_LINES = 50
"""How far down a header is looked for."""
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "cp1252"]
SEPARATORS = ",;\t|"
MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none"}
DECIMAL = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?")
GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")


class TableError(Exception):
    """Says which file, where in it, and what to do."""


def read_tables(folder: Path) -> dict[str, str]:
    """Each dataset's plain CSV text, with only the columns that are used."""
    tables = {}
    for name, file in FILES.items():
        path = _find(folder, file)
        tables[name] = _plain(path, DATASETS[name])
        try:
            with np.errstate(all="ignore"):
                means = evaluate(SPECIFICATION, name, tables[name])["mean"]
        except Refusal as refused:
            raise TableError(
                f"{path} can't be evaluated: {refused}. Each fold needs enough rows, and features "
                "that vary independently."
            ) from None
        if not all(map(math.isfinite, means.values())):
            raise TableError(f"{path} has numbers so large that the scores overflow. Scale them.")
    return tables


def _find(folder: Path, file: str) -> Path:
    remedy = f"Name the folder that holds {' and '.join(FILES.values())}."
    try:
        found = sorted(path for path in folder.iterdir() if path.name.lower() == file.lower())
    except OSError as error:
        raise TableError(f"Can't open the folder {folder}: {error.strerror}. {remedy}") from None
    if not found:
        raise TableError(f"{folder} has no {file}. {remedy}")
    return folder / file if folder / file in found else found[0]


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise TableError(f"Can't read {path}: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise TableError(f"{path} is over the limit of {MOST_BYTES >> 20} MB. Use fewer rows.")
    text = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, threshold=1).best()
    if text is None:
        raise TableError(f"{path} is not text. Save it as CSV, in UTF-8.")
    return str(text)


def _folded(cell: str) -> str:
    """Without letter case, full-width forms or spaces around it."""
    return unicodedata.normalize("NFKC", cell).strip().lower().replace("\u2212", "-")


def _header(path: Path, lines: list[str], wanted: tuple[str, ...]) -> tuple[int, str]:
    """The header's line and separator: those that give the most of the wanted names."""

    def lacking(place: tuple[int, str]) -> list[str]:
        cells = {_folded(cell).strip('"') for cell in lines[place[0]].split(place[1])}
        return [name for name in wanted if name.lower() not in cells]

    places = [(i, separator) for i in range(len(lines[:HEADER_LINES])) for separator in SEPARATORS]
    best = min(places, key=lambda place: len(lacking(place)), default=None)
    if best is None or lacking(best):
        names = ", ".join(wanted if best is None else lacking(best))
        raise TableError(
            f"{path} has no column named {names}. Its header needs {', '.join(wanted)}."
        )
    return best


def _records(path: Path, wanted: tuple[str, ...]) -> Iterator[tuple[str, list[str], str]]:
    """For each row that isn't empty: where it is, its wanted cells, and the separator."""
    lines = io.StringIO(_text(path), newline="").readlines()
    start, separator = _header(path, lines, wanted)
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    try:
        header = [_folded(cell) for cell in next(reader)]
        for name in wanted:
            if header.count(name.lower()) != 1:
                raise csv.Error(f"there must be exactly one column named {name}")
        columns = [header.index(name.lower()) for name in wanted]
        named = max(i for i, name in enumerate(header) if name) + 1
        for record in reader:
            if not "".join(record).strip():
                continue
            if len(record) < named or "".join(record[len(header) :]).strip():
                raise csv.Error(f"the row has {len(record)} cells and the header {len(header)}")
            yield f"{path}, line {start + reader.line_num}", [record[i] for i in columns], separator
    except csv.Error as error:
        raise TableError(
            f"{path}, line {start + reader.line_num}: {error}. Mend or remove the line; a cell "
            f"that holds {separator!r} needs double quotes around it."
        ) from None


def _number(text: str, separator: str) -> str:
    """`1,234` is a thousand where commas separate cells. Elsewhere it may be a decimal comma."""
    if GROUPED.fullmatch(text):
        if separator != "," and text.count(",") == 1 and "." not in text:
            raise ValueError("its comma may be a decimal or a thousands mark. Write 1234 or 1.234")
        text = text.replace(",", "")
    text = text.replace(",", ".")
    if not DECIMAL.fullmatch(text) or not math.isfinite(float(text)):
        raise ValueError("it is not a number. Write one such as 12.5")
    return np.format_float_positional(float(text) + 0.0, trim="-")


def _cell(dataset: Dataset, name: str, cell: str, separator: str) -> str:
    text = _folded(cell)
    if text in MISSING:
        if name not in (*dataset.filled, "Sex"):
            raise ValueError(f"only {', '.join(dataset.filled)} may be blank. Fill it in")
        return ""
    if name == "Sex":
        if text not in ("male", "female"):
            raise ValueError("it must be male or female")
        return text
    if name == "Survived":
        label = {"true": "1", "false": "0"}.get(text) or _number(text, separator)
        if label not in ("0", "1"):
            raise ValueError("it must be 0 or 1")
        return label
    return _number(text, separator)


def _plain(path: Path, dataset: Dataset) -> str:
    wanted = (*dataset.features, dataset.target)
    rows = [list(wanted)]
    for where, cells, separator in _records(path, wanted):
        rows.append([])
        for name, cell in zip(wanted, cells, strict=True):
            try:
                rows[-1].append(_cell(dataset, name, cell, separator))
            except ValueError as error:
                raise TableError(f"{where}: {name} is {cell[:40]!r}, but {error}.") from None
    return csv_text(rows)
