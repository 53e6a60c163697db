"""The messages in a piece of Markdown."""

from collections.abc import Iterator

from babel.messages import Message

from fantan_edu.tutor.markdown_blocks import paragraphs

NOTE = "Markdown. Keep its links, code and numbers."


def in_markdown(markdown: str, location: str) -> Iterator[Message]:
    """One message for each paragraph. `location` is the file's path in the repository."""
    for paragraph in paragraphs(markdown):
        yield Message(paragraph, locations=[(location, 1)], auto_comments=[NOTE])
