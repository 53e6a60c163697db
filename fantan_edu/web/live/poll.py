"""One problem on the projector, answered on every device. Nothing here reaches a record."""

from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple

from fantan_edu.art.icons import icon_svg
from fantan_edu.course.catalogue import make_activity
from fantan_edu.practice.practice import Practice
from fantan_edu.practice.problem import Problem
from fantan_edu.records.attempts import LEVELS
from fantan_edu.stage.actions import Action, Command, Place
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.stage.stage import Box, Item, Stage
from fantan_edu.tutor.phrases import Suit, Translator, say
from fantan_edu.web.live.welcome import draw_sign

_MOST_BARS = 6
_MOST_PICTURED = 3
_LOOK_UP = say("live.look_up")


class Answer(NamedTuple):
    """What a child had chosen and then tapped, by id; or the number that she entered."""

    ids: tuple[str, ...]
    number: str
    right: bool


class PollQuestion:
    """One step of a problem, and each child's first answer to it."""

    def __init__(self, problem: Problem) -> None:
        self._task, self.steps = deepcopy(problem.task), problem.steps
        self.answers: dict[str, Answer] = {}
        self.revealed = False
        self._taps: dict[Answer, list[str]] = {}

    def fresh_problem(self) -> Problem:
        return Problem(deepcopy(self._task))

    def note(self, learner: str, answer: Answer, taps_before: list[str]) -> None:
        self.answers.setdefault(learner, answer)
        self._taps.setdefault(answer, taps_before)

    def items_of(self, answer: Answer, translator: Translator) -> list[Item]:
        """The things that make up an answer, as a child who gave it saw them."""
        problem = self.fresh_problem()
        for tap in self._taps[answer]:
            problem.act_on(tap)
        problem.draw(stage := Stage(translator))
        return [item for id in answer.ids if (item := stage.find(id))]


class Poll(Activity):
    """The projector's side. `changed` is told of a new `question`, and `close` ends it all."""

    def __init__(
        self,
        name: str,
        level: int | None,
        present: Callable[[], int],
        changed: Callable[[], None],
        close: Callable[[], None],
    ) -> None:
        practice = make_activity(name, level)
        if not isinstance(practice, Practice):
            raise ValueError(f"{name} is open-ended, so it has no problem to project.")
        self.name, self.tone, self.kind = "poll", practice.tone, practice.kind
        self._present, self._changed, self._close = present, changed, close
        self._projector = practice.projector
        self._showing_answers = False
        self._projector.pose(level or LEVELS[0])
        self._ask()

    def begin(self) -> None:
        """Every projector that joins sees the problem as it stands."""

    def scene(self) -> Scene:
        stage, question = self.new_stage(), self.question
        count = len(question.answers)
        everyone = max(count, self._present())
        if self._showing_answers:
            _draw_answers(stage, question, self.translator)
            scene = Scene(stage, [Control("answers", "back", say("common.back"))])
            if not question.revealed:
                scene.controls.append(Control("mark", "check", say("live.mark"), primary=True))
        else:
            scene = self._projector.scene(stage)
            scene.large = False
            stage.freeze()
            problem = self._projector.problem
            words = say("live.answers", count=count, everyone=everyone)
            scene.controls.append(Control("answers", "scores", words, count > 0, count > 0))
            if problem.waiting and problem.steps != question.steps and scene.tick is None:
                scene.controls.append(Control("ask", "group", say("live.ask_step")))
        scene.progress = count, everyone
        return scene

    def tap(self, action: Action) -> None:
        match action:
            case Command.COVER:
                self._close()
            case "answers":
                self._showing_answers = not self._showing_answers
                self.say(self.question.fresh_problem().task.prompt())
            case "mark":
                self.question.revealed = True
            case Command.REVEAL:
                self.question.revealed = True
                self._projector.tap(action)
                self._changed()
            case _:
                if action != "ask":
                    self._projector.tap(action)
                self._ask()
                self._changed()

    def tick(self) -> None:
        self.say(self._projector.tick())

    def _ask(self) -> None:
        problem = self._projector.problem
        self.question, self._showing_answers = PollQuestion(problem), False
        self.faces = problem.task.faces
        self.say(problem.task.prompt())


class Projectors(set[Callable[[], None]]):
    """For each projector's page that is open, the function that sends it a new scene."""

    def refresh(self) -> None:
        for send_scene in self:
            send_scene()


class Answering(Activity):
    """A child's side. She is not told whether she was right: that is for the class to discuss."""

    name = "answering"

    def __init__(self, poll: Poll, answered: Callable[[], None]) -> None:
        self.question, self._answered = poll.question, answered
        self.tone, self.faces = poll.tone, poll.faces
        self._problem = poll.question.fresh_problem()

    @property
    def done(self) -> bool:
        question = self.question
        closed = question.revealed or self._problem.finished
        return closed or self.sitting.learner.id in question.answers

    def begin(self) -> None:
        self.say(self._problem.task.prompt())

    def catch_up(self) -> None:
        if self.done and self.caption != _LOOK_UP:
            self.say(_LOOK_UP)

    def scene(self) -> Scene:
        stage = self.new_stage()
        if self.done:
            draw_sign(stage, "projector", _LOOK_UP)
            return Scene(stage)
        self._problem.draw(stage)
        return Scene(stage, tick=self._problem.task.pause)

    def tick(self) -> None:
        self.say(self._problem.act(Command.TICK))

    def tap(self, action: Action) -> None:
        problem = self._problem
        problem.draw(stage := Stage(self.translator))
        chosen = sorted(item.id for item in stage.items if item.chosen and item.action != action)
        typed, taps = problem.task.pad.typed, list(problem.events)
        words = problem.act(action)
        if not (problem.steps or problem.slipped):
            self.say(words)
            return
        ids = () if typed else (*chosen, str(action))
        self.question.note(self.sitting.learner.id, Answer(ids, typed, not problem.slipped), taps)
        self._answered()


def _draw_answers(stage: Stage, question: PollQuestion, translator: Translator) -> None:
    """A bar for each answer, the commonest first."""
    counts = Counter(question.answers.values()).most_common()
    shown = counts if len(counts) <= _MOST_BARS else counts[: _MOST_BARS - 1]
    others = len(question.answers) - sum(count for _, count in shown)
    longest = max(counts[0][1], others)
    bars: list[tuple[Answer | None, int]] = [*shown, (None, others)] if others else [*shown]
    height = min(96, (stage.height - 16) / len(bars))
    top = (stage.height - height * len(bars)) / 2
    for at, (answer, count) in enumerate(bars):
        line = Box(8, top + at * height, stage.width - 16, height).inset(0, 4)
        what, bar, mark = line.split_across(330, None, 48, gap=10)
        right = bool(answer and answer.right and question.revealed)
        if answer is None:
            stage.text(say("live.other_answers"), what, 22, align="right")
        elif answer.number:
            stage.text(answer.number, what, 40, align="right")
        else:
            _draw_things(stage, question.items_of(answer, translator), what)
        bar = bar._replace(w=max(44, bar.w * count / longest))
        stage.tag(count, bar, 30, "mint" if right else "sky")
        if right:
            mark = mark._replace(x=bar.right + 8).centred(44, 44)
            stage.picture(icon_svg("check"), mark, say("live.right"), ink="mint")


def _name_of(item: Item, stage: Stage) -> str:
    if isinstance(item.action, Place):
        place = item.action.card
        return stage.translator(say("live.in_place", number=place.rank, suit=Suit(place.suit)))
    return item.text or item.label


def _draw_things(stage: Stage, items: list[Item], room: Box) -> None:
    cards = [item for item in items if item.kind == "card"][:_MOST_PICTURED]
    words = ", ".join(_name_of(item, stage) for item in items if item not in cards)
    width = max(room.h * 0.77, 56)
    for at, card in enumerate(cards):
        left = room.x if words else room.right - len(cards) * width
        stage.picture(card.art, Box(left + at * width, room.y, width - 4, room.h), card.label)
    if words:
        rest = room.split_across(len(cards) * width, None)[1]
        stage.text(words, rest, 40 if len(words) < 8 else 20, align="right")
