"""The site's Python, which runs in Pyodide: it answers the page's requests, as JSON."""

import json
from collections.abc import Callable
from typing import Any

from fantan_edu.activities.host import Host
from fantan_edu.engine import Rules, codes
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.progress.store import MemoryStore
from fantan_edu.site.links import GAMES, Link

Answer = dict[str, Any]


class BrowserStore(MemoryStore):
    """A copy of IndexedDB in memory. `persist` passes each change on, with None for a deletion.

    IndexedDB answers later, so `failure` holds the reason that the last change was not kept.
    """

    def __init__(self, persist: Callable[[str, str | None], object]) -> None:
        super().__init__()
        self._persist = persist
        self.failure = ""

    def write(self, key: str, text: str) -> None:
        super().write(key, text)
        self._persist(key, text)
        if self.failure:
            raise OSError(self.failure)

    def delete(self, key: str) -> None:
        super().delete(key)
        self._persist(key, None)


class Site:
    """One tab's Python."""

    def __init__(self, persist: Callable[[str, str | None], object]) -> None:
        self.store = BrowserStore(persist)
        self._host: Host | None = None

    def answer(self, request_text: str, failure: str = "") -> str:
        """Answer a request. One that carries `records` first brings the store up to date."""
        request = json.loads(request_text)
        self.store.failure = failure
        if "records" in request and not failure:
            self.store.records = request["records"]
        handlers: dict[str, Callable[[Answer], Answer]] = {
            "open": self._open,
            "event": self._event,
            "link": self._link,
            "report": self._report,
            "forget": self._forget,
        }
        try:
            answer = handlers[request["ask"]](request)
        except ValueError as error:
            answer = {"problem": str(error)}
        return json.dumps(answer, separators=(",", ":"))

    def _open(self, request: Answer) -> Answer:
        link = Link.parse(request["fragment"])
        language = link.language or request["language"]
        self._host = Host(link.activity(), self.store, language, link.learners)
        return {"station": bool(link.station)}

    def _event(self, request: Answer) -> Answer:
        if self._host is None:
            raise ValueError("No activity is open.")
        return self._host.receive(request["event"])

    def _link(self, request: Answer) -> Answer:
        import segno

        link = Link.parse(request["fragment"])
        if not link.code and request["same_deal"]:
            link = link._replace(code=codes.encode(*link.seating(), fresh_seed(4)))
        if (
            link.code
            and link.play in GAMES
            and _kind(codes.decode(link.code)[1]) != _kind(GAMES[link.play][0])
        ):
            raise ValueError(
                "That deal code is for another game. Choose its game, or clear the code."
            )
        link.activity()  # so that a link which would not open is refused here, not in class
        address = request["base"] + link.fragment()
        qr = segno.make(address, error="m", micro=False).svg_data_uri(scale=8, light="#fff")
        return {"address": address, "qr": qr, "code": link.code}

    def _report(self, _request: Answer) -> Answer:
        from fantan_edu.documents import as_html
        from fantan_edu.progress import report
        from fantan_edu.progress.findings import class_findings
        from fantan_edu.progress.reading import Collection

        collection = Collection()
        logs = {key: self.store.records[key] for key in self.store.names("progress")}
        for key, text in logs.items():
            collection.add_text(key, text)
        everyone = class_findings(collection.attempts)
        blocks = [block for learner in everyone for block in report.learner_report(learner)]
        blocks = (blocks or report.class_report([])) + report.notes_report(collection.notes)
        file = "".join(attempt.line() for attempt in collection.attempts)
        return {"html": as_html(blocks), "file": file}

    def _forget(self, request: Answer) -> Answer:
        for key in list(self.store.records):
            self.store.delete(key)
        return self._report(request)


def _kind(rules: Rules) -> tuple[object, ...]:
    return rules.style, rules.opening, rules.together, rules.top_rank
