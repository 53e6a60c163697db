"""The guide's pages for families come in every language."""

import posixpath
import re

import pytest

from fantan_edu.printing.family_pages import FOR_FAMILIES
from fantan_edu.web.pages.guide import guide_pages
from fantan_edu.web.pages.venue import Venue
from fantan_edu.web.site.menu import menu_page

PAGES = guide_pages(Venue())


def main_part(path):
    return PAGES[path]().decode().partition("<main")[2]


@pytest.mark.parametrize("name", [name.replace(".md", ".html") for name in FOR_FAMILIES])
def test_a_spanish_page_has_no_english_and_the_same_anchors_and_its_links_work(name):
    english, spanish = main_part(name), main_part(f"es/{name}")
    assert re.findall(r"\b(?:and|cards?|your?|with)\b", re.sub("<[^>]*>", " ", spanish)) == []
    assert re.findall(r' id="([^"]+)"', spanish) == re.findall(r' id="([^"]+)"', english)
    links = re.findall(r'(?:href|src)="(?!data:)([^"#]+)', spanish)
    assert links
    assert {posixpath.normpath(f"es/{link}") for link in links} <= set(PAGES)


def test_the_front_page_leads_to_the_spanish_page_for_home_and_that_to_the_spanish_rules():
    assert '<span lang="es"><a href="guide/es/home.html">' in menu_page({"app": "app"}, [])
    assert 'href="../es/rules.html"' in main_part("es/home.html")
    assert 'href="es/home.html"' in PAGES["home.html"]().decode()


def test_the_letter_is_also_at_an_address_that_ends_in_its_language():
    assert "Querida familia" in main_part("letter_home_es.html")
    assert "Dear family" in main_part("letter_home_en.html")
