"""Making and checking clips, with stand-ins for the two models."""

import sys
from itertools import islice

import pytest

from fantan_edu.commands.main import main
from fantan_edu.voice.clip_folder import ClipFolder, Hearing
from fantan_edu.voice.making import listen_to_new, make_missing, remake_misheard

TEXTS = ("Count with me", "Sí, 6.", "7")


def speak(text, take):
    return f"{text} take {take}".encode()


def hearing_only(good_takes, otherwise="number misheard"):
    def listen(text, mp3):
        heard_well = mp3 == speak(text, good_takes.get(text, 0))
        return Hearing("same words", text) if heard_well else Hearing(otherwise, "something else")

    return listen


@pytest.fixture
def path(tmp_path):
    list(make_missing(ClipFolder(tmp_path / "es"), TEXTS, speak))
    return tmp_path / "es"


def test_making_carries_on_from_where_it_was_stopped(tmp_path):
    first = list(islice(make_missing(ClipFolder(tmp_path / "es"), TEXTS, speak), 2))
    rest = list(make_missing(ClipFolder(tmp_path / "es"), TEXTS, speak))
    assert sorted(first + rest) == sorted(TEXTS)
    assert [ClipFolder(tmp_path / "es").read(it) for it in TEXTS] == [speak(it, 0) for it in TEXTS]


def test_a_clip_whose_file_is_gone_is_made_and_heard_again(path):
    list(listen_to_new(folder := ClipFolder(path), hearing_only({})))
    (path / f"{folder.file_by_text['7']}.mp3").unlink()
    assert list(make_missing(ClipFolder(path), TEXTS, speak)) == ["7"]
    assert list(listen_to_new(ClipFolder(path), hearing_only({}))) == ["7"]


def test_unused_clips_and_stray_files_are_removed(path):
    (path / "0123456789.mp3").write_bytes(b"left by a command that was stopped")
    assert ClipFolder(path).keep_only(["7"]) == 3
    assert [it.read_bytes() for it in path.glob("*.mp3")] == [speak("7", 0)]
    assert list(ClipFolder(path).file_by_text) == ["7"]


def test_a_misheard_clip_gives_way_to_the_first_take_that_is_heard_well_even_over_two_runs(path):
    listen = hearing_only({"Sí, 6.": 4})
    list(listen_to_new(ClipFolder(path), listen))
    assert ClipFolder(path).misheard_sentences() == ["Sí, 6."]
    list(islice(remake_misheard(ClipFolder(path), speak, listen, 8), 2))
    assert len(list(remake_misheard(ClipFolder(path), speak, listen, 8))) == 2
    folder = ClipFolder(path)
    assert (folder.read("Sí, 6."), folder.misheard_sentences()) == (speak("Sí, 6.", 4), [])
    assert len(list(path.glob("*.mp3"))) == len(TEXTS)


def test_a_take_that_is_no_better_is_not_kept_or_tried_twice(path):
    listen = hearing_only({"7": 99})
    list(listen_to_new(ClipFolder(path), listen))
    assert len(list(remake_misheard(ClipFolder(path), speak, listen, 8))) == 7
    assert list(remake_misheard(ClipFolder(path), speak, listen, 8)) == []
    assert ClipFolder(path).read("7") == speak("7", 0)


def test_of_takes_that_are_all_misheard_the_nearest_is_kept(path):
    def listen(text, mp3):
        near = mp3 == speak("Count with me", 2)
        return Hearing("same numbers", "Count with him" if near else "Cow")

    list(listen_to_new(ClipFolder(path), listen))
    list(remake_misheard(ClipFolder(path), speak, listen, 4))
    assert ClipFolder(path).read("Count with me") == speak("Count with me", 2)


def test_without_its_packages_the_command_says_how_to_get_them(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "onnx", None)
    assert main(["voice", "make", "en", "--voices", "kokoro-js-1.2.1.tgz"]) != 0
    assert "pip install -e '.[voice]'" in capsys.readouterr().err
