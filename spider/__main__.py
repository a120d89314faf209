"""`python -m spider` is the `spider` command."""

from spider.tools.cli import main

raise SystemExit(main())
