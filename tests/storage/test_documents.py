import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordbot.engine.errors import InputError
from wordbot.storage import boards, documents, settings


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "document.json"
    documents.update(path, lambda content: content.update(word="QI"))
    return path


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[:20], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"[]", "damaged"),
        (lambda data: b"\xff" * 50, "damaged"),
        (lambda data: data.replace(b"QI", b"ZA"), "damaged"),
        (lambda data: json.dumps({"format": documents.FORMAT_VERSION + 1}).encode(), "newer"),
    ],
)
def test_an_unusable_file_is_set_aside_and_never_overwritten(path, spoil, reason, caplog):
    spoilt = spoil(path.read_bytes())
    for _ in range(2):
        path.write_bytes(spoilt)
        assert documents.update(path, lambda content: content.update(new=1)) == {"new": 1}
    assert [kept.read_bytes() for kept in path.parent.glob("*.set-aside-*")] == [spoilt] * 2
    assert reason in caplog.text


def test_a_failed_write_leaves_the_old_file(path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        documents.update(path, lambda content: content.update(word="ZA"))
    assert documents.read(path) == {"word": "QI"}


def test_writers_at_once_lose_no_change():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: settings.save({str(n): n}), range(12)))
    assert settings.load() == {str(n): n for n in range(12)}


def test_a_board_changed_in_two_windows_is_kept_twice():
    boards.save(boards.Board("game", "Ann", "start"))
    [first], [second] = boards.load("game"), boards.load("game")
    for board, state in (first, "one"), (second, "two"), (first, "three"), (second, "four"):
        board.state = state
        boards.save(board)
    saved = [(board.name, board.state) for board in boards.load("game")]
    assert saved == [("Ann", "three"), ("Ann (copy)", "four")]
