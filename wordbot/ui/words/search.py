"""The finder's table."""

from collections.abc import Iterator

from wordbot.engine.control import Control
from wordbot.engine.words.queries import Mode, Query
from wordbot.engine.words.word_list import WordList
from wordbot.ui.results.answer import Answer, Column

_WORD = Column("Word", lambda found: found.word, lambda found: found.ids, word=True)
_LENGTH = Column("Letters", lambda f: str(len(f.word)), lambda f: f.lengths, "99", numeric=True)
_BLANKS = Column(
    "Blanks",
    lambda found: " ".join(found.blanks),
    lambda found: found.blank_keys(),
    "W W W W",
    tip="The letters that blanks must stand for",
)


def answers(query: Query, words: WordList, _control: Control) -> Iterator[Answer]:
    from wordbot.engine.words.finder import find

    with_blanks = query.mode is not Mode.PATTERN and not all(map(str.isalpha, query.parts))
    yield Answer(find(query, words), (_WORD, *[_BLANKS] * with_blanks, _LENGTH))
