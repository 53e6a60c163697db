"""Bringing a language's clips up to date with its script, and making the misheard ones again."""

from collections.abc import Callable, Collection, Iterator
from difflib import SequenceMatcher
from typing import get_args

from fantan_edu.voice.clip_folder import ClipFolder, Hearing, Verdict

Speak = Callable[[str, int], bytes]  # from a text and the number of a take
Listen = Callable[[str, bytes], Hearing]


def make_missing(folder: ClipFolder, texts: Collection[str], speak: Speak) -> Iterator[str]:
    """Yields each text once its clip is saved."""
    for text in sorted(set(texts) - set(folder.file_by_text)):
        folder.add(text, speak(text, 0))
        yield text


def listen_to_new(folder: ClipFolder, listen: Listen) -> Iterator[str]:
    """Yields each text once what was heard in its clip is saved."""
    for text in sorted(set(folder.file_by_text) - set(folder.hearings)):
        folder.note(text, listen(text, folder.read(text)))
        yield text


def remake_misheard(folder: ClipFolder, speak: Speak, listen: Listen, takes: int) -> Iterator[str]:
    """Try the next take of each misheard clip, and keep it if it is heard better."""
    while waiting := [text for text, it in folder.hearings.items() if _is_due(it, takes)]:
        for text in sorted(waiting):
            best = folder.hearings[text]
            mp3 = speak(text, best.tried)
            hearing = listen(text, mp3)
            if _distance(text, hearing) < _distance(text, best):
                folder.add(text, mp3)
                best = hearing._replace(tried=best.tried)
            folder.note(text, best._replace(tried=best.tried + 1))
            yield text
    folder.delete_unused_files()


def _is_due(hearing: Hearing, takes: int) -> bool:
    return hearing.differs and hearing.tried < takes


def _distance(text: str, hearing: Hearing) -> tuple[int, float]:
    """The verdict counts first, and then how few letters differ."""
    likeness = SequenceMatcher(None, text.lower(), hearing.heard.lower()).ratio()
    return get_args(Verdict).index(hearing.verdict), 1 - likeness
