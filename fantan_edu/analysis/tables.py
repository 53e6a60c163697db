"""Shares of wins as text, and as an HTML table with a bar in each row."""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil

from fantan_edu.players.estimates import Estimate
from fantan_edu.tutor.languages import ENGLISH
from fantan_edu.tutor.numerals import grouped, percent, span
from fantan_edu.tutor.phrases import Phrase, Translator, say, say_in_context, say_plural

_WIDTH, _HEIGHT, _MARGIN = 300, 30, 18
_INK, _BAR = "#22303c", "#8fc1e3"
_CELL = f"padding:0 10px;background:#fff;color:{_INK};vertical-align:middle;border:0;text-align:"
_HEADINGS = (
    say_in_context("a column of results", "Wins"),
    say_in_context("a column of results", "Share"),
    say_in_context("a column of results", "Error bar"),
)


def text_table(
    title: str, rows: Mapping[str, Estimate], notes: Sequence[str], language: str = ENGLISH
) -> str:
    """One line for each row."""
    translator, width = Translator(language), max(map(len, rows), default=0)
    lines = []
    for name, row in rows.items():
        # Translators: A row of a table. {share} is a percentage with its error bar.
        line = say_plural("{wins} win  {share}", "{wins} wins  {share}", count=row.wins)
        line = line.fill(wins=f"{translator(grouped(row.wins)):>9}", share=with_error_bar(row))
        lines.append(f"  {name:<{width}} {translator(line)}")
    return "\n".join([title, *lines, *notes])


def html_table(
    title: str, rows: Mapping[str, Estimate], notes: Sequence[str], language: str = ENGLISH
) -> str:
    """The figures beside a bar chart that starts at zero and marks an equal share."""
    if not rows:
        return f"<p><b>{escape(title)}</b><br/>{escape(' '.join(notes))}</p>"
    translator, equal = Translator(language), 1 / len(rows)
    top = ceil(max(equal, *(row.high for row in rows.values())) * 10) / 10
    headings = (escape(translator(heading)) for heading in _HEADINGS)
    body = [_row("th", "", *headings, _axis(top, translator))]
    body += [
        _row(
            "td",
            escape(name),
            escape(translator(grouped(row.wins))),
            f"<b>{escape(translator(percent(row.share, 1)))}</b>",
            escape(translator(span(percent(row.low, 1), percent(row.high, 1)))),
            _bar(row, equal, top),
        )
        for name, row in rows.items()
    ]
    key = translator(
        say("The dashed line is an equal share, {share}.", share=percent(equal, 1))
        + say("An error bar catches the true share in about 95 experiments out of 100.")
    )
    return (
        f'<div style="background:#fff;color:{_INK};padding:10px 14px;max-width:760px;'
        f'overflow-x:auto"><b>{escape(title)}</b>'
        '<table style="margin:8px 0;border-collapse:collapse;table-layout:auto;font-size:14px">'
        f"{''.join(body)}</table>{escape(' '.join([*notes, key]))}</div>"
    )


def with_error_bar(wins: Estimate) -> Phrase:
    """A share of wins, and then the ends of its error bar."""
    share, low, high = (percent(it, 1) for it in (wins.share, wins.low, wins.high))
    # Translators: A percentage, and then the ends of its error bar.
    return say("{share} ({low} to {high})", share=share, low=low, high=high)


def _row(tag: str, name: str, *cells: str) -> str:
    rest = "".join(f'<{tag} style="{_CELL}right;white-space:nowrap">{c}</{tag}>' for c in cells)
    return f'<tr><th scope="row" style="{_CELL}left">{name}</th>{rest}</tr>'


def _x(share: float, top: float) -> float:
    return round(_MARGIN + share / top * (_WIDTH - 2 * _MARGIN), 1)


def _svg(content: str) -> str:
    look = f'width="{_WIDTH}" height="{_HEIGHT}" style="display:block;max-width:none"'
    return f'<svg {look} aria-hidden="true">{content}</svg>'


def _axis(top: float, translator: Translator) -> str:
    return _svg(
        "".join(
            f'<text x="{_x(mark / 100, top)}" y="22" text-anchor="middle" font-size="12" '
            f'font-weight="normal" fill="{_INK}">{escape(translator(percent(mark / 100)))}</text>'
            for mark in range(0, round(top * 100) + 1, 10 if top <= 0.6 else 20)
        )
    )


def _bar(row: Estimate, equal: float, top: float) -> str:
    low, high, end = _x(row.low, top), _x(row.high, top), _x(row.share, top)
    return _svg(
        f'<path d="M{_MARGIN} 5H{end}V25H{_MARGIN}Z" fill="{_BAR}"/>'
        f'<path d="M{_x(equal, top)} 0V{_HEIGHT}" stroke="#b3451e" stroke-dasharray="3 3"/>'
        f'<path d="M{low} 9V21M{high} 9V21M{low} 15H{high}" stroke="{_INK}" stroke-width="2"/>'
    )
