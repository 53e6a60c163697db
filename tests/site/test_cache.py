"""The site's slow files are made once, and again when the code changes."""

import os

import pytest

from fantan_edu.web.site import cache

JOBS = {"a": (os.urandom, (8,)), "b": (os.urandom, (9,))}


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FANTAN_CACHE", str(tmp_path))


def test_a_file_is_made_once_for_each_version_and_old_versions_go(tmp_path, monkeypatch):
    def built_by(version):
        monkeypatch.setattr(cache, "_version", lambda: version)
        return cache.made_or_kept(JOBS)

    first = built_by("one")
    assert [len(content) for content in first.values()] == [8, 9]
    assert built_by("two") != first
    assert built_by("one") == first
    for version in ("three", "four"):
        built_by(version)
    assert {kept.name for kept in tmp_path.glob("**/site-files/*")} == {"one", "three", "four"}


def test_a_change_to_a_chart_is_a_new_version(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "PACKAGE", tmp_path)
    (chart := tmp_path / "charts" / "cards.py").parent.mkdir()
    chart.write_text("old")
    before = cache._version()
    chart.write_text("new")
    assert cache._version() != before
