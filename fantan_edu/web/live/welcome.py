"""What a device shows when it has no work: the class's pictures, or a notice."""

from collections.abc import Callable, Sequence
from math import ceil

from fantan_edu.art.icons import icon_svg
from fantan_edu.stage.actions import Action, Named, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.stage.who import choice_of, learner_art, question, spoken_name
from fantan_edu.table.seating import shortened
from fantan_edu.tutor.phrases import Phrase, say
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.class_tables import ClassTables
from fantan_edu.web.live.members import ClassMembers

_ON_A_PAGE = 36
_LETTERS = 9


class Notice(Activity):
    """One big sign and a sentence, with nothing to tap."""

    tone = "slate"

    def __init__(self, name: str, icon: str, words: Phrase) -> None:
        self.name, self._icon, self._words = name, icon, words

    def begin(self) -> None:
        self.say(self._words)

    def scene(self) -> Scene:
        draw_sign(stage := self.new_stage(), self._icon, self._words)
        return Scene(stage)

    def tap(self, action: Action) -> None:
        """Nothing here takes a tap."""


def draw_sign(stage: Stage, icon: str, words: Phrase) -> None:
    sign, below = stage.box.inset(20).split_down(None, 130)
    stage.picture(icon_svg(icon), sign.centred(200, 200), ink="sky")  # gold would ask for a tap
    stage.text(words, below, stage.pick(34, 26))


class Welcome(Activity):
    """Who is playing? A picture that another device has is asked about first."""

    name = "welcome"

    def __init__(
        self,
        members: ClassMembers,
        tables: ClassTables,
        become: Callable[[str], None],
        watch: Callable[[int], None],
    ) -> None:
        self._members, self._tables = members, tables
        self._become, self._watch = become, watch

    def begin(self) -> None:
        self._doubted: Child | None = None
        self._choosing_table, self._page = False, 0
        self.say(question(self._members.title_to_name))

    def scene(self) -> Scene:
        stage, back = self.new_stage(), Control("back", "back", say("common.back"))
        if self._doubted:
            _draw_doubt(stage, self._doubted)
            return Scene(stage)
        tables = self._tables.numbers
        if self._choosing_table:
            boxes = stage.box.inset(8).grid(len(tables), 110, 110)
            for number, box in zip(tables, boxes, strict=True):
                label = say("live.table", number=number)
                stage.button(Option("table", number), box, number, label=label, size=box.h / 2)
            return Scene(stage, [back])
        children = self._members.on_offer()
        pages = ceil(len(children) / _ON_A_PAGE)
        first = self._page % pages * _ON_A_PAGE
        _draw_children(stage, children[first : first + _ON_A_PAGE])
        controls = []
        if pages > 1:
            controls.append(Control("more", "next", say("live.more_pictures"), primary=True))
        if tables:
            controls.append(Control("tables", "projector", say("live.show_a_table")))
        return Scene(stage, controls)

    def tap(self, action: Action) -> None:
        match action:
            case Named("who"):
                on_offer = self._members.on_offer()
                child = next((c for c in on_offer if choice_of(c.name) == action), None)
                if child and child.device:
                    self._doubted = child
                    self.say(say("live.in_use", name=spoken_name(child.profile)))
                elif child:
                    self._become(child.name)
            case "yes" if self._doubted:
                self._become(self._doubted.name)
            case "more":
                self._page += 1
            case "tables":
                self._choosing_table = True
                self.say(say("live.which_table"))
            case Option("table", number):
                self._watch(number)
            case _:
                self.begin()


def _draw_children(stage: Stage, children: Sequence[Child]) -> None:
    boxes = stage.box.inset(4).grid(len(children), 132, 146, stage.pick(5, 3))
    for child, box in zip(children, boxes, strict=True):
        name = stage.translator(spoken_name(child.profile))
        label = say("live.taken", name=name) if child.device else name
        fill, ink = ("well", "ink") if child.device else ("white", "dark")
        stage.button(choice_of(child.name), box, "", label=label, fill=fill)
        portrait, below = box.inset(3).split_down(None, box.h / 4.5)
        stage.picture(learner_art(child.profile), portrait, effect="faint" if child.device else "")
        short = shortened(name, _LETTERS)
        stage.text(short, below, min(box.w / 6, 1.4 * below.w / len(short)), ink=ink)


def _draw_doubt(stage: Stage, child: Child) -> None:
    name = spoken_name(child.profile)
    portrait, answers = stage.box.inset(16).split_down(None, stage.pick(110, 220), gap=16)
    stage.picture(learner_art(child.profile), portrait.centred(210, 210), name)
    no, yes = answers.grid(2, 320, 96, 20)
    stage.button("no", no, say("live.not_me"), "close", size=26)
    stage.button("yes", yes, say("live.me", name=name), "check", size=26)
