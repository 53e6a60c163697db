"""What a child hears in each place where she plays, in a browser that has no voices of its own."""

import json

import pytest

from fantan_edu.course.outline import outline
from fantan_edu.shipped import CLIPS
from tests.support.built_site import SAVED_OFFLINE, copy_site
from tests.support.driving import Driver, next_taps
from tests.support.front_page import Twin, finish_sitting
from tests.support.lab import one_cell_notebook, run_in_lab
from tests.support.lesson_steps import finish_table
from tests.support.live import teach
from tests.support.servers import live_class, plain_jupyter, wait_until
from tests.support.site_host import hosting
from tests.support.sweeps import as_sweep
from tests.support.venues import laptop, live, site
from tests.support.voices import IOS_RULE, Ears, ListeningDriver, install_voices


def listening_page(new_page, ios, **options):
    # A page that has lost its server, as some of these do, logs that.
    page = new_page(has_touch=True, console=False, reduced_motion="reduce", **options)
    install_voices(page, [])
    if ios:
        page.add_init_script(IOS_RULE)
    return page, Ears(page)


def arrive(ears, name):
    """On a page of its own, iOS allows sound only after a tap, which may be anywhere."""
    table = ListeningDriver(ears, name)
    table.root.locator(".ft-caption").tap()
    ears.hear()
    return table


def do_today(table, records, language):
    table.tap(*["who:fox"] * ("who:fox" in table.seen["ids"]), *["!language"] * (language == "es"))
    table.tap("age:4", "!next", "choice:0")
    Twin(records(), table).first_visit(knows_up_to=0)
    finish_sitting(table.tap("!start"), records)


def do_lesson_3(table, records):
    table.tap(*["who:fox"] * ("who:fox" in table.seen["ids"]))
    for at, step in enumerate(outline("3").steps[:-1]):
        table.tap(*(f"reveal:{at}:{part}" for part in step.to_reveal))
        if step.table:
            table.tap("!start")
            finish_table(Twin(records(), table, True, "lesson.3"))
        table.tap(f"!onward:{at}")


@pytest.mark.parametrize(
    ("venue", "ios", "language"),
    [
        as_sweep(laptop, False, "es"),
        as_sweep(site, False, "en"),
        as_sweep(laptop, True, "en"),
        (live, True, "es"),
    ],
)
def test_every_caption_of_today_and_lesson_3_is_played_from_clips(
    new_page, tmp_path, venue, ios, language
):
    page, ears = listening_page(new_page, ios, guest=False)
    with live(page, tmp_path, join=False) if venue is live else venue(page, tmp_path) as here:
        if venue is not live:  # where Today opens by itself
            here.open("today")
        do_today(table := arrive(ears, None), here.records, language)
        assert table.root.get_attribute("lang") == language
        assert (ears.unheard(), ears.clips_played > 50) == ([], True)
        here.open("lesson.3")
        do_lesson_3(table := arrive(ears, "lesson.3"), here.records)
        assert table.root.get_attribute("lang") == language
        assert (ears.unheard(), ears.clips_played > 100) == ([], True)
        assert "!silent" not in table.seen["ids"]


def test_on_ios_a_class_is_heard_from_her_first_tap_and_over_a_lost_connection(new_page, home):
    page, ears = listening_page(new_page, ios=True, guest=False)
    with live_class(home) as server:
        page.goto(server.address)
        table = ListeningDriver(ears)
        assert ears.clips_played == 0
        table.tap("who:fox")
        page.context.set_offline(True)
        page.get_by_text("Finding the class").wait_for()
        teach(server, "send", play="counting_up.hop")
        page.context.set_offline(False)
        Driver(page, "counting_up.hop")
        ears.hear()


def test_at_a_shared_table_no_move_is_cut_short_by_the_next(new_page, home):
    page, ears = listening_page(new_page, ios=False, guest=False, hurry=False)
    with live_class(home) as server:
        page.goto(server.address)
        Driver(page, touch=True).tap("who:fox")
        teach(server, "seat", play="game.classic.seven", seats=4)
        table = Driver(page, "table", touch=True)
        page.wait_for_function("() => /your turn/i.test(heard.at(-1).caption)")
        ears.hear()
        for id in next_taps(table.seen):
            page.wait_for_function("() => playing.size === 0")
            page.evaluate("cutShort = 0")
            table.tap(id)
        page.wait_for_function("(n) => heard.length >= n + 3", arg=page.evaluate("heard.length"))
        ears.hear()
        assert page.evaluate("cutShort") == 0


def test_a_notebooks_table_is_heard_from_her_first_tap(server, new_page):
    page, ears = listening_page(new_page, ios=False)
    source = 'from fantan_edu import activity\nactivity("counting_up.hop")'
    run_in_lab(page, one_cell_notebook(server, "voice", source))
    table = ListeningDriver(ears)
    assert ears.clips_played == 0
    assert table.tap("!start").caption.startswith("Now you try.")


def test_clips_are_found_under_a_hubs_base_url(new_page, tmp_path):
    page, ears = listening_page(new_page, ios=False)
    with plain_jupyter(tmp_path) as server:
        page.goto(server.url("/fantan/play?play=lesson.1"))
        assert arrive(ears, "lesson.1").tap("!onward:0")


def test_on_ios_the_site_speaks_the_screen_that_her_tap_opens_and_keeps_her_language(
    new_page, tmp_path
):
    page, ears = listening_page(new_page, ios=True, hurry=False, guest=False)
    names = set(json.loads((CLIPS / "es" / "index.json").read_bytes()).values())
    kept = """async () => {
      const name = (await caches.keys()).find((it) => it.startsWith("fantan-voice"));
      return name ? (await (await caches.open(name)).keys()).map((it) => it.url) : [];
    }"""
    copy_site(tmp_path)
    with hosting(tmp_path) as address:
        page.goto(address)
        page.get_by_role("button", name="Español").tap()
        page.locator("#today").tap()
        assert Driver(page).caption == "¿Quién juega? Toca tu dibujo."
        ears.hear()
        early = """performance.getEntriesByType("resource")
          .filter((it) => it.name.endsWith(".mp3") && it.startTime < heard[0].since).length"""
        assert page.evaluate(early) == 0
        page.wait_for_function(SAVED_OFFLINE)
        wait_until(lambda: len(page.evaluate(kept)) > len(names), seconds=180)
        assert all("/voice/es/" in url for url in page.evaluate(kept))
    page.goto("about:blank")
    page.goto(f"{address}#play=counting_down.hop&lang=es")
    arrive(ears, "counting_down.hop")
