"""`python -m fantan_edu` is the same as `fantan`."""

from fantan_edu.commands.main import main

raise SystemExit(main())
