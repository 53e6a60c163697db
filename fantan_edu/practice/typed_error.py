"""What stops a typed answer from being marked."""

from fantan_edu.tutor.phrases import Phrase


class TypingError(ValueError):
    """A typed answer that cannot be read.

    `why` tells the learner what to change.
    """

    def __init__(self, why: Phrase) -> None:
        super().__init__(why.text)
        self.why = why
