"""Which PDFs the site has, and which of them its own table lists."""

from collections.abc import Sequence

from fantan_edu.printing.catalogue import Options, Printable, named_pdf
from fantan_edu.printing.language_choices import language_choices
from fantan_edu.printing.typeset import PAPERS
from fantan_edu.tutor.languages import ENGLISH, language_folder
from fantan_edu.units.reading import every_period
from fantan_edu.web.site.cache import Job

_ON_THE_GUIDES_PAGES = (
    *("week-", "period-", "sheet-", "check-", "observation-grid-"),
    *("plan-", "worksheet-", "my-rule-"),
)


def is_listed(printable: Printable) -> bool:
    """Is it in the table for teachers? The rest are on their unit's or lesson's own page."""
    return not printable.name.startswith(_ON_THE_GUIDES_PAGES)


def languages(printable: Printable) -> dict[str, str]:
    """The folder of each language, or pair of them, that the site has a printable in."""
    with_pairs = printable.name.startswith(("week-", "period-", "sheet-", "check-"))
    choices = language_choices(with_pairs) if printable.translated else [ENGLISH]
    return {language: language_folder(language) for language in choices}


def pdf_jobs(printables: Sequence[Printable]) -> dict[str, Job]:
    """What makes each PDF, by its path. A single sheet is left out if no period links to it."""
    linked = {
        sheet.printable
        for period in every_period()
        for sheet in (period.sheet, period.easier.sheet, period.harder.sheet)
        if sheet
    }
    jobs: dict[str, Job] = {}
    for printable in printables:
        name = printable.name
        if name.startswith("sheet-") and name not in linked:
            continue
        for paper in PAPERS:
            for language, folder in languages(printable).items():
                options = Options(paper, language=language)
                jobs[f"print/{paper}/{folder}{name}.pdf"] = named_pdf, (name, options)
    return jobs
