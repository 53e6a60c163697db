"""For developers: make the clips of speech that are missing, or have a recogniser check them."""

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from fantan_edu.shipped import CLIPS
from fantan_edu.tutor.speech import VOICED

if TYPE_CHECKING:
    from fantan_edu.voice.clip_folder import ClipFolder

_VOICES_HELP = "the file that `npm pack kokoro-js@1.2.1` saves, which has the model's voices"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    make = actions.add_parser("make", help="make the missing clips, and remove unused ones")
    make.add_argument("--voices", type=Path, metavar="FILE", required=True, help=_VOICES_HELP)
    check = actions.add_parser("check", help="list the clips that a recogniser hears differently")
    check.add_argument(
        "--remake", type=Path, metavar="FILE", help=f"try other takes of those, with {_VOICES_HELP}"
    )
    for action in (make, check):
        action.add_argument("language", choices=VOICED)


def run(options: argparse.Namespace) -> int:
    """Either action can be stopped at any point, and carries on from there when it is run again."""
    from fantan_edu.voice.clip_folder import ClipFolder

    folder = ClipFolder(CLIPS / options.language)
    try:
        if options.action == "make":
            return _make(folder, options.language, options.voices)
        return _check(folder, options.language, options.remake)
    except ModuleNotFoundError as error:
        raise ValueError(
            f"This needs the package {error.name}. In a checkout, run: pip install -e '.[voice]'"
        ) from None


def _make(folder: "ClipFolder", language: str, voices: Path) -> int:
    from fantan_edu.voice import making, script
    from fantan_edu.voice.synthesis import Speaker
    from fantan_edu.voice.voices import VOICES

    speaker = Speaker(VOICES[language], voices)
    print("Finding everything that is said. This takes a few minutes.")
    texts = script.clip_texts([language])[language]
    made = _shown(making.make_missing(folder, texts, speaker.clip))
    print(f"Made {made} and removed {folder.keep_only(texts)}. There are {len(texts)} clips.")
    return 0


def _check(folder: "ClipFolder", language: str, voices: Path | None) -> int:
    """Fails if a number is misheard in a clip of more than one word."""
    from fantan_edu.voice import making
    from fantan_edu.voice.recognition import Listener
    from fantan_edu.voice.synthesis import Speaker
    from fantan_edu.voice.voices import VOICES

    voice = VOICES[language]
    speaker, listener = voices and Speaker(voice, voices), Listener(language, voice)
    _shown(making.listen_to_new(folder, listener.listen))
    if speaker:
        _shown(making.remake_misheard(folder, speaker.clip, listener.listen, len(voice.takes)))
    print("\nThese differ from their text:")
    for text, hearing in sorted(folder.hearings.items()):
        if hearing.differs:
            print(f"{folder.file_by_text[text]}.mp3 ({hearing.verdict}): {text} → {hearing.heard}")
    for verdict, count in Counter(it.verdict for it in folder.hearings.values()).most_common():
        print(f"{count:5} {verdict}")
    return int(bool(folder.misheard_sentences()))


def _shown(texts: Iterable[str]) -> int:
    """Print each text as its work is done, and give how many there were."""
    count = 0
    for count, text in enumerate(texts, 1):
        print(f"{count:5} {text}")
    return count
