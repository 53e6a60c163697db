"""`python -m fantan_edu` is the same as `fantan`."""

from fantan_edu.cli import main

raise SystemExit(main())
