"""What a projector shows of a poll: the problem, or the class's answers."""

from fantan_edu.stage.actions import Action, Command
from fantan_edu.stage.activity import Activity, Control, Scene
from fantan_edu.tutor.phrases import say
from fantan_edu.web.live.poll import Poll
from fantan_edu.web.live.poll_results import pages_of, results_stage
from fantan_edu.web.live.projection import Projection


class PollScreen(Activity):
    """One projector's page. All that it changes is in the poll, so two of them agree."""

    name = "poll"

    def __init__(self, projection: Projection, poll: Poll) -> None:
        self._projection, self.poll, self.tone = projection, poll, poll.question.task.tone

    def begin(self) -> None:
        self.say(self.poll.caption)

    def catch_up(self) -> None:
        """Take the caption and the cards' faces of whatever is on show now."""
        poll = self.poll
        self.faces = poll.question.task.faces
        caption = poll.question.prompt if self._shows_answers else poll.caption
        if caption != self.caption:
            self.say(caption)

    def scene(self) -> Scene:
        count = len(self.poll.question.answers)
        everyone = max(count, self._projection.present())
        scene = self._answers() if self._shows_answers else self._problem(count, everyone)
        scene.progress = count, everyone
        return scene

    def tap(self, action: Action) -> None:
        poll = self.poll
        match action:
            case Command.COVER:
                self._projection.end()
            case "answers" | "more":
                turned = poll.page % len(pages_of(poll.question) or [[]]) + 1
                poll.page = 0 if action == "answers" and self._shows_answers else turned
                poll.save()
            case "mark":
                poll.question.revealed = True
                self._turn_to_a_right_answer()
                self._projection.save_and_show()
            case Command.REVEAL:
                poll.question.revealed = True
                poll.projector.tap(action)
                self._projection.save_and_show()
            case _:
                if action != "ask":
                    poll.projector.tap(action)
                poll.ask()
                self._projection.save_and_show()

    def tick(self) -> None:
        poll = self.poll
        poll.caption = poll.projector.tick() or poll.caption
        poll.save()

    @property
    def _shows_answers(self) -> bool:
        return self.poll.page > 0 and bool(self.poll.question.answers)

    def _problem(self, count: int, everyone: int) -> Scene:
        projector = self.poll.projector
        scene, problem = projector.scene(self.new_stage()), projector.problem
        scene.large = False
        scene.stage.freeze()
        # Translators: How many children have answered, out of how many there are.
        words = say("Answers: {count}/{everyone}", count=count, everyone=everyone)
        scene.controls.append(Control("answers", "scores", words, count > 0, count > 0))
        if problem.waiting and problem.steps != self.poll.question.steps and scene.tick is None:
            # Translators: A button that puts this step of the problem to the whole class.
            scene.controls.append(Control("ask", "group", say("Ask this step")))
        return scene

    def _answers(self) -> Scene:
        question = self.poll.question
        pages = pages_of(question)
        page = min(self.poll.page, len(pages))
        stage = results_stage(question, pages[page - 1], self.translator)
        controls = [Control("answers", "back", say("Back"))]
        if len(pages) > 1:
            words = say("More answers ({page}/{pages})", page=page, pages=len(pages))
            controls.append(Control("more", "next", words))
        if not question.revealed:
            controls.append(Control("mark", "check", say("Which is right?"), primary=True))
        return Scene(stage, controls)

    def _turn_to_a_right_answer(self) -> None:
        pages = enumerate(pages_of(self.poll.question), 1)
        with_one = [number for number, page in pages if any(it.answer.right for it in page)]
        if self.poll.page not in with_one:
            self.poll.page = with_one[0]
