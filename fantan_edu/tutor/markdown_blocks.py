"""Markdown as the messages that a translator sees, and put together again in her language.

A message is a paragraph, a heading, a whole list, a whole table, or the title of a folded note.
Code, and the marks around a heading or a note, are not part of any.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator

_BLOCK = re.compile(r"^```.*?^```|\S.*?(?=\n\s*\n|\n```|\s*\Z)", re.DOTALL | re.MULTILINE)
_WORDS = re.compile(
    r"(?P<before>#+ |<details[^>]*>\s*<summary>|)"
    r"(?P<words>.*?)(?P<after></summary>|\s*</details>|)",
    re.DOTALL,
)
_OWN_LINE = re.compile(r"\s*([-*] |\d+\. |\|)")
_KEPT = {
    "link": re.compile(r"\]\(([^)]*)\)"),
    "code": re.compile(r"`[^`]+`"),
    "tag": re.compile(r"</?\w+"),
    "number": re.compile(r"\d+"),
}
# Each language has its own mark between the thousands, and its own decimal mark.
_MARK_IN_NUMBER = re.compile(r"(?<=\d)([.,]|\s(?=\d{3}\b))(?=\d)")


def paragraphs(markdown: str) -> Iterator[str]:
    r"""Its messages, which are the same however its lines are wrapped.

    >>> list(paragraphs("## Play\n\nTap a\ncard.\n\n- One\n  two\n- Three"))
    ['Play', 'Tap a card.', '- One two\n- Three']
    """
    for block in _BLOCK.findall(markdown):
        if words := _parts(block)[1]:
            yield words


def translated(markdown: str, translate: Callable[[str], str]) -> str:
    r"""The same Markdown with each message translated, as `Translator.prose` does it.

    >>> translated("## Play\n\nTap a\ncard.", str.upper)
    '## PLAY\n\nTAP A CARD.'
    """

    def one(block: re.Match[str]) -> str:
        before, words, after = _parts(block[0])
        return before + translate(words) + after if words else block[0]

    return _BLOCK.sub(one, markdown)


def differences(english: str, translation: str) -> list[str]:
    """What a translation has lost or added, of the things that no language changes.

    >>> differences("Deal 1,000 hands of 13.", "1000 x 12")
    ['the number 13', 'the number 12']
    """
    ours, theirs = _kept(english), _kept(translation)
    return [*(ours - theirs), *(theirs - ours)]


def _kept(markdown: str) -> Counter[str]:
    text = _MARK_IN_NUMBER.sub("", markdown)
    kept = Counter(f"the {kind} {it}" for kind, form in _KEPT.items() for it in form.findall(text))
    kept["a line of the list or table"] = sum(map(bool, map(_OWN_LINE.match, text.splitlines())))
    kept["a column of the table"] = text.count("|")
    kept["a pair of stars"] = text.count("**")
    return kept


def _parts(block: str) -> tuple[str, str, str]:
    """A block's message, between the marks on either side of it. It is empty if it has no words."""
    found = _WORDS.fullmatch(block)
    if not found or block.startswith("```") or not any(map(str.isalpha, found["words"])):
        return block, "", ""
    return found["before"], _unwrapped(found["words"]), found["after"]


def _unwrapped(words: str) -> str:
    """On one line, or on one line for each item of a list or row of a table."""
    lines: list[str] = []
    for line in words.splitlines():
        plain = " ".join(line.split())
        if not lines:
            lines.append(plain)
        elif _OWN_LINE.match(line) and (_OWN_LINE.match(lines[-1]) or lines[-1].endswith(":")):
            lines.append(line.removesuffix(line.lstrip()) + plain)
        else:
            lines[-1] += f" {plain}"
    return "\n".join(lines)
