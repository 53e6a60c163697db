"""What start.py does: make a private Python, install into it once, and run this folder with it."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from fantan_edu.launcher.install import SetUpError, ready_python

# Not resolved: on Windows that turns a mapped drive back into its server's address.
PROJECT = Path(__file__).absolute().parents[2]
# Three workers keep two cores busy, since a browser test often waits.
# nbval needs each notebook's cells to stay on one worker, which is what loadscope does.
# Reordering would leave the long browser tests until last, with one worker idle.
_WORKERS = ("-n", "3", "--dist", "loadscope", "--no-loadscope-reorder")
TEST_COMMAND = ("-m", "pytest", "--nbval", "-rs", *_WORKERS)


def main(arguments: Sequence[str], project: Path = PROJECT) -> int:
    """Install if need be, then run `fantan` with these arguments, or the tests."""
    testing = list(arguments[:1]) == ["test"]
    try:
        python = ready_python(project, testing)
    except SetUpError as error:
        print(f"\n{error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. Start again when you are ready, and it will carry on.", file=sys.stderr)
        return 130
    if testing:
        chosen = arguments[1:] or ("tests", "lessons")
        return _hand_over([str(python), *TEST_COMMAND, *chosen], project, project)
    return _hand_over([str(python), "-m", "fantan_edu", *arguments], project, Path.cwd())


def _hand_over(command: list[str], project: Path, folder: Path) -> int:
    search_path = os.pathsep.join(filter(None, [str(project), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "PYTHONPATH": search_path}
    with subprocess.Popen(command, cwd=folder, env=environment) as child:
        # Ctrl-C reaches the child by itself; wait while it tidies up.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.returncode
