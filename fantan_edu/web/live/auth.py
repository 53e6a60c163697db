"""Who may come in: a pupil with the join code, and the teacher with her token."""

import hmac
from typing import NoReturn
from urllib.parse import unquote, urlsplit

from tornado.web import Finish, RequestHandler

from fantan_edu.tutor.phrases import Phrase, say
from fantan_edu.web.live.limits import GUESS_SECONDS
from fantan_edu.web.live.school import School
from fantan_edu.web.pages.render import render


class LiveHandler(RequestHandler):
    """The base of every handler of a live class."""

    @property
    def school(self) -> School:
        school: School = self.settings["school"]
        return school

    def cookie_name(self, purpose: str) -> str:
        """Cookies do not tell ports apart, so each server has its own."""
        return f"fantan-{purpose}-{self.request.host.rpartition(':')[2]}"

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "private, no-cache")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "SAMEORIGIN")


class PupilHandler(LiveHandler):
    """Lets in only a request that has the join code.

    The first part of the path is the join code.
    """

    def prepare(self) -> None:
        guesses, address = self.school.guesses, str(self.request.remote_ip)
        typed = unquote(self.request.path.split("/")[1]) or self.get_query_argument("code", "")
        code = "".join(character for character in typed if character.isdecimal())
        if not code:
            self._refuse(403, None)
        # A neighbour behind the same router must not shut out a child who is already in.
        known = self.get_query_argument("device", "") in self.school.room.devices
        known = known or _same(self.get_cookie(self.cookie_name("pupil")) or "", self._admission())
        if guesses.must_wait(address) and not known:
            self.set_header("Retry-After", GUESS_SECONDS)
            self._refuse(429, say("Too many wrong codes. Wait a minute, then try again."))
        if not _same(code, self.school.access.code):
            guesses.note_wrong(address, code)
            self._refuse(403, say("That is not the code. Look at the big screen."))

    def note_admitted(self) -> None:
        """Let this browser show from now on that it has had the right code."""
        self.set_cookie(self.cookie_name("pupil"), self._admission(), httponly=True, samesite="Lax")

    def _admission(self) -> str:
        """The value of the cookie which shows that a browser has had the join code.

        It is too long to guess, and holds only while the join code stays the same.
        """
        access = self.school.access
        return hmac.new(access.token.encode(), access.code.encode(), "sha256").hexdigest()

    def _refuse(self, status: int, words: Phrase | None) -> None:
        self.set_status(status)
        raise Finish(render("live/join.html", words=words))


class TeacherHandler(LiveHandler):
    """Lets in only a request that has the teacher's token.

    The token comes in the address once, and in a cookie after that.
    """

    def prepare(self) -> None:
        token, origin = self.school.access.token, self.request.headers.get("Origin")
        cookie = self.cookie_name("class")
        given = self.get_query_argument("token", "")
        if origin and urlsplit(origin).netloc != self.request.host:
            self.refuse("This request came from another site's page.")
        if _same(given, token):
            self.set_cookie(cookie, token, path="/teacher", httponly=True, samesite="Lax")
        elif not _same(self.get_cookie(cookie) or "", token):
            self.refuse("This is for the teacher. Open the address that “fantan class” printed.")

    def refuse(self, words: str, status: int = 403) -> NoReturn:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        raise Finish(words)


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())
