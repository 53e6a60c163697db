"""`fantan report`."""

import argparse

from fantan_edu.documents import as_text
from fantan_edu.files import write_atomically
from fantan_edu.progress import report
from fantan_edu.progress.register import Register


def run(options: argparse.Namespace) -> None:
    """Make any change that was asked for, then print the report and save its exports."""
    for path, ending in ((options.csv, ".csv"), (options.portfolio, ".pdf")):
        # This also keeps an export from landing on a child's progress file.
        if path and path.suffix.lower() != ending:
            raise ValueError(f"Give a file name that ends in {ending}, not {path}.")
    register = Register(options.folders)
    if options.delete is not None or options.delete_all:
        return _delete(register, options)
    if options.same:
        register.join(*options.same)
    if options.apart:
        register.part(options.apart)
    everyone, notes = register.read()
    if options.learner:
        everyone = [report.find_learner(everyone, options.learner)]
    blocks = (
        report.learner_report(everyone[0]) if len(everyone) == 1 else report.class_report(everyone)
    )
    print(as_text(blocks + report.notes_report(notes)))
    if len(everyone) > 1:
        print("\nFor one child's slips and cards, add --learner NAME.")
    if options.csv:
        write_atomically(options.csv, report.as_csv(everyone))
        print(f"\nSaved {options.csv}")
    if options.portfolio:
        from fantan_edu.printing.portfolio import portfolio_pdf

        write_atomically(options.portfolio, portfolio_pdf(everyone, options.paper))
        print(f"\nSaved {options.portfolio}")
    return None


def _delete(register: Register, options: argparse.Namespace) -> None:
    whose = "everyone" if options.delete_all else repr(options.delete)
    if not options.yes:
        try:
            answer = input(f"Delete the records of {whose}? This cannot be undone. Type yes: ")
        except EOFError:
            answer = ""
        if answer.strip().lower() != "yes":
            raise ValueError("Nothing was deleted.")
    if options.delete_all:
        register.delete_all()
    else:
        register.delete(options.delete)
    print(f"Deleted the records of {whose}.")
    if notes := register.read()[1]:
        print(as_text(report.notes_report(notes)))
