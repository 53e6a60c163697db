"""A third language with a regional code and a few words, for this process alone."""

import sys
from contextlib import contextmanager

import pytest

from fantan_edu.tutor import languages
from fantan_edu.web.pages import render

CODE, TAG, NAME = "pt_BR", "pt-BR", "Português"
_CATALOGUE = f"""msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgctxt "this language, in itself"
msgid "English"
msgstr "{NAME}"

msgid "Language"
msgstr "Idioma"

msgid "Dark"
msgstr "Escuro"
"""


@contextmanager
def third_language(folder):
    path, usual = folder / f"{CODE}.po", languages.LANGUAGES
    path.write_text(_CATALOGUE, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FANTAN_CACHE", str(folder))
        patch.setitem(languages._FILES, CODE, path)
        for name, module in list(sys.modules.items()):
            if name.startswith("fantan_edu.") and vars(module).get("LANGUAGES") is usual:
                patch.setattr(module, "LANGUAGES", (*usual, CODE))
        render._templates.cache_clear()
        try:
            yield
        finally:
            render._templates.cache_clear()
