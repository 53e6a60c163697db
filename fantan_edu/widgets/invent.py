"""Lesson 16's panel, which prints a rule card for a learner's own game."""

from ipywidgets import HTML, Dropdown, Text

from fantan_edu.charts.control_words import CHOICE_NAMES, SETTING_NAMES
from fantan_edu.charts.invent import RULES
from fantan_edu.course.catalogue import make_activity
from fantan_edu.course.invent_a_rule.experiment import HOUSE_RULES, PLAYERS
from fantan_edu.course.invent_a_rule.workshop import RuleWorkshop
from fantan_edu.course.parts import Part, PartKind
from fantan_edu.engine import Game, Rules
from fantan_edu.engine.chance import fresh_seed
from fantan_edu.progress.sitting import Sitting
from fantan_edu.tutor.phrases import Translator, say, say_in_context
from fantan_edu.widgets.kernel_page import FOLLOWERS, kernel_page
from fantan_edu.widgets.panel import (
    PAPERS,
    Message,
    Panel,
    button,
    download_link,
    labelled,
    reword_menu,
    wrapped,
)


class RuleCardPanel(Panel):
    """Takes a name, and a rule or a deal code, and makes the card as a PDF."""

    part = Part(PartKind.RULE_CARDS, "", {})

    def __init__(self, code: str, rules: Rules | None) -> None:
        if rules is None:
            self._rule_names, choices = [CHOICE_NAMES[name] for name in RULES], [*RULES.values()]
        else:
            # Translators: In a menu of rules, this is the learner's own.
            mine = rules.own.name if rules.own else say_in_context("a rule", "mine")
            self._rule_names, choices = [mine], [rules]
        self.name = Text(**labelled("", 460))
        self.rule = Dropdown(options=[("", it) for it in choices], **labelled("", 320))
        self.code = Text(code, **labelled("", 380))
        self._paper = Dropdown(options=[*PAPERS.items()], **labelled("", 190))
        self._button = button("", self.make, width="fit-content")
        self.message, self.link = Message(), HTML()
        self.rule.observe(lambda _change: setattr(self.code, "value", ""), "value")
        last = wrapped(self._button, self._paper)
        rows = (wrapped(self.name), wrapped(self.rule, self.code), last)
        super().__init__("Your own rule card", *rows, self.message, self.link)
        self._tested: tuple[Rules, str] | None = None
        self._follows_workshop = rules is None and not code
        FOLLOWERS.add(self)
        self.follow_page(only_journal=False)

    def follow_page(self, only_journal: bool) -> None:
        """Turn to the page's language, and to the workshop's rule and deal code."""
        if not only_journal:
            self._reword()
        if self._follows_workshop:
            self._follow_workshop()

    @property
    def _translator(self) -> Translator:
        return Translator(kernel_page().settings.language)

    def _reword(self) -> None:
        translator, code = self._translator, self.code.value
        for control, words in (
            (self.name, say("My game's name")),
            (self.rule, SETTING_NAMES["rule"]),
            (self.code, say("Or a deal code")),
            (self._paper, say("Paper")),
            (self._button, say("Make my rule card")),
        ):
            control.description = translator(words)
        # Translators: It stands in an empty box, which she need not fill in.
        self.code.placeholder = translator(say("optional"))
        reword_menu(self._paper, ("A4", translator(say("US Letter"))))
        reword_menu(self.rule, (translator(name) for name in self._rule_names))
        self.code.value = code  # A change of the rule empties it.

    def _follow_workshop(self) -> None:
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
        translator, game = self._translator, self._game()
        if game is None:
            unknown = say(
                "That is not a deal code that I know. Check each digit, or empty the box."
            )
            self.message.show(translator(unknown))
            return
        try:
            sheets = own_rule_card(self.name.value, game, translator)
            pdf = typeset(translator(say("Rule card")), sheets, self._paper.value, any_script=True)
        except (ValueError, OSError, RuntimeError) as error:
            self.message.show(str(error))
            return
        self.message.show("")
        title = self.name.value
        if game.code:
            title = translator(say("{name} (deal code {code})", name=title, code=game.code))
        self.link.value = f"<ul>{download_link('rule-card.pdf', title, pdf)}</ul>"

    def _game(self) -> Game | None:
        """None if what she typed is not a deal code."""
        if not self.code.value.strip():
            return Game.deal(PLAYERS, self.rule.value, fresh_seed(4))
        try:
            return Game.from_code(self.code.value)
        except ValueError:
            return None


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
