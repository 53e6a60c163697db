"""A notebook's charts and panels follow the language that is chosen at any of its tables."""

import asyncio

from fantan_edu import Rules, explore
from fantan_edu.charts import sorting
from fantan_edu.widgets.fair import experiment
from fantan_edu.widgets.invent import rule_card
from fantan_edu.widgets.kernel_page import kernel_page, telling_others


def choose(language):
    with telling_others(None):
        kernel_page().change(language=language)


def test_a_chart_changes_its_language_and_keeps_its_settings():
    panel = explore(sorting.tidy_up, step=(1, 3), sort_by=["suit", "colour"])
    controls, _, picture = panel.children
    step, sort_by = controls.children
    step.value, sort_by.value = 3, "colour"
    choose("es")
    assert (sort_by.description, sort_by.label) == ("Clasificar por", "color")
    assert 'alt="En filas. El grupo «' in picture.value
    assert picture.value.count("tiene 5 cartas") == 2
    choose("en")
    assert (step.description, sort_by.label) == ("Step", "colour")
    assert 'alt="Lined up.' in picture.value


def test_a_new_chart_starts_in_her_language_and_her_own_function_keeps_her_words():
    choose("es")
    hidden = explore(sorting.picture_graph, reveal="Show the hops")
    (button,) = hidden.children
    assert button.description != "Show the hops"
    button.click()
    assert "Un pictograma" in hidden.children[-1].value
    assert explore(lambda cards: cards, cards=(1, 3)).children[0].children[0].description == "Cards"


def test_an_experiment_is_shown_in_each_language_and_its_choices_are_kept_through_a_change():
    async def run(panel):
        panel.button.click()
        while panel.button not in panel.slot.children:
            await asyncio.sleep(0.01)

    kernel_page().choose("Fox")
    panel = experiment()
    panel.menus["Opening"].value = "diamonds"
    choose("es")
    assert panel.menus["Opening"].label == "7 de diamantes"
    asyncio.run(run(panel))
    assert "1000 partidas (7 de diamantes, clásico, al azar)" in panel.results.value
    assert "Barra de error" in panel.results.value
    choose("en")
    assert "1,000 games (7 of diamonds, classic, at random)" in panel.results.value
    assert experiment().menus["Opening"].value == "diamonds"


def test_the_rule_card_changes_its_language_and_keeps_what_she_typed():
    panel = rule_card()
    panel.rule.value = Rules(passes=3)
    panel.code.value = "12"
    choose("es")
    assert (panel.rule.label, panel.code.value) == ("Tres pases", "12")
    assert panel.name.description == "Nombre de mi juego"
    panel.make()
    assert "código" in panel.message.value
