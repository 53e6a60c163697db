"""Run a live class for the tablets on the classroom's network."""

import argparse

from fantan_edu.commands.arguments import add_serving


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--address", default="", help="listen on this address alone")
    add_serving(parser, port=8790)


def run(options: argparse.Namespace) -> None:
    from fantan_edu.web.live.server import serve

    serve(options.address, options.port, not options.no_browser)
