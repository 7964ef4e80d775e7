"""Wordbot's entry in the desktop's application menu."""

import os
import plistlib
import re
import shlex
import subprocess
import sys
from pathlib import Path
from string import Template

import platformdirs

from wordbot.engine.bundled import RESOURCES
from wordbot.engine.errors import InputError
from wordbot.storage import files

# The values arrive in the environment, so that no path needs quoting.
_WINDOWS_SCRIPT = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK);"
    "$link.TargetPath = $env:TARGET; $link.Arguments = $env:ARGUMENTS;"
    "$link.IconLocation = $env:ICON; $link.Save()"
)


def add() -> Path:
    """Make or replace the entry that starts this copy of Wordbot, and return where it is."""
    frozen = getattr(sys, "frozen", False)
    command = [sys.executable] if frozen else [sys.executable, "-P", "-m", "wordbot"]
    return {"win32": _windows, "darwin": _macos}.get(sys.platform, _freedesktop)(command)


def _freedesktop(command: list[str]) -> Path:
    def quoted(argument: str) -> str:  # escaped for the Exec key, then again as a string value
        escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\")
        return f'"{escaped.replace("%", "%%")}"'

    entry = Template((RESOURCES / "wordbot.desktop").read_text()).substitute(
        command=" ".join(map(quoted, command)), icon=RESOURCES / "wordbot.svg"
    )
    path = platformdirs.user_applications_path() / "wordbot.desktop"
    files.write_bytes(path, entry.encode())
    return path


def _macos(command: list[str]) -> Path:
    contents = Path.home() / "Applications" / "Wordbot.app" / "Contents"
    info = {"CFBundleName": "Wordbot", "CFBundleExecutable": "wordbot", "CFBundleIconFile": "icon"}
    script = contents / "MacOS" / "wordbot"
    files.write_bytes(contents / "Info.plist", plistlib.dumps(info))
    files.write_bytes(
        contents / "Resources" / "icon.icns", (RESOURCES / "wordbot.icns").read_bytes()
    )
    files.write_bytes(script, f"#!/bin/sh\nexec {shlex.join(command)}\n".encode())
    script.chmod(0o755)
    return contents.parent


def _windows(command: list[str]) -> Path:
    link = platformdirs.user_applications_path() / "Wordbot.lnk"
    program, *arguments = command
    values = {
        "LINK": str(link),
        "TARGET": re.sub(r"python\.exe$", "pythonw.exe", program),  # which opens no console
        "ARGUMENTS": subprocess.list2cmdline(arguments),
        "ICON": str(RESOURCES / "wordbot.ico"),
    }
    shell = ["powershell", "-NoProfile", "-Command", _WINDOWS_SCRIPT]
    if subprocess.call(shell, env=os.environ | values):
        raise InputError("cannot be saved", source=str(link))
    return link
