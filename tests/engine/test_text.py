import pytest

from wordbot.engine.alphabet import fold
from wordbot.engine.errors import InputError, located
from wordbot.engine.text import cells, content_lines, decode_text

TEXTS = [
    "BB...\r\nB....\r\n",
    "pâtisserie\n",
    "#player1 césar César\n",
    "15/15 A?/ 0/0 0",
    "",
    "pâtIsserie",
    "É",
    "é;ß",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("text", TEXTS)
def test_text_reads_the_same_in_every_encoding(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_binary_data_is_refused():
    with pytest.raises(InputError, match="not a text file"):
        decode_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\0")


def test_lines_keep_their_numbers_past_comments_and_empty_rows():
    lines = content_lines('# note\n\n;;;\n"A",B;C\tD \n')
    assert [(number, cells(line)) for number, line in lines] == [(4, list("ABCD"))]


def test_folding():
    assert fold("pâtisserie Œuf straße") == "PATISSERIE OEUF STRASSE"


def test_an_error_gathers_its_place_on_the_way_out():
    with pytest.raises(InputError) as caught, located(source="a.txt"), located(9), located(3):
        raise InputError("too long")
    assert str(caught.value) == "a.txt, line 3: too long"
