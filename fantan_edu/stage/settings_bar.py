"""The buttons that every table has: sound, language, theme, the adults' menu and who is playing."""

from fantan_edu.art.icons import icon_svg
from fantan_edu.progress.page import Page
from fantan_edu.progress.sitting import Sitting
from fantan_edu.stage import who
from fantan_edu.stage.actions import Action, Command
from fantan_edu.stage.activity import Control
from fantan_edu.stage.dialogs import Dialog, OptionsDialog
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import language_name, say

# Only the page knows which theme "auto" came to, so it is sent both of these and shows one.
_THEMES: dict[Action, str] = {Command.DARK: "dark", Command.LIGHT: "light"}


def settings_controls(
    sitting: Sitting, dialog: Dialog | None, may_change_learner: bool, has_adults_menu: bool
) -> list[Control]:
    """The bar's buttons, with the sound first. The theme is among the adults' options."""
    page = sitting.page
    if page.settings.muted:
        sound = Control(Command.MUTE, "mute", say("Sound on"))
    else:
        sound = Control(Command.MUTE, "speak", say("Mute"))
    if not has_adults_menu:
        adults = []
    elif isinstance(dialog, OptionsDialog):
        adults = [
            Control(Command.DARK, "theme", say("Dark")),
            Control(Command.LIGHT, "theme", say("Light")),
        ]
    else:
        adults = [Control(Command.ADULTS, "sliders", say("Adults"), dialog is None)]
    learner = learner_control(page)._replace(enabled=may_change_learner)
    language = _language_control(sitting)
    return [sound, language, *adults, learner]


def _only_other_language(sitting: Sitting) -> str:
    """The language that the button switches to; empty if it has to offer a choice."""
    others = [language for language in LANGUAGES if language != sitting.language]
    return others[0] if len(others) == 1 else ""


def _language_control(sitting: Sitting) -> Control:
    if other := _only_other_language(sitting):
        return Control(Command.LANGUAGE, "language", language_name(other), language=other)
    return Control(Command.LANGUAGE, "language", say("Language"))


def learner_control(page: Page) -> Control:
    """The button that shows who is playing."""
    if not page.knows_who:
        return Control(Command.WHO, "person", say("Who is playing?"))
    art = icon_svg("group") if page.together else who.learner_art(page.learner)
    return Control(Command.WHO, "person", who.display_name(page.learner), art=art)


def change_setting(sitting: Sitting, action: Action) -> bool:
    """Do what a tap on the sound, language or theme asks. Returns False for any other tap."""
    page = sitting.page
    match action:
        case Command.LANGUAGE if other := _only_other_language(sitting):
            page.change(language=other)
        case Command.MUTE:
            page.change(muted=not page.settings.muted)
        case Command.DARK | Command.LIGHT:
            page.change(theme=_THEMES[action])
        case _:
            return False
    return True
