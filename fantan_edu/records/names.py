"""Learners' names as people type them, and the names of the pictures."""

import hashlib
import json
import re
import unicodedata

from fantan_edu.art.pictures import PICTURES
from fantan_edu.tutor.picture_names import PICTURE_NAMES

MAX_NAME = 40
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")


def clean_name(typed: str) -> str:
    """A name without stray spaces or control characters. Raises ValueError if it is too long."""
    if len(typed) <= 10 * MAX_NAME:
        spaced = " ".join(unicodedata.normalize("NFC", typed).split())
        kept = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
        name = "".join(c for c in kept if c not in "\ufeff\u200b\u202a\u202b\u202d\u202e").strip()
        if len(name) <= MAX_NAME:
            return name
    raise ValueError(f"A name can have at most {MAX_NAME} characters.")


def identity(name: str) -> str:
    """What two spellings of a name share if they are the same learner."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def name_key(name: str) -> str:
    """A stand-in for a name that is safe in a store key."""
    return hashlib.sha256(identity(name).encode()).hexdigest()[:12]


def picture_name(picture: str) -> str:
    """The name under which a learner who chose a picture is recorded, in any language."""
    return PICTURE_NAMES[picture].text


def picture_of(name: str) -> str | None:
    """The picture that a learner's name stands for, if any."""
    return identity(name) if identity(name) in PICTURES else None


def mentioned_in(text: str, name: str) -> bool:
    """Is the name a word of this text, which may be JSON and may be broken?

    >>> mentioned_in('{"name": "\\\\u00c9LAN', "Élan"), mentioned_in("Banana", "Ana")
    (True, False)
    """
    plain = identity(_ESCAPES.sub(lambda found: json.loads(f'"{found[0]}"'), text))
    return bool(re.search(rf"(?<!\w){re.escape(identity(name))}(?!\w)", plain))
