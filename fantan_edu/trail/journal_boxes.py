"""The boxes of a lesson's journal, as its page and its notebook both show them."""

from collections.abc import Sequence

from fantan_edu.course.catalogue import JOURNAL_HEADINGS
from fantan_edu.course.lesson import Lesson
from fantan_edu.course.parts import Part, PartKind
from fantan_edu.course.typed_questions import lesson_with, name_in_journal, questions_of
from fantan_edu.course.write_up import printout
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records import attempts
from fantan_edu.records.journal import MAX_CHARACTERS, Journal
from fantan_edu.stage.actions import Action, Command, Named
from fantan_edu.stage.activity import Activity, Scene
from fantan_edu.stage.journal_view import JournalBox, JournalView
from fantan_edu.stage.who import display_name
from fantan_edu.tutor.phrases import Translator, say


def box_name(part: Part) -> str:
    """The name in the journal of a box or a question."""
    is_question = part.kind is PartKind.QUESTION
    return name_in_journal(part.arguments["topic"], part.name) if is_question else part.name


def lesson_of_box(name: str) -> Lesson:
    return lesson_with(name.partition(".")[0])


def begins_writing(action: Action) -> bool:
    """Is this a guest's tap on a box, which she cannot write in until she has a picture?"""
    return isinstance(action, Named) and action.kind == "write"


class JournalBoxes:
    """One lesson's boxes and questions."""

    def __init__(self, sitting: Sitting, lesson: Lesson) -> None:
        self._sitting, self._lesson = sitting, lesson
        self._checked_blank = ""  # the question that was last checked with nothing typed

    def view(self, shown: Sequence[Part], translator: Translator) -> JournalView:
        """The boxes that are `shown`, with what her record has for them."""
        learner = self._sitting.learner
        journal = self._sitting.journal() if shown else Journal()
        actions: list[Action] = [
            Named("check" if part.kind is PartKind.QUESTION else "write", box_name(part))
            for part in shown
        ]
        actions += [Named("solution", box_name(it)) for it in shown if it.kind is PartKind.QUESTION]
        actions += [Command.PRINT_JOURNAL] * bool(learner)
        owner = translator(display_name(learner)) if learner else ""
        boxes = tuple(self._box(part, journal, translator) for part in shown)
        return JournalView(boxes, tuple(actions), owner)

    def check(self, name: str, typed: str) -> bool:
        """Mark an answer, keep it with its verdict, and say whether it is right."""
        typed = typed[:MAX_CHARACTERS]
        right, _ = questions_of(self._lesson)[name].mark(typed, self._sitting.language)
        self._checked_blank = "" if typed.strip() else name
        if typed.strip():
            self._sitting.add_to_journal(attempts.Kind.TYPED, name, typed, right=right)
        return right

    def note_solution_seen(self, name: str) -> None:
        """Her teacher should not take a later right answer for her own."""
        self._sitting.add_to_journal(attempts.Kind.LOOKED, name, "")

    def printout(self, translator: Translator) -> str:
        whose = translator(display_name(self._sitting.learner))
        return printout(self._sitting.journal(), self._lesson, whose, translator)

    def _box(self, part: Part, journal: Journal, translator: Translator) -> JournalBox:
        name = box_name(part)
        if part.kind is PartKind.QUESTION:
            return self._question(name, journal, translator)
        recalled = [
            (
                translator(JOURNAL_HEADINGS[other]),
                "\n\n".join(journal.results(other, translator)) or journal.text(other),
            )
            for other in part.arguments.get("beside", ())
        ]
        beside = tuple((title, text) for title, text in recalled if text.strip())
        return JournalBox(name, translator(JOURNAL_HEADINGS[name]), journal.text(name), beside)

    def _question(self, name: str, journal: Journal, translator: Translator) -> JournalBox:
        # Translators: The label of the box in which she types an answer.
        box = JournalBox(name, translator(say("Answer")), journal.text(name), question=True)
        checked = [(answer.evidence, answer.right) for answer in journal.answers(name)]
        checked += [("", False)] * (self._checked_blank == name)
        if not checked:
            return box
        # It may have been typed in another language, so the verdict in her record stands.
        (typed, was_right), question = checked[-1], questions_of(self._lesson)[name]
        if was_right:
            return box._replace(checked=typed, verdict=f"✓ {translator(question.praise)}")
        right, words = question.mark(typed, translator.language)
        return box if right else box._replace(checked=typed, verdict=translator(words))


class LoneBox(Activity):
    """One box or question by itself, for a notebook's cell."""

    name = "journal"
    tone = "slate"

    def __init__(self, part: Part) -> None:
        self._part, self._typed = part, ""

    def begin(self) -> None:
        self._boxes = JournalBoxes(self.sitting, lesson_of_box(box_name(self._part)))
        self.say(JOURNAL_HEADINGS[box_name(self._part)])

    def scene(self) -> Scene:
        return Scene(self.new_stage(), journal=self._boxes.view([self._part], self.translator))

    def needs_learner(self, action: Action) -> bool:
        return True

    def needs_name(self, action: Action) -> bool:
        return begins_writing(action)

    def enter(self, text: str) -> bool:
        self._typed = text  # it outlasts `begin`, since she may first be asked who she is
        return True

    def tap(self, action: Action) -> None:
        match action:
            case Named("check", name):
                self._boxes.check(name, self._typed)
            case Command.PRINT_JOURNAL:
                self.printout = self._boxes.printout(self.translator)
        self._typed = ""

    def note_solution_seen(self) -> None:
        self._boxes.note_solution_seen(box_name(self._part))

    def __repr__(self) -> str:
        return f"<Journal: {Translator()(JOURNAL_HEADINGS[box_name(self._part)])}>"
