"""Giving the site's large files a form that every web host serves, and serves small."""

import gzip
import io
import json
import zipfile

from fantan_edu.web.site.pyodide import Files

# The larger parts of the standard library that neither Pyodide nor the project imports.
UNUSED_MODULES = (
    "_pyrepl",
    "doctest",
    "imaplib",
    "mailbox",
    "pdb",
    "pydoc",
    "unittest",
    "wsgiref",
    "xmlrpc",
)


def packed(content: bytes) -> bytes:
    """Gzip, for a file named ".bin". Many hosts compress nothing, and some would unpack ".gz"."""
    return gzip.compress(content, 9, mtime=0)


def packed_texts(files: Files) -> bytes:
    """Text files as one packed JSON object, which can be read before Python has started."""
    texts = {name: content.decode() for name, content in files.items()}
    return packed(json.dumps(texts, ensure_ascii=False, sort_keys=True).encode())


def packed_runtime(runtime: Files) -> Files:
    """Pyodide as runtime.js fetches it. Hosts often know no type for ".mjs" or ".wasm"."""
    files = {}
    for name, content in runtime.items():
        if name.endswith(".mjs"):
            files[name.removesuffix(".mjs") + ".js"] = content
        elif name.endswith(".zip"):
            files[name.removesuffix(".zip") + ".json.bin"] = packed_texts(_used_modules(content))
        else:
            files[f"{name}.bin"] = packed(content)
    return files


def _used_modules(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        return {
            name: zipped.read(name)
            for name in zipped.namelist()
            if not name.endswith("/")
            and name.partition("/")[0].removesuffix(".py") not in UNUSED_MODULES
        }
