"""Stack rule tiles into a strategy, and enter it in a tournament."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import reduce
from itertools import islice
from random import Random

from fantan_edu.course.is_it_fair.share_bars import draw_shares, share_in_words
from fantan_edu.course.teach_the_computer.follow import tile_name
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.rules import check_number
from fantan_edu.players import contests, easy, hard, medium
from fantan_edu.players.estimates import Estimate
from fantan_edu.players.tiles import TILES, from_tiles
from fantan_edu.practice.experiment import Experiment
from fantan_edu.records.formats import Record
from fantan_edu.stage.actions import Action, Command, Named
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.phrases import Phrase, say, say_plural

RIVALS = {"easy": easy, "medium": medium, "hard": hard}
LETTERS = dict(zip(TILES, "ABCDEF", strict=True))
SEATS, SLOTS, ROWS = 4, 3, 5
DEALS_A_RUN = 200
_DEALS_A_TICK = 2
_FEWEST_DEALS = 50  # A run that is stopped sooner does not count as a result.
_MOST_DEALS = 10_000
_WIDE_STAGE_HEIGHT = 500
_SHAPE = {"tiles": [str], "rival": str, "games": int}
_RESULTS_SHAPE = {"entries": [{"tiles": [str], "rival": str, "deals_won": [int]}]}

_ABOUT_TILES = {
    "waiting": say("This tile plays the card that the most of my own cards are waiting for."),
    "far": say("This tile opens the way to my card that is farthest from 7."),
    "stingy": say("This tile plays the card that the fewest of their cards are waiting for."),
    "suit": say("This tile plays from the suit in which I hold the most cards."),
    "high": say("This tile plays the highest card that fits."),
    "sevens": say("This tile plays a seven whenever it can."),
}
_RIVAL_NAMES = {
    # Translators: The rivals are three computer players of this strength.
    "easy": say("Against 3 easy"),
    "medium": say("Against 3 medium"),
    "hard": say("Against 3 hard"),
}
_ABOUT_RIVALS = {
    "easy": say("Easy players pick any card that fits."),
    "medium": say("Medium players follow just one of these tiles. Can you work out which?"),
    "hard": say("Hard players weigh several things at once. How close can you get?"),
}
_VERDICTS = {
    "ahead": say(
        "The whole error bar is above 25%: your strategy beats them. Can one change do better?"
    ),
    "behind": say(
        "The whole error bar is below 25%: these rivals are stronger. What will you change?"
    ),
    "level": say(
        "The error bar reaches 25%, so it is too close to call. Play more deals, or change a tile."
    ),
}
_CLOSING_WORDS = {
    "ahead": say("Your strategy won {share}% of its games: clearly more than a fair share."),
    "behind": say("Your strategy won {share}% of its games: clearly less than a fair share."),
    "level": say("Your strategy won {share}% of its games: too close to a fair share to call."),
}


@dataclass
class StrategyRecord:
    """A strategy's record against one kind of rival: `deals_won[k]` deals brought k wins."""

    tiles: list[str]
    rival: str
    deals_won: list[int] = field(default_factory=lambda: [0] * (SEATS + 1))

    @property
    def share(self) -> Estimate:
        return Estimate.by_deal(self.deals_won)

    @property
    def verdict(self) -> str:
        """Is it "ahead" of a fair share, "behind" it, or "level" as far as the error bar tells?"""
        if self.share.allows(1 / SEATS):
            return "level"
        return "ahead" if self.share.low > 1 / SEATS else "behind"


class StrategyWorkshop(Experiment):
    """Every strategy meets the same deals. A level chooses the rivals."""

    shape = _SHAPE

    def __init__(self, level: int | None = None, seed: int | None = None) -> None:
        super().__init__(seed)
        self._level = None if level is None else check_number("level", level, 1, 3)
        # With no seed the deals are the same everywhere, so that a class can compare results.
        self.seed = 1 if self.asked_seed is None else self.asked_seed

    def begin(self) -> None:
        super().begin()
        if self._level:
            self.rival = list(RIVALS)[self._level - 1]

    def begin_afresh(self) -> None:
        self.restore({"tiles": [], "rival": next(iter(RIVALS))})

    def record(self) -> Record:
        """The results are a record of their own. `games` tells another tab that they have grown."""
        games = sum(entry.share.games for entry in self.entries)
        return {"tiles": self.stack.copy(), "rival": self.rival, "games": games}

    def restore(self, record: Record) -> None:
        _check(StrategyRecord(record["tiles"], record["rival"]))
        self.stack: list[str] = record["tiles"].copy()
        self.rival = record["rival"]
        self._key = self.record_key(f"-{self.seed}")
        stored = self.sitting.records.load(self._key, "practice", _RESULTS_SHAPE, _entries)
        self.entries = stored or []
        self._to_play: Iterator[tuple[Game, Random]] | None = None
        self._played = 0
        self.say(say("Tap up to three tiles to build a strategy. Then play the deals to test it."))

    @property
    def closing_words(self) -> Phrase | None:
        if self._to_play is not None or self._played < _FEWEST_DEALS:
            return None
        entry = self.entries[-1]
        return _CLOSING_WORDS[entry.verdict].fill(share=round(100 * entry.share.share))

    def scene(self) -> Scene:
        stage = self.new_stage(None if self.translator.tall else _WIDE_STAGE_HEIGHT)
        idle = self._to_play is None
        tray, slots, contest, heading, chart = stage.box.inset(5, 4).split_down(
            stage.pick(94, 131),
            stage.pick(60, 63),
            stage.pick(52, 95),
            stage.pick(26, 32),
            None,
            gap=8,
        )
        self._draw_tiles(stage, tray, slots, idle)
        self._draw_contest(stage, contest, idle)
        stage.text(
            say("Games won. Each deal is played from all 4 seats. Dashed line: a fair share, 25%."),
            heading,
            stage.pick(15, 13),
            ink="soft",
        )
        rows = [(self._title(entry), entry.share) for entry in self._leaderboard()]
        draw_shares(stage, chart, rows, 1 / SEATS, slots=ROWS, name_width=150)
        stop = Control(Command.STOP, "stop", say("Stop"), not idle, primary=not idle)
        return Scene(stage, [stop], tick=None if idle else 20)

    def tap(self, action: Action) -> None:
        match action:
            case Named("tile", tile):
                self._move_tile(tile)
            case Named("rival", rival):
                self.rival = rival
                self.say(_ABOUT_RIVALS[rival])
            case "run":
                self._enter()
            case Command.STOP:
                self._report()
        self.keep()

    def tick(self) -> None:
        assert self._to_play is not None
        entry = self.entries[-1]
        entrants = [from_tiles(entry.tiles), *[RIVALS[entry.rival]] * (SEATS - 1)]
        for dealt, rng in islice(self._to_play, _DEALS_A_TICK):
            entry.deals_won[contests.rotate(dealt, entrants, rng)[0]] += 1
            self._played += 1
        if self._played >= DEALS_A_RUN:
            self._report()
            self.keep()

    def _draw_tiles(self, stage: Stage, tray_region: Box, slots_region: Box, idle: bool) -> None:
        """The tiles, each in the tray or in its slot of the strategy."""
        width, height = stage.pick((130, 92), (113, 63))
        tray = tray_region.grid(len(TILES), width, height, gap=5)
        slots = slots_region.split_across(*[None] * SLOTS, gap=stage.pick(9, 5))
        for box in tray:
            stage.panel(box, "well", radius=8)
        for index, box in enumerate(slots):
            words = say("if there is a tie…") if index else say("first rule")
            shown = words if index >= len(self.stack) else ""
            stage.text(shown, box, stage.pick(16, 14), ink="soft", fill="well", edge="line")
        for tile, home in zip(TILES, tray, strict=True):
            used = tile in self.stack
            words = say("{number}. {tile}", number=LETTERS[tile], tile=tile_name(tile))
            box = slots[self.stack.index(tile)] if used else home
            action, size = Named("tile", tile), stage.pick(14, 13)
            stage.button(action, box, words, size=size, radius=8, tap=idle, chosen=used)

    def _draw_contest(self, stage: Stage, region: Box, idle: bool) -> None:
        """The choice of rivals, and the button to play them, which becomes a progress bar."""
        if stage.tall:
            tabs, run = region.split_down(None, None, gap=5)
        else:
            tabs, run = region.split_across(None, 230, gap=22)
        for rival, box in zip(RIVALS, tabs.split_across(*[None] * len(RIVALS), gap=5), strict=True):
            words = _RIVAL_NAMES[rival]
            stage.tab(Named("rival", rival), box, words, rival == self.rival, size=15, tap=idle)
        if idle:
            words = say_plural("Play {count} deal", "Play {count} deals", count=DEALS_A_RUN)
            stage.button("run", run, words, "play", size=16, fill="gold")
        else:
            stage.panel(run, "well", edge="line")
            stage.panel(run._replace(w=max(20, run.w * self._played / DEALS_A_RUN)), "gold")

    def _move_tile(self, tile: str) -> None:
        if tile in self.stack:
            self.stack.remove(tile)
        elif len(self.stack) == SLOTS:
            self.say(say("All three places are full. Tap a tile there to take it out."))
        else:
            self.stack.append(tile)
            self.say(_ABOUT_TILES[tile])

    def _enter(self) -> None:
        """Begin a run. A strategy that has played before goes on to deals it has not seen."""
        same = (e for e in self.entries if (e.tiles, e.rival) == (self.stack, self.rival))
        entry = next(same, StrategyRecord(self.stack.copy(), self.rival))
        if sum(entry.deals_won) >= _MOST_DEALS:
            self.say(say("That strategy has played plenty of deals. Try a different one."))
            return
        self.entries = [*(other for other in self.entries if other is not entry), entry]
        self._to_play = contests.deals(SEATS, Rules(), self.seed, skip=sum(entry.deals_won))
        self._played = 0

    def _report(self) -> None:
        self._to_play = None
        latest = self.entries[-1]
        self.say(_VERDICTS[latest.verdict])
        if latest.share.games:
            names = [tile_name(tile) for tile in latest.tiles]
            title = say_plural(
                "{title}, {count} game",
                "{title}, {count} games",
                title=reduce(_followed_by, names) if names else self._title(latest),
                count=latest.share.games,
            )
            figure = share_in_words(_RIVAL_NAMES[latest.rival], latest.share)
            self.note_result(title, figure, settings=" ".join([latest.rival, *latest.tiles]))
        self.entries = [entry for entry in self.entries if entry.share.games]
        self.sitting.records.save(self._key, "practice", entries=[*map(asdict, self.entries)])

    def _leaderboard(self) -> list[StrategyRecord]:
        """The newest entry against these rivals, under the best of the earlier ones."""
        entries = [entry for entry in self.entries if entry.rival == self.rival]
        return sorted(entries[:-1], key=lambda entry: -entry.share.share)[: ROWS - 1] + entries[-1:]

    def _title(self, entry: StrategyRecord) -> Phrase | str:
        return " → ".join(LETTERS[tile] for tile in entry.tiles) or say("no tiles")


def _followed_by(first: Phrase, second: Phrase) -> Phrase:
    # Translators: The names of rule tiles, in the order in which they are used.
    return say("{first} → {second}", first=first, second=second)


def _entries(record: Record) -> list[StrategyRecord]:
    return [_check(StrategyRecord(**stored)) for stored in record["entries"]]


def _check(entry: StrategyRecord) -> StrategyRecord:
    counts, tiles = entry.deals_won, set(entry.tiles)
    sound = len(counts) == SEATS + 1 and min(counts) >= 0 and entry.rival in RIVALS
    if not (sound and tiles <= TILES.keys() and len(tiles) == len(entry.tiles) <= SLOTS):
        raise ValueError("a strategy is damaged")
    return entry
