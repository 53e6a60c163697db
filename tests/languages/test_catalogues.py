"""Each shipped catalogue has every message of today's English, translated without a mistake."""

import re
from functools import cache

import pytest
from babel.messages import Catalog

from fantan_edu.commands.main import main
from fantan_edu.shipped import PACKAGE
from fantan_edu.translation import catalogues, code
from fantan_edu.tutor import languages
from fantan_edu.tutor.languages import LANGUAGES, LOCALE
from fantan_edu.tutor.phrases import Translator, language_name, say
from fantan_edu.tutor.po_files import forms, read_catalogue

every_language = pytest.mark.parametrize("language", LANGUAGES[1:])
template = cache(catalogues.template)


@cache
def shipped(language):
    return read_catalogue(LOCALE / f"{language}.po")


def described(catalogue):
    """Each message's context and English, with its files: the site packs a message by those."""
    return {
        (it.context, tuple(forms(it.id)), frozenset(file for file, _ in it.locations))
        for it in catalogue
        if it.id
    }


@every_language
def test_the_catalogue_has_todays_english(language):
    assert described(shipped(language)) == described(template()), f"Run: translate {language}"


@every_language
def test_every_message_is_translated_without_a_mistake(language):
    assert [it.id for it in catalogues.untranslated(shipped(language))] == []
    assert catalogues.mistakes(shipped(language)) == []


def test_the_spanish_has_no_word_that_its_glossary_rules_out():
    glossary = (PACKAGE.parent / "docs" / "spanish-glossary.md").read_text(encoding="utf-8")
    rows = [line.split("|") for line in glossary.splitlines() if line.startswith("| ")][1:]
    words = [word.strip() for row in rows for word in row[3].split(",") if word.strip()]
    assert "ronda" in words
    ruled_out = re.compile(rf"\b({'|'.join(words)})s?\b", re.IGNORECASE)
    texts = [
        form
        for it in shipped("es")
        if "typed" not in (it.context or "")
        for form in forms(it.string)
    ]
    assert [text for text in texts if ruled_out.search(text)] == []


@pytest.mark.parametrize("call", ['say(f"Tap {card}.")', "say(key)", 'say("Tap " + "it.")'])
def test_english_that_is_put_together_is_refused(tmp_path, monkeypatch, call):
    monkeypatch.setattr(code, "PACKAGE", tmp_path)
    (tmp_path / "module.py").write_text(f"\n{call}", encoding="utf-8")
    with pytest.raises(ValueError, match=r"module\.py, line 2: say\(\) needs its English"):
        list(code.messages())


@pytest.fixture
def translate(tmp_path, monkeypatch, capsys):
    """Runs the command on a folder of its own, for a product that has only these messages."""

    def run(language, *english):
        messages = Catalog()
        for message in english:
            messages.add(message)
        monkeypatch.setattr(catalogues, "template", lambda: messages)
        return main(["translate", language]), "".join(capsys.readouterr())

    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    return run


def test_a_new_catalogue_has_its_languages_plural_forms(translate, tmp_path):
    status, printed = translate(" PL ", ("{count} card", "{count} cards"))
    assert status == 0
    assert "0 of its 1 messages" in printed
    assert read_catalogue(tmp_path / "pl.po").get("{count} card").string == ("", "", "")


@pytest.mark.parametrize("language", ["French", "../es", "", "en"])
def test_a_code_that_names_no_other_language_is_refused(translate, tmp_path, language):
    assert translate(language, "Pass")[0] == 1
    assert not list(tmp_path.glob("*.po"))


def french(folder, english, translation):
    text = f'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgid "{english}"\nmsgstr "{translation}"\n'
    (folder / "fr.po").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))


def test_a_translation_is_kept_for_review_when_its_english_changes(translate, tmp_path):
    french(tmp_path, "Tap the next card.", "Touche la carte d'après.")
    assert "0 of its 1 messages" in translate("fr", "Tap the next red card.")[1]
    kept = read_catalogue(tmp_path / "fr.po").get("Tap the next red card.")
    assert (kept.string, kept.fuzzy) == ("Touche la carte d'après.", True)


def test_a_lost_placeholder_is_named(translate, tmp_path):
    french(tmp_path, "Tap {card}.", "Touche {carte}.")
    status, printed = translate("fr", "Tap {card}.")
    assert status == 1
    assert "{card}, {carte} must be in both" in printed


def test_a_contraction_in_the_wrong_layout_is_named():
    catalogue = Catalog()
    catalogue.add("none", "à le = au\nde le -> du", context="contractions")
    (found,) = catalogues.mistakes(catalogue)
    assert found.startswith("'de le -> du': write a contraction as")


RULE = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural={};\\n"\n'
UNREADABLE = [
    (b'msgid "Pass"\nmsgstr "Passer', "line 2 has a quotation mark too few"),
    (b'msgid "Pass"\nmsgstr Passer"', "line 2 has a quotation mark too few"),
    ('msgid "Pass"\nmsgstr "Passé"'.encode("cp1252"), "saved as UTF-8"),
    (RULE.format("(n > 1").encode(), "rule for plurals is faulty"),
    (RULE.format("n").encode(), "rule for plurals is faulty"),
]


@pytest.mark.parametrize(("content", "cause"), UNREADABLE)
def test_a_file_that_cannot_be_read_is_left_whole(translate, tmp_path, content, cause):
    (tmp_path / "fr.po").write_bytes(content)
    status, printed = translate("fr", "Pass")
    assert (status, (tmp_path / "fr.po").read_bytes()) == (1, content)
    assert "fr.po cannot be read" in printed
    assert cause in printed


@pytest.mark.parametrize(("content", "cause"), UNREADABLE)
def test_a_language_that_cannot_be_read_is_shown_in_english(
    tmp_path, monkeypatch, capsys, content, cause
):
    (tmp_path / "broken.po").write_bytes(content)
    language = tmp_path.name  # a new one each time, since a catalogue is read only once
    monkeypatch.setattr(languages, "catalogue_path", lambda _: tmp_path / "broken.po")
    assert (Translator(language)(say("Pass")), language_name(language)) == ("Pass", language)
    assert cause in capsys.readouterr().err
