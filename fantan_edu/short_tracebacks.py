"""In a notebook, shows a mistake in what she typed as her line and one message.

Only the display changes. The exception is the same, the cell fails, and `%tb` shows everything.
"""

import dis
import inspect
import linecache
import re
import sys
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType, TracebackType
from typing import Any

from fantan_edu.learner_code import FunctionProblem, is_ours

_UNKNOWN_KEYWORD = re.compile(r"(\w+)\.?(\w*)\(\) got an unexpected keyword argument '(\w+)'")


def install() -> None:
    """Shorten the tracebacks of the running IPython, unless it has a handler of its own."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell and not shell.custom_exceptions:
        shell.set_custom_exc((ValueError, TypeError, LookupError, FunctionProblem), _show)


def short_message(error: BaseException) -> str | None:
    """What to say in place of a traceback, or None if the error needs the whole of it.

    >>> from fantan_edu import Rules
    >>> for mistake in ["Rules(warp=True)", "Rules(passes=99)", "int('seven')"]:
    ...     try:
    ...         eval(mistake)
    ...     except (TypeError, ValueError) as error:
    ...         print(short_message(error))
    Rules has no setting 'warp'. Did you mean 'wrap'?
    passes must be from 0 to 9, not 99.
    None
    """
    if isinstance(error, FunctionProblem):
        return repr(error)
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None:
        return None
    if not is_ours(last.tb_frame):
        return _unknown_keyword(error, last.tb_frame)
    # This package refuses bad input with a `raise` statement. Any other failure in it is a bug.
    refused = dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    if not refused:
        return None
    return str(error.args[0] if isinstance(error, KeyError) and error.args else error)


def _unknown_keyword(error: BaseException, caller: FrameType) -> str | None:
    """The message for a misspelt keyword, if the function that she called is this package's."""
    found = _UNKNOWN_KEYWORD.match(str(error))
    if not found:
        return None
    name, method, keyword = found.groups()
    modules = [vars(it) for key, it in sys.modules.copy().items() if key.startswith("fantan_edu.")]
    # Her own names come first, because she may have a `play` or a `solve` too.
    spaces = [caller.f_locals, caller.f_globals, *modules]
    owner = next((space[name] for space in spaces if name in space), None)
    called = getattr(owner, method, None) if method not in ("", "__init__", "__new__") else owner
    if not callable(called) or not str(called.__module__).startswith("fantan_edu."):
        return None
    known = [each for each in inspect.signature(called).parameters if each != "self"]
    likely = get_close_matches(keyword.lower(), known, n=1)
    advice = f"Did you mean {likely[0]!r}?" if likely else f"It has: {', '.join(known) or 'none'}."
    return f"{called.__name__} has no setting {keyword!r}. {advice}"


def _show(shell: Any, kind: type, error: Any, trace: TracebackType, tb_offset: int | None) -> None:
    message = short_message(error)
    if message is None:
        shell.showtraceback(running_compiled_code=True)
        return
    hers = [
        f"Line {line}: {linecache.getline(frame.f_code.co_filename, line).strip()}"
        for frame, line in walk_tb(trace)
        if frame.f_globals is shell.user_global_ns
    ]
    # The line of the cell that she ran, and the line of her function that it led to.
    lines = [*dict.fromkeys(hers[:1] + hers[-1:]), f"{kind.__name__}: {message}"]
    error._render_traceback_ = lambda: lines
    shell.showtraceback()
    del error._render_traceback_
