"""A thread that interrupts a call which has run past its time, as Ctrl-C would.

The call itself stays in its own thread and is not traced, so it runs at full speed.
"""

import ctypes
import signal
import sys
import threading
from time import monotonic, sleep

_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_BETWEEN_TRIES = 0.005  # a bare `except` may swallow many interrupts


class Watchdog(threading.local):
    """Each thread's timed calls. A thread's first use of them starts its watchdog."""

    def __init__(self) -> None:
        # When each call in progress began, and its seconds allowed. The outermost is first.
        self.calls: list[tuple[float, float]] = []
        watched = (threading.current_thread(), self.calls)
        threading.Thread(target=_watch, args=watched, name="watchdog", daemon=True).start()


def _watch(thread: threading.Thread, calls: list[tuple[float, float]]) -> None:
    while thread.is_alive():
        late = [call for call in calls.copy() if monotonic() - call[0] > call[1]]
        if late:
            _interrupt(thread, late[0], calls)
        sleep(_SECONDS_BETWEEN_TRIES if late else _SECONDS_BETWEEN_LOOKS)


def _interrupt(
    thread: threading.Thread, call: tuple[float, float], calls: list[tuple[float, float]]
) -> None:
    ident = thread.ident or 0
    # Only a signal ends a wait, such as sleep(1000), and only the main thread can take one.
    by_signal = (
        thread is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    )
    raised = ctypes.c_ulong(ident), ctypes.py_object(KeyboardInterrupt)
    # Python does not change threads between this test and the interrupt, so the call is still on.
    if call not in calls:
        return
    if sys.platform != "win32" and by_signal:
        signal.pthread_kill(ident, signal.SIGINT)
    else:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(*raised)


WATCHDOG = Watchdog()
