"""A lesson's journal as a document: the learner's own write-up, which her teacher reads too."""

import re
from html import escape
from itertools import pairwise

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.course.outline import outline
from fantan_edu.course.parts import Part
from fantan_edu.course.typed_questions import questions_of
from fantan_edu.documents import Block, as_html, boxed, bullets, heading, paragraph, space
from fantan_edu.records.attempts import Attempt
from fantan_edu.records.journal import Journal
from fantan_edu.tutor.languages import language_tag
from fantan_edu.tutor.markdown_blocks import translated
from fantan_edu.tutor.phrases import Phrase, Translator, say

_ROOM_MILLIMETRES = 24
_LIST_ITEM = re.compile(r"^(?:- |(?=\d+\. ))(.+)", re.MULTILINE)
_PAPER_STYLE = (
    "@page { margin: 18mm } body { font: 12pt/1.4 system-ui, sans-serif; color: #000 }"
    "h2 { margin: 0; font-size: 20pt } h4 { margin: 0; font-size: 11pt } ul { margin: 1mm 0 }"
    "p { margin: 1.5mm 0; white-space: pre-wrap; overflow-wrap: anywhere; unicode-bidi: plaintext }"
    "li { overflow-wrap: anywhere }"
    ".box { margin-top: 4mm; padding: 2mm 3mm; border: 1px solid #777; border-radius: 2mm;"
    "break-inside: avoid }"
    "[data-asked] { margin: 0; padding: 0; border: 0; font: italic 9.5pt/1.2 system-ui }"
)


def lessons_written_in(journal: Journal) -> list[Lesson]:
    topics = {name.partition(".")[0] for name in journal.names}
    return [lesson for lesson in LESSONS if lesson.topic in topics]


def write_up(
    journal: Journal, lesson: Lesson, translator: Translator, with_blanks: bool = False
) -> list[Block]:
    """Each heading with what she put under it. `with_blanks`, an empty box has room to write."""
    known = lesson.journal
    # A box that the lesson no longer has keeps her words, under its bare name.
    written = [name for name in journal.names if name.startswith(f"{lesson.topic}.")]
    lists, blocks = question_lists(lesson), []
    for name in dict.fromkeys([*known, *written]):
        if with_blanks or name in written:
            title = translator(known[name]) if name in known else name
            entry = _entry(journal, name, lesson, translator) or [space(_ROOM_MILLIMETRES)]
            asked = _questions(lists.get(name, ""), translator)
            blocks.append(boxed([heading(title, 3), *asked, *entry], journal=name))
    return blocks


def printout(journal: Journal, lesson: Lesson, whose: str, translator: Translator) -> str:
    """The write-up as a page of its own, for the browser to print."""
    title = translator(
        say("My journal. Lesson {number}: {title}", number=lesson.number, title=lesson.name)
    )
    known = lesson.journal
    days = [line.local_day for line in journal.lines if line.activity in known]
    byline = paragraph(" · ".join([whose, *days[-1:]]))
    blocks = [heading(title, 1), byline, *write_up(journal, lesson, translator, with_blanks=True)]
    return (
        f'<!doctype html><html lang="{language_tag(translator.language)}">'
        f"<title>{escape(title)}</title><style>{_PAPER_STYLE}</style>{as_html(blocks)}"
    )


def question_lists(lesson: Lesson) -> dict[str, str]:
    """The list of questions just above a box, which its heading is too short to repeat.

    Each is Markdown from the lesson's notebook, under the name of its box.
    """
    return {
        box.name: above
        for step in outline(str(lesson.number)).steps
        for above, box in pairwise([*step.lead, *step.after])
        if isinstance(above, str) and isinstance(box, Part) and _LIST_ITEM.search(above)
    }


def _entry(journal: Journal, name: str, lesson: Lesson, translator: Translator) -> list[Block]:
    text, question = journal.text(name), questions_of(lesson).get(name)
    if question is None:
        blocks = [paragraph(line) for line in text.splitlines() if line.strip()]
        for title, *figures in filter(None, map(str.splitlines, journal.results(name, translator))):
            blocks += [paragraph(title), *[bullets(map(str.strip, figures))] * bool(figures)]
        return blocks
    checked = journal.answers(name)
    answers = [_verdict(answer).fill(answer=answer.evidence) for answer in checked]
    if text.strip() and not (checked and checked[-1].evidence == text):
        answers.append(say("{answer} (not checked)", answer=text))
    listed = bullets(translator(it) for it in answers) if answers else space(_ROOM_MILLIMETRES / 2)
    return [paragraph(translator(question.text)), listed]


def _verdict(answer: Attempt) -> Phrase:
    if not answer.right:
        return say("{answer} (not yet)")
    return (
        say("{answer} (✓ right, after looking at the solution)")
        if answer.helped
        else say("{answer} (✓ right)")
    )


def _questions(markdown: str, translator: Translator) -> list[Block]:
    items = _LIST_ITEM.findall(translated(markdown, translator.prose))
    return [boxed([paragraph(re.sub("[*`]", "", it)) for it in items], asked="")] if items else []
