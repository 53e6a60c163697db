"""One problem on the projector, in a running class."""

import json

from tests.support.live import Pupil, dial, teach
from tests.support.records import counts
from tests.support.servers import free_port, live_class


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
    labels = [item["label"] for item in projector.scene["items"] if "label" in item]
    assert sorted(label.partition(":")[0] for label in labels) == ["1 answer", "2 answers"]
    assert not any(name in json.dumps(projector.heard) for name in ("Fox", "Owl", "Cat"))
    assert counts() == {}
    teach(server, "end-projecting")
    assert pupils[0].look().scene["name"] == "today"


def test_a_problem_and_its_answers_come_back_after_a_kill(home):
    port = free_port()
    with live_class(home, port) as before:
        fox, owl = Pupil(before, "fox"), Pupil(before, "owl")
        teach(before, "project", play="counting_up.hop", level=2)
        fox.look().tap(fox.hand[0], fox.targets[0])
        hand, caption = owl.look().hand, owl.caption
        answers = [*Projector(before).look().tap("answers").items]
        before.process.kill()
    with live_class(home, port) as after:
        assert fox.join(after).caption == "Look at the big screen."
        assert (owl.join(after).hand, owl.caption) == (hand, caption)
        projector = Projector(after).look()
        assert [*projector.items] == answers
        owl.tap(owl.hand[0], owl.targets[0])
        assert projector.look().scene["progress"] == [2, 2]
