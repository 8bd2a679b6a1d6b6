"""Walking a terms × rows matrix in pieces that stay in the processor's cache."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from guiapp.core.cancel import checkpoint

T = TypeVar("T")
Item = TypeVar("Item")

_CACHED_NUMBERS = 400_000
_SCRATCH_ROWS = 12
_WORTH_SHARING = 8_000_000  # numbers; beyond the cache, one core cannot draw on all of the memory's speed

_second_core = ThreadPoolExecutor(1, "blocks")


def block_rows(height: int) -> int:
    return max(256, _CACHED_NUMBERS // (height + _SCRATCH_ROWS))


def blocks(rows: int, height: int) -> Iterator[slice]:
    size = block_rows(height)
    for first in range(0, rows, size):
        checkpoint()
        yield slice(first, first + size)


def over_blocks(work: Callable[[slice], T], rows: int, height: int) -> list[T]:
    pieces = blocks(rows, height)
    return on_two_cores(work, pieces) if rows * height >= _WORTH_SHARING else list(map(work, pieces))


def on_two_cores(work: Callable[[Item], T], items: Iterable[Item]) -> list[T]:
    """The results in the items' order, so that nothing depends on which thread did which."""
    waiting, done = iter(list(enumerate(items))), dict[int, T]()

    def take_turns() -> None:
        try:
            for index, item in waiting:
                checkpoint()
                done[index] = work(item)
        finally:
            list(waiting)  # after a failure, the other thread takes no more

    helper = _second_core.submit(copy_context().run, take_turns)
    take_turns()
    if not helper.cancel():  # as it can be while the second core is at other work
        helper.result()
    return [done[index] for index in range(len(done))]
