"""A lesson's plan, read from its Markdown for the lesson's page and its slides."""

import re
import tomllib
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from fantan_edu.course.lesson import Lesson
from fantan_edu.shipped import GUIDE

_SAID = re.compile(r'"([^"]*)"')
# Only a whole sentence is said to the class: `freeze at "play a good card"` is not.
_SENTENCE_ENDS = (".", "?", "!", "…")


class Shown(NamedTuple):
    """A link in the plan. A link to the mat holds the cards in its `title`."""

    address: str
    title: str

    @property
    def is_rules(self) -> bool:
        return "rules.md" in self.address


class Cue(NamedTuple):
    """One moment for the whole class: what the teacher says, and what she shows meanwhile."""

    words: str
    shown: Shown | None


class Part(NamedTuple):
    """A row of the plan's table, or its exit question."""

    name: str
    directions: str
    expect: str
    cues: list[Cue]


class Plan(NamedTuple):
    """`spanish` has the words of each cue. `standards` pairs a code with the task that meets it."""

    source: str
    minutes: int
    goal: str
    parts: list[Part]
    standards: list[tuple[str, str]]
    spanish: dict[str, str]


@cache
def lesson_plan(lesson: Lesson) -> Plan:
    """The plan that is shipped for a lesson."""
    path = GUIDE / "plans" / lesson.stem
    spanish = tomllib.loads(path.with_suffix(".es.toml").read_text(encoding="utf-8"))
    return read_plan(path.with_suffix(".md").read_text(encoding="utf-8"), spanish)


def read_plan(source: str, spanish: dict[str, str]) -> Plan:
    """A plan in the shape that docs/writing-lessons.md gives."""
    sections = _sections(source)
    *rows, _exit_row = _rows(sections["The lesson"][0])
    question, answer = sections["Exit question"]
    parts = [_part(_plain(when).partition(" · ")[2], do, expect) for when, do, expect in rows]
    facts, goal = map(_plain, sections[""][:2])
    return Plan(
        source,
        int(re.findall(r"(\d+) minutes", facts)[0]),
        goal.removeprefix("Goal. "),
        [*parts, _part("Exit", question, answer)],
        [(_plain(code), _plain(task)) for code, task in _rows(sections["Standards"][0])],
        spanish,
    )


def _sections(source: str) -> dict[str, list[SyntaxTreeNode]]:
    sections: dict[str, list[SyntaxTreeNode]] = {}
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(source)
    for node in SyntaxTreeNode(tokens).children:
        if node.type == "heading":
            section = sections[_plain(node) if node.tag == "h2" else ""] = []
        else:
            section.append(node)
    return sections


def _rows(table: SyntaxTreeNode) -> list[list[SyntaxTreeNode]]:
    return [row.children for row in table.walk() if row.type == "tr"][1:]


def _plain(node: SyntaxTreeNode) -> str:
    return "".join(inner.content for inner in node.walk() if inner.type == "text")


def _part(name: str, directions: SyntaxTreeNode, expect: SyntaxTreeNode) -> Part:
    answer = _plain(expect).removeprefix("Answer. ")
    return Part(name, _plain(directions), answer, _cues(directions))


def _cues(directions: SyntaxTreeNode) -> list[Cue]:
    """Each link is shown with the next words, or the last; it stays up until another comes."""
    text, links = "", []
    for node in directions.walk():
        if node.type == "link":
            links.append(
                (len(text), Shown(str(node.attrs["href"]), str(node.attrs.get("title", ""))))
            )
        elif node.type == "text":
            text += node.content
    cues: list[Cue] = []
    words, showing = "", None
    for said in _SAID.finditer(text):
        if not said[1].endswith(_SENTENCE_ENDS):
            continue
        words, before = said[1], [shown for at, shown in links if at < said.end()]
        cues += [Cue("", shown) for shown in before if shown.is_rules]
        cues += [Cue(words, shown) for shown in before if not shown.is_rules] or [
            Cue(words, showing)
        ]
        showing, links = cues[-1].shown, links[len(before) :]
    return cues + [Cue(words, shown) for _, shown in links]
