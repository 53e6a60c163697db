"""Asking the teacher before one of her actions interrupts something."""

from fantan_edu.web.live.teacher_pages import TeacherPage
from fantan_edu.web.pages.render import macros

# The heading of the question that comes before an action, and its button.
_QUESTIONS = {
    "send": ("Send it now?", "Yes, send it"),
    "experiment": ("Send it now?", "Yes, send it"),
    "seat": ("Deal now?", "Yes, deal"),
    "bring-back": ("Bring it back now?", "Yes, bring it back"),
    "project": ("Project another problem?", "Yes, project it"),
    "end-projecting": ("Stop projecting?", "Yes, stop projecting"),
    "end-tables": ("End the tables?", "Yes, end them"),
    "ask-who": ("Swap the tablets now?", "Yes, swap them"),
    "move": ("Move her now?", "Yes, move her"),
    "save-list": ("Save the list now?", "Yes, save it"),
    "change-code": ("Make a new code?", "Yes, make one"),
    "change-class": ("Change class now?", "Yes, change class"),
    "add-class": ("Add the class, and change to it?", "Yes, add it"),
    "remove-class": ("Remove the class?", "Yes, remove it"),
    "stop": ("Stop the class?", "Yes, stop"),
}


class AskingPage(TeacherPage):
    """A plain form is asked, and so is a post with `ask=yes`, until it comes with `sure=yes`.

    A script that sends neither is obeyed at once.
    """

    @property
    def is_plain_form(self) -> bool:
        return "text/html" in self.request.headers.get("Accept", "")

    @property
    def must_ask(self) -> bool:
        wanted = self.is_plain_form or self.get_argument("ask", "") == "yes"
        return wanted and self.get_argument("sure", "") != "yes"

    def ask(self, action: str, lines: list[str]) -> None:
        """Answer with a `question`, or with a page that posts the same fields again."""
        asked, yes = _QUESTIONS[action]
        if self.is_plain_form or self.request.method == "GET":
            names = sorted(self.request.arguments.keys() - {"token", "ask"})
            fields = [(name, value) for name in names for value in self.get_arguments(name)]
            self.show("question", action=action, fields=fields, asked=asked, yes=yes, lines=lines)
        else:
            self.finish({"question": str(macros("live/parts.html").question(asked, yes, lines))})
