"""Make PDFs: a week, a period, a sheet, cards, mats."""

import argparse
from pathlib import Path

from fantan_edu.commands.arguments import add_paper
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "what",
        nargs="*",
        metavar="WHAT",
        help="names, a grade and a week, lesson numbers or a deal code",
    )
    parser.add_argument("--out", type=Path, default=Path("printables"), metavar="DIR")
    add_paper(parser)
    parser.add_argument("--seed", type=_seed, default=1, help="version A, B or C, or a number")
    parser.add_argument("--list", action="store_true", help="list what can be printed")
    parser.add_argument(
        "--language",
        default=ENGLISH,
        help=f"for the children's pages: {', '.join(LANGUAGES)}, several with commas, or all",
    )


def run(options: argparse.Namespace) -> None:
    from fantan_edu.printing.catalogue import Options, everything, find, write_pdfs

    if options.list:
        print("\n".join(f"{page.name:30} {page.title}" for page in everything()))
        return
    chosen = Options(options.paper, options.seed, options.language).checked()
    for path in write_pdfs(find(options.what), options.out, chosen):
        print(path)


def _seed(text: str) -> int:
    from fantan_edu.units.sheets import VERSIONS

    try:
        return VERSIONS.get(text.strip().upper()) or int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"give A, B, C or a whole number, not {text!r}") from None
