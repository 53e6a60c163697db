"""What a scene gives its page to say and to play."""

from copy import deepcopy

import pytest

from fantan_edu import Card, Rules
from fantan_edu.stage.actions import Command
from fantan_edu.stage.who import NICKNAME, NICKNAME_DONE, choice_of
from fantan_edu.tutor.phrases import Phrase, Translator, Typed, say
from fantan_edu.tutor.speech import speech_for
from tests.support.driving import some_mistake
from tests.support.room_in_process import NAMES, in_a_room
from tests.support.spoken_walks import Recording, RecordingWalker
from tests.support.tables import play_on, sit


def spoken(scenes):
    return " ".join(str(scene["speech"]) for scene in scenes)


def shown(scenes):
    return " ".join(scene["caption"] for scene in scenes)


@pytest.mark.parametrize(
    ("language", "text", "clips"),
    [
        ("en", "The 9 of clubs has to wait for the 8 of clubs.", 3),
        ("es", "El 9 de tréboles tiene que esperar. Primero va el 8 de tréboles.", 4),
    ],
)
def test_each_catalogue_marks_its_own_pauses_and_none_is_shown(language, text, clips):
    words = say("{card} | has to wait for | {first}.", card=Card(9, "C"), first=Card(8, "C"))
    speech = speech_for(words, Translator(language))
    assert Translator(language)(words) == speech.words == text
    assert sum(map(len, speech.clips)) == clips


@pytest.mark.parametrize("name", [Typed("Ana"), "Ana", Typed("Ana | B. C"), Typed("7")])
def test_a_typed_name_is_shown_as_it_is_and_left_out_of_the_speech(name):
    words = say("{name}, | it is your turn. Tap the big round button.", name=name)
    assert Translator()(words) == f"{name}, it is your turn. Tap the big round button."
    clips = speech_for(words, Translator()).clips
    assert clips == [["It is your turn."], ["Tap the big round button."]]


def test_arithmetic_is_said_though_it_is_a_plain_string():
    assert speech_for(Phrase("{sum}.").fill(sum="3 + 4 = 7"), Translator()).words == "3 + 4 = 7."


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_nickname_is_never_said_in_today(language):
    child = RecordingWalker().tap(*["!language"] * (language == "es"), NICKNAME)
    child.send(type="tap", id=str(NICKNAME_DONE), text="Zuzu")
    child.first_visit(4)
    child = RecordingWalker(store=child.store).tap(choice_of("Zuzu")).finish_sitting()
    assert "Zuzu" in shown(child.scenes)
    assert "Zuzu" not in spoken(child.scenes)


def test_at_a_live_table_each_child_is_called_by_her_picture_and_never_by_her_name():
    def work(room):
        scenes = []
        tablets = [room.join(it, heard=lambda tablet: scenes.append(tablet.scene)) for it in NAMES]
        table = room.seat("play=game.classic.seven", NAMES, len(NAMES))
        while not table.match.game.over:
            table.play(table.match.game.legal_moves()[0])
        room.join(NAMES[0], id="another", heard=tablets[0].heard)
        return scenes, room.child(NAMES[0]).profile.picture

    scenes, picture = in_a_room(work)
    assert all(name in shown(scenes) and name not in spoken(scenes) for name in NAMES)
    assert f"{picture} lays" in spoken(scenes).lower()


def test_each_card_at_the_table_has_one_sound():
    child = sit(2, Rules.little()).tap("start")
    sounds = []
    play_on(child, each_scene=lambda scene: sounds.append(scene["sound"]))
    sounds.append(child.scene["sound"])
    laid = sum(len(move.cards) for move in child.activity.game.moves)
    assert (len([*filter(None, sounds)]), sounds[-1]) == (laid, "end")


def test_a_full_row_has_its_own_sound():
    child = Recording("little.team").start().solve()
    sounds = [it["sound"] for it in child.scenes if it["sound"] not in ("", "card")]
    assert sounds == ["row", "end"], "the second row to be filled ends the game"


@pytest.mark.parametrize("name", ["sorting.mats", "order.stairs", "counting_up.hop"])
def test_a_mistake_has_no_sound(name):
    child = Recording(name).start()
    problem = child.activity.problem
    child.scenes = []
    for event in some_mistake(lambda: deepcopy(problem)):
        child.send(type="tick") if event == Command.TICK else child.tap(event)
    assert problem.slipped
    assert child.scene["sound"] == ""


def test_the_end_of_a_sitting_sounds_once_and_not_again_when_the_page_is_turned():
    child = RecordingWalker().placed_at(3).finish_sitting()
    assert child.scene["sound"] == "end"
    assert child.turn("tall").scene["sound"] == child.tap("!language").scene["sound"] == ""
