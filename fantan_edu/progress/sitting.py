"""One spell at one activity: who is playing, their settings, and the log of their attempts."""

from collections import defaultdict
from contextlib import suppress

from fantan_edu.progress.findings import Findings, learner_findings
from fantan_edu.progress.page import Page, Settings
from fantan_edu.progress.summary import FindingsCache, stored_findings
from fantan_edu.records import keys
from fantan_edu.records.attempts import Attempt, Kind, Skill
from fantan_edu.records.journal import MAX_CHARACTERS, Journal
from fantan_edu.records.logs import log_keys
from fantan_edu.records.profiles import GUEST, Profile
from fantan_edu.records.store import unique_id
from fantan_edu.tutor.ladder import Slip

_LAST_LINE_BYTES = 1000
_LONGEST_TEXT = 12 * MAX_CHARACTERS  # bytes, as JSON writes a box full of emoji


class Sitting:
    """An activity's way to its learner: her settings, her records and her log of attempts.

    Each attempt is logged under this sitting's id. A task's `problems_per_sitting` says how many
    problems make one sitting.
    """

    def __init__(self, page: Page, language: str = "") -> None:
        self.page, self.records = page, page.records
        self._language, self._languages_chosen = language, page.languages_chosen
        self.warming_up = False
        # By learner, the answers that are no evidence about her: a guest's, or a group's.
        self._uncounted: dict[str, list[Attempt]] = defaultdict(list)
        self._judged: tuple[object, Findings] = None, Findings()
        self._journal: tuple[tuple[Profile, object], Journal] = (GUEST, None), Journal()
        self._cached_for, self._cache = GUEST, FindingsCache()
        self._guests_journal: list[Attempt] = []
        self.begin_again()

    @property
    def knows_who(self) -> bool:
        return self.page.knows_who

    @property
    def learner(self) -> Profile:
        return self.page.learner

    @property
    def folder(self) -> str:
        """The folder for the bookmarks and saved matches of whoever is playing."""
        id = self.learner.id
        return keys.learner_folder(id) if id else keys.guest_folder(self.page.class_id)

    @property
    def settings(self) -> Settings:
        return self.page.settings

    @property
    def language(self) -> str:
        """The language that was asked for, until someone chooses one for the whole page."""
        if self._language and self._languages_chosen == self.page.languages_chosen:
            return self._language
        return self.settings.language

    def begin_again(self) -> None:
        """Count what follows as a new sitting."""
        self.id = unique_id()
        self._count = 0

    def finish(self) -> None:
        """End this sitting, and with it any working together."""
        self.page.set_together(False)
        self.begin_again()

    def findings(self) -> Findings:
        """What the judge makes of whoever is playing. A guest's work lasts as long as the page."""
        if not self.learner:
            return learner_findings("", self._uncounted[""])
        store = self.records.store
        with suppress(OSError):  # while the records cannot be read, play goes on
            ids = self.page.joined_ids() or [self.learner.id]
            ends = {log: store.read_from(log, -_LAST_LINE_BYTES) for log in log_keys(store, ids)}
            if self._judged[0] != (self.learner, ends):
                findings, _ = stored_findings(store, self.learner.name, ids, self._her_cache())
                self._judged = (self.learner, ends), findings
            return self._judged[1]
        return Findings(self.learner.name)

    def players_findings(self) -> Findings:
        """Like `findings`, but children who are working together are judged on that work alone."""
        if self.page.together:
            return learner_findings("", self._uncounted[self.learner.id])
        return self.findings()

    def journal(self) -> Journal:
        """Her journal as it is now. A guest's answers and results last as long as the page."""
        if not self.learner:
            return Journal(self._guests_journal)
        store = self.records.store
        with suppress(OSError):  # while the records cannot be read, she keeps what was last read
            ids = self.page.joined_ids() or [self.learner.id]
            logs = log_keys(store, ids, journal=True)
            ends = {log: store.read_from(log, -_LAST_LINE_BYTES - _LONGEST_TEXT) for log in logs}
            if self._journal[0] != (self.learner, ends):
                read = self._her_cache().logs.read
                lines = (line for log in logs for line in read(store, log).attempts)
                self._journal = (self.learner, ends), Journal(lines)
        (reader, _), journal = self._journal
        return journal if reader == self.learner else Journal()

    def add_to_journal(
        self,
        kind: Kind,
        name: str,
        text: str,
        *,
        right: bool = False,
        settings: str = "",
        phrases: str = "",
    ) -> None:
        """Keep what she wrote, typed or found under a name. A result replaces one of `settings`."""
        journal = self.journal()
        if kind is Kind.WROTE and text == journal.text(name):
            return
        fields = {"activity": name, "evidence": text, "right": right, "problem": settings}
        line = self._stamped(Attempt.note("", 0, "", kind, phrases=phrases, **fields))
        # The latest line is the one that stands, even if a clock has been put back.
        line = line._replace(at=max([line.at, *(it.at for it in journal.lines[-1:])]))
        if self.learner:
            self.records.store.append(keys.attempt_log(self.learner.id, journal=True), line.line())
        else:
            self._guests_journal.append(line)
        self.page.journal_changes += 1

    def note(
        self,
        kind: Kind,
        activity: str = "",
        *,
        number: int = 0,
        finished: bool = False,
        learner: Profile | None = None,
    ) -> None:
        """Record something that is no answer, but bears on a learner's place in the course."""
        note = Attempt.note("", 0, "", kind, activity=activity, number=number, finished=finished)
        self._keep(note, self.learner if learner is None else learner)

    def log(
        self,
        activity: str,
        level: int,
        skill: Skill,
        *,
        right: bool,
        helped: bool,
        problem: str,
        slip: Slip | None = None,
        number: int = 0,
        evidence: str = "",
        group: bool = False,
        learner: Profile | None = None,
        finished: bool = False,
        step_helped: bool | None = None,
        choices: int = 0,
        right_choices: int = 1,
        slip_choices: int = 0,
        shown: bool = False,
    ) -> None:
        """Record one answer to one step of a problem. A guest's are not stored.

        problem: `problem_id` of the mathematics as it was posed, without suits, decoys, layout,
            seed or language, so that it is the same whenever and wherever a learner meets it.
            It need differ only within one activity and level. At the table, each turn is a
            problem.
        finished: this right answer completes the problem.
        helped: before this answer the learner had a hint, a wrong try or an undo anywhere in this
            problem, or had watched it solved, whatever was pressed or reloaded in between.
        step_helped: the same for this step alone; true throughout a watched or guided problem.
            By default it is `helped`.
        choices: how many different answers the tutor would have judged at this step, right or
            wrong. A card with its place is one answer, and a pass counts as several, since a
            guesser comes on it sooner. 0 if unknown, or if the step was helped.
        right_choices: how many of `choices` were right.
        slip_choices: how many of `choices` would have been given this `slip`, or a question
            that could lead to it. 0 with no slip, or if unknown.
        number: the rank that the step was about, or 0.
        evidence: the cards of a wrong answer, for the teacher.
        shown: her only help was that the activity, unasked, demonstrated this very problem.
        """
        if together := self.page.together:
            self.page.set_together(True)
        kind = Kind.SHOWN if shown else Kind.WARM_UP if self.warming_up else Kind.ANSWER
        attempt = Attempt(
            sitting="",
            n=0,
            at="",
            activity=activity,
            level=level,
            skill=skill.value,
            right=right,
            helped=helped,
            group=group or together,
            slip=slip.value if slip else "",
            number=number,
            evidence=evidence,
            problem=problem,
            finished=finished,
            step_helped=helped if step_helped is None else step_helped,
            choices=choices,
            right_choices=right_choices,
            slip_choices=slip_choices,
            kind=kind.value,
        )
        self._keep(attempt, self.learner if learner is None else learner)

    def _her_cache(self) -> FindingsCache:
        """What has been parsed of her logs. No other learner's is kept."""
        if self._cached_for != self.learner:
            self._cached_for, self._cache = self.learner, FindingsCache()
        return self._cache

    def _keep(self, attempt: Attempt, learner: Profile) -> None:
        """Add an attempt to the learner's log."""
        attempt = self._stamped(attempt)
        if learner.id:
            self.records.store.append(keys.attempt_log(learner.id), attempt.line())
        if learner == self.learner and (attempt.group or not learner.id):
            self._uncounted[learner.id].append(attempt._replace(group=False))

    def _stamped(self, attempt: Attempt) -> Attempt:
        """An attempt with its sitting, number and time."""
        self._count += 1
        now = self.page.now()
        at, day = now.strftime("%Y-%m-%dT%H:%M:%S.%fZ"), str(self.page.day_of(now))
        return attempt._replace(sitting=self.id, n=self._count, at=at, day=day)
