"""Everything that has to have a clip.

Fixed sentences are read from the code. Those with values are met in random play, and are then
repeated for every card, suit and name that could stand in them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, product
from random import Random

from fantan_edu.course.catalogue import ABOUT, LESSONS, make_activity
from fantan_edu.engine import SUITS, Card, Game, Rules
from fantan_edu.engine.rules import CLASSIC, MAX_PLAYERS
from fantan_edu.practice.practice import Practice
from fantan_edu.records.attempts import LEVELS
from fantan_edu.records.classes import FIRST_TITLE, shown_title
from fantan_edu.shipped import PACKAGE
from fantan_edu.stage.who import question
from fantan_edu.table.covers import game_title
from fantan_edu.table.moments import Moment
from fantan_edu.table.replay import Replay
from fantan_edu.table.rule_pages import rule_pages
from fantan_edu.table.seating import HELP_LEVELS, Seat, Seating, seats_for
from fantan_edu.table.table import Table
from fantan_edu.trail.first_visit import AGES, years_old
from fantan_edu.trail.placement import RUNGS
from fantan_edu.trail.screens import invitation_to
from fantan_edu.translation.code import in_module
from fantan_edu.tutor.phrases import Phrase, Rank, Suit, Translator, Typed
from fantan_edu.tutor.picture_names import PICTURE_NAMES
from fantan_edu.tutor.placeholders import PLACEHOLDER
from fantan_edu.tutor.po_files import forms
from fantan_edu.tutor.speech import speech_for
from fantan_edu.voice import random_play

SPOKEN_LESSONS = LESSONS[:6]
SPOKEN_GAMES = (*(it.game.rules for it in SPOKEN_LESSONS), Rules.little(4), Rules("diamonds"))
THOROUGH = 120  # rounds of random play

# The modules whose fixed sentences are spoken, beside those of the lessons.
_MODULES = """
    practice/coach practice/covers practice/laying practice/practice
    stage/dialogs stage/who
    table/choosing table/moments table/narration table/screen table/table table/turn
    trail/first_visit trail/lesson_player trail/map trail/placement trail/today trail/walk
    tutor/broken_rules tutor/diagnosis tutor/explanations tutor/reasons tutor/secret_hand
    web/live/device web/live/poll web/live/seat web/live/welcome
""".split()  # noqa: SIM905 - as a list, it would take a line for each
_DECKS = ("learner", "standard", "shapes")  # the four-colour decks have the same names
_CARDS = CLASSIC.deck(2)
_LEARNERS_NAMES = (*PICTURE_NAMES.values(), Typed("a nickname"))
_ROBOTS_NAMES, _PLAYERS_NAMES = (
    [Seating((seat,) * MAX_PLAYERS).name(index) for index in range(MAX_PLAYERS)]
    for seat in (Seat(computer="easy"), Seat())
)
_SEATS_NAMES = (*PICTURE_NAMES.values(), *_ROBOTS_NAMES, *_PLAYERS_NAMES)
_MANY_VALUES = 6  # more than there are cards that open a row
_TAPS_IN_AN_ACTIVITY = 200
_SOLVED_IN_A_ROUND = 4

Caption = tuple[Phrase, str]  # with the faces of the cards that it names


def clip_texts(languages: Sequence[str], rounds: int = THOROUGH) -> dict[str, set[str]]:
    """The text of each clip, by language. Fewer `rounds` of play give part of the same set."""
    captions = _with_other_values(_with_other_numbers(_distinct(chain(_listed(), _played(rounds)))))
    texts: dict[str, set[str]] = {language: set() for language in languages}
    for (caption, faces), language, tall in product(captions, languages, (False, True)):
        for sentence in speech_for(caption, Translator(language, faces, tall)).clips:
            texts[language].update(sentence)
    return texts


def _listed() -> Iterator[Caption]:
    """What can be listed in full with no play."""
    titles = [it.title for it in ABOUT.values()] + [game_title(it.game.rules) for it in LESSONS]
    view, card = Game.deal(seed=1).view(), _CARDS[0]
    captions = [
        *_fixed_sentences(),
        *map(invitation_to, titles),
        *map(years_old, AGES),
        *(riddle(Random(seed)).prompt for riddle in RUNGS.values() for seed in range(1000)),
        question(shown_title(FIRST_TITLE)),
        # A card can be kept for as many turns as the largest hand has cards.
        *(Moment(view, card, (card,), kept).words for kept in range(len(_CARDS) // 2 + 1)),
        *(
            Moment(view, card, (card,) * waiting, kept).words
            for waiting, kept in product(range(CLASSIC.top_rank), (0, 1))
        ),
    ]
    yield from ((caption, "learner") for caption in captions)
    yield from product([page.words for it in SPOKEN_GAMES for page in rule_pages(it)], _DECKS)


def _fixed_sentences() -> Iterator[Phrase]:
    """The sentences in those modules that have no value, or only a card or somebody's name."""
    paths = [PACKAGE / f"{module}.py" for module in _MODULES]
    for lesson in SPOKEN_LESSONS:
        in_the_folder = (PACKAGE / "course" / lesson.slug).glob("*.py")
        paths += [path for path in in_the_folder if not path.stem.endswith("sheet")]
    for message in (message for path in paths for message in in_module(path)):
        text, *plural = forms(message.id)
        values = set(PLACEHOLDER.findall(text))
        if text[-1] in ".!?" and values in (set(), {"card"}, {"name"}, {"names"}):
            phrase = Phrase(text, plural="".join(plural), context=message.context or "")
            path, _ = message.locations[0]
            names = _SEATS_NAMES if "/table/" in path or "seat.py" in path else _LEARNERS_NAMES
            for name, count in product(names if values else [None], (1, 2)):
                yield phrase.fill(name=name, names=name, card=_CARDS[0], count=count)


def _played(rounds: int) -> Iterator[Caption]:
    for name, level in product((name for it in SPOKEN_LESSONS for name in it.makers), LEVELS):
        for seed in range(rounds):
            activity = make_activity(name, level, seed)
            if isinstance(activity, Practice):
                yield from random_play.in_a_problem(activity.kind, level, seed)
                # Right answers are quick, and their words may have two or three numbers.
                for other in range(seed * _SOLVED_IN_A_ROUND, (seed + 1) * _SOLVED_IN_A_ROUND):
                    yield from random_play.in_a_problem(activity.kind, level, other, slips=False)
            elif seed % 10 == 0:
                said = random_play.in_an_activity(activity, seed, _TAPS_IN_AN_ACTIVITY)
                yield from ((caption, activity.faces) for caption in said)
    for rules, seed in product(SPOKEN_GAMES, range(rounds // 3)):
        said = random_play.in_an_activity(_table(rules, Random(seed)), seed, _TAPS_IN_AN_ACTIVITY)
        yield from product(said, _DECKS)
    for players in range(2, MAX_PLAYERS + 1):
        replay = Replay(Game.deal(players=players, seed=players))
        yield from product(random_play.in_an_activity(replay, players, 10 * players), ["learner"])


def _table(rules: Rules, rng: Random) -> Table:
    players = rng.randint(2, 4) if rules.top_rank > 6 else 2
    seats = seats_for(players, rng.randint(1, 2), help=rng.choice(HELP_LEVELS))
    open_hands = rules.together or rng.random() < 0.5
    return Table(
        seats, rules, rng.randrange(1000), open_hands=open_hands, guided=rng.random() < 0.5
    )


def _distinct(captions: Iterable[Caption]) -> list[Caption]:
    """Each part of a caption once, with only the values that its message uses."""
    found = {}
    for caption, faces in captions:
        for part in caption.parts():
            used = PLACEHOLDER.findall(part.text)
            values = tuple(it for it in part.values if it[0] in used or it[0] == "count")
            # A phrase that holds a list cannot be a key.
            found[part.text, repr(values), faces] = replace(part, values=values), faces
    return list(found.values())


def _with_other_values(captions: Sequence[Caption]) -> list[Caption]:
    """The captions, and each with every other card, suit and seat in one place at a time.

    A message that has two of these needs a pause between them, or has clips only as it was met.
    """
    found, repeated = list(captions), set()
    for caption, faces in captions:
        rest = repr([it for it in caption.values if not _others_like(it[1])])
        for name, value in caption.values:
            if (key := (caption.text, faces, name, rest)) not in repeated:
                repeated.add(key)
                found += [(caption.fill(**{name: other}), faces) for other in _others_like(value)]
    return found


def _others_like(value: object) -> Sequence[object]:
    if isinstance(value, Card):
        return _CARDS
    if isinstance(value, Suit):
        return [Suit(letter) for letter in SUITS]
    return _SEATS_NAMES if value in _ROBOTS_NAMES else ()


def _with_other_numbers(captions: Sequence[Caption]) -> list[Caption]:
    """The captions, and the numbers that chance has left out of a message with one number.

    A rank that has been met with many values gets them all. Any other number gets those between.
    """
    met: dict[tuple[str, str], list[tuple[Caption, int]]] = defaultdict(list)
    for caption, faces in captions:
        if len(caption.values) == 1 and isinstance(value := caption.values[0][1], int | Rank):
            number = value.number if isinstance(value, Rank) else value
            met[caption.text, caption.values[0][0]].append(((caption, faces), number))
    found = list(captions)
    for (_, name), examples in met.items():
        numbers = {number for _, number in examples}
        if len(numbers) >= _MANY_VALUES:
            for (caption, faces), _ in examples:
                is_rank = isinstance(caption.values[0][1], Rank)
                between = range(min(numbers), max(numbers) + 1)
                others = map(Rank, CLASSIC.row.ranks) if is_rank else between
                found += [(caption.fill(**{name: other}), faces) for other in others]
    return _distinct(found)
