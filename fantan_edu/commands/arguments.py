"""The arguments that several commands take."""

import argparse


def add_paper(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")


def add_serving(parser: argparse.ArgumentParser, port: int | None = None) -> None:
    parser.add_argument("--port", type=_port, default=port, help="use this port and no other")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)
