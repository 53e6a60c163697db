"""A printable as a server sends it, at the same path as on the site."""

from fantan_edu.printing.typeset import why_no_pdfs

PRINT_PATH = r"print/(a4|letter)/(?:(es)/)?([\w-]+)\.pdf"
_TEXT = "text/plain; charset=utf-8"


def printable_answer(paper: str, language: str | None, name: str) -> tuple[int, str, bytes | str]:
    """The status, type and content for the groups of `PRINT_PATH`."""
    from fantan_edu.printing.catalogue import Options, everything

    printable = next((page for page in everything() if page.name == name), None)
    if printable is None:
        return 404, _TEXT, "There is no printable of that name."
    if reason := why_no_pdfs():
        return 501, _TEXT, reason
    return 200, "application/pdf", printable.pdf(Options(paper, language=language or "en"))
