"""Start Fan Tan: `python start.py`. Run every test: `python start.py test`."""

# Nothing here may be new syntax, so that an old Python gets as far as saying that it is too old.
import sys

if sys.version_info[:2] < (3, 11):
    sys.exit(
        "Fan Tan needs Python 3.11 or newer, and this is Python %d.%d.\n"
        "Get a newer one from https://www.python.org/downloads/ and try again."
        % sys.version_info[:2]
    )

from fantan_edu.launcher import main

sys.exit(main(sys.argv[1:]))
