"""Builds dist/Wordbot, a folder that runs with no Python installed.

Needs the `bundle` dependency group. It builds for the system that it runs on.
"""

import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).resolve().parent.parent

ENTRY = """\
import multiprocessing
import sys

multiprocessing.freeze_support()

from wordbot.cli import main

sys.exit(main())
"""

# Kernels compile on the user's machine, and their cache is keyed on their source. So Wordbot ships
# as source files, and PyInstaller only follows its imports.
HOOK = """\
from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("wordbot")
module_collection_mode = "py"
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "start.py").write_text(ENTRY)
        (scratch / "hook-wordbot.py").write_text(HOOK)
        options = {
            "name": "Wordbot",
            "paths": ROOT,
            "distpath": ROOT / "dist",
            "workpath": scratch / "work",
            "specpath": scratch,
            "additional-hooks-dir": scratch,
            "copy-metadata": "wordbot",
            "log-level": "WARN",
        }
        arguments = [f"--{name}={value}" for name, value in options.items()]
        arguments += [f"--add-data={ROOT / name}:wordbot/{name}" for name in ("data", "resources")]
        arguments += [f"--add-data={ROOT / 'LICENSE'}:."]
        if sys.platform != "linux":
            icon = "wordbot.ico" if sys.platform == "win32" else "wordbot.icns"
            arguments += ["--windowed", f"--icon={ROOT / 'resources' / icon}"]
        PyInstaller.__main__.run([*arguments, "--noconfirm", str(scratch / "start.py")])


if __name__ == "__main__":
    main()
