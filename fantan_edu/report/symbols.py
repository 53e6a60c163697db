"""A symbol for each standing. They differ in shape, so they survive a photocopier."""

from fantan_edu.art.glyphs import svg
from fantan_edu.documents import Block, Span, paragraph, span
from fantan_edu.progress.judge import Status
from fantan_edu.tutor.phrases import Translator, say_in_context

INK, GREEN, RED, GREY = "#1d2433", "#12753c", "#b3202f", "#6b7484"
_LINE = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
_DISC = '<circle cx="12" cy="12" r="10"'
_SHAPES = {
    Status.SECURE: f'{_DISC} fill="{GREEN}"/>'
    f'<path d="M7 12.5l3.5 3.5L17 8.5" {_LINE} stroke="#fff" stroke-width="2.4"/>',
    Status.GROWING: f'{_DISC} fill="#fff" stroke="{GREEN}" stroke-width="2"/>'
    f'<path d="M2 12a10 10 0 0 0 20 0z" fill="{GREEN}"/>',
    Status.NEEDS_HELP: f'<path d="M12 2l11 20H1z" fill="#ffd166" stroke="{INK}" '
    f'stroke-linejoin="round" stroke-width="1.5"/>'
    f'<path d="M12 9v6M12 18.5v.1" {_LINE} stroke="{INK}" stroke-width="2.4"/>',
    Status.GUESSING: f'<rect x="2" y="2" width="20" height="20" rx="2" fill="{RED}"/>'
    f'<path d="M8.5 9c0-4 7-4 7 0 0 2.5-3.5 2.5-3.5 5M12 18v.1" {_LINE} stroke="#fff" '
    'stroke-width="2.4"/>',
    Status.TOO_EARLY: f'{_DISC} fill="none" stroke="#868f9e" stroke-width="2" '
    'stroke-dasharray="3.3 3"/>',
}
_WORDS = {
    Status.SECURE: say_in_context("how well a skill is known", "secure"),
    Status.GROWING: say_in_context("how well a skill is known", "growing"),
    Status.NEEDS_HELP: say_in_context("how well a skill is known", "needs help"),
    Status.GUESSING: say_in_context("how well a skill is known", "guessing"),
    Status.TOO_EARLY: say_in_context("how well a skill is known", "too early to tell"),
}


def symbol_svg(status: Status) -> str:
    return svg(24, 24, _SHAPES[status])


def symbol(status: Status) -> Span:
    """The symbol alone. A screen reader and a terminal give its word."""
    return span(status.value, svg=symbol_svg(status))


def symbol_and_word(status: Status, translator: Translator) -> list[Span]:
    return [span("", svg=symbol_svg(status)), span(translator(_WORDS[status]))]


def key() -> Block:
    """What the symbols mean."""
    parts = [
        part for status in Status for part in (*symbol_and_word(status, Translator()), span(" · "))
    ]
    return paragraph([span("Key: "), *parts, span("– not tried")])
