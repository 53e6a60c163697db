"""The messages in the pages of the teacher guide that are for families."""

from collections.abc import Iterator

from babel.messages import Message

from fantan_edu.printing.family_pages import FOR_FAMILIES, guide_text
from fantan_edu.translation.markdown import in_markdown
from fantan_edu.tutor.phrases import Translator


def messages() -> Iterator[Message]:
    """One for each paragraph of the page for home, the letter home and the rules."""
    for name in FOR_FAMILIES:
        yield from in_markdown(guide_text(name, Translator()), f"teacher_guide/{name}")
