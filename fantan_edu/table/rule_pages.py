"""A game's rules as pages, each a picture and a sentence or two. They need no table."""

from typing import NamedTuple

from fantan_edu.engine import Card, Rules
from fantan_edu.engine.cards import ACE
from fantan_edu.stage.stage import Stage
from fantan_edu.table.rule_words import RULE_WORDS
from fantan_edu.table.sketches import GAP, FanPart, Heap, Heaps, Label, Sketch
from fantan_edu.tutor.own_rule import descriptions
from fantan_edu.tutor.phrases import Phrase, Rank, Suit, Translator, by_shape, say

_LONGEST_DESCRIPTION = 200
_OWN_RULE_ROLES = {
    "allowed": say(
        "The rule “{rule}” decides which moves are allowed. "
        "If it allows none of yours, it is as if nothing fitted."
    ),
    "next_seat": say("The rule “{rule}” decides who plays next."),
    "score": say("The rule “{rule}” decides how a hand scores. The lowest total is best."),
}


class RulePage(NamedTuple):
    """One rule. A `Translator` turns its `title` and `words` into text.

    If aces are high, set the translator's `aces_high`, so that a learner's ace shows 14.
    """

    topic: str
    title: Phrase
    words: Phrase
    picture: Sketch | Heaps | Label

    def figure(self, translator: Translator) -> Stage:
        """The picture alone, which `printing.figures.figure_svg` turns into SVG."""
        stage = Stage(translator)
        self.picture.draw(stage, stage.box)
        return stage


def rule_pages(rules: Rules) -> list[RulePage]:
    """Four pages for the game, then one for two decks and one for each house rule.

    An own rule adds a page for each of its functions, and one for a blocked deal.

    >>> [page.topic for page in rule_pages(Rules(style="crazy", wrap=True))]
    ['seven', 'run', 'parallel', 'draw', 'wrap']
    >>> Translator()(rule_pages(Rules.little())[0].words)
    'Each suit has its own row. The 5 opens it.'
    """
    example = _Example(rules)
    goal = "together" if rules.together else "win"
    topics = {
        "classic": ["next", "pass", goal],
        "trumps": ["stand_in", "displaced", "face_up"],
        "crazy": ["run", "parallel", "draw"],
    }[rules.style]
    first = example.page(rules.opening)
    if rules.style != "classic":
        then = (
            by_shape(
                say("Then count up or down, until every row is full."),
                say("Then count up or down, until every column is full."),
            )
            if rules.together
            else say("Then count up or down. The first with no cards wins.")
        )
        first = first._replace(words=first.words + then)
    if rules.decks == 2:
        topics.append("two_fans")
    scores_itself = rules.own and rules.own.score
    topics += [name for name in rules.house if not (name == "scoring" and scores_itself)]
    return [first, *map(example.page, topics), *_own_rule_pages(rules)]


def _own_rule_pages(rules: Rules) -> list[RulePage]:
    own, pages = rules.own, []
    if own is None:
        return []
    for role, docstring in descriptions(own, _LONGEST_DESCRIPTION).items():
        words = _OWN_RULE_ROLES[role].fill(rule=own.name)
        if docstring:
            words += say("{words}", words=docstring)
        pages.append(RulePage(role, say("Your own rule"), words, Label(own.name)))
    if own.allowed or own.next_seat:
        words = say(
            "If nothing is laid or drawn for twice as many turns as there are players, passes by "
            "choice aside, the deal ends."
        )
        if not rules.together:
            words += say("The lowest score wins.") + say(
                "In a tie, the first from the dealer's left wins."
            )
        hands = Heaps([Heap([None] * count, str(count)) for count in (3, 2, 1)])
        pages.append(RulePage("blocked", say("A blocked deal"), words, hands))
    named = say("This game has the rule “{rule}”.", rule=own.name)
    return pages or [RulePage("own", say("Your own rule"), named, Label(own.name))]


class _Example:
    """Cards of this game's own deck with which to show its rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules, ranks = rules, rules.row.ranks
        self.start = ranks[len(ranks) // 3] if rules.opening == "domino" else rules.start
        liked = "DSCH" if rules.opening == "diamonds" else "HSCD"
        self.suits = sorted(rules.suits, key=liked.index)[:2]
        self.suit, self.other = self.suits[0], self.suits[-1]
        first = max(0, min(rules.row.column(self.start) - 2, len(ranks) - 5))
        self.ranks = ranks[first : first + 5]
        self.beside = [rank for rank in self.ranks if rules.row.hops(self.start, rank) == 1]
        self.near = self.beside[-1] if self.beside else self.start

    def page(self, topic: str) -> RulePage:
        row = self.rules.row
        values = {
            "start": Rank(self.start),
            "opener": Card(self.start, self.suit),
            "card": Card(self.near, self.suit),
            "stand_in": Card(self.near, self.other),
            "trump": Suit(self.other),
            "count": self.rules.passes,
            "first": Rank(row.ends[0]),
            "last": Rank(row.ends[1]),
        }
        title, words = RULE_WORDS[topic]
        picture = self._heaps(topic) or self._sketch(topic)
        return RulePage(topic, title, words.fill(**values), picture)

    def _cards(self, *ranks: int) -> list[Card]:
        return [Card(rank, self.suit) for rank in ranks]

    def _sketch(self, topic: str) -> Sketch:
        ranks, suit, row = self.ranks, self.suit, self.rules.row
        opener, card = self._cards(self.start, self.near)
        other_opener, stand_in = Card(self.start, self.other), Card(self.near, self.other)
        opened, trumps = FanPart(suit, [opener]), FanPart(self.other, [other_opener], trumps=True)
        match topic:
            case "seven" | "diamonds":
                return Sketch(ranks, [FanPart(suit)], {opener: 0})
            case "domino" if self.other != suit:
                return Sketch(ranks, [opened, FanPart(self.other)], {other_opener: 1})
            case "domino":
                return Sketch(ranks, [FanPart(suit)], {opener: 0})
            case "next":
                return Sketch(ranks, [opened], dict.fromkeys(self._cards(*self.beside), 0))
            case "pass":
                far = [rank for rank in ranks if row.hops(self.start, rank) == 2 and len(ranks) > 3]
                return Sketch(ranks, [opened], dict.fromkeys(self._cards(*far)), passing="")
            case "together":
                full = [FanPart(each, [Card(rank, each) for rank in ranks]) for each in self.suits]
                return Sketch(
                    ranks, [*full[1:], FanPart(suit, full[0].laid[:-1])], self._last_card()
                )
            case "stand_in":
                return Sketch(ranks, [trumps, opened], {stand_in: 1})
            case "displaced":
                return Sketch(ranks, [FanPart(suit, [opener, stand_in]), trumps], {card: 1})
            case "face_up":
                return Sketch(ranks, [opened], {card: 0}, face_up=True)
            case "run":
                run = self._cards(*ranks[ranks.index(self.start) :][:3])
                run = run if len(run) > 1 else self._cards(*ranks[-3:])
                return Sketch(ranks, [FanPart(suit)], dict.fromkeys(run, 0))
            case "parallel":
                lines = [FanPart(each, [Card(self.start, each)]) for each in self.suits]
                plays = {Card(self.near, each): at for at, each in enumerate(self.suits)}
                return Sketch(ranks, lines, plays)
            case "two_fans":
                return Sketch(ranks, [FanPart(suit, [opener, card]), FanPart(suit)], {opener: 1})
            case "aces":
                *below, ace = self._cards(*row.ranks[-4:])
                return Sketch(row.ranks[-4:], [FanPart(suit, below)], {ace: 0})
            case "wrap":
                ends = row.ranks if len(ranks) < 5 else [*row.ranks[:2], GAP, *row.ranks[-2:]]
                return Sketch(
                    ends, [FanPart(suit, self._cards(*ends[1:][-2:]))], {Card(ends[0], suit): 0}
                )
            case _:
                return Sketch(ranks, [opened], {card: None}, passing=str(self.rules.passes))

    def _last_card(self) -> dict[Card, int]:
        return {Card(self.ranks[-1], self.suit): len(self.suits) - 1}

    def _heaps(self, topic: str) -> Heaps | None:
        match topic:
            case "win":
                return Heaps([Heap([None] * count, str(count)) for count in (3, 2, 1, 0)])
            case "draw":
                return Heaps([Heap([None] * count, f"+{count}") for count in (1, 2, 3)])
            case "scoring":
                ranks = {ACE, self.start, self.rules.top_rank}
                cards = self._cards(*sorted(ranks, key=self.rules.row.column))
                return Heaps([Heap([card], str(self.rules.points(card))) for card in cards])
        return None
