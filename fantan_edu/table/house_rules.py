"""The house rules and decks that a learner last chose at a table, kept for her next visit."""

from fantan_edu.engine import Rules
from fantan_edu.progress.sitting import Sitting
from fantan_edu.records.formats import Record

_KIND = "house-rules"
_SHAPE = {"aces": str, "wrap": bool, "passes": int, "scoring": str, "decks": int | None}


def house_settings(rules: Rules) -> Record:
    """The settings of the set-up's page of house rules, by keyword."""
    return {name: getattr(rules, name) for name in _SHAPE}


def keep_house_rules(sitting: Sitting, slot: str, chosen: Rules, usual: Rules) -> None:
    """Keep her choices, unless they are the table's `usual` ones."""
    if house_settings(chosen) == house_settings(usual):
        sitting.records.delete(_key(sitting, slot))
    else:
        sitting.records.save(_key(sitting, slot), _KIND, **house_settings(chosen))


def kept_house_rules(sitting: Sitting, slot: str) -> Record | None:
    """The settings that she last chose, if they were not the usual ones."""
    key = _key(sitting, slot)
    return sitting.records.load(key, _KIND, _SHAPE, lambda kept: house_settings(Rules(**kept)))


def _key(sitting: Sitting, slot: str) -> str:
    return f"{sitting.folder}/{_KIND}-{slot}.json"
