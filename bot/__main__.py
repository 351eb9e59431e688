"""`python -m bot` is `fapai`."""

import sys

from bot.cli import main

sys.exit(main())
