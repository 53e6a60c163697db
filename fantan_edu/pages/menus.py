"""The start page of the Jupyter server."""

from fantan_edu.activities.catalogue import FIRST_INVESTIGATION, LESSONS
from fantan_edu.pages.render import render


def start_page(form_token: str, workspace: str, message: str) -> str:
    """Every lesson as a picture tile, opening with no code in sight or as a notebook."""
    return render(
        "start.html",
        lessons=[lesson for lesson in LESSONS if lesson.number < FIRST_INVESTIGATION],
        investigations=[lesson for lesson in LESSONS if lesson.number >= FIRST_INVESTIGATION],
        form_token=form_token,
        workspace=workspace,
        message=message,
    )
