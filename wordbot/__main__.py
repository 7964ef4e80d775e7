"""`python -m wordbot` is the `wordbot` command."""

import sys

from wordbot.cli import main

sys.exit(main())
