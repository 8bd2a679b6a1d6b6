from threading import Event, get_ident
from time import sleep

import pytest

from guiapp.core.blocks import blocks, over_blocks
from guiapp.core.cancel import Cancelled, cancellable


def test_shared_blocks_come_back_in_order():
    def work(block):
        sleep(0.001)
        return block, get_ident()

    done, threads = zip(*over_blocks(work, 1_000_000, 28), strict=True)
    assert list(done) == list(blocks(1_000_000, 28)) and len(set(threads)) == 2


def test_a_failure_stops_both_threads():
    failing, begun = get_ident(), []

    def work(block):
        begun.append(block)
        sleep(0.001)
        if get_ident() == failing:
            raise MemoryError

    with pytest.raises(MemoryError):
        over_blocks(work, 1_000_000, 28)
    over_blocks(lambda _: sleep(0.003), 1_000_000, 28)
    assert len(begun) < len(list(blocks(1_000_000, 28)))


def test_cancelling_stops_both_threads():
    stop, begun = Event(), []
    with cancellable(stop), pytest.raises(Cancelled):
        over_blocks(lambda block: (begun.append(block), stop.set()), 1_000_000, 28)
    over_blocks(str, 1_000_000, 28)
    assert 1 <= len(begun) <= 2
