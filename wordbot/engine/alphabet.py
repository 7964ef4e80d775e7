"""The alphabet. Kernels know a letter by its code: its index in LETTERS."""

import string
import unicodedata
from collections.abc import Iterable

LETTERS = string.ascii_uppercase
LETTER_COUNT = len(LETTERS)
ALL_LETTERS = (1 << LETTER_COUNT) - 1
"""The set of every letter, as a mask with one bit for each code."""
FIRST_BYTE = ord(LETTERS[0])
"""A letter's code plus this is its ASCII byte."""
TURN = LETTER_COUNT
"""The GADDAG's symbol for "now go forwards from the starting square"."""
END = LETTER_COUNT + 1
"""The symbol that closes a word in an array of codes."""
VOWELS = "AEIOU"
CODES = {letter: code for code, letter in enumerate(LETTERS)}

_LIGATURES = {"Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Ø": "O", "ø": "o", "ß": "ss"}
_PLAIN = str.maketrans(_LIGATURES) | dict.fromkeys(range(0x300, 0x370))  # combining accents


def unaccented(text: str) -> str:
    """The text without accents or ligatures, in its own case."""
    return text if text.isascii() else unicodedata.normalize("NFKD", text).translate(_PLAIN)


def fold(text: str) -> str:
    """The text as tiles spell it: `pâtisserie` gives `PATISSERIE`. Non-letters stay."""
    return unaccented(text).upper()


def is_word(text: str) -> bool:
    """Whether the text is one or more of LETTERS and nothing else."""
    return text.isascii() and text.isalpha() and text.isupper()


def encode(word: str) -> list[int]:
    """The codes of a word's letters."""
    return [CODES[letter] for letter in word]


def decode(codes: Iterable[int]) -> str:
    """The word that the codes spell."""
    return "".join([LETTERS[code] for code in codes])
