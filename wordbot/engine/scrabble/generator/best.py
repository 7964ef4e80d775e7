"""Finds the best move without listing the others.

Slots are tried in order of their bounds until none can match the best so far. In a slot, each part
of the rack that passes a tighter bound is looked up in the word map.
"""

from typing import NamedTuple

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS, END, LETTER_COUNT
from wordbot.engine.arrays import Array, Bytes, Record
from wordbot.engine.bits import lowest_bit
from wordbot.engine.jit import inline, kernel, subroutine
from wordbot.engine.scrabble.generator.board import (
    BLANKED,
    NO_TILE,
)
from wordbot.engine.scrabble.generator.bounds import (
    BOUNDS,
    BUCKETS,
    NO_SLOT,
    bound_parts,
    bound_slots,
    bucket_of,
)
from wordbot.engine.scrabble.generator.casts import unsigned, wide
from wordbot.engine.scrabble.generator.desk import lay_out, weigh
from wordbot.engine.scrabble.generator.play import (
    EACH_BYTE,
    PLAY,
    SPAN,
    listed_across,
    measure,
    score_of,
    tile_at,
    wins_tie,
    write,
)
from wordbot.engine.scrabble.generator.rack import PARTS, POINT, is_leave
from wordbot.engine.scrabble.generator.word_map import (
    NO_LETTER,
    START_BITS,
    Lexicon,
    completing,
    letter_key,
    may_be_word,
    slot_of,
)
from wordbot.engine.scrabble.generator.worth import ignore_leaves

NO_MOVE = -(1 << 29)
"""The equity of a search that found nothing."""

SEARCH = np.dtype(
    [
        ("best", PLAY),
        ("equity", np.int64),
        ("span", SPAN),
        ("sieved", np.uint8, PARTS),
        ("bounds", BOUNDS),
    ],
    align=True,
)

_NIBBLES = 0x0F * EACH_BYTE


class _Job(NamedTuple):
    search: Record
    board: Record
    setup: Record
    lexicon: Lexicon
    rack: Record
    slot: Record


@kernel
def find_move(
    desk: Record,
    search: Record,
    setup: Record,
    leaves: Record,
    lexicon: Lexicon,
    tiles: Bytes,
    by_equity: bool,
    exchanges: bool,
    most: int,
    best: Array,
) -> bool:
    """Write a position's best move to `best[0]`, and return whether there is one."""
    rack = desk.rack
    lay_out(desk, setup, leaves, lexicon.gaddag, tiles, wide(0))
    if not by_equity:
        ignore_leaves(rack)
    start_search(search)
    if exchanges and rack.size:
        offer_exchanges(search, setup, rack, desk.bag)
    offer_plays(search, desk.board, setup, lexicon, rack, most)
    best[0] = search.best
    weigh(desk, setup, leaves, tiles)  # a top scorer has an equity too
    return search.equity != NO_MOVE


@inline
def start_search(search: Record) -> None:
    search.equity = NO_MOVE


@subroutine
def offer_exchanges(search: Record, setup: Record, rack: Record, bag: int) -> None:
    """Consider every exchange, or the pass if the bag is too small for one."""
    first, last = (0, rack.whole) if bag >= setup.rack_size else (rack.whole, rack.whole + 1)
    for kept in range(first, last):
        if rack.worth[kept] > search.equity and is_leave(rack, kept):
            write(search.best, 0, 0, 0, 0, kept)
            search.equity = rack.worth[kept]


@subroutine
def offer_plays(
    search: Record, board: Record, setup: Record, lexicon: Lexicon, rack: Record, most: int
) -> None:
    """Consider every play of at most `most` tiles, and MAX_BLANKS blanks, from a rated rack."""
    bounds = search.bounds
    bound_parts(bounds, setup, lexicon.completions, rack)
    bound_slots(bounds, board, setup, rack, min(most, rack.size), search.equity)
    bucket = BUCKETS - 1
    while bucket >= bucket_of(search.equity):
        index = bounds.buckets[bucket]
        while index != NO_SLOT:
            slot = bounds.slots[index]
            index = slot.next
            if slot.bound >= search.equity:
                _try_slot(_Job(search, board, setup, lexicon, rack, slot))
        bucket -= 1


@inline
def _try_slot(job: _Job) -> None:
    """Pass the parts of the slot's size through two sieves, and try the rest.

    The sieves do not branch on what they find, so that their loads overlap.
    """
    search, slot = job.search, job.slot
    bounds, sieved, size = search.bounds, search.sieved, slot.size
    fits, factor, through, needed = slot.fits, slot.factor, slot.through, search.equity - slot.bonus
    count = hopeful = 0
    for index in range(bounds.part_counts[size]):
        part = bounds.parts[size, index]
        fills = _no_zero_byte(fits & part.used * EACH_BYTE)  # it has a tile for each square
        enough = part.credit + part.face * factor >= needed
        sieved[unsigned(count)] = index
        count += fills & enough & (part.through >> through & 1)
    for at in range(count):
        part = bounds.parts[size, sieved[at]]
        sieved[unsigned(hopeful)] = sieved[at]
        hopeful += may_be_word(job.lexicon.word_filter, slot.key + part.key) | (part.blanks > 0)
    for at in range(hopeful):
        part = bounds.parts[size, sieved[at]]
        if part.credit + part.face * factor + slot.bonus >= search.equity:
            _try_part(job, part, slot.key + part.key)


@inline
def _no_zero_byte(value: int) -> bool:
    folded = (value | value >> 4) & _NIBBLES
    return folded + _NIBBLES >> 4 & EACH_BYTE == EACH_BYTE


@inline
def _try_part(job: _Job, part: Record, key: int) -> None:
    """Try the part with each choice of letters for its blanks.

    `chosen` holds letters, a byte each and in falling order, for all blanks but one, and counts
    through their choices. The word map names the last, which is at least as high as any.
    """
    blanks, chosen = wide(part.blanks), 0
    while True:
        known = key
        for at in range(blanks - 1):
            known += letter_key(tile_at(chosen, at))
        wanted = ALL_LETTERS & -1 << tile_at(chosen, 0)
        letters = completing(job.lexicon.completions, known) & wanted if blanks else 1 << NO_LETTER
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            whole = known + letter_key(letter) if blanks else known
            _try_words(job, part, whole, chosen << 8 | letter)
        at = 0
        while at < blanks - 1 and tile_at(chosen, at) == LETTER_COUNT - 1:
            at += 1
        if at >= blanks - 1:
            return
        changed = (256 << 8 * at) - 1
        chosen = chosen & ~changed | (tile_at(chosen, at) + 1) * EACH_BYTE & changed


@inline
def _try_words(job: _Job, part: Record, key: int, meanings: int) -> None:
    """Try each word with this key. `meanings` has a letter for each of the part's blanks."""
    search, board, setup, lexicon, rack, slot = job
    anagrams, symbols, span = lexicon.anagrams, lexicon.symbols, search.span
    start, length = wide(slot.start), wide(slot.end - slot.start)
    cell = slot_of(anagrams, key)
    while anagrams[cell]:
        word = anagrams[cell] ^ key << START_BITS
        cell = unsigned(wide(cell) + 1 & len(anagrams) - 1)
        if word >> START_BITS:
            continue
        at = tiles = laid = 0
        # No square allows END, so this stops inside the word.
        while at < length and board.allowed[start + at] >> symbols[word + at] & 1:
            if board.tile[start + at] == NO_TILE:
                tiles |= wide(symbols[word + at]) << 8 * laid
                laid += 1
            at += 1
        if at < length or symbols[word + at] != END or (laid == 1 and listed_across(board, start)):
            continue
        measure(span, board, setup, start, start + length)
        for blank in range(part.blanks):
            tiles = _blank_cheapest(span, setup, tiles, tile_at(meanings, blank))
        score, kept = score_of(span, setup, tiles), rack.whole ^ part.used
        equity = score * POINT + part.worth
        if equity > search.equity or (
            equity == search.equity and wins_tie(start, length, kept, tiles, search.best)
        ):
            write(search.best, tiles, score, start, length, kept)
            search.equity = equity


@inline
def _blank_cheapest(span: Record, setup: Record, tiles: int, letter: int) -> int:
    """The tiles with a blank for the real copy of this letter that scores least."""
    cheapest, least = 0, 1 << 62
    for at in range(span.laid):
        cost = span.weights[at] * setup.values[letter]
        if tile_at(tiles, at) == letter and cost < least:
            cheapest, least = at, cost
    return tiles | BLANKED << 8 * cheapest
