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
from fantan_edu.tutor.phrases import Suit, Voice, say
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
    voice, slides = Voice(language), []
    for part in plan.parts:
        for cue in part.cues:
            slides += _cue_slides(lesson, plan, part, cue, voice)
        if part.name == _PROBLEM_AFTER:
            slides += _problem_slides(lesson, language)
    return slides


def _cue_slides(lesson: Lesson, plan: Plan, part: Part, cue: Cue, voice: Voice) -> list[Slide]:
    words = plan.spanish.get(cue.words, cue.words) if voice.language == "es" else cue.words
    heading = voice(say("slides." + part.name.lower().replace(" ", "_")))
    notes = (("Do and say", part.directions), ("Expect", part.expect))
    slide = Slide(heading, _lines(words, voice), notes=notes)
    if cue.shown is None:
        return [slide]
    if cue.shown.is_rules:
        return _rule_slides(lesson, voice, notes)
    if cue.shown.title:
        cards = cue.shown.title
        return [slide._replace(figure=arrangement_svg(cards, voice.language), mat=cards)]
    picture = (GUIDE / "plans" / cue.shown.address).read_text(encoding="utf-8")
    return [slide._replace(figure=picture)]


def _rule_slides(lesson: Lesson, voice: Voice, notes: tuple[tuple[str, str], ...]) -> list[Slide]:
    heading = voice(say("slides.rules"))
    return [
        Slide(heading, _lines(voice(page.words), voice), figure_svg(page.figure(voice)), notes)
        for page in rule_pages(lesson.game.rules)
    ]


def _problem_slides(lesson: Lesson, language: str) -> list[Slide]:
    """A problem as it is posed, and then solved."""
    if lesson.to_reveal is None:
        return []
    kind = cast(type[Task], lesson.makers[lesson.to_reveal.activity])
    problem = Problem(make_task(kind, lesson.to_reveal.level or 1, _PROBLEM_SEED, 1))
    voice, answer = Voice(language, kind.faces), None
    while not problem.waiting:
        problem.solve_a_little()
    posed = _drawn(problem.task, voice)
    while not problem.finished:
        steps, words = problem.steps, problem.solve_a_little()
        answer = words if problem.steps > steps else answer
    question = _lines(voice(say(f"{lesson.topic}.to_reveal")), voice)
    notes = (("Do and say", _COLLECT), ("The last step", Voice(faces=kind.faces)(answer)))
    # A young child's answer is the cards in their places. An investigation's needs its sentence.
    told = _lines(voice(answer), voice) if lesson.number >= FIRST_INVESTIGATION else question
    return [
        Slide(voice(say("slides.problem")), question, posed, notes),
        Slide(voice(say("slides.answer")), told, _drawn(problem.task, voice), notes[1:]),
    ]


def _drawn(task: Task, voice: Voice) -> str:
    task.draw(stage := Stage(voice))
    named = escape(". ".join(filter(None, (item.label or item.text for item in stage.items))))
    return figure_svg(stage).replace("<svg ", f'<svg role="img" aria-label="{named}" ', 1)


def _lines(words: str, voice: Voice) -> list[str]:
    lines = re.split(r"(?<=[.?!]) ", words) if len(words.split()) > FEW_WORDS else [words]
    return [_with_drawn_suits(line, voice) for line in lines if line]


def _with_drawn_suits(line: str, voice: Voice) -> str:
    """Fonts garble the suit signs."""

    def drawn(match: re.Match[str]) -> str:
        suit = _SUITS[match[2]]
        sign = f'<span role="img" aria-label="{voice(Suit(suit))}">{suit_svg(suit)}</span>'
        return f'<span class="card-name">{match[1]}{sign}</span>'

    return re.sub(r"(\w*)([♣♦♥♠])", drawn, escape(line))
