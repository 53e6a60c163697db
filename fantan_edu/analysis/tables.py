"""Shares of wins as text, and as an HTML table with a bar in each row."""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil

from fantan_edu.players.estimates import Estimate

_WIDTH, _HEIGHT, _MARGIN = 300, 30, 18
_INK, _BAR = "#22303c", "#8fc1e3"
_CELL = f"padding:0 10px;background:#fff;color:{_INK};vertical-align:middle;border:0;text-align:"


def text_table(title: str, rows: Mapping[str, Estimate], notes: Sequence[str]) -> str:
    """One line for each row."""
    width = max(map(len, rows), default=0)
    lines = [f"  {name:<{width}} {row.wins:>9,} wins  {row}" for name, row in rows.items()]
    return "\n".join([title, *lines, *notes])


def html_table(title: str, rows: Mapping[str, Estimate], notes: Sequence[str]) -> str:
    """The figures beside a bar chart that starts at zero and marks an equal share."""
    if not rows:
        return f"<p><b>{escape(title)}</b><br/>{escape(' '.join(notes))}</p>"
    equal = 1 / len(rows)
    top = ceil(max(equal, *(row.high for row in rows.values())) * 10) / 10
    body = [_row("th", "", "Wins", "Share", "Error bar", _axis(top))]
    body += [
        _row(
            "td",
            escape(name),
            f"{row.wins:,}",
            f"<b>{row.share:.1%}</b>",
            f"{row.low:.1%} to {row.high:.1%}",
            _bar(row, equal, top),
        )
        for name, row in rows.items()
    ]
    key = (
        f"The dashed line is an equal share, {equal:.1%}. "
        "An error bar catches the true share in about 95 experiments out of 100."
    )
    return (
        f'<div style="background:#fff;color:{_INK};padding:10px 14px;max-width:760px;'
        f'overflow-x:auto"><b>{escape(title)}</b>'
        '<table style="margin:8px 0;border-collapse:collapse;table-layout:auto;font-size:14px">'
        f"{''.join(body)}</table>{escape(' '.join([*notes, key]))}</div>"
    )


def _row(tag: str, name: str, *cells: str) -> str:
    rest = "".join(f'<{tag} style="{_CELL}right;white-space:nowrap">{c}</{tag}>' for c in cells)
    return f'<tr><th scope="row" style="{_CELL}left">{name}</th>{rest}</tr>'


def _x(share: float, top: float) -> float:
    return round(_MARGIN + share / top * (_WIDTH - 2 * _MARGIN), 1)


def _svg(content: str) -> str:
    look = f'width="{_WIDTH}" height="{_HEIGHT}" style="display:block;max-width:none"'
    return f'<svg {look} aria-hidden="true">{content}</svg>'


def _axis(top: float) -> str:
    return _svg(
        "".join(
            f'<text x="{_x(percent / 100, top)}" y="22" text-anchor="middle" font-size="12" '
            f'font-weight="normal" fill="{_INK}">{percent}%</text>'
            for percent in range(0, round(top * 100) + 1, 10 if top <= 0.6 else 20)
        )
    )


def _bar(row: Estimate, equal: float, top: float) -> str:
    low, high, end = _x(row.low, top), _x(row.high, top), _x(row.share, top)
    return _svg(
        f'<path d="M{_MARGIN} 5H{end}V25H{_MARGIN}Z" fill="{_BAR}"/>'
        f'<path d="M{_x(equal, top)} 0V{_HEIGHT}" stroke="#b3451e" stroke-dasharray="3 3"/>'
        f'<path d="M{low} 9V21M{high} 9V21M{low} 15H{high}" stroke="{_INK}" stroke-width="2"/>'
    )
