"""Jupyter's server, made to stop whenever it is told to."""

from contextlib import suppress

from jupyter_server.serverapp import ServerApp
from tornado.web import HTTPError


class LaptopServer(ServerApp):
    async def cleanup_kernels(self) -> None:
        """Jupyter cannot find a kernel that is still starting, and would then never stop.

        A kernel that is left running ends itself when the server has gone.
        """
        with suppress(HTTPError):
            await super().cleanup_kernels()
