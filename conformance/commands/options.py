"""Options that several commands have, each group passed to the command as one value."""

import functools
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

import click

from conformance.reports import FORMATS

if TYPE_CHECKING:
    from conformance.result import Result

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


def _tolerance(**bounds: Any) -> object:
    from conformance.comparison import Tolerance

    return Tolerance(**bounds)


def _selection(
    fixtures: Path | None, profile: tuple[str, ...], only: tuple[str, ...], field: tuple[str, ...]
) -> object:
    from conformance.fixtures import Selection

    return Selection(fixtures, profile, only, field)


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value not in (None, ())}


_FIXTURES = _option(type=PATH, metavar="DIR", help="Use these fixtures, not the shipped ones.")
_FIELD = _option(multiple=True, metavar="PATH", help="Compare only this part of each output.")

fixtures_option = _FIXTURES("--fixtures")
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

tolerance_options = _group(
    "tolerance",
    _tolerance,
    max_ulps=_option(type=int, metavar="N", help="Let a number be up to N doubles away."),
    rtol=_option(
        type=float, metavar="X", help="Allow a difference of X times the expected number."
    ),
    atol=_option(type=float, metavar="X", help="Allow a difference of X."),
)


def _report_file(ctx: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path is not None:
        owed = ctx.meta.setdefault(OWED_REPORTS, {})
        if path == Path("-"):
            raise click.BadParameter("name a file. Standard output has the report in words.")
        spare({option.name or "": path}, owed.values())
        owed[option.name] = path
    return path


def spare(reports: Mapping[str, Path], others: Iterable[Path | None]) -> None:
    """Refuses to write a report over one of the other files."""
    for other in filter(None, others):
        for name, path in reports.items():
            if os.path.realpath(path) == os.path.realpath(other) and not path.is_char_device():
                raise click.UsageError(f"--{name} would write over {path}. Name another file.")


report_options = _group(
    "reports",
    _given,
    **{
        name: _option(type=PATH, metavar="FILE", help=text, callback=_report_file)
        for name, text in FORMATS.items()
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
    """

    @click.option("--port", "names", multiple=True, metavar="NAME", help="Use this named port.")
    @click.option("--config", type=PATH, metavar="FILE", help="Read this, not ./conformance.toml.")
    @click.option(
        "--accept", multiple=True, metavar="DEVIATION", help="Expect this rounding deviation."
    )
    @tolerance_options
    @launch_options
    @functools.wraps(callback)
    def gathered(program: tuple[str, ...], launch: dict[str, Any], **values: Any) -> Any:
        from conformance.config import choose_ports

        keys = ("names", "config", "accept", "tolerance", "results", "reference", "known")
        own = {key: values.pop(key) for key in keys if key in values}
        ports = choose_ports(command=program, **own, **launch)
        owed = click.get_current_context().meta.get(OWED_REPORTS, {})
        for port in ports:
            spare(owed, [port.results, port.config, port.known, port.fixtures])
        return callback(ports=ports, **values)

    return gathered


def finish(result: "Result", reports: Mapping[str, Path]) -> NoReturn:
    """Shows the result, writes the reports and exits with the result's status."""
    from conformance.reports import terminal, write

    click.get_current_context().meta.pop(OWED_REPORTS, None)
    try:
        terminal.show(result)
    finally:
        write(result, reports)
    sys.exit(result.exit_status)
