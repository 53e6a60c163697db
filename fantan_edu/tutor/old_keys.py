"""Phrases by their keys in the TOML files, for the modules that do not yet hold their English."""

import re
import tomllib
from functools import cache

from fantan_edu.files import visible_files
from fantan_edu.shipped import PACKAGE
from fantan_edu.tutor.phrases import Phrase, by_shape

SECTIONS = {
    path.stem: path
    for folder in ("tutor/words", "course/*", "units/checks")
    for path in visible_files(PACKAGE, f"{folder}/*.toml")
}
_PLURAL = re.compile(r"\{(\w+):([^|}]*)\|([^}]*)\}")
_BY_SHAPE = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")
CONTEXTS = {
    "set_up.tab_code": "a narrow tab",
    "set_up.aces": "a narrow button",
    "site.faces_shapes": "a deck, in a menu",
    "steps.done": "finished already",
    "menu.done": "finished already",
    "steps.check": "a typed answer",
    "site.print": "on the site",
    "tutor.down": "counting",
    "domino.up": "hopping",
    "domino.down": "hopping",
    "rules.pass_title": "the title of a rule",
    "leftovers.stand_in_level_1": "a level",
    "site.report_join": "make two records one",
    "table.code": "at the table",
    "paper.deal": "on a score sheet",
    "table.first": "the beginning of a replay",
    "table.draw_later": "the next draw from the stock",
    "pool.measure_lead": "the first player's advantage",
    "site.house_wrap": "a house rule",
    "invent_sheet.wrap": "a house rule",
    "grades_6_8_check.ring": "a row whose ends join",
    "dealing_sheet.hands": "a narrow column",
    "ways.triangle_level_3": "calculating",
    "counting_up.check_level_1": "as far as the card",
}


@cache
def section(name: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(SECTIONS[name].read_text(encoding="utf-8"))


@cache
def converted(key: str) -> tuple[list[tuple[Phrase, list[str]]], dict[str, str]]:
    """The entry's phrase for each shape with its Spanish, and the values that are renamed."""
    name, _, entry = key.partition(".")
    english, spanish = section(name)[entry].values()
    counted = {found[0] for found in _PLURAL.findall(f"{english} {spanish}")}
    renamed = {}
    if counted and (by := min(counted)) != "count":
        renamed = {by: "count"} | ({"count": "number"} if "{count}" in english else {})

    def forms(text: str, shape: str) -> list[str]:
        text = _BY_SHAPE.sub(shape, text)
        texts = [_PLURAL.sub(form, text) for form in (r"\2", r"\3")[: 1 + bool(counted)]]
        return [re.sub(r"(?<=\{)\w+", lambda m: renamed.get(m[0], m[0]), it) for it in texts]

    found = []
    for shape in (r"\1", r"\2")[: 1 + ("[" in english + spanish)]:
        context = CONTEXTS.get(key, "")
        if shape == r"\2" and "[" not in english:
            context = f"{context} on a tall screen".strip()
        text, *plural = forms(english, shape)
        found.append((Phrase(text, (), "".join(plural), context), forms(spanish, shape)))
    return found, renamed


def say_key(key: str, /, **values: object) -> Phrase:
    found, renamed = converted(key)
    phrase = by_shape(found[0][0], found[1][0]) if len(found) == 2 else found[0][0]
    return phrase.fill(**{renamed.get(name, name): value for name, value in values.items()})
