"""A user's `Survived.csv` and `cinema.csv`, as saved by hand or by a spreadsheet, made plain."""

import csv
import io
import math
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

import charset_normalizer
import numpy as np

from reference.arithmetic.evaluation import evaluate
from reference.arithmetic.prepare import DATASETS, Dataset
from reference.cells import decimal_mark, folded, plain_cell
from reference.refusal import Refusal
from reference.rules import SPECIFICATION
from reference.synthetic import csv_text

FILES = {"survived": "Survived.csv", "cinema": "cinema.csv"}
MOST_BYTES = 32 << 20
HEADER_LINES = 50
"""How far down a header is looked for."""
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "cp1252"]
SEPARATORS = ",;\t|"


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


def _header(path: Path, lines: list[str], wanted: tuple[str, ...]) -> tuple[int, str]:
    """The header's line and separator: those that give the most of the wanted names."""

    def lacking(place: tuple[int, str]) -> list[str]:
        cells = {folded(cell).strip('"') for cell in lines[place[0]].split(place[1])}
        return [name for name in wanted if name.lower() not in cells]

    places = [(i, separator) for i in range(len(lines[:HEADER_LINES])) for separator in SEPARATORS]
    best = min(places, key=lambda place: len(lacking(place)), default=None)
    if best is None or lacking(best):
        names = ", ".join(wanted if best is None else lacking(best))
        raise TableError(
            f"{path} has no column named {names}. Its header needs {', '.join(wanted)}."
        )
    return best


def _records(
    path: Path, lines: list[str], start: int, separator: str, wanted: tuple[str, ...]
) -> Iterator[tuple[int, list[str]]]:
    """The line number and the wanted cells of each row that isn't empty."""
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    try:
        header = [folded(cell) for cell in next(reader)]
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
            yield start + reader.line_num, [record[i] for i in columns]
    except csv.Error as error:
        raise TableError(
            f"{path}, line {start + reader.line_num}: {error}. Mend or remove the line; a cell "
            f"that holds {separator!r} needs double quotes around it."
        ) from None


def _ends_in_a_total(targets: list[str]) -> bool:
    values = [float(target) for target in targets]
    return len(set(values)) > 2 and math.isclose(sum(values[:-1]), values[-1], rel_tol=1e-4)


def _plain(path: Path, dataset: Dataset) -> str:
    wanted = (*dataset.features, dataset.target)
    lines = io.StringIO(_text(path), newline="").readlines()
    start, separator = _header(path, lines, wanted)
    records = dict(_records(path, lines, start, separator, wanted))
    mark = decimal_mark(chain(*records.values()), separator)

    @cache
    def plain(name: str, cell: str) -> str:
        try:
            return plain_cell(dataset, name, cell, mark)
        except ValueError as error:
            raise TableError(f"{name} is {cell[:40]!r}, but {error}.") from None

    rows = []
    for line, cells in records.items():
        try:
            rows.append(list(map(plain, wanted, cells)))
        except TableError as error:
            raise TableError(f"{path}, line {line}: {error}") from None
    if _ends_in_a_total([row[-1] for row in rows]):
        raise TableError(f"{path}, line {line}: this is the total of the rows above. Remove it.")
    return csv_text([wanted, *rows])
