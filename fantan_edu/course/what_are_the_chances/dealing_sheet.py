"""Estimating a chance on paper: turn dealt hands into percentages, pool them, and predict."""

from collections.abc import Sequence
from random import Random

from fantan_edu.course.what_are_the_chances.odds import sevens_dealt
from fantan_edu.engine.chance import pick
from fantan_edu.practice.paper import Gap, Piece, PieceTable, SheetItem, Worksheet
from fantan_edu.tutor.phrases import say, say_in_context, say_plural

TITLE = say("Estimate by dealing")
_EXAMPLE, _SAMPLES = (10, 40), (5, 20, 25, 50)  # hands dealt by each group


def worksheet(rng: Random) -> Worksheet:
    example = _dealt(rng, _EXAMPLE)
    while 100 * example[-1] % _EXAMPLE[-1]:  # Every percentage on the sheet is whole.
        example = _dealt(rng, _EXAMPLE)
    counts, hands = _dealt(rng, _SAMPLES), pick(rng, (300, 400, 600, 800))
    percent = 100 * sum(counts) // sum(_SAMPLES)
    items = [
        SheetItem(_table(_EXAMPLE, example), role="worked"),
        SheetItem(_table(_SAMPLES, counts)),
        SheetItem(
            # Translators: The items of a sheet are lettered, and "a" is the first.
            ask=say("Which of the five estimates in table a do you trust most? Why?"),
            reason=say(
                "The pooled one, {percent}%. It comes from the most hands, so luck moves it least.",
                percent=percent,
            ),
        ),
        SheetItem(
            ask=say_plural(
                "Use it to predict how many of {count} hand will have no seven. "
                "Will that be exact?",
                "Use it to predict how many of {count} hands will have no seven. "
                "Will that be exact?",
                count=hands,
            ),
            reason=say(
                "{percent}% of {hands} is {count}. Probably not: "
                "it is an estimate, and samples vary.",
                percent=percent,
                hands=hands,
                count=percent * hands // 100,
            ),
        ),
        SheetItem(
            ask=say(
                "Fox has had three hands with no seven. "
                'He says, "Now a seven is more likely." Is he right?'
            ),
            reason=say(
                "No. The whole deck is shuffled each time, so the chance is always the same."
            ),
        ),
        SheetItem(
            ask=say("Ask your own question about a hand. How would you estimate its chance?"),
            reason="",
            role="own",
        ),
    ]
    return Worksheet(
        "write",
        say(
            "Each group dealt hands of 13 cards, and shuffled the whole deck before each. "
            "Write its estimate of the chance of no seven. Then pool all the hands."
        ),
        items,
        "standard",
    )


def _dealt(rng: Random, sizes: Sequence[int]) -> list[int]:
    """How many hands have no seven, in a real sample of each size."""
    return [sevens_dealt(size, seed=rng.getrandbits(20)).count(0) for size in sizes]


def _table(sizes: Sequence[int], counts: Sequence[int]) -> PieceTable:
    def estimate(size: int, count: int) -> list[Gap]:
        return [Gap(f"{count}/{size}"), Gap(f"{100 * count // size}%")]

    rows: list[list[Piece]] = [
        [say("Group {number}", number=number), size, count, *estimate(size, count)]
        for number, (size, count) in enumerate(zip(sizes, counts, strict=True), 1)
    ]
    size, count = sum(sizes), sum(counts)
    rows.append([say("All together"), Gap(size), Gap(count), *estimate(size, count)])
    head: list[Piece] = [
        "",
        say_in_context("a narrow column", "Hands dealt"),
        say("With no seven"),
        say("Fraction"),
        say("Percent"),
    ]
    return PieceTable(head, rows, (38, 34, 34, 34, 34), 8)
