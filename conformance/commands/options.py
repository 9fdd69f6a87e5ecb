"""Options that several commands have, each group passed to the command as one value."""

import functools
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

import click

import conformance.fixtures
from conformance.comparison import Tolerance
from conformance.files.writing import same_file
from conformance.reports import FORMATS, check_destination, terminal, write
from conformance.result import Result
from conformance.suite.loading import load

Callback: TypeAlias = Callable[..., Any]
Decorator: TypeAlias = Callable[[Callback], Callback]

PATH = click.Path(path_type=Path, readable=False)

OWED_REPORTS = "conformance.reports"
"""In click's `meta`: the report files that were asked for, until there is a result to write."""


class ProgramCommand(click.Command):
    """A command that gets whatever follows `--` as `program`, a tuple of words."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        split = args.index("--") if "--" in args else len(args)
        if split == len(args) - 1:
            raise click.UsageError("Give the port's command after --.", ctx)
        ctx.allow_extra_args = True
        if super().parse_args(ctx, args[:split]) and not ctx.resilient_parsing:
            raise click.UsageError(
                f"Unexpected argument {ctx.args[0]!r}. A port's command goes after --, "
                "and a pattern in quotes.",
                ctx,
            )
        ctx.params["program"] = tuple(args[split + 1 :])
        return []

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND...]"]


def _option(**settings: Any) -> Callable[[str], Decorator]:
    """An option that still needs its name."""
    return functools.partial(click.option, **settings)


def _group(name: str, build: Callback, **options: Callable[[str], Decorator]) -> Decorator:
    """Adds an option for each keyword, and passes `name=build(**their values)` in their place."""

    def decorate(callback: Callback) -> Callback:
        @functools.wraps(callback)
        def gathered(**values: Any) -> Any:
            own = {key: values.pop(key) for key in options}
            return callback(**values, **{name: build(**own)})

        for key, option in reversed(options.items()):
            option("--" + key.replace("_", "-"))(gathered)
        return gathered

    return decorate


def _selection(
    fixtures: Path | None, profile: tuple[str, ...], only: tuple[str, ...], field: tuple[str, ...]
) -> "conformance.fixtures.Selection":
    return conformance.fixtures.Selection(fixtures, profile, only, field)


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value not in (None, ())}


def _only_one(ctx: click.Context, option: click.Parameter, paths: tuple[Path, ...]) -> Path | None:
    """Left to click, the last would win, and what the others name would pass unchecked."""
    if len(set(paths)) > 1:
        raise click.BadParameter("give only one. Run the command once for each.")
    return paths[0] if paths else None


_ONE_PATH: dict[str, Any] = {"type": PATH, "multiple": True, "callback": _only_one}
_FIXTURES = _option(**_ONE_PATH, metavar="DIR", help="Use these fixtures, not the shipped ones.")
_FIELD = _option(multiple=True, metavar="PATH", help="Compare only this part of each output.")

_SUITE = _option(metavar="FILE|MODULE", help="Use this suite, not the built-in one.")

suite_option = _group("suite", lambda suite: load(suite), suite=_SUITE)
suite_name_option = _SUITE("--suite")
fixtures_option = _FIXTURES("--fixtures")
config_option = click.option(
    "--config", **_ONE_PATH, metavar="FILE", help="Use this file, not ./conformance.toml."
)
field_option = _FIELD("--field")
explain_option = click.option(
    "--no-explain", is_flag=True, help="Don't search for the cause of a mismatch."
)

selection_options = _group(
    "selection",
    _selection,
    fixtures=_FIXTURES,
    profile=_option(multiple=True, metavar="NAME|all", help="Select this profile's cases."),
    only=_option(multiple=True, metavar="GLOB", help="Select cases by id, as in 'mean/*'."),
    field=_FIELD,
)


def _bound(number: Callback, metavar: str, help: str) -> Callable[[str], Decorator]:
    """An option that is `X` for every number or `PATH=X` for some, and passes them by path."""

    def by_path(ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> object:
        parts = (each.rpartition("=") for each in given)
        return {path: number(bound, option, ctx) for path, _, bound in parts}

    return _option(multiple=True, metavar=f"[PATH=]{metavar}", callback=by_path, help=help)


tolerance_options = _group(
    "tolerance",
    Tolerance.of,
    max_ulps=_bound(click.INT, "N", "Let a number be up to N doubles away."),
    rtol=_bound(click.FLOAT, "X", "Allow a difference of X times the expected number."),
    atol=_bound(click.FLOAT, "X", "Allow a difference of X."),
    ignore=_option(multiple=True, metavar="PATH", help="Leave this part out, as in '[*].time'."),
)


def _report_file(ctx: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path is not None:
        owed = ctx.meta.setdefault(OWED_REPORTS, {})
        if path == Path("-"):
            raise click.BadParameter("name a file. Standard output has the report in words.")
        refuse_overwrite({option.name or "": path}, owed.values())
        check_destination(option.name or "", path)
        owed[option.name] = path
    return path


def refuse_overwrite(reports: Mapping[str, Path], others: Iterable[Path | None]) -> None:
    """Refuses a report in the place of another file of the run, even an empty or absent one."""
    for other in filter(None, others):
        for name, path in reports.items():
            if same_file(path, other) and not path.is_char_device():
                raise click.UsageError(f"--{name} would write over {path}. Name another file.")


report_options = _group(
    "reports",
    _given,
    **{
        name: _option(type=PATH, metavar="FILE", help=each.help, callback=_report_file)
        for name, each in FORMATS.items()
    },
)

# `launch` is a dict of the `Port` fields that were given.
launch_options = _group(
    "launch",
    _given,
    timeout=_option(type=float, metavar="SECONDS", help="The longest wait for the next answer."),
    batch_size=_option(
        type=int, metavar="N", help="Send at most N cases to each launch of the port."
    ),
    jobs=_option(type=int, metavar="N", help="Run up to N launches of the port at once."),
)


def port_options(callback: Callback) -> Callback:
    """Passes `ports`: the one after `--`, or those of conformance.toml, with the options applied.

    It needs a ProgramCommand, and takes up `results`, `reference` and `known` if that has them.
    The name in `against` becomes that port.
    """

    @click.option("--port", "names", multiple=True, metavar="NAME", help="Use this named port.")
    @config_option
    @click.option(
        "--accept",
        multiple=True,
        metavar="DEVIATION",
        help="Expect this deviation, or any-rounding[@OP].",
    )
    @suite_name_option
    @tolerance_options
    @launch_options
    @functools.wraps(callback)
    def gathered(program: tuple[str, ...], launch: dict[str, Any], **values: Any) -> Any:
        # `compare` has no port, and loading all that runs one would add a tenth to its time.
        from conformance.config import choose_against, choose_ports

        keys = ("names", "config", "suite", "accept", "tolerance", "results", "reference", "known")
        own = {key: values.pop(key) for key in keys if key in values}
        if (name := values.get("against")) is None:
            ports = choose_ports(command=program, **own, **launch)
        else:
            values["against"], ports = choose_against(name, command=program, **own, **launch)
        owed = click.get_current_context().meta.get(OWED_REPORTS, {})
        for port in ports:
            refuse_overwrite(owed, [port.results, port.config, port.known, port.fixtures])
        return callback(ports=ports, **values)

    return gathered


def finish(result: Result, reports: Mapping[str, Path]) -> NoReturn:
    """Shows the result, writes the reports and exits with the result's status."""
    click.get_current_context().meta.pop(OWED_REPORTS, None)
    try:
        terminal.show(result)
    finally:
        write(result, reports)
    sys.exit(result.exit_status)
