"""What a device shows when it has no work: the class's pictures, or a notice."""

from collections.abc import Callable, Sequence
from math import ceil

from fantan_edu.art.icons import icon_svg
from fantan_edu.stage.actions import Action, Named, Option
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.stage.who import choice_of, display_name, learner_art, name_to_call, question
from fantan_edu.table.seating import shortened
from fantan_edu.tutor.phrases import Phrase, say
from fantan_edu.web.live.child import Child
from fantan_edu.web.live.class_tables import ClassTables
from fantan_edu.web.live.device_requests import DeviceRequest, DeviceRequests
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
    """Who is playing? A picture that is in use or has a seat waits for the teacher to agree."""

    name = "welcome"

    def __init__(
        self,
        device: str,
        members: ClassMembers,
        tables: ClassTables,
        requests: DeviceRequests,
        become: Callable[[str], None],
        watch: Callable[[int], None],
    ) -> None:
        self._device, self._members = device, members
        self._tables, self._requests = tables, requests
        self._become, self._watch = become, watch

    def begin(self) -> None:
        self._requests.withdraw(self._device)
        self._doubted: Child | None = None
        self._choosing_table, self._page = False, 0
        self.say(question(self._members.title_to_name))

    def turn_down(self) -> None:
        """Go back to the pictures, and say that she cannot have the one that she asked for."""
        self.begin()
        self.say(say("That picture is not for this screen."), self.caption)

    def scene(self) -> Scene:
        stage, back = self.new_stage(), Control("back", "back", say("Back"))
        if request := self._requests.from_device(self._device):
            _draw_waiting(stage, request)
            return Scene(stage, [back])
        if self._doubted:
            _draw_doubt(stage, self._doubted)
            return Scene(stage)
        tables = self._tables.numbers
        if self._choosing_table:
            boxes = stage.box.inset(8).grid(len(tables), 110, 110)
            for number, box in zip(tables, boxes, strict=True):
                label = say("Table {number}", number=number)
                stage.button(Option("table", number), box, number, label=label, size=box.h / 2)
            return Scene(stage, [back])
        children = self._members.on_offer()
        pages = ceil(len(children) / _ON_A_PAGE)
        first = self._page % pages * _ON_A_PAGE
        _draw_children(stage, children[first : first + _ON_A_PAGE], self._is_taken)
        controls = []
        if pages > 1:
            controls.append(Control("more", "next", say("More pictures"), primary=True))
        if tables:
            controls.append(Control("tables", "projector", say("Show a table")))
        return Scene(stage, controls)

    def tap(self, action: Action) -> None:
        match action:
            case Named("who"):
                on_offer = self._members.on_offer()
                child = next((c for c in on_offer if choice_of(c.name) == action), None)
                if child and self._is_taken(child):
                    self._doubted = child
                    doubt = (
                        say("{name} | is on another screen. Is this you?")
                        if child.device
                        else say("{name} | is in a game. Is this you?")
                    )
                    self.say(doubt.fill(name=name_to_call(child.profile, say("Somebody"))))
                elif child:
                    self._become(child.name)
            case "yes" if self._doubted:
                name = self._doubted.name
                self.begin()
                self._become(name)
                if self._requests.from_device(self._device):
                    self.say(say("Put your hand up, and show your teacher this number."))
            case "more":
                self._page += 1
            case "tables":
                self._choosing_table = True
                self.say(say("Which table shall this screen show?"))
            case Option("table", number):
                self._watch(number)
            case _:
                self.begin()

    def _is_taken(self, child: Child) -> bool:
        return self._requests.needs_teacher(child, self._device)


def _draw_children(
    stage: Stage, children: Sequence[Child], is_taken: Callable[[Child], bool]
) -> None:
    boxes = stage.box.inset(4).grid(len(children), 132, 146, stage.pick(5, 3))
    for child, box in zip(children, boxes, strict=True):
        name, taken = stage.translator(display_name(child.profile)), is_taken(child)
        label = say("{name}, already playing", name=name) if taken else name
        fill, ink = ("well", "ink") if taken else ("white", "dark")
        stage.button(choice_of(child.name), box, "", label=label, fill=fill)
        portrait, below = box.inset(3).split_down(None, box.h / 4.5)
        stage.picture(learner_art(child.profile), portrait, effect="faint" if taken else "")
        short = shortened(name, _LETTERS)
        stage.text(short, below, min(box.w / 6, 1.4 * below.w / len(short)), ink=ink)


def _draw_waiting(stage: Stage, request: DeviceRequest) -> None:
    """Her picture, a raised hand, and a number that can be read from across the room."""
    profile = request.child.profile
    portrait, hand, number = stage.box.inset(24).grid(3, 220, 220, 24, across=stage.pick(3, 1))
    stage.picture(learner_art(profile), portrait, display_name(profile))
    stage.picture(icon_svg("hand"), hand, say("A raised hand"), ink="sky")
    stage.tag(request.number, number, number.h * 0.6, fill="white", id="request")


def _draw_doubt(stage: Stage, child: Child) -> None:
    name = display_name(child.profile)
    portrait, answers = stage.box.inset(16).split_down(None, stage.pick(110, 220), gap=16)
    stage.picture(learner_art(child.profile), portrait.centred(210, 210), name)
    no, yes = answers.grid(2, 320, 96, 20)
    stage.button("no", no, say("No, not me"), "close", size=26)
    stage.button("yes", yes, say("Yes, I am {name}", name=name), "check", size=26)
