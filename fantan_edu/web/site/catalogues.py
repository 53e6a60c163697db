"""What the site's Python has of each language: its names at once, and its messages when needed."""

import json
from collections.abc import Collection

from fantan_edu.tutor.languages import ENGLISH, LANGUAGES, catalogue_path
from fantan_edu.tutor.phrases import english_name, language_name
from fantan_edu.tutor.po_files import compiled, forms, read_catalogue


def names_file() -> bytes:
    """What `tutor.languages` reads in place of a folder of catalogues."""
    names = {it: [language_name(it), english_name(it)] for it in LANGUAGES if it != ENGLISH}
    return json.dumps(names, ensure_ascii=False).encode()


def browser_catalogue(language: str, shipped: Collection[str]) -> bytes:
    """A `.mo` file of the messages that are located in the `shipped` modules, or nowhere."""
    catalogue = read_catalogue(catalogue_path(language))
    for message in list(catalogue):
        if message.locations and not any(file in shipped for file, _ in message.locations):
            catalogue.delete(forms(message.id)[0], message.context)
    return compiled(catalogue)
