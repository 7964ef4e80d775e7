"""Which word lists there are: the built-in ones, and those that the user imported."""

from dataclasses import dataclass
from pathlib import Path

from wordbot.engine.bundled import DATA
from wordbot.engine.errors import InputError, quoted
from wordbot.storage import files, folders
from wordbot.storage.documents import Content
from wordbot.storage.watched import WatchedDocument

OWN_LISTS = WatchedDocument("word-lists.json")
"""For each own list's key: its `name` and `former names`, the `stem` of its files, its word
`count`, how many words are `defined`, and the `digest` of its words."""


@dataclass(frozen=True, slots=True)
class ListInfo:
    name: str
    description: str
    """Whom the list suits."""
    key: str
    """What its edits are stored under. A rename or a fresh import keeps it."""
    words_file: Path
    definitions_file: Path | None = None
    digest: str | None = None
    """Of an own list's words."""

    @property
    def is_own(self) -> bool:
        return self.digest is not None


BUILT_IN = {
    name: ListInfo(name, description, name, DATA / "words" / f"{name}.txt")
    for name, description in {
        "standard": "For North American Scrabble and Words With Friends: ENABLE with modern words",
        "enable": "For SpellCast and other games built on the public ENABLE list",
        "letterpress": "For Letterpress, and the closest to Collins: UK and US spellings",
        "common": "For learners and easy opponents: everyday words only",
    }.items()
}


def available() -> list[ListInfo]:
    """The built-in lists, then the user's own by name. No list is read."""
    own = [own_list(key, record) for key, record in OWN_LISTS.read().items()]
    return [*BUILT_IN.values(), *sorted(own, key=lambda info: info.name.casefold())]


def find(name: str) -> ListInfo | None:
    """The list with this name, in any letter case."""
    name = name.casefold()
    if name in BUILT_IN:
        return BUILT_IN[name]
    records = OWN_LISTS.read().items()
    return next((own_list(k, r) for k, r in records if r["name"].casefold() == name), None)


def renamed(old_name: str) -> ListInfo | None:
    """The list that once had this name, so that a page's choice of it outlives a rename."""
    records = OWN_LISTS.read().items()
    return next((own_list(k, r) for k, r in records if old_name in r["former names"]), None)


def is_file(name: str) -> bool:
    """Whether a name that a user gave for a list is that of a file. A list's own name wins."""
    if not name or find(name):
        return False
    return name == files.STANDARD_INPUT or Path(name).exists()


def named(name: str) -> ListInfo:
    """The list with this name. Raises InputError if there is none."""
    if info := find(name):
        return info
    names = ", ".join(info.name for info in available())
    raise InputError(f"there is no word list called {quoted(name, 200)}; the lists are {names}")


def own_list(key: str, record: Content) -> ListInfo:
    defined = record["defined"]
    description = (
        f"Your own list of {record['count']:,} words{', with definitions' * bool(defined)}"
    )
    words_file, definitions_file = own_files(record["stem"])
    definitions = definitions_file if defined else None
    return ListInfo(record["name"], description, key, words_file, definitions, record["digest"])


def own_files(stem: str) -> tuple[Path, Path]:
    """Where an own list keeps its words and its definitions."""
    folder = folders.data() / "word-lists"
    return folder / f"{stem}.txt", folder / f"{stem}.table"
