"""Make PDFs: a week, a lesson, cards, mats."""

import argparse
from pathlib import Path

from fantan_edu.commands.arguments import add_paper


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "what", nargs="*", metavar="WHAT", help="names, lesson numbers or a deal code"
    )
    parser.add_argument("--out", type=Path, default=Path("printables"), metavar="DIR")
    add_paper(parser)
    parser.add_argument("--seed", type=int, default=1, help="another seed gives other worksheets")
    parser.add_argument("--list", action="store_true", help="list what can be printed")
    parser.add_argument("--language", default="en", help="en or es, for the children's pages")


def run(options: argparse.Namespace) -> None:
    from fantan_edu.printing.catalogue import Options, everything, find, write_pdfs
    from fantan_edu.tutor.phrases import check_language

    if options.list:
        print("\n".join(f"{page.name:24} {page.title}" for page in everything()))
        return
    chosen = Options(options.paper, options.seed, check_language(options.language))
    for path in write_pdfs(find(options.what), options.out, chosen):
        print(path)
