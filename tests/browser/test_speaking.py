"""When a table speaks, with which voice, and what waits for it."""

import pytest
from playwright.sync_api import expect

from fantan_edu.shipped import CLIPS
from tests.support.bare_page import show_host
from tests.support.driving import Driver, next_taps
from tests.support.learner import Learner
from tests.support.site_host import hosting
from tests.support.tables import about_to_lay
from tests.support.voices import IOS_RULE, USUAL, Ears, install_voices, voice

OLDER = "leftovers.deal"  # an activity that has no clips
# No clip, no utterance and no longer timer ever ends, so whatever waits for one hangs.
NOTHING_ENDS = """(longest) => {
  const wait = setTimeout;
  window.setTimeout = (work, delay) =>
    String(work).includes('"tick"') || !(delay > longest) ? wait(work) : 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    this.dispatchEvent = () => {};
    start.call(this);
  };
  speechSynthesis.speak = () => {};
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    (folder / "voice").symlink_to(CLIPS)
    (folder / "index.html").write_text('<link rel="icon" href="data:,">')
    with hosting(folder) as address:
        yield address


@pytest.fixture
def show(new_page, address):
    def table_and_ears(child, voices=USUAL, ios=False, framed=False, **options):
        page = new_page(**options)
        install_voices(page, voices)
        if ios:
            page.add_init_script(IOS_RULE)
        ears = Ears(page)
        page.goto(address)
        show_host(page, child.host, framed)
        return Driver(page), ears

    return table_and_ears


def spoken_by_the_device(table):
    table.page.wait_for_function("(words) => spoken.at(-1)?.[1] === words", arg=table.caption)
    return table.page.evaluate("spoken.at(-1)[0]")


def test_a_caption_with_clips_is_played_and_repeated_with_no_device_voice(show):
    table, ears = show(about_to_lay())
    table.tap("!hint")
    ears.hear()
    table.item("!repeat").click()
    ears.hear(table.caption * 2)
    table.tap("!language")
    ears.hear()
    assert table.page.evaluate("spoken") == []


def test_other_text_goes_to_a_local_voice_of_its_language(show):
    table, _ = show(Learner(OLDER).start())
    assert spoken_by_the_device(table.tap("!hint")) == "here"
    assert spoken_by_the_device(table.tap("!language")) == "aquí"


@pytest.mark.parametrize(("locale", "chosen"), [("en-US", "US"), ("en-GB", "GB"), ("fr-FR", "US")])
def test_a_voice_of_the_browsers_region_comes_before_the_devices_default(show, locale, chosen):
    voices = [voice(it, f"en_{it}", default=it == "AU") for it in ("AU", "GB", "US")]
    table, _ = show(Learner(OLDER).start(), voices, locale=locale)
    assert spoken_by_the_device(table.tap("!hint")) == chosen


def test_safaris_joke_voices_are_passed_over_and_a_missing_voice_is_shown(show):
    names = ("Albert", "Bad News", "Eddy", "Samantha")
    table, _ = show(Learner(OLDER).start(), [voice(it, "en-US", default=True) for it in names])
    assert spoken_by_the_device(table.tap("!hint")) == "Samantha"
    expect(table.tap("!language").item("!silent")).to_have_text("Sin voz")
    table.page.evaluate("addVoice", voice("Mónica", "es-ES"))
    table.item("!repeat").click()
    assert spoken_by_the_device(table) == "Mónica"


def test_a_device_voice_takes_over_if_the_clips_cannot_be_had(show):
    table, _ = show(about_to_lay(), console=False)
    table.page.route("**/*.mp3", lambda request: request.abort())
    assert spoken_by_the_device(table.tap("!hint")) == "here"


def test_a_caption_that_has_only_some_of_its_clips_is_shown_to_have_no_voice(show):
    table, ears = show(Learner(OLDER), [])
    table.item("!start").click()
    ears.hear("Now you try.")
    table.item("!silent").wait_for()


def test_mute_stops_the_clip_that_is_playing_and_all_later_speech_and_sounds(show):
    table, ears = show(about_to_lay(), hurry=False)
    page = table.page
    table.tap("!hint")
    page.wait_for_function("playing.size > 0")
    table.tap("!mute")
    page.wait_for_function("playing.size === 0")
    assert page.evaluate("cutShort") > 0
    played = ears.clips_played
    card, place = next_taps(table.seen)
    table.tap(card).item(place).click()
    table.item(f"laid:{card}:0").wait_for()
    assert (ears.clips_played, page.evaluate("[notes, spoken]")) == (played, [[], []])
    assert table.item("!repeat").is_disabled()


def test_a_card_going_down_has_a_sound(show):
    table, _ = show(about_to_lay())
    card, place = next_taps(table.seen)
    assert table.tap(card).page.evaluate("notes") == []
    assert table.tap(place).page.evaluate("notes")[:2] == [220, 440]


def test_each_number_is_said_at_its_own_hop_and_none_is_cut_short(show):
    child = Learner("counting_up.hop", level=2).start()
    while child.scene["tick"] is None:
        child.tap(child.next_tap())
    table, ears = show(child, framed=True, hurry=False)
    table.root.locator(".ft-caption").click()
    table.page.wait_for_function("heard.at(-1).caption.includes('hops up')")
    ears.hear()
    hops = [it for it in table.page.evaluate("heard") if it["caption"].strip(" …").isdecimal()]
    assert len(hops) >= 2
    assert all(len(it["clips"]) == 1 for it in hops)
    assert table.page.evaluate("cutShort") == 0


@pytest.mark.parametrize("silence", ["locked", "interrupted", "clips are late", "voice is stuck"])
def test_computer_players_do_not_wait_for_speech_that_is_not_playing(show, silence):
    table, _ = show(about_to_lay(), ios=True, console=False)
    page = table.page
    page.evaluate(NOTHING_ENDS, 0 if silence in ("locked", "interrupted") else 1000)
    card, place = next_taps(table.seen)
    if silence == "locked":
        page.evaluate("() => { AudioContext.prototype.resume = async () => {}; }")
    if silence == "clips are late":
        page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    if silence == "voice is stuck":
        page.route("**/*.mp3", lambda request: request.abort())
    table.tap(card)

    def lay():
        table.item(place).click()
        if silence == "interrupted":
            page.wait_for_function("heard.length > 1 && heard.at(-1).clips.length")
            expect(table.root).to_have_attribute("data-ticking", "true")
            page.evaluate("interrupt()")

    table.answered(lay)
    assert table.caption.endswith("Your turn.")
