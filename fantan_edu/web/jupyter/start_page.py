"""The start page of a laptop or a hub, and the guide and notebooks that it leads to."""

from mimetypes import guess_type
from pathlib import Path

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_escape, url_path_join
from tornado.web import HTTPError, authenticated

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.progress.page import THEMES, Page
from fantan_edu.records import classes, hub
from fantan_edu.records.folder_store import FolderStore, workspace
from fantan_edu.report.opening import open_register
from fantan_edu.stage.who import display_name, learner_art
from fantan_edu.trail.marks import learns_alone, menu_marks
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Phrase, say
from fantan_edu.web.jupyter.backups import list_backups
from fantan_edu.web.jupyter.class_handler import OWN_COMPUTER
from fantan_edu.web.jupyter.hub_class import join_class
from fantan_edu.web.jupyter.notebook_copies import make_missing_copies, shipped_stems
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.menus import activity_titles, age_groups
from fantan_edu.web.pages.pictures import activity_picture
from fantan_edu.web.pages.render import render
from fantan_edu.web.pages.venue import Venue
from fantan_edu.web.running_class import running_address

START = "/fantan/"
_OUTCOMES = {
    "was_reset": say("The notebook “{title}” is as it came."),
    "restored": say("The backup of “{title}” is your notebook again."),
}


class WorkspaceHandler(JupyterHandler):
    """A page that uses the workspace. Nothing is written there until its owner comes to one."""

    @property
    def root(self) -> Path:
        """The folder that JupyterLab shows."""
        return Path(self.settings["server_root_dir"]).expanduser().resolve()

    @property
    def notebooks_home(self) -> Path:
        """Where the learner's copies go: the workspace, if JupyterLab can see it."""
        home = workspace().resolve()
        return home if home.is_relative_to(self.root) else self.root / "FanTan"

    def join_class(self) -> Phrase | None:
        """Hand progress in, if there is a class folder; or say why that failed."""
        try:
            join_class()
        except OSError as error:
            return say(
                "Your teacher cannot see your progress yet. Please show them this: {cause}",
                cause=f"{error.strerror} ({error.filename})",
            )
        return None


class StartHandler(WorkspaceHandler):
    """The start page. Its query may ask whether to `reset` a notebook, or tell what was done."""

    @authenticated
    def get(self) -> None:
        titles = _notebook_titles()
        for outcome, message in _OUTCOMES.items():
            if title := titles.get(self.get_query_argument(outcome, "")):
                self.show(message.fill(title=title))
                return
        self.show(None)

    def show(self, message: Phrase | None) -> None:
        """Send the page, with a message at its top."""
        not_shared = self.join_class()
        device = Page(FolderStore())
        learner = device.learner
        shows_progress = bool(self.get_query_argument("progress", "")) or learns_alone(device)
        page = render(
            "start.html",
            groups=age_groups(),
            titles=activity_titles(),
            marks=menu_marks(device) if shows_progress else {},
            shows_progress=shows_progress,
            learner=learner and display_name(learner),
            learner_picture=learner_art(learner),
            form_token=self.xsrf_token.decode(),
            workspace=workspace(),
            language=device.settings.language,
            theme=device.settings.theme,
            base_url=self.base_url,
            offers_class=self.settings.get(OWN_COMPUTER),
            class_folder=None if not_shared else hub.class_folder(),
            classes=classes.class_titles(device.roster.storage),
            class_id=device.class_id,
            first_title=classes.FIRST_TITLE,
            message=message or not_shared or device.notice,
            notebooks=_notebook_titles(),
            to_reset=self.get_query_argument("reset", ""),
            backups=list_backups(self.notebooks_home),
            just_kept=self.get_query_argument("kept", ""),
            lab_root=self.root,
        )
        # Or the browser's Back button would show the language from before a table changed it.
        self.set_header("Cache-Control", "no-store")
        self.finish(page)


def _notebook_titles() -> dict[str, Phrase | str]:
    """What to call each shipped notebook, by its stem. The lessons come first."""
    titles: dict[str, Phrase | str] = {
        lesson.stem: say("{number} · {title}", number=lesson.number, title=lesson.name)
        for lesson in LESSONS
    }
    titles["your_own_questions"] = say("Your own questions")
    return titles | {stem: f"{stem}.ipynb" for stem in shipped_stems() if stem not in titles}


class LookHandler(StartHandler):
    """Changes the language or the theme, in the settings that the tables read."""

    @authenticated
    def post(self) -> None:
        device = Page(FolderStore())
        for setting, choices in (("language", LANGUAGES), ("theme", THEMES)):
            if chosen := self.get_body_argument(setting, ""):
                if chosen not in choices:
                    raise HTTPError(400, f"The {setting} must be one of {', '.join(choices)}.")
                device.change(**{setting: chosen})
        if device.notice:
            self.show(device.notice)
        else:
            self.redirect(url_path_join(self.base_url, START), status=303)


class ChooseClassHandler(StartHandler):
    """Changes the class that this computer's pages show."""

    @authenticated
    def post(self) -> None:
        if running_address():
            self.show(
                say(
                    "A live class is running. "
                    "Change the class on its Class list page, so that the tablets follow."
                )
            )
            return
        try:
            classes.choose_class(FolderStore(), self.get_body_argument("class"))
        except (ValueError, OSError) as error:
            self.show(say("The class was not changed: {cause}", cause=str(error)))
        else:
            self.redirect(url_path_join(self.base_url, START), status=303)


class NotebookHandler(WorkspaceHandler):
    """Opens the learner's copy of a lesson, making it again if it was deleted."""

    @authenticated
    def get(self, name: str) -> None:
        self.join_class()
        copy = (make_missing_copies(self.notebooks_home) / name).relative_to(self.root)
        self.redirect(url_path_join(self.base_url, "lab/tree", url_escape(copy.as_posix())))


class GuideHandler(JupyterHandler):
    """The teacher guide, as pages."""

    @authenticated
    def get(self, path: str) -> None:
        venue = Venue(
            theme=Page(FolderStore()).settings.theme,
            play="play?",
            send="class" if self.settings.get(OWN_COMPUTER) else "",
            starts_class=bool(self.settings.get(OWN_COMPUTER)),
            form_token=self.xsrf_token.decode(),
            register=lambda: open_register(in_the_room=True),
        )
        make = guide_pages(venue).get(path)
        if make is None:
            raise HTTPError(404)
        self.set_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
        self.finish(make())


class PictureHandler(JupyterHandler):
    """The menu's picture of an activity."""

    @authenticated
    def get(self, name: str) -> None:
        if name not in activity_titles():
            raise HTTPError(404)
        self.set_header("Content-Type", "image/svg+xml")
        self.finish(activity_picture(name))
