"""A lesson's page, its questions and its write-up are in the learner's language."""

import re
from html import unescape

import pytest
from babel.messages import Catalog

from fantan_edu.course.catalogue import find_lesson
from fantan_edu.course.outline import STEMS
from fantan_edu.course.write_up import printout, question_lists
from fantan_edu.records.journal import Journal
from fantan_edu.translation import lessons
from fantan_edu.translation.catalogues import mistakes
from fantan_edu.translation.markdown import in_markdown
from fantan_edu.tutor.languages import LOCALE
from fantan_edu.tutor.markdown_blocks import differences, paragraphs, translated
from fantan_edu.tutor.phrases import Translator
from fantan_edu.tutor.po_files import is_translated, read_catalogue
from fantan_edu.web.pages.lesson import lesson_html
from fantan_edu.widgets.chances import question
from tests.support.trail import Walker

NOTE = """<details class="alert"><summary>A hint</summary>

Count the
  cards,   then
52. Stop.

```python
print("one")

print("two")
```

| Card | Hops |
|---|---|
| 7 | 0 |

</details>"""


@pytest.fixture(scope="module")
def spanish():
    return read_catalogue(LOCALE / "es.po")


def messages_of(name):
    return [it for it in lessons.messages() if it.locations[0][0] == f"lessons/{STEMS[name]}.ipynb"]


def test_a_message_has_no_wrapping_and_no_code_or_marks_around_it():
    assert list(paragraphs(NOTE)) == [
        "A hint",
        "Count the cards, then 52. Stop.",
        "| Card | Hops |\n|---|---|\n| 7 | 0 |",
    ]
    shouted = translated(NOTE, str.upper)
    assert shouted.startswith('<details class="alert"><summary>A HINT</summary>\n\nCOUNT THE CARDS')
    assert 'print("one")\n\nprint("two")' in shouted
    assert shouted.endswith("| 7 | 0 |\n\n</details>")


@pytest.mark.parametrize(
    ("translation", "named"),
    [
        ("- **Ve** [aquí](13.ipynb): `run()` da 1000 y 0,5.\n- Fin", None),
        ("- **Ve** [aquí](trece.ipynb): `run()` da 1 000 y 0.5.\n- Fin", "the link 13.ipynb"),
        ("- **Ve** [aquí](13.ipynb): `corre()` da 1000 y 0.5.\n- Fin", "the code `run()`"),
        ("- **Ve** [aquí](13.ipynb): `run()` da 100 y 0.5.\n- Fin", "the number 1000"),
        ("- **Ve** [aquí](13.ipynb): `run()` da 1000 y 0.5. Fin", "a line of the list"),
        ("- **Ve [aquí](13.ipynb): `run()` da 1000 y 0.5.\n- Fin", "a pair of stars"),
    ],
)
def test_a_translation_that_loses_a_link_code_or_a_number_is_a_mistake(translation, named):
    (message,) = in_markdown("- **Go** [here](13.ipynb): `run()` gives 1,000 and 0.5.\n- End", "a")
    catalogue, message.string = Catalog(), translation
    catalogue[message.id] = message
    assert [named in mistake for mistake in mistakes(catalogue)] == [True] * bool(named)


@pytest.mark.parametrize("name", STEMS)
def test_every_paragraph_has_spanish_that_keeps_its_links_code_and_numbers(name, spanish):
    for message in messages_of(name):
        found = spanish.get(message.id)
        assert found, message.id
        assert is_translated(found), message.id
        assert differences(message.id, found.string) == [], message.id


@pytest.mark.parametrize("name", STEMS)
def test_the_spanish_page_has_the_english_ones_shape_and_none_of_its_sentences(name):
    def blocks(language):
        return re.findall(r"<(p|h\d|li|td|summary)\b[^>]*>(.*?)</\1>", text[language], re.S)

    # The lists of pages to print offer some that are in English alone.
    printables = re.compile(r'<details class="ft-print">.*?</details>', re.S)
    text = {it: printables.sub("", lesson_html(name, it)) for it in ("en", "es")}
    for (tag, english), (spanish_tag, spanish) in zip(blocks("en"), blocks("es"), strict=True):
        assert tag == spanish_tag
        assert english != spanish or not re.search("[a-z]{2} [a-z]{2}", english)


@pytest.mark.parametrize("name", STEMS)
def test_a_control_that_the_prose_names_in_bold_has_the_same_name_in_spanish(name):
    def labels(section):
        found = re.findall(
            r'<(?:label|button class="ft-gold")[^>]*>(.*?)</(?:label|button)>', section
        )
        return [f"<strong>{unescape(re.sub('<.*?>', '', label))}</strong>" for label in found]

    steps = (lesson_html(name, language).split("<section") for language in ("en", "es"))
    for english, spanish in zip(*steps, strict=True):
        for theirs, hers in zip(labels(english), labels(spanish), strict=True):
            assert theirs not in english or hers in spanish, (theirs, hers)


def test_pictures_of_cards_are_described_in_her_language():
    assert 'alt="El 2 de tréboles, el 3 de corazones' in lesson_html("8", "es")
    described = re.findall(r'alt="([^"]+)"', lesson_html("1", "es"))
    assert described[0].startswith("El 3 de corazones")


def test_the_write_up_has_her_questions_and_the_site_is_sent_only_that_prose():
    lesson, translator = find_lesson(15), Translator("es")
    page = unescape(printout(Journal(), lesson, "Zorro", translator))
    (asked,) = question_lists(lesson).values()
    assert "¿En cuántos de los órdenes se pone el as al final?" in page
    assert translator.prose(asked).splitlines()[0] in page
    assert asked.splitlines()[0] not in page
    sent = [it.id for it in lessons.messages() if it.locations[0][0].endswith(".py")]
    assert asked in sent
    assert all(text.startswith(("- ", "1. ")) for text in sent)


def test_an_answer_in_her_words_keeps_its_verdict_when_she_changes_language():
    child = Walker("lesson.15").choose("fox").go_to("shapes_of_a_fan")
    check = {"type": "tap", "id": "check:ways.shapes_of_a_fan", "text": "cincuenta"}
    assert "cannot read" in child.send(**check).boxes[0]["verdict"]
    assert child.tap("!language").boxes[0]["verdict"] == ""
    assert child.send(**check).boxes[0]["verdict"] == "✓ Sí: 50."
    assert child.tap("!language").boxes[0]["verdict"] == "✓ Yes: 50."


def test_a_question_in_a_notebook_follows_the_language_of_its_box():
    panel = question("two passes")
    panel.hint.click()
    box = panel.children[1]
    box._answer(None, {"type": "hello"}, None)
    box._answer(None, {"type": "tap", "id": "!language", "revision": box._host.revision}, None)
    assert "<b>Dos pases.</b> Cuatro jugadores" in panel.asked.value
    assert "<b>Pista 1.</b> Ninguno" in panel.help.value
    assert panel.solve.description == "Ver la solución"
