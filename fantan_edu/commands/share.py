"""Serve the site to the classroom's network."""

import argparse
from pathlib import Path

from fantan_edu.commands.arguments import add_pyodide, add_serving


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is already built")
    parser.add_argument("--address", default="", help="listen on this address alone")
    add_serving(parser, port=8780)
    add_pyodide(parser)


def run(options: argparse.Namespace) -> None:
    from fantan_edu.web.site.share import share

    share(options.site, options.pyodide, options.address, options.port, not options.no_browser)
