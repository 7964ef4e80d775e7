"""English's regular inflections. Spelling them forwards from a root never gives HOPED from HOP."""

import re

_SHORT_SYLLABLE = re.compile(r"(?:^|[^AEIOU]|QU)[AEIOUY][^AEIOUWXY]$")
_CONSONANT_Y = re.compile(r"(?:[^AEIOU]|QU)Y$")


def with_s(root: str) -> list[str]:
    if _CONSONANT_Y.search(root):
        return [root[:-1] + "IES"]
    if root.endswith(("S", "X", "Z", "SH")):
        return [root + "ES"]
    return [root + "S", root + "ES"] if root.endswith(("O", "CH")) else [root + "S"]


def plurals(noun: str) -> list[str]:
    endings = {"MAN": "MEN", "SIS": "SES", "A": "AE"}
    changed = [noun.removesuffix(old) + new for old, new in endings.items() if noun.endswith(old)]
    return with_s(noun) + (changed if len(noun) > 4 else [])


def suffixed(root: str, suffix: str) -> list[str]:
    """The spellings of a root with ED, ING, ER or EST."""
    if root.endswith("E"):
        if suffix != "ING":
            return [root[:-1] + suffix]
        if root.endswith("IE"):
            return [root[:-2] + "YING"]
        keeps_e = root.endswith(("EE", "OE", "YE")) or len(root) == 2
        return [root + suffix] if keeps_e else [root[:-1] + suffix, root + suffix]
    if _CONSONANT_Y.search(root) and suffix != "ING":
        return [root[:-1] + "I" + suffix]
    if _SHORT_SYLLABLE.search(root):
        doubled = root + ("K" if root.endswith("C") else root[-1]) + suffix
        # In a longer word it depends on the stress, which spelling does not show.
        return [doubled] if syllables(root) == 1 else [doubled, root + suffix]
    return [root + suffix]


def syllables(word: str) -> int:
    return len(re.findall("[AEIOUY]+", word))
