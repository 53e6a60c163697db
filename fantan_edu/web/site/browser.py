"""The site's Python, which runs in Pyodide: it answers the page's requests, as JSON."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from fantan_edu.engine import codes
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records import keys
from fantan_edu.records.changes import join_namesakes
from fantan_edu.records.opening import bring_up_to_date
from fantan_edu.records.roster import Roster
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.who import display_name, learner_art
from fantan_edu.tutor.languages import FETCHED, CatalogueNeeded
from fantan_edu.tutor.phrases import Translator, say
from fantan_edu.web.linked_table import LinkedTable
from fantan_edu.web.links import MAT, Link

if TYPE_CHECKING:
    from fantan_edu.web.report_page import ReportPage

Answer = dict[str, Any]
Persist = Callable[[str, str | None, bool], object]
# It is never translated, because it is shown only when the translations are missing.
_NOT_FETCHED = "This language did not arrive. Check the connection, and reload the page."


class BrowserStore(MemoryStore):
    """A copy of IndexedDB in memory. The page keeps each change, and tries again until it has.

    `persist` is given a key, a text or None for a deletion, and whether to add the text to a log.
    IndexedDB answers later, so `failure` holds the reason that the last change was not kept.
    """

    def __init__(self, persist: Persist) -> None:
        super().__init__()
        self._persist = persist

    def append(self, key: str, text: str) -> None:
        super().append(key, text)
        self._persist(key, text, True)

    def notice_change(self, key: str, text: str | None, added: bool) -> None:
        """Take in what another tab has done."""
        super()._set(key, self.records.get(key, "") + text if added and text is not None else text)

    def _set(self, key: str, text: str | None) -> None:
        super()._set(key, text)
        self._persist(key, text, False)


class Site:
    """One tab's Python."""

    def __init__(self, persist: Persist) -> None:
        self.store = BrowserStore(persist)
        self._table: LinkedTable | None = None
        self._report_page: ReportPage | None = None

    def answer(self, request_text: str, failure: str = "") -> str:
        """Answer a request. One that carries `records` first brings the store up to date.

        An answer that `needs` a language is no answer yet: `add_catalogue`, and ask again.
        """
        request = json.loads(request_text)
        self.store.failure = failure
        if "records" in request:
            self.store.records = request["records"]
            bring_up_to_date(roster := Roster(self.store))
            join_namesakes(roster, keys.FIRST_CLASS)
        for key, text, added in request.get("elsewhere", ()):
            self.store.notice_change(key, text, added)
        handlers: dict[str, Callable[[Answer], Answer]] = {
            "menu": self._menu,
            "open": self._open,
            "event": self._event,
            "link": self._link,
            "mat": self._mat,
            "report": self._report,
        }
        try:
            answer = handlers[request["ask"]](request)
        except ValueError as error:
            answer = {"problem": str(error)}
        except CatalogueNeeded as needed:
            answer = {"needs": str(needed)}
        if "notice" in answer and FETCHED.get(answer["language"]) == b"":
            answer["notice"] = answer["notice"] or _NOT_FETCHED
        return json.dumps(answer, separators=(",", ":"))

    def add_catalogue(self, language: str, compiled: bytes | memoryview) -> None:
        """Take a language's `.mo` file. If it is empty, that language is shown in English."""
        FETCHED[language] = bytes(compiled)

    def _menu(self, request: Answer) -> Answer:
        page = Page(self.store)
        page.return_to(request["tab"])
        learner = page.learner
        look = {"language": page.settings.language, "theme": page.settings.theme}
        menu: Answer = {**look, "picture": learner_art(learner), "marks": {}}
        menu["has_progress"] = any(key.endswith(".jsonl") for key in self.store.records)
        if not learner:
            return menu
        # A link's activity need not wait for this import.
        from fantan_edu.trail.marks import learns_alone, menu_marks

        if page.knows_who or learns_alone(page):
            whose = say("Progress of {name}", name=display_name(learner))
            menu["whose"] = Translator(request.get("language") or page.settings.language)(whose)
            menu["marks"] = menu_marks(page)
        return menu

    def _open(self, request: Answer) -> Answer:
        link = Link.parse(request["fragment"])
        page = Page(self.store)
        if look := {name: request[name] for name in ("language", "theme") if request.get(name)}:
            page.change(**look)
        self._table = LinkedTable(link, page)
        return {"station": bool(link.station)}

    def _event(self, request: Answer) -> Answer:
        if self._table is None:
            raise ValueError("No activity is open.")
        return self._table.receive(request["event"])

    def _mat(self, request: Answer) -> Answer:
        """The text of the mat in a link, or else of the one that whoever is playing has kept."""
        if "fragment" in request:
            return {"cards": Link.parse(request["fragment"]).cards}
        page = Page(self.store)
        page.return_to(request["tab"])
        mat = Link(MAT).activity()
        mat.open(Sitting(page))
        return dict(mat.link_fields)

    def _link(self, request: Answer) -> Answer:
        import segno

        link = Link.parse(request["fragment"])
        if not link.code and link.play != MAT and request.get("same_deal"):
            link = link._replace(code=codes.encode(*link.seating(), fresh_seed(4)))
        link.check_code()
        link.activity()  # so that a link which would not open is refused here, not in class
        address = request["base"] + link.fragment()
        qr = segno.make(address, error="m", micro=False).svg_data_uri(scale=8, light="#fff")
        return {"address": address, "qr": qr, "code": link.code}

    def _report(self, request: Answer) -> Answer:
        from fantan_edu.web.site.browser_report import BrowserReport  # no child waits for it

        self._report_page = self._report_page or BrowserReport(self.store)
        return self._report_page.answer(request)
