"""Lesson 09 on paper: circling rounds, the biggest leftover, and the pattern in leftovers."""

from random import Random

from fantan_edu.engine.chance import between, pick, shuffled
from fantan_edu.practice.paper import (
    Counters,
    Gap,
    Piece,
    PieceRow,
    PieceTable,
    SheetItem,
    Stack,
    Worksheet,
    practice,
)
from fantan_edu.tutor.phrases import say, say_plural

_HEAD = [say("Cards"), say("Players"), say("Each gets"), say("Left over")]
_BLANK = PieceRow([Gap(), "=", Gap(), "×", Gap(), "+", Gap()])


def worksheet(level: int, rng: Random) -> Worksheet:
    if level == 1:
        deals = [(3, between(rng, 13, 14))]
        deals += [
            (players, players * between(rng, 3, 4) + between(rng, 1, players - 1))
            for players in (2, 4, 5)
        ]
        deals.append((7, pick(rng, (15, 20, 23))))
        deals.append((6, pick(rng, (18, 24, 27, 29))))
        rows = [_rounds(*deal) for deal in deals]
        own = Stack([Counters(30, 0), _BLANK], 2)
        return Worksheet(
            "ring",
            say(
                "Circle the cards in groups, with one card for each player. Write how many each "
                "player gets, and how many are left over. Last, choose how many play."
            ),
            practice(rows, own),
        )
    items = _more_players(rng) if level == 2 else _more_cards(rng)
    own_deal = SheetItem(
        _BLANK,
        say_plural(
            "Make up a deal that leaves {count} over.",
            "Make up a deal that leaves {count} over.",
            count=between(rng, 3, 6),
        ),
        role="own",
    )
    instruction = (
        say("How many cards can be left over? Share each deck equally, and look at the leftovers.")
        if level == 2
        else say("What happens to the leftovers as the deck grows by one card at a time?")
    )
    return Worksheet("write", instruction, [*items, own_deal])


def _rounds(players: int, cards: int) -> Stack:
    each, left = divmod(cards, players)
    equation = PieceRow([cards, "=", players, "×", Gap(each, 12), "+", Gap(left, 12)])
    sharing = PieceRow(
        [say_plural("{count} player", "{count} players", count=players), equation], 12
    )
    return Stack([Counters(cards, players), sharing], 2)


def _table(deals: list[tuple[int, int]]) -> PieceTable:
    rows: list[list[Piece]] = [
        [cards, players, *map(Gap, divmod(cards, players))] for cards, players in deals
    ]
    return PieceTable(_HEAD, rows, [36] * 4, 8.5)


def _more_players(rng: Random) -> list[SheetItem]:
    cards, players = between(rng, 32, 52), between(rng, 5, 8)
    each = between(rng, 3, 4)
    claim = {
        "players": players,
        "each": each,
        "left": players + 1,
        "count": players * each + players + 1,
    }
    return [
        SheetItem(_table([(23, 3)]), "23 = 3 × 7 + 2", role="worked"),
        SheetItem(_table([(cards, count) for count in range(3, 10)])),
        SheetItem(
            ask=say_plural(
                "Fox shares {count} card among {players} players: "
                '"{each} each, and {left} left over." Is the deal finished? Why?',
                "Fox shares {count} cards among {players} players: "
                '"{each} each, and {left} left over." Is the deal finished? Why?',
                **claim,
            ),
            reason=say(
                "No. There are enough for another round: {each} each, and 1 left over.",
                each=each + 1,
            ),
        ),
        SheetItem(
            ask=say_plural(
                "What is the most that {count} player can have left over? Why?",
                "What is the most that {count} players can have left over? Why?",
                count=players + 4,
            ),
            reason=say(
                "{most}. With {players} there would be one more for everybody.",
                most=players + 3,
                players=players + 4,
            ),
        ),
    ]


def _more_cards(rng: Random) -> list[SheetItem]:
    players, first = between(rng, 4, 6), between(rng, 27, 46)
    few, many = sorted(shuffled(rng, (3, 4, 5))[:2])
    secret = pick(rng, [n for n in range(21, 20 + few * many) if 0 < n % few != n % many > 0])
    clues = {"few": few, "many": many, "few_left": secret % few, "many_left": secret % many}
    return [
        SheetItem(_table([(first - 1, players)]), role="worked"),
        SheetItem(_table([(first + more, players) for more in range(7)])),
        SheetItem(
            ask=say("Describe the pattern in the last column. Why does it happen?"),
            reason=say_plural(
                "It climbs by 1 to {most}, then starts again from 0, because {count} card makes a "
                "round.",
                "It climbs by 1 to {most}, then starts again from 0, because {count} cards make a "
                "round.",
                most=players - 1,
                count=players,
            ),
        ),
        SheetItem(
            Gap(secret, 20),
            say_plural(
                "My deck has between 20 and {count} card. With {few} players it leaves {few_left} "
                "over, and with {many} players it leaves {many_left}. How many cards? "
                "Show how you know.",
                "My deck has between 20 and {count} cards. With {few} players it leaves "
                "{few_left} over, and with {many} players it leaves {many_left}. How many cards? "
                "Show how you know.",
                count=20 + few * many,
                **clues,
            ),
            say_plural(
                "List the decks that leave {many_left} with {count} player. "
                "Only {secret} also leaves {few_left} with {few}.",
                "List the decks that leave {many_left} with {count} players. "
                "Only {secret} also leaves {few_left} with {few}.",
                count=many,
                secret=secret,
                **clues,
            ),
        ),
    ]
