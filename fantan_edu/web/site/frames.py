"""The charts' frames, which the site draws ahead in every language."""

from fantan_edu.charts.frames import draw_frame
from fantan_edu.course.outline import STEMS
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES
from fantan_edu.web.pages.lesson_charts import PageChart, page_charts
from fantan_edu.web.site.cache import Job, made_or_kept
from fantan_edu.web.site.pyodide import Files


def frame_files() -> Files:
    """Every frame, by its path. One job draws a picture once, and words it in each language."""
    jobs: dict[str, Job] = {
        path: (draw_frame, (chart.part.name, chart.settings_for(path), *LANGUAGES))
        for path, chart in _frames(ENGLISH).items()
    }
    drawn = [frames.splitlines() for frames in made_or_kept(jobs).values()]
    return {
        path: frames[at]
        for at, language in enumerate(LANGUAGES)
        for path, frames in zip(_frames(language), drawn, strict=True)
    }


def _frames(language: str) -> dict[str, PageChart]:
    charts = (chart for name in STEMS for chart in page_charts(name, language).values())
    return {path: chart for chart in charts for path in chart.frames_drawn_ahead()}
