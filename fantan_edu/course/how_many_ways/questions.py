"""Lesson 15's questions."""

from math import comb

from fantan_edu.practice.typed_question import TypedQuestion
from fantan_edu.tutor.numerals import grouped
from fantan_edu.tutor.phrases import say

# An order is a choice of which steps go down: comb(all the steps, the steps down).
_ALL = comb(12, 6)
_ACE_LAST = comb(11, 5)
_TO_MIDDLE, _FROM_MIDDLE = comb(4, 2), comb(8, 4)
_EVERY_LEAD = sum(comb(12, down) for down in range(13))

QUESTIONS = {
    "ace last": TypedQuestion(
        say("A whole suit grows from its seven. In how many of the orders is the ace laid last?"),
        _ACE_LAST,
        (
            say("Which cards can be last?"),
            say(
                "Swap every step up for a step down. What happens to an order that ends with "
                "the ace?"
            ),
        ),
        say(
            "Every order ends with the ace or the king. Swapping up and down pairs each order of "
            "one kind with one of the other, so each kind has half: {all} ÷ 2 = {half}.",
            all=_ALL,
            half=_ACE_LAST,
        ),
        ((_ALL, say("That is all the orders. Do they all end with the ace?")),),
    ),
    "shapes of a fan": TypedQuestion(
        say(
            "You photograph the row of hearts at some moment of a game. How many different rows "
            "could the photograph show? Count the empty row too."
        ),
        7 * 7 + 1,
        (
            say("A row has no gaps, so its two ends tell you everything. What can the low end be?"),
            say(
                "Each row that has been opened is one point of the grid. How many points are there?"
            ),
        ),
        say(
            "The low end is one of the 7 cards from ace to seven, and the high end one of the 7 "
            "from seven to king. That makes 7 × 7 = 49 points on the grid, and the empty row "
            "makes 50."
        ),
        (
            (7 * 7, say("Those are the rows that have been opened. Is there one more?")),
            (6 * 6 + 1, say("Could the seven itself be an end of the row?")),
            (_ALL, say("That counts whole paths. Does a photograph show the order?")),
        ),
    ),
    "through a point": TypedQuestion(
        say(
            "A whole suit grows from its seven. In how many orders is there a moment when the fan "
            "runs from exactly 5 to 9?"
        ),
        _TO_MIDDLE * _FROM_MIDDLE,
        (
            say("Cut the path in two at that point. How many steps each way are in each part?"),
            say(
                "The first part has 2 steps each way and the second has 4. "
                "Count each, then combine."
            ),
        ),
        say(
            "There are {first} paths to that point, with 2 steps each way, and {second} on from "
            "it, with 4 each way. Any first part goes with any second part: "
            "{first} × {second} = {product}.",
            first=_TO_MIDDLE,
            second=_FROM_MIDDLE,
            product=_TO_MIDDLE * _FROM_MIDDLE,
        ),
        (
            (_TO_MIDDLE, say("That many paths reach the point. In how many ways can each go on?")),
            (
                _TO_MIDDLE + _FROM_MIDDLE,
                say("You added. How many endings does each beginning have?"),
            ),
        ),
    ),
    "any lead": TypedQuestion(
        say(
            "In Domino Tan any of the 13 cards may start the fan. How many orders are there "
            "altogether? Can you find it without adding 13 numbers?"
        ),
        _EVERY_LEAD,
        (
            say("Add up each of the first few rows of the triangle. What do you notice?"),
            say("Run the film backwards. How many cards could you pick up first? And next?"),
        ),
        say(
            "Pick a full fan up again, one card at a time. Each time you choose between 2 ends, "
            "until only the lead is left. That is 12 choices, so there are "
            "2 × 2 × … × 2 = 2¹² = {orders} orders.",
            orders=grouped(_EVERY_LEAD),
        ),
        (
            (13 * _ALL, say("Does every lead give as many orders as the seven?")),
            (
                2 * _EVERY_LEAD,
                say("When only one card is left, are there two ends to choose from?"),
            ),
        ),
    ),
}
