"""Lesson 16's panel, which prints a rule card for a learner's own game."""

from ipywidgets import HTML, Dropdown, Text

from fantan_edu.charts.invent import RULES
from fantan_edu.course.catalogue import make_activity
from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES, PLAYERS
from fantan_edu.course.invent_a_rule.workshop import RuleWorkshop
from fantan_edu.course.parts import Kind, Part
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.progress.sitting import Sitting
from fantan_edu.tutor.phrases import Translator
from fantan_edu.widgets.kernel_page import FOLLOWERS, kernel_page
from fantan_edu.widgets.panel import (
    PAPERS,
    Message,
    Panel,
    button,
    download_link,
    labelled,
    wrapped,
)


class RuleCardPanel(Panel):
    """Takes a name, and a rule or a deal code, and makes the card as a PDF."""

    part = Part(Kind.RULE_CARDS, "", {})

    def __init__(self, code: str, rules: Rules | None) -> None:
        choices = RULES if rules is None else {rules.own.name if rules.own else "mine": rules}
        self.name = Text(**labelled("My game's name", 420))
        self.rule = Dropdown(options=choices, **labelled("Rule", 320))
        self.code = Text(code, placeholder="optional", **labelled("Or a deal code", 320))
        self._paper = Dropdown(options=PAPERS, **labelled("Paper", 160))
        self.message, self.link = Message(), HTML()
        self.rule.observe(lambda _change: setattr(self.code, "value", ""), "value")
        last = wrapped(button("Make my rule card", self.make, width="fit-content"), self._paper)
        rows = (wrapped(self.name), wrapped(self.rule, self.code), last)
        super().__init__("Your own rule card", *rows, self.message, self.link)
        self._tested: tuple[Rules, str] | None = None
        if rules is None and not code:
            FOLLOWERS.add(self)
            self.follow_page(only_journal=False)

    def follow_page(self, only_journal: bool) -> None:
        """Turn to the workshop's rule and deal code, if they have changed."""
        workshop = make_activity("invent.workshop")
        assert isinstance(workshop, RuleWorkshop)
        workshop.open(Sitting(kernel_page()))
        tested = HOUSE_RULES[workshop.rule], (workshop.code or "") * workshop.was_begun
        if tested != self._tested:
            self.rule.value, self.code.value = self._tested = tested

    def make(self) -> None:
        """Offer the PDF, or say what is wrong. A deal code overrules the menu."""
        from fantan_edu.printing.own_rule_card import own_rule_card
        from fantan_edu.printing.typeset import typeset

        self.link.value = ""
        try:
            if self.code.value.strip():
                game = Game.from_code(self.code.value)
            else:
                game = Game.deal(PLAYERS, self.rule.value, fresh_seed(4))
            translator = Translator(kernel_page().settings.language)
            sheets = own_rule_card(self.name.value, game, translator)
            pdf = typeset("Rule card", sheets, self._paper.value, any_script=True)
        except (ValueError, OSError, RuntimeError) as error:
            self.message.show(str(error))
            return
        self.message.show("")
        title = f"{self.name.value} (deal code {game.code})" if game.code else self.name.value
        self.link.value = f"<ul>{download_link('rule-card.pdf', title, pdf)}</ul>"


def rule_card(code: str | None = None, rules: Rules | None = None) -> RuleCardPanel:
    """A form that makes a rule card, for the game with this deal `code` or these `rules`.

    With neither, it starts on the rule that the learner last tested in the workshop.

    >>> rule_card(rules=Rules(wrap=True, passes=3))
    <Your own rule card>
    """
    if isinstance(code, Rules):
        code, rules = None, code
    if rules is not None:
        Game.deal(PLAYERS, rules)  # It refuses what is not rules for a game.
    return RuleCardPanel(code or "", rules)
