"""Finding where a child starts, by a few one-tap riddles that need no reading.

A rung's riddle asks what its lesson teaches. The first needs no numerals. She climbs two rungs at a
time, and after a miss tries the one between, so only one or two are too hard.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from fantan_edu.art.pictures import picture_svg
from fantan_edu.engine import SUITS, Card
from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.engine.rules import CLASSIC
from fantan_edu.stage.actions import Option
from fantan_edu.stage.stage import Stage
from fantan_edu.tutor.phrases import Phrase, say, say_plural

_CHOICES = 6
TO_SETTLE = 2  # right answers pass a rung, and as many wrong ones fail it
Shown = Card | int | None  # None is the place that the answer fills


class Riddle(NamedTuple):
    """A row to look at, and some cards or numbers of which one is the answer."""

    prompt: Phrase
    row: Sequence[Shown]
    answer: Card | int
    choices: Sequence[Card | int]
    numbered: bool = True


def _same_suit(rng: Random) -> Riddle:
    suit, ranks = pick(rng, SUITS), shuffled(rng, range(1, 6))
    answer = Card(ranks[2], suit)
    others = [Card(rank, other) for other in SUITS if other != suit for rank in ranks[1:4]]
    row = [Card(ranks[0], suit), Card(ranks[1], suit), None]
    return Riddle(
        say("Tap the card with the same shape."), row, answer, _among(rng, answer, others), False
    )


def _how_many(rng: Random) -> Riddle:
    rank = between(rng, 4, 8)
    choices = _among(rng, rank, _near(rank))
    return Riddle(
        say("How many are on the card? Tap the number."),
        [Card(rank, pick(rng, SUITS))],
        rank,
        choices,
        False,
    )


def _in_a_row(
    rng: Random, prompt: Phrase, ranks: Sequence[int], missing: int, mixed: bool
) -> Riddle:
    """A row with one card missing. A `mixed` hand has the right number in a wrong suit too."""
    suit, other = shuffled(rng, SUITS)[:2]
    answer = Card(missing, suit)
    row = [None if rank == missing else Card(rank, suit) for rank in ranks]
    spare = [Card(rank, suit) for rank in _near(missing) if rank <= 13]
    twins = [Card(missing, other)] if mixed else []
    choices = [*_among(rng, answer, spare)[: _CHOICES - len(twins)], *twins]
    if answer not in choices:
        choices[0] = answer
    return Riddle(prompt, row, answer, shuffled(rng, choices))


def _count_up(rng: Random) -> Riddle:
    low = between(rng, 4, 8)
    prompt = say("Count up. Tap the card that comes next.")
    return _in_a_row(rng, prompt, range(low, low + 3), low + 2, mixed=False)


def _count_down(rng: Random) -> Riddle:
    low = between(rng, 3, 8)
    prompt = say("Count down. Tap the card that comes before.")
    return _in_a_row(rng, prompt, range(low, low + 3), low, mixed=False)


def _what_fits(rng: Random, lows: tuple[int, int]) -> Riddle:
    low = between(rng, *lows)
    missing = pick(rng, (low, low + 3))
    prompt = say("Tap the card that fits in this row.")
    return _with_one_fit(_in_a_row(rng, prompt, range(low, low + 4), missing, mixed=True))


def _with_one_fit(riddle: Riddle) -> Riddle:
    """Swap each wrong choice that is already in the row, or that fits at its other end."""
    row = [thing for thing in riddle.row if isinstance(thing, Card)]
    suit, low, high = row[0].suit, row[0].rank - 1, row[-1].rank + 1
    unfair = {Card(rank, suit) for rank in range(low, high + 1)} - {riddle.answer}
    cards = [Card(rank, suit) for rank in CLASSIC.row.ranks if not low <= rank <= high]
    cards.sort(key=lambda card: min(abs(card.rank - end) for end in (low, high)))
    spare = (card for card in cards if card not in riddle.choices)
    return riddle._replace(choices=[next(spare) if it in unfair else it for it in riddle.choices])


def _total(rng: Random) -> Riddle:
    scores = shuffled(rng, range(2, 7))[:3]
    total = sum(scores)
    return Riddle(
        say("Add Frog's three scores. Tap the total."),
        scores,
        total,
        _among(rng, total, _near(total)),
    )


def _hops(rng: Random) -> Riddle:
    hops, suit = between(rng, 4, 7), pick(rng, SUITS)
    low = between(rng, 3, 13 - hops)
    prompt, row = (
        say("How many hops is it from {start} to {end}?", start=low + hops, end=low),
        [low, low + hops],
    )
    return Riddle(prompt, [Card(rank, suit) for rank in row], hops, _among(rng, hops, _near(hops)))


def _left_over(rng: Random) -> Riddle:
    players = between(rng, 5, 7)
    left = between(rng, 1, players - 1)
    cards = players * between(rng, 4, 7) + left
    # Translators: {players} is 5, 6 or 7.
    prompt = say_plural(
        "{players} frogs share | {count} card equally. How many are left over?",
        "{players} frogs share | {count} cards equally. How many are left over?",
        players=players,
        count=cards,
    )
    return Riddle(prompt, [cards], left, _among(rng, left, range(7)))


RUNGS: dict[int, Callable[[Random], Riddle]] = {
    1: _same_suit,
    2: _how_many,
    3: _count_up,
    4: _count_down,
    5: lambda rng: _what_fits(rng, (3, 6)),
    6: lambda rng: _what_fits(rng, (9, 10)),
    7: _total,
    8: _hops,
    9: _left_over,
}


def climb(answers: Sequence[bool], highest: int = len(RUNGS) + 1) -> tuple[int, bool]:
    """The rung to ask next, and False; or the lesson to start at, up to `highest`, and True."""
    passed, failed = 0, min(highest, len(RUNGS) + 1)
    rung, here = 1, []
    for answer in answers:
        here.append(answer)
        if here.count(answer) == TO_SETTLE:
            if answer:
                passed = rung
            else:
                failed = rung
            rung, here = min(passed + 2, failed - 1), []
    if failed == passed + 1:
        return failed, True
    return rung, False


def draw_riddle(stage: Stage, shown: Riddle, answered: bool = False) -> None:
    """Frog's row above, and the choices below. If it is `answered`, the gap has its card."""
    right = Option("choice", shown.choices.index(shown.answer))
    figure, line, hand = stage.box.inset(stage.pick(20, 8), 16).split_down(
        None, 3, stage.pick(148, 290), gap=16
    )
    if stage.tall:
        frog, row = figure.split_down(90, None, gap=8)
    else:
        frog, row, _ = figure.split_across(116, None, 116)
    stage.picture(picture_svg("frog"), frog.centred(110, 110), id="frog")
    for thing, box in zip(shown.row, row.row(len(shown.row), 124, 161, 10), strict=True):
        if isinstance(thing, Card):
            stage.card("", thing, box, numbered=shown.numbered)
        elif thing is None and answered and isinstance(shown.answer, Card):
            stage.card(right, shown.answer, box, numbered=shown.numbered)
        elif thing is None:
            stage.text("?", box, 0.58 * box.w, ink="gold", fill="well", edge="gold")
        else:
            stage.text(thing, box.inset(0, 18), 0.5 * box.w, fill="sky", ink="dark", radius=24)
    stage.panel(line, "line", radius=0)
    boxes = hand.grid(len(shown.choices), 108, 140, stage.pick(16, 10))
    for index, (choice, box) in enumerate(zip(shown.choices, boxes, strict=True)):
        if answered and choice == shown.answer:
            continue
        if isinstance(choice, Card):
            stage.card(Option("choice", index), choice, box, numbered=shown.numbered, tap=True)
        else:
            stage.button(Option("choice", index), box.inset(0, 16), choice, size=54)


def _near(number: int) -> list[int]:
    return [other for other in range(max(number - 5, 1), number + 5) if other != number]


def _among(rng: Random, answer: Card | int, others: Sequence[Card | int]) -> list[Card | int]:
    wrong = shuffled(rng, (other for other in others if other != answer))
    return shuffled(rng, [answer, *wrong[: _CHOICES - 1]])
