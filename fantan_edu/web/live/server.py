"""`fantan class`: one server for the teacher's page and every pupil's."""

import asyncio
import gc
import logging
import signal
import socket
from contextlib import nullcontext

from tornado.ioloop import PeriodicCallback
from tornado.netutil import bind_sockets

from fantan_edu.web.addresses import reachable_addresses
from fantan_edu.web.live.app import class_application
from fantan_edu.web.live.connections import LimitedServer
from fantan_edu.web.live.limits import connection_limit, device_limit
from fantan_edu.web.live.school import School
from fantan_edu.web.redirect_file import browser_opened_at
from fantan_edu.web.running_class import note_running, running_alone

SWEEP_MS = 500
# Judging a child makes a few thousand objects that are soon freed. Under Python's own thresholds
# they count as long-lived, and the whole class waits for a full collection every few seconds.
_GC_THRESHOLDS = (20_000, 2, 2)
OPENING = (
    "This opens Fan Tan to the local network: any device on it that has the join code can play, "
    "and the children's work is kept on this computer. What crosses the network is not encrypted."
)


async def run_class(school: School, listeners: list[socket.socket]) -> None:
    """Serve until the teacher stops it or this is cancelled, and then finish saving."""
    stopping = asyncio.Event()
    application = class_application(school, stopping)
    server = LimitedServer(application, listeners, connection_limit())

    def sweep() -> None:
        school.guesses.forget_old()
        school.store.try_again()
        school.room.sweep()
        application.settings["sockets"].sweep()

    sweeping = PeriodicCallback(sweep, SWEEP_MS)
    sweeping.start()
    try:
        await stopping.wait()
    finally:
        sweeping.stop()
        server.stop()
        school.room.close()
        application.settings["sockets"].hang_up()
        await _finish_saving(school)


async def _finish_saving(school: School) -> None:
    """Wait for the disk, however long that takes. Only a second Ctrl-C gives up."""
    await school.store.settle()
    if cause := school.store.failure:
        print(
            f"Some of the children's work is not saved yet ({cause}). Free some space, and Fan Tan "
            "will save it and stop. Pressing Ctrl-C again would lose that work."
        )
    while school.store.waiting:
        await asyncio.sleep(SWEEP_MS / 1000)
        await school.store.settle()


def _stop_as_ctrl_c_does(number: int) -> None:
    """Let the last writes finish after this signal too. It never counts as a second Ctrl-C."""
    task = asyncio.current_task()

    def stop(*_: object) -> None:
        if task and not task.cancelling():
            signal.raise_signal(signal.SIGINT)

    signal.signal(number, stop)


def serve(address: str, port: int, open_browser: bool) -> None:
    """Run the class until Ctrl-C."""
    with running_alone():
        _serve(address, port, open_browser)


def _serve(address: str, port: int, open_browser: bool) -> None:
    devices = device_limit()
    everywhere = address in ("", "0.0.0.0")
    hosts = reachable_addresses() if everywhere else [address]
    try:
        listeners = bind_sockets(port, address or None, socket.AF_INET, backlog=1024)
    except OSError as error:
        raise ValueError(
            f"Cannot start a class on port {port} ({error.strerror}). "
            "Choose another port with --port, or another address with --address."
        ) from None
    gc.set_threshold(*_GC_THRESHOLDS)
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("tornado.access").disabled = True
    signal.signal(signal.SIGINT, signal.default_int_handler)

    async def start() -> None:
        _stop_as_ctrl_c_does(signal.SIGTERM)
        school = School([f"http://{host}:{port}" for host in hosts])
        # Over loopback, her token never crosses the network.
        own = "127.0.0.1" if everywhere else address
        teachers_address = f"http://{own}:{port}/teacher/?token={school.access.token}"
        await school.store.settle()
        note_running(teachers_address)
        print(OPENING)
        print(f"For the children: {' or '.join(school.join_addresses)}")
        print(f"For the teacher alone: {teachers_address}")
        print(f"Up to {devices} devices can join.")
        print("Keep this computer on and awake. To stop, press Ctrl-C.")
        with browser_opened_at(teachers_address, port) if open_browser else nullcontext():
            await run_class(school, listeners)

    asyncio.run(start())
