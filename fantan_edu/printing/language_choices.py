"""The languages that a teacher's menu offers for the children's pages."""

from fantan_edu.printing.printable import JOINER
from fantan_edu.tutor.languages import ENGLISH, LANGUAGES
from fantan_edu.tutor.phrases import language_name


def language_choices(with_pairs: bool = True) -> dict[str, str]:
    """The label of each `language` of `Options`: every language, and then each beside English."""
    choices = {code: language_name(code) for code in LANGUAGES}
    for code in LANGUAGES:
        if with_pairs and code != ENGLISH:
            choices[f"{ENGLISH}{JOINER}{code}"] = f"{choices[ENGLISH]} + {choices[code]}"
    return choices
