"""Reads conformance.toml, and words its schema's complaints."""

import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any

import jsonschema

from conformance.comparison import Tolerance
from conformance.errors import ConformanceError, quoted_lines, suggestion
from conformance.files import reading
from conformance.limits import MAX_DEPTH, MIB
from conformance.ports.live import DEFAULT_TIMEOUT
from conformance.ports.port import Port
from conformance.suite.loading import load
from conformance.values import format_path

LARGEST = MIB // 4
KNOWN_FOLDER = "known-failures"

# For a key like a.b.c, tomllib needs time and memory in the square of its length.
_ENDLESS_KEY = re.compile(rf"""(?:\.[\w"' \t-]++){{{MAX_DEPTH}}}""")


def read(path: Path) -> tuple[Port, ...]:
    return parse(reading.read_text(path, LARGEST), path)


def parse(text: str, path: Path) -> tuple[Port, ...]:
    try:
        ports = tuple(_port(name, table, path) for name, table in tables(text, path).items())
    except ValueError as error:
        raise ConformanceError(f"{path}: {error}") from None
    if not ports:
        raise ConformanceError(f'{path} names no port. Add [port.NAME] with command = ["..."].')
    if len({str(port.known).casefold() for port in ports}) < len(ports):
        raise ConformanceError(
            f"{path}: two ports would share a file of known failures. "
            'Give each its own "known", or names that differ by more than letter case.'
        )
    return ports


def tables(text: str, path: Path) -> dict[str, dict[str, Any]]:
    """Each port's keys, which fit the schema."""
    try:
        if _ENDLESS_KEY.search(text):
            raise RecursionError
        document = tomllib.loads(text)
        _validate(document)
        return dict(document.get("port", {}))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        raise ConformanceError(
            f"{path} is not valid TOML: {error}. "
            "Put text in straight quotes, give each key once, and write paths with /."
            + (quoted_lines(text, int(line[1])) if line else "")
        ) from None
    except RecursionError:
        raise ConformanceError(f"{path} is nested too deeply to be a list of ports.") from None
    except ValueError as error:
        raise ConformanceError(f"{path}: {error}") from None


def _validate(document: dict[str, Any]) -> None:
    schema = json.loads(Path(__file__).with_name("schema.json").read_bytes())
    errors = jsonschema.Draft202012Validator(schema).iter_errors(document)
    # They come in the order of a set. The outermost is the likeliest cause of the others.
    error: Any = min(errors, key=lambda each: (len(each.path), each.json_path), default=None)
    if error is None:
        return
    place = format_path(tuple(error.absolute_path))
    if error.validator == "additionalProperties":
        keys = error.schema["properties"]
        key = next(key for key in error.instance if key not in keys)
        advice = suggestion(key, keys) or f" The keys here are {', '.join(keys)}."
        raise ValueError(f'unknown key "{key}"{f" in [{place}]" * bool(place)}.{advice}')
    found = json.dumps(error.instance, ensure_ascii=False, default=str)
    raise ValueError(f"{place} has {found:.60}, but it must be {error.schema['description']}.")


def _port(name: str, table: dict[str, Any], path: Path) -> Port:
    def located(key: str) -> Path | None:
        # A backslash is read as Windows reads it, so that one file serves every machine.
        return path.parent / table[key].replace("\\", os.sep) if key in table else None

    if ("command" in table) == ("results" in table):
        raise ValueError(f'[port.{name}] needs either "command" or "results".')
    try:
        tolerance = Tolerance.of(
            table.get("max-ulps"), table.get("rtol"), table.get("atol"), table.get("ignore", ())
        )
    except ConformanceError as error:
        raise ValueError(f"[port.{name}] {error}") from None
    return Port(
        name,
        command=tuple(table.get("command", ())),
        results=located("results"),
        build=tuple(table.get("build", ())),
        cwd=(located("cwd") or path.parent).absolute(),
        env=table.get("env", {}),
        timeout=table.get("timeout", DEFAULT_TIMEOUT),
        batch_size=int(table["batch-size"]) if "batch-size" in table else None,
        jobs=int(table.get("jobs", 1)),
        fixtures=located("fixtures"),
        profiles=tuple(table.get("profiles", ())),
        covers=tuple(table.get("covers", ())),
        accept=tuple(table.get("accept", ())),
        tolerance=tolerance,
        known=located("known") or path.parent / KNOWN_FOLDER / f"{name}.yaml",
        config=path,
        suite=load(table.get("suite"), path.parent),
    )
