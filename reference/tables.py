"""A user's `Survived.csv` and `cinema.csv`, as saved by hand or by a spreadsheet, made plain."""

import csv
import io
import math
from contextlib import suppress
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np

from conformance.suite import ConformanceError, Refused, read_text, table_starts

from . import conditioning
from .arithmetic.evaluation import evaluate
from .arithmetic.prepare import DATASETS, Dataset
from .cells import decimal_mark, folded, plain_cell
from .synthetic import csv_text
from .table_size import MOST_ROWS, rows_that_fit
from .totals import is_computed, labelled_lines

FILES = {"survived": "Survived.csv", "cinema": "cinema.csv"}
MOST_BYTES = 32 << 20
_MOST_LINES_SHOWN = 20


def read_tables(folder: Path) -> dict[str, str]:
    """Each dataset's plain CSV text, with only the columns that are used."""
    tables = {name: _plain(_find(folder, file), DATASETS[name]) for name, file in FILES.items()}
    for name, file in FILES.items():
        with np.errstate(all="ignore"):
            _require_sound(_find(folder, file), name, tables[name])
    return tables


def _require_sound(path: Path, name: str, csv: str) -> None:
    is_regression = DATASETS[name].positive is None
    try:
        scores = evaluate(name, csv)
    except Refused as refused:
        remedy = "Each fold needs enough rows, and features that vary independently."
        with suppress(Refused):
            remedy = (is_regression and conditioning.offsets(name, csv)) or remedy
        raise ConformanceError(f"{path} can't be evaluated: {refused}. {remedy}") from None
    if not all(map(math.isfinite, scores["mean"].values())):
        raise ConformanceError(f"{path} has numbers so large that the scores overflow. Scale them.")
    if is_regression and not conditioning.has_sure_scores(name, csv):
        raise ConformanceError(
            f"{path} can't be evaluated: rounding would leave its scores under six sure digits. "
            f"{conditioning.remedy(name, csv)}"
        )


def _find(folder: Path, file: str) -> Path:
    remedy = f"Name the folder that holds {' and '.join(FILES.values())}."
    try:
        found = sorted(path for path in folder.iterdir() if path.name.lower() == file.lower())
    except OSError as error:
        raise ConformanceError(
            f"Can't open the folder {folder}: {error.strerror}. {remedy}"
        ) from None
    if not found:
        raise ConformanceError(f"{folder} has no {file}. {remedy}")
    return folder / file if folder / file in found else found[0]


def _header(path: Path, lines: list[str], wanted: tuple[str, ...]) -> tuple[int, str]:
    """The header's line and separator: those that give the most of the wanted names."""

    def lacking(cells: list[str]) -> list[str]:
        found = set(map(folded, cells))
        return [name for name in wanted if name.lower() not in found]

    best = min(table_starts(lines), key=lambda start: len(lacking(start.cells)), default=None)
    if best is None or lacking(best.cells):
        names = ", ".join(lacking(best.cells if best else []))
        raise ConformanceError(
            f"{path} has no column named {names}. Its header needs {', '.join(wanted)}."
        )
    return best.line, best.separator


def _records(
    path: Path, lines: list[str], start: int, separator: str, wanted: tuple[str, ...]
) -> dict[int, list[str]]:
    """The wanted cells of each row that isn't empty, by line number."""
    records = {}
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
            records[start + reader.line_num] = record
            if len(records) > MOST_ROWS:
                raise ConformanceError(
                    f"{path} has more than the limit of {MOST_ROWS:,} rows. Use a sample of them."
                )
    except csv.Error as error:
        raise ConformanceError(
            f"{path}, line {start + reader.line_num}: {error}. Mend or remove the line; a cell "
            f"that holds {separator!r} needs double quotes around it."
        ) from None
    if summaries := labelled_lines(records, columns):
        raise _summary_error(path, summaries)
    return {line: [record[i] for i in columns] for line, record in records.items()}


def _summary_error(path: Path, lines: list[int]) -> ConformanceError:
    shown = ", ".join(map(str, lines[:_MOST_LINES_SHOWN]))
    return ConformanceError(
        f"{path}, line{'s' * (len(lines) > 1)} {shown}: this is a total, an average or another "
        "summary of the other rows, not data. Remove it."
    )


def _plain(path: Path, dataset: Dataset) -> str:
    wanted = (*dataset.features, dataset.target)
    lines = io.StringIO(read_text(path, MOST_BYTES)).readlines()
    start, separator = _header(path, lines, wanted)
    records = _records(path, lines, start, separator, wanted)
    mark = decimal_mark(chain(*records.values()), separator)

    @cache
    def plain(name: str, cell: str) -> str:
        try:
            return plain_cell(dataset, name, cell, mark)
        except ValueError as error:
            raise ConformanceError(f"{name} is {cell[:40]!r}, but {error}.") from None

    rows = []
    for line, cells in records.items():
        try:
            rows.append(list(map(plain, wanted, cells)))
        except ConformanceError as error:
            raise ConformanceError(f"{path}, line {line}: {error}") from None
    if len(rows) > (fit := rows_that_fit(rows)):
        raise ConformanceError(
            f"{path} has {len(rows):,} rows of numbers so long that their cases would not fit a "
            f"fixture file. Keep {fit:,} rows at most, or round the numbers."
        )
    if is_computed(rows):
        raise _summary_error(path, [line])
    return csv_text([wanted, *rows])
