"""The `fantan` command.

A command is a module with `add_arguments` and `run`, and its docstring is its help. It imports
anything heavy inside `run`, so that the others start quickly.
"""

import argparse
import io
import sys
from collections.abc import Sequence

from fantan_edu import __version__
from fantan_edu.commands import (
    doctor,
    live_class,
    print_pages,
    report,
    reset,
    site,
    start,
    translate,
    voice,
)

_COMMANDS = {
    "reset": reset,
    "print": print_pages,
    "report": report,
    "site": site,
    "class": live_class,
    "doctor": doctor,
    "translate": translate,
    "voice": voice,
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and turn anything that a user can put right into a plain message."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows console may have no ♥, or no letters for a child's name.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options) or 0)
    except ValueError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        print(f"Fan Tan could not finish: {error.strerror or error}{where}.", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fantan", description=start.__doc__)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    start.add_arguments(parser)
    parser.set_defaults(run=start.run)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, command in _COMMANDS.items():
        subparser = subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    return parser
