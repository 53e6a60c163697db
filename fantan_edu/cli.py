"""The `fantan` command. Each command imports what it needs, so that the others start quickly."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path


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
    parser = argparse.ArgumentParser(
        prog="fantan", description="With no command, open the Fan Tan lessons in your browser."
    )
    parser.add_argument("--lab", action="store_true", help="go straight to JupyterLab")
    parser.add_argument("--port", type=_port, help="use this port and no other")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=_start)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    reset = commands.add_parser("reset", help="put a lesson back as it came, keeping a backup")
    reset.add_argument("lesson", help="its number, or its notebook's name")
    reset.set_defaults(run=_reset)

    pages = commands.add_parser("print", help="make PDFs: cards, mats, worksheets, plans")
    pages.add_argument(
        "what", nargs="*", metavar="WHAT", help="names, lesson numbers or a deal code"
    )
    pages.add_argument("--out", type=Path, default=Path("printables"), metavar="DIR")
    pages.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    pages.add_argument("--seed", type=int, default=1, help="another seed gives other worksheets")
    pages.add_argument("--list", action="store_true", help="list what can be printed")
    pages.set_defaults(run=_print)

    report = commands.add_parser("report", help="what each child understands")
    report.add_argument(
        "folders",
        nargs="*",
        type=Path,
        metavar="FOLDER",
        help="files from other devices; by default, this one's records",
    )
    whom = report.add_mutually_exclusive_group()
    whom.add_argument("--learner", metavar="NAME", help="report on one child")
    report.add_argument("--same", nargs=2, metavar=("NAME", "OTHER"), help="these are one child")
    report.add_argument("--apart", metavar="NAME", help="undo --same for this name")
    report.add_argument("--csv", type=Path, metavar="FILE", help="save the skills grid")
    report.add_argument("--portfolio", type=Path, metavar="FILE", help="save a PDF page for each")
    report.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    whom.add_argument("--delete", metavar="NAME", help="delete one learner's records")
    whom.add_argument("--delete-all", action="store_true", help="delete every record")
    report.add_argument("--yes", action="store_true", help="delete without asking")
    report.set_defaults(run=_report)

    site = commands.add_parser("site", help="build the static site")
    site.add_argument("folder", type=Path, metavar="DIR")
    site.set_defaults(run=_site)

    share = commands.add_parser("share", help="serve the site to the classroom's network")
    share.add_argument("--site", type=Path, metavar="DIR", help="a site that is already built")
    share.add_argument("--port", type=_port, default=8780)
    share.add_argument("--address", default="", help="listen on this address alone")
    share.add_argument("--no-browser", action="store_true", help="only print the address")
    share.set_defaults(run=_share)
    for command in (site, share):
        command.add_argument("--pyodide", type=Path, metavar="DIR", help="a copy of Pyodide")

    commands.add_parser("doctor", help="check this set-up").set_defaults(run=_doctor)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)


def _start(options: argparse.Namespace) -> None:
    from fantan_edu.server.app import serve

    serve(options.port, lab=options.lab, open_browser=not options.no_browser)


def _reset(options: argparse.Namespace) -> None:
    from fantan_edu.server.copies import reset_copy

    backup = reset_copy(options.lesson)
    print("The lesson is as it came." + (f" Your copy is kept as {backup}" if backup else ""))


def _print(options: argparse.Namespace) -> None:
    from fantan_edu.printing.catalogue import Options, everything, find, write_pdfs

    if options.list:
        print("\n".join(f"{page.name:24} {page.title}" for page in everything()))
        return
    for path in write_pdfs(find(options.what), options.out, Options(options.paper, options.seed)):
        print(path)


def _report(options: argparse.Namespace) -> None:
    from fantan_edu.report_command import run

    run(options)


def _site(options: argparse.Namespace) -> None:
    from fantan_edu.site.build import build_site

    build_site(options.folder, options.pyodide)
    print(f"The site is in {options.folder}. Put that folder on any web host.")


def _share(options: argparse.Namespace) -> None:
    from fantan_edu.site.share import share

    share(options.site, options.pyodide, options.address, options.port, not options.no_browser)


def _doctor(_options: argparse.Namespace) -> int:
    from fantan_edu.doctor import examine

    return 0 if examine() else 1
