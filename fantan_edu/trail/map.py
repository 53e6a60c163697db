"""The trail in pictures: where she has been, what is next, and the fan that she has earned."""

from itertools import pairwise

from fantan_edu.art.colours import Colour, paint
from fantan_edu.art.icons import icon_svg
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.lesson import Lesson
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.container import Container
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.stage.who import learner_art
from fantan_edu.trail import screens
from fantan_edu.trail.lesson_player import LessonPlayer
from fantan_edu.trail.marks import lesson_marks
from fantan_edu.trail.records import Planner
from fantan_edu.tutor.phrases import say

_FILLS: dict[str, Colour] = {"next": "gold", "done": "mint", "begun": "white", "ahead": "well"}


class TrailMap(Container):
    """Nothing on it is locked: any lesson opens with a tap."""

    name = "trail"

    def begin(self) -> None:
        self.planner, child = Planner.load(self.sitting), self.sitting.findings()
        if self.planner.earn(child):
            self.planner.save(self.sitting)
        self.marks = lesson_marks(child)
        self.close_inner(say("trail.map_words"))

    def needs_learner(self, action: Action) -> bool:
        return self.inner is None

    def way_back(self) -> Control:
        return Control(Command.MAP, "map", say("trail.map"))

    def tap(self, action: Action) -> None:
        match action:
            case Option("lesson", number) if self.inner is None:
                self.open_inner(LessonPlayer(str(number)))
            case Command.MAP:
                self.begin()
            case _:
                super().tap(action)

    def own_scene(self) -> Scene:
        stage = self.new_stage()
        figure, fan, _ = stage.regions(hand=stage.pick(88, 104))
        boxes = screens.winding(figure.inset(12, 8), len(LESSONS), stage.pick(6, 4))
        road = "".join(f"M{a.cx} {a.cy}L{b.cx} {b.cy}" for a, b in pairwise(boxes))
        dashes = f'stroke="{paint("line")}" stroke-width="7" stroke-dasharray="2 13"'
        body = f'<path d="{road}" {dashes} stroke-linecap="round"/>'
        stage.drawing(body, figure)
        for lesson, box in zip(LESSONS, boxes, strict=True):
            self._draw_lesson(stage, lesson, box)
        screens.draw_fan(stage, fan.inset(stage.pick(20, 8), 6), len(self.planner.cards))
        return Scene(stage)

    def _draw_lesson(self, stage: Stage, lesson: Lesson, box: Box) -> None:
        reached = self.marks[lesson.number]
        label = say(f"trail.mark_{reached}", number=lesson.number, title=lesson.name)
        stage.panel(box, "dark", radius=box.w / 2)
        screens.draw_lesson(
            stage, Option("lesson", lesson.number), lesson, box, label, _FILLS[reached]
        )
        badge = Box(box.right - 26, box.y - 12, 40, 40)
        if reached == "next":
            stage.picture(learner_art(self.sitting.learner), badge, effect="glow")
        elif reached == "done":
            stage.picture(icon_svg("check"), badge.inset(6), fill="white", ink="dark", radius=14)
