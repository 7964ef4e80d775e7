"""Feeds each parser damaged samples. It must return or raise InputError, and soon."""

import time
import traceback

from tools.stress.mutation import mutated
from wordbot.engine.bundled import DATA
from wordbot.engine.errors import InputError
from wordbot.engine.letterpress import formats as letterpress
from wordbot.engine.scrabble import formats as scrabble
from wordbot.engine.scrabble import gcg, notation, rule_files, rules
from wordbot.engine.spellcast import formats as spellcast
from wordbot.engine.text import decode_text
from wordbot.engine.words import list_reader, queries

MOST_SECONDS = 1


def example(name):
    return (DATA / "examples" / name).read_text()


def round_trip(formats):
    def parse(text):
        for position in formats.parse(text):
            assert formats.parse(formats.write(position)) == [position]

    return parse


def resave(text):
    saved = gcg.write(gcg.parse(text))
    assert gcg.write(gcg.parse(saved)) == saved


def reread_rules(text):
    parsed = rule_files.parse(text)
    assert rule_files.parse(rule_files.write(parsed)) == parsed


def parsers():
    board = scrabble.parse(example("scrabble.cgp"))[0].board
    rows = [board[start : start + 15] for start in range(0, len(board), 15)]
    grids = ["\n".join(gap.join(row) for row in rows) + "\nrack: AEINRS?" for gap in ("", " ", ",")]
    moves = ["8D WORD", "H8 wO(R)D", "D8 W.RD", "-ABC", "exchange 3", "pass"]
    lists = ["Words\n\nAA\tlava [n -S]\nAAHED <aah=v> [v]\n", 'word\n"café"\nAnn\nit\'s\nzoo\n']
    encoded = [lists[1].encode(name).decode("latin-1") for name in ("utf-8", "utf-16", "latin-1")]
    return {
        "CGP": (round_trip(scrabble), [example("scrabble.cgp")]),
        "Scrabble grid": (round_trip(scrabble), grids),
        "GCG": (resave, [example("scrabble.gcg")]),
        "move": (lambda text: notation.parse(text, rules.built_in()), moves),
        "rule file": (reread_rules, [path.read_text() for path in sorted(DATA.glob("rules/*"))]),
        "SpellCast": (round_trip(spellcast), [example("spellcast.txt")]),
        "Letterpress": (round_trip(letterpress), [example("letterpress.txt")]),
        "word list": (list_reader.read_list, lists),
        "pattern": (queries.Pattern.parse, ["?[AEIOU]*ING", "Q[^U]*"]),
        "letters": (queries.Tiles.parse, ["AEINRS?", "quiz*"]),
        "bytes": (lambda text: decode_text(text.encode("latin-1", "replace")), encoded),
    }


def run(count, random):
    faults = 0
    for name, (parse, samples) in parsers().items():
        refused = slowest = 0
        for _ in range(count):
            text, started = mutated(samples, random), time.process_time()
            try:
                parse(text)
            except InputError as error:
                refused += 1
                faults += "\n" in str(error)
            except Exception:
                faults += 1
                print(f"{name}: {text!r}\n{traceback.format_exc(limit=-1)}")
            slowest = max(slowest, time.process_time() - started)
        faults += slowest > MOST_SECONDS
        print(f"{name}: {count:,} inputs, {refused:,} refused, slowest {slowest * 1e3:.0f} ms")
    return faults
