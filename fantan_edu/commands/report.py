"""Say what each child understands."""

import argparse
from pathlib import Path

from fantan_edu.commands.arguments import add_paper
from fantan_edu.documents import as_text
from fantan_edu.files import write_atomically
from fantan_edu.report import pages
from fantan_edu.report.class_register import open_register
from fantan_edu.report.groups import GROUPS
from fantan_edu.report.register import Register


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folders",
        nargs="*",
        type=Path,
        metavar="FOLDER",
        help="folders, files or zips from other devices; by default, this one's records",
    )
    whom = parser.add_mutually_exclusive_group()
    whom.add_argument("--learner", metavar="NAME", help="report on one child")
    parser.add_argument(
        "--groups", type=int, default=GROUPS, metavar="N", help="make up to this many groups"
    )
    parser.add_argument("--same", nargs=2, metavar=("NAME", "OTHER"), help="these are one child")
    parser.add_argument("--apart", metavar="NAME", help="undo --same for this name")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the skills grid")
    parser.add_argument("--portfolio", type=Path, metavar="FILE", help="save a PDF page for each")
    add_paper(parser)
    whom.add_argument("--delete", metavar="NAME", help="delete one learner's records")
    whom.add_argument("--delete-all", action="store_true", help="delete every record")
    parser.add_argument("--yes", action="store_true", help="delete without asking")


def run(options: argparse.Namespace) -> None:
    """Make any change that was asked for, then print the report and save its exports."""
    for path, ending in ((options.csv, ".csv"), (options.portfolio, ".pdf")):
        # This also keeps an export from landing on a child's progress file.
        if path and path.suffix.lower() != ending:
            raise ValueError(f"Give a file name that ends in {ending}, not {path}.")
    register = open_register(options.folders)
    if options.delete is not None or options.delete_all:
        return _delete(register, options)
    if options.same:
        register.join(*options.same)
    if options.apart:
        register.part(options.apart)
    everyone, notes = register.read()
    if options.learner:
        everyone = [pages.find_learner(everyone, options.learner)]
    if len(everyone) == 1:
        blocks = pages.learner_report(everyone[0])
    else:
        blocks = pages.class_report(everyone, options.groups)
    print(as_text(blocks + pages.notes_report(notes)))
    if len(everyone) > 1:
        print("\nFor one child's slips and cards, add --learner NAME. For more groups, --groups 5.")
    if options.csv:
        write_atomically(options.csv, pages.as_csv(everyone))
        print(f"\nSaved {options.csv}")
    if options.portfolio:
        from fantan_edu.printing.portfolio import font_warning, portfolio_pdf

        write_atomically(options.portfolio, portfolio_pdf(everyone, options.paper))
        print(f"\nSaved {options.portfolio}")
        if warning := font_warning(everyone):
            print(warning)
    return None


def _delete(register: Register, options: argparse.Namespace) -> None:
    plan = register.plan_deletion(options.delete)
    if listing := plan.listing():
        print(as_text(listing), end="\n\n")
    if not plan.changes:
        print("There is nothing that Fan Tan can delete.")
        return
    if not options.yes:
        try:
            answer = input(
                f"Delete these records of {plan.whose}? This cannot be undone. Type yes: "
            )
        except EOFError:
            answer = ""
        if answer.strip().lower() != "yes":
            raise ValueError("Nothing was deleted.")
    register.delete(plan)
    print(plan.outcome)
