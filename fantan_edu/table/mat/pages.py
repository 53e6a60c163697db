"""The two pages behind the mat: the decks to take cards from, and everything else."""

from html import escape

from fantan_edu.art.cards import FACES, card_svg, suit_svg
from fantan_edu.engine import Card
from fantan_edu.engine.cards import ACE, KING, SUITS
from fantan_edu.stage.actions import Named
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.table.mat.arrangement import Arrangement, arrangement_svg
from fantan_edu.table.seat_choices import FACES_NAMES
from fantan_edu.tutor.phrases import Suit, say


def whole_suit(suit: str) -> list[Card]:
    return [Card(rank, suit) for rank in range(ACE, KING + 1)]


def draw_decks(stage: Stage, mat: Arrangement, suit: str) -> None:
    """The decks, the suits, and one suit's cards, each with how many of it are showing."""
    room = stage.box.inset(8)
    if stage.tall:
        decks, suits, cards = room.split_down(76, 60, None, gap=10)
    else:
        top, cards = room.split_down(76, None, gap=10)
        suits, decks = top.split_across(None, None)
    for faces, box in zip(FACES, decks.row(len(FACES), 62, 76, gap=6), strict=True):
        stage.tab(Named("deck", faces), box, "", faces == mat.faces, label=FACES_NAMES[faces])
        stage.picture(card_svg(12, "D", faces), box.inset(7))
    for letter, box in zip(SUITS, suits.row(len(SUITS), 80, 60, gap=6), strict=True):
        stage.tab(Named("suit", letter), box, "", letter == suit, label=Suit(letter))
        stage.picture(suit_svg(letter, mat.faces), box.inset(7))
    *boxes, last = cards.grid(KING + 1, 100, 130, gap=8)
    showing = [piece.card for piece in mat.pieces if (piece.faces, piece.side) == (mat.faces, "up")]
    for card, box in zip(whole_suit(suit), boxes, strict=True):
        stage.card(card, card, box, tap=True)
        if count := showing.count(card):
            tag = Box(box.right - 24, box.y - 5, 28, 28)
            # Translators: How many copies of this card are on the mat.
            stage.tag(f"×{count}", tag, 13, radius=14, label=say("{count} on the mat", count=count))
    # Translators: A button that takes all the cards of one suit.
    stage.button("whole_suit", last, say("All 13"), size=17)


def draw_more(stage: Stage, mat: Arrangement, snaps: bool, large: bool, text: bool) -> None:
    """The choices that are seldom wanted, and the mat as text to copy or change.

    The text names hidden cards too, so without `text` a button stands in for it.
    """
    choices, about, typing = stage.box.inset(10).split_down(None, 44, 56, gap=6)
    boxes = choices.grid(7, *stage.pick((250, 72), (330, 54)), 10)
    snap, project, bigger, more_room, no_rings, clear, printer = boxes
    stage.tab("snap", snap, say("Snap to rows"), snaps, icon="grid")
    stage.tab("large", project, say("Full screen"), large, icon="projector")
    stage.button("bigger", bigger, say("Bigger cards"), "plus")
    stage.button("more_room", more_room, say("More room"), "minus")
    stage.button("no_rings", no_rings, say("Remove the rings"), "ring")
    stage.button("clear", clear, say("Clear the mat"), "erase")
    stage.button("print", printer, say("Print"), "print", prints=printout(mat, stage))
    if text:
        stage.text(
            say(
                "This text keeps the mat, and so does the site's address. Copy it, or type another."
            ),
            about,
            14,
            ink="soft",
        )
    else:
        stage.button("show_text", about, say("Show the text, hidden cards too"), "eye", size=15)
    entry, done = typing.split_across(None, 56, gap=8)
    stage.entry("text", entry, say("The mat as text"))
    stage.change("text", text=str(mat) if text else "")
    stage.button("use_text", done, say("Done"), "check")


def printout(mat: Arrangement, stage: Stage) -> str:
    """A page with the picture, and the text that brings it back unless a card is hidden."""
    text = "" if mat.hides_cards else f"<p>{escape(str(mat))}</p>"
    title = say("Card mat")
    way = "landscape" if mat.area.columns > mat.area.rows else "portrait"
    return (
        f"<title>{stage.translator(title)}</title>"
        f"<style>@page {{ size: {way}; margin: 12mm }} body {{ margin: 0; text-align: center }}"
        "body > svg { width: 100%; max-height: 150mm } p { font: 10pt monospace }</style>"
        f"{arrangement_svg(mat, stage.translator.language)}{text}"
    )
