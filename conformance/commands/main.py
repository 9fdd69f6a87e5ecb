"""The `conformance` command: finds the subcommands, and ends every failure in a message."""

import atexit
import gc
import importlib
import io
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NoReturn

import click

from conformance import commands
from conformance.commands.options import OWED_REPORTS
from conformance.errors import ConformanceError, suggestion
from conformance.files.encoding import assume_encoding
from conformance.files.writing import same_file
from conformance.reports import FORMATS, withdraw, write_error
from conformance.reports.text import plain

HELP = ("-h", "--help")
INTERRUPTED = 130
PIPE_CLOSED = 141

# Every command reads files that users bring, so every command has this option.
_ENCODING = click.Option(
    ["--encoding"],
    metavar="NAME",
    help="Read files that aren't Unicode in this encoding, such as cp932 or latin-1.",
    expose_value=False,
    callback=lambda ctx, _, name: ctx.with_resource(assume_encoding(name)),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in _modules() if self.get_command(ctx, name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _modules():
            if ctx.resilient_parsing:
                return None
            ctx.fail(
                f'No such command "{cmd_name}".{suggestion(cmd_name, self.list_commands(ctx))}'
            )
        module = importlib.import_module(f"{commands.__name__}.{cmd_name}")
        command: click.Command | None = getattr(module, "command", None)
        if command and _ENCODING not in command.params:
            command.params.append(_ENCODING)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            _withdraw_reports(args)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        # Left to click, a closed pipe or Ctrl-C would exit with 1, which means "something differs".
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            _drop_output()
            sys.exit(PIPE_CLOSED)
        except KeyboardInterrupt:
            _stop("Interrupted.", INTERRUPTED)
        except ConformanceError as error:
            _stop(f"Error: {error}")
        except MemoryError as error:
            error.__traceback__ = error.__context__ = None  # They hold on to the large values.
            _stop("Error: out of memory. Use smaller files, or select fewer cases with --only.")
        except ImportError as error:
            _stop(
                f"Error: a library could not be loaded ({error.__cause__ or error}). "
                "Raise the limit on memory (ulimit -v), or install ml-conformance again."
            )
        except OSError as error:
            _drop_output()
            _stop(f"Error: {error}")


def _withdraw_reports(words: Sequence[str]) -> None:
    """Withdraws the earlier reports that a command line names, even one that click will refuse."""
    named: list[tuple[str, Path]] = []
    others: list[Path] = []
    own = takewhile(lambda word: word != "--", words)
    for word in own:
        option, equals, value = word.partition("=")
        if option.startswith("--") and option[2:] in FORMATS:
            named.append((option[2:], Path(value if equals else next(own, ""))))
        elif word in HELP:
            return
        else:
            others.append(Path(value if word.startswith("--") else word))
    for name, path in named:
        # A report can be an input too: `compare` reads any JSON.
        if not any(same_file(path, other) for other in others):
            withdraw(name, path)


def _modules() -> list[str]:
    return sorted(path.stem for path in Path(commands.__file__).parent.glob("[a-z]*.py"))


def _drop_output() -> None:
    """Python flushes standard output again as it exits, and would print a second error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stop(message: str, status: int = 2) -> NoReturn:
    with suppress(OSError):
        click.echo(plain(message), err=True)
    write_error(message, click.get_current_context().meta.get(OWED_REPORTS, {}))
    sys.exit(status)


@click.group(cls=_Commands, context_settings={"help_option_names": list(HELP)})
@click.version_option(package_name="ml-conformance")
def cli() -> None:
    """Check ports of a numeric program to the last digit, and name the cause of a mismatch.

    Exit status: 0 everything selected passes, 1 something does not, 2 the check could not be made.
    """


def main() -> None:
    # Cases and answers are many small lists without cycles: searching them for garbage is wasted.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    sys.stdout = sys.stdout or io.TextIOWrapper(io.BytesIO())  # It is None if it was closed.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # On Windows click would match `--only 'mean/*'` against file names.
        cli(prog_name="conformance", windows_expand_args=False)
    except Exception:
        # Python would exit with 1, which means "something differs".
        click.echo(plain(traceback.format_exc()), err=True)
        click.echo("Error: this is a fault in conformance itself. Please report it.", err=True)
        sys.exit(2)
