"""The package as a user meets it: the documented examples, the library and the wheel."""

import doctest
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import wordbot
from wordbot.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def imported_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules, file=sys.stderr)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    return set(done.stderr.split())


@pytest.mark.parametrize("name", ["README.md", "docs/command-line.md"])
def test_the_documented_examples_run(name):
    outcome = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\(([\w./-]+)#?([\w-]*)\)", page.read_text("utf-8")):
            path = page.parent / target
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
                assert anchor in [title.lower().replace(" ", "-") for title in headings]


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in ROOT.glob("wordbot/**/*.py")}
    assert set(listed) == found | {"wordbot.data", "wordbot.resources"}


def test_the_version_is_the_projects(capsys):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"wordbot {project['version']}\n"


def test_the_library_looks_ahead():
    board = (ROOT / "data" / "examples" / "letterpress.txt").read_text()
    assert wordbot.solve_letterpress(board, think=600, top=1, words="common")[0].depth > 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: wordbot.solve_scrabble("/".join(["15"] * 15), rank="best"),
        lambda: wordbot.solve_scrabble("/".join(["15"] * 15), rack="ABCDEFGH"),
        lambda: wordbot.solve_spellcast("A B\nC D", swaps=4),
        lambda: wordbot.solve_spellcast("A B\nC D\n---\nA B\nC D"),
        lambda: wordbot.solve_letterpress("ABC"),
        lambda: wordbot.find("[AB"),
        lambda: wordbot.word_list("no such list"),
    ],
)
def test_the_library_refuses_bad_input(call):
    with pytest.raises(wordbot.InputError):
        call()


def test_commands_never_load_qt():
    assert "PySide6" not in imported_by("from wordbot.cli import main; main(['define', 'qi'])")


def test_no_page_needs_numba_to_open():
    pages = ", ".join(
        f"wordbot.ui.{page.parent.name}.page" for page in ROOT.glob("wordbot/ui/*/page.py")
    )
    loaded = imported_by(f"import wordbot.ui.app, {pages}")
    assert "PySide6" in loaded
    assert "numba" not in loaded


@pytest.mark.skipif(sys.platform != "linux", reason="the entry is a freedesktop.org one")
def test_the_menu_entry_starts_this_copy(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["shortcut"]) == 0
    lines = (tmp_path / "applications" / "wordbot.desktop").read_text().splitlines()[1:]
    entry = dict(line.split("=", 1) for line in lines)
    assert Path(entry["Icon"]).is_file()
    command = shlex.split(entry["Exec"].replace("%f", "--help"))
    assert "Open the window" in subprocess.check_output(command, cwd=tmp_path, text=True)
