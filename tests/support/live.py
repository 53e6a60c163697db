"""A live class's pupils and teacher, speaking to a real server with no browser."""

import json
import secrets
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

import websocket

from fantan_edu import Card
from fantan_edu.web.handlers.sockets import BURST
from tests.support.driving import next_taps
from tests.support.learner import Learner


def fetch(address, **form):
    """The status and text of an answer. A `form` makes it a POST."""
    try:
        with urlopen(address, urlencode(form, doseq=True).encode() if form else None) as answer:
            return answer.status, answer.read().decode(errors="replace")
    except HTTPError as refusal:
        with refusal:
            return refusal.code, refusal.read().decode()


def dial(address, **options):
    return websocket.create_connection(address.replace("http", "ws", 1), timeout=30, **options)


def closing_code(line):
    while True:
        kind, data = line.recv_data()
        if kind == websocket.ABNF.OPCODE_CLOSE:
            return int.from_bytes(data[:2])


def teach(server, action, **fields):
    """Do one of the teacher's actions, and give her the problem if there is one."""
    _, answer = fetch(server.url(f"/teacher/{action}"), sent="by a test", **fields)
    return json.loads(answer).get("problem")


def ask_report(server, for_class=None, **request):
    """What the report's page is told when it asks this."""
    address = server.url("/teacher/report") + (f"&for_class={for_class}" if for_class else "")
    with urlopen(address, json.dumps(request).encode()) as answer:
        return json.load(answer)


def tiles(server, names="yes"):
    """The tiles' HTML by child, in the order shown."""
    line = dial(f"{server.url('/teacher/socket')}&names={names}")
    try:
        return dict(json.loads(line.recv())["tiles"])
    finally:
        line.shutdown()


class Pupil(Learner):
    """One device. `heard` is every message that it has been sent."""

    def __init__(self, server, name=None, device=None):
        self.device, self.heard = device or secrets.token_hex(16), []
        self.join(server)
        if name:
            self.tap(f"who:{name}")

    def join(self, server):
        self._server = server
        self.line, self._sent = dial(f"{server.address}/socket?device={self.device}"), 0
        self.scene = {"revision": None, "items": []}
        return self.look()

    def send(self, **event):
        self._sent += 1
        self.line.send(json.dumps({"revision": self.scene["revision"], **event}))
        while self._listen().get("news", False) is not False:
            pass
        return self

    def look(self):
        """Come up to date. A test is faster than any child, and a new line has a new allowance."""
        if self._sent > BURST / 2:
            self.line.shutdown()
            return self.join(self._server)
        return self.send(type="hello")

    def until(self, condition):
        """Listen, asking for nothing, until this is true of the device."""
        for _ in range(40):
            if condition(self):
                return self
            self._listen()
        raise AssertionError(f"still at {self.scene['name']}: {self.caption}")

    @property
    def hand(self):
        return [id for id in self.targets if self.items[id].get("kind") == "card"]

    @property
    def laid(self):
        return [id for id in self.items if id.startswith("laid:")]

    def move(self):
        """Make a legal move in a classic game."""
        return self.tap(*next_taps({"ids": list(self.items), "hand": self.hand}))

    def _listen(self):
        message = json.loads(self.line.recv())
        if not message:
            return {"news": None}
        self.heard.append(message)
        self.show(message)
        return message


HOP = {"play": "counting_up.hop", "level": 2, "code": "100-200-0107"}


def wrong_hop(ids, hand):
    """The taps of a mistake in *Hop up*: the highest card, in the lowest place."""
    place = next(id for id in ids if id.startswith("at:"))
    return [max(hand, key=lambda card: Card.parse(card).rank), place]


def seated(server, names, **choices):
    pupils = [Pupil(server, name) for name in names]
    choices = {"play": "game.classic.seven", "seats": len(names), **choices}
    assert teach(server, "seat", **choices) is None
    return [pupil.look() for pupil in pupils]


def to_play(pupils):
    return next((pupil for pupil in pupils if "pass" in pupil.look().controls), None)
