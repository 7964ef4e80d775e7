#!/usr/bin/env python3
"""Sets Wordbot up in .venv, once, and starts it.

    python3 launch.py             open the window
    python3 launch.py --test      lint, check types and run the tests
    python3 launch.py ARGUMENTS   run the `wordbot` command

It uses only the standard library, and parses on old Pythons so that it can say what it needs.
"""

import ctypes.util
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
WINDOWS = os.name == "nt"
PROGRAMS = ENVIRONMENT / ("Scripts" if WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if WINDOWS else "python")
OLDEST_PYTHON = (3, 14)

QT_LIBRARIES = {  # what Qt loads on Linux, and the Debian package for each
    "dbus-1": "libdbus-1-3",
    "EGL": "libegl1",
    "fontconfig": "libfontconfig1",
    "GL": "libgl1",
    "glib-2.0": "libglib2.0-0",
    "xcb-cursor": "libxcb-cursor0",
    "xcb-icccm": "libxcb-icccm4",
    "xcb-keysyms": "libxcb-keysyms1",
    "xcb-shape": "libxcb-shape0",
    "xkbcommon-x11": "libxkbcommon-x11-0",
}
CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "--numprocesses", "auto", "--maxprocesses", "4"),
)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(f"Wordbot needs Python 3.14 or newer, from python.org. This is {found}.")
    if arguments[:1] == ["--test"]:
        install("test", "--group", "test")
        require_qt_libraries()
        return test(arguments[1:])
    fresh = install("app")
    require_qt_libraries()
    if fresh:
        say("Compiling the solvers...")
        run(PYTHON, "-P", "-m", "wordbot", "prepare", "--quick")
    return start(arguments)


def install(name: str, *extras: str) -> bool:
    """Install if this checkout has not yet, or has changed or moved; and say whether it did."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp, wanted = ENVIRONMENT / f"installed-{name}", hashlib.sha256(recipe).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return False
    say("Setting Wordbot up in .venv. This happens only once...")
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, clear=True, symlinks=not WINDOWS)
    if not shutil.which("uv", path=PROGRAMS):
        run(PYTHON, "-m", "ensurepip")
        run(PYTHON, "-m", "pip", "install", "--quiet", "uv")
    # pip refuses the only Qt that runs on Debian 12 for Arm, whose metadata stops at Python 3.13.
    run(PROGRAMS / "uv", "pip", "install", "--python", PYTHON, "--editable", ".", *extras)
    stamp.write_text(wanted)
    return True


def require_qt_libraries() -> None:
    """Install what Qt lacks if we are root on Debian, and otherwise say how to."""
    if sys.platform != "linux" or (ENVIRONMENT / "found-qt-libraries").exists():
        return
    missing = [deb for name, deb in QT_LIBRARIES.items() if not ctypes.util.find_library(name)]
    command = ["apt-get", "install", "--yes", "--no-install-recommends", *missing]
    if not missing:
        (ENVIRONMENT / "found-qt-libraries").touch()
    elif os.geteuid() == 0 and shutil.which("apt-get"):
        run("apt-get", "update")
        run(*command)
    else:
        say("The window needs system libraries. On Debian or Ubuntu, run:")
        say(f"\n  sudo {' '.join(command)}\n")


def test(pytest_arguments: list[str]) -> int:
    failed = []
    for program, *arguments in CHECKS:
        extras = pytest_arguments if program == "pytest" else []
        if subprocess.call([PROGRAMS / program, *arguments, *extras], cwd=ROOT):
            failed.append(program)
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return len(failed)


def start(arguments: list[str]) -> int:
    command = [str(PYTHON), "-P", "-m", "wordbot", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    if arguments:
        return subprocess.call(command)
    subprocess.Popen([PROGRAMS / "pythonw.exe", *command[1:]])  # so that the console can close
    return 0


def run(*command: str | Path) -> None:
    """A set-up step. Its output goes to standard error, to keep a command's own output clean."""
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Set-up failed at: {' '.join(map(str, command))}")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
