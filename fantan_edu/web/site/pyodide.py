"""Getting the pinned Pyodide, and checking that it is the one that was tested."""

import hashlib
import io
import os
import shutil
import ssl
import subprocess
import tarfile
import tempfile
from pathlib import Path
from urllib.request import urlopen

import truststore
from platformdirs import user_cache_path

from fantan_edu.files import write_atomically

VERSION = "314.0.8"
DOWNLOAD = (
    f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
)
CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_FAILURES = (OSError, ValueError, EOFError, tarfile.TarError, subprocess.SubprocessError)
Files = dict[str, bytes]


def cache_folder() -> Path:
    """Where Pyodide is kept between builds."""
    cache = os.environ.get("FANTAN_CACHE") or user_cache_path("fantan-edu", appauthor=False)
    return Path(cache) / f"pyodide-{VERSION}"


def pyodide_files(folder: Path | None = None) -> Files:
    """The runtime: from `folder` if one is given, or else the cache, npm or Pyodide's download."""
    if folder:
        return from_folder(folder)
    try:
        return from_folder(cache_folder())
    except ValueError:
        print(f"Fetching Pyodide {VERSION}, which runs Python in the browser. This happens once.")
    failures = []
    for name, fetch in (("npm", _from_npm), ("download", _from_download)):
        try:
            files = _checked(_unpacked(fetch()), f"the {name} copy")
        except _FAILURES as error:
            failures.append(f"  {name}: {error}\n")
        else:
            _keep(files)
            return files
    raise ValueError(
        f"Could not get Pyodide {VERSION}.\n{''.join(failures)}"
        f"On a computer that is online, download and unpack\n  {DOWNLOAD}\n"
        "and then pass its folder with --pyodide."
    )


def from_folder(folder: Path) -> Files:
    """The runtime in a folder, or in the one folder that its archive unpacks to."""
    for place in (folder, folder / "pyodide", folder / "package"):
        if found := [name for name in CHECKSUMS if (place / name).is_file()]:
            return _checked({name: (place / name).read_bytes() for name in found}, str(place))
    raise ValueError(f"There is no Pyodide in {folder}: it should hold pyodide.mjs.")


def npm_archive(package: str) -> bytes:
    """A package's archive, fetched by the npm on PATH."""
    npm = shutil.which("npm")
    if npm is None:
        raise OSError("npm is not installed")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", "--silent", "--ignore-scripts", package]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
        return next(Path(folder).iterdir()).read_bytes()


def _from_npm() -> bytes:
    return npm_archive(f"pyodide@{VERSION}")


def _from_download() -> bytes:
    # The system's own certificates: a Mac's new Python has none, and a school may add its own.
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urlopen(DOWNLOAD, timeout=60, context=trusted) as response:
        return bytes(response.read(200_000_000))


def _unpacked(archive: bytes) -> Files:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        members = ((Path(member.name).name, member) for member in tar)
        return {
            name: file.read()
            for name, member in members
            if name in CHECKSUMS and (file := tar.extractfile(member))
        }


def _checked(files: Files, source: str) -> Files:
    for name, checksum in CHECKSUMS.items():
        if name not in files:
            raise ValueError(f"{name} is missing from {source}.")
        if hashlib.sha256(files[name]).hexdigest() != checksum:
            raise ValueError(f"{name} in {source} is damaged, or is not from Pyodide {VERSION}.")
    return files


def _keep(files: Files) -> None:
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            write_atomically(cache_folder() / name, content)
    except OSError as error:
        print(f"Pyodide could not be kept for next time ({error.strerror}).")
