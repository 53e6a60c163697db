"""Records of made-up learners, written straight down with no screen."""

import io
import zipfile
from itertools import count

from fantan_edu.progress.findings import learner_findings
from fantan_edu.records.attempts import Attempt, Kind
from fantan_edu.records.migrations import with_problems

_ids = count()


class Child:
    """Each `problem` lists first answers: True, "hint", or a wrong one's slip ("" for none)."""

    def __init__(self, name="Ana"):
        self.name, self.attempts, self._days = name, [], 0
        self.sit()

    def sit(self, day=None):
        """Begin another sitting, on the next day unless one is given."""
        self._days += 1
        self._at = f"{day or f'2025-{1 + self._days // 28:02}-{1 + self._days % 28:02}'}T09:00:00Z"
        self._sitting = f"{next(_ids):016}"
        return self

    def problem(self, activity, level, answers=(True,) * 3, numbers=None, **fields):
        fields = {"problem": f"p{next(_ids)}", "choices": 6, **fields}
        helped = fields.pop("helped", False)
        for step, answer in enumerate(answers):
            fields["number"] = numbers[step] if numbers else 0
            step_helped = helped is True
            if answer == "hint":
                helped, step_helped = helped or "earlier", True
            elif answer is not True:
                wrong = {"slip": str(answer), "evidence": "9♥ beside 7♥", "slip_choices": 1}
                self._add(activity, level, False, helped, step_helped, {**wrong, **fields})
                helped, step_helped = helped or "earlier", True
            finished = step == len(answers) - 1
            self._add(activity, level, True, helped, step_helped, {"finished": finished, **fields})
        return self

    def problems(self, times, *arguments, **fields):
        for _ in range(times):
            self.problem(*arguments, **fields)
        return self

    def answering(self, times, activity, level, answer, **fields):
        """Problems of three steps, with each answer drawn from the function `answer`."""
        for _ in range(times):
            self.problem(activity, level, [answer() for _ in range(3)], **fields)
        return self

    def note(self, kind, **fields):
        when = self._sitting, len(self.attempts), self._at
        self.attempts.append(Attempt.note(*when, Kind(kind), **fields))
        return self

    def placed_at(self, lesson, age=12):
        return self.note("age", number=age).note("placed", number=lesson)

    def _add(self, activity, level, right, helped, step_helped, fields):
        when = self._sitting, len(self.attempts), self._at
        plain = Attempt(*when, activity, level, "playing", right, bool(helped), False, "", 0, "")
        self.attempts.append(plain._replace(step_helped=step_helped, **fields))

    @property
    def findings(self):
        return learner_findings(self.name, self.attempts)

    @property
    def text(self):
        return "".join(attempt.line(learner=self.name) for attempt in self.attempts)

    def as_version_1(self):
        """Forget all that version 1 did not record."""
        self.attempts = with_problems(
            Attempt(*attempt[:12], step_helped=attempt.step_helped)._replace(
                helped=attempt.step_helped
            )
            for attempt in self.attempts
        )
        return self


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()
