"""Be the computer: do exactly what the rule tiles say."""

from random import Random

from fantan_edu.art.colours import Colour
from fantan_edu.course.teach_the_computer.deck_map import DeckMap
from fantan_edu.course.teach_the_computer.positions import (
    counted,
    kept,
    number_for,
    random_position,
)
from fantan_edu.engine import Card, View
from fantan_edu.engine.chance import pick, shuffled
from fantan_edu.players.tiles import TILES
from fantan_edu.practice.task import Outcome, Right, Task, Wrong
from fantan_edu.stage.actions import Action, Named, Number
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say

_TILE_NAMES = {
    # Translators: This and the next five are the rules on tiles, by which a computer picks its
    # card. The cards behind a card are those of its suit that are further from the 7.
    "waiting": say("Most of my cards behind it"),
    "far": say("Leads to my card farthest from 7"),
    "stingy": say("Fewest of their cards behind it"),
    "suit": say("From my longest suit"),
    "high": say("Highest card"),
    "sevens": say("Sevens first"),
}
_HINT_QUESTIONS = {
    "waiting": say(
        "Look outwards from a framed card, away from the 7. How many of your cards are there?"
    ),
    "far": say(
        "Look outwards from each framed card. How far from 7 is the last card of yours there?"
    ),
    "stingy": say(
        "Look outwards from a framed card, away from the 7. How many empty places are there?"
    ),
    "suit": by_shape(
        say("How many cards do you hold in the whole row, counting the framed ones?"),
        say("How many cards do you hold in the whole column, counting the framed ones?"),
    ),
    "high": say("Which framed card has the highest number?"),
    "sevens": say("Is one of the framed cards a seven?"),
}
_COUNTING_PROMPTS = {
    "waiting": say("How many of your cards wait behind {card}?"),
    "stingy": say("How many of their cards wait behind {card}?"),
    "suit": say("How many cards do you hold in the suit of {card}?"),
}
COUNTING_TILES = tuple(_COUNTING_PROMPTS)


def tile_name(tile: str) -> Phrase:
    """The words on a tile."""
    return _TILE_NAMES[tile]


class BeTheComputer(Task):
    """Level 1 works one tile out in numbers, and level 2 settles a tie with a second tile.

    Level 3 runs backwards: find tiles that single out a given card, which no one tile does.
    """

    problems_per_sitting = 4
    tone = "slate"
    faces = "standard"

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.view, plan = _puzzle(level, rng)
        self.plan = plan
        self.goal = kept(self.view, plan)[0]
        self.stack = [] if level == 3 else plan.copy()
        self.applied = 0  # how many tiles of the stack have been worked through
        self.to_count = kept(self.view, []) if level == 1 else []
        self.numbers: dict[Card, int] = {}
        self.found: list[Card] = []

    @property
    def running(self) -> list[Card]:
        """The cards that the tiles worked through so far have left."""
        return kept(self.view, self.stack[: self.applied])

    @property
    def done(self) -> bool:
        return len(self.running) == 1

    def prompt(self) -> Phrase:
        if self.to_count:
            return _COUNTING_PROMPTS[self.stack[0]].fill(card=self.to_count[0])
        if self._choosing_a_tile:
            return say(
                "Make the computer play {card}. Tap a tile that keeps it and drops another.",
                card=self.goal,
            )
        if self.level == 1:
            return say("Now tap the card that the tile picks.")
        return say("Tap every framed card that tile {number} likes best.", number=self.applied + 1)

    def content(self) -> object:
        marks = ([number_for(self.view, tile, card) for tile in self.plan] for card in self.running)
        return self.plan, sorted(marks)

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            # Thirteen cards to tap fill the height, so everything else stands beside them.
            deck, side = stage.box.inset(1).split_across(None, 148, gap=2)
            stack, answers, legend = side.split_down(166, None, 112, gap=4)
        else:
            stack, deck, legend, answers = stage.box.inset(5, 4).split_down(54, None, 24, 72, gap=7)
        self._draw_stack(stage, stack)
        picture = self.help.shows_picture
        tags: dict[Card, object] = {**self.numbers, **dict.fromkeys(self.found, "✓")}
        if self.to_count:
            card = self.to_count[0]
            tags[card] = "?"
            if picture:
                tags = dict.fromkeys(counted(self.view, self.stack[0], card), "●")
        elif picture:
            tags.update({card: number_for(self.view, self._tile, card) for card in self.running})
        tapping_cards = not (self.to_count or self._choosing_a_tile)
        deck_map = DeckMap(self.view, deck, stage.tall)
        deck_map.draw(stage, self.running, tap=tapping_cards)
        deck_map.draw_tags(stage, tags)
        if self.level == 3:
            deck_map.draw_star(stage, self.goal)
        if self.to_count:
            stage.number_buttons(range(13), answers.inset(-2, 0))
        elif self._choosing_a_tile and not self.done:
            split = stage.pick(answers.split_across, answers.split_down)
            for tile, box in zip(TILES, split(*[None] * len(TILES), gap=5), strict=True):
                size = stage.pick(14, 13)
                stage.button(Named("tile", tile), box, tile_name(tile), size=size, radius=8)
        elif picture and self.level == 1:
            wanted = (
                say("This tile wants the smallest number.")
                if self._wants_least
                else say("This tile wants the biggest number.")
            )
            stage.text(wanted, answers, 20, ink="gold")
        stage.text(
            say(
                "Strips: already laid. Cards: your hand. Empty places: their cards. Framed: "
                "in the running."
            ),
            legend,
            stage.pick(14, 13),
            ink="soft",
        )

    def tap(self, action: Action) -> Outcome:
        match action:
            case Number(count):
                return self._count(count)
            case Named("tile", tile):
                return self._add(tile)
            case Card():
                return self._keep(action)
        return None

    def next_tap(self) -> Action:
        if self.to_count:
            return Number(number_for(self.view, self.stack[0], self.to_count[0]))
        return Named("tile", self._tile) if self._choosing_a_tile else self._to_find[0]

    def hint(self) -> Ladder:
        tile = self._tile
        if self.to_count:
            card = self.to_count[0]
            answer = say("The count is {count}.", count=number_for(self.view, tile, card))
            return Ladder(
                _HINT_QUESTIONS[tile],
                say("For {card}, count the dots. If there are none, the answer is 0.", card=card),
                answer,
            )
        picture = say("Each framed card shows its number for “{tile}”.", tile=tile_name(tile))
        if self._choosing_a_tile:
            answer = say(
                "“{tile}” keeps {card} and drops another.", tile=tile_name(tile), card=self.goal
            )
            return Ladder(
                say(
                    "In what way is {card} the best framed card, or tied for best?", card=self.goal
                ),
                picture,
                answer,
            )
        if self._wants_least:
            answer = say("No number is smaller, so the tile keeps {card}.", card=self._to_find[0])
        else:
            answer = say("No number is bigger, so the tile keeps {card}.", card=self._to_find[0])
        return Ladder(_HINT_QUESTIONS[tile], picture, answer)

    @property
    def _choosing_a_tile(self) -> bool:
        return self.applied == len(self.stack)

    @property
    def _tile(self) -> str:
        """The tile being worked through, or else a good one to add."""
        if not self._choosing_a_tile:
            return self.stack[self.applied]
        running = self.running
        return next(tile for tile in self.plan if kept(self.view, [*self.stack, tile]) != running)

    @property
    def _wants_least(self) -> bool:
        return self._tile == "stingy"

    @property
    def _to_find(self) -> list[Card]:
        survivors = kept(self.view, self.stack[: self.applied + 1])
        return [card for card in survivors if card not in self.found]

    def _draw_stack(self, stage: Stage, region: Box) -> None:
        """The tiles in their order, and an empty slot while she is choosing the next."""
        adding = self._choosing_a_tile and not self.done
        slots = len(self.stack) + 1 if adding else len(self.stack)
        if stage.tall:
            boxes = region._replace(h=min(region.h, 76 * slots)).split_down(*[None] * slots, gap=4)
        else:
            boxes = region.row(slots, w=min(380, region.w / slots - 8), h=50)
        for index, box in enumerate(boxes):
            if index == len(self.stack):
                stage.text(f"{index + 1}. ?", box, 18, fill="well", edge="line")
                continue
            words = say("{number}. {tile}", number=index + 1, tile=tile_name(self.stack[index]))
            fill: Colour = "gold" if index == self.applied else "white"
            stage.tag(words, box, stage.pick(16, 15) if slots < 3 else 13, fill=fill, radius=8)

    def _count(self, given: int) -> Outcome:
        card, tile = self.to_count[0], self.stack[0]
        count = number_for(self.view, tile, card)
        if given != count:
            return Wrong(self.hint(), f"counted {given} for {symbol(card)}, not {count}", card.rank)
        self.numbers[self.to_count.pop(0)] = count
        return Right(say("{numbers}.", numbers=count), card.rank)

    def _add(self, tile: str) -> Outcome:
        left = kept(self.view, [*self.stack, tile])
        if self.goal not in left:
            # Translators: {rival} and {card} are both cards.
            ask = say(
                "That tile prefers {rival}. Which tile would keep {card}?",
                rival=left[0],
                card=self.goal,
            )
            evidence = f"chose a tile that prefers {symbol(left[0])} to {symbol(self.goal)}"
            return Wrong(self.hint().asking(ask), evidence)
        if left == self.running and self.polled:
            return Wrong(self.hint(), "chose a tile that changes nothing")
        if left == self.running:
            return say(
                "With that tile the framed cards all tie, so it changes nothing. Try another."
            )
        self.stack.append(tile)
        if len(left) > 1:
            return Right(say("Yes!"))
        self.applied += 1
        return Right(say("The computer plays {card}.", card=self.goal))

    def _keep(self, card: Card) -> Outcome:
        if card in self.found:
            return say("You have found that one. Another card ties with it.")
        if card not in self._to_find:
            return self._refuse(card)
        self.found.append(card)
        if self._to_find:
            return Right(say("Yes, and another card ties with it. Tap that too."), card.rank)
        self.applied, self.found = self.applied + 1, []
        return Right(say("The computer plays {card}.", card=card) if self.done else say("Yes!"))

    def _refuse(self, card: Card) -> Wrong:
        hint = self.hint()
        if card not in self.view.fans.open:
            slip = Slip.TOO_EARLY if self.view.fans.ends(card.suit) else Slip.NOT_OPEN
            ladder = hint.asking(
                say("Can {card} be laid yet? Only framed cards are in the running.", card=card),
                slip,
            )
            return Wrong(ladder, f"chose {symbol(card)}, which did not fit", card.rank)
        evidence = f"kept {symbol(card)} instead of {symbol(self._to_find[0])}"
        marks = {held: number_for(self.view, self._tile, held) for held in self.running}
        took_most = self._wants_least and marks.get(card) == max(marks.values())
        overruled = self.level == 2 and card in kept(self.view, self.stack[1:])
        if card not in self.running:
            dropped = say(
                "Did the tile before keep {card}? A later tile only settles a tie.", card=card
            )
            hint = hint.asking(dropped, Slip.TILE_ORDER if overruled else None)
        elif took_most and not overruled:
            hint = hint.asking(
                say(
                    "{card} has the most of their cards behind it. "
                    "Does this tile want the most or the fewest?",
                    card=card,
                ),
                Slip.MOST_FOR_FEWEST,
            )
        elif overruled and not took_most:
            hint = hint.asking(
                say(
                    "Tile 2 would like {card}, but it only settles ties. "
                    "Which cards does tile 1 keep?",
                    card=card,
                ),
                Slip.TILE_ORDER,
            )
        if hint.slip is Slip.TILE_ORDER:
            evidence += ": the second tile's choice, which the first tile drops"
        elif hint.slip is Slip.MOST_FOR_FEWEST:
            evidence += f": {marks[card]} behind it, where the fewest was {min(marks.values())}"
        return Wrong(hint, evidence, card.rank)


def _puzzle(level: int, rng: Random) -> tuple[View, list[str]]:
    """A position, and tiles that single out one card with every one of them needed."""
    first = pick(rng, COUNTING_TILES if level == 1 else (*COUNTING_TILES, "far"))
    while True:
        view = random_position(rng, 3 if level == 1 else 4)
        tied = kept(view, [first])
        if level == 1 and len(tied) == 1:
            return view, [first]
        if level == 1 or not 1 < len(tied) < len(view.options):
            continue
        for second in shuffled(rng, TILES):
            left = kept(view, [first, second])
            # The order has to matter; at level 3, no tile may do the whole job alone.
            alone = TILES if level == 3 else [second]
            if len(left) == 1 and all(kept(view, [tile]) != left for tile in alone):
                return view, [first, second]
