"""What the teacher can do, each as one POST to `/teacher/ACTION` with a form's fields."""

import asyncio
from urllib.parse import urlencode

from tornado.web import HTTPError

from fantan_edu.art.cards import FACES
from fantan_edu.art.pictures import PICTURES
from fantan_edu.engine.rules import MAX_PLAYERS, check_choice, check_number
from fantan_edu.table.seating import HELP_LEVELS
from fantan_edu.tutor.phrases import LANGUAGES
from fantan_edu.web.live.class_list import Child, list_text, picture_children, read_list
from fantan_edu.web.live.teacher_pages import TeacherPage
from fantan_edu.web.site.links import Link

_LINK_FIELDS = ("play", "level", "lang", "code", "cards", "house")


class ActionHandler(TeacherPage):
    """Answers `{}`, or status 400 and a `problem` to show. A plain form goes to the projector."""

    async def post(self, action: str) -> None:
        plain_form = "text/html" in self.request.headers.get("Accept", "")
        try:
            if self.school.room.closed:
                raise ValueError("The class is being changed. Try again in a moment.")
            await self._do(action)
        except (ValueError, OSError) as error:
            self.set_status(400)
            self.finish({"problem": str(error)})
            return
        await self.school.room.store.settle()
        if plain_form:
            self.redirect("/teacher/projector", status=303)
        else:
            self.finish({})
        if action == "stop":
            self.settings["stopping"].set()

    async def _do(self, action: str) -> None:
        school, room = self.school, self.school.room
        match action:
            case "send":
                room.send(self._link(), self._children())
            case "pause" | "resume":
                room.pause(action == "pause")
            case "seat":
                seats, most = (self._count(name, MAX_PLAYERS) for name in ("seats", "children"))
                same_deal = bool(self.get_argument("same_deal", ""))
                room.seat(self._link(), self._children(), seats, most, same_deal)
            case "end-tables":
                room.end_tables()
            case "to-computer" | "to-child":
                for child in self._children():
                    room.hand_over(child, action == "to-computer")
            case "project":
                link = self._link()
                room.project(link.play, link.level)
            case "end-projecting":
                room.close_poll()
            case "adjust":
                choices = {"lang": LANGUAGES, "cards": FACES, "help": HELP_LEVELS}
                chosen = [self._choice(name, among) for name, among in choices.items()]
                for child in self._children():
                    room.adjust(child, *chosen)
            case "visited":
                for child in self._children():
                    room.note_visit(child)
            case "ask-who":
                room.ask_everyone()
            case "save-list":
                self._save_list()
            case "add-class":
                await school.add_class(self.get_argument("title", ""))
            case "change-class":
                await school.change_class(self.get_argument("class", ""))
            case "change-code":
                school.change_code()
            case "delete":
                await self._delete()
            case "stop":
                pass
            case _:
                raise HTTPError(404)

    def _link(self) -> Link:
        """A whole `link`, or else its fields one by one."""
        fields = {name: ",".join(filter(None, self.get_arguments(name))) for name in _LINK_FIELDS}
        built = urlencode({name: value for name, value in fields.items() if value})
        return Link.parse(self.get_argument("link", "").rpartition("#")[2] or built)

    def _children(self) -> list[Child]:
        room, children = self.school.room, []
        for name in self.get_arguments("to"):
            if not (child := room.child(name)):
                raise ValueError(f"{name[:40]} is not on this class's list.")
            if child not in children:
                children.append(child)
        return children

    def _count(self, name: str, most: int) -> int:
        typed = self.get_argument(name, "") or "0"
        return check_number(name, int(typed) if typed.isdecimal() else typed, 0, most)

    def _choice(self, name: str, choices: tuple[str, ...]) -> str:
        typed = self.get_argument(name, "")
        return typed and check_choice(name, typed, choices)

    def _save_list(self) -> None:
        school = self.school
        # Not get_argument, which strips the tab before an empty first cell.
        text = self.get_argument("names", "", strip=False)
        if count := self._count("pictures", len(PICTURES)):
            text = list_text(picture_children(count))
        children = read_list(text, school.room.children)
        school.rename(self.get_argument("title", school.title))
        school.room.set_list(children)

    async def _delete(self) -> None:
        school, register = self.school, self.register
        name = self.get_argument("to", None)
        if self.get_argument("sure", "") != "yes":
            raise ValueError("Deleting needs sure=yes.")
        # With the room closed, nothing can write her back.
        await school.room.close()
        try:
            await asyncio.to_thread(lambda: register.delete(register.plan_deletion(name)))
        finally:
            school.open_class(school.keys.current)
        if name is None:
            school.forget_class()
