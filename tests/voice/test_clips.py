"""The clips that come with the project: they cover all that is said, and have all been checked."""

import re
from hashlib import sha256

import pytest

from fantan_edu.shipped import CLIPS
from fantan_edu.tutor.speech import VOICED
from fantan_edu.voice.script import clip_texts
from tests.support.spoken_walks import WALKS, scenes_of, without_clips
from tests.support.voices import letters, shipped_clips

MAKE = "Run `fantan voice make` for each language. See docs/voice.md."
MOST_BYTES = 12_500_000


def test_every_sentence_in_the_script_has_a_clip():
    for language, texts in clip_texts(VOICED, rounds=3).items():
        assert len(texts) > 1500
        assert sorted(texts - set(shipped_clips(language).file_by_text)) == [], MAKE


@pytest.mark.parametrize("name", WALKS)
def test_all_of_each_caption_that_a_child_meets_is_said_by_clips(name):
    scenes = scenes_of(name, seed=0)
    assert len(scenes) > 20
    assert without_clips(scenes) == set(), MAKE
    for scene in scenes:
        assert letters(str(scene["speech"]["clips"])) == letters(scene["caption"])


def test_a_caption_of_an_older_lesson_is_found_to_have_no_clip():
    scene = {"speech": {"language": "es", "clips": [["Es un resto."], ["Toca la flecha dorada."]]}}
    assert without_clips([scene]) == {"Es un resto."}


@pytest.mark.parametrize("language", VOICED)
def test_the_files_are_those_of_the_index_and_are_small_enough(language):
    files = {path.stem: path.read_bytes() for path in (CLIPS / language).glob("*.mp3")}
    assert set(files) == set(shipped_clips(language).file_by_text.values())
    assert all(sha256(mp3).hexdigest().startswith(name) for name, mp3 in files.items())
    assert sum(map(len, files.values())) < MOST_BYTES


@pytest.mark.parametrize("language", VOICED)
def test_a_recogniser_has_heard_every_clip_and_misheard_no_number_in_a_sentence(language):
    clips = shipped_clips(language)
    assert set(clips.hearings) == set(clips.file_by_text), f"Run `fantan voice check {language}`."
    assert clips.misheard_sentences() == []


@pytest.mark.parametrize("language", VOICED)
def test_no_clip_is_heard_as_a_word_that_is_unfit_for_children(language):
    """Some takes of "six", "rey" and "pájaro" are heard as these."""
    unfit = re.compile(r"(?i)\b(sex|sexo|rape|pajero)\b")
    assert [it for it in shipped_clips(language).hearings.values() if unfit.search(it.heard)] == []
