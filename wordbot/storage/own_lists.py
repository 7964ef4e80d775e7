"""Importing, renaming and deleting the user's own word lists."""

import contextlib
import uuid
import zlib
from pathlib import Path

from wordbot.engine.errors import InputError, located, quoted
from wordbot.engine.text import decode_text
from wordbot.engine.words import packed_table
from wordbot.engine.words.list_reader import (
    MAX_LIST_FILE_BYTES,
    Progress,
    ReadList,
    Report,
    read_list,
    unwatched,
)
from wordbot.engine.words.word_list import MAX_WORDS, WordList
from wordbot.storage import catalogue, files, word_edits
from wordbot.storage.documents import Content

MAX_NAME_LENGTH = 40


def read_file(
    path: str | Path, progress: Progress = unwatched, *, keep_names: bool = False
) -> ReadList:
    with located(source=files.source_name(path)):
        data = files.read_bytes(path, MAX_LIST_FILE_BYTES)
        if data.count(b"\n") > MAX_WORDS:
            raise InputError(f"has more than the limit of {MAX_WORDS:,} lines")
        return read_list(decode_text(data), progress, keep_names=keep_names)


def import_file(
    path: str | Path,
    name: str,
    progress: Progress = unwatched,
    *,
    replace: bool = False,
    keep_names: bool = False,
) -> Report:
    """Keep a copy of the file's words and definitions under a name.

    With `replace`, a list of that name gets the new words and keeps its edits. On InputError, or
    if the process dies, the lists are as they were.
    """
    old = catalogue.find(name.strip()) if replace else None
    key = old.key if old and old.is_own else uuid.uuid4().hex
    name = _checked_name(name, key, catalogue.OWN_LISTS.read())
    read = read_file(path, progress, keep_names=keep_names)
    record = {
        "name": name,
        "stem": (stem := uuid.uuid4().hex),
        "count": read.report.taken,
        "defined": read.report.defined,
        "digest": WordList(name, read.text).digest,
    }
    replaced: list[str] = []

    def enter(content: Content) -> None:
        _checked_name(name, key, content)
        if key in content:
            replaced.append(content[key]["stem"])
        content.setdefault(key, {"former names": []}).update(record)

    words_file, definitions_file = catalogue.own_files(stem)
    try:
        files.write_bytes(words_file, read.text)
        if read.report.defined:
            table = packed_table.pack(read.definitions, zlib.Z_BEST_SPEED)
            files.write_bytes(definitions_file, table)
        catalogue.OWN_LISTS.update(enter)
    except InputError:
        _remove_files(stem)
        raise
    for old_stem in replaced:
        _remove_files(old_stem)
    return read.report


def rename(name: str, new_name: str) -> None:
    def change(content: Content) -> None:
        key = _own_key(name)
        content[key]["former names"].append(content[key]["name"])
        content[key]["name"] = _checked_name(new_name, key, content)

    catalogue.OWN_LISTS.update(change)


def delete(name: str) -> None:
    """Remove an own list with its edits. The file that it was imported from stays."""
    key = _own_key(name)
    stem = catalogue.OWN_LISTS.read()[key]["stem"]
    catalogue.OWN_LISTS.update(lambda content: content.pop(key, None))
    _remove_files(stem)
    word_edits.forget(key)


def name_for(path: str | Path, *, free: bool = True) -> str:
    """A list's name made from its file's. A `free` one is a name that no list has yet."""
    wanted = "".join(filter(_is_name_character, Path(path).stem))
    name = stem = wanted[: MAX_NAME_LENGTH - 5].strip(" -") or "my words"
    number = 1
    while free and catalogue.find(name):
        number += 1
        name = f"{stem} {number}"
    return name


def _own_key(name: str) -> str:
    info = catalogue.find(name)
    if info is None or not info.is_own:
        raise InputError(f"you have no list of your own called {quoted(name)}")
    return info.key


def _checked_name(name: str, key: str, lists: Content) -> str:
    name = name.strip()
    if not 0 < len(name) <= MAX_NAME_LENGTH or name[0] == "-":
        raise InputError(f"a list's name has 1 to {MAX_NAME_LENGTH} characters, the first not -")
    if not all(map(_is_name_character, name)):
        raise InputError("a list's name may have only letters, digits, spaces and - _ . ' ( ) +")
    taken = {record["name"].casefold() for other, record in lists.items() if other != key}
    if name.casefold() in taken or name.casefold() in catalogue.BUILT_IN:
        raise InputError(f"there is already a word list called {quoted(name)}")
    return name


def _is_name_character(character: str) -> bool:
    return character.isalnum() or character in " -_.'()+"


def _remove_files(stem: str) -> None:
    for path in catalogue.own_files(stem):
        with contextlib.suppress(OSError):
            path.unlink()
