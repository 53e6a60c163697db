"""Giving the site's large files a form that every web host serves, and serves small."""

import gzip
import io
import zipfile

from fantan_edu.web.site.pyodide import Files


def packed(content: bytes) -> bytes:
    """Gzip, for a file named ".bin". Many hosts compress nothing, and some would unpack ".gz"."""
    return gzip.compress(content, 6, mtime=0)


def packed_runtime(runtime: Files) -> Files:
    """Pyodide as runtime.js fetches it. Hosts often know no type for ".mjs" or ".wasm"."""
    files = {}
    for name, content in runtime.items():
        if name.endswith(".mjs"):
            files[name.removesuffix(".mjs") + ".js"] = content
        else:
            files[f"{name}.bin"] = packed(_stored(content) if name.endswith(".zip") else content)
    return files


def _stored(archive: bytes) -> bytes:
    """The same zip uncompressed: compressed as one, it is smaller than file by file."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as source, zipfile.ZipFile(plain, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name))
    return plain.getvalue()
