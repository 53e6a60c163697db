"""The trail in pictures: where she has been, what is next, and the fan that she has earned."""

from fantan_edu.stage.actions import Action, Command, Named, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.container import Container
from fantan_edu.trail import screens
from fantan_edu.trail.journal_boxes import begins_writing, lesson_of_box
from fantan_edu.trail.lesson_player import LessonPlayer
from fantan_edu.trail.map_picture import draw_key, draw_map, map_regions
from fantan_edu.trail.marks import lesson_marks
from fantan_edu.trail.records import Planner
from fantan_edu.tutor.phrases import say


class TrailMap(Container):
    """The map of the lessons, as an activity.

    Nothing on it is locked: any lesson opens with a tap.
    """

    name = "trail"

    def begin(self) -> None:
        self.planner, child = Planner.load(self.sitting), self.sitting.findings()
        if self.planner.earn(child):
            self.planner.save(self.sitting)
        self.marks = lesson_marks(child)
        self.close_inner(say("Your picture shows where you are. Tap any picture to play there."))

    def needs_learner(self, action: Action) -> bool:
        return self.inner is None

    def needs_name(self, action: Action) -> bool:
        return begins_writing(action)

    def way_back(self) -> Control:
        return Control(Command.MAP, "map", say("Map"))

    def tap(self, action: Action) -> None:
        match action:
            case Option("lesson", number) if self.inner is None:
                self.open_inner(LessonPlayer(str(number)))
            case Named("write", box) if self.inner is None:
                self.open_inner(LessonPlayer(str(lesson_of_box(box).number)))
                super().tap(action)
            case Command.MAP:
                self.begin()
            case _:
                super().tap(action)

    def own_scene(self) -> Scene:
        stage = self.new_stage()
        regions = map_regions(stage)
        draw_map(stage, regions.landscape, self.marks, self.sitting.learner)
        screens.draw_fan(stage, regions.fan, len(self.planner.cards))
        draw_key(stage, regions.key)
        return Scene(stage)
