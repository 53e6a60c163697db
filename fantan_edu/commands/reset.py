"""Put a lesson back as it came, keeping a backup."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", help="its number, or its notebook's name")


def run(options: argparse.Namespace) -> None:
    from fantan_edu.web.jupyter.notebook_copies import reset_copy

    backup = reset_copy(options.lesson)
    print("The lesson is as it came." + (f" Your copy is kept as {backup}" if backup else ""))
