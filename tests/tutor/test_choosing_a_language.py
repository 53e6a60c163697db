"""The language button, and settings that name a language which has been taken away."""

from fantan_edu.progress.page import Page
from fantan_edu.records.store import MemoryStore
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import check_language, language_name
from fantan_edu.web.live.child import Child
from tests.support.learner import Learner
from tests.support.third_language import CODE, NAME, TAG, third_language

ACTIVITY = "counting_up.hop"


def button(child):
    return next(it for it in child.scene["settings"] if it["id"] == "!language")


def test_with_one_other_language_the_button_bears_its_name_and_switches(monkeypatch):
    monkeypatch.setattr("fantan_edu.stage.settings_bar.LANGUAGES", ("en", "es"))
    child = Learner(ACTIVITY)
    assert (button(child)["text"], button(child)["language"]) == ("Español", "es")
    assert child.tap("!language").scene["language"] == "es"
    assert (button(child)["text"], button(child)["language"]) == ("English", "en")


def test_with_more_it_offers_each_under_its_own_name_and_then_goes_back(tmp_path):
    with third_language(tmp_path):
        child = Learner(ACTIVITY)
        cover = child.targets
        assert button(child)["text"] == "Language"
        offered = [(it["language"], it["text"]) for it in child.tap("!language").scene["items"]]
        assert offered == [(code, language_name(code)) for code in (*LANGUAGES, CODE)]
        assert child.tap("!language").targets == cover
        assert child.tap("!language", f"!language:{CODE}").targets == cover
        assert (child.scene["language"], button(child)["text"]) == (CODE, "Idioma")
        assert check_language(TAG) == check_language(NAME) == CODE


def test_choosing_a_language_is_no_way_round_saying_who_is_playing(tmp_path):
    with third_language(tmp_path):
        child = Learner(ACTIVITY).tap("!who")
        assert "who:fox" in child.tap("!language", "!language:es").targets
        assert "who:fox" in child.tap("!language", "!close").targets


def test_a_language_that_is_gone_becomes_english_and_the_other_settings_stay(tmp_path):
    store = MemoryStore()
    with third_language(tmp_path):
        page = Page(store)
        page.choose("fox")
        page.change(language=CODE, theme="dark")
        Child(page.learner, language=CODE, cards="shapes").save(page.records)
    page = Page(store)
    assert (page.settings.language, page.settings.theme) == ("en", "dark")
    child = Child.load(page.records, page.learner)
    assert (child.language, child.cards, page.notice) == ("", "shapes", None)
