"""Put a notebook back as it came, keeping a backup."""

import argparse
import sys
from contextlib import suppress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", help="its number, or a notebook's name")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask first")


def run(options: argparse.Namespace) -> int:
    from fantan_edu.records.folder_store import workspace
    from fantan_edu.web.jupyter.backups import reset_copy
    from fantan_edu.web.jupyter.notebook_copies import find_stem

    stem = find_stem(options.lesson)
    at_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if at_a_terminal and not options.yes and not _agrees(stem):
        print("Nothing was changed.")
        return 1
    backup = reset_copy(stem, workspace())
    print("The notebook is as it came.")
    if backup:
        print(f"Your copy is kept as {backup}\nThe start page can put it back.")
    return 0


def _agrees(stem: str) -> bool:
    print("Your copy will be kept as a backup. Journals and progress stay as they are.")
    with suppress(EOFError):
        return input(f"Put {stem}.ipynb back as it came? [y/N] ").strip().lower() in ("y", "yes")
    return False
