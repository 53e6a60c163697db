"""Every public name is in the API reference, with its arguments, its errors and an example."""

import doctest
import inspect
import re

import pytest

import fantan_edu
from fantan_edu import players, progress_report
from fantan_edu.commands.main import main
from tests.refresh_api import (
    PAGE,
    RETURNED,
    api_page,
    docstring_parts,
    entries,
    members_of,
    parameters,
    public_names,
)

NAMES = public_names()
EVERYTHING = NAMES | {key: it for name in NAMES for key, it in members_of(name).items()}


def test_the_page_is_current_and_has_every_public_name():
    assert PAGE.read_text(encoding="utf-8") == api_page(), "Run python -m tests.refresh_api"
    exported = {*fantan_edu.__all__, *players.__all__}
    assert NAMES.keys() == (exported - {"Player"}) | RETURNED.keys()


@pytest.mark.parametrize("name", EVERYTHING)
def test_a_docstring_has_a_first_sentence_each_argument_and_each_error_that_it_raises(name):
    thing = EVERYTHING[name]
    description, sections = docstring_parts(thing)
    assert description.partition("\n")[0].endswith(".")
    if callable(thing):
        documented = [it for key in entries(sections.get("Args", "")) for it in key.split(", ")]
        assert sorted(documented) == sorted(it.name for it in parameters(thing) or ())
    if inspect.isfunction(thing):
        raised = set(re.findall(r"raise (\w+Error|IllegalMove)\(", inspect.getsource(thing)))
        assert raised <= entries(sections.get("Raises", "")).keys()


@pytest.mark.parametrize("name", NAMES)
def test_a_public_name_has_an_example_that_runs_by_itself(name):
    example = docstring_parts(NAMES[name])[1]["Example"]
    outcome = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(example, {}, name, None, 0)
    )
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize(("folder", "cause"), [(3, "must be a path"), ("nowhere", "nowhere")])
def test_the_report_names_what_is_wrong_with_its_folder(folder, cause):
    with pytest.raises(ValueError, match=cause):
        progress_report(folder)


def test_the_command_prints_the_version_that_the_changelog_begins_with(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    changelog = (PAGE.parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    newest = re.search(r"^## (\S+)", changelog, re.MULTILINE)[1]
    assert capsys.readouterr().out == f"fantan {newest}\n"
