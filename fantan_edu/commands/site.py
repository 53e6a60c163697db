"""Build the static site."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--pyodide", type=Path, metavar="DIR", help="a copy of Pyodide")


def run(options: argparse.Namespace) -> None:
    from fantan_edu.printing.typeset import why_no_pdfs
    from fantan_edu.web.site.build import build_site

    build_site(options.folder, options.pyodide)
    print(f"The site is in {options.folder}. Put that folder on any web host.")
    if reason := why_no_pdfs():
        print(f"It has no other printables than the starter pack. {reason}")
