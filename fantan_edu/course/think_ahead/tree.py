"""Solve a position as the solver does: mark its tree from the endings back to the start."""

from random import Random

from fantan_edu.art.colours import paint
from fantan_edu.art.icons import icon_svg
from fantan_edu.course.think_ahead.collection import TREES, disguised
from fantan_edu.course.think_ahead.drawing import seat_name
from fantan_edu.course.think_ahead.tree_layout import (
    Node,
    TreeSpot,
    branch_corners,
    lay_out,
    number_nodes,
)
from fantan_edu.engine.chance import pick
from fantan_edu.players.solver import YOU, Tree, grow_tree
from fantan_edu.practice.given_answer import GivenAnswer
from fantan_edu.practice.task import Answer, Outcome, Right, Task, Wrong
from fantan_edu.stage.actions import Action, Option
from fantan_edu.stage.board import symbol
from fantan_edu.stage.stage import Box, Stage
from fantan_edu.tutor.ladder import Ladder, Slip
from fantan_edu.tutor.phrases import Phrase, by_shape, say


def outline(tree: Tree) -> str:
    """Who chooses at each fork and how each branch ends, whatever the cards and their order."""
    if not tree.branches:
        return "win" if tree.wins else "loss"
    chooser = "you" if tree.position.turn == YOU else "rival"
    return f"{chooser}({' '.join(sorted(map(outline, tree.branches)))})"


class WorkBackwards(Task):
    """Mark each fork as a win or a loss, then choose the first card.

    Level 1 is three choices deep. Level 2 is four deep, and your own later choices matter.
    Level 3 has the most forks, and two rivals.
    """

    tone = "slate"
    faces = "standard"
    problems_per_sitting = 3
    demo_steps = 1

    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self.nodes = number_nodes(grow_tree(disguised(pick(rng, TREES[level]), rng)))
        self.root = len(self.nodes) - 1
        self.marked = [not node.below for node in self.nodes]
        self.chosen: int | None = None

    @property
    def done(self) -> bool:
        return self.marked[self.root]

    def prompt(self) -> Phrase:
        return (
            say("Now the first card: tap the box or circle that you would go to.")
            if self._at_root
            # Translators: A fork is a point in a tree of moves at which a player has a choice.
            else say("Tap a fork whose branches are all marked. From there, do you win or lose?")
        )

    def content(self) -> object:
        return outline(self.nodes[self.root].tree)

    def draw(self, stage: Stage) -> None:
        if stage.tall:
            figure, buttons = stage.box.inset(2, 4).split_down(None, 48, gap=4)
        else:
            # The buttons are in the corners that the root leaves free.
            figure = stage.box.inset(0, 4)
            buttons, _ = figure.inset(6, 0).split_down(50, None)
        spots = lay_out(self.nodes, figure, stage.tall)
        focus = self._focus() if self.help.shows_picture else None
        for number, node in enumerate(self.nodes):
            for below in sorted(node.below, key=lambda n: self.done and self.nodes[n].tree.wins):
                taken = self.done and number == self.root and self.nodes[below].tree.wins
                _draw_branch(stage, spots[number].box, spots[below], taken or number == focus)
        for number, (node, spot) in enumerate(zip(self.nodes, spots, strict=True)):
            if node.tree.card:
                stage.card(f"card:{number}", node.tree.card, spot.card, tile=True)
            self._draw_node(stage, number, spot.box)
        if not self._at_root:
            win, _, lose = buttons.split_across(stage.pick(150, 170), None, stage.pick(150, 170))
            stage.button("win", win, say("I win"), "check", fill="mint")
            stage.button("lose", lose, say("I lose"), "close", fill="rose")

    def tap(self, action: Action) -> Outcome:
        match action:
            case "win" | "lose":
                return self._mark(action == "win")
            case Option("node", number) if self._at_root:
                return self._choose_first(self.nodes[number].tree)
            case Option("node", number):
                self.chosen = number
        return None

    def given_answer(self, stage: Stage, action: Action) -> GivenAnswer:
        if self._at_root and isinstance(action, Option):
            return GivenAnswer((f"card:{action.number}",))
        given = super().given_answer(stage, action)
        if self.chosen is None or self.chosen == self.root:
            return given
        below = (str(Option("node", number)) for number in self.nodes[self.chosen].below)
        return given._replace(context=(f"card:{self.chosen}", *below))

    def guesses(self, targets: list[Action]) -> list[Answer]:
        if self._at_root:
            return super().guesses(targets)
        fork = Option("node", self._focus())
        return [(fork, "win"), (fork, "lose")]

    def next_tap(self) -> Action:
        node = self.nodes[self._focus()]
        if self._at_root:
            return Option("node", next(n for n in node.below if self.nodes[n].tree.wins))
        if self.chosen != self._focus():
            return Option("node", self._focus())
        return "win" if node.tree.wins else "lose"

    def hint(self) -> Ladder:
        node = self.nodes[self._focus()]
        name = seat_name(node.tree.position, node.tree.position.turn)
        if node.yours:
            question, picture = (
                say("You choose at this fork. Which branch would you take?"),
                say("Look along the thick branches. You choose, so one tick is enough."),
            )
        else:
            question = say(
                "{name} chooses at this fork, and wants you to lose. Which branch would they take?",
                name=name,
            )
            picture = say(
                "Look along the thick branches. "
                "{name} chooses, so one cross is enough to beat you.",
                name=name,
            )
        return Ladder(question, picture, _reason(node))

    @property
    def _at_root(self) -> bool:
        return all(self.marked[: self.root])

    def _ready(self, number: int) -> bool:
        return all(self.marked[below] for below in self.nodes[number].below)

    def _focus(self) -> int:
        """The fork being worked on: the chosen one, or else the first that can be marked."""
        if self.chosen is not None and self._ready(self.chosen):
            return self.chosen
        return self.root if self._at_root else self.marked.index(False)

    def _mark(self, wins: bool) -> Outcome:
        if self.chosen is None:
            return say("First tap a fork with a question mark.")
        node = self.nodes[self.chosen]
        if not self._ready(self.chosen):
            self.chosen = None
            return self._too_soon(node, wins)
        if wins != node.tree.wins:
            whose = "their own" if node.yours else "a rival's"
            won = sum(branch.wins for branch in node.tree.branches)
            evidence = (
                f"marked {whose} fork as a {'win' if wins else 'loss'}, "
                f"with {won} of its {len(node.below)} branches winning"
            )
            ladder = self.hint()
            if 0 < won < len(node.below) and node.yours:
                ladder = ladder.asking(
                    say("There is a losing branch, but you choose here. Do you have to take it?"),
                    Slip.NEEDS_EVERY_BRANCH,
                )
            elif 0 < won < len(node.below):
                name = seat_name(node.tree.position, node.tree.position.turn)
                ladder = ladder.asking(
                    say(
                        "There is a branch where you win, but {name} chooses here. "
                        "Would they take it?",
                        name=name,
                    ),
                    Slip.RIVAL_HELPS,
                )
            return Wrong(ladder, evidence)
        self.marked[self.chosen], self.chosen = True, None
        return Right(_reason(node))

    def _too_soon(self, node: Node, wins: bool) -> Outcome:
        known = [self.nodes[below].tree.wins for below in node.below if self.marked[below]]
        if wins == node.yours and wins in known:  # one branch can settle a fork: no mere guess
            words = by_shape(
                say(
                    "True: one branch settles it. "
                    "To finish the tree, mark the forks below it first."
                ),
                say(
                    "True: one branch settles it. "
                    "To finish the tree, mark the forks to its right first."
                ),
            )
            return Right(words) if self.polled else words
        ladder = self.hint().asking(
            by_shape(
                say("That depends on the forks below it. Which one can you mark already?"),
                say("That depends on the forks to its right. Which one can you mark already?"),
            )
        )
        return Wrong(ladder, "marked a fork before the forks below it")

    def _choose_first(self, branch: Tree) -> Outcome:
        assert branch.card is not None
        if not branch.wins:
            return Wrong(self.hint(), f"chose {symbol(branch.card)}, already marked as a loss")
        self.marked[self.root] = True
        return Right(
            say("{card} wins whatever the others do, and your tree proves it.", card=branch.card)
        )

    def _draw_node(self, stage: Stage, number: int, box: Box) -> None:
        (tree, _, below), marked = self.nodes[number], self.marked[number]
        if not marked:
            mark, fill = say("not marked"), "well"
        else:
            mark, fill = (say("I win"), "mint") if tree.wins else (say("I lose"), "rose")
        # Translators: Read aloud for the tip of a branch, where the game is over.
        name = seat_name(tree.position, tree.position.turn) if below else say("ending")
        # Translators: Read aloud for a point of the tree. {name} is the label of the player who
        # chooses there, or "ending". {state} is the label "I win", "I lose" or "not marked".
        label = say("{number}, {name}: {state}.", number=number + 1, name=name, state=mark)
        if below:
            # Translators: {numbers} is a list of the points that come next in the tree.
            label += say("Leads to {numbers}.", numbers=[n + 1 for n in below])
        tap = number in self.nodes[self.root].below if self._at_root else not marked
        action, chosen = Option("node", number), number == self.chosen
        edge, radius = "" if marked else "line", 8 if below else box.h / 2
        stage.add(
            action, box, "", label, fill=fill, edge=edge, radius=radius, tap=tap, chosen=chosen
        )
        ink = "dark" if marked else "ink"
        icon = icon_svg("check" if tree.wins else "close")
        if not below:
            stage.picture(icon, box.inset(0.2 * box.h), ink=ink)
            return
        upper, lower = box.inset(0, 2).split_down(19, None)
        stage.text(name, upper, stage.pick(15, 14), ink=ink)
        if marked:
            stage.picture(icon, lower, ink=ink)
        else:
            stage.text("?", lower, 18, ink="gold")


def _reason(node: Node) -> Phrase:
    """Why a fork is a win or a loss, naming the card that decides it."""
    tree = node.tree
    name = seat_name(tree.position, tree.position.turn)
    if node.yours != tree.wins:
        return (
            say("A loss: you choose, but every branch loses.")
            if node.yours
            else say("A win: {name} chooses, but you win on every branch.")
        ).fill(name=name)
    card = next(branch.card for branch in tree.branches if branch.wins == tree.wins)
    if node.yours:
        return say("A win: you choose, and you can lay {card}.", card=card)
    return say("A loss: {name} chooses, and can lay {card}.", name=name, card=card)


def _draw_branch(stage: Stage, fork: Box, end: TreeSpot, bold: bool) -> None:
    corners = branch_corners(fork, end, stage.tall)
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    stroke = f'stroke="{paint("gold" if bold else "line")}" stroke-width="{5 if bold else 2}"'
    xs, ys = zip(*corners, strict=True)
    bounds = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    line = f'<polyline points="{points}" fill="none" {stroke} stroke-linejoin="round"/>'
    stage.drawing(line, bounds.inset(-4))
