"""Where the bundled data is, in a checkout and in an installed copy alike."""

from importlib import resources
from pathlib import Path

DATA = Path(str(resources.files("wordbot.data")))
RESOURCES = Path(str(resources.files("wordbot.resources")))
