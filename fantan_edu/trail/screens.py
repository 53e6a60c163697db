"""The trail's pictures: the way through a sitting, its ending, her fan, and the lessons."""

from math import ceil
from typing import NamedTuple

from fantan_edu.art.icons import icon_svg
from fantan_edu.course.catalogue import ABOUT, LESSONS, find_lesson, make_activity
from fantan_edu.course.lesson import Lesson
from fantan_edu.engine import Card, Rules
from fantan_edu.practice import covers
from fantan_edu.practice.coach import point_at
from fantan_edu.practice.practice import Practice
from fantan_edu.records.attempts import Skill
from fantan_edu.records.profiles import Profile
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.celebration import celebrate
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.stage.who import display_name, learner_art
from fantan_edu.table.covers import game_title
from fantan_edu.trail.records import GAME, Route, Stop
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_RULES = Rules()
# Her fan grows as a real one does: the seven, then a card each way in turn.
_EARNED_IN_ORDER = sorted(_RULES.row.ranks, key=lambda rank: (_RULES.row.hops(7, rank), -rank))


def stop_title(stop: Stop) -> Phrase:
    if stop.activity == GAME:
        return game_title(find_lesson(stop.lesson).game.rules)
    return ABOUT[stop.activity].title


def invitation_to(title: Phrase) -> Phrase:
    return say("Next: “{title}”. Tap the big round button.", title=title)


def draw_way(stage: Stage, title: Phrase, route: Route, learner: Profile) -> None:
    """A picture of each stop, her own beside the one that is next, and the button to go."""
    heading, stops, button = stage.box.inset(8, 6).split_down(48, None, stage.pick(136, 124), gap=4)
    stage.text(title, heading, stage.pick(32, 22))
    count = len(route.stops)
    across = stage.pick(count, 2 if count == 4 else min(count, 3))
    lines = ceil(count / across)
    size = min(248, stops.w / across), min(stage.pick(186, 240), stops.h / lines)
    for index, cell in enumerate(stops.grid(count, *size, 0, across)):
        _, box, words = cell.split_down(12, None, stage.pick(54, 48))
        box = box.inset(stage.pick(6, 4), 0)
        stop, here = route.stops[index], index == route.at
        label = (
            say("{title}: done", title=stop_title(stop)) if index < route.at else stop_title(stop)
        )
        edge = "gold" if here else "line"
        stage.panel(box, id=Option("stop", index), label=label, radius=16, edge=edge)
        _draw_stop(stage, stop, box.inset(6))
        stage.text(stop_title(stop), words.inset(2, 1), stage.pick(15, 13))
        badge = Box(box.x - 6, box.y - 16, 44, 44)
        if here:
            stage.picture(learner_art(learner), badge, id="walker", fill="dark", radius=12)
        elif index < route.at:
            stage.picture(icon_svg("check"), badge.inset(5), fill="mint", ink="dark", radius=17)
    covers.draw_play_button(stage, Command.START, button.y)
    point_at(stage, Command.START)


class Ending(NamedTuple):
    """The regions of the last screen."""

    portrait: Box
    praise: Box
    fan: Box
    with_cards: Box
    for_adult: Box


def ending_regions(stage: Stage) -> Ending:
    whole = stage.box.inset(stage.pick(20, 8), 14)
    if stage.tall:
        top, fan, with_cards, for_adult = whole.split_down(96, 96, None, 132, gap=10)
        portrait, praise = top.split_across(96, None, gap=6)
    else:
        top, with_cards, for_adult = whole.split_down(128, None, 84, gap=14)
        portrait, beside = top.split_across(128, None, gap=22)
        praise, fan = beside.split_down(None, 64)
    return Ending(portrait, praise, fan, with_cards, for_adult)


def draw_ending(stage: Stage, learner: Profile, lesson: Lesson, for_adult: Phrase) -> None:
    """Her picture, one thing to do with real cards, and a line set apart for the grown-up."""
    regions = ending_regions(stage)
    stage.picture(learner_art(learner), regions.portrait, display_name(learner))
    stage.text(say("You did it!"), regions.praise, stage.pick(34, 28))
    stage.panel(regions.with_cards, "white", radius=18)
    inside = regions.with_cards.inset(14, 6)
    cards, words = inside.split_down(84, None) if stage.tall else inside.split_across(166, None)
    for step, rank in enumerate((6, 7, 8), -1):
        stage.card("", Card(rank, "H"), cards.centred(60, 78).moved(46 * step - 6, 0), label="")
    stage.text(lesson.with_cards, words, stage.pick(20, 16), ink="dark", align="left")
    stage.panel(regions.for_adult, edge="line", radius=18)
    line = regions.for_adult.inset(14, 4)
    stage.text(for_adult, line, stage.pick(16, 14), ink="soft", align="left")
    celebrate(stage, "sitting")


def draw_fan(stage: Stage, area: Box, earned: int, new: int = 0) -> None:
    """A place for each skill, and a card in as many as she has made secure."""
    stage.add(
        "",
        area,
        label=say_plural(
            "Your own fan has {count} card", "Your own fan has {count} cards", count=earned
        ),
    )
    held = _EARNED_IN_ORDER[:earned]
    for rank, box in enumerate(area.grid(len(Skill), 60, 78, 3), 1):
        if rank in held:
            effect = "glow" if rank in held[earned - new :] else ""
            stage.card(f"earned:{rank}", Card(rank, "H"), box, label="", effect=effect)
        else:
            stage.panel(box, edge="line", radius=6)


def draw_places(stage: Stage, place: int | None, age: int | None) -> None:
    """For a grown-up: every lesson by name, to move a child's place to; the riddles; her age."""
    heading, figure = stage.box.inset(8, 4).split_down(44, None)
    # Translators: "Today" is the name of the daily ten minutes.
    stage.text(say("Where should Today carry on from?"), heading, stage.pick(20, 17))
    choices: dict[Action, Phrase] = {
        Option(Command.PLACE_AT_LESSON, each.number): say(
            "{number} · {title}", number=each.number, title=each.name
        )
        for each in LESSONS
    }
    choices[Option(Command.PLACE_AT_LESSON, 0)] = say("Start again from the riddles")
    if age is not None:
        # Translators: {count} is the child's age in years.
        choices[Command.ASK_AGE] = say("Change the age ({count})", count=age)
    boxes = figure.grid(len(choices), stage.pick(260, 168), 54, 5, stage.pick(3, 2))
    for (action, words), box in zip(choices.items(), boxes, strict=True):
        chosen = place is not None and action == Option(Command.PLACE_AT_LESSON, place)
        stage.tab(action, box, words, chosen, size=stage.pick(15, 13))


def _draw_stop(stage: Stage, stop: Stop, box: Box) -> None:
    lesson = find_lesson(stop.lesson)
    if stop.activity == GAME:
        start = min(max(lesson.game.rules.start, 2), lesson.game.rules.top_rank - 1)
        for step, spot in enumerate(box.row(3, 66, 86, 3)):
            stage.card("", Card(start + step - 1, "H"), spot, label="")
    elif isinstance(made := make_activity(stop.activity), Practice):
        covers.draw_glimpse(stage, made.sample(stop.level or 1), box)
    else:
        stage.picture(lesson.picture, box.inset(4))
