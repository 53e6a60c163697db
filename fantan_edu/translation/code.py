"""The messages in Python modules and in page templates."""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Message
from jinja2 import Environment, nodes

from fantan_edu.files import visible_files
from fantan_edu.shipped import PACKAGE

# How many strings each function takes.
_FUNCTIONS = {"say": 1, "say_plural": 2, "say_in_context": 2}
_NOTE = "Translators:"
_TEMPLATE_NOTE = re.compile(rf"\{{#-?\s*{_NOTE}(.*?)-?#\}}\s*$")


def messages() -> Iterator[Message]:
    """The messages of every module and template, with the names of the cards first."""
    for path in sorted(visible_files(PACKAGE, "**/*.py"), key=lambda it: it.name != "phrases.py"):
        yield from in_module(path)
    for path in visible_files(PACKAGE / "web", "**/templates/**/*.html"):
        yield from in_template(path)


def in_module(path: Path) -> Iterator[Message]:
    """One message for each call. Babel's own reader would mistake the method `Activity.say`."""
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines()
    calls = [it for it in ast.walk(ast.parse(source)) if isinstance(it, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in _FUNCTIONS:
            strings = [it.value if isinstance(it, ast.Constant) else None for it in call.args]
            note = _comment_above(lines, call.lineno)
            yield _message(call.func.id, strings, path, call.lineno, note)


def in_template(path: Path) -> Iterator[Message]:
    """One message for each call. Its note is a comment on the line above."""
    source = path.read_text(encoding="utf-8")
    lines = ["", "", *source.splitlines()]
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in _FUNCTIONS:
            strings = [it.value if isinstance(it, nodes.Const) else None for it in call.args]
            note = _TEMPLATE_NOTE.search(lines[call.lineno])
            yield _message(call.node.name, strings, path, call.lineno, note[1] if note else "")


def _comment_above(lines: list[str], number: int) -> str:
    comment = ""
    for line in map(str.strip, reversed(lines[: number - 1])):
        if not line.startswith("#"):
            break
        comment = line.removeprefix("#") + comment
    return comment.partition(_NOTE)[2]


def _message(
    function: str, arguments: Sequence[object], path: Path, line: int, note: str
) -> Message:
    strings = [it for it in arguments if isinstance(it, str)]
    if not len(strings) == len(arguments) == _FUNCTIONS[function]:
        raise ValueError(f"{path}, line {line}: {function}() needs its English as plain strings.")
    context = strings.pop(0) if function.endswith("in_context") else None
    return Message(
        strings[0] if len(strings) == 1 else tuple(strings),
        locations=[(path.relative_to(PACKAGE.parent).as_posix(), line)],
        auto_comments=[note.strip()] if note else [],
        context=context,
    )
