"""The Python that the browser imports, as one zip."""

import io
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import segno

from fantan_edu.shipped import PACKAGE

# The layers that need only the standard library; import-linter holds them to that.
_IN_BROWSER = ("art", "engine", "players", "tutor", "progress", "activities")
_ALSO = (
    "__init__.py",
    "files.py",
    "documents.py",
    "site/__init__.py",
    "site/links.py",
    "site/browser.py",
)


def python_zip() -> bytes:
    """The project's plain layers, and segno for QR codes. The same sources give the same bytes."""
    ours = [path for layer in _IN_BROWSER for path in (PACKAGE / layer).rglob("*")]
    ours += [PACKAGE / name for name in _ALSO]
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in ours
        if path.is_file() and "__pycache__" not in path.parts
    }
    files |= {f"segno/{p.name}": p.read_bytes() for p in Path(segno.__file__).parent.glob("*.py")}
    licences = [file for file in distribution("segno").files or () if "LICENSE" in file.name]
    files |= {f"segno/{file.name}": file.read_binary() for file in licences}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return archive.getvalue()
