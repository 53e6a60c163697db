"""The boxes of a learner's journal, as a scene has them and as the page receives them."""

from typing import Any, NamedTuple

from fantan_edu.records.journal import MAX_CHARACTERS
from fantan_edu.stage.actions import Action
from fantan_edu.tutor.phrases import Translator, say, say_plural


class JournalBox(NamedTuple):
    """A box to write in. A `question`'s has a verdict on the text that was last `checked`."""

    name: str
    label: str
    text: str
    beside: tuple[tuple[str, str], ...] = ()  # headings and texts from earlier in her journal
    question: bool = False
    checked: str = ""
    verdict: str = ""


class JournalView(NamedTuple):
    """What a page needs in order to show the boxes of a learner's journal.

    `owner` is what the learner is called. It is empty for a guest, who cannot write.
    """

    boxes: tuple[JournalBox, ...]
    actions: tuple[Action, ...]
    owner: str

    def fields(self, translator: Translator) -> dict[str, Any]:
        words = {
            "pick": say("Pick your picture to write here"),
            "print": say("Print my journal"),
            "saving": say("Saving…"),
            "full": say_plural(
                "This box is full. It holds {count} character.",
                "This box is full. It holds {count} characters.",
                count=MAX_CHARACTERS,
            ),
            "check": say("Check"),
            "owner": say("Journal of {name}", name=self.owner),
        }
        return {
            "boxes": [box._asdict() for box in self.boxes],
            "guest": not self.owner,
            "most": MAX_CHARACTERS,
            "words": {key: translator(phrase) for key, phrase in words.items()},
        }
