"""The trail in pictures: where she has been, what is next, and the fan that she has earned."""

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.stage.actions import Action, Command, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.container import Container
from fantan_edu.trail import screens
from fantan_edu.trail.lesson_player import LessonPlayer
from fantan_edu.trail.map_picture import draw_key, draw_map, map_regions
from fantan_edu.trail.marks import mark
from fantan_edu.trail.planning import her_next_step
from fantan_edu.trail.records import Trail, findings
from fantan_edu.tutor.phrases import say


class TrailMap(Container):
    """Nothing on it is locked: any lesson opens with a tap."""

    name = "trail"

    def begin(self) -> None:
        self.trail = Trail.load(self.sitting)
        child = findings(self.sitting, self.trail)
        if self.trail.earn(child):
            self.trail.save(self.sitting)
        self.marks = {lesson.number: mark(child, lesson.steps) for lesson in LESSONS}
        self.marks[her_next_step(child, self.trail).lesson.number] = "next"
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
        regions = map_regions(stage)
        draw_map(stage, regions.landscape, self.marks, self.sitting.learner)
        screens.draw_fan(stage, regions.fan, len(self.trail.cards))
        draw_key(stage, regions.key)
        return Scene(stage)
