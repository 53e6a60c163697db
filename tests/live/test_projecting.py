"""One problem on the projector, in a running class."""

import json

from tests.support.live import Pupil, dial, teach
from tests.support.records import counts


class Projector(Pupil):
    def __init__(self, server):
        self.heard, self._sent, self.line = [], 0, dial(server.url("/teacher/poll"))
        self.scene = {"revision": None, "items": []}


def test_everyone_answers_one_problem_and_the_projector_names_nobody(server):
    pupils = [Pupil(server, picture) for picture in ("fox", "owl", "cat")]
    assert teach(server, "project", play="counting_up.hop", level=2) is None
    assert len({pupil.look().caption for pupil in pupils}) == 1
    for pupil, at in zip(pupils, (0, 0, 1), strict=True):
        pupil.look().tap(pupil.hand[at], pupil.targets[0])
        assert pupil.caption == "Look at the big screen."
    projector = Projector(server).look().tap("answers")
    texts = [item.get("text") for item in projector.scene["items"]]
    assert [text for text in texts if text in ("1", "2", "3")] == ["2", "1"]
    assert not any(name in json.dumps(projector.heard) for name in ("Fox", "Owl", "Cat"))
    assert counts() == {}
    teach(server, "end-projecting")
    assert pupils[0].look().scene["name"] == "today"
