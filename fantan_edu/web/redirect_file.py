"""Opening a browser at an address that has a token in it.

Other users of a computer can read a program's command line. So the browser is given a private
file, which redirects it to the address.
"""

import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from threading import Thread

from fantan_edu.records.folder_store import workspace


def make_redirect_file(port: int) -> Path | None:
    """Make an empty file that only this user can read, and return it; None if that fails.

    It goes in the unhidden part of the home folder, which is all that a snap's browser can see.
    """
    user, home = Path.home().resolve(), workspace().resolve()
    seen = home.is_relative_to(user) and "/." not in f"/{home.relative_to(user).as_posix()}"
    file = (home if seen else user) / f"open-fantan-{port}.html"
    try:
        file.unlink(missing_ok=True)
        file.touch(0o600, exist_ok=False)
    except OSError:
        return None
    return file


@contextmanager
def browser_opened_at(address: str, port: int) -> Iterator[None]:
    """Open a browser through a redirect file, and delete the file afterwards.

    If the file cannot be made, no browser is opened.
    """
    file = make_redirect_file(port)
    try:
        if file:
            file.write_text(f'<meta http-equiv="refresh" content="0; url={escape(address)}">')
            Thread(target=webbrowser.open, args=[file.as_uri()], daemon=True).start()
        yield
    finally:
        if file:
            file.unlink(missing_ok=True)
