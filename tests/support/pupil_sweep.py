"""Several pupils tap at random in one live class, and every message to them is checked."""

import asyncio
import logging
import re
from collections import Counter, defaultdict
from dataclasses import asdict
from random import Random
from unittest.mock import patch

from fantan_edu.art.cards import FACES
from fantan_edu.course.catalogue import LESSONS
from fantan_edu.course.class_questions import QUESTIONS
from fantan_edu.course.outline import outline
from fantan_edu.course.parts import PartKind
from fantan_edu.players.playing import played_out
from fantan_edu.practice.practice import Practice
from fantan_edu.records import keys
from fantan_edu.records.attempts import Kind
from fantan_edu.stage.who import choice_of
from fantan_edu.table.games import GAMES
from fantan_edu.table.saved import keep_match
from fantan_edu.table.seating import HELP_LEVELS, Seat
from fantan_edu.table.table import Table
from fantan_edu.trail.records import GAME, Route, Stop
from fantan_edu.trail.step_tables import step_table
from fantan_edu.web.live.pool import PoolRun
from fantan_edu.web.live.welcome import Welcome
from tests.support.leaks import CAUSE, Leak, check_message, written_by
from tests.support.room_in_process import NAMES, open_room
from tests.support.tables import taps_for

PUPILS, ABSENT = NAMES[:4], NAMES[4]
HOUSE_RULES = ("aces,wrap,passes2,pips", "pips", "wrap,passes1", "aces")
NEVER_OFFERED = ("!grown_ups", "set_up", "!project", "!print_journal", "print", "lesson:6")
PROBLEM = "counting_up.hop"
_ON_EVERY_SCREEN = {"!mute", "!language", "!who"}  # the host answers these, whatever is on show
# An untried control comes first. After that, those that lead deeper are the likeliest.
_UNTRIED = 100
_WEIGHTS = dict.fromkeys(("!mute", "!language", "!back", "new", "sort", "stack", "rules"), 0.2)
_WEIGHTS |= dict.fromkeys(("!hint", "!on", "!next", "!try", "at", "card"), 3)


class Sweep:
    """`offered` and `tapped` count the kinds of control on each kind of screen."""

    def __init__(self, room, seed):
        self.room, self.rng = room, Random(seed)
        self.messages = self.events = self.moves_allowed = 0
        self.offered, self.tapped = defaultdict(set), defaultdict(Counter)
        self.looks = set()  # the languages, shapes, cards, help and hints that games were met in
        shapes = ("wide", "tall")
        self.pupils = [
            room.join(name, heard=self._heard, shape=shapes[at % 2])
            for at, name in enumerate(PUPILS)
        ]
        self.spare = room.join(id="spare tablet", heard=self._heard)

    @property
    def untapped(self):
        return {
            (screen, kind)
            for screen, kinds in self.offered.items()
            for kind in kinds - {*+self.tapped[screen]} - _ON_EVERY_SCREEN
        }

    def live_game(self, game, house, taps):
        """A shared table, from its deal to the next, with a tablet that only shows it."""
        self._adjust_everyone()
        seated = PUPILS[: self.rng.choice((2, 3, 4))]
        self.room.send("play=" + PROBLEM)
        table = self.room.seat(f"play={game}&house={house}", seated, max(len(seated), 3))
        tablets = [*self.pupils[: len(seated)], self._watch(table)]
        for stage in ("begun", "halfway", "handed over", "over"):
            if stage == "handed over":
                self.room.classroom.tables.hand_over(self.room.child(seated[0]), True)
                self.tap_about(tablets, taps // 2)
                self.room.classroom.tables.hand_over(self.room.child(seated[0]), False)
                continue
            self._play_on(table, {"begun": 0, "halfway": 0.5, "over": 1}[stage])
            self.tap_about(tablets, taps)
        self.room.teacher.end_tables()

    def computer_game(self, game, house, taps):
        self._adjust_everyone()
        self.room.send(f"play={game}&house={house}")
        self._play_own_games(self.pupils[:2], taps)

    def lesson(self, number, taps, only=None):
        """Each step, or `only` those that have a part of these kinds."""
        page = outline(str(number))
        self._leave_shared_matches(page)
        self.room.send(f"play=lesson.{number}")
        for at, step in enumerate(page.steps):
            parts = filter(None, (step.table, *step.parts, *step.boxes))
            if only and not any(part.kind in only for part in parts):
                continue
            tablets = self.rng.sample(self.pupils, 2)
            for tablet in tablets:
                self._go_to_step(tablet, at)
                if step.table:
                    tablet.tap("!start")
            self._play_own_games(tablets, 3 * taps if step.table else taps)

    def activity(self, name, taps):
        self.room.send(f"play={name}")
        self.tap_about(self.rng.sample(self.pupils, 2), taps)

    def interruptions(self, taps):
        """A pause, a projected problem and an error, in the middle of a shared game."""
        teacher, projection = self.room.teacher, self.room.classroom.projection
        self._watch(self.room.seat("play=game.classic.seven", PUPILS))
        everyone = [*self.pupils, self.spare]
        teacher.pause(True)
        self.tap_about(everyone, taps)
        teacher.pause(False)
        projection.start(PROBLEM, 2)
        self.tap_about(everyone, 3 * taps)
        projection.end()
        for tablet in everyone:
            self._break(tablet)
        self.tap_about(everyone, taps)
        teacher.end_tables()

    def todays_game(self, lesson, taps):
        """Today, for children who have come to the game at the end of their sitting."""
        self.room.send("play=mat")
        records, tablets = self.room.classroom.records, self.pupils[:2]
        for child in (tablet.device.child for tablet in tablets):
            sitting = self.room.classroom.devices.of(child).host.sitting
            sitting.note(Kind.AGE, number=12)
            sitting.note(Kind.CHOSEN, number=lesson)
            route = asdict(Route([Stop(lesson, GAME, main=True)]))
            records.save(f"{keys.learner_folder(child.id)}/today.json", "route", **route)
        self.room.send("play=today")
        for tablet in tablets:
            tablet.tap("!start")
        self._play_own_games(tablets, taps)

    def pictures(self, taps):
        """Children try each other's pictures in a game and a lesson, and the teacher answers."""
        devices, everyone = self.room.classroom.devices, [*self.pupils, self.spare]
        self.room.send("play=lesson.12")
        self.room.seat("play=game.classic.seven", PUPILS[:3])
        own = dict(zip(PUPILS, self.pupils, strict=True))
        for _ in range(taps):
            tablet = self.rng.choice(everyone)
            taken = {*PUPILS[:3], *(it.device.child.name for it in everyone if it.device.child)}
            before = tablet.device.child
            if before and self.rng.random() < 0.3:
                tablet.tap("!who")
            else:
                self._act(tablet, may_leave=True)
            if (child := tablet.device.child) and child is not before:
                if child.name in taken and own.get(child.name) is not tablet:
                    raise Leak(f"another's picture: {tablet.id} took {child.name}'s unasked")
                own[child.name] = tablet
            request = devices.requests.from_device(tablet.id)
            if request and self.rng.random() < 0.2:
                devices.refuse(request)
            elif request and self.rng.random() < 0.4:
                own[request.child.name] = tablet
                self.room.teacher.allow_move(request)
                self.moves_allowed += 1
        self.room.teacher.end_tables()
        devices.release_all()
        for name, tablet in zip(PUPILS, self.pupils, strict=True):
            tablet.tap(str(choice_of(name)))

    def tap_about(self, tablets, taps):
        for _ in range(taps):
            for number in self.room.classroom.tables.numbers:
                table = self.room.classroom.tables.numbered(number)
                if table.match.computer_to_play and not self.room.classroom.interrupted:
                    table.play(self.rng.choice(table.match.game.legal_moves()))
            to_play = [tablet for tablet in tablets if "pass" in tablet.offered]
            self._act(self.rng.choice([*tablets, *to_play, *to_play, *to_play]))

    def _heard(self, tablet):
        self.messages += 1
        self.offered[screen_of(tablet)] |= {*map(kind_of, tablet.offered)}
        if tablet.match and (child := tablet.device.child):
            self.looks |= {tablet.scene["language"], tablet.shape, child.cards, child.help}
            if turn := tablet.activities[-1].screen.turn:
                self.looks.add(turn.coach.help.rung)
        check_message(tablet, self.room.classroom.members.children)

    def _act(self, tablet, may_leave=False):
        """One event: mostly a tap on whichever kind of control has been tapped least here."""
        rng, scene, chance = self.rng, tablet.scene, self.rng.random()
        self.events += 1
        boxes = scene["journal"]["boxes"] if scene["journal"] else []
        text = written_by(tablet.device.child.name) if tablet.device.child else ""
        counts = self.tapped[screen_of(tablet)]
        ids = [id for id in tablet.offered if may_leave or id != "!who"]
        unseen = [id for id in ids if not counts[kind_of(id)] and not id.startswith("!")]
        if chance < 0.02:
            tablet.drop()
            tablet.reload()
        elif chance < 0.05:
            tablet.report(type="tap", id=rng.choice(NEVER_OFFERED))
        elif boxes and chance < 0.4:
            name = rng.choice(boxes)["name"]
            tablet.report(type="write", id=name, text=text, writer=scene["writer"])
        elif scene["tick"] is not None and chance < 0.7:
            tablet.report(type="tick")
        elif "pass" in ids and tablet.match and not unseen and chance < 0.25:
            self._make_move(tablet)
        else:
            kinds = defaultdict(list)
            for id in ids:
                kinds[kind_of(id)].append(id)
            weights = [
                _WEIGHTS.get(kind, 1) if counts[kind] or kind in _ON_EVERY_SCREEN else _UNTRIED
                for kind in kinds
            ]
            kind = rng.choices([*kinds], weights)[0]
            counts[kind] += 1
            tablet.report(type="tap", id=rng.choice(kinds[kind]), text=text * (kind == "check"))

    def _make_move(self, tablet):
        game = tablet.match.game
        for id in taps_for(self.rng.choice(game.legal_moves()), game.fans):
            tablet.report(type="tap", id=id)

    def _adjust_everyone(self):
        for name in PUPILS:
            looks = (self.rng.choice(it) for it in (("en", "es"), FACES, HELP_LEVELS))
            self.room.teacher.adjust(self.room.child(name), *looks)

    def _watch(self, table):
        if self.spare.scene["name"] != "welcome":
            self.spare.tap("!who")
        self.spare.reload()
        return self.spare.tap("tables", f"table:{table.number}")

    def _play_on(self, table, share):
        """Make this share of the deal's remaining moves. The tablets hear only of the last."""
        game = table.match.game
        moves = played_out(game, rng=self.rng).moves[len(game.moves) :]
        if moves := moves[: round(share * len(moves))]:
            for move in moves[:-1]:
                table.match.play(move)
            table.play(moves[-1])

    def _play_own_games(self, tablets, taps):
        self.tap_about(tablets, taps)
        for tablet in tablets:
            self._finish_own_game(tablet)
        self.tap_about(tablets, taps // 2)

    def _finish_own_game(self, tablet):
        table = tablet.activities[-1]
        if isinstance(table, Table) and table.showing != "cover":
            game = played_out(table.game, rng=self.rng)
            table.match.replace_deals(table.match.deals.with_game(game))
            table.open(table.sitting)
            tablet.reload()

    def _go_to_step(self, tablet, at):
        for id in ("close", "scores", "!previous", "!previous", "!whole"):
            if f"step:{at}" not in tablet.offered and "!whole" not in tablet.offered:
                tablet.report(type="tap", id=id)
        tablet.report(type="tap", id="!whole")
        tablet.tap(f"step:{at}")

    def _leave_shared_matches(self, page):
        """The absent child left each of a lesson's games unfinished, on the teacher's laptop."""
        classroom = self.room.classroom
        for step in page.steps:
            if step.table and step.table.kind is PartKind.GAME:
                table = step_table(page, step).activity
                seats = (Seat().taken_by(self.room.child(ABSENT).profile), *table.seats[1:])
                key = f"{keys.shared_matches(classroom.class_id)}/{keys.MATCH}{table.slot}-1.json"
                keep_match(classroom.records, key, table.match.deals, seats)

    def _break(self, tablet):
        logging.disable(logging.ERROR)
        try:
            with patch.object(tablet.activities[0], "scene", side_effect=RuntimeError(CAUSE)):
                tablet.report(type="hello")
        finally:
            logging.disable(logging.NOTSET)
        assert tablet.scene["notice"]
        tablet.report(type="tap", id="!mute")


def screen_of(tablet):
    """Such as `Table scores` or `SeatActivity turn`."""
    activity = tablet.activities[-1]
    name = "Table" if isinstance(activity, Table) else type(activity).__name__
    return f"{name} {_state_of(activity, tablet)}".strip()


def _state_of(activity, tablet):
    if isinstance(activity, Welcome):
        ids = {thing["id"] for thing in tablet.scene["items"] + tablet.scene["controls"]}
        marks = {"yes": "is it you", "request": "asking the teacher", "back": "tables"}
        return next((state for id, state in marks.items() if id in ids), "")
    if not tablet.match:
        return activity.phase.name.lower() if isinstance(activity, Practice) else ""
    showing = getattr(activity, "showing", "play")
    if showing == "cover":
        return "giving up" if activity.giving_up else "cover"
    if screen := activity.screen.overlay:
        return type(screen).__name__
    if showing == "scores" or getattr(activity, "showing_scores", False):
        return "scores"
    if tablet.match.game.over:
        return "over"
    if activity.screen.turn:
        return "turn"
    return "watching" if activity.screen.seat is None else "waiting"


def kind_of(id):
    """One name for all the cards, for all the places, and so on."""
    return "card" if re.match(r"\^?(10|[2-9AJQK])[CDHS]", id) else id.partition(":")[0]


def house_rules_for(game, rng):
    """Some house rules, as a link has them. The little games have no aces to make high."""
    return rng.choice(HOUSE_RULES) if GAMES[game][0].top_rank > 10 else "wrap,passes1"


def everything(sweep, taps):
    """Every game with and without house rules, every lesson's every step, and every activity."""
    for name in ("today", "trail", "mat"):
        sweep.activity(name, 20 * taps)
    for game in GAMES:
        for house in ("", house_rules_for(game, sweep.rng)):
            sweep.live_game(game, house, taps)
            sweep.computer_game(game, house, 2 * taps)
    for lesson in LESSONS:
        sweep.lesson(lesson.number, taps // 4)
        sweep.todays_game(lesson.number, taps)
        for name in lesson.makers:
            sweep.activity(name, 2 * taps)
    sweep.activity("invent.workshop", 10 * taps)
    for question in QUESTIONS:
        sweep.activity(PoolRun(question).link.fragment().removeprefix("#play="), 3 * taps)
    sweep.interruptions(taps)
    sweep.pictures(10 * taps)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


def run_sweep(plan, seed=0):
    """Call `plan` with a new sweep, and give the sweep. A host's error is raised here."""

    async def run():
        async with open_room(seed) as room:
            plan(sweep := Sweep(room, seed))
            return sweep

    log, errors = logging.getLogger("fantan_edu"), _Errors()
    log.addHandler(errors)
    try:
        sweep = asyncio.run(run())
    finally:
        log.removeHandler(errors)
    for record in errors.records:
        raise record.exc_info[1]
    return sweep
