"""The note on a wrong answer, in any language.

A record holds the note in English, with cards as symbols. It is recognised here by its wording,
so a note that was saved years ago is translated too.
"""

import re
from functools import cache

from fantan_edu.engine import Card
from fantan_edu.tutor.phrases import Phrase, Suit, Translator, say, say_in_context
from fantan_edu.tutor.placeholders import PLACEHOLDER

SYMBOL = "[♣♦♥♠]"
RANK = "(?:1[0-3]|[1-9AJQK])"
CARD = re.compile(rf"\b({RANK}{SYMBOL})")

# Words that a note has in place of a number. Most name the question that was asked.
_LABELS = (
    say_in_context("in a note on a wrong answer", "all cards"),
    say_in_context("in a note on a wrong answer", "black"),
    say_in_context("in a note on a wrong answer", "choices"),
    say_in_context("in a note on a wrong answer", "count"),
    say_in_context("in a note on a wrong answer", "difference"),
    say_in_context("in a note on a wrong answer", "fair percent"),
    say_in_context("in a note on a wrong answer", "fewest"),
    say_in_context("in a note on a wrong answer", "high"),
    say_in_context("in a note on a wrong answer", "high end"),
    say_in_context("in a note on a wrong answer", "low"),
    say_in_context("in a note on a wrong answer", "low end"),
    say_in_context("in a note on a wrong answer", "luck"),
    say_in_context("in a note on a wrong answer", "more"),
    say_in_context("in a note on a wrong answer", "most"),
    say_in_context("in a note on a wrong answer", "next card"),
    say_in_context("in a note on a wrong answer", "nothing"),
    say_in_context("in a note on a wrong answer", "percent"),
    say_in_context("in a note on a wrong answer", "real"),
    say_in_context("in a note on a wrong answer", "red"),
    say_in_context("in a note on a wrong answer", "share"),
    say_in_context("in a note on a wrong answer", "some cards"),
    say_in_context("in a note on a wrong answer", "verdict"),
    say_in_context("in a note on a wrong answer", "won"),
)
_WORDS: dict[str, object] = {label.text: label for label in _LABELS} | {
    Translator()(Suit(letter)): Suit(letter) for letter in "CDHS"
}
_VALUE = f"({'|'.join(_WORDS)}|[^a-z]+?)"

_NOTES = (
    # Translators: This file's messages tell a parent what a child did wrong. She is the subject
    # of each verb, and {given} is her answer. The first letter is made a capital.
    say("{card} in place {place} of the empty {suit} row"),
    say("{card} in place {place} of the {suit} row, with {low} to {high} down"),
    say("{card} in place {place} of the {suit} row, with {other} down"),
    say("{card} in place {place} of the {suit} row, with {trump} as trumps"),
    say(
        "{card} in place {place} of the {suit} row, with {trump} as trumps: "
        "allowed, but strands a card"
    ),
    say("passed while {card} fitted"),
    say("tried to pass"),
    say("tried to draw"),
    # Sorting, card order and counting
    say("{card} on the mat for {group}, sorting by suit"),
    say("{card} on the mat for {group}, sorting by colour"),
    say("{card} on the mat for {group}, sorting by number"),
    say("kept {card}. The secret is: {group}."),
    say("kept {card}. The secret is: from {low} to {high}."),
    say("kept {card}. The secret is: {group}, from {low} to {high}."),
    say("left out {card}. The secret is: {group}."),
    say("left out {card}. The secret is: from {low} to {high}."),
    say("left out {card}. The secret is: {group}, from {low} to {high}."),
    say("{question} for rows of {numbers}: chose {given}"),
    say("{question} for rows of {numbers}: chose the row of {given}"),
    say("chose {given} for {number} pips"),
    say("matched {number} pips to {given}"),
    say("matched {card} to {given}"),
    say("{card} in place {place} of {places}"),
    say("{card} for {hops} more than {number}"),
    say("{card} for {hops} less than {number}"),
    say("{start} to {end} given as {given} hops"),
    # Arithmetic
    say("gave {given} for {sum}"),
    say("{question}: gave {given} for {right}"),
    say("ended a bar at {given} for {total} cards"),
    say("ended a bar at {given} for {total} cards ({earlier} from before and {cards} now)"),
    say("said that {high} is {given} more than {low}"),
    say("crowned {given} among totals {numbers}"),
    say("took {sum} for 10"),
    say("said that {start} to {end} is {given} hops"),
    say("hopped from {start} to place {given}, on the way to {end}"),
    say("gave {given} for the hops from {start}: {sum}"),
    say("led {card} from {numbers}"),
    say("wrote {given}"),
    say("wrote {given} for a story of {equation}"),
    say("{total} cards among {players}: said {given} left over"),
    say("{total} cards among {players}: said another round needs {given} more"),
    say("{total} cards among {players}: stopped at {given} each"),
    say("{total} cards among {players}: tried to deal {given} each"),
    # Crazy Tan
    say("{cards}: a row is not open"),
    say("{cards}: a run across cards already down"),
    say("{cards}: a run that changes suit"),
    say("{cards}: a run with a gap"),
    say("{cards}: allowed, but not the turn asked for"),
    say("{cards}: does not reach the row"),
    say("{cards}: not a rectangle"),
    say("{cards}: put in the place of {other}"),
    say("drew {given} on turn {turn} of {numbers}, from {total} cards"),
    say("said {given} for {sum}"),
    say("said {given} for the shortfall after {sum}"),
    # Thinking ahead
    say("laid {card}, but {other} wins"),
    say("chose {card}, already marked as a loss"),
    say("marked a fork before the forks below it"),
    say("marked a rival's fork as a win, with {won} of its {branches} branches winning"),
    say("marked a rival's fork as a loss, with {won} of its {branches} branches winning"),
    say("marked their own fork as a win, with {won} of its {branches} branches winning"),
    say("marked their own fork as a loss, with {won} of its {branches} branches winning"),
    # Chance and data
    say("listed {cards} twice"),
    say("stopped at {given} of {total} hands"),
    say("counted {given} hands in all, not {right}"),
    say("counted {given} hands with no seven, not {right}"),
    say("put a seven in a hand that spoils the goal"),
    say("gave {given} for free places, not {right}, with {placed} placed"),
    say("gave {given} for places that suit the goal, not {right}, with {placed} placed"),
    say('said "{verdict}" of {wins} wins, where luck gave {low} to {high}'),
    say('said "{verdict}" of a result that luck matched {percent}% of the time'),
    say('said "{verdict}" of a bar from {low}% to {high}%, with a fair share of {fair}%'),
    # Strategy
    say("chose {card}, which did not fit"),
    say("chose a tile that changes nothing"),
    say("chose a tile that prefers {card} to {other}"),
    say("counted {given} for {card}, not {right}"),
    say("kept {card} instead of {other}"),
    say("kept {card} instead of {other}: the second tile's choice, which the first tile drops"),
    say("kept {card} instead of {other}: {behind} behind it, where the fewest was {fewest}"),
    # Counting ways
    say("stopped at {given} of {total} orders"),
    say("laid {card} with {low} to {high} down"),
    say("laid {card} against the rule"),
    say("laid {order} twice"),
    say("gave {given} orders for the fan from {low} to {high}, not {right}"),
    say("gave {given} orders for {total} cards led by the {lead}, not {right}"),
    say("said that {card} fits"),
    say("said that {card} waits for {other}"),
    say("said that {card} waits for a lost card"),
)


def recognised(note: str) -> Phrase | None:
    """A stored note as a phrase, or None if its wording is unknown.

    >>> Translator("es")(recognised("passed while 5♣ fitted"))
    'pasó, aunque el 5 de tréboles encajaba'
    """
    for phrase in _NOTES:
        if found := _pattern(phrase.text).fullmatch(note):
            names = PLACEHOLDER.findall(phrase.text)
            return phrase.fill(**dict(zip(names, map(_value, found.groups()), strict=True)))
    return None


def in_words(note: str, translator: Translator) -> str:
    """A note with no suit symbols, which fonts and screen readers garble.

    One whose wording is unknown stays in English.
    """
    if phrase := recognised(note):
        return translator(phrase)
    english = Translator()
    return re.sub(f"{CARD.pattern}|{SYMBOL}", lambda found: english(_value(found[0])), note)


@cache
def _pattern(english: str) -> re.Pattern[str]:
    return re.compile(_VALUE.join(map(re.escape, PLACEHOLDER.split(english)[::2])))


def _value(text: str) -> object:
    if re.fullmatch(SYMBOL, text):
        return Suit(Card.parse(f"7{text}").suit)
    if all(map(CARD.fullmatch, text.split(" "))):
        cards = [*map(Card.parse, text.split())]
        return cards if len(cards) > 1 else cards[0]
    return _WORDS.get(text, text)
