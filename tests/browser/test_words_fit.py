"""In the languages that are shipped, every word on a stage fits at its full size."""

import pytest

from fantan_edu.course.catalogue import LESSONS
from fantan_edu.tutor.languages import LANGUAGES
from tests.support.scenes import check_on_devices, check_scene
from tests.support.stage_words import misfits
from tests.support.sweeps import as_sweep
from tests.support.tour import lesson_scenes, trail_scenes


@pytest.mark.parametrize("language", [as_sweep(it) if it == "en" else it for it in LANGUAGES])
def test_words_stay_in_their_boxes_and_off_each_other(new_page, language):
    scenes = [scene for lesson in LESSONS for scene in lesson_scenes(lesson, language)]
    for scene in scenes:
        check_scene(scene, tallest=560)
        check_on_devices(scene)
    found = misfits(new_page(), scenes + trail_scenes(language))
    assert not found, "\n".join(found)
