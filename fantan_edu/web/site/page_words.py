"""Taking the other languages out of the site's page, so that a visitor fetches only her own."""

import re
from html import unescape

from fantan_edu.tutor.languages import LANGUAGES, language_tag

# What the macros `words` and `labels` write.
_WORDS = "".join(f'<span lang="{language_tag(it)}">([^<]*)</span>' for it in LANGUAGES)
_LABELS = "".join(f' data-{it}="([^"]*)"' for it in LANGUAGES)


def split_languages(page: str) -> tuple[str, dict[str, list[str]]]:
    """The page in English, and each language's texts, to which `data-words` gives the index."""
    indexes: dict[tuple[str, ...], int] = {}

    def mark(found: re.Match[str]) -> str:
        return f'data-words="{indexes.setdefault(found.groups(), len(indexes))}"'

    page = re.sub(_WORDS, lambda found: f"<span {mark(found)}>{found[1]}</span>", page)
    page = re.sub(_LABELS, lambda found: f' {mark(found)} label="{found[1]}"', page)
    return page, {it: [unescape(texts[at]) for texts in indexes] for at, it in enumerate(LANGUAGES)}
