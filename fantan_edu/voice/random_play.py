"""The captions that a child meets who taps partly at random and partly rightly."""

from collections.abc import Iterator
from random import Random

from fantan_edu.practice.problem import Problem, make_task
from fantan_edu.practice.task import Task
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.store import MemoryStore
from fantan_edu.stage.actions import Action, Command, Place
from fantan_edu.stage.activity import Activity
from fantan_edu.stage.stage import Stage
from fantan_edu.table.seat_view import HandCard
from fantan_edu.table.table import Table
from fantan_edu.tutor.ladder import Ladder
from fantan_edu.tutor.phrases import Phrase, Translator

_MOST_TAPS = 150
_CHANCE_OF_A_RIGHT_TAP = 0.6
_CHANCE_OF_A_BUTTON = 0.1
# These lead to the game's set-up, or away from a deal before its end.
_AVOIDED = ("set_up", "new", "undo", Command.WHO)


def in_a_problem(
    kind: type[Task], level: int, seed: int, slips: bool = True
) -> Iterator[tuple[Phrase, str]]:
    """All that is said in one problem, with the faces of its cards and every rung of its hints."""
    problem, rng = Problem(make_task(kind, level, seed, 0)), Random(seed)
    task = problem.task
    yield task.prompt(), task.faces
    for _ in range(_MOST_TAPS):
        if problem.finished:
            return
        said = [problem.act(_next_action(problem, rng, slips))]
        if task.help.ladder:
            said += _rungs(task.help.ladder)
        if problem.waiting:
            said += [task.prompt(), *_rungs(task.hint())]
        yield from ((words, task.faces) for words in said if words)


def _next_action(problem: Problem, rng: Random, slips: bool) -> Action:
    if problem.task.pause is not None:
        return Command.TICK
    if problem.waiting and (not slips or rng.random() < _CHANCE_OF_A_RIGHT_TAP):
        return problem.next_tap()
    problem.draw(stage := Stage(Translator()))
    return rng.choice([item.action for item in stage.items if item.tap])


def _rungs(ladder: Ladder) -> Iterator[Phrase]:
    yield from (ladder.question, ladder.picture, ladder.answer)
    for choice in ladder.choices:
        yield from _rungs(choice.ladder)


def in_an_activity(activity: Activity, seed: int, taps: int) -> Iterator[Phrase]:
    """All that is said in so many taps on a game, a replay or an activity with no right answer."""
    rng = Random(seed)
    activity.open(Sitting(Page(MemoryStore())))
    for _ in range(taps):
        yield activity.caption
        scene = activity.scene()
        targets = [item.action for item in scene.stage.items if item.tap]
        buttons = [it.action for it in scene.controls if it.enabled]
        targets, buttons = (
            [it for it in each if it not in _AVOIDED] for each in (targets, buttons)
        )
        if scene.tick is not None:
            activity.tick()
        elif rng.random() < _CHANCE_OF_A_RIGHT_TAP and (move := _legal_move(activity, rng)):
            for action in move:
                activity.tap(action)
        elif buttons and (not targets or rng.random() < _CHANCE_OF_A_BUTTON):
            activity.tap(rng.choice(buttons))
        elif targets:
            activity.tap(rng.choice(targets))
        else:
            return


def _legal_move(activity: Activity, rng: Random) -> list[Action]:
    """The taps that make a move, if this is a game at which a person can make one."""
    if not isinstance(activity, Table) or activity.showing != "play" or activity.screen.overlay:
        return []
    turn = activity.screen.turn
    if turn is None or turn.hand.chosen or turn.coach.help.probing:
        return []
    move = rng.choice(turn.view.legal_moves())
    return [HandCard(move.cards[0]), Place(move.places[0])] if move.cards else [move.kind]
