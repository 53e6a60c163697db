"""The rule card of a learner's own game."""

from dataclasses import replace

from fantan_edu.documents import Block, boxed, heading, paragraph, table
from fantan_edu.engine import Game, OwnRule, Rules
from fantan_edu.printing.markdown import plain
from fantan_edu.printing.rule_cards import credited, game_cards
from fantan_edu.printing.typeset import Sheet, ruled
from fantan_edu.tutor.own_rule import descriptions
from fantan_edu.tutor.phrases import Phrase, Suit, Translator, say, say_in_context, say_plural

LONGEST_NAME = 120
_LONGEST_DESCRIPTION = 600
# Translators: {words} is the learner's own description of this part of her rule. It may be empty.
_HOW_IT_GOES = say("How it goes: {words}")
_PROMPTS = {
    "allowed": say("Which moves are allowed: {words}"),
    "next_seat": say("Who plays next: {words}"),
    "score": say("How a hand scores: {words}"),
}
# The heading in the guide's rules of each opening, style and house rule.
_OPENINGS = {"diamonds": "Seven of diamonds", "domino": "Domino Tan"}
_STYLES = {"trumps": "Fan Tan Trumps", "crazy": "Crazy Tan"}
_HOUSE_RULES = {
    "aces": "Aces high",
    "wrap": "Rows that wrap",
    "passes": "Passes by choice",
    "scoring": "Score the pips",
}


def own_rule_card(name: str, game: Game, translator: Translator) -> list[Sheet]:
    """A game's rules and any deal code under a learner's name for it, with a table for results."""
    name, rules = " ".join(name.split()), game.rules
    if not name:
        raise ValueError(translator(say("Give your game a name first.")))
    if len(name) > LONGEST_NAME:
        too_long = say_plural(
            "A game's name can have at most {count} character.",
            "A game's name can have at most {count} characters.",
            count=LONGEST_NAME,
        )
        raise ValueError(translator(too_long))
    card = [heading(name, 1), paragraph(translator(_who_plays(game)))]
    card += _games_rules(rules, translator)
    card += [paragraph(translator._replace(faces="standard")(line)) for line in _settings(rules)]
    typed = [name]
    if rules.own:
        card += _own_rule(rules.own, game.players, translator)
        typed += [rules.own.name, *descriptions(rules.own, _LONGEST_DESCRIPTION).values()]
    blocks = [boxed(card, cut=True), heading(translator(say("Try it"))), _results(translator)]
    sheet = credited(blocks, translator, size=12, one_page=True)
    return [replace(sheet, as_typed=tuple(typed))]


def _who_plays(game: Game) -> Phrase:
    if not game.code:
        return say_plural("For {count} player.", "For {count} players.", count=game.players)
    return say_plural(
        "Deal code {code}, for {count} player.",
        "Deal code {code}, for {count} players.",
        code=game.code,
        count=game.players,
    )


def _games_rules(rules: Rules, translator: Translator) -> list[Block]:
    """The guide's rules of Fan Tan and of each change. A change that is alone has its picture."""
    cards = game_cards(translator, 32)
    blocks = [heading(translator(say("Start from Fan Tan"))), *cards["Fan Tan"][2:]]
    named = [_OPENINGS.get(rules.opening), _STYLES.get(rules.style)]
    changes = [*filter(None, named), *(_HOUSE_RULES[rule] for rule in rules.house)]
    for title, picture, *words in (cards[change] for change in changes):
        ours = say("Our change: {title}", title=plain(title["text"]))
        blocks += [heading(translator(ours)), *words]
        if len(changes) == 1 and not rules.own:
            blocks.append(picture)
    return blocks


def _settings(rules: Rules) -> list[Phrase]:
    """What a deal code can set that no section of the guide says."""
    usual, lines = Rules(), []
    if rules.passes:
        lines.append(say("Counters for each player: {number}.", number=rules.passes))
    if (rules.suits, rules.top_rank, rules.start) != (usual.suits, usual.top_rank, usual.start):
        words = say("Use 1 to {top} of {suits}. Read {start} in place of 7.")
        suits = [Suit(suit) for suit in rules.suits]
        lines.append(words.fill(top=rules.top_rank, suits=suits, start=rules.start))
    if rules.decks:
        lines.append(say("Decks: {number}.", number=rules.decks))
    if rules.together:
        lines.append(say("Play together until every row is full."))
    return lines


def _own_rule(own: OwnRule, players: int, translator: Translator) -> list[Block]:
    """How the rule goes: each function's docstring, or else lines to write on."""
    blocks = [heading(translator(say("Our own rule: {name}", name=own.name)))]
    described = descriptions(own, _LONGEST_DESCRIPTION)
    prompts = {_PROMPTS[role]: words for role, words in described.items()}
    for prompt, words in (prompts or {_HOW_IT_GOES: ""}).items():
        blocks.append(paragraph(translator(prompt.fill(words=words)).strip()))
        if not words:
            blocks.append(ruled(2 if len(prompts) <= 1 else 1))
    if own.allowed:
        refused = say("If our rule allows none of your moves, you are stuck, as if nothing fitted.")
        blocks.append(paragraph(translator(refused)))
    if own.allowed or own.next_seat:
        blocked = say_plural(
            "If nothing is laid or drawn for {count} turn, passes by choice aside, the deal is "
            "blocked and ends.",
            "If nothing is laid or drawn for {count} turns running, passes by choice aside, the "
            "deal is blocked and ends.",
            count=2 * players,
        )
        winner = say("The lowest score wins, and among equals the first from the dealer's left.")
        blocks.append(paragraph(translator(blocked + winner)))
    return blocks


def _results(translator: Translator) -> Block:
    """A table to fill in for two games by the usual rules, and two by the new ones."""
    usual = say_in_context("a game, in a table of results", "Usual")
    ours = say_in_context("a game, in a table of results", "Ours")
    game = say_in_context("the column that says which rules", "Game")
    head = (game, say("Turns"), say("Passes"), say("Who won?"))
    rows = [[translator(which), "", "", ""] for which in (usual, usual, ours, ours)]
    return table([translator(title) for title in head], rows, row_height=8)
