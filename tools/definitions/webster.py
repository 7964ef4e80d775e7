"""Reads the senses that GCIDE tags as Webster's 1913, less quotations, etymologies and markup."""

import gzip
import re
from collections.abc import Iterator

from tools import packages
from tools.definitions.source import ADJECTIVE, ADVERB, NOUN, VERB, Sense, Source, shortened
from wordbot.engine.alphabet import is_word

_PARTS = {
    "n": NOUN,
    "v": VERB,
    "a": ADJECTIVE,
    "adj": ADJECTIVE,
    "adv": ADVERB,
    "prep": "preposition",
    "conj": "conjunction",
    "pron": "pronoun",
    "interj": "interjection",
}
_LABELS = {
    "Obs": "obsolete",
    "Archaic": "archaic",
    "R.": "rare",
    "Scot": "Scottish",
    "Prov": "dialect",
    "Colloq": "informal",
    "Slang": "slang",
    "Poet": "poetic",
}
_ENTRY_START = re.compile(r"\n\n(?=\S[^\n\\]*\\)")
_SOURCE_TAG = re.compile(r"\[([^\[\]]*(?:Webster|WordNet|PJC|Century|RDH)[^\[\]]*)\]", re.MULTILINE)
_ACCENTED = re.compile(
    r"""\[(?:["'`^=~.,*-]([a-zA-Z]{1,2})|([a-zA-Z]{1,2})[\^.,]|([aoAO][eE])|([a-z])(?:mac|um|sl|cr))\]"""
)
_BRACKETS = re.compile(r"\[[^\[\]]*\]")
_HEADWORD = re.compile(r"(?:^|(?<=[,;] )|(?<=\bor ))([A-Z][A-Za-z' -]*?) \\[^\\]*\\")
_PART = re.compile(rf"(?<![\w.])({'|'.join(_PARTS)})\.")
_STATED_FORMS = re.compile(
    r"\b(pl|imp|p\. p|p\. pr|vb\. n|[cC]ompar|[sS]uperl)\.((?:[^{};\[\]]{0,14}\{\w+\})+)"
)
_RUN_ON = re.compile(r"""-- \{([\w*"`']+)\},? (?:\([^)]*\),? )?(?:n|a|adv)\.""")
_FIELD = re.compile(r"^(?:pl\. |sing\. |Fig\.: |\([A-Z][^)]*\)[.,:]? ?|\(a\) |[.,;:] ?)+")
_AFTER_SENSE = re.compile(
    r"""[;,:] (?:-- )?as(?: in)?[,:] .*| --[^ ].*| -- (?:\{|(?:n|a|v|adv)\.).*"""
    r"""| ".*"(?: |$).*| \(b\) .*| Note: .*|\. See .*"""
    r"""|(?<=[a-z})]{3})(?<!\besp)(?<!\betc)(?<!\bviz)\. +[A-Z("].*"""
)
_REFERENCE = re.compile(r"(?:See|Same as|The same as) \{(\w+)\}(?:, \w+\.?)?")
_GRAMMAR = re.compile(
    r"\b(?:imp|p\. p|p\. pr|pl|pers|superl|compar|sing|pres)\.|^of \{|^(?:See|Same as|Cf)\b"
)
_UNREADABLE = re.compile(r"--\w|\(\)|[\"\[\]\\?*^|<>=_`\ufffd]")


def read() -> Source:
    text = gzip.decompress(packages.GCIDE.files()["gcide.dict.dz"]).decode(errors="replace")
    source = Source()
    references: list[tuple[str, str, str]] = []
    for raw in _ENTRY_START.split(text):
        entry = _ACCENTED.sub(lambda match: match[match.lastindex or 0], raw)
        header, body = _split(entry)
        names = [name.upper() for name in _HEADWORD.findall(_unbracketed(header))]
        headwords = list(dict.fromkeys(filter(is_word, names)))
        part = _PART.search(re.sub(r"\\[^\\]*\\|\([^)]*\)", "", _unbracketed(header)))
        if not headwords or not part:
            continue
        part_name = _PARTS[part[1]]
        for meaning, label in _meanings(body, _label(header.rpartition("]  ")[2][-12:])):
            for word in headwords:
                if reference := _REFERENCE.fullmatch(meaning):
                    references.append((word, part_name, reference[1].upper()))
                elif not _GRAMMAR.search(meaning) and not _UNREADABLE.search(meaning):
                    source.senses[word].append(_sense(part_name, meaning, label))
        for _, forms in _STATED_FORMS.findall(header):
            for form in re.findall(r"\{(\w+)\}", forms.upper()):
                source.forms[form].append((headwords[0], part_name))
        for marked in _RUN_ON.findall(" ".join(body.split())):
            source.derivatives[re.sub(r"\W", "", marked).upper()] = headwords[0], part_name
    _follow(references, source)
    return source


def _split(entry: str) -> tuple[str, str]:
    """An entry's header, which ends with the first line that leaves nothing open, and its body."""
    lines = entry.split("\n")
    header = ""
    for count, line in enumerate(lines, start=1):
        header = f"{header} {line.strip()}".strip()
        closed = header.count("[") <= header.count("]") and header.count("(") <= header.count(")")
        bare = re.sub(r"\\[^\\]*\\|\([^)]*\)", "", _unbracketed(header)).rstrip()
        following = lines[count].strip() if count < len(lines) else ""
        goes_on = "\\" in following or re.match(r"[\[({a-z&]", following)
        if (closed and _PART.search(bare) and not goes_on) or re.match(
            r"$|1\. |\(a\)|\[1913", following
        ):
            return header, "\n".join(lines[count:])
    return header, ""


def _meanings(body: str, entry_label: str) -> Iterator[tuple[str, str]]:
    """The first sentence of each sense from 1913, with its usage label."""
    pieces = _SOURCE_TAG.split(body)
    first = True
    for text, tag in zip(pieces[::2], pieces[1::2], strict=False):
        for paragraph in filter(str.strip, text.split("\n\n")):
            flat = " ".join(paragraph.split())
            number = re.match(r"\d+\. ", flat)
            if (first or number) and "1913" in tag and not flat.startswith(("Note:", "Syn")):
                plain = _FIELD.sub("", _unbracketed(flat[number.end() if number else 0 :]).strip())
                meaning = _AFTER_SENSE.sub("", " ".join(plain.split())).strip(" .;:,-")
                if len(meaning) > 2:
                    yield meaning, _label(flat) or entry_label
            first = False


def _unbracketed(text: str) -> str:
    while (shorter := _BRACKETS.sub("", text)) != text:
        text = shorter
    return text


def _label(text: str) -> str:
    return next((label for mark, label in _LABELS.items() if f"[{mark}" in text), "")


def _sense(part: str, meaning: str, label: str) -> Sense:
    text = re.sub(r"[{}]", "", meaning).replace("; -- ", "; ").replace(", -- ", ", ")
    text = re.sub(r" ([,;.])", r"\1", text.replace(" -- ", ": "))
    text += ")" * (text.count("(") - text.count(")"))
    text = shortened(text[0].lower() + text[1:]) + (f" ({label})" if label else "")
    return Sense(part, text, dated=label in ("obsolete", "archaic", "rare"))


def _follow(references: list[tuple[str, str, str]], source: Source) -> None:
    """Turn each bare `See X` into a sense that says what X means."""
    found = []
    for word, part, target in references:
        senses = [sense for sense in source.senses.get(target, []) if sense.part == part]
        if senses and target != word:
            # With several senses, nothing says which of them is meant.
            meaning = f": {senses[0].text}" if len(senses) == 1 else ""
            found.append((word, Sense(part, f"see {target}{meaning}", dated=True)))
    for word, sense in found:
        source.senses[word].append(sense)
