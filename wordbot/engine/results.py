"""What searches return."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from wordbot.engine.arrays import Bools


class Results[M](Sequence[M]):
    """Moves, best first. They live in arrays; a move becomes an object only when it is asked for.

    A subclass exposes its columns as arrays in the same order, which the table sorts by.
    """

    @abstractmethod
    def move(self, index: int) -> M:
        """The move at 0 <= index < len(self)."""

    @abstractmethod
    def containing(self, letters: str) -> Bools:
        """For each move, whether its word has this run of upper-case letters in it."""

    def index_of(self, move: M) -> int | None:
        """Where the same move stands here, though its ratings may differ.

        Results that a deeper search refines override this, so that the selected row can stay put.
        """
        return None

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> list[M]: ...
    def __getitem__(self, index: int | slice) -> M | list[M]:
        chosen = range(len(self))[index]
        return [self.move(i) for i in chosen] if isinstance(chosen, range) else self.move(chosen)


@dataclass(frozen=True, slots=True)
class Thought[R]:
    """One report from a deep search, which yields a better one every so often."""

    results: R
    progress: float
    """From 0 to 1; an estimate."""
    summary: str
    """One plain sentence for the player, such as "Wins by 17, proven"."""
    settled: bool = False
    """More time would change nothing, so this is the last report."""
