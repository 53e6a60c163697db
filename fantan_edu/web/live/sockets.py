"""A socket of the live class, which belongs to the class that was in the room when it opened."""

from fantan_edu.web.handlers.sockets import Saves, Socket
from fantan_edu.web.live.classroom import Classroom


class ClassSocket(Socket):
    room: Classroom

    def sweep(self) -> None:
        """Send whatever needs no hurry. This is called every so often."""

    def open(self, *args: str, **kwargs: str) -> None:
        self.room = self.settings["school"].room
        if self.room.closed:
            self.close()
        else:
            self.settings["sockets"].add(self)
            super().open()

    def on_close(self) -> None:
        self.settings["sockets"].discard(self)
        super().on_close()

    def latest_saves(self) -> Saves:
        return self.room.store.latest_saves()


class Sockets(set[ClassSocket]):
    """Those that are open."""

    def sweep(self) -> None:
        for socket in list(self):
            if socket.room.closed:
                socket.hang_up()
            else:
                socket.sweep()

    def hang_up(self) -> None:
        for socket in list(self):
            socket.hang_up()
