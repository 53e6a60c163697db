"""`fantan site`: a folder of plain files that any web host can serve, at any path."""

import hashlib
import json
from pathlib import Path

from matplotlib.figure import Figure

from fantan_edu.charts.cards import draw_card
from fantan_edu.charts.colours import GREEN
from fantan_edu.charts.style import as_png
from fantan_edu.course.outline import STEMS
from fantan_edu.engine import Card
from fantan_edu.files import remove, visible_files, write_atomically
from fantan_edu.printing.catalogue import everything
from fantan_edu.printing.typeset import why_no_pdfs
from fantan_edu.shipped import CLIPS, PACKAGE
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES
from fantan_edu.tutor.speech import VOICED
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.lesson import lesson_html, lesson_path
from fantan_edu.web.pages.lesson_charts import page_charts
from fantan_edu.web.pages.menus import activity_titles
from fantan_edu.web.pages.pictures import activity_picture
from fantan_edu.web.pages.venue import Venue
from fantan_edu.web.site import pyodide
from fantan_edu.web.site.cache import made_or_kept
from fantan_edu.web.site.catalogues import browser_catalogue
from fantan_edu.web.site.frames import frame_files
from fantan_edu.web.site.menu import menu_page, menu_words
from fantan_edu.web.site.packing import packed, packed_runtime, packed_texts
from fantan_edu.web.site.pdfs import pdf_jobs
from fantan_edu.web.site.pyodide import Files
from fantan_edu.web.site.python_files import python_files
from fantan_edu.widgets.bundle import STATIC as TABLE_STATIC

FILE_LIST = "fantan-site.json"
_STATIC = Path(__file__).with_name("static")
_SHARED_STATIC = PACKAGE / "web" / "pages" / "static"
_TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
_ICON_SIZES = (180, 192, 512)
_NOTICE = f"""Pyodide {pyodide.VERSION}, under the Mozilla Public License 2.0.
Its files are renamed and compressed here, and their contents are unchanged,
except that some modules of Python's standard library are left out.
It contains CPython, under the Python Software Foundation License.
Source and licences: https://github.com/pyodide/pyodide
"""


def build_site(folder: Path, pyodide_folder: Path | None = None) -> None:
    """Write the site, replacing an earlier build and leaving any other file alone."""
    earlier = set(built_files(folder))
    if not earlier and any(folder.glob("[!.]*")):
        raise ValueError(f"{folder} already holds other files. Choose a new or empty folder.")
    files = site_files(pyodide.pyodide_files(pyodide_folder))
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a build which is cut short can still be built over.
    _write_list(folder, [*earlier, *files])
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name not in earlier or (folder / name).read_bytes() != content:
            write_atomically(folder / name, content)
    for stale in (folder / name for name in earlier if name not in files):
        remove(stale)
        if not any(stale.parent.iterdir()):
            stale.parent.rmdir()
    _write_list(folder, list(files))


def built_files(folder: Path) -> list[str]:
    """The files that a build put in this folder; none if it holds no site."""
    try:
        names = json.loads((folder / FILE_LIST).read_text(encoding="utf-8"))["files"]
        paths = {name: (folder / name).resolve() for name in names}
    except (OSError, ValueError, LookupError, TypeError):
        return []
    return [
        n for n, path in paths.items() if path.is_relative_to(folder.resolve()) and path.is_file()
    ]


def site_files(runtime: Files) -> Files:
    """Every file of the site, with the page and its service worker last."""
    scripts = [
        path
        for folder in (TABLE_STATIC, _SHARED_STATIC, _STATIC)
        for path in visible_files(folder, "*.*")
    ]
    app = {p.name: p.read_bytes() for p in scripts if p.name not in ("widget.js", "offline.js")}
    printables = [] if why_no_pdfs() else everything()
    python, words = python_files(), menu_words(printables)
    app["python.bin"] = packed_texts(python)
    for language in _TRANSLATED:
        catalogue, page_words = _language_files(language)
        app[catalogue] = packed(browser_catalogue(language, python))
        app[page_words] = json.dumps(words[language], ensure_ascii=False).encode()
    # Code lives in a folder named after its contents, so a page can only ever load its own.
    app_folder, runtime_folder = f"app-{_digest(app)}", f"pyodide-{pyodide.VERSION}"
    files = {f"{app_folder}/{name}": content for name, content in app.items()}
    runtime = packed_runtime(runtime)
    files |= {f"{runtime_folder}/{name}": content for name, content in runtime.items()}
    venue = Venue(theme="auto", python={"app": app_folder, "runtime": runtime_folder})
    files |= {f"guide/{name}": make() for name, make in guide_pages(venue).items()}
    files |= {f"pictures/{name}.svg": activity_picture(name).encode() for name in activity_titles()}
    files |= {f"icon-{size}.png": _icon(size) for size in _ICON_SIZES}
    files["manifest.json"] = _manifest()
    # A tablet keeps the site for offline use, and has no need of the teacher's periods or paper.
    offline = {
        name: content
        for name, content in files.items()
        if not (name.endswith(".pdf") or name.startswith(("guide/slides/", "guide/units/")))
    }
    lessons = {
        lesson_path(name, language): lesson_html(name, language, drawn_ahead=True).encode()
        for name in STEMS
        for language in LANGUAGES
    }
    lessons |= frame_files()
    clips = {
        f"voice/{path.relative_to(CLIPS).as_posix()}": path.read_bytes()
        for path in visible_files(CLIPS, "*/*")
    }
    languages = {it: _offline_language(it, app_folder, offline) for it in _TRANSLATED}
    for_everyone = [name for name in offline if not any(name in it for it in languages.values())]
    config: dict[str, object] = {
        "build": _digest(offline | lessons),
        "app": app_folder,
        "runtime": runtime_folder,
        "bytes": sum(len(files[name]) for name in for_everyone if name.endswith(".bin")),
        "lessons": list(STEMS),
        "languages": LANGUAGES,
    }
    page = menu_page(config, printables).encode()
    build = {
        "id": _digest({**offline, **lessons, **clips, "": page}),
        "files": ["./", *for_everyone],
        "languages": languages,
        "voiced": VOICED,
        "lessons": {name: {it: _offline_lesson(name, it) for it in LANGUAGES} for name in STEMS},
    }
    worker = (
        f"const BUILD = {json.dumps(build)};\n".encode() + (_STATIC / "offline.js").read_bytes()
    )
    files |= lessons | clips | made_or_kept(pdf_jobs(printables))
    files[f"{runtime_folder}/NOTICE.txt"] = _NOTICE.encode()
    return {**files, "index.html": page, "offline.js": worker}


def _language_files(language: str) -> tuple[str, str]:
    """What catalogues.js and page_words.js fetch."""
    return f"catalogue-{language}.bin", f"words-{language}.json"


def _offline_language(language: str, app_folder: str, offline: Files) -> list[str]:
    """What a tablet keeps of a language: its words, and the guide's pages for families."""
    guide = (f"guide/{language}/", f"guide/letter_home_{language}.")
    words = [f"{app_folder}/{name}" for name in _language_files(language)]
    return words + [name for name in offline if name.startswith(guide)]


def _offline_lesson(name: str, language: str) -> list[str]:
    """What a tablet keeps of a lesson in one language, once it has been opened there."""
    charts = page_charts(name, language).values()
    frames = [path for chart in charts for path in chart.first_frames()]
    return [lesson_path(name, language), *frames]


def _write_list(folder: Path, names: list[str]) -> None:
    listing = {"format": "fantan-site", "version": 1, "files": sorted(set(names))}
    write_atomically(folder / FILE_LIST, json.dumps(listing, indent=1))


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in _ICON_SIZES
    ]
    names = {"name": "Fan Tan", "short_name": "Fan Tan", "start_url": "./", "scope": "./"}
    look = {"display": "standalone", "theme_color": GREEN, "background_color": "#fbf6ea"}
    return json.dumps({**names, **look, "icons": icons}, indent=1).encode()


def _icon(size: int) -> bytes:
    figure = Figure((1, 1), facecolor=GREEN)
    ax = figure.add_axes((0, 0, 1, 1), xlim=(-0.8, 0.8), ylim=(-0.8, 0.8))
    ax.set_axis_off()
    draw_card(ax, Card(7, "H"), 0, 0, size=25)
    return as_png(ax, dpi=size)
