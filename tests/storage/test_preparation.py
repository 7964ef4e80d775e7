from wordbot.engine import kernel_cache
from wordbot.storage import preparation


def test_a_child_process_leaves_its_stage_in_the_cache(wordbot, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDBOT_CACHE", str(tmp_path))  # for the child
    monkeypatch.setattr(kernel_cache, "root", tmp_path / "kernels")
    monkeypatch.setattr(kernel_cache, "engine_folder", kernel_cache.engine_folder.__wrapped__)
    monkeypatch.setattr(preparation, "STAGES", preparation.pending("words"))
    assert len(preparation.pending()) == 1
    assert wordbot("prepare") == (0, "", "")
    assert preparation.pending() == []
    assert list(tmp_path.rglob("finder.*.nbc"))
