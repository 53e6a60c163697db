"""Say what each child understands."""

import argparse
from pathlib import Path

from fantan_edu.commands.arguments import add_paper
from fantan_edu.documents import as_text
from fantan_edu.files import write_atomically
from fantan_edu.report import class_page, learner_page
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.groups import GROUPS
from fantan_edu.report.opening import class_at, open_register
from fantan_edu.report.register import Register
from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.phrases import Translator, check_language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folders",
        nargs="*",
        type=Path,
        metavar="FOLDER",
        help="folders, files or zips from other devices; by default, this one's records",
    )
    parser.add_argument(
        "--class",
        dest="class_name",
        metavar="CLASS",
        help="a class's title or number; by default, the first",
    )
    whom = parser.add_mutually_exclusive_group()
    whom.add_argument("--learner", metavar="NAME", help="report on one child")
    parser.add_argument(
        "--groups", type=int, default=GROUPS, metavar="N", help="make up to this many groups"
    )
    parser.add_argument("--rename", nargs=2, metavar=("NAME", "NEW"), help="change a child's name")
    parser.add_argument("--move", nargs=2, metavar=("NAME", "CLASS"), help="change a child's class")
    parser.add_argument("--same", nargs=2, metavar=("NAME", "OTHER"), help="these are one child")
    parser.add_argument("--apart", metavar="NAME", help="undo --same for this name")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save the skills grid")
    parser.add_argument("--portfolio", type=Path, metavar="FILE", help="save a PDF page for each")
    add_paper(parser)
    parser.add_argument(
        "--language", default=ENGLISH, help="the language of one child's report, and of portfolios"
    )
    whom.add_argument("--delete", metavar="NAME", help="delete one learner's records")
    whom.add_argument(
        "--delete-all",
        action="store_true",
        help="delete everyone in every class, or with --class, in that one",
    )
    parser.add_argument("--yes", action="store_true", help="delete without asking")


def run(options: argparse.Namespace) -> None:
    """Make any change that was asked for, then print the report and save its exports."""
    for path, ending in ((options.csv, ".csv"), (options.portfolio, ".pdf")):
        # This also keeps an export from landing on a child's progress file.
        if path and path.suffix.lower() != ending:
            raise ValueError(f"Give a file name that ends in {ending}, not {path}.")
    translator = Translator(check_language(options.language))
    register = open_register(options.folders, options.class_name)
    if options.delete is not None:
        plan = register.plan_deletion(options.delete)
        if namesakes := register.namesakes(options.delete).strip():
            print(f"{namesakes} That child is not touched; --class chooses the class.\n")
        return _delete(register, plan, options.yes)
    if options.delete_all:
        one_class = options.class_name is not None or any(map(class_at, options.folders))
        return _delete(register, register.plan_deleting_all(not one_class), options.yes)
    _change(register, options)
    if (options.rename or options.move) and not (options.csv or options.portfolio):
        return None
    everyone, notes = register.read(options.learner)
    if len(everyone) == 1:
        blocks = learner_page.learner_report(everyone[0], translator)
    else:
        blocks = class_page.class_report(everyone, options.groups)
    classes = register.classes.values()
    whose = class_page.class_line(
        register.title, classes, translator if len(everyone) == 1 else Translator()
    )
    print(as_text([whose, *blocks, *class_page.notes_report(notes)]))
    if len(everyone) > 1:
        print("\nFor more on one child, add --learner NAME. For more groups, --groups 5.")
    if len(classes) > 1:
        print("\nFor another class, add --class and its title.")
    if options.csv:
        write_atomically(options.csv, class_page.as_csv(everyone, register.title))
        print(f"\nSaved {options.csv}")
    if options.portfolio:
        from fantan_edu.printing.portfolio import font_warning, portfolio_pdf

        everyone = [child for child in everyone if child.has_started]
        pdf = portfolio_pdf(everyone, options.paper, register.title, translator)
        write_atomically(options.portfolio, pdf)
        print(f"\nSaved {options.portfolio}")
        if warning := font_warning(everyone):
            print(warning)
    return None


def _change(register: Register, options: argparse.Namespace) -> None:
    if options.rename:
        print(register.rename(*options.rename), end="\n\n")
    if options.same:
        print(register.join(*options.same), end="\n\n")
    if options.apart:
        print(register.part(options.apart), end="\n\n")
    if options.move:
        print(register.move(*options.move), end="\n\n")


def _delete(register: Register, plan: Deletion, agreed: bool) -> None:
    if listing := plan.listing():
        print(as_text(listing), end="\n\n")
    if not plan.deletes_anything:
        print(plan.question)
        return
    if not agreed:
        try:
            answer = input(f"{plan.question} Type yes: ")
        except EOFError:
            answer = ""
        if answer.strip().lower() != "yes":
            raise ValueError("Nothing was deleted.")
    print(register.delete(plan))
