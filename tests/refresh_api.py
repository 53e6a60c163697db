"""Write docs/api.md from the docstrings of the public names: `python -m tests.refresh_api`."""

import inspect
import re
import textwrap
from pathlib import Path

import fantan_edu
from fantan_edu import Rules, players
from fantan_edu.analysis.results import Results
from fantan_edu.engine import Fans, Hand, Move, View

PAGE = Path(__file__).parents[1] / "docs" / "api.md"
# A program is handed these, and never has to import them.
RETURNED = {"Hand": Hand, "Fans": Fans, "Move": Move, "View": View, "Results": Results}
SECTIONS = {
    "In a notebook": "play activity replay explore journal printables progress_report",
    "Cards and games": "Card cards Hand Rules OwnRule Game Fans Move IllegalMove View Match",
    "Computer players": "easy medium hard why",
    "Many games, and solving one": "simulate Results tournament solve FunctionProblem",
}
MEMBERS = {
    "Card": "parse",
    "Hand": "by_suit by_number",
    "Rules": "little house",
    "Game": "deal from_code from_hands from_deck legal_moves usual_moves play view undo replay"
    " players rules hand_sizes trump over blocked winner scores code save load to_json from_json",
    "Fans": "at ends",
    "View": "legal_moves sample",
    "Match": "start play next_deal game score_pad totals over champions",
    "Results": "games wins shares winners lengths passes forced_passes chosen_passes scores blocked"
    " dealt left game where by_aces_and_kings to_csv",
}
INTRODUCTION = """# API reference

This page is made from the docstrings, and the tests run every example on it. To change it, edit \
the docstring and run `python -m tests.refresh_api`.

Import these names from `fantan_edu`, and the computer players from `fantan_edu.players`. A \
`Player` there is any function that takes a `View` and a `random.Random`, and returns a move. \
Whatever else a shipped lesson imports is public too, such as its charts. All other names are \
internal, and may change. Codes such as R7 and H1 are clauses of [the rules](rules.md).
"""


def public_names():
    """Each name on the page, with the function or class that it stands for."""
    modules = {name: module for module in (fantan_edu, players) for name in module.__all__}
    found = {name: getattr(module, name) for name, module in modules.items()} | RETURNED
    return {name: found[name] for names in SECTIONS.values() for name in names.split()}


def members_of(name):
    owner = public_names()[name]
    return {f"{name}.{each}": getattr(owner, each) for each in MEMBERS.get(name, "").split()}


def docstring_parts(thing):
    """A docstring's description, and a dict of its sections, such as `Args`, by their headings."""
    description, *rest = re.split(r"^(\w+):\n", inspect.getdoc(thing), flags=re.MULTILINE)
    bodies = (textwrap.dedent(body).strip() for body in rest[1::2])
    return description.strip(), dict(zip(rest[::2], bodies, strict=True))


def entries(section):
    """The `name: meaning` entries of a section, each put on one line."""
    return dict(line.split(": ", 1) for line in re.sub(r"\n +", " ", section).splitlines())


def parameters(thing):
    """What a caller passes. A class that is only ever returned documents no `Args`."""
    if isinstance(thing, type) and "Args" not in docstring_parts(thing)[1]:
        return None
    return [it for it in inspect.signature(thing).parameters.values() if it.name != "self"]


def call(name, thing):
    """How it is called, without annotations."""
    plain = inspect.Signature([it.replace(annotation=it.empty) for it in parameters(thing)])
    return name + str(plain).replace(repr(Rules()), "Rules()").replace("Ellipsis", "...")


def one_line_each(paragraphs):
    return re.sub(r"(?<!\n)\n(?!\n)", " ", paragraphs)


def described(name, thing, marks):
    """The Markdown for a function, a method, or a class and its members."""
    description, sections = docstring_parts(thing)
    blocks = [f"{marks} `{name}`"]
    if parameters(thing):
        lines = textwrap.wrap(call(name, thing), 90, subsequent_indent="    ")
        blocks.append("```\n" + "\n".join(lines) + "\n```")
    blocks.append(one_line_each(description))
    members = members_of(name) if name in MEMBERS else {}
    properties = {
        key.partition(".")[2]: docstring_parts(it)[0].partition("\n")[0]
        for key, it in members.items()
        if isinstance(it, property)
    }
    tables = {
        "Argument | Meaning": entries(sections.get("Args", "")),
        "Attribute | Meaning": entries(sections.get("Attributes", "")) | properties,
        "Raises | When": entries(sections.get("Raises", "")),
    }
    for heading, rows in tables.items():
        lines = [f"| `{key.replace(', ', '`, `')}` | {text} |" for key, text in rows.items()]
        blocks += ["\n".join([f"| {heading} |", "|---|---|", *lines])] if rows else []
    if "Example" in sections:
        blocks.append(f"```pycon\n{sections['Example']}\n\n```")
    blocks += [described(key, it, marks + "#") for key, it in members.items() if callable(it)]
    return "\n\n".join(blocks)


def api_page():
    names = public_names()
    contents, sections = ["| Topic | Names |", "|---|---|"], []
    for title, listed in SECTIONS.items():
        links = ", ".join(f"[`{name}`](#{name.lower()})" for name in listed.split())
        contents.append(f"| {title} | {links} |")
        sections += [f"## {title}", *(described(it, names[it], "###") for it in listed.split())]
    return "\n\n".join([INTRODUCTION.strip(), "\n".join(contents), *sections]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(api_page(), encoding="utf-8")
