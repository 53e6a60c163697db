"""Rule cards: one for each game and house rule in the guide, and one for a learner's own game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from fantan_edu.documents import Block, boxed, heading, paragraph, table
from fantan_edu.engine import Game, OwnRule, Rules
from fantan_edu.printing.markdown import plain, read_blocks
from fantan_edu.printing.typeset import Sheet, ruled
from fantan_edu.shipped import GUIDE
from fantan_edu.tutor.own_rule import descriptions
from fantan_edu.tutor.phrases import Phrase, Suit, Translator, say

LONGEST_NAME = 120
_LONGEST_DESCRIPTION = 600
_OWN_RULE_PROMPTS = {
    "allowed": "Which moves are allowed",
    "next_seat": "Who plays next",
    "score": "How a hand scores",
}
_REFUSED = "If our rule allows none of your moves, you are stuck, as if nothing fitted."
_BLOCKED = (
    "If nothing is laid or drawn for {turns} turns running, passes by choice aside, the deal is "
    "blocked and ends. The lowest score wins, and among equals the first from the dealer's left."
)
_CREDIT = say("After Denise Gaskins, Let's Play Math")
_MY_CHANGE = say("Play Fan Tan, with this change:")
_SPANISH = Path(__file__).with_name("rules_es.md")
_OPENINGS = {"diamonds": "Seven of diamonds", "domino": "Domino Tan"}
_STYLES = {"trumps": "Fan Tan Trumps", "crazy": "Crazy Tan"}
HOUSE_RULES = {
    "aces": "Aces high",
    "wrap": "Rows that wrap",
    "passes": "Passes by choice",
    "scoring": "Score the pips",
}


def rule_cards(translator: Translator) -> list[Sheet]:
    """A card to cut out for each illustrated section of the guide's rules, and a blank one."""
    cards = [boxed(card, cut=True) for card in _cards(translator, 32).values()]
    cards.append(boxed(_my_game(translator, {_MY_CHANGE: 2}), cut=True))
    return [_credited(cards, translator, size=10)]


def rules_page(games: Sequence[str], translator: Translator) -> Sheet:
    """Some of the cards, enlarged to share one page that needs no cutting."""
    cards = _cards(translator, {1: 70, 2: 32}.get(len(games), 22))
    blocks = [boxed(cards[game]) for game in games]
    return _credited(blocks, translator, size=9 + 8 / len(games), one_page=True)


def my_game_page(translator: Translator) -> Sheet:
    """A whole page for a game of one's own."""
    lines = {_MY_CHANGE: 5, say("What we think it will do:"): 4, say("What happened:"): 5}
    return _credited(_my_game(translator, lines), translator, size=13)


def own_rule_card(name: str, game: Game) -> list[Sheet]:
    """A game's rules and any deal code under a learner's name for it, with a table for results."""
    name, rules, sections = " ".join(name.split()), game.rules, _illustrated(32)
    if not name:
        raise ValueError("Give your game a name first.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A game's name can have at most {LONGEST_NAME} characters.")
    card = [heading(name, 1)]
    start = f"Deal code {game.code}, for" if game.code else "For"
    card.append(paragraph(f"{start} {game.players} players."))
    card += [heading("Start from Fan Tan"), *sections["Fan Tan"][1:]]
    changes = [_OPENINGS.get(rules.opening), _STYLES.get(rules.style)]
    changes += [HOUSE_RULES[rule] for rule in rules.house]
    titles = [title for title in changes if title]
    for title in titles:
        picture, *words = sections[title]
        card += [heading(f"Our change: {title}"), *words]
        if len(titles) == 1 and not rules.own:
            card.append(picture)
    card += map(paragraph, _settings(game))
    if rules.own:
        card += _own_rule(rules.own, game.players)
    rows = [[game, "", "", ""] for game in ("Usual", "Usual", "Ours", "Ours")]
    results = table(["Game", "Turns", "Passes", "Who won?"], rows, row_height=8)
    blocks = [boxed(card, cut=True), heading("Try it"), results]
    typed = [name]
    if rules.own:
        typed += [rules.own.name, *descriptions(rules.own, _LONGEST_DESCRIPTION).values()]
    sheet = _credited(blocks, Translator(), size=12, one_page=True)
    return [replace(sheet, as_typed=tuple(typed))]


@cache
def games_with_cards() -> tuple[str, ...]:
    """The headings of the guide's rules that `rules_page` can print."""
    return tuple(_illustrated(32))


def _credited(
    blocks: list[Block], translator: Translator, size: float, one_page: bool = False
) -> Sheet:
    footer = f"Fan Tan · {translator(_CREDIT)}"
    return Sheet(footer, blocks, one_page=one_page, size=size, language=translator.language)


def _own_rule(own: OwnRule, players: int) -> list[Block]:
    """How the rule goes: each function's docstring, or else lines to write on."""
    blocks = [heading(f"Our own rule: {own.name}")]
    described = descriptions(own, _LONGEST_DESCRIPTION)
    prompts = {_OWN_RULE_PROMPTS[role]: words for role, words in described.items()}
    for prompt, words in (prompts or {"How it goes": ""}).items():
        blocks.append(paragraph(f"{prompt}: {words}".strip()))
        if not words:
            blocks.append(ruled(2 if len(prompts) <= 1 else 1))
    if own.allowed:
        blocks.append(paragraph(_REFUSED))
    if own.allowed or own.next_seat:
        blocks.append(paragraph(_BLOCKED.format(turns=2 * players)))
    return blocks


def _settings(game: Game) -> list[str]:
    """What a deal code can set that no section of the guide says."""
    rules, usual, lines = game.rules, Rules(), []
    if rules.passes:
        lines.append(f"Counters for each player: {rules.passes}.")
    if (rules.suits, rules.top_rank, rules.start) != (usual.suits, usual.top_rank, usual.start):
        suits = ", ".join(Translator("en", "standard")(Suit(suit)) for suit in rules.suits)
        lines.append(f"Use 1 to {rules.top_rank} of {suits}. Read {rules.start} in place of 7.")
    if rules.decks:
        lines.append(f"Decks: {rules.decks}.")
    if rules.together:
        lines.append("Play together until every row is full.")
    return lines


def _my_game(translator: Translator, lines: dict[Phrase, int]) -> list[Block]:
    blocks = [heading(translator(say("My game")), 1)]
    first = {say("Its name:"): 1, say("Deal code, if you played on a screen:"): 1}
    for prompt, count in (first | lines).items():
        blocks += [paragraph(translator(prompt)), ruled(count)]
    return blocks


def _cards(translator: Translator, picture_height: float) -> dict[str, list[Block]]:
    """Each game's heading, picture and rules, by its English name."""
    english = _illustrated(picture_height)
    wording = {name: body[1:] for name, body in english.items()}
    if translator.language == "es":
        wording = _sections(_SPANISH, picture_height)
    cards = {}
    for (game, (picture, *_)), (name, rules) in zip(english.items(), wording.items(), strict=True):
        drawn = picture["svg"].replace(">Pass<", f">{translator(say('Pass'))}<")
        cards[game] = [heading(name, 1), {**picture, "svg": drawn}, *rules]
    return cards


def _illustrated(picture_height: float) -> dict[str, list[Block]]:
    """The sections of the guide's rules that begin with a picture."""
    sections = _sections(GUIDE / "rules.md", picture_height)
    return {name: body for name, body in sections.items() if body and body[0]["kind"] == "figure"}


def _sections(path: Path, picture_height: float) -> dict[str, list[Block]]:
    sections: dict[str, list[Block]] = {}
    for block in read_blocks(path, picture_height):
        if block["kind"] == "heading":
            body = sections[plain(block["text"])] = []
        else:
            body.append(block)
    return sections
