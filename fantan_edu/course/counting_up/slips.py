"""The tutor's diagnosis of a wrong card, in words short enough for a four-year-old."""

from dataclasses import replace

from fantan_edu.course.card_order.reading import stands_for
from fantan_edu.course.counting_up.direction import way_from
from fantan_edu.engine import Card, Fans, Rules
from fantan_edu.practice.clues import draw_counted_card
from fantan_edu.stage.board import fans_with
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.diagnosis import placement_ladder
from fantan_edu.tutor.ladder import Help, Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, say

_REMARKS: dict[Slip | None, Phrase] = {
    Slip.SWAPPED: say("{number} is the other way."),
    Slip.SKIPPED: say("Right way! But {number} is too far."),
    Slip.TOO_EARLY: say("Yes, {number} lives there. But it must wait."),
}


def row_from(start: int, suit: str, top: int, *reached: int) -> Fans:
    """One row, opened at `start` and laid as far as the ranks reached."""
    ranks = (start, *reached)
    rules = Rules(suits=suit, top_rank=top, start=start)
    return fans_with(rules, **{suit: (min(ranks), max(ranks))})


def ladder_for_misplacement(
    hint: Ladder, fans: Fans, card: Card, place: Card, wanted: Card
) -> Ladder:
    """The step's own ladder, opened by a remark on the slip behind `card` in `place`."""
    assert fans.start is not None
    way = way_from(fans.start, wanted.rank)
    if card == place and way_from(fans.start, card.rank) != way:
        # It may even fit there, so no slip in counting is shown.
        remark = way.phrase(
            say("Yes, {number} lives there. But Frog is going up."),
            say("Yes, {number} lives there. But Frog is going down."),
            number=card.rank,
        )
        return hint.asking(remark + hint.question)

    def retold(ladder: Ladder) -> Ladder:
        slip = ladder.slip
        if slip is Slip.SIX_NINE:
            return replace(ladder, answer=hint.answer)
        if card == wanted:
            question = (
                say("Yes, {number} is next! Is it up the stairs, or down?")
                if slip is Slip.SWAPPED
                else say("Yes, {number} is next! Which step is just one hop away?")
            )
            return hint.asking(question.fill(number=card.rank), slip)
        return hint.asking(_remark(slip, card.rank) + hint.question, slip)

    found = placement_ladder(fans, card, place)
    choices = tuple(choice._replace(ladder=retold(choice.ladder)) for choice in found.choices)
    return replace(found, choices=choices) if choices else retold(found)


def draw_misread_card(stage: Stage, help: Help, box: Box) -> bool:
    """If a 6 and a 9 were confused, show the card with its pips counted, and say so."""
    clue = help.clue
    if not help.shows_picture or clue is None or clue.card is None:
        return False
    stage.panel(box.inset(-3), "gold", radius=14)
    draw_counted_card(stage, clue.card, box)
    return True


def _remark(slip: Slip | None, rank: int) -> Phrase:
    if slip is Slip.CONVENTION:
        return stands_for(rank)
    return _REMARKS.get(slip, say("That card is {number}.")).fill(number=rank)
