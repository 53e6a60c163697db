"""The teacher's report, with no command line."""

from collections.abc import Callable, Iterable
from pathlib import Path

from ipywidgets import HTML, Accordion, Button, Dropdown, FileUpload, Text, VBox

from fantan_edu.documents import Block, as_html, paragraph
from fantan_edu.progress.findings import Findings, learner_findings
from fantan_edu.report import pages
from fantan_edu.report.deleting import Deletion
from fantan_edu.report.groups import GROUPS, MOST_GROUPS
from fantan_edu.report.opening import open_register
from fantan_edu.report.register import Register
from fantan_edu.widgets.panel import PAPERS, Message, Panel, download_link, labelled, wrapped

_CLASS = "\nthe whole class"  # no name can hold a line break
_STYLE = """<style>.fantan-report{line-height:1.45;overflow-x:auto}
.fantan-report table{border-collapse:collapse}
.fantan-report :is(td,th){border:1px solid #b9c0cc;padding:4px 10px;text-align:left}</style>"""


class ReportPanel(Panel):
    """The class or one child, with exports and the changes that a teacher may make."""

    def __init__(self, register: Register) -> None:
        self._register, self._reloading = register, False
        self._class = Dropdown(**labelled("Class", 240))
        self._who = Dropdown(**labelled("Show", 280))
        self._new_name = Text(**labelled("New name", 330))
        self._other = Dropdown(**labelled("Is the same child as", 330))
        self._to_class = Dropdown(**labelled("Move to", 330))
        self._paper = Dropdown(options=PAPERS, **labelled("Paper", 160))
        sizes = range(1, MOST_GROUPS + 1)
        self._groups = Dropdown(options=sizes, value=GROUPS, **labelled("Groups", 130))
        self._question = VBox()
        self._body, self._links, self._message = HTML(), HTML(), Message()
        size = {"width": "fit-content", "height": "44px"}
        self._upload = FileUpload(multiple=True, description="Add files", layout=size)
        self._upload.observe(lambda _change: self._attempt(self._take_in), "value")
        self._moving = wrapped(self._to_class, self._button("Move", self._move))
        changes = VBox(
            [
                HTML("These apply to the child chosen under <b>Show</b>, whose name a join keeps."),
                wrapped(self._new_name, self._button("Rename", self._rename)),
                self._moving,
                wrapped(
                    self._other,
                    self._button("Join", self._join),
                    self._button("Undo join", lambda: self._register.part(self._child())),
                ),
                wrapped(
                    self._button("Delete this child", lambda: self._ask(self._child())),
                    self._button("Delete everyone", lambda: self._ask(None)),
                ),
                self._question,
            ]
        )
        refresh = self._button("Refresh", lambda: "")
        super().__init__(
            "Progress report",
            wrapped(self._class, self._who, self._groups, refresh, self._upload),
            Accordion([changes], titles=("Rename, move, join or delete",)),
            self._message,
            self._body,
            wrapped(self._button("Make portfolio pages and CSV", self._export), self._paper),
            self._links,
        )
        self._reload()
        self._class.observe(lambda _change: self._change_class(), "value")
        self._who.observe(lambda _change: self._show(), "value")
        self._groups.observe(lambda _change: self._show(), "value")

    def _button(self, words: str, action: Callable[[], str]) -> Button:
        button = Button(description=words, layout={"width": "fit-content", "height": "44px"})
        button.on_click(lambda _button: self._attempt(action))
        return button

    def _attempt(self, action: Callable[[], str]) -> None:
        self._links.value = ""
        self._question.children = []
        try:
            self._message.show(action())
        except (OSError, ValueError) as error:
            self._message.show(str(error))
        self._reload()

    def _change_class(self) -> None:
        if not self._reloading:
            self._register = self._register.of_class(self._class.value)
            self._who.value = _CLASS  # the other class's Fox is another child
            self._attempt(lambda: "")

    def _reload(self) -> None:
        register, self._reloading = self._register, True
        self._everyone, self._notes = register.read()
        self._names, classes = register.names(), register.classes
        _offer(self._class, ((title, id) for id, title in classes.items()), register.class_id)
        labels = [(_with_joined(name, joined), name) for name, joined in self._names.items()]
        _offer(self._who, [("The whole class", _CLASS), *labels], self._who.value)
        _offer(self._other, [("Choose…", ""), *((name, name) for name in self._names)], "")
        others = [(title, title) for id, title in classes.items() if id != register.class_id]
        _offer(self._to_class, others, self._to_class.value)
        for widget in (self._class, self._moving):
            widget.layout.display = None if others else "none"
        self._reloading = False
        self._show()

    def _shown(self) -> list[Findings]:
        return [child for child in self._everyone if self._who.value in (_CLASS, child.name)]

    def _show(self) -> None:
        if self._reloading:
            return
        if self._who.value == _CLASS:
            blocks = pages.class_report(self._everyone, self._groups.value)
        else:
            nothing_yet = learner_findings(self._who.value, [])
            blocks = pages.learner_report(next(iter(self._shown()), nothing_yet))
        heading = pages.class_line(self._register.title, self._register.classes.values())
        self._body.value = _html([heading, *blocks, *pages.notes_report(self._notes)])

    def _child(self) -> str:
        if self._who.value == _CLASS:
            raise ValueError("First choose a child under Show.")
        return str(self._who.value)

    def _take_in(self) -> str:
        files = [(file.name, bytes(file.content)) for file in self._upload.value]
        notes = self._register.import_files(files)
        count = "1 file" if len(files) == 1 else f"{len(files)} files"
        return " ".join([f"Read {count} for {self._register.title}.", *notes])

    def _export(self) -> str:
        from fantan_edu.printing.portfolio import font_warning, portfolio_pdf

        shown, title = self._shown(), self._register.title
        pdf = portfolio_pdf(shown, self._paper.value, title)
        links = download_link("portfolio.pdf", "Portfolio pages (PDF)", pdf)
        links += download_link("progress.csv", "Skills grid (CSV)", pages.as_csv(shown, title))
        self._links.value = f"<ul>{links}</ul>"
        return font_warning(shown)

    def _rename(self) -> str:
        done = self._register.rename(self._child(), self._new_name.value)
        self._new_name.value = ""
        return done

    def _move(self) -> str:
        return self._register.move(self._child(), self._to_class.value or "")

    def _join(self) -> str:
        if not self._other.value:
            raise ValueError(f"Choose who is the same child as {self._child()}.")
        return self._register.join(self._child(), self._other.value)

    def _ask(self, name: str | None) -> str:
        register = self._register
        plan = register.plan_deleting_all() if name is None else register.plan_deletion(name)
        self._question.children = [
            HTML(_html([*plan.listing(), paragraph(plan.question)])),
            *([self._answers(plan)] if plan.deletes_anything else []),
        ]
        return ""

    def _answers(self, plan: Deletion) -> object:
        yes = self._button("Yes, delete", lambda: self._register.delete(plan))
        return wrapped(yes, self._button("Keep them", lambda: ""))


def _offer(dropdown: Dropdown, options: Iterable[tuple[str, str]], chosen: object) -> None:
    """Give a list new choices, and choose `chosen` if it is still among them."""
    dropdown.options = list(options)
    values = [value for _, value in dropdown.options]
    dropdown.value = chosen if chosen in values else next(iter(values), None)


def _with_joined(name: str, joined: list[str]) -> str:
    return f"{name} (with {', '.join(joined)})" if joined else name


def _html(blocks: list[Block]) -> str:
    return (
        f'{_STYLE}<div class="fantan-report tex2jax_ignore mathjax_ignore">{as_html(blocks)}</div>'
    )


def progress_report(folder: str | Path | None = None) -> ReportPanel:
    """What each child understands, from this device's records or from a folder or zip of files."""
    places = [Path(folder).expanduser()] if folder else []
    return ReportPanel(open_register(places, in_the_room=True))
