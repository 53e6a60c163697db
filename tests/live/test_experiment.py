"""A class that pools its deals, through a real server."""

import json
import re
from pathlib import Path

from fantan_edu.records import keys
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.records.roster import Roster
from fantan_edu.units.reading import find_unit
from fantan_edu.web.pages.teaching import period_path
from tests.support.live import Pupil, fetch, seated, teach, to_play
from tests.support.pooling import description, dots, guess, guess_changes, projected
from tests.support.servers import live_class, wait_until

SAMPLES = json.loads((Path(__file__).parents[1] / "samples" / "pooled-v1.json").read_bytes())


def own_tally(pupil):
    """The hands with no seven, and all the hands, as her own screen has them."""
    return tuple(map(int, re.search(r"in (\d+) of (\d+)", pupil.look().caption).groups()))


def total_of(*tallies):
    missed, hands = map(sum, zip(*tallies, strict=True))
    return f"The class: {hands} hands: {100 * missed / hands:.1f}%."


def said(server):
    return description(projected(server)["chart"])


def test_each_hand_counts_once_across_devices_questions_a_restart_and_a_deletion(home):
    with live_class(home) as server:
        fox, owl = Pupil(server, "fox"), Pupil(server, "owl")
        teach(server, "send", play="chances.deal")
        guess(fox.look(), 99).tap("deal:100")
        assert teach(server, "experiment", question="no_seven") is None
        guess(fox.look(), 10).tap("deal:10", "deal:100")
        assert "<b>1</b> guess is in" in projected(server)["chart"]
        guess(owl.look(), 20).tap("deal:10")
        teach(server, "experiment", showing="results")
        assert total_of(own_tally(fox), own_tally(owl)) in said(server)
        teach(server, "ask-who")
        fox, owl = Pupil(server, "fox").tap("deal:1"), Pupil(server, "owl")
        teach(server, "experiment", question="seat")
        assert "<b>0</b> guesses are in" in projected(server)["chart"]
        teach(server, "experiment", question="no_seven")
        tallies = own_tally(fox), own_tally(owl)
        assert [hands for _, hands in tallies] == [111, 10]
        assert total_of(*tallies) in said(server)
        before = projected(server)
        everything = json.dumps(before) + fetch(server.url("/teacher/experiment"))[1]
        profiles = Roster(FolderStore()).profiles(keys.FIRST_CLASS)
        assert len(profiles) == 2
        for profile in profiles:
            assert not re.search(rf"\b({profile.name}|{profile.id})\b", everything, re.IGNORECASE)
            assert profile.id not in FolderStore().read(keys.live_experiment(keys.FIRST_CLASS))
        assert "Worked out" not in everything
    with live_class(home) as server:
        assert projected(server) == before
        owl.join(server).tap("deal:10")
        assert total_of(tallies[0], own_tally(owl)) in said(server)
        assert teach(server, "delete", to="Fox", sure="yes") is None
        assert said(server).startswith("1 guess. 20%.")
        assert total_of(own_tally(owl)) in said(server)
        teach(server, "experiment", question="no_seven", afresh="yes")
        assert "<b>0</b> guesses are in" in projected(server)["chart"]
        assert "pad:1" in owl.look().targets


def test_another_days_results_wait_to_be_asked_for_and_another_class_has_its_own(home):
    storage = FolderStore()
    storage.write(keys.live_experiment(keys.FIRST_CLASS), json.dumps(SAMPLES["class"]))
    with live_class(home) as server:
        fox = Pupil(server, "fox")
        [profile] = Roster(storage).profiles(keys.FIRST_CLASS)
        for name in ("no_seven", "passes"):
            folder = f"{keys.class_learners(keys.FIRST_CLASS)}/{profile.id}"
            storage.write(f"{folder}/pool.{name}-state.json", json.dumps(SAMPLES[name]))
        assert projected(server) == {}
        assert "Add to the results of 2026-03-10" in fetch(server.url("/teacher/experiment"))[1]
        assert "No experiment is going on" in teach(server, "experiment", showing="answer")

        teach(server, "experiment", earlier="no_seven")
        assert total_of(own_tally(fox)) in said(server)
        assert own_tally(fox)[1] == 20
        teach(server, "experiment", question="passes")
        assert "<b>0</b> guesses are in" in projected(server)["chart"]
        guess_changes(fox.look(), "less", "same", "more").tap("play:10").wait()
        teach(server, "experiment", showing="results", measure="lead")
        assert "Goes down: 0. Stays the same: 0. Goes up: 1." in said(server)
        assert "The class: 10 games" in said(server)

        teach(server, "add-class", title="Afternoon")
        assert projected(server) == {}
        stale = teach(server, "experiment", question="seat", for_class=keys.FIRST_CLASS)
        assert "this page is of another class" in stale
        teach(server, "change-class", **{"class": keys.FIRST_CLASS})
        assert len(dots(projected(server)["chart"], "wholes")) == 1


def test_she_is_asked_before_a_question_ends_a_game_or_empties_its_chart(server):
    def asked(**fields):
        answer = fetch(server.url("/teacher/experiment"), question="no_seven", ask="yes", **fields)
        return json.loads(answer[1]).get("question")

    fox, owl = seated(server, ["fox", "owl"])
    to_play([fox, owl]).move()
    assert "The game will be put away" in asked()
    assert projected(server) == {}
    assert "pad:1" not in fox.look().targets
    assert asked(sure="yes") is None
    guess(fox.look(), 30)
    assert asked() is None
    assert "cannot be brought back" in asked(afresh="yes")
    assert "<b>1</b> guess is in" in projected(server)["chart"]


def test_the_answer_comes_from_a_worker_and_bad_requests_are_refused(server):
    teach(server, "experiment", question="seat")
    for field, value in (("question", "luck"), ("showing", "names"), ("measure", "turns")):
        assert f"{field} must be" in teach(server, "experiment", **{field: value})
    for path in ("experiment", "experiment/news"):
        assert fetch(f"{server.origin}/teacher/{path}")[0] == 403
    teach(server, "experiment", showing="answer")
    found = wait_until(lambda: re.search(r"1,000,000 games: ([\d.]+)%", said(server)))
    assert abs(float(found[1]) - 27.1) < 0.3
    assert "send-again" not in projected(server)["controls"]
    teach(server, "send", play="today")
    assert "send-again" in projected(server)["controls"]


def test_the_periods_that_can_be_pooled_lead_to_their_questions(server):
    choices = fetch(server.url("/teacher/experiment?choose"))[1]
    linked = set()
    for period in find_unit("grades-6-8").periods:
        page = fetch(server.url(f"/teacher/guide/{period_path(period)}"))[1]
        linked.update(re.findall(r'href="../../../experiment\?choose#(lesson-\d+)"', page))
    assert linked == set(re.findall(r'id="(lesson-\d+)"', choices))
    assert len(linked) == 3
