"""Turns rules and positions into what kernels take, and their plays back into moves.

This is the edge: whatever passes here is safe for kernels, which check no bounds.
"""

import functools
from typing import Any

import numpy as np

from wordbot.engine.alphabet import LETTERS
from wordbot.engine.arrays import Array, Bytes, Record
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble.generator.board import (
    BLANK_TILE,
    BLANKED,
    FIRST_COLUMN,
    NO_TILE,
    SETUP,
    STRIDE,
    TILE_KINDS,
)
from wordbot.engine.scrabble.generator.rack import BAG_CAPACITY
from wordbot.engine.scrabble.move import Action, Exchange, Play
from wordbot.engine.scrabble.position import EMPTY, Position, rack_tiles, sorted_tiles
from wordbot.engine.scrabble.rules import (
    BLANK,
    LETTER_MULTIPLIERS,
    MAX_RACK,
    MAX_SIZE,
    TILES,
    WORD_MULTIPLIERS,
    Ending,
    Rules,
)

_INVALID = 255
_RACK_CODES = {tile: code for code, tile in enumerate(TILES)}
_LAID_CODES = {tile: code for code, tile in enumerate(LETTERS)} | {
    tile: code for code, tile in enumerate(LETTERS.lower(), BLANKED)
}
_LAID_TILES = {code: tile for tile, code in _LAID_CODES.items()}


def _table(codes: dict[str, int]) -> bytes:
    return bytes(codes.get(chr(byte), _INVALID) for byte in range(256))


_BOARD_TABLE = _table(_LAID_CODES | {EMPTY: NO_TILE})
_RACK_TABLE = _table(_RACK_CODES)
_BOARD_TEXT = bytes(ord(_LAID_TILES.get(code, EMPTY)) for code in range(256))


def new_record(dtype: np.dtype[Any]) -> Record:
    """One zeroed record, which Python reads by key and kernels by attribute."""
    return np.zeros(1, dtype)[0]


@functools.lru_cache(maxsize=16)
def setup_of(rules: Rules) -> Record:
    """The rules as a SETUP, which must not be changed."""
    size = rules.size
    if not (0 < size <= MAX_SIZE and 0 < rules.rack_size <= MAX_RACK):
        raise InputError(f"a board is at most {MAX_SIZE} squares wide, and a rack {MAX_RACK} tiles")
    if min(rules.counts) < 0 or sum(rules.counts) > BAG_CAPACITY:
        raise InputError(f"a bag holds from 0 to {BAG_CAPACITY} tiles")
    setup, layout = new_record(SETUP), np.array(list(rules.layout)).reshape(size, size)
    setup["size"], setup["rack_size"], setup["bingo"] = size, rules.rack_size, rules.bingo
    setup["last_turns"] = rules.ending is Ending.LAST_TURNS
    setup["symmetric"] = (layout == layout.T).all()
    setup["values"][:BLANK_TILE] = rules.values[:BLANK_TILE]
    setup["counts"][:TILE_KINDS] = rules.counts
    for field, premiums in ("letter_factor", LETTER_MULTIPLIERS), ("word_factor", WORD_MULTIPLIERS):
        factors = np.select([layout == mark for mark in premiums], list(premiums.values()), 1)
        rows, columns = setup[field].reshape(2, FIRST_COLUMN, STRIDE)[:, 1 : size + 1, 1 : size + 1]
        rows[:], columns[:] = factors, factors.T
    return setup


def rack_codes(tiles: str) -> bytes:
    """Raises InputError for anything but a rack's worth of upper-case letters and blanks."""
    codes = tiles.encode().translate(_RACK_TABLE)
    if _INVALID in codes or len(codes) > MAX_RACK:
        raise InputError(f"a rack is at most {MAX_RACK} tiles, each A to Z or {BLANK}")
    return codes


def tiles_of(position: Position) -> Bytes:
    """The board's tiles row by row, and then the rack's."""
    board = position.board.encode().translate(_BOARD_TABLE)
    if _INVALID in board or len(board) != position.rules.size**2:
        raise InputError(f"the board needs a letter or {EMPTY!r} for each of its squares")
    return np.frombuffer(bytearray(board + rack_codes(position.rack)), np.uint8)


def part_of(rack: str, part: int) -> str:
    """Some of a sorted rack's tiles."""
    return "".join([tile for at, tile in enumerate(rack) if part >> at & 1])


def action_of(position: Position, tiles: int, square: int, length: int, kept: int) -> Action:
    """The action that a PLAY with these fields stands for."""
    if not length:
        return Exchange(part_of(sorted_tiles(position.rack), ~kept))
    row, column, across, word = _slot(position, square, length)
    for _ in range(word.count(EMPTY)):
        word = word.replace(EMPTY, _LAID_TILES[tiles & NO_TILE], 1)
        tiles >>= 8
    return Play(row, column, across, word)


def notations(position: Position, plays: Array) -> list[str]:
    """`str` of the action of each PLAY, several times sooner than by making the actions."""
    laid = plays["tiles"].astype("<i8").tobytes().translate(_BOARD_TEXT).decode()
    forms: dict[tuple[int, int], str] = {}
    texts = []
    for index, (_, _, square, length, kept) in enumerate(plays.tolist()):
        if not length:
            texts.append(str(action_of(position, 0, square, length, kept)))
            continue
        if not (form := forms.get((square, length))):
            form = str(Play(*_slot(position, square, length))).replace(EMPTY, "{}")
            forms[square, length] = form
        texts.append(form.format(*laid[8 * index : 8 * index + 8]))
    return texts


def _slot(position: Position, square: int, length: int) -> tuple[int, int, bool, str]:
    """The fields of a Play on these squares, with EMPTY for each tile to lay."""
    (lane, place), size = divmod(square, STRIDE), position.rules.size
    across = lane < FIRST_COLUMN
    row, column = (lane - 1, place - 1) if across else (place - 1, lane - FIRST_COLUMN - 1)
    word = position.board[row * size + column :: 1 if across else size][:length]
    return row, column, across, word


def tiles_laid(position: Position, play: Play) -> int:
    """The `tiles` of the PLAY for this play."""
    laid = _laid(position, play)[:MAX_RACK]
    return int.from_bytes([_LAID_CODES.get(tile, NO_TILE) for tile in laid], "little")


def part_kept(position: Position, action: Action) -> int:
    """The `kept` of the PLAY for this action. Raises InputError if the rack lacks a tile."""
    rack = sorted_tiles(position.rack)
    for tile in (
        action.tiles if isinstance(action, Exchange) else rack_tiles(_laid(position, action))
    ):
        if tile not in rack:
            raise InputError(f"{action} needs a tile that is not on the rack")
        rack = rack.replace(tile, EMPTY, 1)
    return sum(1 << at for at, tile in enumerate(rack) if tile != EMPTY)


def _laid(position: Position, play: Play) -> str:
    size = position.rules.size
    under = position.board[play.row * size + play.column :: 1 if play.across else size]
    return "".join([tile for tile, old in zip(play.word, under, strict=False) if old == EMPTY])


def position_of(game: Record, rules: Rules) -> Position:
    """What the mover faces in a GAME, with both racks."""
    rows = game["board"]["tile"].reshape(-1, STRIDE)[1 : rules.size + 1, 1 : rules.size + 1]
    racks = ["".join([TILES[t] for t in rack["tiles"][: rack["size"]]]) for rack in game["racks"]]
    mover, scores = game["mover"], game["scores"].tolist()
    return Position(
        rules,
        rows.tobytes().translate(_BOARD_TEXT).decode(),
        racks[mover],
        racks[1 - mover],
        (scores[mover], scores[1 - mover]),
        int(game["scoreless_turns"]),
        rules.ending is Ending.LAST_TURNS and bool(game["bagless_turns"]),
    )
