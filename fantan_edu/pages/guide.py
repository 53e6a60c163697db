"""The teacher guide as web pages."""

import re

from markdown_it import MarkdownIt

from fantan_edu.pages.render import render
from fantan_edu.shipped import GUIDE


def guide_files(home: str) -> dict[str, bytes]:
    """Every page, picture and PDF by its path. `home` leads from the guide's top to the menu."""
    files = {}
    for path in sorted(GUIDE.rglob("*.*")):
        name = path.relative_to(GUIDE).as_posix()
        if path.suffix != ".md":
            files[name] = path.read_bytes()
            continue
        text, top = path.read_text(encoding="utf-8"), "../" * name.count("/")
        title = text.partition("\n")[0].lstrip("# ")
        page = render("guide.html", title=title, body=_as_html(text), top=top, home=top + home)
        files[_page_name(name)] = page.encode()
    return files


def heading_anchor(heading: str) -> str:
    """The anchor that GitHub gives a heading, so that one link works in both places."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _page_name(link: str) -> str:
    return re.sub(r"\.md(?=#|$)", ".html", link.replace("README.md", "index.md"))


def _as_html(text: str) -> str:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(text)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", heading_anchor(tokens[index + 1].content))
        for child in token.children or ():
            if child.type == "link_open" and "://" not in str(child.attrs["href"]):
                child.attrSet("href", _page_name(str(child.attrs["href"])))
    return str(markdown.renderer.render(tokens, markdown.options, {}))
