"""Each way of getting Pyodide, with a small stand-in for the real files."""

import hashlib
import io
import tarfile

import pytest

from fantan_edu.web.site import pyodide
from fantan_edu.web.site.build import build_site
from tests.support.site_host import hosting

FILES = {"pyodide.mjs": b"script", "pyodide.asm.wasm": b"binary"}


def archive(folder, compression, files=FILES):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=f"w:{compression}") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"{folder}/{name}")
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


@pytest.fixture(autouse=True)
def nothing_to_hand(tmp_path, monkeypatch):
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
    monkeypatch.setattr(pyodide, "CHECKSUMS", checksums)
    monkeypatch.setattr(pyodide, "DOWNLOAD", (tmp_path / "no download").as_uri())
    monkeypatch.setenv("FANTAN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")


def test_the_download_is_checked_and_then_cached(tmp_path, monkeypatch):
    (tmp_path / "core.tar.bz2").write_bytes(archive("pyodide", "bz2"))
    with hosting(tmp_path) as address:
        monkeypatch.setattr(pyodide, "DOWNLOAD", f"{address}core.tar.bz2")
        assert pyodide.pyodide_files() == FILES
    assert pyodide.pyodide_files() == FILES
    assert pyodide.pyodide_files(pyodide.cache_folder()) == FILES


def test_a_damaged_cache_is_replaced_from_npm(monkeypatch):
    pyodide.cache_folder().mkdir(parents=True)
    (pyodide.cache_folder() / "pyodide.mjs").write_bytes(b"half")
    monkeypatch.setattr(pyodide, "npm_archive", lambda _name: archive("package", "gz"))
    assert pyodide.pyodide_files() == pyodide.from_folder(pyodide.cache_folder()) == FILES


def test_a_wrong_checksum_is_refused_with_what_to_do(monkeypatch):
    other = archive("package", "gz", FILES | {"pyodide.mjs": b"other"})
    monkeypatch.setattr(pyodide, "npm_archive", lambda _name: other)
    with pytest.raises(ValueError, match=r"(?s)pyodide\.mjs in the npm copy is damaged.*--pyodide"):
        pyodide.pyodide_files()


def test_a_build_refuses_a_folder_with_no_pyodide_or_with_other_files(tmp_path):
    with pytest.raises(ValueError, match="no Pyodide in"):
        build_site(tmp_path / "site", tmp_path)
    (tmp_path / "index.html").write_text("the school's own page")
    with pytest.raises(ValueError, match="already holds other files"):
        build_site(tmp_path)
