"""Rule cards: one for each game and house rule in the guide, and a blank one."""

from collections.abc import Sequence
from functools import cache

from fantan_edu.documents import Block, boxed, heading, paragraph
from fantan_edu.printing.family_pages import RULES
from fantan_edu.printing.markdown import plain, read_blocks
from fantan_edu.printing.typeset import Sheet, ruled
from fantan_edu.tutor.phrases import Phrase, Translator, say

# Translators: "Let's Play Math" is the name of her blog, and stays in English.
_CREDIT = say("After Denise Gaskins, Let's Play Math")
_MY_CHANGE = say("Play Fan Tan, with this change:")


def rule_cards(translator: Translator) -> list[Sheet]:
    """A card to cut out for each illustrated section of the guide's rules, and a blank one."""
    cards = [boxed(card, cut=True) for card in game_cards(translator, 32).values()]
    cards.append(boxed(_my_game(translator, {_MY_CHANGE: 2}), cut=True))
    return [credited(cards, translator, size=10)]


def rules_page(games: Sequence[str], translator: Translator) -> Sheet:
    """Some of the cards, enlarged to share one page that needs no cutting."""
    cards = game_cards(translator, {1: 70, 2: 32}.get(len(games), 22))
    blocks = [boxed(cards[game]) for game in games]
    return credited(blocks, translator, size=9 + 8 / len(games), one_page=True)


def my_game_page(translator: Translator) -> Sheet:
    """A whole page for a game of one's own."""
    lines = {_MY_CHANGE: 5, say("What we think it will do:"): 4, say("What happened:"): 5}
    return credited(_my_game(translator, lines), translator, size=13)


@cache
def games_with_cards() -> tuple[str, ...]:
    """The headings of the guide's rules that `rules_page` can print."""
    return tuple(game_cards(Translator(), 32))


def credited(
    blocks: list[Block], translator: Translator, size: float, one_page: bool = False
) -> Sheet:
    """A sheet whose footer says whose description of the games we follow."""
    footer = f"Fan Tan · {translator(_CREDIT)}"
    return Sheet(footer, blocks, one_page=one_page, size=size, language=translator.language)


def _my_game(translator: Translator, lines: dict[Phrase, int]) -> list[Block]:
    blocks = [heading(translator(say("My game")), 1)]
    first = {say("Its name:"): 1, say("Deal code, if you played on a screen:"): 1}
    for prompt, count in (first | lines).items():
        blocks += [paragraph(translator(prompt)), ruled(count)]
    return blocks


def game_cards(translator: Translator, picture_height: float) -> dict[str, list[Block]]:
    """The heading, picture and rules of each illustrated game in the guide, by its English name."""
    english, shown = (_sections(it, picture_height) for it in (Translator(), translator))
    return {
        plain(title["text"]): [{**card[0], "level": 1}, *card[1:]]
        for (title, *body), card in zip(english, shown, strict=True)
        if body and body[0]["kind"] == "figure"
    }


def _sections(translator: Translator, picture_height: float) -> list[list[Block]]:
    sections: list[list[Block]] = []
    for block in read_blocks(RULES, translator, picture_height):
        if block["kind"] == "heading":
            sections.append([])
        sections[-1].append(block)
    return sections
