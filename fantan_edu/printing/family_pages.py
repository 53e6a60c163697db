"""The pages of the guide that a child or a parent reads, which come in every language."""

import re
from html import escape

from fantan_edu.printing import pen
from fantan_edu.shipped import GUIDE
from fantan_edu.tutor.markdown_blocks import translated
from fantan_edu.tutor.phrases import Translator, say

LETTER, RULES = "letter_home.md", "rules.md"
FOR_FAMILIES = ("home.md", LETTER, RULES)
_ON_A_COUNTER = re.compile(r'font-size="(\d+)"([^>]*)>Pass<')
_COUNTER_ROOM = 58  # in the picture's own units


def guide_text(name: str, translator: Translator) -> str:
    """The Markdown of the guide's page of this name."""
    english = (GUIDE / name).read_text(encoding="utf-8")
    return translated(english, translator.prose) if name in FOR_FAMILIES else english


def guide_picture(name: str, translator: Translator) -> str:
    """The SVG at this path in the guide. The only word in any is the one on a pass's counter."""

    def counter(found: re.Match[str]) -> str:
        word = translator(say("Pass"))
        size = pen.size_to_fit(word, _COUNTER_ROOM, int(found[1]))
        return f'font-size="{size}"{found[2]}>{escape(word)}<'

    return _ON_A_COUNTER.sub(counter, (GUIDE / name).read_text(encoding="utf-8"))
