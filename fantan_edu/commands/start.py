"""With no command, open the Fan Tan lessons in your browser."""

import argparse

from fantan_edu.commands.arguments import add_serving


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lab", action="store_true", help="go straight to JupyterLab")
    add_serving(parser)


def run(options: argparse.Namespace) -> None:
    from fantan_edu.web.jupyter.app import serve

    serve(options.port, lab=options.lab, open_browser=not options.no_browser)
