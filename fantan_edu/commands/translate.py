"""Start or update a language's catalogue, and say what it lacks."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("language", help="its code, such as fr or pt_BR")


def run(options: argparse.Namespace) -> int:
    raise NotImplementedError
