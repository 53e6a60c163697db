"""Why an install failed, read from what pip or venv said, with what to do about it."""

import re
import sys
import sysconfig
from pathlib import Path

NEWEST_PYTHON = (3, 15)
# Windows allows 259 characters, and the deepest installed file takes this many of them.
_DEEPEST_FILE = 161
_ELSEWHERE = "set the variable FANTAN_INSTALL to"
_TOO_LONG = (
    f"A file's path is too long for this computer. To mend it, {_ELSEWHERE} a short folder, "
    "such as C:\\FanTan."
)
# The first that matches wins: pip reports a network failure as a missing package too.
_CAUSES = {
    r"No space left|Errno 28|WinError 112|Disk quota": (
        f"The disk is full. Free 1 GB, or {_ELSEWHERE} a folder on another disk."
    ),
    r"Long Path|WinError 206|File name too long": _TOO_LONG,
    r"Permission denied|WinError (5|1260)\b|Read-only file system": (
        f"You may not save or run programs there. Ask IT, or {_ELSEWHERE} a folder where you may."
    ),
    r"WinError 32\b": (
        "Another program is holding a file. Close any other Fan Tan window and start again."
    ),
    r"ensurepip is not": "This Python lacks a part. Run: sudo apt install python3-venv",
    r"CERTIFICATE_VERIFY_FAILED|certificate verif": (
        "The download's certificate is not trusted, as happens when a school inspects its traffic. "
        "Try another network, or ask IT for their certificate file and set PIP_CERT to it. "
        "Check the computer's date too."
    ),
    r"ProxyError|[Pp]roxy [Aa]uthentication|connect to proxy": (
        "The network's proxy did not let the download through. "
        "Try another network, or ask IT what to set HTTPS_PROXY to."
    ),
    r"NewConnectionError|NameResolution|Timeout|timed out|Connection (aborted|broken|reset)"
    r"|Failed to (establish|connect)": (
        "Python's packages could not be reached. Check that you are online, then start again."
    ),
    # These are the first to be fetched, and suit every computer.
    r"HTTP error 40[13]|No matching distribution found for (hatchling|anywidget)": (
        "The network is blocking Python's packages. "
        "Try another network, or ask IT to allow pip's downloads."
    ),
}
_NO_WHEEL = r"No matching distribution|ResolutionImpossible|requires a different Python"


def cause_of(log: str, venv: Path) -> str:
    """A sentence or two for whoever is installing."""
    # A connection that failed early on and then recovered is not the cause.
    lines = log.strip().splitlines()
    last_fetch = max((n for n, line in enumerate(lines) if line.startswith("Collect")), default=0)
    ending = "\n".join(lines[last_fetch:])
    for sign, cause in _CAUSES.items():
        if re.search(sign, ending):
            return cause
    if sys.platform == "win32" and len(str(venv)) + _DEEPEST_FILE > 259 and "Errno 2]" in ending:
        return _TOO_LONG
    last_words = "It ended with:\n" + "\n".join(lines[-3:])
    if re.search(_NO_WHEEL, ending):
        cause = unsuited_python() or "A package has no ready-made build for this computer."
        return f"{cause} {last_words}"
    return last_words


def unsuited_python() -> str:
    """What is wrong with a Python for which some packages may have no wheels; else nothing."""
    newest = "{}.{}".format(*NEWEST_PYTHON)
    remedy = f"Install 64-bit Python {newest} from python.org, and run start.py with that."
    if sys.version_info[:2] > NEWEST_PYTHON:
        return "Python {}.{} is too new for some packages. ".format(*sys.version_info) + remedy
    if sysconfig.get_platform() == "win-arm64" and sys.version_info < (3, 12):
        return f"Python 3.11 is too old for some packages on Windows on ARM. {remedy}"
    if sys.maxsize < 2**32:
        return f"This Python is 32-bit. {remedy}"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return f"This Python is a free-threaded build. {remedy}"
    return ""
