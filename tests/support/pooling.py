"""Taking part in a class's experiment, as a child and as the projector."""

import json
import re
from html import unescape

from fantan_edu.course.invent_a_rule.experiment import MEASURES
from tests.support.live import fetch


def guess(child, number):
    return child.tap(*(f"pad:{digit}" for digit in str(number)), "pad:enter")


def guess_changes(child, *guesses):
    """Make the workshop's three guesses, and go on to the games."""
    return child.tap(*map(":".join, zip(MEASURES, guesses, strict=True)), "!on")


def projected(server, language="en"):
    """The changing parts of the experiment's page, as HTML."""
    status, text = fetch(server.url(f"/teacher/experiment/news?lang={language}"))
    assert status == 200, text
    return json.loads(text)


def description(chart):
    """What a screen reader is told of a chart."""
    return unescape(re.search(r'role="img" aria-label="([^"]*)"', chart)[1])


def dots(chart, kind):
    """The place and radius of each dot in one panel."""
    group = re.findall(rf'<g class="dots {kind}">(.*?)</g>', chart)
    circles = re.findall(r'cx="(.*?)" cy="(.*?)" r="(.*?)"', "".join(group))
    return [tuple(map(float, circle)) for circle in circles]
