"""A caption that offers something, or says what to tap, must have that thing on its screen.

`WORDINGS` says what each way of putting it calls for. It is matched against the English messages,
so a new sentence with a known wording is checked in every language without being listed, and one
with a new wording fails tests/test_offers.py until that wording is added here.
"""

import re
from functools import cache
from itertools import product

from fantan_edu.files import visible_files
from fantan_edu.shipped import PACKAGE
from fantan_edu.translation.code import in_module
from fantan_edu.tutor.languages import LANGUAGES, translate
from fantan_edu.tutor.phrases import without_pauses
from fantan_edu.tutor.placeholders import PLACEHOLDER
from fantan_edu.tutor.po_files import forms

# The packages that draw scenes. The words of a lesson's sheets are for paper.
_WITH_CAPTIONS = ("course", "practice", "progress", "stage", "table", "trail", "tutor", "web/live")
_FOR_PAPER = re.compile(r".*sheet|write_up")
# These reach each plural form of any language.
_COUNTS = (0, 1, 2, 3, 5, 11, 100)
_QUESTION_WORDS = "which what how who where why is are do does did can could will would should "
_QUESTION_WORDS += "has have was were must"
# What makes a sentence an offer: a word for working a control, or a question that asks no fact.
_OFFERING = re.compile(
    r"\b(tap|press|click|button|pointing hand|undo|if you like|(would|do) you (like|want)"
    r"|shall (we|I)\b(?! play\?)|(gold|round|down|up|back|blue) arrow)\b"
    rf"|(^|(?<=[.!?:] ))((?!\b({'|'.join(_QUESTION_WORDS.split())})\b)[^.!?:])+\?",
    re.IGNORECASE,
)


def live(scene):
    """Everything that can be tapped, whether on the stage, in a bar or in a lesson's text."""
    watching = scene["tick"] is not None  # in a demonstration it is the hand that does the tapping
    found = [item for item in scene["items"] if item.get("tap") or watching]
    found += [it for it in scene["controls"] + scene["settings"] if it["enabled"]]
    return found + [{"id": id} for id in (scene["lesson"] or {}).get("actions", ())]


def button(ids=".*", **look):
    """A control whose id fits this pattern, and which looks like this."""
    return lambda scene: any(
        re.fullmatch(ids, it["id"]) and look.items() <= it.items() for it in live(scene)
    )


def both(first, second):
    return lambda scene: first(scene) and second(scene)


def next_button(scene):
    """It comes to life once she has done what the sentence asks first."""
    return any(it["id"] == "!on" for it in scene["controls"])


def on_the_stage(scene):
    return scene["tick"] is not None or any(item.get("tap") for item in scene["items"])


def pointing_hand(scene):
    on_a_control = any(it["hand"] and it["enabled"] for it in scene["controls"])
    return on_a_control or any(item["id"] == "hand" for item in scene["items"])


def in_the_lessons_text(scene):
    """The page draws a chart's controls itself, so the scene only says that the text is on show."""
    return scene["lesson"] is not None


def nothing(_):
    """The wording only looks like an offer."""
    return True


_THINGS = (
    "cards?|cup|one|it|them|that|where|again|places?|seat|score|box|fork|tiles?|hands|dot|number"
    "|total|answer|lead|picture|champion|share|fewest|most|end|7|cake"
)
WORDINGS = {
    r"(tap )?the gold arrow": button("!next|!onward.*|lesson:.*", primary=True),
    r"(tap )?the big round button": button("!?start"),
    r"tap the gold eye": button("reveal:.*"),
    r"(tap )?the blue button": button("!?pass", fill="sky"),
    r"(tap )?the gold button": button("pad:enter|check:.*", fill="gold"),
    r"press the button": button("all|fits"),
    r"the down arrow has an easier one, if you like": button("!easier"),
    r"the round arrow": button("again"),
    r"tap Pass": button("!?pass"),
    r"tap Scores": button("scores"),
    r"tap Start": button("start"),
    r"then Done": button("done"),
    r"then press Next": next_button,
    r"press Again": button("!restart"),
    r"Undo brings": button("undo"),
    r"tap the pile": button("draw"),
    r"tap the plus": in_the_lessons_text,
    r"tap a step's number": button("step:.*"),
    r"tap your picture": button("!?who.*"),
    r"type a (nickname|friend's deal code)": button(kind="entry"),
    r"follow the pointing hand": pointing_hand,
    r"Look back at one moment\?": button("moment"),
    r"Carry on, or start a new one\?": both(button("resume:0"), button("start")),
    r"Give up this match\?": both(button("give_up"), button("keep")),
    r"Any house rules\?": button("house:.*"),
    r"Is this you\?": both(button("yes"), button("no")),
    r"in one turn\. Choose them all, then tap one of their places": nothing,  # in the rule book
    rf"tap( [^ .,]+){{0,4}}? ({_THINGS})\b": on_the_stage,
    # Questions for her to think about, and a button's own name.
    r"Plus or minus\?|Luck, or real\?|And (then|next)\?|Small numbers or big\?": nothing,
    r"No fit\?|^Undo$": nothing,
}


@cache
def possible_captions():
    """Each message that may be a caption."""
    return [
        message
        for package in _WITH_CAPTIONS
        for path in visible_files(PACKAGE / package, "**/*.py")
        if not _FOR_PAPER.fullmatch(path.stem)
        for message in in_module(path)
    ]


def read_offers(english):
    """The wordings in a sentence, and whatever else in it seems to be an offer."""
    wordings = []
    for wording in WORDINGS:
        english, count = re.subn(f"(?i){wording}", "what.", english)
        wordings += [wording] * bool(count)
    return wordings, [found[0] for found in _OFFERING.finditer(english)]


@cache
def _offering_messages():
    """A pattern for each way in which a message that makes an offer can appear in a caption."""
    found = set()
    for message in possible_captions():
        english, plural = [*forms(message.id), ""][:2]
        wordings = [it for it in read_offers(english)[0] if WORDINGS[it] is not nothing]
        for wording, language, count in product(wordings, LANGUAGES, _COUNTS if plural else [1]):
            template = translate(language, english, message.context or "", plural, count)
            pieces = PLACEHOLDER.sub("\0", without_pauses(template)).strip("\0").split("\0")
            found.add((re.compile(".*?".join(map(re.escape, pieces))), english, wording))
    return found


@cache
def offers_in(caption):
    """The English message and the wording of each offer that a caption makes."""
    return {
        (english, wording)
        for pattern, english, wording in _offering_messages()
        if pattern.search(caption)
    }


def check_offers(scene):
    """Check the caption, and any sentence that is written on the stage."""
    written = [it.get("text", "") for it in scene["items"] if not it.get("kind")]
    for words in (scene["caption"], *(text for text in written if text.endswith((".", "?")))):
        for _, wording in offers_in(words):
            assert WORDINGS[wording](scene), f"There is no button for {wording!r}: {words}"
