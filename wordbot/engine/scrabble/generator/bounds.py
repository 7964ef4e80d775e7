"""Upper bounds on equity: for each part of the rack, and then for each slot on the board.

A *slot* is the squares of a possible main word. Its bound is the sum of two: the most that its
premiums, cross-words and tiles already down can add, and the *ceiling*, which is the most that any
part of the rack that makes a word there can bring in face value and leave.
"""

import math

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS, LETTER_COUNT
from wordbot.engine.arrays import Int64s, Record
from wordbot.engine.bits import highest_bit, lowest_bit, popcount
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.scrabble.generator.board import (
    BLANK_TILE,
    LETTER_BITS,
    NO_CROSS_WORD,
    NO_TILE,
    STRIDE,
    hooks,
    nth_lane,
)
from wordbot.engine.scrabble.generator.casts import unsigned, wide
from wordbot.engine.scrabble.generator.rack import PARTS, POINT, RACK_CAPACITY, is_leave
from wordbot.engine.scrabble.generator.word_map import NO_LETTER, completing, letter_key

MAX_BLANKS = 4
"""The most blanks that the search tries in one play; each more costs several times as much."""
SEVERAL_LETTERS = NO_LETTER + 1
"""What a slot plays *through* is NO_LETTER, one letter, or this."""
BUCKETS = 256
"""Slots are filed by whole points of bound. The two end buckets take whatever lies beyond."""
NO_SLOT = -1

_SIZES = RACK_CAPACITY + 1
_FACTORS = 3
_MOST_PLACES = STRIDE - 2
_IMPOSSIBLE = -(1 << 30)
_LOWEST_BUCKET = -64 * POINT

_PART = np.dtype(
    [
        ("key", np.int64),  # of its real tiles
        ("worth", np.int32),  # of the rest of the rack
        ("credit", np.int32),  # that and any bingo
        ("face", np.int32),  # in hundredths
        ("through", np.int32),  # what it may make a word through
        ("used", np.uint8),
        ("blanks", np.uint8),
    ],
    align=True,
)
_SLOT = np.dtype(
    [
        ("bound", np.int64),
        ("key", np.int64),  # of the tiles played through
        ("fits", np.int64),  # a byte for each square that limits the tiles; the others are full
        ("bonus", np.int64),  # the most that it adds to the face value laid times `factor`
        ("factor", np.int32),
        ("next", np.int16),  # in its bucket
        ("start", np.int16),
        ("end", np.int16),
        ("through", np.uint8),
        ("size", np.uint8),  # how many tiles it takes
    ],
    align=True,
)
BOUNDS = np.dtype(
    [
        ("key", np.int64, PARTS),
        ("face", np.int32, PARTS),
        ("top_value", np.int32, PARTS),
        ("part_counts", np.int64, _SIZES),
        ("parts", _PART, (_SIZES, math.comb(RACK_CAPACITY, RACK_CAPACITY // 2))),  # by size
        ("top_face", np.int64, _SIZES),
        ("ceilings", np.int32, (SEVERAL_LETTERS + 1, _SIZES, _FACTORS)),  # last: word factor - 1
        ("fits", np.uint8, STRIDE),  # the part of the rack that may go on each place of a lane
        ("buckets", np.int16, BUCKETS),  # the first slot of each
        ("slot_count", np.int64),
        ("slots", _SLOT, 2 * _MOST_PLACES**2 * RACK_CAPACITY),
    ],
    align=True,
)


@subroutine
def bound_parts(bounds: Record, setup: Record, completions: Int64s, rack: Record) -> None:
    """List the distinct parts of a rated rack by size, and work out the ceilings."""
    for at in range(rack.size):
        tile = wide(rack.tiles[at])
        key, value = 0 if tile == BLANK_TILE else letter_key(tile), setup.values[tile]
        for part in range(1 << at):
            larger = unsigned((1 << at) + part)
            bounds.key[larger] = bounds.key[part] + key
            bounds.face[larger] = bounds.face[part] + value * POINT
            bounds.top_value[larger] = max(bounds.top_value[part], value)
    for size in range(_SIZES):
        bounds.part_counts[size] = bounds.top_face[size] = 0
    for through in range(SEVERAL_LETTERS + 1):
        for size in range(_SIZES):
            for factor in range(_FACTORS):
                bounds.ceilings[through, size, factor] = _IMPOSSIBLE
    # This loop does not branch on what it loads from the word map, so the loads overlap.
    for used in range(1, rack.whole + 1):
        size, blanks = popcount(used), popcount(used & rack.holding[BLANK_TILE])
        if is_leave(rack, rack.whole ^ used) and blanks <= MAX_BLANKS:
            part = bounds.parts[size, unsigned(bounds.part_counts[size])]
            bounds.part_counts[size] += 1
            part.key, part.face, part.used = bounds.key[used], bounds.face[used], used
            part.worth, part.blanks = rack.worth[unsigned(rack.whole ^ used)], blanks
            part.credit = part.worth + (setup.bingo * POINT if size == setup.rack_size else 0)
            part.through = _through(completions, part.key, blanks, size == setup.rack_size)
    for size in range(1, rack.size + 1):
        for index in range(bounds.part_counts[size]):
            part = bounds.parts[size, index]
            pending, face, credit = wide(part.through), part.face, part.credit
            bounds.top_face[size] = max(bounds.top_face[size], face)
            while pending:
                through = lowest_bit(pending)
                pending &= pending - 1
                for factor in range(_FACTORS):
                    known, ceiling = bounds.ceilings[through, size, factor], face * (factor + 1)
                    bounds.ceilings[through, size, factor] = max(known, ceiling + credit)


@inline
def _through(completions: Int64s, key: int, blanks: int, is_bingo: bool) -> int:
    """The mask of what a part may make a word through. With blanks, only a bingo is looked up."""
    if blanks == 0:
        return completing(completions, key) | 1 << SEVERAL_LETTERS
    if blanks > 1 or not is_bingo:
        return (2 << SEVERAL_LETTERS) - 1
    through = (completing(completions, key) & ALL_LETTERS != 0) << NO_LETTER
    for letter in range(LETTER_COUNT):
        through |= completing(completions, key + letter_key(letter)) & ALL_LETTERS
    return through | 1 << SEVERAL_LETTERS


@inline
def bucket_of(bound: int) -> int:
    return min(max(0, bound - _LOWEST_BUCKET) // POINT, BUCKETS - 1)


@subroutine
def bound_slots(
    bounds: Record, board: Record, setup: Record, rack: Record, most: int, floor: int
) -> None:
    """File every slot that takes at most `most` tiles and whose bound reaches `floor`.

    A slot is found from the first of its empty squares that touches a tile.
    """
    bounds.slot_count = 0
    for bucket in range(BUCKETS):
        bounds.buckets[bucket] = NO_SLOT
    for index in range(2 * setup.size):
        lane = nth_lane(setup, index)
        margin, occupied = lane * STRIDE, board.occupied[lane]
        touching = (occupied << 1 | occupied >> 1) & ~occupied | hooks(board, setup, lane)
        touching &= (2 << setup.size) - 2
        if not touching:
            continue
        for place in range(STRIDE):
            bounds.fits[place] = rack.whole
        bounds.fits[setup.size + 1] = 0
        pending, open_places = touching, 0
        while pending:
            place = lowest_bit(pending)
            pending &= pending - 1
            square = unsigned(margin + place)
            fits = _fitting(rack, board.allowed[square] & board.before[square])
            bounds.fits[unsigned(place)] = fits
            open_places |= (fits != 0) << place
        while open_places:
            place = lowest_bit(open_places)
            open_places &= open_places - 1
            room = place - 1 - highest_bit((touching | occupied | 1) & (1 << place) - 1)
            _bound_from(bounds, board, setup, rack, most, floor, margin + place, room)


@inline
def _fitting(rack: Record, letters: int) -> int:
    """The part of the rack that can play one of these letters."""
    fits, tiles = 0, letters | (letters != 0) << BLANK_TILE
    for at in range(RACK_CAPACITY):
        fits |= (tiles >> rack.tiles[at] & 1) << at
    return fits & rack.whole


@inline
def _bound_from(
    bounds: Record,
    board: Record,
    setup: Record,
    rack: Record,
    most: int,
    floor: int,
    anchor: int,
    room: int,
) -> None:
    """File the slots that cover `anchor` and up to `room` squares, which touch nothing, before it.

    `main` is what the word factor multiplies besides the face value laid; `crosses` is the rest.
    """
    start, through, key, main, crosses, factor = anchor, NO_LETTER, 0, 0, 0, 1
    fits = wide(bounds.fits[anchor & STRIDE - 1])
    if board.tile[unsigned(anchor - 1)] != NO_TILE:
        square = unsigned(anchor)
        fits = _fitting(rack, board.allowed[square] & board.before[square] & board.after[square])
    while fits and board.tile[unsigned(start - 1)] != NO_TILE:
        start -= 1
        through, key, main = _play_through(board, setup, start, through, key, main)
    end, all_fits, top_value = anchor, 0, bounds.top_value[unsigned(rack.whole)]
    for laid in range(1, most + 1):
        if not fits:
            return
        square = unsigned(end)
        value, letter_factor = bounds.top_value[unsigned(fits)], setup.letter_factor[square]
        cross = (board.cross_score[square] + value * letter_factor) * setup.word_factor[square]
        crosses += cross if board.cross_score[square] != NO_CROSS_WORD else 0
        main += value * (letter_factor - 1)
        factor *= setup.word_factor[square]
        end, all_fits = end + 1, all_fits << 8 | fits
        while board.tile[unsigned(end)] != NO_TILE:
            through, key, main = _play_through(board, setup, end, through, key, main)
            end += 1
        fits, wide_main, wide_factor = wide(bounds.fits[end & STRIDE - 1]), main, factor
        for extra in range(min(room, most - laid) + 1):
            size, known = unsigned(laid + extra), min(wide_factor, _FACTORS)
            ceiling = bounds.ceilings[unsigned(through), size, unsigned(known - 1)]
            bonus = (wide_main * wide_factor + crosses) * POINT
            bound = ceiling + (wide_factor - known) * bounds.top_face[size] + bonus
            if bound >= floor:
                slot, bucket = bounds.slots[unsigned(bounds.slot_count)], bucket_of(bound)
                slot.bound, slot.bonus, slot.factor, slot.size = bound, bonus, wide_factor, size
                slot.start, slot.end, slot.through, slot.key = start - extra, end, through, key
                slot.fits = all_fits | -256 << 8 * laid - 8
                slot.next, bounds.buckets[bucket] = bounds.buckets[bucket], bounds.slot_count
                bounds.slot_count += 1
            square = unsigned(anchor - extra - 1)
            wide_main += top_value * (setup.letter_factor[square] - 1)
            wide_factor *= setup.word_factor[square]


@inline
def _play_through(
    board: Record, setup: Record, square: int, through: int, key: int, points: int
) -> tuple[int, int, int]:
    """The last three, with one more tile of the board."""
    tile = board.tile[unsigned(square)]
    through = tile & LETTER_BITS if through == NO_LETTER else SEVERAL_LETTERS
    return through, key + letter_key(tile & LETTER_BITS), points + setup.values[tile]
