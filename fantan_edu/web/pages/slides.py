"""A lesson's slides, made from its plan, its record and its game's rules."""

import re
from html import escape
from typing import NamedTuple, cast

from fantan_edu.art.cards import suit_svg
from fantan_edu.course.catalogue import FIRST_INVESTIGATION
from fantan_edu.course.lesson import Lesson
from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.practice.task import Task
from fantan_edu.printing.figures import figure_svg
from fantan_edu.shipped import GUIDE
from fantan_edu.stage.stage import Stage
from fantan_edu.table.mat.arrangement import arrangement_svg
from fantan_edu.table.rule_pages import rule_pages
from fantan_edu.tutor.phrases import Suit, Translator, say
from fantan_edu.web.pages.plan import Cue, Part, Plan

FEW_WORDS = 12  # anything longer comes a sentence at a time
_PROBLEM_AFTER = "Explore"
_PROBLEM_SEED = 7
_COLLECT = "Give everyone time to think, and collect answers before you go on."
_SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))


class Slide(NamedTuple):
    """`lines` are HTML, and come one by one. The notes are the teacher's."""

    heading: str
    lines: list[str]
    figure: str = ""
    notes: tuple[tuple[str, str], ...] = ()
    mat: str = ""


def lesson_slides(lesson: Lesson, plan: Plan, language: str) -> list[Slide]:
    """Every slide after the title, in order."""
    translator, slides = Translator(language), []
    for part in plan.parts:
        for cue in part.cues:
            slides += _cue_slides(lesson, plan, part, cue, translator)
        if part.name == _PROBLEM_AFTER:
            slides += _problem_slides(lesson, language)
    return slides


def _cue_slides(
    lesson: Lesson, plan: Plan, part: Part, cue: Cue, translator: Translator
) -> list[Slide]:
    words = plan.spanish.get(cue.words, cue.words) if translator.language == "es" else cue.words
    heading = translator(say("slides." + part.name.lower().replace(" ", "_")))
    notes = (("Do and say", part.directions), ("Expect", part.expect))
    slide = Slide(heading, _lines(words, translator), notes=notes)
    if cue.shown is None:
        return [slide]
    if cue.shown.is_rules:
        return _rule_slides(lesson, translator, notes)
    if cue.shown.title:
        cards = cue.shown.title
        return [slide._replace(figure=arrangement_svg(cards, translator.language), mat=cards)]
    picture = (GUIDE / "plans" / cue.shown.address).read_text(encoding="utf-8")
    return [slide._replace(figure=picture)]


def _rule_slides(
    lesson: Lesson, translator: Translator, notes: tuple[tuple[str, str], ...]
) -> list[Slide]:
    heading = translator(say("slides.rules"))
    return [
        Slide(
            heading,
            _lines(translator(page.words), translator),
            figure_svg(page.figure(translator)),
            notes,
        )
        for page in rule_pages(lesson.game.rules)
    ]


def _problem_slides(lesson: Lesson, language: str) -> list[Slide]:
    """A problem as it is posed, and then solved."""
    if lesson.to_reveal is None:
        return []
    kind = cast(type[Task], lesson.makers[lesson.to_reveal.activity])
    problem = Problem(make_task(kind, lesson.to_reveal.level or 1, _PROBLEM_SEED, 1))
    translator, answer = Translator(language, kind.faces), None
    while not problem.waiting:
        problem.solve_a_little()
    posed = _drawn(problem.task, translator)
    while not problem.finished:
        steps, words = problem.steps, problem.solve_a_little()
        answer = words if problem.steps > steps else answer
    question = _lines(translator(say(f"{lesson.topic}.to_reveal")), translator)
    notes = (("Do and say", _COLLECT), ("The last step", Translator(faces=kind.faces)(answer)))
    # A young child's answer is the cards in their places. An investigation's needs its sentence.
    told = (
        _lines(translator(answer), translator) if lesson.number >= FIRST_INVESTIGATION else question
    )
    return [
        Slide(translator(say("slides.problem")), question, posed, notes),
        Slide(translator(say("slides.answer")), told, _drawn(problem.task, translator), notes[1:]),
    ]


def _drawn(task: Task, translator: Translator) -> str:
    task.draw(stage := Stage(translator))
    named = escape(". ".join(filter(None, (item.label or item.text for item in stage.items))))
    return figure_svg(stage).replace("<svg ", f'<svg role="img" aria-label="{named}" ', 1)


def _lines(words: str, translator: Translator) -> list[str]:
    lines = re.split(r"(?<=[.?!]) ", words) if len(words.split()) > FEW_WORDS else [words]
    return [_with_drawn_suits(line, translator) for line in lines if line]


def _with_drawn_suits(line: str, translator: Translator) -> str:
    """Fonts garble the suit signs."""

    def drawn(match: re.Match[str]) -> str:
        suit = _SUITS[match[2]]
        sign = f'<span role="img" aria-label="{translator(Suit(suit))}">{suit_svg(suit)}</span>'
        return f'<span class="card-name">{match[1]}{sign}</span>'

    return re.sub(r"(\w*)([♣♦♥♠])", drawn, escape(line))
