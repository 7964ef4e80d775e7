"""The launcher's decisions, with the programs that it would run recorded instead."""

import sys

import pytest

import launch

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")


@pytest.fixture
def commands(tmp_path, monkeypatch):
    ran, python = [], tmp_path / ".venv" / "python"
    python.parent.mkdir()
    python.touch()
    (tmp_path / "pyproject.toml").write_text("first")
    for name, value in {"ROOT": tmp_path, "ENVIRONMENT": python.parent, "PYTHON": python}.items():
        monkeypatch.setattr(launch, name, value)
    monkeypatch.setattr(launch, "run", lambda *command: ran.append(" ".join(map(str, command))))
    monkeypatch.setattr("shutil.which", lambda name, **_: name)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None if name == "EGL" else name)
    return ran


def test_it_installs_once_and_again_after_the_project_changes(commands, tmp_path):
    assert [launch.install("app"), launch.install("app")] == [True, False]
    (tmp_path / "pyproject.toml").write_text("second")
    assert launch.install("app")
    assert [" pip install " in command for command in commands] == [True, True]


@linux_only
def test_root_gets_a_missing_library_installed(commands, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    launch.require_qt_libraries()
    assert commands[-1] == "apt-get install --yes --no-install-recommends libegl1"


@linux_only
def test_anyone_else_is_told_the_command(commands, monkeypatch, capsys):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    launch.require_qt_libraries()
    assert commands == []
    assert "sudo apt-get install --yes --no-install-recommends libegl1\n" in capsys.readouterr().err


def test_one_failing_check_fails_the_test_command(monkeypatch):
    monkeypatch.setattr("subprocess.call", lambda command, cwd: int(command[0].name == "mypy"))
    assert launch.test([]) == 1
