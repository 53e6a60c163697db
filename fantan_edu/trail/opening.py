"""Everything that a name can open: the trail's own activities, and the lessons'."""

from fantan_edu.course.catalogue import make_activity
from fantan_edu.stage.activity import Activity


def open_activity(
    name: str, level: int | None = None, seed: int | None = None, cards: str | None = None
) -> Activity:
    """`today`, `trail`, `lesson.3`, `mat` or a lesson's activity. The trail chooses its levels.

    `pool.no_seven` is one child's part in a class's experiment, and its `seed` numbers the run.
    """
    # Each loads only when asked for, so that a link to one activity starts sooner.
    match str(name).strip().lower().split("."):
        case ["mat"]:
            from fantan_edu.table.mat.mat import Mat

            return Mat(cards)
        case _ if cards is not None:
            raise ValueError('cards is only for the card mat: activity("mat", cards="7H 8H").')
        case ["today"]:
            from fantan_edu.trail.today import Today

            return Today()
        case ["trail"]:
            from fantan_edu.trail.map import TrailMap

            return TrailMap()
        case ["lesson", number]:
            from fantan_edu.course.outline import page_name
            from fantan_edu.trail.lesson_player import LessonPlayer

            return LessonPlayer(page_name(number))
        case ["pool", question]:
            from fantan_edu.course.class_questions import find_question

            return find_question(question).activity(run=seed or 0)
    return make_activity(name, level, seed)
