"""What a screen can show in place of the cards, while the current turn waits."""

from fantan_edu.engine import Rules
from fantan_edu.stage.actions import Action, Option
from fantan_edu.stage.activity import Control, Scene
from fantan_edu.stage.stage import Stage
from fantan_edu.table.layout import Layout
from fantan_edu.table.moments import Moment
from fantan_edu.table.rule_pages import rule_pages
from fantan_edu.table.seat_view import HandCard, SeatView
from fantan_edu.table.seating import Seating
from fantan_edu.tutor.phrases import Phrase, Translator, say

CLOSE = Control("close", "close", say("Close"))


class RuleBook:
    """A game's rules, a page at a time."""

    def __init__(self, rules: Rules) -> None:
        self._pages, self._at = rule_pages(rules), 0

    @property
    def words(self) -> Phrase:
        return self._pages[self._at].words

    def tap(self, action: Action) -> None:
        if isinstance(action, Option):
            self._at = action.number

    def scene(self, translator: Translator) -> Scene:
        stage, page, at = Stage(translator), self._pages[self._at], self._at
        title, picture = stage.box.inset(10).split_down(44, None, gap=6)
        stage.text(page.title, title, stage.pick(28, 24))
        page.picture.draw(stage, picture)
        last = at == len(self._pages) - 1
        controls = [
            Control(Option("rule", at - 1), "back", say("Back"), at > 0),
            Control(Option("rule", at + 1), "next", say("Next"), not last, not last),
            CLOSE._replace(primary=last),
        ]
        return Scene(stage, controls, progress=(at + 1, len(self._pages)))


class LookBack:
    """The table as it stood at one moment, with the cards that were waiting shown faintly."""

    def __init__(self, moment: Moment, seating: Seating) -> None:
        self._moment, self._seat_view = moment, SeatView(moment.view, seating, open_hands={})

    @property
    def words(self) -> Phrase:
        return self._moment.words

    def tap(self, action: Action) -> None:
        """There is nothing to do here but look, and close."""

    def scene(self, translator: Translator) -> Scene:
        view, card, waiting, _ = self._moment
        layout = Layout(self._seat_view, tall=translator.tall)
        stage = Stage(translator, layout.height)
        layout.draw_table(stage, glow=[card])
        for behind in waiting:
            layout.draw_ghost(
                stage, behind, label=say("{card}, waiting in another hand", card=behind)
            )
        held = HandCard(card, open_at=view.seat)
        boxes, _ = layout.hand_page([held])
        layout.draw_hand(stage, boxes, glowing=[held])
        layout.draw_pile(stage)
        layout.draw_path(stage, boxes[held], card)
        return Scene(stage, [CLOSE._replace(primary=True)])
