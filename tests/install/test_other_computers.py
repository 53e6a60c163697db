"""What other people's computers do to files, certificates and packages."""

import gzip
import json
import os
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

from fantan_edu.commands.main import main
from fantan_edu.records.folder_store import FolderStore
from fantan_edu.web.site import pyodide
from tests.support.needs import pyodide_runtime
from tests.support.servers import other_host

ROOT = Path(__file__).parents[2]
APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X        \0\2\0\0\0\t\0\0\x0e\xb0"
WITHOUT_TYPST = """
import sys
sys.modules["typst"] = None
if "site" in sys.argv:  # one lesson's charts are enough, and the rest take minutes to draw
    from fantan_edu.web.site import frames
    frames.STEMS = ["3"]
from fantan_edu.commands.main import main
sys.exit(main())
"""


def leave_twins(folder):
    for path in list(folder.rglob("[!.]*")):
        path.with_name(f"._{path.name}").write_bytes(APPLE_DOUBLE)


def test_a_stick_from_a_mac_works_on_a_computer_with_no_typst(tmp_path, home):
    def fantan(*arguments, status=0):
        done = subprocess.run(
            [sys.executable, "-c", WITHOUT_TYPST, *arguments],
            cwd=stick,
            env={**os.environ, "PYTHONPATH": str(stick)},
            capture_output=True,
            errors="replace",
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    pyodide_runtime()
    stick = tmp_path / "Matemáticas (2º) & más"
    for name in ("fantan_edu", "lessons", "teacher_guide"):
        shutil.copytree(ROOT / name, stick / name)
    shutil.copytree(ROOT / "tests" / "samples" / "records-v1", home / "records")
    report = fantan("report")
    leave_twins(tmp_path)
    assert fantan("report") == report
    assert "as it came" in fantan("reset", "3")
    assert not list(home.glob("lessons/.*"))
    assert "note     Printing: This computer cannot make PDFs" in fantan("doctor")
    assert "Windows on ARM" in fantan("print", "1", status=1)
    assert "Windows on ARM" in fantan("site", "site")
    site = stick / "site"
    assert "cannot make PDFs" in (site / "index.html").read_text(encoding="utf-8")
    assert not list(site.rglob("._*"))
    with gzip.open(next(site.glob("app-*/python.bin"))) as file:
        assert not [name for name in json.load(file) if "/." in name]


def hold(monkeypatch, change, times):
    """Refuse as Windows does while a scanner has the file open."""
    real, refusals = getattr(Path, change), iter(range(times))

    def held(*arguments, **options):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(Path, change, held)


def test_a_file_held_for_a_moment_is_still_saved_and_deleted(monkeypatch):
    store = FolderStore()
    hold(monkeypatch, "replace", 3)
    store.write("a.json", "new")
    assert store.read("a.json") == "new"
    hold(monkeypatch, "unlink", 3)
    store.delete("a.json")
    assert not list(store.root.iterdir())


def test_a_file_held_for_good_keeps_what_it_had(monkeypatch):
    store = FolderStore()
    store.write("a.json", "old")
    hold(monkeypatch, "replace", 1000)
    with pytest.raises(PermissionError, match=r"a\.json"):
        store.write("a.json", "new")
    assert [path.read_text() for path in store.root.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform != "linux", reason="adds to the system's certificates")
def test_the_download_trusts_what_the_system_does_when_python_trusts_nothing(tmp_path, monkeypatch):
    (tmp_path / "pyodide.tar").write_bytes(b"archive")
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    with other_host(tmp_path, secure=True) as address:
        monkeypatch.setattr(pyodide, "DOWNLOAD", f"{address}/pyodide.tar")
        with pytest.raises(OSError, match="CERTIFICATE_VERIFY_FAILED"):
            pyodide._from_download()
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate.pem"))
        assert pyodide._from_download() == b"archive"


def test_the_doctor_mentions_a_synced_workspace_and_fails_one_too_deep(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path / "OneDrive - School" / "FanTan"))
    assert main(["doctor"]) == 0
    assert "records leave this computer" in capsys.readouterr().out
    monkeypatch.setenv("FANTAN_HOME", str(tmp_path / ("deep" * 70)))
    assert main(["doctor"]) == 1
    assert "with a short path" in capsys.readouterr().out
