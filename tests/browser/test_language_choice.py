"""Choosing among three languages on a page, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from fantan_edu.web.pages import render
from tests.support.needs import serious_findings
from tests.support.third_language import CODE, NAME, TAG, third_language

PAGE = """{% extends "base.html" %}{% from "parts.html" import language_links, look_buttons %}
{% block body %}<main><h1>Fan Tan</h1>
<form action="look" class="buttons">{{ look_buttons() }}</form>
<div class="buttons">{% call(code) language_links(language) %}in-{{ code }}{% endcall %}</div>
</main>{% endblock %}"""


@pytest.fixture
def page_in(new_page, tmp_path):
    def open_page(language):
        with third_language(tmp_path):
            html = render._templates().from_string(PAGE).render(language=language)
        page = new_page(390, 700, has_touch=True)
        page.route("**/*", lambda route: route.fulfill(content_type="text/html", body=html))
        page.goto("http://127.0.0.1:1024/")
        return page

    return open_page


def test_a_finger_opens_the_choice_and_picks_a_language(page_in):
    page = page_in("es")
    page.locator("form summary").tap()
    offered = page.locator("[name=language]:visible")
    assert offered.evaluate_all("(all) => all.map((it) => [it.lang, it.innerText])") == [
        ["en", "English"],
        [TAG, NAME],
    ]
    assert serious_findings(page) == []
    page.get_by_role("button", name=NAME).tap()
    page.wait_for_url(f"**/look?language={CODE}")


def test_the_keyboard_opens_the_links_on_a_page_in_a_regional_language(page_in):
    page = page_in(CODE)
    expect(page.locator("html")).to_have_attribute("lang", TAG)
    assert page.locator("span[lang]:visible").all_inner_texts() == ["Idioma", "Escuro"]
    page.locator("#language summary").focus()
    for key in ("Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/in-es")
