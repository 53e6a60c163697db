import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fantan_edu import launcher
from fantan_edu.launcher import causes, install
from tests.support.servers import free_port, other_host

ROOT = Path(__file__).parents[2]
MAC_FILE = "Start Fan Tan (Mac).command"
posix = pytest.mark.skipif(os.name == "nt", reason="runs a shell script")


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "Escuela Álamo (2)"
    folder.mkdir()
    shutil.copy(ROOT / "pyproject.toml", folder)
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    for name, value in (("FIND_LINKS", ""), ("CONFIG_FILE", os.devnull), ("RETRIES", "1")):
        monkeypatch.setenv(f"PIP_{name}", value)
    monkeypatch.delenv("PIP_EXTRA_INDEX_URL", raising=False)
    monkeypatch.delenv("FANTAN_INSTALL", raising=False)
    return folder


def test_a_too_old_python_is_told_what_to_do():
    program = "import sys, runpy; sys.version_info = (3, 8, 0); runpy.run_path('start.py')"
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert "this is Python 3.8" in done.stderr


def test_a_failed_install_names_its_cause(project, tmp_path, monkeypatch, capsys):
    def said(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"PIP_{name.upper()}", value)
        assert launcher.main([], project) == 1
        return capsys.readouterr().err

    monkeypatch.setenv("FANTAN_INSTALL", str(tmp_path))
    nobody = f"http://127.0.0.1:{free_port()}"
    assert "Check that you are online" in said(index_url=nobody)
    assert "anywidget" in (tmp_path / "fantan-python" / "install.log").read_text(encoding="utf-8")
    with other_host(tmp_path) as address:
        assert "network is blocking" in said(index_url=address)
    with other_host(tmp_path, secure=True) as address:
        assert "certificate is not trusted" in said(index_url=address)
        assert "proxy did not let" in said(proxy=nobody)


def test_a_package_with_only_source_is_never_built(project, tmp_path, monkeypatch):
    (tmp_path / "needs_compiler-1.0.tar.gz").write_bytes(b"")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setattr(Path, "write_text", lambda *_, **__: 0)  # no log beside this Python
    with pytest.raises(install.SetUpError, match="no ready-made build"):
        install._install(Path(sys.executable), ["needs-compiler"])


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 206] The filename or extension is too long", "path is too long"),
        ("HINT: ... this system does not have Windows Long Path support enabled.", "too long"),
        ("OSError: [WinError 5] Acceso denegado", "may not save"),
        ("OSError: [WinError 32] The process cannot access the file", "holding a file"),
        ("not created successfully because ensurepip is not\navailable", "python3-venv"),
        ("ReadTimeoutError\nCollecting numpy\nNo matching distribution found for x", "ready-made"),
        ("Something new", "It ended with:\nSomething new"),
    ],
)
def test_other_failures_are_told_apart(log, cause):
    assert cause in causes.cause_of(log, Path("venv"))


def test_a_python_newer_than_its_wheels_is_blamed_and_the_network_is_not(monkeypatch):
    monkeypatch.setattr(causes, "NEWEST_PYTHON", (3, 10))
    cause = causes.cause_of("No matching distribution found for numpy>=2", Path("venv"))
    assert "is too new" in cause
    assert "Install 64-bit Python 3.10" in cause


def test_a_good_install_happens_once_wherever_the_stick_appears(project, tmp_path, monkeypatch):
    def make_venv(venv):
        python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()

    installs = []
    monkeypatch.setenv("FANTAN_INSTALL", str(tmp_path))
    monkeypatch.setattr(install, "_make_venv", make_venv)
    monkeypatch.setattr(install, "_install", lambda _python, wanted: installs.append(wanted))
    for testing in (False, False, True, False, True):
        install.ready_python(project, testing)
    install.ready_python(project.rename(tmp_path / "F"), False)
    assert ["pytest>=8" in wanted for wanted in installs] == [False, True]


@posix
def test_packages_stay_out_of_synced_and_read_only_folders(project, tmp_path, monkeypatch):
    assert install.private_python(project) == project / ".venv"
    synced = tmp_path / "Library" / "CloudStorage" / "OneDrive-School" / "Fan Tan"
    synced.mkdir(parents=True)
    assert install.private_python(synced) == tmp_path / ".fantan-python"
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert install.private_python(project) == tmp_path / ".fantan-python"


def test_on_windows_the_packages_path_is_short_however_deep_the_folder(project, monkeypatch):
    monkeypatch.setattr(install, "_WINDOWS", True)
    monkeypatch.setenv("LOCALAPPDATA", "AppData")
    assert install.private_python(project) == Path("AppData", "fantan-python")


@posix
def test_the_mac_file_passes_arguments_on_and_stays_open_on_an_error(tmp_path):
    folder = tmp_path / "Fan Tan"
    folder.mkdir()
    script = shutil.copy(ROOT / MAC_FILE, folder)
    (folder / "start.py").write_text("import sys; print(sys.argv[1:]); sys.exit(3)")
    path = f"{Path(sys.executable).parent}:{os.defpath}"
    done = subprocess.run(
        [script, "--lab"],
        input="\n",
        capture_output=True,
        text=True,
        env={"PATH": path},
        check=False,
    )
    assert "['--lab']" in done.stdout
    assert "Press Return" in done.stdout
