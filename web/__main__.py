"""`python -m web` is the `tumblewell` command, for a checkout that is not installed."""

import sys

from web.cli import main

sys.exit(main())
